//! The engine panics on some damaged files, sometimes on a loader thread whose result then never arrives.
//! While a guard is active, such a panic is not printed and can be turned into an error.

use fyrox::core::parking_lot::Mutex;
use std::{
    backtrace::Backtrace,
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::{
        atomic::{AtomicUsize, Ordering},
        Once,
    },
};

/// The number of active guards, across all threads.
static GUARDS: AtomicUsize = AtomicUsize::new(0);
static CAUGHT: Mutex<Option<String>> = Mutex::new(None);
static BACKTRACE: Mutex<Option<Backtrace>> = Mutex::new(None);

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and returns the message of its panic if it has one.
pub fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            // The engine's loader threads have no names, so a named thread, such as a test's, is not one.
            let is_loader = std::thread::current().name().is_none() && GUARDS.load(Ordering::SeqCst) > 0;
            if !is_loader && !IS_GUARDED.get() {
                return usual(info);
            }
            *BACKTRACE.lock() = Some(Backtrace::force_capture());
            *CAUGHT.lock() = Some(describe(info));
        }));
    });
    let was_guarded = IS_GUARDED.replace(true);
    if !was_guarded {
        // Discard any earlier panic, which has nothing to do with this work.
        take_caught();
    }
    GUARDS.fetch_add(1, Ordering::SeqCst);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_GUARDED.set(was_guarded);
    GUARDS.fetch_sub(1, Ordering::SeqCst);
    result.map_err(|_| take_caught().unwrap_or_default())
}

/// Takes the message of a panic that was caught on any thread under a guard that is still active.
pub fn take_caught() -> Option<String> {
    CAUGHT.lock().take()
}

/// Takes the backtrace of the last panic under a guard.
pub fn take_backtrace() -> String {
    BACKTRACE.lock().take().map_or(String::new(), |backtrace| backtrace.to_string())
}

/// Describes a panic with its crate and file, but without the folders of the machine that built it.
fn describe(info: &panic::PanicHookInfo) -> String {
    let place = info
        .location()
        .map_or(String::new(), |place| format!("{}:{}", place.file().replace('\\', "/"), place.line()));
    let package = place.rfind("/src/").and_then(|src| place[..src].rfind('/')).map_or(0, |slash| slash + 1);
    format!("{} (in {})", info.payload_as_str().unwrap_or("no reason given"), &place[package..])
}
