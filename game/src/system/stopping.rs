//! Handles the system's requests to stop, so that the game exits as it does when its window is closed.

use fyrox::core::log::Log;
use std::{sync::Arc, time::Duration};

/// How long the game may keep running after it was asked to stop.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

/// Calls `stop`, from another thread, on Ctrl+C, SIGTERM or SIGHUP, and when Windows shuts down, logs off or closes
/// the game's console.
pub fn on_stop_request(stop: impl Fn() + Send + Sync + 'static) {
    let stop = Arc::new(stop);
    let on_signal = stop.clone();
    Log::verify(ctrlc::set_handler(move || {
        on_signal();
        // A closing terminal sends several signals at once, so only a timeout shows that the game has hung.
        std::thread::sleep(PATIENCE);
        std::process::exit(1);
    }));
    #[cfg(windows)]
    super::session_end::watch(stop);
}
