//! Last Survivors' shipped stages, read from their scenes once and played without the engine.

use crate::AssetSweeper;
use game::{
    app::headless_engine,
    games::survivors::{level_reader, INFO},
    storage::{
        level,
        preset::{Preset, Tuning},
    },
};
use rules::{
    survivors::{Bot, Field, Sight, Stage, Survivors, SurvivorsTuning},
    ticks_in, Actions, Outcome, RunOptions, Skill,
};
use std::path::Path;

/// Seconds of game time after which a run counts as not won.
const TIME_LIMIT: f32 = 1200.0;

pub struct SurvivorsStages {
    pub preset: Preset,
    pub tuning: SurvivorsTuning,
    /// The stages, in the same order as the game's levels.
    stages: Vec<(Stage, Field)>,
}

impl SurvivorsStages {
    /// Loads the stages and a preset. `preset` is absolute, or relative to the project.
    pub fn load(preset: &Path) -> Result<Self, String> {
        let (_engine, assets) = headless_engine().map_err(|cause| cause.to_string())?;
        let _sweeper = AssetSweeper(assets.clone());
        let stages = INFO.levels.iter().map(|level| {
            let file = Path::new(level.file);
            let mut graph = level::load(file, &assets)?.graph;
            graph.update_hierarchical_data();
            Ok((level_reader::stage(&graph, file)?, level_reader::field(&graph, file)?))
        });
        let stages = stages.collect::<Result<_, game::BadInput>>().map_err(|cause| cause.to_string())?;
        let read = Preset::read(preset).map_err(|cause| cause.to_string())?;
        match read.tuning.clone() {
            Tuning::Survivors(tuning) => Ok(Self { preset: read, tuning, stages }),
            _ => Err(read.is_not_for(INFO.id, preset).to_string()),
        }
    }

    pub fn start(&self, stage: usize, options: RunOptions, seed: u64) -> Survivors {
        let (stage, field) = self.stages[stage].clone();
        Survivors::on(stage, field, self.tuning.clone(), options, seed)
            .expect("the preset has the shipped stages")
    }

    pub fn play(&self, stage: usize, options: RunOptions, seed: u64, skill: Skill) -> Survivors {
        self.play_choosing(stage, options, seed, skill, |_| None)
    }

    /// `choose` may pick a card of an offer in the bot's place.
    pub fn play_choosing(
        &self,
        stage: usize,
        options: RunOptions,
        seed: u64,
        skill: Skill,
        mut choose: impl FnMut(&Survivors) -> Option<usize>,
    ) -> Survivors {
        let (mut game, mut bot, mut events) = (self.start(stage, options, seed), Bot::new(skill), Vec::new());
        while game.outcome == Outcome::Running && game.clock < ticks_in(TIME_LIMIT) {
            events.clear();
            let card = (!game.growth.offer.is_empty()).then(|| choose(&game)).flatten();
            let actions =
                card.map_or_else(|| bot.act(&Sight::of(&game)), |card| Actions::default().choosing(card));
            game.step(actions, &mut events);
        }
        game
    }
}
