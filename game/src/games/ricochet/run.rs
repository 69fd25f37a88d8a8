//! Joins Ricochet's rules to a scene.

use super::{chart, view::RicochetView};
use crate::{
    arcade::{
        teammates::{with_players, Bots},
        Offer,
    },
    game_api::{prelude::*, ProgressReport, Run, RunStatus, RunView},
    input::PlayerInput,
    menu::Card,
    ui::clock,
};
use rules::{
    ricochet::{Bot, Event, Ricochet, Sight},
    together, SavedState, Skill,
};
use serde_json::{json, Value};
use std::path::PathBuf;

pub struct RicochetRun {
    pub game: Ricochet,
    events: Vec<Event>,
    file: PathBuf,
    seed: u64,
    bots: Bots<Bot>,
    view: Option<RicochetView>,
}

impl RicochetRun {
    pub(super) fn new(game: Ricochet, file: &Path, seed: u64) -> Self {
        Self { game, events: Vec::new(), file: file.into(), seed, bots: Bots::default(), view: None }
    }

    pub(super) fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.cards.offer(&self.game, strings)
    }

    pub(super) fn inventory(&self, strings: &Strings) -> Vec<Card> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.cards.inventory(&self.game, strings))
    }

    pub(super) fn results(&self) -> Vec<(&'static str, String)> {
        let game = &self.game;
        let mut rows = vec![
            ("ricochet.results.kills", game.tally.kills.to_string()),
            ("results.time", clock(game.clock)),
        ];
        if let Some(trials) = &game.tuning.trials {
            rows.extend([
                ("ricochet.results.waves", format!("{} / {}", game.trial.waves_cleared, trials.waves.len())),
                ("ricochet.results.bosses", game.tally.bosses_killed.to_string()),
                ("ricochet.results.bounces", game.tally.best_bounces.to_string()),
            ]);
        }
        rows
    }
}

impl Run for RicochetRun {
    fn step(&mut self, _: &mut Scene, actions: AllActions) -> GameResult {
        self.events.clear();
        self.game.step(actions, &mut self.events);
        self.view.iter_mut().for_each(|view| view.note_step(&self.game, &self.events));
        Ok(())
    }

    fn bot_actions(&mut self, _: &Scene, skill: Skill) -> AllActions {
        self.bots.act((skill, self.seed, self.game.mages.len()), Bot::new, |bot, player| {
            bot.act(&Sight::of_player(&self.game, player))
        })
    }

    fn live_actions(&mut self, _: &Scene, input: PlayerInput, _: Vector2<f32>) -> Actions {
        Actions::default().moving(input.controls.any_direction())
    }

    fn status(&self) -> RunStatus {
        let game = &self.game;
        RunStatus {
            outcome: game.outcome,
            ticks: game.ticks,
            score: game.tally.score,
            position: game.mages[0].position,
            friends: game.mages.len() as u32 - 1,
            chooser: game.chooser(),
            shares: together::shares(&game.mages, game.tally.score),
            can_revive: game.can_revive(),
            is_choosing: game.is_choosing(),
            bosses_beaten: game.tuning.trials.as_ref().map(|_| game.tally.bosses_killed),
            ..RunStatus::default()
        }
    }

    fn stats(&self) -> Value {
        let (game, tally) = (&self.game, self.game.tally);
        let tomes = game
            .tuning
            .tomes
            .iter()
            .zip(&game.growth.tomes)
            .filter(|(_, &count)| count > 0)
            .map(|(tome, _)| &tome.name);
        let upgrades = std::collections::BTreeSet::from_iter(
            tomes.chain(game.belt.weapons().map(|weapon| &game.tuning.weapons[weapon].name)),
        );
        let stats = json!({
                    "bosses_killed": tally.bosses_killed,
                    "waves_cleared": game.trial.waves_cleared,
                    "character": game.tuning.trials.as_ref().map(|_| &game.player().name),
                    "upgrades": upgrades,
                    "kills": tally.kills,
                    "bounces": tally.bounces,
                    "peak_enemies": tally.peak_enemies,
                    "revives": tally.revives,
                    "weapons": self.game.belt.weapons().count(),
                    "tomes": self.game.growth.tomes.iter().sum::<u32>(),
        });
        with_players(stats, &game.mages)
    }

    fn state(&self) -> Value {
        json!(self.game)
    }

    fn save(&self, _: &Scene) -> SavedState {
        let mut saved = self.game.save_fields();
        saved.put("bots", &self.bots);
        saved
    }

    fn restore(&mut self, _: &mut Scene, saved: &SavedState) -> Result<(), String> {
        self.game.restore_fields(saved)?;
        saved.take("bots", &mut self.bots)
    }

    fn report_progress(&mut self, report: &mut ProgressReport) {
        chart::report(&self.game, report);
    }
}

impl RunView for RicochetRun {
    fn open_view(&mut self, context: &mut ViewContext, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(RicochetView::open(&self.game, &self.file, context, assets)?);
        Ok(())
    }

    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, context, frame))
    }
}
