//! Last Survivors' shipped stages, read from their scenes once and played without the engine.

use crate::Sweeper;
use game::{
    app::headless_engine,
    files::{
        level,
        preset::{Preset, Tuning},
    },
    survivors::{survey, CABINET},
};
use rules::{
    survivors::{Bot, Field, Sight, Stage, Survivors, SurvivorsTuning},
    ticks_in, Outcome, Skill, Terms,
};
use std::path::Path;

/// Seconds of game time after which a run counts as not won.
const PATIENCE: f32 = 1200.0;

pub struct Wastes {
    pub preset: Preset,
    pub tuning: SurvivorsTuning,
    /// In the order of the cabinet's levels.
    stages: Vec<(Stage, Field)>,
}

impl Wastes {
    /// `preset` is absolute, or relative to the project.
    pub fn load(preset: &Path) -> Result<Self, String> {
        let (_engine, assets) = headless_engine().map_err(|cause| cause.to_string())?;
        let _sweeper = Sweeper(assets.clone());
        let stages = CABINET.levels.iter().map(|level| {
            let file = Path::new(level.file);
            let mut graph = level::load(file, &assets)?.graph;
            graph.update_hierarchical_data();
            Ok((survey::stage(&graph, file)?, survey::field(&graph, file)?))
        });
        let stages = stages.collect::<Result<_, game::BadInput>>().map_err(|cause| cause.to_string())?;
        let read = Preset::read(preset).map_err(|cause| cause.to_string())?;
        match read.tuning.clone() {
            Tuning::Survivors(tuning) => Ok(Self { preset: read, tuning, stages }),
            _ => Err(read.is_not_for(CABINET.id, preset).to_string()),
        }
    }

    pub fn start(&self, stage: usize, terms: Terms, seed: u64) -> Survivors {
        let (stage, field) = self.stages[stage].clone();
        Survivors::on(stage, field, self.tuning.clone(), terms, seed)
            .expect("the preset has the shipped stages")
    }

    pub fn play(&self, stage: usize, terms: Terms, seed: u64, skill: Skill) -> Survivors {
        let (mut game, mut bot, mut events) = (self.start(stage, terms, seed), Bot::new(skill), Vec::new());
        while game.outcome == Outcome::Running && game.clock < ticks_in(PATIENCE) {
            events.clear();
            game.step(bot.act(&Sight::of(&game)), &mut events);
        }
        game
    }
}
