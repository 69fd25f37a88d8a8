//! The one way in which a file is written: a draft is synced to the disk and then renamed into place, so that a
//! crash or a power cut leaves the old file or the new one, whole.

use crate::{BadInput, Failure};
use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};
use tempfile::NamedTempFile;

/// Another copy of the game holds the lock only while it saves, so a longer wait means that it has hung.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
/// How long to retry on Windows, which cannot rename a new file while a virus scanner or indexer has it open.
const SCANNER_PATIENCE: Duration = Duration::from_secs(2);
/// Windows' codes for access denied, sharing violation and lock violation. Other systems rename open files.
const HELD_ERRORS: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };

pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write(path, bytes, true)
}

/// Works like [`write_whole`] without waiting for the disk, for files that need not survive a power cut.
pub fn write_unsynced(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    write(path, bytes, false)
}

fn write(path: &Path, bytes: &[u8], syncs: bool) -> Result<(), Failure> {
    let written = match is_device(path) {
        true => fs::write(path, bytes),
        // The draft deletes itself if it is still there.
        false => draft_beside(path)
            .map(NamedTempFile::into_parts)
            .and_then(|(file, draft)| put_in_place(file, &draft, path, bytes, syncs)),
    };
    written.map_err(|cause| Failure::System(format!("{}: cannot be written: {cause}", path.display())))
}

/// Checks that an output file can be written, so that a problem shows before a run and not after it.
pub fn check_writable(path: &Path) -> Result<(), BadInput> {
    let refuse = |cause: String| {
        BadInput::new(path, cause, "Name a file in a folder that exists and may be written to.")
    };
    if path.is_dir() {
        Err(refuse("is a folder".into()))
    } else if is_device(path) {
        Ok(())
    } else {
        draft_beside(path).map(drop).map_err(|cause| refuse(format!("cannot be written: {}", cause.kind())))
    }
}

/// An exclusive lock on a folder's saves, held by one copy of the game at a time. The system releases it
/// however the process ends.
pub struct FolderLock {
    _file: File,
}

impl FolderLock {
    pub fn take(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let file =
            File::options().create(true).write(true).truncate(false).open(folder.join("saves.lock"))?;
        let began = Instant::now();
        loop {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) if began.elapsed() < LOCK_PATIENCE => {
                    sleep(Duration::from_millis(1))
                }
                Err(TryLockError::WouldBlock) => {
                    return Err(io::Error::other("another copy of the game is saving"))
                }
                // Some network drives cannot lock, and saving without a lock beats not saving.
                Ok(()) | Err(TryLockError::Error(_)) => return Ok(Self { _file: file }),
            }
        }
    }

    /// Writes a file atomically. The lock makes a fixed draft name safe, so stale drafts never pile up.
    pub fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let draft = path.with_added_extension("new");
        put_in_place(patiently(HELD_ERRORS, || File::create(&draft))?, &draft, path, bytes, true)
    }

    /// Keeps a damaged file under another name, and returns that name.
    pub fn set_aside(&self, path: &Path) -> io::Result<String> {
        let mut names = (1u32..).map(|number| path.with_added_extension(format!("damaged-{number}")));
        let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
        patiently(HELD_ERRORS, || fs::rename(path, &aside))?;
        Ok(aside.file_name().unwrap_or_default().to_string_lossy().into())
    }

    /// Removes a file. One that does not exist counts as removed.
    pub fn remove(&self, path: &Path) -> io::Result<()> {
        match patiently(HELD_ERRORS, || fs::remove_file(path)) {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(()),
            result => result,
        }
    }
}

fn put_in_place(mut file: File, draft: &Path, path: &Path, bytes: &[u8], syncs: bool) -> io::Result<()> {
    file.write_all(bytes)?;
    if syncs {
        file.sync_all()?;
    }
    drop(file);
    patiently(HELD_ERRORS, || fs::rename(draft, path))?;
    if syncs {
        // Makes the rename itself survive a power cut. Windows cannot open a folder this way.
        let _ = File::open(path.with_file_name("")).and_then(|folder| folder.sync_all());
    }
    Ok(())
}

/// Retries for a while, as long as the OS error code is in `passing`.
fn patiently<T>(passing: &[i32], mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            Err(cause)
                if cause.raw_os_error().is_some_and(|code| passing.contains(&code))
                    && began.elapsed() < SCANNER_PATIENCE =>
            {
                sleep(Duration::from_millis(10))
            }
            result => return result,
        }
    }
}

/// Detects a device or pipe, which must be written directly because renaming over it would replace it.
fn is_device(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Create it with normal permissions, since tempfile's default would make it private to its owner.
    tempfile::Builder::new().make_in(path.parent().unwrap_or(Path::new(".")), |draft| File::create_new(draft))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_held_for_a_moment_is_tried_again_and_other_errors_are_not() {
        let tries_after = |code| {
            let mut tries = 0;
            let result = patiently(&[32], || {
                tries += 1;
                if tries < 3 {
                    Err(io::Error::from_raw_os_error(code))
                } else {
                    Ok(())
                }
            });
            (tries, result.is_ok())
        };
        assert_eq!([32, 2].map(tries_after), [(3, true), (1, false)]);
    }
}
