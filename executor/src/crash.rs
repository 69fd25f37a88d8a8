//! Turns a crash into a report in the user's folder, and a message that says where.

use game::{
    storage::{self, panic_guard},
    Failure,
};
use std::{
    env::consts::{ARCH, OS},
    fs,
    path::Path,
    time::{SystemTime, UNIX_EPOCH},
};

const LOG_LINES: usize = 100;

/// Runs the game and reports a crash. The profile needs no rescue, since it is only ever replaced whole.
pub fn reporting(user_folder: &Path, play: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    #[cfg(windows)]
    faults::watch(user_folder);
    match panic_guard::guarded(play) {
        Err(cause) | Ok(Err(Failure::Crash(cause))) => {
            Err(Failure::System(report(user_folder, &cause, &panic_guard::take_backtrace())))
        }
        Ok(result) => result,
    }
}

/// Writes the crash report, and returns the message for the player.
fn report(user_folder: &Path, cause: &str, backtrace: &str) -> String {
    let log = fs::read_to_string(user_folder.join("logs").join("game.log")).unwrap_or_default();
    let lines: Vec<_> = log.lines().collect();
    let text = format!(
        "Shutter Manor {} on {OS} {ARCH}\nArguments: {:?}\n\n{cause}\n\n{backtrace}\nThe end of the log:\n{}\n",
        env!("CARGO_PKG_VERSION"),
        std::env::args_os().skip(1).collect::<Vec<_>>(),
        lines[lines.len().saturating_sub(LOG_LINES)..].join("\n"),
    );
    let seconds = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
    let name = format!("crash-{seconds}-{}.txt", std::process::id());
    let written = [user_folder.join("crashes"), std::env::temp_dir()].into_iter().find_map(|folder| {
        fs::create_dir_all(&folder).ok()?;
        storage::write_whole(&folder.join(&name), text.as_bytes()).ok().map(|()| folder.join(&name))
    });
    let place = written.map_or(format!("No report could be written, so here it is:\n{text}"), |path| {
        format!("A report is in {}", path.display())
    });
    format!("Shutter Manor crashed: {cause}\nYour profile and settings are safe.\n{place}")
}

/// Reports system exceptions, such as a graphics driver's. They are not panics, so would go unreported.
#[cfg(windows)]
mod faults {
    use std::{
        backtrace::Backtrace,
        path::{Path, PathBuf},
        sync::OnceLock,
    };
    use windows_sys::Win32::System::Diagnostics::Debug::{
        SetUnhandledExceptionFilter, EXCEPTION_EXECUTE_HANDLER, EXCEPTION_POINTERS,
    };

    static USER_FOLDER: OnceLock<PathBuf> = OnceLock::new();

    pub fn watch(user_folder: &Path) {
        USER_FOLDER.get_or_init(|| user_folder.into());
        // SAFETY: the filter has the signature that Windows calls it with.
        unsafe { SetUnhandledExceptionFilter(Some(filter)) };
    }

    unsafe extern "system" fn filter(exception: *const EXCEPTION_POINTERS) -> i32 {
        let record = &*(*exception).ExceptionRecord;
        let cause = format!("system exception {:#x} at {:?}", record.ExceptionCode, record.ExceptionAddress);
        if let Some(folder) = USER_FOLDER.get() {
            super::Failure::System(super::report(folder, &cause, &Backtrace::force_capture().to_string()))
                .report();
        }
        EXCEPTION_EXECUTE_HANDLER
    }
}
