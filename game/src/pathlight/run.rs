//! Joins PathLight's rules to a scene.

use super::{
    scheme::{self, Beacon},
    survey::Survey,
    view::PathLightView,
};
use crate::{
    files::assets::Assets,
    games::{Frame, Run, Stage, Standing, TallyLine},
    input::{Controls, Input},
    widgets::clock,
    BadInput,
};
use fyrox::{core::algebra::Vector2, plugin::error::GameResult, scene::Scene};
use rules::{
    pathlight::{Bot, Earnings, Event, PathLight, PathLightTuning, Sight},
    Actions, Skill, Terms, STEP,
};
use serde_json::{json, Value};
use std::path::{Path, PathBuf};

pub struct PathLightRun {
    pub game: PathLight,
    events: Vec<Event>,
    file: PathBuf,
    advice: Vec<String>,
    seed: u64,
    bot: Option<Bot>,
    beacon: Beacon,
    view: Option<PathLightView>,
}

impl PathLightRun {
    pub(super) fn new(survey: Survey, file: &Path, tuning: PathLightTuning, terms: Terms, seed: u64) -> Self {
        Self {
            game: PathLight::new(survey.dungeon, tuning, terms, seed),
            events: Vec::new(),
            file: file.into(),
            advice: survey.advice,
            seed,
            bot: None,
            beacon: Beacon::default(),
            view: None,
        }
    }
}

impl Run for PathLightRun {
    fn step(&mut self, _: &mut Scene, actions: Actions) -> GameResult {
        self.events.clear();
        self.game.step(actions, &mut self.events);
        self.view.iter_mut().for_each(|view| view.note_step(&self.game, &self.events));
        Ok(())
    }

    fn bot_actions(&mut self, _: &Scene, skill: Skill) -> Actions {
        self.bot.get_or_insert_with(|| Bot::new(skill, self.seed)).act(&Sight::of(&self.game))
    }

    fn mat_actions(&mut self, _: &Scene, controls: &Controls) -> Actions {
        scheme::direction(controls)
    }

    fn live_actions(&mut self, _: &Scene, input: &Input, window: Vector2<f32>) -> Actions {
        let steered = scheme::direction(&input.controls);
        self.beacon.follow(input, steered.movement() != Vector2::zeros());
        let Some(view) = &mut self.view else { return steered };
        match view.point_at(self.beacon.pixel, window, &self.game) {
            // At top speed, but for a last step that lands on it.
            Some(target) => {
                steered.moving((target - self.game.runner) / (self.game.tuning.runner.speed * STEP))
            }
            None => steered,
        }
    }

    fn is_teaching(&self) -> bool {
        self.game.lesson.is_some()
    }

    fn standing(&self) -> Standing {
        let score = if self.is_teaching() { 0 } else { self.game.score() };
        Standing { outcome: self.game.outcome, ticks: self.game.ticks, score }
    }

    fn stats(&self) -> Value {
        let tally = self.game.tally;
        json!({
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

    fn tally(&self) -> Vec<TallyLine> {
        let tally = self.game.tally;
        let counted = |key, line: Earnings| TallyLine {
            key,
            detail: format!("\u{d7}{}", line.count),
            points: line.points,
        };

        vec![
            counted("pathlight.tally.pickups", tally.pickups),
            counted("pathlight.tally.blocks", tally.blocks),
            counted("pathlight.tally.beams", tally.beams),
            TallyLine { detail: String::new(), ..counted("pathlight.tally.chains", tally.chains) },
            TallyLine {
                detail: clock(self.game.clock),
                ..counted("pathlight.tally.survival", tally.survival)
            },
        ]
    }

    fn open_view(&mut self, stage: &mut Stage, assets: &Assets) -> Result<(), BadInput> {
        self.view = Some(PathLightView::open(&self.game, &self.file, self.advice.clone(), stage, assets)?);
        Ok(())
    }

    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult {
        self.view.as_mut().map_or(Ok(()), |view| view.show(&self.game, stage, frame))
    }
}
