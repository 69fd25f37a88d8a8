//! Starts the engine, with or without a window.

use super::{
    plugin::{GamePlugin, Running},
    window::Window,
    Host, Quality, Report, Shell,
};
use crate::{
    daily::Day,
    files::{self, assets::Assets, folders, panic_guard, preset::Preset},
    system, Failure,
};
use fyrox::{
    core::{log::Log, parking_lot::Mutex},
    engine::{executor::Executor, GraphicsContextParams},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use rules::{mansion::Pressure, Difficulty, Skill};
use std::{path::PathBuf, sync::mpsc};

/// What the command line asked for. Paths are absolute.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<String>,
    pub scene: Option<PathBuf>,
    pub seed: Option<u64>,
    pub difficulty: Option<Difficulty>,
    pub tutorial: bool,
    /// Play that day's challenge.
    pub daily: Option<Day>,
    pub stress: Option<u32>,
    pub late_build: bool,
    pub character: Option<String>,
    /// The name of one of the game's shipped levels.
    pub stage: Option<String>,
    pub pressure: Pressure,
    pub tuning: Option<PathBuf>,
    pub autoplay: Option<Skill>,
    pub seconds: Option<f32>,
    pub skip: f32,
    pub headless: bool,
    pub record: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    pub window: Option<(u32, u32)>,
    pub quality: Option<Quality>,
    pub user_dir: Option<PathBuf>,
    pub test_controls: bool,
    pub setup_mat: bool,
    /// A controller log to play in place of the real controllers.
    pub play_controls: Option<PathBuf>,
    pub log_controls: Option<PathBuf>,
    pub state: Option<PathBuf>,
    pub tour: Option<PathBuf>,
    pub picture: Option<PathBuf>,
    pub test_crash: bool,
}

impl Launch {
    pub fn user_folder(&self) -> PathBuf {
        self.user_dir.clone().unwrap_or_else(folders::default_user_folder)
    }

    /// Otherwise the main menu opens.
    pub(super) fn names_a_run(&self) -> bool {
        [&self.scene, &self.replay, &self.tour].into_iter().any(Option::is_some)
            || [&self.game, &self.character, &self.stage].into_iter().any(Option::is_some)
            || self.autoplay.is_some()
            || self.seconds.is_some()
            || self.headless
            || self.tutorial
            || self.daily.is_some()
            || self.stress.is_some()
            || self.pressure != Pressure::default()
    }

    /// For a game chosen in the main menu. A preset applies to its own game only.
    pub(super) fn for_game(&self, id: &str) -> Self {
        let tuning =
            self.tuning.clone().filter(|path| Preset::read(path).map_or(true, |preset| preset.game() == id));
        Self { game: Some(id.into()), seed: self.seed, tuning, ..Self::default() }
    }
}

/// Plays until the run or the player ends it.
pub fn run(launch: Launch) -> Result<Report, Failure> {
    for output in [&launch.record, &launch.state, &launch.picture].into_iter().flatten() {
        files::check_writable(output)?;
    }
    folders::enter_project()?;
    let (event_loop, display_error) = match (!launch.headless).then(EventLoop::new).transpose() {
        Ok(event_loop) => (event_loop, None),
        Err(cause) => (None, Some(cause)),
    };
    let waker = event_loop.as_ref().map(EventLoop::create_proxy);
    let (mut executor, assets) = engine(event_loop);
    let engine = &mut *executor;
    let mut host =
        Host { scenes: &mut engine.scenes, interfaces: &mut engine.user_interfaces, lag: &mut 0.0 };
    let shell = Shell::open(launch.clone(), assets, &mut host)?;
    // After loading, so that a bad file is reported as such even where there is no display.
    if let Some(cause) = display_error {
        Log::err(cause.to_string());
        return Err(no_display());
    }
    let window = (!launch.headless).then(|| Window::new(&launch, &shell)).transpose()?;

    if let Some(waker) = waker.map(Mutex::new) {
        // It fails only if the game is ending already.
        system::on_stop_request(move || _ = waker.lock().send_event(()));
    }
    let (ending, ended) = mpsc::channel();
    GamePlugin::hand_over(engine, Running { shell, window, crashes_on_purpose: launch.test_crash, ending });
    panic_guard::guarded(|| executor.run()).map_err(graphics_failure)?;
    ended
        .try_recv()
        .unwrap_or_else(|_| Err(Failure::System("The window closed before the game had started.".into())))
}

pub fn no_display() -> Failure {
    Failure::System("There is no display to open a window on.\nStart it from a desktop; the game also runs with --headless.".into())
}

/// Explains a panic of the engine's loop, which is how it answers a lack of OpenGL.
pub fn graphics_failure(panic: String) -> Failure {
    Log::err(&panic);
    if ["Unable to initialize graphics context", "(in glutin"].iter().any(|sign| panic.contains(sign)) {
        Failure::System(
            "Shutter Manor needs OpenGL 3.3, which the graphics driver does not offer.\nUpdate the driver."
                .into(),
        )
    } else {
        Failure::Crash(panic)
    }
}

/// An engine with the game's scripts and assets and no window, for tools and tests.
pub fn headless_engine() -> Result<(Executor, Assets), Failure> {
    folders::enter_project()?;
    Ok(engine(None))
}

fn engine(event_loop: Option<EventLoop<()>>) -> (Executor, Assets) {
    Log::enable_writing_to_stdout(false);
    let window_attributes = WindowAttributes::default().with_title("Shutter Manor");
    let mut executor =
        Executor::from_params(event_loop, GraphicsContextParams { window_attributes, ..Default::default() });
    executor.set_resource_hot_reloading_enabled(false);
    // Otherwise a slow frame is made up for by one long step, and the step is no longer fixed.
    executor.set_throttle_threshold(f32::MAX);
    executor.add_plugin(GamePlugin::default());
    let assets = Assets::scan(&executor);
    (executor, assets)
}
