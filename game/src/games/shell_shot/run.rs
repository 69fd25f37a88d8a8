//! Joins Shell Shot's rules to a scene.

use super::{chart, controls, view::ShellShotView};
use crate::{
    arcade::Offer,
    game_api::{prelude::*, BotSlot, ProgressReport, Run, RunStatus, RunView},
    input::Input,
    menu::Card,
    ui::clock,
};
use rules::{
    shell_shot::{Bot, Event, ShellShot, Sight, Steering},
    SavedState, Skill,
};
use serde_json::{json, Value};
use std::path::PathBuf;

pub struct ShellShotRun {
    pub game: ShellShot,
    events: Vec<Event>,
    file: PathBuf,
    seed: u64,
    bot: BotSlot<Bot>,
    steering: Steering,
    view: Option<ShellShotView>,
}

impl ShellShotRun {
    pub(super) fn new(game: ShellShot, file: &Path, seed: u64) -> Self {
        Self {
            game,
            events: Vec::new(),
            file: file.into(),
            seed,
            bot: BotSlot::default(),
            steering: Steering::default(),
            view: None,
        }
    }

    pub(super) fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.cards.offer(&self.game, strings)
    }

    pub(super) fn inventory(&self, strings: &Strings) -> Vec<Card> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.cards.inventory(&self.game, strings))
    }

    pub(super) fn results(&self) -> Vec<(&'static str, String)> {
        let tally = self.game.tally;
        let mut rows = vec![
            ("results.time", clock(self.game.clock)),
            ("shell-shot.results.crabs", tally.crabs_destroyed.to_string()),
            ("shell-shot.results.pearls", tally.pearls_fired.to_string()),
            ("shell-shot.results.streak", tally.best_streak.to_string()),
            ("shell-shot.results.shells", tally.shells_collected.to_string()),
            ("shell-shot.results.level", self.game.growth.level.to_string()),
        ];
        if let Some(voyage) = &self.game.tuning.voyage {
            let dives = self.game.voyage.stars.len();
            rows[2] = (
                "shell-shot.results.dives",
                format!(
                    "{} / {}",
                    self.game.voyage.stars.last().map_or(self.game.voyage.dive, |last| last.0 + 1),
                    voyage.dives.len()
                ),
            );
            rows[4] =
                ("shell-shot.results.stars", format!("{} / {}", self.game.voyage.total_stars(), 3 * dives));
        }
        rows
    }
}

impl Run for ShellShotRun {
    fn step(&mut self, _: &mut Scene, actions: Actions) -> GameResult {
        self.events.clear();
        self.game.step(actions, &mut self.events);
        self.view.iter_mut().for_each(|view| view.note_step(&self.game, &self.events));
        Ok(())
    }

    fn bot_actions(&mut self, _: &Scene, skill: Skill) -> Actions {
        self.bot.get(skill, || Bot::new(skill, self.seed)).act(&Sight::of(&self.game))
    }

    fn live_actions(&mut self, _: &Scene, input: &Input, _: Vector2<f32>) -> Actions {
        controls::actions(&input.controls, &mut self.steering)
    }

    fn status(&self) -> RunStatus {
        let game = &self.game;
        RunStatus {
            outcome: game.outcome,
            ticks: game.ticks,
            score: game.score,
            position: game.oyster.position,
            is_choosing: game.offer().is_some(),
            bosses_beaten: game.tuning.voyage.as_ref().map(|voyage| {
                let passed = game.voyage.stars.last().map_or(0, |last| last.0 + 1);
                voyage.dives.iter().take(passed).filter(|dive| dive.boss.is_some()).count() as u32
            }),
            ..RunStatus::default()
        }
    }

    fn stats(&self) -> Value {
        let mut stats = json!(self.game.tally);
        stats["shells"] = self.game.oyster.shells.into();
        stats["level"] = self.game.growth.level.into();
        if let Some(voyage) = &self.game.tuning.voyage {
            stats["dives_finished"] = self.game.voyage.stars.len().into();
            stats["stars"] = self.game.voyage.total_stars().into();
            let taken = voyage.charms.iter().zip(&self.game.charms.taken).filter(|(_, &count)| count > 0);
            stats["upgrades"] = taken.map(|(charm, _)| charm.name.as_str()).collect();
        }
        stats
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

impl RunView for ShellShotRun {
    fn open_view(&mut self, context: &mut ViewContext, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(ShellShotView::open(&self.game, &self.file, context, assets)?);
        Ok(())
    }

    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, context, frame))
    }
}
