//! Where the game's own files and the player's files are.

use super::embedded_assets::EmbeddedAssets;
use crate::Failure;
use directories::ProjectDirs;
use std::{
    env,
    path::{Path, PathBuf},
    sync::OnceLock,
};

/// Overrides the search for the folder that holds `data` and `scenes`.
pub const ROOT_VARIABLE: &str = "SHUTTER_MANOR_ROOT";

static EMBEDDED_ASSETS: OnceLock<&EmbeddedAssets> = OnceLock::new();

/// Registers the assets that are embedded in the executable, if there are any.
pub fn use_embedded_assets(embedded: &'static EmbeddedAssets) {
    if !embedded.files.is_empty() {
        EMBEDDED_ASSETS.get_or_init(|| embedded);
    }
}

/// Finds the folder with `data` and `scenes`: the unpacked assets, the program's folder, or the source tree.
pub fn project_root() -> Result<PathBuf, Failure> {
    let starts = match (env::var_os(ROOT_VARIABLE), EMBEDDED_ASSETS.get()) {
        (Some(chosen), _) => vec![std::path::absolute(chosen).ok()],
        (None, Some(embedded)) => return unpacked(embedded),
        (None, None) => {
            vec![env::current_exe().ok(), Some(env!("CARGO_MANIFEST_DIR").into()), env::current_dir().ok()]
        }
    };
    let is_root = |folder: &&Path| folder.join("data").is_dir() && folder.join("scenes").is_dir();
    let found = starts.iter().flatten().flat_map(|start| start.ancestors()).find(is_root);
    found.map(Path::to_path_buf).ok_or_else(|| {
        let remedy =
            format!("If you started the game from inside its zip, extract the whole zip first. Otherwise keep `data` and `scenes` beside the program, or set {ROOT_VARIABLE} to their folder.");
        crate::BadInput::new(Path::new("data"), "the game's folder of assets was not found", &remedy).into()
    })
}

fn unpacked(embedded: &EmbeddedAssets) -> Result<PathBuf, Failure> {
    let cache = system_folders()
        .map(|folders| folders.cache_dir().to_owned())
        .ok_or(std::io::ErrorKind::NotFound.into());
    cache.and_then(|cache| embedded.unpack(&cache)).map_err(|cause| {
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

/// Returns the folder for saves. A system with no home folder gets the temporary one, which lasts a while.
pub fn default_user_folder() -> PathBuf {
    system_folders()
        .map_or_else(|| env::temp_dir().join("shutter-manor"), |folders| folders.data_dir().into())
}
