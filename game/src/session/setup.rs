//! Everything that sets a run up: game, level, preset, seed and who plays.

use super::{
    driver::Driver,
    run_options::{asked_game, check_players, mode_of, options_of},
    Launch, Session,
};
use crate::{
    engine_fixes::physics,
    game_api::{
        self,
        daily::{Challenge, Day},
        ChosenBy, Game, GameList, OptionsRequest, Run, RunStart, Selection, Tutorial,
    },
    profile::{Profile, Table},
    storage::{
        self,
        assets::Assets,
        level, pack,
        preset::Preset,
        replay::{Replay, Snapshot},
        Store,
    },
    BadInput,
};
use fyrox::core::parking_lot::Mutex;
use fyrox::{
    core::{algebra::Vector2, log::Log},
    scene::{Scene, SceneContainer},
};
use rules::{Outcome, RunOptions, SavedState, Skill, STEP};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const START_AGAIN: &str = "Start a new run.";

pub struct Setup {
    pub game: &'static dyn Game,
    pub level: PathBuf,
    pub(super) fingerprint: String,
    pub preset: Preset,
    /// The random seed. `None` picks a new one for each run.
    pub seed: Option<u64>,
    pub options: RunOptions,
    /// A replay to watch.
    pub replay: Option<Replay>,
    /// A suspended run to resume, and its file.
    pub suspended: Option<(Replay, PathBuf)>,
    /// Set if a person plays a shipped level with a shipped preset, so that the run counts for the profile.
    pub ranked: Option<Selection>,
    /// The day, if this is a daily challenge. A challenge has its own top ten and is not ranked.
    pub daily: Option<Day>,
    /// In a round of a party night, the seconds that it lasts.
    pub time_limit: Option<f32>,
    /// Whether bots have played for people who left. Such a run still earns, but sets no record.
    pub(super) has_had_stand_ins: bool,
    /// Whether the run may be suspended. False for a designer's test run, which would only clutter the list.
    pub(super) is_worth_keeping: bool,
    /// Where the options were chosen, or `None` if they are already final.
    pub(super) chosen_by: Option<ChosenBy>,
    pub(super) autoplay: Option<Skill>,
    /// The file that `--tuning` named.
    pub(super) own_preset: Option<PathBuf>,
    pub(super) games: GameList,
    /// The untouched level. Each run gets a copy, so a retry is instant and starts from fresh physics.
    /// The setups that a menu makes all share it, since a large level takes much memory.
    pub scene: Arc<Mutex<Scene>>,
}

