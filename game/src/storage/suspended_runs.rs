//! The files of a game's suspended runs. Each run has a slot of its own, with a last good copy beside it.
//!
//! A run never overwrites another, even one that a different copy of the game suspended.

use super::{fingerprint, replay::Replay, text, FolderLock};
use std::{
    cmp::Reverse,
    fs,
    io::{self, Read},
    path::{Path, PathBuf},
    time::SystemTime,
};

/// A slot's file, with a fingerprint of what this copy of the game found in it.
#[derive(Clone, Debug)]
pub struct SlotClaim {
    pub file: PathBuf,
    fingerprint: String,
}

pub struct SuspendedRuns {
    folder: PathBuf,
    /// The file stem of the first slot. The others add `-2`, `-3` and so on.
    stem: String,
}

impl SuspendedRuns {
    /// `folder` is the user's folder.
    pub fn of(stem: &str, folder: &Path) -> Self {
        Self { folder: folder.into(), stem: stem.into() }
    }

    /// The files of a save slot, counted from 1, or with 0 the game's other suspended runs.
    pub fn of_save_slot(stem: &str, slot: u32, folder: &Path) -> Self {
        Self::of(&if slot == 0 { stem.into() } else { format!("{stem}_slot_{slot}") }, folder)
    }

    /// Lists the slot files with the time that each was written, latest first.
    pub fn list(&self) -> Vec<(PathBuf, SystemTime)> {
        let is_slot = |file: &fs::DirEntry| {
            let name = file.file_name().to_string_lossy().into_owned();
            let suffix = name.strip_prefix(&self.stem).and_then(|rest| rest.strip_suffix(".json"));
            suffix.is_some_and(|suffix| {
                suffix.is_empty()
                    || suffix.strip_prefix('-').is_some_and(|number| number.parse::<u32>().is_ok())
            })
        };
        let files = fs::read_dir(&self.folder).into_iter().flatten().flatten().filter(is_slot);
        let mut slots = Vec::from_iter(files.map(|file| {
            (
                file.path(),
                file.metadata().and_then(|about| about.modified()).unwrap_or(SystemTime::UNIX_EPOCH),
            )
        }));
        slots.sort_by_key(|(file, time)| Reverse((*time, file.clone())));
        slots
    }

    /// Saves a run into the slot that it was resumed from, if that is unchanged, or else into a free one.
    pub fn save(&self, run: &Replay, resumed_from: Option<&SlotClaim>) -> io::Result<SlotClaim> {
        let (lock, bytes) = (FolderLock::take(&self.folder)?, run.to_bytes()?);
        let slots = (1u32..).map(|number| match number {
            1 => self.folder.join(format!("{}.json", self.stem)),
            _ => self.folder.join(format!("{}-{number}.json", self.stem)),
        });
        let own = resumed_from.filter(|claim| claim.holds()).map(|claim| claim.file.clone());
        let mut free = slots.filter(|file| file.symlink_metadata().is_err());
        let file = own.or_else(|| free.next()).ok_or(io::ErrorKind::AlreadyExists)?;
        lock.write(&file, &bytes)?;
        // The run is already saved, so a failure to write its backup is ignored.
        let _ = lock.write(&copy_of(&file), &bytes);
        Ok(SlotClaim { file, fingerprint: fingerprint(&bytes) })
    }
}

fn copy_of(file: &Path) -> PathBuf {
    file.with_added_extension("bak")
}

fn read(file: &Path) -> Option<Vec<u8>> {
    text::read_bytes(file, Replay::SIZE_LIMIT).ok()
}

impl SlotClaim {
    /// Claims a slot. An error means that the file cannot be read for now, not that it is damaged.
    pub fn take(file: &Path) -> io::Result<Self> {
        let mut bytes = Vec::new();
        fs::File::open(file)?.take(Replay::SIZE_LIMIT + 1).read_to_end(&mut bytes)?;
        Ok(Self { file: file.into(), fingerprint: fingerprint(&bytes) })
    }

    /// Whether the slot is as it was found. Another copy of the game may have changed it.
    fn holds(&self) -> bool {
        Self::take(&self.file).is_ok_and(|now| now.fingerprint == self.fingerprint)
    }

    fn lock(&self) -> io::Result<FolderLock> {
        FolderLock::take(&self.file.with_file_name(""))
    }

    /// Deletes the slot of a run that has ended or been abandoned, unless its file has changed since.
    pub fn discard(self) -> io::Result<()> {
        let lock = self.lock()?;
        match self.holds() {
            true => lock.remove(&copy_of(&self.file)).and_then(|()| lock.remove(&self.file)),
            false => Ok(()),
        }
    }

    /// Renames a damaged run's file. Returns its new name, and whether its last good copy replaced it.
    pub fn set_aside(self) -> io::Result<(String, bool)> {
        let lock = self.lock()?;
        if !self.holds() {
            return Err(io::Error::other("another copy of the game has changed it"));
        }
        let name = lock.set_aside(&self.file)?;
        match read(&copy_of(&self.file)) {
            Some(copy) if fingerprint(&copy) != self.fingerprint => {
                lock.write(&self.file, &copy).map(|()| (name, true))
            }
            Some(_) => lock.remove(&copy_of(&self.file)).map(|()| (name, false)),
            None => Ok((name, false)),
        }
    }
}
