//! Reads a pack's zip, also after it has been unzipped and zipped again, or put into another zip to be sent.

use super::{refusal, EXTENSION};
use crate::{
    storage::text::{self, MEGABYTE},
    BadInput,
};
use std::{
    collections::BTreeMap,
    io::{Cursor, Read, Seek},
    path::Path,
};
use zip::ZipArchive;

/// Limits on the zip file's size, on its unpacked size, and on the number of files in it.
pub const SIZE_LIMIT: u64 = 128 * MEGABYTE;
const UNPACKED_LIMIT: u64 = 256 * MEGABYTE;
const FILE_LIMIT: usize = 4096;

trait Bytes: Read + Seek {}
impl<T: Read + Seek> Bytes for T {}

pub struct Archive<'a> {
    path: &'a Path,
    zip: ZipArchive<Box<dyn Bytes>>,
    /// Each file's index in the zip, by its `/`-separated path.
    files: BTreeMap<String, usize>,
    bytes_left: u64,
}

impl<'a> Archive<'a> {
    /// Opens a zip. Paths become relative to the folder that holds the file named `landmark`.
    pub fn open(path: &'a Path, landmark: &str) -> Result<Self, BadInput> {
        let mut archive = Self::list(path, Box::new(text::open(path, SIZE_LIMIT)?))?;
        if archive.folder_of(landmark).is_none() {
            let is_pack = |name: &String| name.to_lowercase().ends_with(&format!(".{EXTENSION}"));
            match &Vec::from_iter(archive.names().into_iter().filter(is_pack))[..] {
                [] => {}
                [inner] => {
                    archive = Self::list(path, Box::new(Cursor::new(archive.take(inner, SIZE_LIMIT)?)))?
                }
                several => {
                    let cause = format!("is a zip with {} level packs inside it", several.len());
                    return Err(BadInput::new(path, cause, "Extract them into the same folder."));
                }
            }
        }
        let folder = archive.folder_of(landmark).unwrap_or_default();
        let inside = |(name, index): (String, usize)| Some((name.strip_prefix(&folder)?.into(), index));
        archive.files = archive.files.into_iter().filter_map(inside).collect();
        Ok(archive)
    }

    fn list(path: &'a Path, bytes: Box<dyn Bytes>) -> Result<Self, BadInput> {
        let damaged = |cause| refusal(path, format!("is not a whole level pack: {cause}"));
        let mut zip = ZipArchive::new(bytes).map_err(damaged)?;
        if zip.len() > FILE_LIMIT {
            return Err(refusal(path, format!("holds more than the limit of {FILE_LIMIT} files")));
        }
        let (mut files, mut size) = (BTreeMap::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            let name = text::decode(entry.name_raw());
            // Some Windows tools separate folders with a backslash, and `tar` starts each name with `./`.
            let parts = Vec::from_iter(name.split(['/', '\\']).filter(|part| !matches!(*part, "" | ".")));
            if name.starts_with(['/', '\\'])
                || name.contains([':', '\0'])
                || parts.contains(&"..")
                || entry.is_symlink()
            {
                return Err(refusal(path, format!("`{}` leads out of the pack", name.escape_debug())));
            }
            size = size.saturating_add(entry.size());
            // Skip `__MACOSX`, where a Mac stores each file's metadata under nearly the same name.
            if !name.ends_with(['/', '\\']) && parts.first() != Some(&"__MACOSX") {
                files.insert(parts.join("/"), index);
            }
        }
        if size > UNPACKED_LIMIT {
            let cause = format!("unpacks to more than the limit of {} MB", UNPACKED_LIMIT / MEGABYTE);
            return Err(refusal(path, cause));
        }
        Ok(Self { path, zip, files, bytes_left: UNPACKED_LIMIT })
    }

    /// Returns the outermost folder that holds this file, with its trailing `/`.
    fn folder_of(&self, file: &str) -> Option<String> {
        let folders = self.files.keys().filter_map(|name| name.strip_suffix(file));
        folders
            .filter(|folder| folder.is_empty() || folder.ends_with('/'))
            .min_by_key(|folder| folder.len())
            .map(String::from)
    }

    pub fn names(&self) -> Vec<String> {
        self.files.keys().cloned().collect()
    }

    /// Reads one file of at most `limit` bytes, without trusting the size that the zip states.
    pub fn take(&mut self, name: &str, limit: u64) -> Result<Vec<u8>, BadInput> {
        let (limit, mut bytes) = (limit.min(self.bytes_left), Vec::new());
        let index = self.files.get(name).ok_or(zip::result::ZipError::FileNotFound);
        let entry = index.and_then(|&index| self.zip.by_index(index)).map_err(std::io::Error::other);
        let read = entry.and_then(|entry| entry.take(limit + 1).read_to_end(&mut bytes));
        let length = read
            .map_err(|cause| refusal(self.path, format!("`{name}` is damaged or missing: {cause}")))?
            as u64;
        if length > limit {
            return Err(refusal(self.path, format!("`{name}` is larger than a pack has room for")));
        }
        self.bytes_left -= length;
        Ok(bytes)
    }
}
