//! Keeps the screen on, since the system does not count gamepad or mat input as user activity.

use fyrox::core::log::Log;
use std::sync::mpsc::{self, Sender};

/// The screen stays on until this is dropped.
pub struct ScreenAwake {
    _lifeline: Sender<()>,
}

impl ScreenAwake {
    pub fn request() -> Self {
        let (lifeline, dropped) = mpsc::channel();
        // Use a separate thread, since on Linux the request goes over D-Bus, which may be slow to answer.
        let hold = move || {
            let mut request = keepawake::Builder::default();
            match request.display(true).reason("Playing").app_reverse_domain("Shutter Manor").create() {
                Ok(_held) => _ = dropped.recv(),
                Err(cause) => Log::info(format!("The screen cannot be kept on: {cause}")),
            }
        };
        Log::verify(std::thread::Builder::new().name("screen awake".into()).spawn(hold));
        Self { _lifeline: lifeline }
    }
}
