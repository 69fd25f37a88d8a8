//! Joins PathLight's rules to a scene.

use super::{
    chart,
    controls::{self, PointerTarget},
    level_reader::LevelData,
    tally_page::TallyLine,
    view::PathLightView,
};
use crate::{
    arcade::Offer,
    game_api::{prelude::*, BotSlot, ProgressReport, Run, RunStatus, RunView},
    input::PlayerInput,
    menu::Card,
    ui::clock,
};
use rules::{
    pathlight::{Bot, Earnings, Event, PathLight, PathLightTuning, Sight},
    RunOptions, SavedState, Skill,
};
use serde_json::{json, Value};
use std::path::PathBuf;

pub struct PathLightRun {
    pub game: PathLight,
    events: Vec<Event>,
    file: PathBuf,
    advice: Vec<String>,
    seed: u64,
    bot: BotSlot<Bot>,
    pointer_targets: [PointerTarget; 2],
    view: Option<PathLightView>,
}

impl PathLightRun {
    pub(super) fn new(
        level_data: LevelData,
        file: &Path,
        tuning: PathLightTuning,
        options: RunOptions,
        seed: u64,
    ) -> Self {
        Self {
            game: PathLight::new(level_data.dungeon, tuning, options, seed),
            events: Vec::new(),
            file: file.into(),
            advice: level_data.advice,
            seed,
            bot: BotSlot::default(),
            pointer_targets: Default::default(),
            view: None,
        }
    }

    pub(super) fn offer(&self, strings: &Strings) -> Option<Offer> {
        let (game, view) = (&self.game, self.view.as_ref()?);
        let heading =
            strings.fill("pathlight.next_depth", chart::title("depth", &game.depth()?.name, strings));
        (!game.descent.offer.is_empty())
            .then(|| Offer::of(heading, view.descent.cards(&game.descent.offer, game, strings)))
    }

    pub(super) fn inventory(&self, strings: &Strings) -> Vec<Card> {
        self.view
            .as_ref()
            .map_or_else(Vec::new, |view| view.descent.cards(&self.game.descent.relics, &self.game, strings))
    }

    pub(super) fn tally(&self) -> Vec<TallyLine> {
        let tally = self.game.tally;
        let counted = |key, line: Earnings| TallyLine {
            key,
            detail: format!("\u{d7}{}", line.count),
            points: line.points,
        };

        let descent =
            [counted("pathlight.tally.coins", tally.coins), counted("pathlight.tally.depths", tally.depths)];
        let mut lines = vec![
            counted("pathlight.tally.pickups", tally.pickups),
            counted("pathlight.tally.blocks", tally.blocks),
            counted("pathlight.tally.beams", tally.beams),
            TallyLine { detail: String::new(), ..counted("pathlight.tally.chains", tally.chains) },
            TallyLine {
                detail: clock(self.game.clock),
                ..counted("pathlight.tally.survival", tally.survival)
            },
        ];
        lines.extend(descent.into_iter().filter(|line| line.points > 0 || self.game.depth().is_some()));
        lines
    }
}

impl Run for PathLightRun {
    fn step(&mut self, _: &mut Scene, actions: AllActions) -> GameResult {
        self.events.clear();
        self.game.step(actions, &mut self.events);
        self.view.iter_mut().for_each(|view| view.note_step(&self.game, &self.events));
        Ok(())
    }

    fn bot_actions(&mut self, _: &Scene, skill: Skill) -> AllActions {
        self.bot.get(skill, || Bot::new(skill, self.seed)).act(&Sight::of(&self.game))
    }

    fn live_actions(&mut self, _: &Scene, input: PlayerInput, window: Vector2<f32>) -> Actions {
        let steered = controls::direction(input.controls);
        let pointer = &mut self.pointer_targets[input.player];
        pointer.follow(input, steered.movement() != Vector2::zeros());
        let Some(view) = &mut self.view else { return steered };
        match view.point_at(input.player, pointer.pixel, window, &self.game) {
            // The runner moves at top speed, except for a shorter last step that lands on the target.
            Some(target) => steered.moving(
                (target - self.game.runners[input.player]) / (self.game.runner_figures().speed * STEP),
            ),
            None => steered,
        }
    }

    fn status(&self) -> RunStatus {
        let game = &self.game;
        RunStatus {
            outcome: game.outcome,
            ticks: game.ticks,
            score: if game.lesson.is_some() { 0 } else { game.score() },
            position: game.runners[0],
            friends: game.runners.len() as u32 - 1,
            chooser: game.chooser(),
            // Neither runner scores without the other.
            shares: [game.score(); rules::MOST_PLAYERS],
            is_choosing: !game.descent.offer.is_empty(),
            is_teaching: game.lesson.is_some(),
            bosses_beaten: game.tuning.descent.as_ref().map(|descent| {
                let passed = game.descent.depth + usize::from(game.descent.landing.is_some());
                descent.depths.iter().take(passed).filter(|depth| depth.guardian.is_some()).count() as u32
            }),
            ..RunStatus::default()
        }
    }

    fn stats(&self) -> Value {
        let (tally, descent) = (self.game.tally, &self.game.descent);
        let relics =
            descent.relics.iter().filter_map(|&relic| self.game.tuning.descent.as_ref()?.relics.get(relic));
        json!({
            "bosses_killed": descent.guardians_beaten,
            "depths_cleared": descent.depths_cleared,
            "upgrades": Vec::from_iter(relics.map(|relic| &relic.name)),
            "blocks_matched": tally.blocks.count,
            "beams_matched": tally.beams.count,
            "pickups": tally.pickups.count,
            "best_chain": tally.chains.count,
            "scroll_speed": (f64::from(self.game.speed_in(0)) * 1000.0).round() / 1000.0,
            "metres": self.game.scrolled as u32,
        })
    }

    fn state(&self) -> Value {
        json!(self.game)
    }

    fn save(&self, _: &Scene) -> SavedState {
        let mut saved = self.game.save_fields();
        saved.put("bot", &self.bot);
        saved
    }

    fn restore(&mut self, _: &mut Scene, saved: &SavedState) -> Result<(), String> {
        self.game.restore(saved)?;
        saved.take("bot", &mut self.bot)
    }

    fn report_progress(&mut self, report: &mut ProgressReport) {
        chart::report(&self.game, report);
    }
}

impl RunView for PathLightRun {
    fn open_view(&mut self, context: &mut ViewContext, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(PathLightView::open(&self.game, &self.file, self.advice.clone(), context, assets)?);
        Ok(())
    }

    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, context, frame))
    }
}
