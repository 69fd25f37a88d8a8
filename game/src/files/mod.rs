//! Everything that is read from or written to disk, with its limits and its error messages.

pub mod assets;
pub mod folders;
pub mod level;
pub mod luggage;
pub mod pack;
pub mod panic_guard;
pub mod preset;
pub mod replay;
pub mod ron_text;
pub mod text;
mod writer;

pub use writer::{check_writable, write_unsynced, write_whole, FolderLock};

use crate::BadInput;
use std::path::Path;

pub const UPDATE: &str = "Update Shutter Manor if the file came from a newer release.";

/// FNV-1a, in hexadecimal. The standard library's hasher may change between compilers.
pub fn fingerprint(bytes: &[u8]) -> String {
    let fold = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.iter().fold(0xcbf2_9ce4_8422_2325, fold))
}

/// Refuses a format version that this release does not know.
fn check_version(path: &Path, found: u32, newest: u32) -> Result<(), BadInput> {
    if (1..=newest).contains(&found) {
        return Ok(());
    }
    let cause = format!("`version` is {found}; the newest that this release reads is {newest}");
    Err(BadInput::new(path, cause, UPDATE))
}

/// What every versioned format starts with. Read first, since the rest may have changed shape.
#[derive(serde::Deserialize)]
struct Versioned {
    version: u32,
}
