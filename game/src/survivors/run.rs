//! Joins Last Survivors' rules to a scene.

use super::{scheme, survey::Cast, view::SurvivorsView};
use crate::{
    almanac::Deed,
    files::assets::Assets,
    games::{Card, Frame, Offer, Run, Share, Stage, Standing},
    input::{Control, Controls, Device, Input},
    widgets::{clock, Strings},
    BadInput,
};
use fyrox::{core::algebra::Vector2, plugin::error::GameResult, scene::Scene};
use rules::{
    survivors::{Achievement, Bot, Event, Footwork, Sight, Source, Survivors},
    Actions, Button, Skill,
};
use serde_json::{json, Value};
use std::path::{Path, PathBuf};

pub struct SurvivorsRun {
    pub game: Survivors,
    events: Vec<Event>,
    cast: Cast,
    file: PathBuf,
    bot: Option<Bot>,
    footwork: Footwork,
    aim: scheme::Aim,
    view: Option<SurvivorsView>,
}

impl SurvivorsRun {
    pub(super) fn new(game: Survivors, cast: Cast, file: &Path) -> Self {
        Self {
            game,
            events: Vec::new(),
            cast,
            file: file.into(),
            bot: None,
            footwork: Footwork::default(),
            aim: scheme::Aim::default(),
            view: None,
        }
    }
}

impl Deed {
    pub fn of(achievement: &Achievement, game: &Survivors) -> Self {
        let Achievement { name, mark, adds_up, .. } = achievement;
        Self { name: name.clone(), reading: achievement.reading(game), mark: *mark, adds_up: *adds_up }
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
        self.footwork
            .actions(controls.any_direction())
            .holding(Button::Dodge, controls.pressed(Control::Dodge))
    }

    fn live_actions(&mut self, scene: &Scene, input: &Input, window: Vector2<f32>) -> Actions {
        let aim = self.aim.step(input, |pixel| self.view.as_ref().map(|view| view.towards(pixel, window)));
        let controls = &input.controls;
        match controls.device {
            Device::Mat => self.mat_actions(scene, controls),
            _ => Actions::default()
                .moving(controls.any_direction())
                .holding(Button::Dodge, controls.pressed(Control::Dodge))
                .aiming(aim.unwrap_or_default()),
        }
    }

    fn offer(&self, strings: &Strings) -> Option<Offer> {
        self.view.as_ref()?.satchel.offer(&self.game, strings)
    }

    fn inventory(&self, strings: &Strings) -> Vec<Card> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.satchel.inventory(&self.game, strings))
    }

    fn shares(&self, strings: &Strings) -> Vec<Share> {
        self.view.as_ref().map_or_else(Vec::new, |view| view.satchel.shares(&self.game, strings))
    }

    fn deeds(&self) -> Vec<Deed> {
        self.game.tuning.achievements.iter().map(|own| Deed::of(own, &self.game)).collect()
    }

    fn standing(&self) -> Standing {
        Standing { outcome: self.game.outcome, ticks: self.game.ticks, score: self.game.tally.score }
    }

    fn earnings(&self) -> u32 {
        self.game.tally.blood as u32
    }

    fn stats(&self) -> Value {
        let (game, tally) = (&self.game, self.game.tally);
        let damage = game.ledger.damage().map(|(source, damage)| match source {
            Source::Spell(spell) => (game.tuning.spells[spell].name.clone(), json!(damage as u64)),
            other => (format!("{other:?}").to_lowercase(), json!(damage as u64)),
        });
        json!({
            "kills": tally.kills,
            "level": self.game.growth.level,
            "blood": self.earnings(),
            "peak_enemies": tally.peak_enemies,
            "bosses_killed": tally.bosses_killed,
            "hits_taken": tally.hits_taken,
            "character": game.character().map(|own| &own.name),
            "stage": game.stage_name,
            "boss_phase": game.showdown.as_ref().map(|showdown| showdown.phase + 1),
            "damage": serde_json::Map::from_iter(damage),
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
