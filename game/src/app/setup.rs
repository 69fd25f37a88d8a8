//! Everything that sets a run up: game, level, preset, seed and who plays.

use super::{session::Driver, Launch, Session};
use crate::{
    arcade::{Cabinet, Selection},
    daily::{Challenge, Day},
    files::{assets::Assets, level, preset::Preset, replay::Replay},
    games::{self, Game, GAMES},
    profile::{Profile, Store, Stored, Table},
    BadInput,
};
use fyrox::{
    core::log::Log,
    scene::{Scene, SceneContainer},
};
use rules::{limits::find_name, Difficulty, Skill, Terms};
use std::{
    mem::take,
    path::{Path, PathBuf},
};

pub struct Setup {
    pub game: &'static dyn Game,
    pub level: PathBuf,
    pub preset: Preset,
    /// `None` draws a new one for each run.
    pub seed: Option<u64>,
    pub replay: Option<Replay>,
    pub terms: Terms,
    /// A person plays a shipped level with a shipped preset, so the run counts for the profile.
    pub is_ranked: bool,
    /// It is that day's challenge, which has a top ten of its own and is not ranked.
    pub daily: Option<Day>,
    /// Which of an arcade game's shipped levels this is, if it is one.
    pub(super) selection: Option<Selection>,
    pub(super) autoplay: Option<Skill>,
    /// It comes from a suspended run.
    pub(super) is_continued: bool,
    /// Never played on. Each run gets a copy, so a retry is instant and starts from fresh physics.
    pub scene: Scene,
}

impl Setup {
    pub fn load(launch: &Launch, assets: &Assets) -> Result<Self, BadInput> {
        if let Some(day) = launch.daily {
            return Self::load_challenge(day, launch, assets);
        }
        let replay = launch.replay.as_deref().map(Replay::read).transpose()?;
        let chosen_preset = launch.tuning.as_deref().map(Preset::read).transpose()?;
        let named = launch.game.as_deref().or(chosen_preset.as_ref().map(Preset::game));
        let suits = |game: &&dyn Game| {
            let has = |feature: fn(&Cabinet) -> bool| game.cabinet().is_some_and(feature);
            (!launch.tutorial || has(|cabinet| cabinet.has_tutorial))
                && (launch.stress.is_none() || has(|cabinet| cabinet.is_horde))
                && ((launch.character.is_none() && launch.stage.is_none() && !launch.late_build)
                    || game.id() == crate::survivors::CABINET.id)
        };
        let asked = named.and_then(games::by_id).or(GAMES.iter().copied().find(suits)).unwrap_or(GAMES[0]);
        let level = launch.scene.clone().or(replay.as_ref().map(|replay| replay.level.clone()));
        let lessons = asked
            .estate()
            .filter(|_| launch.tutorial && level.is_none())
            .map(|estate| estate.tutorial_level.into());
        let is_shipped = level.is_none() && lessons.is_none();
        let stage = asked.cabinet().and_then(|cabinet| {
            cabinet.levels.iter().enumerate().find(|(_, level)| launch.stage.as_deref() == Some(level.name))
        });
        let level = level
            .or(lessons)
            .unwrap_or_else(|| stage.map_or(asked.shipped_level(), |(_, level)| level.file.as_ref()).into());

        let mut scene = level::load_playable(&level, assets)?;
        let game = games::of_level(&scene, &level)?;
        let preset = match chosen_preset.or(replay.as_ref().map(|replay| replay.preset.clone())) {
            Some(preset) => preset,
            None => game.preset(&scene, &level)?,
        };
        preset.check_game(game.id(), launch.tuning.as_ref().or(launch.replay.as_ref()).unwrap_or(&level))?;

        let (mut terms, mut warnings) = terms_of(launch, game, replay.as_ref());
        let characters = game.characters(&preset);
        match &launch.character {
            Some(_) if characters.is_empty() => {
                warnings.push("its preset has no characters, so --character does nothing.".into())
            }
            Some(name) => {
                let file = launch.tuning.as_ref().unwrap_or(&level);
                terms.character = find_name("--character", name, "characters", characters.iter())
                    .map_err(|cause| BadInput::new(file, cause, "Name one of those."))?
                    as u32;
            }
            None => {}
        }
        warnings.extend(
            (launch.stage.is_some() && stage.is_none())
                .then(|| format!("{} has no such stage, so --stage does nothing.", game.id())),
        );
        warnings.extend(game.warnings(&scene, &level, &preset, terms));
        for warning in warnings {
            eprintln!("warning: {}: {warning}", level.display());
            Log::warn(warning);
        }
        if !launch.headless {
            game.dress(&mut scene);
        }
        let seed = replay.as_ref().map(|replay| replay.seed).or(launch.seed);

        let selection = game.cabinet().filter(|_| is_shipped).map(|_| Selection {
            level: stage.map_or(0, |stage| stage.0),
            preset: 0,
            difficulty: terms.difficulty,
        });
        let is_ranked =
            is_shipped && launch.tuning.is_none() && launch.autoplay.is_none() && terms.stress == 0;
        Ok(Self {
            is_ranked,
            daily: None,
            game,
            level,
            preset,
            seed,
            replay,
            terms,
            selection,
            autoplay: launch.autoplay,
            is_continued: false,
            scene,
        })
    }

    fn load_challenge(day: Day, launch: &Launch, assets: &Assets) -> Result<Self, BadInput> {
        let game = launch.game.as_deref().and_then(games::by_id).unwrap_or(GAMES[0]);
        let challenge = Challenge::of(game, day);
        let Selection { level, preset, .. } = challenge.selection;
        let (scene, tuning) = game
            .cabinet()
            .map(|cabinet| (cabinet.levels[level].file.into(), cabinet.presets[preset].file.into()))
            .unzip();
        Ok(Self::load(&Launch { daily: None, scene, tuning, ..launch.clone() }, assets)?
            .for_challenge(challenge))
    }

