//! Starts the engine, with or without a window.

use super::{
    plugin::{GamePlugin, Running},
    window::Window,
    App, EngineParts,
};
use crate::{
    session::{Launch, Report},
    storage::{self, assets::Assets, folders, panic_guard},
    system, Failure,
};
use fyrox::{
    core::{log::Log, parking_lot::Mutex},
    engine::{executor::Executor, GraphicsContextParams},
    event_loop::EventLoop,
    window::WindowAttributes,
};
use std::sync::mpsc;

/// Runs the game until the run finishes or the player quits.
pub fn run(launch: Launch) -> Result<Report, Failure> {
    for output in [&launch.record, &launch.suspend, &launch.state, &launch.picture].into_iter().flatten() {
        storage::check_writable(output)?;
    }
    folders::enter_project()?;
    let (event_loop, display_error) = match (!launch.headless).then(EventLoop::new).transpose() {
        Ok(event_loop) => (event_loop, None),
        Err(cause) => (None, Some(cause)),
    };
    let waker = event_loop.as_ref().map(EventLoop::create_proxy);
    let (mut executor, assets) = engine(event_loop);
    let engine = &mut *executor;
    let mut parts =
        EngineParts { scenes: &mut engine.scenes, interfaces: &mut engine.user_interfaces, lag: &mut 0.0 };
    let app = App::open(launch.clone(), assets, &mut parts)?;
    // This is checked after loading, so that a bad file is reported even where there is no display.
    if let Some(cause) = display_error {
        Log::err(cause.to_string());
        return Err(no_display());
    }
    let window = (!launch.headless).then(|| Window::new(&launch, &app)).transpose()?;

    if let Some(waker) = waker.map(Mutex::new) {
        // Sending fails only if the game is already exiting.
        system::on_stop_request(move || _ = waker.lock().send_event(()));
    }
    let (ending, ended) = mpsc::channel();
    GamePlugin::hand_over(engine, Running { app, window, crashes_on_purpose: launch.test_crash, ending });
    panic_guard::guarded(|| executor.run()).map_err(graphics_failure)?;
    ended
        .try_recv()
        .unwrap_or_else(|_| Err(Failure::System("The window closed before the game had started.".into())))
}

pub fn no_display() -> Failure {
    Failure::System("There is no display to open a window on.\nStart it from a desktop; the game also runs with --headless.".into())
}

/// Turns a panic in the engine's loop into a failure. The engine panics when OpenGL is missing.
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
