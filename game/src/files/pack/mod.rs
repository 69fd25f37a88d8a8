//! A level pack: one zip with a level, and the assets that it needs beyond the shipped ones.
//!
//! A pack is only ever read into memory, so nothing in it can reach the disk.

mod mount;

pub use mount::{ids_in, Overlay};

use super::{
    check_version,
    text::{self, MEGABYTE},
    Versioned,
};
use crate::{BadInput, Failure};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fmt::Display,
    fs::File,
    io::{Cursor, Read, Write},
    path::Path,
};
use zip::{write::SimpleFileOptions, ZipArchive, ZipWriter};

pub const EXTENSION: &str = "manor";
const VERSION: u32 = 1;
const LABEL: &str = "pack.ron";
const LEVEL: &str = "level.rgs";
const ASSETS: &str = "assets/";
/// Of the file, and of all that it holds.
const SIZE_LIMIT: u64 = 128 * MEGABYTE;
const UNPACKED_LIMIT: u64 = 256 * MEGABYTE;
const FILE_LIMIT: usize = 4096;
const ASK_AGAIN: &str = "Ask its maker to pack it again.";

/// What a pack says of itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Label {
    version: u32,
    pub game: String,
    pub title: String,
    /// The shipped assets that it refers to: each one's id, and its path for messages.
    pub needs: BTreeMap<String, String>,
}

pub struct Pack {
    pub label: Label,
    pub level: Vec<u8>,
    /// By path within `data`, with their `.meta` files.
    pub assets: BTreeMap<String, Vec<u8>>,
}

impl Label {
    pub fn new(game: &str, title: &str, needs: BTreeMap<String, String>) -> Self {
        Self { version: VERSION, game: game.into(), title: title.into(), needs }
    }

    /// Reads no more of the pack than this, for a list.
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        Archive::open(path).map(|(_, label)| label)
    }
}

/// By its content, since a mail program may have renamed it.
pub fn is_pack(path: &Path) -> bool {
    let mut start = [0; 2];
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        || (path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == *b"PK")
}

fn stays_inside(name: &str) -> bool {
    !name.contains(['\\', ':', '\0']) && name.split('/').all(|part| !matches!(part, "" | "." | ".."))
}

fn refusal(path: &Path, cause: impl Display) -> BadInput {
    BadInput::new(path, cause, ASK_AGAIN)
}

struct Archive<'a> {
    path: &'a Path,
    zip: ZipArchive<File>,
    /// Of every file, with no folders.
    names: Vec<String>,
    bytes_left: u64,
}

impl<'a> Archive<'a> {
    fn open(path: &'a Path) -> Result<(Self, Label), BadInput> {
        let damaged = |cause| refusal(path, format!("is not a whole level pack: {cause}"));
        let mut zip = ZipArchive::new(text::open(path, SIZE_LIMIT)?).map_err(damaged)?;
        if zip.len() > FILE_LIMIT {
            return Err(refusal(path, format!("holds more than the limit of {FILE_LIMIT} files")));
        }
        let (mut names, mut size) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(damaged)?;
            let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
            if !stays_inside(name.strip_suffix('/').unwrap_or(&name)) || entry.is_symlink() {
                return Err(refusal(path, format!("`{}` leads out of the pack", name.escape_debug())));
            }
            size = size.saturating_add(entry.size());
            names.extend((!entry.is_dir()).then_some(name));
        }
        let mut archive = Self { path, zip, names, bytes_left: UNPACKED_LIMIT };
        if size > UNPACKED_LIMIT {
            return Err(archive.too_large());
        }
        let source = text::decode(&archive.take(LABEL, MEGABYTE)?);
        let inside = |fault: BadInput| refusal(path, format!("`{LABEL}`: {}", fault.cause));
        let Versioned { version } = text::parse_ron(path, &source).map_err(inside)?;
        check_version(path, version, VERSION)?;
        Ok((archive, text::parse_ron(path, &source).map_err(inside)?))
    }

    fn too_large(&self) -> BadInput {
        refusal(self.path, format!("unpacks to more than the limit of {} MB", UNPACKED_LIMIT / MEGABYTE))
    }

    /// The sizes that a zip states are not trusted.
    fn take(&mut self, name: &str, limit: u64) -> Result<Vec<u8>, BadInput> {
        let (limit, mut bytes) = (limit.min(self.bytes_left), Vec::new());
        let entry = self.zip.by_name(name).map_err(std::io::Error::other);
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

impl Pack {
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let (mut archive, label) = Archive::open(path)?;
        let (level, mut assets) = (archive.take(LEVEL, UNPACKED_LIMIT)?, BTreeMap::new());
        for name in std::mem::take(&mut archive.names) {
            if let Some(asset) = name.strip_prefix(ASSETS) {
                assets.insert(asset.into(), archive.take(&name, UNPACKED_LIMIT)?);
            }
        }
        Ok(Self { label, level, assets })
    }

    /// The same pack always gives the same bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Failure> {
        let write = || -> Result<Vec<u8>, Box<dyn std::error::Error>> {
            let label =
                ron::ser::to_string_pretty(&self.label, ron::ser::PrettyConfig::new().new_line("\n"))?
                    .into_bytes();
            let assets = self.assets.iter().map(|(name, bytes)| (format!("{ASSETS}{name}"), bytes));
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in
                [(LABEL.into(), &label), (LEVEL.into(), &self.level)].into_iter().chain(assets)
            {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        write().map_err(|cause| Failure::System(format!("The pack cannot be made: {cause}")))
    }
}
