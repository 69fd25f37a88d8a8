//! The commands that both the command line and the editor's menu run. Nothing here needs a window.

pub mod benchmark;
pub mod catalogue;
pub mod check;
pub mod describe;
pub mod edit_file;
pub mod export;
pub mod import;
pub mod navmesh;
pub mod new_level;
pub mod packing;
mod triangulation;
pub mod try_out;
pub mod unpacking;

use fyrox::scene::Scene;
use game::{games::pathlight, BadInput, Failure};
use std::{fs, io::Write, path::Path, process::Command};

/// Writes a new file. An existing one is refused atomically, so another program's file is never overwritten.
pub fn write_new(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let created = fs::create_dir_all(path.with_file_name("")).and_then(|()| fs::File::create_new(path));
    let mut file = created.map_err(|cause| match path.exists() {
        true => already_there(path),
        false => {
            BadInput::new(path, format!("cannot be written: {cause}"), "Name a place that may be written to.")
        }
    })?;
    file.write_all(bytes).and_then(|()| file.sync_all()).map_err(|cause| {
        let _ = fs::remove_file(path);
        Failure::System(format!("{}: cannot be written: {cause}", path.display()))
    })
}

fn save_level(path: &Path, scene: &mut fyrox::scene::Scene) -> Result<(), Failure> {
    game::storage::write_whole(
        path,
        crate::draft::unindented(&game::storage::level::to_text(scene)?).as_bytes(),
    )
}

fn already_there(path: &Path) -> BadInput {
    BadInput::new(path, "already exists", "Choose another name, or delete it first.")
}

/// Makes a title from a file name: `haunted_barn.gltf.glb` becomes "Haunted barn".
pub fn title_of(file: &Path) -> String {
    let words = bare_name(file).replace(['_', '-'], " ");
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A file's name with all level and model extensions removed.
fn bare_name(file: &Path) -> String {
    let mut name = Path::new(file.file_name().unwrap_or_default());
    while name.extension().is_some_and(|own| {
        ["rgs", "glb", "gltf", "fbx", "obj", "blend"].iter().any(|known| own.eq_ignore_ascii_case(known))
    }) {
        name = Path::new(name.file_stem().unwrap_or_default());
    }
    name.to_string_lossy().into()
}

/// A command for the cargo that started this program, or else for the one on the path.
fn cargo() -> Command {
    Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// The game that a level is for. A pattern of PathLight is a prefab, and is edited as a level is.
fn game_of(scene: &Scene, file: &Path) -> Result<&'static str, BadInput> {
    match scene.graph[scene.graph.get_root()].has_script::<pathlight::scripts::Pattern>() {
        true => Ok(pathlight::INFO.id),
        false => Ok(game::game_api::of_level(game::app::GAMES, scene, file)?.id()),
    }
}
