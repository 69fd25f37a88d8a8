//! The voyage, the trials and the descent, read from their scenes once and played without the engine.

use crate::AssetSweeper;
use game::{
    app::{headless_engine, GAMES},
    games,
    storage::{
        level,
        preset::{Preset, Tuning},
    },
    BadInput,
};
use rules::{pathlight, ricochet, seconds_in, shell_shot, ticks_in, Outcome, RunOptions, Skill};
use std::path::Path;

/// Seconds of game time after which a run counts as not won.
const TIME_LIMIT: f32 = 1800.0;
/// Seconds from the end of a stage by which its reward has been chosen.
const CHOOSING: f32 = 4.0;

pub enum StagedMode {
    Voyage(Vec<shell_shot::Arena>, Box<shell_shot::ShellShotTuning>),
    /// A field for each arena.
    Trials(Vec<ricochet::Field>, Box<ricochet::RicochetTuning>),
    Descent(pathlight::Dungeon, Box<pathlight::PathLightTuning>),
}

#[derive(Default)]
pub struct Played {
    pub has_won: bool,
    /// The seconds that each finished dive, wave or depth took.
    pub stages: Vec<f32>,
    /// What it held after the choice that follows each stage.
    pub holdings: Vec<Vec<String>>,
    pub seconds: f32,
}

impl Played {
    /// Notes a step after which `finished` stages are done. Returns whether the run goes on.
    fn follow(
        &mut self,
        outcome: Outcome,
        clock: u32,
        finished: usize,
        held: impl Fn() -> Vec<String>,
    ) -> bool {
        (self.has_won, self.seconds) = (outcome == Outcome::Won, seconds_in(clock));
        if finished > self.stages.len() {
            self.stages.push(self.seconds - self.stages.iter().sum::<f32>());
        }
        if self.holdings.len() < self.stages.len()
            && self.seconds > self.stages.iter().sum::<f32>() + CHOOSING
        {
            self.holdings.push(held());
        }
        outcome == Outcome::Running && clock < ticks_in(TIME_LIMIT)
    }
}

impl StagedMode {
    /// Loads a game's mode with stages, with the shipped preset unless one is given.
    pub fn load(id: &str, preset: Option<&Path>) -> Result<Self, String> {
        let info = GAMES.iter().map(|game| game.info()).find(|info| info.id == id);
        let found = info.and_then(|info| Some((info, info.modes.iter().find(|mode| mode.has_stages)?)));
        let (info, mode) = found.ok_or(format!("`{id}` has no mode with stages"))?;
        let (_engine, assets) = headless_engine().map_err(|cause| cause.to_string())?;
        let _sweeper = AssetSweeper(assets.clone());
        let read = || -> Result<Self, BadInput> {
            let mut levels = Vec::new();
            for shipped in &info.levels[mode.levels.clone()] {
                let file = Path::new(shipped.file);
                let mut graph = level::load(file, &assets)?.graph;
                graph.update_hierarchical_data();
                levels.push((graph, file));
            }
            let (path, (graph, file)) =
                (preset.unwrap_or(Path::new(info.presets[mode.preset].file)), &levels[0]);
            let preset = Preset::read(path)?;
            Ok(match preset.tuning.clone() {
                Tuning::ShellShot(own) => {
                    Self::Voyage(games::shell_shot::level_reader::arenas(graph, file, &own)?, own.into())
                }
                Tuning::Ricochet(own) => {
                    let fields =
                        levels.iter().map(|(graph, file)| games::ricochet::level_reader::field(graph, file));
                    Self::Trials(fields.collect::<Result<_, _>>()?, own.into())
                }
                Tuning::PathLight(own) => Self::Descent(
                    games::pathlight::level_reader::LevelData::of(graph, file)?.dungeon,
                    own.into(),
                ),
                _ => return Err(preset.is_not_for(id, path)),
            })
        };
        read().map_err(|cause| cause.to_string())
    }

    /// Plays a whole run. Only the trials have more than one `arena`.
    pub fn play(&self, arena: usize, options: RunOptions, seed: u64, skill: Skill) -> Played {
        let mut played = Played::default();
        match self {
            Self::Voyage(arenas, tuning) => {
                let mut game = shell_shot::ShellShot::across(arenas.clone(), *tuning.clone(), options, seed);
                let (mut bot, mut events) = (shell_shot::Bot::new(skill, seed), Vec::new());
                while played.follow(game.outcome, game.clock, game.voyage.stars.len(), || {
                    let charms = tuning.voyage.iter().flat_map(|own| &own.charms).zip(&game.charms.taken);
                    charms.filter(|own| *own.1 > 0).map(|own| own.0.name.clone()).collect()
                }) {
                    events.clear();
                    game.step(bot.act(&shell_shot::Sight::of(&game)), &mut events);
                }
            }
            Self::Trials(fields, tuning) => {
                let game = ricochet::Ricochet::new(
                    fields[arena % fields.len()].clone(),
                    *tuning.clone(),
                    options,
                    seed,
                );
                let mut game = game.expect("the preset has that mage");
                let (mut bot, mut events) = (ricochet::Bot::new(skill, seed), Vec::new());
                while played.follow(game.outcome, game.clock, game.trial.waves_cleared as usize, || {
                    let tomes = tuning
                        .tomes
                        .iter()
                        .zip(&game.growth.tomes)
                        .filter(|own| *own.1 > 0)
                        .map(|own| &own.0.name);
                    tomes
                        .chain(game.belt.weapons().map(|weapon| &tuning.weapons[weapon].name))
                        .cloned()
                        .collect()
                }) {
                    events.clear();
                    game.step(bot.act(&ricochet::Sight::of(&game)), &mut events);
                }
            }
            Self::Descent(dungeon, tuning) => {
                let mut game = pathlight::PathLight::new(dungeon.clone(), *tuning.clone(), options, seed);
                let (mut bot, mut events) = (pathlight::Bot::new(skill, seed), Vec::new());
                while played.follow(game.outcome, game.clock, game.descent.depths_cleared as usize, || {
                    let relics = tuning
                        .descent
                        .iter()
                        .flat_map(|own| game.descent.relics.iter().map(|&relic| &own.relics[relic]));
                    relics.map(|relic| relic.name.clone()).collect()
                }) {
                    events.clear();
                    game.step(bot.act(&pathlight::Sight::of(&game)), &mut events);
                }
            }
        }
        played
    }
}
