//! Feeds damaged files to the game's own parsers, and plays whatever they accept.

use crate::{corrupt::corrupt, fixture, program::Sandbox, project_file, AssetSweeper};
use fyrox::{core::algebra::Vector2, engine::executor::Executor, scene::Scene};
use game::{
    app::{headless_engine, GAMES},
    game_api,
    input::{read_log, DeviceEvent, Input},
    profile::{Album, Profile, TopTen},
    settings::Settings,
    storage::{level, pack::Pack, preset::Preset, replay::Replay, text, Stored},
    BadInput,
};
use rand::{rngs::StdRng, seq::IteratorRandom, Rng, SeedableRng};
use rules::{AllActions, Outcome, RunOptions, Skill, STEP};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// The most ticks that are played of a run that a damaged file sets up.
const TICKS: usize = 240;

pub struct Fuzzer {
    pub sandbox: Sandbox,
    /// Each file's name, which says what kind it is, and its bytes.
    corpus: Vec<(String, Vec<u8>)>,
    /// One level for each game, in the order of `GAMES`.
    levels: Vec<Scene>,
    assets: AssetSweeper,
    _engine: Executor,
}

impl Default for Fuzzer {
    fn default() -> Self {
        let (engine, assets) = headless_engine().unwrap();
        let levels = GAMES.iter().map(|game| match game.info().tutorial {
            game_api::Tutorial::Level(file) => project_file(file),
            _ => project_file("").join(game.info().default_level()),
        });
        let levels = levels.map(|file| level::load(&file, &assets).unwrap()).collect();
        let files = ["formats", "controller-logs"]
            .into_iter()
            .flat_map(|folder| fs::read_dir(fixture(folder)).unwrap());
        let mut corpus = Vec::from_iter(files.flatten().filter_map(|file| {
            let name = file.file_name().into_string().ok().filter(|name| !name.ends_with(".expected"))?;
            Some((name, fs::read(file.path()).ok()?))
        }));
        corpus.sort();
        Self { sandbox: Sandbox::default(), corpus, levels, assets: AssetSweeper(assets), _engine: engine }
    }
}

impl Fuzzer {
    /// Writes the damaged file that the seed `case` generates.
    pub fn make(&self, case: u64) -> PathBuf {
        let dice = &mut StdRng::seed_from_u64(case);
        let (name, whole) = &self.corpus[dice.gen_range(0..self.corpus.len())];
        let (path, mut bytes) = (self.sandbox.path(name), whole.clone());
        // Damage to the zip itself seldom gets past its checksums.
        if name.ends_with(".manor") && dice.gen() {
            let mut pack = Pack::read(&fixture("formats").join(name)).unwrap();
            let part = pack.assets.values_mut().chain([&mut pack.level]).choose(dice).unwrap();
            corrupt(part, dice);
            bytes = pack.to_bytes().unwrap();
        } else {
            corrupt(&mut bytes, dice);
        }
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Opens a file as the game would. The start of the file's name says which format it has.
    pub fn open(&self, path: &Path) -> Result<(), BadInput> {
        match path.file_name().unwrap().to_str().unwrap().split('_').next().unwrap() {
            "replay" | "suspended" => {
                let replay = Replay::read(path)?;
                self.play(path, None, &replay.preset, replay.options, replay.actions().map(Some))
            }
            "preset" => {
                self.play(path, None, &Preset::read(path)?, RunOptions::default(), std::iter::repeat(None))
            }
            "level" | "pack" => {
                let scene = level::load_playable(path, &self.assets.0);
                let played = scene.and_then(|scene| {
                    let preset =
                        game_api::of_level(game::app::GAMES, &scene, path)?.info().preset(&scene, path)?;
                    self.play(path, Some(scene), &preset, RunOptions::default(), std::iter::repeat(None))
                });
                self.assets.0.forget_unused();
                played
            }
            "profile" => migrate::<Profile>(path),
            "settings" => migrate::<Settings>(path),
            "album" => migrate::<Album>(path),
            "top" => migrate::<TopTen>(path),
            _ => step_on_a_mat(path),
        }
    }

    /// Plays the start of a run. The bot plays each tick for which `actions` gives `None`.
    fn play(
        &self,
        path: &Path,
        scene: Option<Scene>,
        preset: &Preset,
        options: RunOptions,
        actions: impl Iterator<Item = Option<AllActions>>,
    ) -> Result<(), BadInput> {
        let index = GAMES.iter().position(|game| game.id() == preset.game()).unwrap();
        let mut scene = scene.unwrap_or_else(|| self.levels[index].clone_one_to_one().0);
        let mut run = GAMES[index]
            .start(&mut scene, &game_api::RunStart { file: path, preset, options, seed: 1, games: GAMES })?;
        for actions in actions.take(TICKS) {
            let actions = actions.unwrap_or_else(|| run.bot_actions(&scene, Skill::Skilled));
            if run.step(&mut scene, actions).is_err() || run.status().outcome != Outcome::Running {
                break;
            }
            if !GAMES[index].info().is_diorama {
                scene.graph.update(Vector2::repeat(1.0), STEP, Default::default());
            }
        }
        assert!(run.stats().is_object());
        Ok(())
    }
}

/// Checks that a file that loads can be saved and loaded again without changing.
fn migrate<T: Stored>(path: &Path) -> Result<(), BadInput> {
    let (value, _) = T::parse(path, &text::read(path, T::SIZE_LIMIT)?)?;
    let saved = ron::ser::to_string_pretty(&value, Default::default()).unwrap();
    let (again, _) = T::parse(path, &saved).unwrap();
    assert_eq!(ron::ser::to_string_pretty(&again, Default::default()).unwrap(), saved);
    Ok(())
}

fn step_on_a_mat(log: &Path) -> Result<(), BadInput> {
    let mut input = Input::new(&Settings::default());
    input.controllers.begin_setup(None);
    for event in read_log(log)? {
        input.advance(event.time);
        input.feed(DeviceEvent::Controller(event));
        input.end_step();
    }
    Ok(())
}
