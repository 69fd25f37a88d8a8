//! Where the game's own files and the player's files are.

use super::luggage::Luggage;
use crate::Failure;
use directories::ProjectDirs;
use std::{
    env,
    path::{Path, PathBuf},
    sync::OnceLock,
};

/// Overrides the search for the folder that holds `data` and `scenes`.
pub const ROOT_VARIABLE: &str = "SHUTTER_MANOR_ROOT";

static LUGGAGE: OnceLock<&Luggage> = OnceLock::new();

/// For a program that has its assets inside it.
pub fn carry(luggage: &'static Luggage) {
    if !luggage.files.is_empty() {
        LUGGAGE.get_or_init(|| luggage);
    }
}

/// The folder that holds `data` and `scenes`: the program's own, beside the program, or where its source is.
pub fn project_root() -> Result<PathBuf, Failure> {
    let starts = match (env::var_os(ROOT_VARIABLE), LUGGAGE.get()) {
        (Some(chosen), _) => vec![std::path::absolute(chosen).ok()],
        (None, Some(luggage)) => return unpacked(luggage),
        (None, None) => vec![
            env::current_exe().ok(),
            env::var_os("CARGO_MANIFEST_DIR").map(PathBuf::from),
            Some(env!("CARGO_MANIFEST_DIR").into()),
            env::current_dir().ok(),
        ],
    };
    let is_root = |folder: &&Path| folder.join("data").is_dir() && folder.join("scenes").is_dir();
    let found = starts.iter().flatten().flat_map(|start| start.ancestors()).find(is_root);
    found.map(Path::to_path_buf).ok_or_else(|| {
        let remedy =
            format!("If you started the game from inside its zip, extract the whole zip first. Otherwise keep `data` and `scenes` beside the program, or set {ROOT_VARIABLE} to their folder.");
        crate::BadInput::new(Path::new("data"), "the game's folder of assets was not found", &remedy).into()
    })
}

fn unpacked(luggage: &Luggage) -> Result<PathBuf, Failure> {
    let cache = system_folders()
        .map(|folders| folders.cache_dir().to_owned())
        .ok_or(std::io::ErrorKind::NotFound.into());
    cache.and_then(|cache| luggage.unpack(&cache)).map_err(|cause| {
        Failure::System(format!("The game's assets cannot be unpacked into the user's cache folder: {cause}\nMake room there, or set {ROOT_VARIABLE} to a folder that has `data` and `scenes`."))
    })
}

fn system_folders() -> Option<ProjectDirs> {
    ProjectDirs::from("", "", "Shutter Manor")
}

/// The engine finds assets relative to the working directory, so that has to be the project.
/// Make the user's paths absolute first.
pub fn enter_project() -> Result<PathBuf, Failure> {
    let root = project_root()?;
    env::set_current_dir(&root).map_err(|cause| Failure::System(format!("{}: {cause}", root.display())))?;
    Ok(root)
}

/// On a system that names no home folder, the temporary one still lasts for a while.
pub fn default_user_folder() -> PathBuf {
    system_folders()
        .map_or_else(|| env::temp_dir().join("shutter-manor"), |folders| folders.data_dir().into())
}