impl Setup {
    pub fn load(launch: &Launch, games: GameList, assets: &Assets) -> Result<Self, BadInput> {
        if let Some(day) = launch.daily {
            return Self::load_challenge(day, launch, games, assets);
        }
        let recorded_file = launch.replay.as_ref().or(launch.resume.as_ref());
        let recorded = recorded_file.map(|file| Replay::read(file)).transpose()?;
        let own_preset = launch.tuning.as_deref().map(Preset::read).transpose()?;
        let asked = asked_game(launch, own_preset.as_ref(), games).info();
        let has_stages = own_preset.as_ref().is_some_and(|preset| preset.tuning.has_stages());
        let named_mode = asked.modes.iter().find(|mode| launch.mode.as_deref() == Some(mode.name));
        let mode = named_mode.unwrap_or(
            asked.mode(Selection { preset: asked.first_preset(has_stages), ..Selection::default() }),
        );
        let stage =
            mode.levels.clone().find(|&level| launch.stage.as_deref() == Some(asked.levels[level].name));
        let selection = Selection {
            level: stage.unwrap_or(mode.levels.start),
            preset: mode.preset,
            ..Selection::default()
        };
        let tutorial_level = match asked.tutorial {
            Tutorial::Level(file) if launch.tutorial => Some(file.into()),
            _ => None,
        };
        let named_level =
            launch.scene.clone().or(recorded.as_ref().map(|run| run.level.clone())).or(tutorial_level);
        let is_shipped = named_level.is_none();
        let level = named_level.unwrap_or_else(|| asked.levels[selection.level].file.into());

        let stored_on = recorded.as_ref().filter(|_| launch.scene.is_none());
        let file = stored_on.and_then(|run| level::released(&run.fingerprint)).unwrap_or(level.clone());
        let mut scene = level::load_playable(&file, assets)?;
        let game = game_api::of_level(games, &scene, &level)?;
        let id = game.info().id;
        if let Some((run, file)) = recorded.as_ref().zip(recorded_file) {
            run.preset.check_game(id, file)?;
        }
        let watched_preset =
            recorded.as_ref().filter(|_| launch.replay.is_some()).map(|run| run.preset.clone());
        let mode = mode_of(launch, game.info())?;
        let preset = match (own_preset.or(watched_preset), game.info().modes[mode as usize].preset) {
            (Some(preset), _) => preset,
            (None, 0) => game.info().preset(&scene, &level)?,
            (None, preset) => Preset::read(game.info().presets[preset].file.as_ref())?,
        };
        preset.check_game(id, launch.tuning.as_ref().unwrap_or(&level))?;

        let (options, mut warnings) = options_of(launch, game.info(), mode, recorded.as_ref());
        check_players(options, game.info(), recorded_file.map_or("--players".as_ref(), |file| file))?;
        warnings.extend(
            (launch.stage.is_some() && stage.is_none())
                .then(|| format!("{id} has no such stage, so --stage does nothing.")),
        );
        warnings.extend(game.warnings(&scene, &level, &preset, options));
        warnings.into_iter().for_each(|warning| warn(&level, warning));
        if !launch.headless {
            game.prepare_for_drawing(&mut scene);
        }

        let is_ordinary = launch.tuning.is_none() && launch.autoplay.is_none() && options.stress == 0;
        let selection = Selection { difficulty: options.difficulty, ..selection };
        let mut setup = Self {
            game,
            preset,
            options,
            games,
            scene: Arc::new(Mutex::new(scene)),
            seed: launch.seed,
            replay: None,
            suspended: None,
            ranked: (is_shipped && is_ordinary).then_some(selection),
            daily: None,
            time_limit: None,
            has_had_stand_ins: false,
            is_worth_keeping: is_ordinary && launch.scene.as_deref().is_none_or(pack::is_pack),
            chosen_by: recorded
                .is_none()
                .then(|| ChosenBy::CommandLine { character: launch.character.clone() }),
            autoplay: launch.autoplay,
            own_preset: launch.tuning.clone(),
            level,
            fingerprint: level::fingerprint_of(&file)?,
        };
        match (recorded, &launch.resume) {
            (Some(run), Some(file)) => setup.take_up(run, file, is_ordinary && launch.scene.is_none())?,
            (Some(replay), None) => (setup.seed, setup.replay) = (Some(replay.seed), Some(replay)),
            (None, _) => {}
        }
        Ok(setup)
    }

    fn load_challenge(day: Day, launch: &Launch, games: GameList, assets: &Assets) -> Result<Self, BadInput> {
        let game = asked_game(launch, None, games).info();
        let challenge = Challenge::of(game, day);
        let Selection { level, preset, .. } = challenge.selection;
        let (scene, tuning) = (Some(game.levels[level].file.into()), Some(game.presets[preset].file.into()));
        let setup = Self::load(&Launch { daily: None, scene, tuning, ..launch.clone() }, games, assets)?;
        Ok(setup.for_challenge(challenge))
    }

    /// Turns this into the setup of a daily challenge. The level and preset must already be the challenge's.
    pub fn for_challenge(self, challenge: Challenge) -> Self {
        Self {
            daily: Some(challenge.day),
            seed: Some(challenge.seed),
            options: RunOptions::new(challenge.selection.difficulty, false),
            chosen_by: Some(ChosenBy::Challenge(challenge)),
            ranked: None,
            is_worth_keeping: true,
            own_preset: None,
            ..self
        }
    }

