//! Everything that sets a run up: game, level, preset, seed and who plays.

use super::{session::Driver, Launch, Session};
use crate::{
    files::{assets::Assets, level, preset::Preset, replay::Replay},
    games::{self, Game, GAMES},
    BadInput,
};
use fyrox::scene::{Scene, SceneContainer};
use rules::Skill;
use std::path::PathBuf;

pub struct Setup {
    pub game: &'static dyn Game,
    pub level: PathBuf,
    pub preset: Preset,
    /// `None` draws a new one for each run.
    pub seed: Option<u64>,
    pub replay: Option<Replay>,
    /// A person plays the shipped level with its own preset, so the run counts for the profile.
    pub is_ranked: bool,
    autoplay: Option<Skill>,
    /// Never played on. Each run gets a copy, so a retry is instant and starts from fresh physics.
    pub scene: Scene,
}

impl Setup {
    pub fn load(launch: &Launch, assets: &Assets) -> Result<Self, BadInput> {
        let replay = launch.replay.as_deref().map(Replay::read).transpose()?;
        let chosen_preset = launch.tuning.as_deref().map(Preset::read).transpose()?;
        let asked = launch.game.as_deref().and_then(games::by_id).unwrap_or(GAMES[0]);
        let level = launch.scene.clone().or(replay.as_ref().map(|replay| replay.level.clone()));
        let level = level.unwrap_or_else(|| asked.shipped_level().into());

        let mut scene = level::load(&level, assets)?;
        let game = *GAMES.iter().find(|game| game.owns(&scene)).ok_or_else(|| {
            BadInput::new(
                &level,
                "this scene is not a level of any game",
                "A mansion level needs a node with a SpawnManager script.",
            )
        })?;
        let preset = match chosen_preset.or(replay.as_ref().map(|replay| replay.preset.clone())) {
            Some(preset) => preset,
            None => game.preset(&scene, &level)?,
        };
        if !launch.headless {
            game.dress(&mut scene);
        }
        let seed = replay.as_ref().map(|replay| replay.seed).or(launch.seed);
        let is_ranked = [&launch.scene, &launch.tuning, &launch.replay].into_iter().all(Option::is_none)
            && launch.autoplay.is_none();
        Ok(Self { is_ranked, game, level, preset, seed, replay, autoplay: launch.autoplay, scene })
    }

    pub fn start(&self, scenes: &mut SceneContainer) -> Result<Session, BadInput> {
        // Short enough to read out, and exact in any JSON reader.
        let seed = self.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let (mut scene, _) = self.scene.clone_one_to_one();
        let run = self.game.start(&mut scene, &self.level, &self.preset, seed)?;
        let driver = match (&self.replay, self.autoplay) {
            (Some(replay), _) => Driver::Replay(replay.actions().collect::<Vec<_>>().into_iter()),
            (None, Some(skill)) => Driver::Bot(skill),
            (None, None) => Driver::Player,
        };
        let recording = Replay::new(self.game.id(), &self.level, seed, self.preset.clone());
        Ok(Session { run, scene: scenes.add(scene), driver, recording })
    }
}
