//! Joins Shell Shot's rules to a scene.

use super::{scheme, view::ShellShotView};
use crate::{
    files::assets::Assets,
    games::{Frame, Offer, Run, Stage, Standing},
    input::{Controls, Input},
    widgets::{clock, Strings},
    BadInput,
};
use fyrox::{core::algebra::Vector2, plugin::error::GameResult, scene::Scene};
use rules::{
    shell_shot::{Bot, Event, Helm, ShellShot, Sight},
    Actions, Skill,
};
use serde_json::{json, Value};
use std::path::{Path, PathBuf};

pub struct ShellShotRun {
    pub game: ShellShot,
    events: Vec<Event>,
    file: PathBuf,
    bot: Option<Bot>,
    helm: Helm,
    view: Option<ShellShotView>,
}

impl ShellShotRun {
    pub(super) fn new(game: ShellShot, file: &Path) -> Self {
        Self { game, events: Vec::new(), file: file.into(), bot: None, helm: Helm::default(), view: None }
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
        self.bot.get_or_insert_with(|| Bot::new(skill)).act(&Sight::of(&self.game))
    }

    fn mat_actions(&mut self, _: &Scene, controls: &Controls) -> Actions {
        scheme::actions(controls, &mut self.helm)
    }

    fn live_actions(&mut self, _: &Scene, input: &Input, _: Vector2<f32>) -> Actions {
        scheme::actions(&input.controls, &mut self.helm)
    }

    fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.offer(&self.game, strings)
    }

    fn standing(&self) -> Standing {
        Standing { outcome: self.game.outcome, ticks: self.game.ticks, score: self.game.score }
    }

    fn stats(&self) -> Value {
        let mut stats = json!(self.game.tally);
        stats["shells"] = self.game.oyster.shells.into();
        stats["level"] = self.game.growth.level.into();
        stats
    }

    fn state(&self) -> Value {
        json!(self.game)
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        let tally = self.game.tally;
        vec![
            ("results.time", clock(self.game.clock)),
            ("shell-shot.results.crabs", tally.crabs_destroyed.to_string()),
            ("shell-shot.results.pearls", tally.pearls_fired.to_string()),
            ("shell-shot.results.streak", tally.best_streak.to_string()),
            ("shell-shot.results.shells", tally.shells_collected.to_string()),
            ("shell-shot.results.level", self.game.growth.level.to_string()),
        ]
    }

    fn open_view(&mut self, stage: &mut Stage, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(ShellShotView::open(&self.game, &self.file, stage, assets)?);
        Ok(())
    }

    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, stage, frame))
    }
}
