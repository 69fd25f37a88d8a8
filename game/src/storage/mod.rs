//! Everything that is read from or written to disk, with its limits and its error messages.

pub mod assets;
mod autosave;
pub mod embedded_assets;
pub mod folders;
pub mod level;
mod migration;
pub mod pack;
pub mod panic_guard;
pub mod preset;
pub mod replay;
pub mod ron_text;
mod save_problem;
mod store;
mod suspended_runs;
pub mod text;
mod worker;
mod writer;

pub use autosave::Autosave;
pub use save_problem::{SaveProblem, SaveProblemKind};
pub use store::{Store, Stored};
pub use suspended_runs::{SlotClaim, SuspendedRuns};
pub use worker::Worker;
pub use writer::{check_writable, write_unsynced, write_whole, FolderLock};

use crate::BadInput;
use std::{hash::Hasher, ops::RangeInclusive, path::Path};

pub const UPDATE: &str = "Update Shutter Manor if the file came from a newer release.";

/// Returns a hash that must be the same on every machine and in every release, as asset ids derive from it.
pub fn fingerprint(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    format!("{:016x}", hasher.finish())
}

/// Refuses a format version that this release does not know.
fn check_version(path: &Path, found: u32, known: RangeInclusive<u32>) -> Result<(), BadInput> {
    let (cause, remedy) = match found {
        _ if known.contains(&found) => return Ok(()),
        _ if found < *known.start() => (
            format!("the oldest that any release wrote is {}", known.start()),
            "Make the file again with this release.",
        ),
        _ => (format!("the newest that this release reads is {}", known.end()), UPDATE),
    };
    Err(BadInput::new(path, format!("`version` is {found}; {cause}"), remedy))
}

/// The field that every versioned format has. It is read first, since the rest may have changed shape.
#[derive(serde::Deserialize)]
struct Versioned {
    version: u32,
}

/// A file's name without its folder, for a message on screen.
pub fn name_of(file: &Path) -> String {
    file.file_name().unwrap_or_default().to_string_lossy().into()
}
