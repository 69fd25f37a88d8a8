//! Feeds damaged files to the game's own parsers, and plays whatever they accept.

use crate::{fixture, mangle::mangle, program::Sandbox, project_file, Sweeper};
use fyrox::{core::algebra::Vector2, engine::executor::Executor, scene::Scene};
use game::{
    app::headless_engine,
    files::{level, pack::Pack, preset::Preset, replay::Replay, text},
    games::{self, GAMES},
    input::{read_log, DeviceEvent, Input},
    profile::{Album, Profile, Stored, TopTen},
    settings::Settings,
    BadInput,
};
use rand::{rngs::StdRng, seq::IteratorRandom, Rng, SeedableRng};
use rules::{Actions, Outcome, Skill, Terms, STEP};
use std::{
    fs,
    path::{Path, PathBuf},
};

/// Of each run that a damaged file sets up.
const TICKS: usize = 240;

pub struct Fuzzer {
    pub sandbox: Sandbox,
    /// Each file's name, which says what kind it is, and its bytes.
    corpus: Vec<(String, Vec<u8>)>,
    /// In the order of the games.
    levels: Vec<Scene>,
    assets: Sweeper,
    _engine: Executor,
}

impl Default for Fuzzer {
    fn default() -> Self {
        let (engine, assets) = headless_engine().unwrap();
        let levels = GAMES.iter().map(|game| match game.estate() {
            Some(estate) => project_file(estate.tutorial_level),
            None => project_file("").join(game.shipped_level()),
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
        Self { sandbox: Sandbox::default(), corpus, levels, assets: Sweeper(assets), _engine: engine }
    }
}

impl Fuzzer {
    /// Writes the damaged file that this number stands for.
    pub fn make(&self, case: u64) -> PathBuf {
        let dice = &mut StdRng::seed_from_u64(case);
        let (name, whole) = &self.corpus[dice.gen_range(0..self.corpus.len())];
        let (path, mut bytes) = (self.sandbox.path(name), whole.clone());
        // Damage to the zip itself seldom gets past its checksums.
        if name.ends_with(".manor") && dice.gen() {
            let mut pack = Pack::read(&fixture("formats").join(name)).unwrap();
            let part = pack.assets.values_mut().chain([&mut pack.level]).choose(dice).unwrap();
            mangle(part, dice);
            bytes = pack.to_bytes().unwrap();
        } else {
            mangle(&mut bytes, dice);
        }
        fs::write(&path, bytes).unwrap();
        path
    }

    /// The start of the file's name says what it is.
    pub fn open(&self, path: &Path) -> Result<(), BadInput> {
        match path.file_name().unwrap().to_str().unwrap().split('_').next().unwrap() {
            "replay" | "suspended" => {
                let replay = Replay::read(path)?;
                self.play(path, None, &replay.preset, replay.terms, replay.actions().map(Some))
            }
            "preset" => {
                self.play(path, None, &Preset::read(path)?, Terms::default(), std::iter::repeat(None))
            }
            "level" | "pack" => {
                let scene = level::load_playable(path, &self.assets.0);
                let played = scene.and_then(|scene| {
                    let preset = games::of_level(&scene, path)?.preset(&scene, path)?;
                    self.play(path, Some(scene), &preset, Terms::default(), std::iter::repeat(None))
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

    /// A bot plays where there are no actions.
    fn play(
        &self,
        path: &Path,
        scene: Option<Scene>,
        preset: &Preset,
        terms: Terms,
        actions: impl Iterator<Item = Option<Actions>>,
    ) -> Result<(), BadInput> {
        let index = GAMES.iter().position(|game| game.id() == preset.game()).unwrap();
        let mut scene = scene.unwrap_or_else(|| self.levels[index].clone_one_to_one().0);
        let mut run = GAMES[index].start_on(&mut scene, path, preset, terms, 1)?;
        for actions in actions.take(TICKS) {
            let actions = actions.unwrap_or_else(|| run.bot_actions(&scene, Skill::Skilled));
            if run.step(&mut scene, actions).is_err() || run.standing().outcome != Outcome::Running {
                break;
            }
            if GAMES[index].estate().is_some() {
                scene.graph.update(Vector2::repeat(1.0), STEP, Default::default());
            }
        }
        assert!(run.stats().is_object());
        Ok(())
    }
}

/// Whatever opens must save as something that opens the same.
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
