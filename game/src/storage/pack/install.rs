//! Copies a pack into the folder that the Levels page lists.

use super::{archive::SIZE_LIMIT, Label, EXTENSION};
use crate::{
    storage::{self, text},
    BadInput, Failure,
};
use std::path::{Path, PathBuf};

pub fn folder_in(user_folder: &Path) -> PathBuf {
    user_folder.join("levels")
}

/// Returns the installed file. Another pack of the same name is kept, and the same pack is never there twice.
pub fn install(file: &Path, user_folder: &Path) -> Result<PathBuf, Failure> {
    Label::read(file)?;
    let (bytes, folder) = (text::read_bytes(file, SIZE_LIMIT)?, folder_in(user_folder));
    std::fs::create_dir_all(&folder).map_err(|cause| {
        BadInput::new(&folder, format!("cannot be made: {cause}"), "Name another --user-dir.")
    })?;
    let is_twin = |other: &PathBuf| {
        other.metadata().is_ok_and(|facts| facts.len() == bytes.len() as u64)
            && std::fs::read(other).is_ok_and(|own| own == bytes)
    };
    let twin =
        std::fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path()).find(is_twin);
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let numbers = [String::new()].into_iter().chain((2..).map(|number: u32| format!(" {number}")));
    let mut names = numbers.map(|number| folder.join(format!("{stem}{number}.{EXTENSION}")));
    // A twin is written again too, since the page opens on the newest file.
    let path = twin.or_else(|| names.find(|path| !path.exists())).unwrap_or_default();
    storage::write_whole(&path, &bytes).map(|()| path)
}
