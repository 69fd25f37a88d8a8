//! Joins Last Survivors' rules to a scene.

use super::{scheme, survey::Cast, view::SurvivorsView};
use crate::{
    files::assets::Assets,
    games::{Frame, Offer, Run, Stage, Standing},
    input::{Controls, Input},
    widgets::{clock, Strings},
    BadInput,
};
use fyrox::{core::algebra::Vector2, plugin::error::GameResult, scene::Scene};
use rules::{
    survivors::{Bot, Event, Sight, Survivors},
    Actions, Skill,
};
use serde_json::{json, Value};
use std::path::{Path, PathBuf};

pub struct SurvivorsRun {
    pub game: Survivors,
    events: Vec<Event>,
    cast: Cast,
    file: PathBuf,
    bot: Option<Bot>,
    view: Option<SurvivorsView>,
}

impl SurvivorsRun {
    pub(super) fn new(game: Survivors, cast: Cast, file: &Path) -> Self {
        Self { game, events: Vec::new(), cast, file: file.into(), bot: None, view: None }
    }
}

impl Run for SurvivorsRun {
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

    fn live_actions(&mut self, scene: &Scene, input: &Input, window: Vector2<f32>) -> Actions {
        let aim = scheme::aim(input, |pixel| self.view.as_ref().map(|view| view.towards(pixel, window)));
        self.mat_actions(scene, &input.controls).aiming(aim.unwrap_or_default())
    }

    fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.offer(&self.game, strings)
    }

    fn standing(&self) -> Standing {
        Standing { outcome: self.game.outcome, ticks: self.game.ticks, score: self.game.tally.score }
    }

    fn earnings(&self) -> u32 {
        self.game.tally.blood as u32
    }

    fn stats(&self) -> Value {
        let tally = self.game.tally;
        json!({
            "kills": tally.kills,
            "level": self.game.growth.level,
            "blood": self.earnings(),
            "peak_enemies": tally.peak_enemies,
            "bosses_killed": tally.bosses_killed,
            "hits_taken": tally.hits_taken,
        })
    }

    fn state(&self) -> Value {
        json!(self.game)
    }

    fn results(&self) -> Vec<(&'static str, String)> {
        vec![
            ("results.time", clock(self.game.clock)),
            ("survivors.results.kills", self.game.tally.kills.to_string()),
            ("survivors.results.bosses", self.game.tally.bosses_killed.to_string()),
            ("survivors.results.level", self.game.growth.level.to_string()),
            ("survivors.results.blood", self.earnings().to_string()),
        ]
    }

    fn open_view(&mut self, stage: &mut Stage, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(SurvivorsView::open(&self.game, &self.cast, &self.file, stage, assets)?);
        Ok(())
    }

    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, stage, frame))
    }
}
