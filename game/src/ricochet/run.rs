//! Joins Ricochet's rules to a scene.

use super::view::RicochetView;
use crate::{
    files::assets::Assets,
    games::{Card, Frame, Offer, Run, Stage, Standing},
    input::{Controls, Input},
    widgets::{clock, Strings},
    BadInput,
};
use fyrox::{core::algebra::Vector2, plugin::error::GameResult, scene::Scene};
use rules::{
    ricochet::{Bot, Event, Ricochet, Sight},
    Actions, Outcome, Skill,
};
use serde_json::{json, Value};
use std::path::{Path, PathBuf};

pub struct RicochetRun {
    pub game: Ricochet,
    events: Vec<Event>,
    file: PathBuf,
    bot: Option<Bot>,
    view: Option<RicochetView>,
}

impl RicochetRun {
    pub(super) fn new(game: Ricochet, file: &Path) -> Self {
        Self { game, events: Vec::new(), file: file.into(), bot: None, view: None }
    }
}

impl Run for RicochetRun {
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
        Actions::default().moving(controls.any_direction())
    }

    fn live_actions(&mut self, scene: &Scene, input: &Input, _: Vector2<f32>) -> Actions {
        self.mat_actions(scene, &input.controls)
    }

    fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.offer(&self.game, strings)
    }

    fn inventory(&self, strings: &Strings) -> Vec<Card> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.inventory(&self.game, strings))
    }

    fn can_revive(&self) -> bool {
        self.game.outcome == Outcome::Lost
    }

    fn standing(&self) -> Standing {
        Standing { outcome: self.game.outcome, ticks: self.game.ticks, score: self.game.tally.score }
    }

    fn stats(&self) -> Value {
        let tally = self.game.tally;
        json!({
            "kills": tally.kills,
            "bounces": tally.bounces,
            "peak_enemies": tally.peak_enemies,
            "revives": tally.revives,
            "weapons": self.game.belt.weapons().count(),
            "tomes": self.game.growth.tomes.iter().sum::<u32>(),
        })
    }

    fn state(&self) -> Value {
        json!(self.game)
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        vec![
            ("ricochet.results.kills", self.game.tally.kills.to_string()),
            ("results.time", clock(self.game.clock)),
        ]
    }

    fn open_view(&mut self, stage: &mut Stage, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(RicochetView::open(&self.game, &self.file, stage, assets)?);
        Ok(())
    }

    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, stage, frame))
    }
}
