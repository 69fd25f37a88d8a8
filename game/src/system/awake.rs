//! Keeps the screen on. The system does not count a gamepad or a mat as someone being there.

use fyrox::core::log::Log;
use std::sync::mpsc::{self, Sender};

/// The screen stays on until this is dropped.
pub struct ScreenAwake {
    _lifeline: Sender<()>,
}

impl ScreenAwake {
    pub fn request() -> Self {
        let (lifeline, dropped) = mpsc::channel();
        // On a thread of its own, since Linux is asked over D-Bus, which may be slow to answer.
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
