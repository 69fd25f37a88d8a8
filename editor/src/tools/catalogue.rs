//! The list of shipped assets. A pack holds only assets that are missing from it or differ from it.

use fyrox::{core::Uuid, walkdir::WalkDir};
use game::{
    storage::{self, assets::damaged, fingerprint, folders, pack::ids_in, text},
    BadInput, Failure,
};
use std::{collections::BTreeMap, fs, path::Path};

pub const FILE: &str = "editor/shipped.json";

/// Each asset's fingerprint, by its id.
pub struct Catalogue(BTreeMap<String, String>);

impl Catalogue {
    /// Reads the catalogue. The working directory must already be the project's folder.
    pub fn read() -> Result<Self, BadInput> {
        let path = Path::new(FILE);
        serde_json::from_str(&text::read(path, 8 * text::MEGABYTE)?)
            .map(Self)
            .map_err(|cause| damaged(path, cause))
    }

    pub fn has(&self, id: Uuid, content: &[u8]) -> bool {
        self.0.get(&id.to_string()) == Some(&fingerprint(content))
    }
}

pub fn write() -> Result<(), Failure> {
    folders::enter_project()?;
    let metas = WalkDir::new("data").into_iter().flatten().map(|entry| entry.into_path());
    let entries = metas
        .filter(|path| {
            path.extension().is_some_and(|extension| extension == "meta")
                && !path.starts_with(crate::builder::own_assets::FOLDER)
        })
        .filter_map(|meta| {
            let (_, id) = ids_in(&fs::read_to_string(&meta).ok()?).next()?;
            Some((id.to_string(), fingerprint(&fs::read(meta.with_extension("")).ok()?)))
        });
    let entries = BTreeMap::from_iter(entries);
    if let Some(gone) = Catalogue::read()?.0.into_keys().find(|id| !entries.contains_key(id)) {
        let cause =
            format!("the shipped asset {gone} is no longer in `data`, and players' packs may need it");
        return Err(BadInput::new(
            Path::new(FILE),
            cause,
            "Restore it with its .meta file. If it was never released, delete its line.",
        )
        .into());
    }
    storage::write_whole(Path::new(FILE), format!("{:#}\n", serde_json::json!(entries)).as_bytes())
}
