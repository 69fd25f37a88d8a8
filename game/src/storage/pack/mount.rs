//! Serves a pack's assets to the engine as files, from memory and under new ids.
//!
//! Two packs may have assets with the same name, or even the same id if they come from copies of one project,
//! and a pack may hold its own edit of a shipped asset. So each mount assigns new ids and paths.

use super::{refusal, Pack, ASK_AGAIN};
use crate::{
    storage::{assets::Assets, level, text},
    BadInput,
};
use fyrox::{
    asset::io::{FsResourceIo, ResourceIo, ResourceIoFuture},
    core::{io::FileError, parking_lot::Mutex, Uuid},
    scene::Scene,
};
use std::{
    collections::HashMap,
    ffi::OsStr,
    path::{Path, PathBuf},
};

const FOLDER: &str = "packs";
const ID_LENGTH: usize = 36;
/// The engine's own formats, which refer to assets by id.
const NATIVE: [&str; 4] = ["rgs", "material", "surface", "ui"];

/// A file system that overlays the mounted pack's files on the disk.
#[derive(Default)]
pub struct Overlay(Mutex<HashMap<PathBuf, Vec<u8>>>);

/// Finds every UUID in a text, with the byte index at which it starts.
pub fn ids_in(text: &str) -> impl Iterator<Item = (usize, Uuid)> + '_ {
    text.match_indices('-').filter_map(|(dash, _)| {
        let start = dash.checked_sub(8)?;
        Some((start, Uuid::try_parse(text.get(start..start + ID_LENGTH)?).ok()?))
    })
}

/// Replaces ids using `ids`. Embedded materials and meshes are shared by id too, so they get new ones here.
fn with_new_ids(mut text: String, ids: &mut HashMap<Uuid, Uuid>) -> String {
    for (start, id) in Vec::from_iter(ids_in(&text)) {
        let after = text[start + ID_LENGTH..]
            .trim_start_matches(|letter: char| letter.is_whitespace() || ">]{".contains(letter));
        if after.starts_with("Embedded[") {
            ids.entry(id).or_insert_with(Uuid::new_v4);
        }
        if let Some(id) = ids.get(&id) {
            text.replace_range(start..start + ID_LENGTH, &id.to_string());
        }
    }
    text
}

fn is_native(name: &str) -> bool {
    Path::new(name)
        .extension()
        .is_some_and(|own| NATIVE.iter().any(|native| own.eq_ignore_ascii_case(native)))
}

impl Pack {
    /// Gives its assets new ids, so that they can be added to a project that has the originals.
    pub fn with_ids_of_its_own(mut self) -> Self {
        let metas = self.assets.iter().filter(|(name, _)| name.ends_with(".meta"));
        let mut ids = HashMap::from_iter(
            metas.filter_map(|(_, meta)| Some((ids_in(&text::decode(meta)).next()?.1, Uuid::new_v4()))),
        );
        let referring = self.assets.iter_mut().filter(|(name, _)| is_native(name) || name.ends_with(".meta"));
        for bytes in referring.map(|(_, bytes)| bytes).chain([&mut self.level]) {
            *bytes = with_new_ids(text::decode(bytes), &mut ids).into_bytes();
        }
        self
    }

    /// Mounts this pack in place of the last one, and loads its level. `file` is only used in error messages.
    pub fn mount(self, file: &Path, assets: &Assets) -> Result<Scene, BadInput> {
        let folder = format!("{FOLDER}/{}/", Uuid::new_v4().simple());
        self.load(&folder, file, assets).map_err(|fault| {
            assets.overlay.0.lock().clear();
            assets.forget_unused();
            match fault.file.to_string_lossy().replace('\\', "/").strip_prefix(&folder) {
                Some(name) => refusal(file, format!("`{name}`: {}", fault.cause)),
                None => fault,
            }
        })
    }

