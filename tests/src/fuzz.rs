//! Feeds damaged files to the game's own parsers, and plays whatever they accept.

use crate::{corrupt::corrupt, fixture, program::Sandbox, project_file, AssetSweeper};
use fyrox::{core::algebra::Vector2, engine::executor::Executor, scene::Scene};
use game::{
    app::{headless_engine, GAMES},
    game_api::{self, Run},
    input::{read_log, DeviceEvent, Input},
    profile::{Album, Profile, TopTen},
    settings::Settings,
    storage::{
        level,
        pack::Pack,
        preset::Preset,
        replay::{Replay, Snapshot},
        text, Stored,
    },
    BadInput,
};
use rand::{rngs::StdRng, seq::IteratorRandom, Rng, SeedableRng};
use rules::{AllActions, Outcome, RunOptions, Skill, STEP};
use std::{
    cell::RefCell,
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

/// The most ticks that are played of a run that a damaged file sets up.
const TICKS: usize = 240;

pub struct Fuzzer {
    pub sandbox: Sandbox,
    /// Each file's name, which says what kind it is, and its bytes.
    corpus: Vec<(String, Vec<u8>)>,
    /// The levels that have been played on so far, by their files.
    levels: RefCell<HashMap<&'static str, Scene>>,
    assets: AssetSweeper,
    _engine: Executor,
}

impl Default for Fuzzer {
    fn default() -> Self {
        let (engine, assets) = headless_engine().unwrap();
        let files = ["formats", "controller-logs", "edits"]
            .into_iter()
            .flat_map(|folder| fs::read_dir(fixture(folder)).unwrap());
        let corpus = Vec::from_iter(files.flatten().filter_map(|file| {
            let name = file.file_name().into_string().ok().filter(|name| !name.ends_with(".expected"))?;
            Some((name, fs::read(file.path()).ok()?))
        }));
        let (sandbox, assets) = (Sandbox::default(), AssetSweeper(assets));
        let mut fuzzer = Self { sandbox, corpus, levels: RefCell::default(), assets, _engine: engine };
        fuzzer.corpus.extend(fuzzer.todays_files());
        fuzzer.corpus.sort();
        fuzzer
    }
}

impl Fuzzer {
    /// Keeps only the files whose names start like this.
    pub fn keeping(mut self, start: &str) -> Self {
        self.corpus.retain(|(name, _)| name.starts_with(start));
        self
    }

    /// The formats as this build writes them. Until a version is released it has no fixture.
    fn todays_files(&self) -> Vec<(String, Vec<u8>)> {
        let mut files = vec![
            ("profile_today.ron".into(), migrate::<Profile>(&fixture("formats/profile_3_all_games.ron"))),
            ("settings_today.ron".into(), migrate::<Settings>(&fixture("formats/settings_1.ron"))),
            ("album_today.ron".into(), migrate::<Album>(&fixture("formats/album_1.ron"))),
            ("top_ten_today.ron".into(), migrate::<TopTen>(&fixture("formats/top_ten_1.ron"))),
        ];
        for info in GAMES.iter().map(|game| game.info()) {
            for (index, mode) in (0..).zip(info.modes) {
                let (name, file) =
                    (format!("{}_{}", info.id, mode.name), project_file(info.presets[mode.preset].file));
                let preset = Preset::read(&file).unwrap();
                let options = RunOptions {
                    mode: index,
                    friends: info.most_players as u32 - 1,
                    ..RunOptions::default()
                };
                let mut replay = Replay::new(info.id, &file, 1, preset);
                replay.options = options;
                let (mut run, mut scene) = self.start(&file, None, &replay.preset, options).unwrap();
                let played = play(&mut *run, &mut scene, !info.is_diorama, std::iter::repeat(None));
                played.into_iter().for_each(|actions| replay.push(actions));
                let bytes = |replay: &Replay| Ok(replay.to_bytes().unwrap());
                files.push((format!("preset_{name}.ron"), Ok(fs::read(&file).unwrap())));
                files.push((format!("replay_{name}.json"), bytes(&replay)));
                replay.snapshot = Some(Snapshot { state: run.save(&scene), ..Snapshot::default() });
                files.push((format!("suspended_{name}.json"), bytes(&replay)));
            }
        }
        files.into_iter().map(|(name, bytes)| (name, bytes.unwrap())).collect()
    }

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
                self.play(path, None, &replay.preset, replay.options, Some(&replay))
            }
            "preset" => self.play(path, None, &Preset::read(path)?, RunOptions::default(), None),
            "edits" => self.edit(path),
            "level" | "pack" => {
                let scene = level::load_playable(path, &self.assets.0);
                let played = scene.and_then(|scene| {
                    let preset =
                        game_api::of_level(game::app::GAMES, &scene, path)?.info().preset(&scene, path)?;
                    self.play(path, Some(scene), &preset, RunOptions::default(), None)
                });
                self.assets.0.forget_unused();
                played
            }
            "profile" => migrate::<Profile>(path).map(drop),
            "settings" => migrate::<Settings>(path).map(drop),
            "album" => migrate::<Album>(path).map(drop),
            "top" => migrate::<TopTen>(path).map(drop),
            _ => step_on_a_mat(path),
        }
    }

    /// Runs a file of edits through the real editor, on a new level of the game that ends the file's name.
    fn edit(&self, path: &Path) -> Result<(), BadInput> {
        let game = path.file_stem().unwrap().to_str().unwrap().split('_').nth(1).unwrap();
        let blank = format!("blank_{game}.rgs");
        if !self.sandbox.path(&blank).exists() {
            let empty = if game == "mansion" { "--empty" } else { "" };
            self.sandbox.editor(&format!("new {game} {blank} {empty}")).assert_ends(0, &[]);
        }
        self.sandbox.write("edited.rgs", self.sandbox.read(&blank));
        let exit = self.sandbox.edit("edited.rgs", fs::read(path).unwrap());
        if exit.status == Some(0) {
            return level::load(&self.sandbox.path("edited.rgs"), &self.assets.0)
                .map(drop)
                .map_err(|refusal| panic!("{refusal}"));
        }
        exit.assert_ends(2, &["edits.jsonl"]);
        assert!(self.sandbox.read("edited.rgs") == self.sandbox.read(&blank));
        Err(BadInput::new(path, exit.stderr, ""))
    }

    /// Starts a run on this scene, or else on a shipped level that suits the preset and the mode.
    fn start(
        &self,
        path: &Path,
        scene: Option<Scene>,
        preset: &Preset,
        options: RunOptions,
    ) -> Result<(Box<dyn Run>, Scene), BadInput> {
        let game = game_api::by_id(GAMES, preset.game()).unwrap();
        let info = game.info();
        let staged = info.modes.iter().find(|mode| mode.has_stages && preset.tuning.has_stages());
        let file = match (staged, info.tutorial) {
            (Some(mode), _) => info.levels[mode.levels.start].file,
            // It is much smaller than the game's own level.
            (None, game_api::Tutorial::Level(file)) if options.mode == 0 => file,
            _ => info.levels[0].file,
        };
        let mut scene = scene.unwrap_or_else(|| {
            let load = || level::load(&project_file(file), &self.assets.0).unwrap();
            self.levels.borrow_mut().entry(file).or_insert_with(load).clone_one_to_one().0
        });
        let run = game
            .start(&mut scene, &game_api::RunStart { file: path, preset, options, seed: 1, games: GAMES })?;
        Ok((run, scene))
    }

    /// Plays the start of a run: a replay's actions, or else the bot's from the start or from the snapshot.
    fn play(
        &self,
        path: &Path,
        scene: Option<Scene>,
        preset: &Preset,
        options: RunOptions,
        replay: Option<&Replay>,
    ) -> Result<(), BadInput> {
        let (mut run, mut scene) = self.start(path, scene, preset, options)?;
        let has_physics = !game_api::by_id(GAMES, preset.game()).unwrap().info().is_diorama;
        if let Some(snapshot) = replay.and_then(|replay| replay.snapshot.as_ref()) {
            run.restore(&mut scene, &snapshot.state).map_err(|cause| BadInput::new(path, cause, ""))?;
        }
        match replay.filter(|replay| replay.snapshot.is_none()) {
            Some(replay) => play(&mut *run, &mut scene, has_physics, replay.actions().map(Some)),
            None => play(&mut *run, &mut scene, has_physics, std::iter::repeat(None)),
        };
        assert!(run.stats().is_object());
        Ok(())
    }
}

