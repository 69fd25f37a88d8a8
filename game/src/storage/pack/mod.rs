//! A level pack: one zip with a level, and the assets that it needs beyond the shipped ones.
//!
//! The game only ever reads a pack into memory, so nothing in it can reach the disk.

mod archive;
mod install;
mod mount;

pub use install::{folder_in, install};
pub use mount::{ids_in, Overlay};

use super::{
    check_version, ron_text,
    text::{self, MEGABYTE},
    Versioned,
};
use crate::{BadInput, Failure};
use archive::Archive;
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fmt::Display,
    fs::File,
    io::{Cursor, Read, Write},
    path::Path,
};
use zip::{write::SimpleFileOptions, ZipWriter};

pub const EXTENSION: &str = "manor";
const VERSION: u32 = 2;
const LABEL: &str = "pack.ron";
const LEVEL: &str = "level.rgs";
const PICTURE: &str = "picture.png";
const ASSETS: &str = "assets/";

const ASK_AGAIN: &str = "Ask its maker to pack it again.";

/// A pack's metadata, stored in `pack.ron`.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Label {
    version: u32,
    pub game: String,
    pub title: String,
    /// Version 1 has no author and no description.
    #[serde(default)]
    pub author: String,
    #[serde(default)]
    pub description: String,
    /// The shipped assets that it refers to: each one's id, and its path for messages.
    pub needs: BTreeMap<String, String>,
}

pub struct Pack {
    pub label: Label,
    pub level: Vec<u8>,
    /// A PNG for the Levels page.
    pub picture: Option<Vec<u8>>,
    /// The pack's own assets and their `.meta` files, by path within `data`.
    pub assets: BTreeMap<String, Vec<u8>>,
}

impl Label {
    pub fn new(game: &str, title: &str, needs: BTreeMap<String, String>) -> Self {
        Self {
            version: VERSION,
            game: game.into(),
            title: title.into(),
            author: String::new(),
            description: String::new(),
            needs,
        }
    }

    /// Reads only the label of a pack, which is enough to list it.
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        open(path).map(|(_, label)| label)
    }
}

/// Recognises a pack by its extension or its content, since a mail program may have renamed it.
pub fn is_pack(path: &Path) -> bool {
    let mut start = [0; 2];
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
        || (path.is_file()
            && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
            && start == *b"PK")
}

/// Reads only the picture of a pack, if it has one.
pub fn picture(path: &Path) -> Option<Vec<u8>> {
    open(path).ok()?.0.take(PICTURE, 4 * MEGABYTE).ok()
}

fn refusal(path: &Path, cause: impl Display) -> BadInput {
    BadInput::new(path, cause, ASK_AGAIN)
}

fn open(path: &Path) -> Result<(Archive<'_>, Label), BadInput> {
    let mut archive = Archive::open(path, LABEL)?;
    let source = text::decode(&archive.take(LABEL, MEGABYTE)?);
    let inside = |fault: BadInput| refusal(path, format!("`{LABEL}`: {}", fault.cause));
    let Versioned { version } = ron_text::parse(path, &source).map_err(inside)?;
    check_version(path, version, 1..=VERSION)?;
    Ok((archive, ron_text::parse(path, &source).map_err(inside)?))
}

impl Pack {
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let (mut archive, label) = open(path)?;
        let (level, mut assets) = (archive.take(LEVEL, u64::MAX)?, BTreeMap::new());
        for name in archive.names() {
            if let Some(asset) = name.strip_prefix(ASSETS) {
                assets.insert(asset.into(), archive.take(&name, u64::MAX)?);
            }
        }
        Ok(Self { label, level, picture: archive.take(PICTURE, 4 * MEGABYTE).ok(), assets })
    }

    /// Zips the pack. The same pack always gives the same bytes.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Failure> {
        let write = || -> Result<Vec<u8>, Box<dyn std::error::Error>> {
            let label =
                ron::ser::to_string_pretty(&self.label, ron::ser::PrettyConfig::new().new_line("\n"))?
                    .into_bytes();
            let assets = self.assets.iter().map(|(name, bytes)| (format!("{ASSETS}{name}"), bytes));
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in [(LABEL.into(), &label), (LEVEL.into(), &self.level)]
                .into_iter()
                .chain(self.picture.iter().map(|png| (PICTURE.into(), png)))
                .chain(assets)
            {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        write().map_err(|cause| Failure::System(format!("The pack cannot be made: {cause}")))
    }
}