    fn load(self, folder: &str, file: &Path, assets: &Assets) -> Result<Scene, BadInput> {
        let is_shipped =
            |id: &str| Uuid::try_parse(id).is_ok_and(|id| assets.manager.uuid_to_resource_path(id).is_some());
        if let Some((_, path)) = self.label.needs.iter().find(|(id, _)| !is_shipped(id)) {
            return Err(BadInput::new(
                file,
                format!("needs `{path}`, which this release does not have"),
                "Update Shutter Manor.",
            ));
        }
        let place = |name: &str| PathBuf::from(format!("{folder}{name}"));
        let (mut ids, mut entries) = (HashMap::new(), Vec::new());
        for (name, meta) in
            self.assets.iter().filter_map(|(name, bytes)| Some((name.strip_suffix(".meta")?, bytes)))
        {
            let id = ids_in(&text::decode(meta)).next().filter(|_| self.assets.contains_key(name));
            let (_, id) =
                id.ok_or_else(|| BadInput::new(&place(name), "it or its id is missing", ASK_AGAIN))?;
            entries.push((*ids.entry(id).or_insert_with(Uuid::new_v4), place(name)));
        }
        let mut files = HashMap::new();
        for (name, mut bytes) in self.assets {
            let path = place(&name);
            if is_native(&name) {
                let text = with_new_ids(text::decode(&bytes), &mut ids);
                assets.guarded(&path, || level::checked(&path, &text))?;
                bytes = text.into_bytes();
            }
            files.insert(path, bytes);
        }
        *assets.overlay.0.lock() = files;
        {
            let registry = assets.manager.state().resource_registry.clone();
            let mut registry = registry.lock();
            let mut registry = registry.modify();
            entries.into_iter().for_each(|(id, path)| _ = registry.register(id, path));
        }
        level::parse(&place(super::LEVEL), &with_new_ids(text::decode(&self.level), &mut ids), assets)
    }
}

impl Overlay {
    pub fn has(&self, path: &Path) -> bool {
        self.0.lock().contains_key(path)
    }

    /// Returns whether a path belongs to a pack that has been refused or replaced.
    pub fn is_stale(&self, path: &Path) -> bool {
        path.starts_with(FOLDER) && !self.has(path)
    }
}

type Answer<'a, T> = ResourceIoFuture<'a, Result<T, FileError>>;
type Paths = Box<dyn Iterator<Item = PathBuf> + Send>;

/// Passes these methods on to the disk as they are.
macro_rules! from_disk {
    ($(fn $name:ident $(<$life:lifetime>)? ($($argument:ident: $kind:ty),*) -> $result:ty;)+) => {$(
        fn $name $(<$life>)? (&$($life)? self, $($argument: $kind),*) -> $result {
            FsResourceIo.$name($($argument),*)
        }
    )+};
}

impl ResourceIo for Overlay {
    fn load_file<'a>(&'a self, path: &'a Path) -> Answer<'a, Vec<u8>> {
        match self.0.lock().get(path).cloned() {
            Some(bytes) => Box::pin(async { Ok(bytes) }),
            // A model may name any file as its buffer, so keep a pack's model from reading player files.
            None if path.starts_with(FOLDER) || path.has_root() => {
                Box::pin(async move { Err(format!("{} is not in the pack", path.display()).into()) })
            }
            None => FsResourceIo.load_file(path),
        }
    }

    fn exists_sync(&self, path: &Path) -> bool {
        self.has(path) || FsResourceIo.exists_sync(path)
    }

    fn exists<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(async move { self.exists_sync(path) })
    }

    fn is_file<'a>(&'a self, path: &'a Path) -> ResourceIoFuture<'a, bool> {
        Box::pin(async move { self.has(path) || path.is_file() })
    }

    from_disk! {
        fn can_write() -> bool;
        fn can_read_directories() -> bool;
        fn is_valid_file_name(name: &OsStr) -> bool;
        fn write_file_sync(path: &Path, data: &[u8]) -> Result<(), FileError>;
        fn create_dir_all_sync(path: &Path) -> Result<(), FileError>;
        fn delete_file_sync(path: &Path) -> Result<(), FileError>;
        fn canonicalize_path<'a>(path: &'a Path) -> Result<PathBuf, FileError>;
        fn write_file<'a>(path: &'a Path, data: Vec<u8>) -> Answer<'a, ()>;
        fn move_file<'a>(source: &'a Path, dest: &'a Path) -> Answer<'a, ()>;
        fn copy_file<'a>(source: &'a Path, dest: &'a Path) -> Answer<'a, ()>;
        fn delete_file<'a>(path: &'a Path) -> Answer<'a, ()>;
        fn read_directory<'a>(path: &'a Path) -> Answer<'a, Paths>;
        fn walk_directory<'a>(path: &'a Path, max_depth: usize) -> Answer<'a, Paths>;
        fn is_dir<'a>(path: &'a Path) -> ResourceIoFuture<'a, bool>;
    }
}