/// Returns the actions that were played. The bot plays each tick for which `actions` gives `None`.
fn play(
    run: &mut dyn Run,
    scene: &mut Scene,
    has_physics: bool,
    actions: impl Iterator<Item = Option<AllActions>>,
) -> Vec<AllActions> {
    let mut played = Vec::new();
    for actions in actions.take(TICKS) {
        let actions = actions.unwrap_or_else(|| run.bot_actions(scene, Skill::Skilled));
        played.push(actions);
        if run.step(scene, actions).is_err() || run.status().outcome != Outcome::Running {
            break;
        }
        if has_physics {
            scene.graph.update(Vector2::repeat(1.0), STEP, Default::default());
        }
    }
    played
}

/// Checks that a file that loads can be saved and loaded again without changing, and returns it as saved.
fn migrate<T: Stored>(path: &Path) -> Result<Vec<u8>, BadInput> {
    let (value, _) = T::parse(path, &text::read(path, T::SIZE_LIMIT)?)?;
    let saved = ron::ser::to_string_pretty(&value, Default::default()).unwrap();
    let (again, _) = T::parse(path, &saved).unwrap();
    assert_eq!(ron::ser::to_string_pretty(&again, Default::default()).unwrap(), saved);
    Ok(saved.into_bytes())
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