    /// Turns this into the setup of a suspended run. The setup keeps the current preset for a restart.
    fn take_up(&mut self, mut run: Replay, file: &Path, still_counts: bool) -> Result<(), BadInput> {
        let info = self.game.info();
        let snapshot = match run.snapshot.take() {
            Some(snapshot) => snapshot,
            None => self.snapshot_by_playing(&run, file)?,
        };
        self.has_had_stand_ins = snapshot.has_had_stand_ins;
        if still_counts {
            self.ranked = snapshot.board.as_ref().and_then(|board| info.selection_of(board));
            self.daily = snapshot.daily;
            let selection = self.ranked.or(self.daily.map(|day| Challenge::of(info, day).selection));
            if let Some(selection) = selection.filter(|selection| selection.preset > 0) {
                self.preset = Preset::read(info.presets[selection.preset].file.as_ref())?;
            }
        }
        self.seed = self.daily.map(|_| run.seed).or(self.seed);
        run.snapshot = Some(snapshot);
        self.suspended = Some((run, file.into()));
        Ok(())
    }

    /// Makes a snapshot by replaying a run saved as actions alone, as 0.1.0 did. It only saved ranked runs.
    fn snapshot_by_playing(&self, run: &Replay, file: &Path) -> Result<Snapshot, BadInput> {
        let scene = &mut self.scene.lock().clone_one_to_one().0;
        let mut played = self.start_suspended(scene, &run.preset, run.seed, file)?;
        let mut switches = None;
        for (step, actions) in run.actions().enumerate() {
            Log::verify(played.step(scene, actions));
            if step == 0 {
                switches = physics::lean_switches(&scene.graph);
            }
            switches
                .iter()
                .for_each(|switches| scene.graph.update(Vector2::repeat(1.0), STEP, switches.clone()));
        }
        if played.status().outcome != Outcome::Running {
            return Err(BadInput::new(file, "its run has ended, so there is nothing to resume", START_AGAIN));
        }
        let info = self.game.info();
        let played_on = level::released(&run.fingerprint).unwrap_or(run.level.clone());
        let level = info.all_levels().position(|level| played_on == Path::new(level.file));
        let selection = level.map(|level| Selection { level, preset: 0, difficulty: run.options.difficulty });
        // Any replay can be resumed, but only a suspended run counts for the profile.
        let was_suspended = run.run_id != 0 || storage::name_of(file).starts_with(info.suspended_file);
        let board = selection.filter(|_| was_suspended).map(|selection| info.board(selection));
        Ok(Snapshot { board, state: played.save(scene), ..Snapshot::default() })
    }

    pub(super) fn has_scores(&self) -> bool {
        !self.has_had_stand_ins
            && self.game.info().modes.get(self.options.mode as usize).is_some_and(|mode| mode.has_scores)
    }

    /// Returns the top ten that a person's run competes for.
    pub(super) fn table(&self) -> Option<Table> {
        let info = self.game.info();
        match self.daily {
            _ if !self.has_scores() => None,
            Some(day) => self.autoplay.is_none().then(|| Table::of_day(info.id, day)),
            None if self.is_worth_keeping && self.replay.is_none() && pack::is_pack(&self.level) => {
                Some(Table::of_pack(info.id, &self.fingerprint, self.options.difficulty))
            }
            None => self.ranked.map(|selection| Table::of_board(info.board(selection))),
        }
    }

    /// Copies this setup for a new run that is started from a menu.
    pub(super) fn copy(&self) -> Self {
        Self {
            level: self.level.clone(),
            fingerprint: self.fingerprint.clone(),
            preset: self.preset.clone(),
            replay: None,
            suspended: None,
            chosen_by: Some(ChosenBy::Menu),
            own_preset: self.own_preset.clone(),
            scene: self.scene.clone(),
            ..*self
        }
    }

    pub fn chosen_in_level_list(self) -> Self {
        Self { chosen_by: Some(ChosenBy::LevelList), ..self }
    }

    /// A party round counts for nothing in the profile.
    pub fn for_party(self) -> Self {
        let time_limit = Some(self.game.info().party_round.seconds);
        Self { time_limit, ranked: None, is_worth_keeping: false, ..self.chosen_in_level_list() }
    }

