//! Loads the lobby or a level on another thread, and reports progress to the loading screen.

use super::GAMES;
use crate::{
    game_api::Game,
    session::{Launch, LoadedGame, Setup},
    storage::{assets::Assets, level},
    BadInput,
};
use fyrox::{asset::untyped::UntypedResource, scene::Scene};
use std::{
    path::Path,
    sync::{
        atomic::{AtomicUsize, Ordering},
        Arc,
    },
    thread::JoinHandle,
};

pub const LOBBY: &str = "scenes/lobby.rgs";
/// Boundaries of the loading stages on the progress bar. The first stage loads the scene and all it refers
/// to, and the second loads the assets that the view will need.
const STAGES: [f32; 3] = [0.0, 0.7, 1.0];

pub(super) enum Loaded {
    Lobby(Box<Scene>),
    Level(Box<Setup>),
    Game(Box<LoadedGame>),
}

/// What was loaded, plus its view's assets. The engine keeps those loaded for as long as they are held.
type Arrival = Result<(Loaded, Vec<UntypedResource>), BadInput>;

pub(super) struct Loading {
    thread: JoinHandle<Arrival>,
    assets: Assets,
    stage: Arc<AtomicUsize>,
    /// The stage last seen, and how many assets were loaded when it began.
    baseline: (usize, usize),
    progress: f32,
}

impl Loading {
    pub fn lobby(assets: &Assets) -> Self {
        Self::begin(assets, |assets, _| {
            let file = Path::new(LOBBY);
            let (scene, held) =
                assets.load_folders_during(&["data/audio/effects"], file, || level::load(file, assets))?;
            Ok((Loaded::Lobby(Box::new(scene)), held))
        })
    }

    pub fn level(launch: Launch, assets: &Assets) -> Self {
        Self::begin(assets, move |assets, stage| {
            let setup = Setup::load(&launch, GAMES, assets)?;
            stage.store(1, Ordering::Relaxed);
            let held = assets.load_folders(setup.game.info().view_assets, &setup.level)?;
            Ok((Loaded::Level(Box::new(setup)), held))
        })
    }

    /// Loads a game's menu. The scene occupies only one thread, so the view's assets load in parallel.
    pub fn game(game: &'static dyn Game, launch: Launch, assets: &Assets) -> Self {
        Self::begin(assets, move |assets, _| {
            let load = || LoadedGame::load(game, &launch, GAMES, assets);
            let (loaded, held) =
                assets.load_folders_during(game.info().view_assets, game.info().default_level(), load)?;
            Ok((Loaded::Game(Box::new(loaded)), held))
        })
    }

    fn begin(assets: &Assets, work: impl FnOnce(&Assets, &AtomicUsize) -> Arrival + Send + 'static) -> Self {
        assets.retire_unknown();
        let stage = Arc::new(AtomicUsize::new(0));
        let baseline = (0, assets.manager.state().count_loaded_resources());
        let shared_stage = stage.clone();
        let thread = assets.in_background(move |assets| work(assets, &shared_stage));
        Self { thread, assets: assets.clone(), stage, baseline, progress: 0.0 }
    }

    /// Estimates progress from the assets loaded and requested so far. The result never decreases.
    pub fn progress(&mut self) -> f32 {
        let (stage, state) = (self.stage.load(Ordering::Relaxed), self.assets.manager.state());
        if self.baseline.0 != stage {
            self.baseline = (stage, state.count_loaded_resources());
        }
        let done = state.count_loaded_resources().saturating_sub(self.baseline.1) as f32;
        let share = done / (done + state.count_pending_resources() as f32 + 1.0);
        self.progress = self.progress.max(STAGES[stage] + (STAGES[stage + 1] - STAGES[stage]) * share);
        self.progress
    }

    pub fn is_finished(&self) -> bool {
        self.thread.is_finished()
    }

    pub fn finish(self) -> Arrival {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}
