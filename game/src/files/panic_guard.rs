//! The engine panics on some damaged files, at times on a loader thread whose result then never
//! comes. While a guard is up, such a panic is kept quiet and can be turned into an error.

use fyrox::core::parking_lot::Mutex;
use std::{
    backtrace::Backtrace,
    panic::{self, AssertUnwindSafe},
    sync::{
        atomic::{AtomicUsize, Ordering},
        Once,
    },
};

static GUARDS: AtomicUsize = AtomicUsize::new(0);
static CAUGHT: Mutex<Option<String>> = Mutex::new(None);
static BACKTRACE: Mutex<Option<Backtrace>> = Mutex::new(None);

/// Runs `work`, and returns the message of its panic if it has one.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| match GUARDS.load(Ordering::SeqCst) {
            0 => usual(info),
            _ => {
                // The crate and the file, without the folders of the machine that built them.
                let place = info
                    .location()
                    .map(|place| format!("{}:{}", place.file().replace('\\', "/"), place.line()))
                    .unwrap_or_default();
                let package =
                    place.rfind("/src/").and_then(|src| place[..src].rfind('/')).map_or(0, |slash| slash + 1);
                let source = &place[package..];
                *BACKTRACE.lock() = Some(Backtrace::force_capture());
                *CAUGHT.lock() =
                    Some(format!("{} (in {source})", info.payload_as_str().unwrap_or("no reason given")));
            }
        }));
    });
    GUARDS.fetch_add(1, Ordering::SeqCst);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    GUARDS.fetch_sub(1, Ordering::SeqCst);
    result.map_err(|_| take_caught().unwrap_or_default())
}

/// The message of a panic, on any thread, under a guard that is still up.
pub fn take_caught() -> Option<String> {
    CAUGHT.lock().take()
}

/// Of the last panic under a guard.
pub fn take_backtrace() -> String {
    BACKTRACE.lock().take().map_or(String::new(), |backtrace| backtrace.to_string())
}
