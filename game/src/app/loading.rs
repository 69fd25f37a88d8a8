//! Loads the lobby or a level on another thread, while the loading screen shows how far it is.

use super::{shelf::Shelf, Launch, Setup};
use crate::{
    arcade::Cabinet,
    files::{assets::Assets, level},
    games::Game,
    BadInput, Failure,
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
/// The share of the bar at which each stage starts, and at which the last ends: the scene with
/// all that it refers to, then what the view will ask for.
const STAGES: [f32; 3] = [0.0, 0.7, 1.0];

pub(super) enum Loaded {
    /// With the sound effects, which every game would otherwise have to wait for.
    Lobby(Box<Scene>, Vec<UntypedResource>),
    /// With the view's assets, held so that the engine keeps them until the view has them.
    Level(Box<Setup>, Vec<UntypedResource>),
    Shelf(Box<Shelf>, Vec<UntypedResource>),
    Manor(Box<Setup>, Vec<UntypedResource>),
}

pub(super) struct Loading {
    thread: JoinHandle<Result<Loaded, BadInput>>,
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
            Ok(Loaded::Lobby(Box::new(scene), held))
        })
    }

    pub fn level(launch: Launch, assets: &Assets) -> Self {
        Self::begin(assets, move |assets, stage| {
            let setup = Setup::load(&launch, assets)?;
            stage.store(1, Ordering::Relaxed);
            let held = assets.load_folders(setup.game.view_assets(), &setup.level)?;
            Ok(Loaded::Level(Box::new(setup), held))
        })
    }

    pub fn shelf(cabinet: &'static Cabinet, launch: Launch, assets: &Assets) -> Self {
        Self::begin(assets, move |assets, stage| {
            let shelf = Shelf::load(cabinet, &launch, assets)?;
            stage.store(1, Ordering::Relaxed);
            let held = assets.load_folders(shelf.first().game.view_assets(), &shelf.first().level)?;
            Ok(Loaded::Shelf(Box::new(shelf), held))
        })
    }

    /// Its scene takes one thread so long that the others can load the view's assets meanwhile.
    pub fn manor(game: &'static dyn Game, launch: Launch, assets: &Assets) -> Self {
        Self::begin(assets, move |assets, _| {
            let (manor, held) =
                assets.load_folders_during(game.view_assets(), game.shipped_level(), || {
                    Setup::load(&launch, assets)
                })?;
            Ok(Loaded::Manor(Box::new(manor), held))
        })
    }

    fn begin(
        assets: &Assets,
        work: impl FnOnce(&Assets, &AtomicUsize) -> Result<Loaded, BadInput> + Send + 'static,
    ) -> Self {
        let stage = Arc::new(AtomicUsize::new(0));
        let baseline = (0, assets.manager.state().count_loaded_resources());
        let shared_stage = stage.clone();
        let thread = assets.in_background(move |assets| work(assets, &shared_stage));
        Self { thread, assets: assets.clone(), stage, baseline, progress: 0.0 }
    }

    /// By assets loaded out of those asked for so far. It never goes back as more are asked for.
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

    pub fn finish(self) -> Result<Loaded, Failure> {
        Ok(self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?)
    }
}