    /// Lets the game complete the options from the profile.
    pub fn apply_profile(&mut self, profile: &Store<Profile>, is_headless: bool) -> Result<(), BadInput> {
        if let Some(chosen_by) = &self.chosen_by {
            self.options = self.game.options(&OptionsRequest {
                options: self.options,
                chosen_by,
                preset: &self.preset,
                preset_file: self.own_preset.as_ref().unwrap_or(&self.level),
                ranked_level: self.ranked.map(|selection| self.game.info().level(selection).name),
                profile,
                is_headless,
            })?;
        }
        Ok(())
    }

    fn start_on(&self, scene: &mut Scene, preset: &Preset, seed: u64) -> Result<Box<dyn Run>, BadInput> {
        self.game.start(
            scene,
            &RunStart { file: &self.level, preset, options: self.options, seed, games: self.games },
        )
    }

    /// A refusal names the suspended run's file only if an ordinary run can start on the level, since a file that is
    /// at fault gets set aside.
    fn start_suspended(
        &self,
        scene: &mut Scene,
        preset: &Preset,
        seed: u64,
        file: &Path,
    ) -> Result<Box<dyn Run>, BadInput> {
        self.start_on(scene, preset, seed).or_else(|refusal| {
            let (level, options, games) = (&self.level, RunOptions::default(), self.games);
            let ordinary = RunStart { file: level, preset: &self.preset, options, seed, games };
            self.game.start(&mut self.scene.lock().clone_one_to_one().0, &ordinary)?;
            Err(BadInput::new(file, refusal.cause, START_AGAIN))
        })
    }

    /// Restores a saved state on a fresh copy of the level. `file` is where the state came from.
    pub(super) fn restore(
        &self,
        preset: &Preset,
        seed: u64,
        state: &SavedState,
        file: &Path,
    ) -> Result<(Box<dyn Run>, Scene), BadInput> {
        let mut scene = self.scene.lock().clone_one_to_one().0;
        let mut run = self.start_suspended(&mut scene, preset, seed, file)?;
        run.restore(&mut scene, state).map_err(|cause| BadInput::new(file, cause, START_AGAIN))?;
        Ok((run, scene))
    }

    /// Starts the run. A suspended run is resumed only once, so the next call starts a new run.
    pub fn start(&mut self, scenes: &mut SceneContainer) -> Result<Session, BadInput> {
        let driver = match (&self.replay, self.autoplay) {
            (Some(replay), _) => Driver::replaying(replay),
            (None, Some(skill)) => Driver::Bot(skill),
            (None, None) => Driver::Player,
        };
        let (run, scene, mut recording) = match self.suspended.take() {
            Some((mut recording, file)) => {
                let snapshot = recording.snapshot.take().unwrap_or_default();
                let preset = self.preset_for_resuming(recording.latest_preset()).clone();
                let (run, scene) = self.restore(&preset, recording.seed, &snapshot.state, &file)?;
                recording.note_resume(&preset);
                recording.set_level(&self.level);
                (run, scene, recording)
            }
            None => {
                // 32 bits are short enough to read out, and exact in any JSON reader.
                let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
                let mut scene = self.scene.lock().clone_one_to_one().0;
                let mut recording = Replay::new(self.game.info().id, &self.level, seed, self.preset.clone());
                recording.options = self.options;
                (self.start_on(&mut scene, &self.preset, seed)?, scene, recording)
            }
        };
        recording.fingerprint.clone_from(&self.fingerprint);
        Ok(Session { run, scene: scenes.add(scene), driver, steps: recording.ticks(), recording })
    }

    /// A run keeps the preset that it was played with, unless `--tuning` names one that fits it.
    fn preset_for_resuming<'a>(&'a self, played_with: &'a Preset) -> &'a Preset {
        match &self.own_preset {
            Some(_) if self.preset.has_same_entries(played_with) => &self.preset,
            Some(file) => {
                warn(
                    file,
                    "its lists differ from those of the suspended run, which goes on with its own preset."
                        .into(),
                );
                played_with
            }
            None => played_with,
        }
    }
}

fn warn(file: &Path, warning: String) {
    eprintln!("warning: {}: {warning}", file.display());
    Log::warn(warning);
}
