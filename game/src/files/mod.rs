//! Everything that is read from or written to disk, with its limits and its error messages.

pub mod assets;
pub mod folders;
pub mod level;
pub mod luggage;
pub mod pack;
pub mod panic_guard;
pub mod preset;
pub mod replay;
pub mod text;

use crate::{BadInput, Failure};
use std::{io::Write, path::Path};
use tempfile::NamedTempFile;

pub const UPDATE: &str = "Update Shutter Manor if the file came from a newer release.";

/// Replaces a file in one move, so that a crash leaves the old or the new one, whole.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let write = || {
        // Renaming over a device or a pipe would replace it.
        if path.exists() && !path.is_file() {
            return std::fs::write(path, bytes);
        }
        let mut draft = draft_beside(path)?;
        draft.write_all(bytes)?;
        draft.persist(path)?;
        Ok(())
    };
    write().map_err(|cause| Failure::System(format!("{}: cannot be written: {cause}", path.display())))
}

/// Finds out before a run, rather than after it, that its result has nowhere to go.
pub fn check_writable(path: &Path) -> Result<(), BadInput> {
    let refuse = |cause: String| {
        BadInput::new(path, cause, "Name a file in a folder that exists and may be written to.")
    };
    if path.is_dir() {
        Err(refuse("is a folder".into()))
    } else if path.exists() && !path.is_file() {
        Ok(())
    } else {
        draft_beside(path).map(drop).map_err(|cause| refuse(format!("cannot be written: {}", cause.kind())))
    }
}

fn draft_beside(path: &Path) -> std::io::Result<NamedTempFile> {
    // Created like any other file: tempfile's own default would make it private to its owner.
    tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(Path::new(".")), |draft| std::fs::File::create_new(draft))
}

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
