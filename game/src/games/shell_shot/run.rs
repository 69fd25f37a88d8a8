//! Joins Shell Shot's rules to a scene.

use super::{chart, controls, view::ShellShotView};
use crate::{
    arcade::{
        teammates::{with_players, Bots},
        Offer,
    },
    game_api::{prelude::*, ProgressReport, Run, RunStatus, RunView},
    input::PlayerInput,
    menu::{pages::results::Breakdown, Card},
    ui::clock,
};
use rules::{
    shell_shot::{Bot, Event, ShellShot, Sight, Steering},
    together, SavedState, Skill,
};
use serde_json::{json, Value};
use std::path::PathBuf;

/// The text keys of a duel's results, by seat.
const VICTORY_OF: [&str; rules::MOST_PLAYERS] = ["duel.won.1", "duel.won.2", "duel.won.3", "duel.won.4"];
const ROUNDS_OF: [&str; rules::MOST_PLAYERS] =
    ["duel.rounds.1", "duel.rounds.2", "duel.rounds.3", "duel.rounds.4"];

pub struct ShellShotRun {
    pub game: ShellShot,
    events: Vec<Event>,
    file: PathBuf,
    seed: u64,
    bots: Bots<Bot>,
    steering: [Steering; rules::MOST_PLAYERS],
    view: Option<ShellShotView>,
}

impl ShellShotRun {
    pub(super) fn new(game: ShellShot, file: &Path, seed: u64) -> Self {
        Self {
            game,
            events: Vec::new(),
            file: file.into(),
            seed,
            bots: Bots::default(),
            steering: Default::default(),
            view: None,
        }
    }

    pub(super) fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.cards.offer(&self.game, strings)
    }

    pub(super) fn inventory(&self, strings: &Strings) -> Vec<Card> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.cards.inventory(&self.game, strings))
    }

    pub(super) fn breakdown(&self, _: &Strings) -> Breakdown {
        if !self.game.is_versus() {
            return Breakdown { rows: self.results(), ..Breakdown::default() };
        }
        let seat = |player| self.view.as_ref().map_or(player, |view| view.seats[player]);
        let wins = (0..self.game.oysters.len())
            .map(|player| (ROUNDS_OF[seat(player)], self.game.versus.wins[player].to_string()));
        Breakdown {
            ending: VICTORY_OF[seat(self.game.versus.leader())],
            rows: wins.collect(),
            ..Breakdown::default()
        }
    }

    fn results(&self) -> Vec<(&'static str, String)> {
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
    fn step(&mut self, _: &mut Scene, actions: AllActions) -> GameResult {
        self.events.clear();
        self.game.step(actions, &mut self.events);
        self.view.iter_mut().for_each(|view| view.note_step(&self.game, &self.events));
        Ok(())
    }

    fn bot_actions(&mut self, _: &Scene, skill: Skill) -> AllActions {
        self.bots.act((skill, self.seed, self.game.oysters.len()), Bot::new, |bot, player| {
            bot.act(&Sight::of_player(&self.game, player))
        })
    }

    fn live_actions(&mut self, _: &Scene, input: PlayerInput, _: Vector2<f32>) -> Actions {
        controls::actions(input, &self.game, &mut self.steering[input.player])
    }

    fn status(&self) -> RunStatus {
        let game = &self.game;
        RunStatus {
            outcome: game.outcome,
            ticks: game.ticks,
            score: game.score,
            position: game.oysters[0].position,
            friends: game.oysters.len() as u32 - 1,
            chooser: game.chooser(),
            shares: together::shares(&game.oysters, game.score),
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
        stats["shells"] = self.game.oysters[0].shells.into();
        stats["level"] = self.game.growth.level.into();
        if let Some(voyage) = &self.game.tuning.voyage {
            stats["dives_finished"] = self.game.voyage.stars.len().into();
            stats["stars"] = self.game.voyage.total_stars().into();
            let taken = voyage.charms.iter().zip(&self.game.charms.taken).filter(|(_, &count)| count > 0);
            stats["upgrades"] = taken.map(|(charm, _)| charm.name.as_str()).collect();
        }
        if self.game.is_versus() {
            stats["rounds_won"] = json!(self.game.versus.wins[..self.game.oysters.len()]);
        }
        with_players(stats, &self.game.oysters)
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
        self.game.restore(saved)?;
        saved.take("bots", &mut self.bots)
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