    /// Its level and preset must be the challenge's already.
    pub(super) fn for_challenge(self, challenge: Challenge) -> Self {
        let mut terms = Terms::new(challenge.selection.difficulty, false);
        terms.pressure = challenge.pressure();
        terms.character = challenge.character(self.game.characters(&self.preset).len()) as u32;
        Self { daily: Some(challenge.day), seed: Some(challenge.seed), terms, is_ranked: false, ..self }
    }

    /// The top ten that a person's run is played for.
    pub(super) fn table(&self) -> Option<Table> {
        let selection = Selection { difficulty: self.terms.difficulty, ..self.selection.unwrap_or_default() };
        match self.daily {
            Some(day) => self.autoplay.is_none().then(|| Table::of_day(self.game.id(), day)),
            None => self.is_ranked.then(|| Table::of_board(self.game, selection)),
        }
    }

    /// For another run from a menu.
    pub(super) fn copy(&self) -> Self {
        Self {
            level: self.level.clone(),
            preset: self.preset.clone(),
            replay: None,
            scene: self.scene.clone_one_to_one().0,
            ..*self
        }
    }

    pub(super) fn with_favourite(self, profile: &Profile) -> Self {
        let chosen = &profile.chronicle(self.game.id()).character;
        self.with_character(chosen)
    }

    /// Or with the first, if its preset lacks that one.
    pub(super) fn with_character(mut self, chosen: &str) -> Self {
        self.terms.character =
            self.game.characters(&self.preset).iter().position(|name| name == chosen).unwrap_or(0) as u32;
        self
    }

    /// Takes up what the profile has bought, and for a ranked run what it has unlocked.
    pub(super) fn equip(&mut self, profile: &Store<Profile>) -> Result<(), BadInput> {
        let (purse, wares) = (profile.purse(self.game.id()), self.game.price_list(&self.preset));
        self.terms.boons = wares.iter().map(|(name, _)| purse.level(name) as u32).collect();
        if let Some((cabinet, selection)) = self.game.cabinet().zip(self.selection).filter(|_| self.is_ranked)
        {
            let admitted = self.game.admit(
                &self.preset,
                cabinet.levels[selection.level].name,
                self.terms,
                profile.chronicle(cabinet.id),
            );
            let remedy = "Earn it first, or watch a bot play it with --autoplay.";
            self.terms = admitted
                .map_err(|cause| BadInput::new(&profile.folder().join(Profile::FILE), cause, remedy))?;
        }
        Ok(())
    }

    /// For a suspended run, which its replay has set up.
    pub(super) fn rank_again(&mut self) {
        let level = self
            .game
            .cabinet()
            .and_then(|cabinet| cabinet.levels.iter().position(|level| self.level == Path::new(level.file)));
        (self.is_ranked, self.is_continued, self.selection) = (
            true,
            true,
            level.map(|level| Selection { level, preset: 0, difficulty: self.terms.difficulty }),
        );
    }

    /// The profile's key for the high score that an arcade run is played for.
    pub fn board(&self) -> Option<String> {
        Some(self.game.cabinet()?.board(self.selection?))
    }

    pub fn start(&self, scenes: &mut SceneContainer) -> Result<Session, BadInput> {
        // Short enough to read out, and exact in any JSON reader.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let (mut scene, _) = self.scene.clone_one_to_one();
        let run = self.game.start_on(&mut scene, &self.level, &self.preset, self.terms, seed)?;
        let driver = match (&self.replay, self.autoplay) {
            (Some(replay), _) => Driver::Replay(replay.actions().collect::<Vec<_>>().into_iter()),
            (None, Some(skill)) => Driver::Bot(skill),
            (None, None) => Driver::Player,
        };
        let mut recording = Replay::new(self.game.id(), &self.level, seed, self.preset.clone());
        recording.terms = self.terms;
        Ok(Session { run, scene: scenes.add(scene), driver, recording })
    }
}

/// What the replay or the command line asks for, and a warning for each flag that the game has no use for.
fn terms_of(launch: &Launch, game: &dyn Game, replay: Option<&Replay>) -> (Terms, Vec<String>) {
    let mut terms = Terms::new(
        launch.difficulty.unwrap_or(if launch.tutorial && game.estate().is_some() {
            Difficulty::Easy
        } else {
            Difficulty::Medium
        }),
        launch.tutorial,
    );
    (terms.stress, terms.pressure, terms.late_build) =
        (launch.stress.unwrap_or(0), launch.pressure, launch.late_build);
    terms = replay.map_or(terms, |replay| replay.terms);
    let lacks = |feature: fn(&Cabinet) -> bool| !game.cabinet().is_some_and(feature);
    let unused = [
        (
            game.estate().is_none() && take(&mut terms.pressure) != Default::default(),
            "has no pressure options, so --pressure does nothing",
        ),
        (
            lacks(|cabinet| cabinet.has_tutorial) && game.estate().is_none() && take(&mut terms.tutorial),
            "has no tutorial, so --tutorial does nothing",
        ),
        (
            lacks(|cabinet| cabinet.is_horde) && take(&mut terms.stress) > 0,
            "has no horde, so --stress does nothing",
        ),
        (
            game.id() != crate::survivors::CABINET.id && take(&mut terms.late_build),
            "has no spells, so --late-build does nothing",
        ),
        (
            launch.game.as_ref().is_some_and(|named| named != game.id()),
            "is the game of this level, so --game does nothing",
        ),
    ];
    (
        terms,
        unused.into_iter().filter(|flag| flag.0).map(|(_, why)| format!("{} {why}.", game.id())).collect(),
    )
}
