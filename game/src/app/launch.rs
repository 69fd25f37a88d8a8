//! Starts the engine. Everything is loaded and checked before a window opens.

use super::{
    journal::Journal,
    plugin::{App, GamePlugin},
    window::Window,
    Quality, Report, Setup,
};
use crate::{
    files::{self, assets::Assets, folders, panic_guard},
    Failure,
};
use fyrox::{
    core::log::Log,
    dpi::PhysicalSize,
    engine::{executor::Executor, GraphicsContextParams},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use rules::Skill;
use std::{path::PathBuf, sync::mpsc};

const DEFAULT_WINDOW: (u32, u32) = (1280, 720);

/// What the command line asked for. Paths are absolute.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub game: Option<String>,
    pub scene: Option<PathBuf>,
    pub seed: Option<u64>,
    pub tuning: Option<PathBuf>,
    pub autoplay: Option<Skill>,
    pub seconds: Option<f32>,
    pub skip: f32,
    pub headless: bool,
    pub record: Option<PathBuf>,
    pub replay: Option<PathBuf>,
    pub window: Option<(u32, u32)>,
    pub quality: Quality,
    pub user_dir: Option<PathBuf>,
    pub state: Option<PathBuf>,
    pub tour: Option<PathBuf>,
}

/// Plays until the run or the player ends it.
pub fn run(launch: Launch) -> Result<Report, Failure> {
    for output in [&launch.record, &launch.state].into_iter().flatten() {
        files::check_writable(output)?;
    }
    let mut journal = Journal::open(launch.user_dir.as_deref());
    folders::enter_project()?;
    let event_loop = (!launch.headless).then(EventLoop::new).transpose();
    let (event_loop, display_error) = match event_loop {
        Ok(event_loop) => (event_loop, None),
        Err(cause) => (None, Some(cause)),
    };
    let (mut executor, assets) = engine(event_loop, launch.window.unwrap_or(DEFAULT_WINDOW));

    let setup = journal.check_loading(|| Setup::load(&launch, &assets))?;
    let mut session = setup.start(&mut executor.scenes)?;
    let window = if launch.headless {
        None
    } else {
        let engine = &mut *executor;
        Some(Window::load(&launch, &mut session, &mut engine.scenes, &mut engine.user_interfaces, assets)?)
    };
    // After loading, so that a bad file is reported as such even where there is no display.
    if let Some(cause) = display_error {
        Log::err(cause.to_string());
        return Err(no_display());
    }

    let (sender, ending) = mpsc::channel();
    let app = App::new(launch, setup, session, window, journal, sender);
    GamePlugin::hand_over(&mut executor, app);
    panic_guard::guarded(|| executor.run()).map_err(graphics_failure)?;
    ending
        .try_recv()
        .unwrap_or_else(|_| Err(Failure::System("The window closed before the game had started.".into())))
}

pub fn no_display() -> Failure {
    Failure::System("There is no display to open a window on.\nStart it from a desktop; the game also runs with --headless.".into())
}

/// Explains a panic of the engine's loop, which is how it answers a lack of OpenGL.
pub fn graphics_failure(panic: String) -> Failure {
    Log::err(&panic);
    let lacks_opengl =
        ["graphics context", "glutin", "fyrox-graphics-gl"].iter().any(|sign| panic.contains(sign));
    Failure::System(if lacks_opengl {
        "Shutter Manor needs OpenGL 3.3, which the graphics driver does not offer.\nUpdate the driver.".into()
    } else {
        format!("Shutter Manor crashed: {panic}")
    })
}

/// An engine with the game's scripts and assets and no window, for tools and tests.
pub fn headless_engine() -> Result<(Executor, Assets), Failure> {
    Log::enable_writing_to_stdout(false);
    folders::enter_project()?;
    Ok(engine(None, DEFAULT_WINDOW))
}

fn engine(event_loop: Option<EventLoop<()>>, (width, height): (u32, u32)) -> (Executor, Assets) {
    let window_attributes = WindowAttributes::default()
        .with_title("Shutter Manor")
        .with_inner_size(PhysicalSize::new(width, height));
    let mut executor = Executor::from_params(
        event_loop,
        GraphicsContextParams { window_attributes, vsync: true, ..Default::default() },
    );
    executor.set_resource_hot_reloading_enabled(false);
    // Otherwise a slow frame is made up for by one long step, and the step is no longer fixed.
    executor.set_throttle_threshold(f32::MAX);
    executor.add_plugin(GamePlugin::default());
    let assets = Assets::scan(&executor);
    (executor, assets)
}
