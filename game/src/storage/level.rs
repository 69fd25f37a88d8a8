//! Opens a scene file from anywhere on disk.

use super::{
    assets::{damaged, Assets},
    pack::{self, Pack},
    text::{self, MEGABYTE},
};
use crate::{
    engine_fixes::{hierarchy, navmesh},
    BadInput, Failure,
};
use fyrox::{
    core::{futures::executor::block_on, visitor::Visitor},
    graph::SceneGraph,
    scene::{node::Node, Scene, SceneLoader},
};
use std::path::{Path, PathBuf};

const SIZE_LIMIT: u64 = 128 * MEGABYTE;
/// Limits nesting because the engine's reader recurses. Its own files nest about 20 deep.
const NESTING_LIMIT: usize = 100;
/// The furthest a node may be from the origin, in metres. Physics would panic much later on a NaN.
pub const WORLD_LIMIT: f32 = 10_000.0;

pub fn load(path: &Path, assets: &Assets) -> Result<Scene, BadInput> {
    parse(path, &text::read(path, SIZE_LIMIT)?, assets)
}

/// Loads a level from either a scene file or a level pack.
pub fn load_playable(path: &Path, assets: &Assets) -> Result<Scene, BadInput> {
    match pack::is_pack(path) {
        true => Pack::read(path)?.mount(path, assets),
        false => load(path, assets),
    }
}

pub fn fingerprint_of(path: &Path) -> Result<String, BadInput> {
    text::read_bytes(path, SIZE_LIMIT).map(|bytes| super::fingerprint(&bytes))
}

/// Finds the copy that was kept of a released level when it changed, for the runs that were stored on it.
pub fn released(fingerprint: &str) -> Option<PathBuf> {
    let number = u64::from_str_radix(fingerprint, 16).ok()?;
    Some(PathBuf::from(format!("scenes/released/{number:016x}.rgs"))).filter(|file| file.is_file())
}

/// Parses a scene. `path` is only used in error messages.
pub(super) fn parse(path: &Path, text: &str, assets: &Assets) -> Result<Scene, BadInput> {
    let scene = assets.guarded(path, || {
        let mut visitor = checked(path, text)?;
        let Assets { nodes, dyn_types, manager, .. } = assets.clone();
        let loader = SceneLoader::load("Scene", nodes, dyn_types, manager, &mut visitor, None)
            .map_err(|cause| damaged(path, cause))?;
        assets.wait(path)?;
        Ok(block_on(loader.finish()))
    })?;
    // A node that is in the text may still be left out by the reader, as when its list claims to be shorter.
    let is_whole = |node: &&Node| {
        let mut kin =
            node.children().iter().copied().chain(Some(node.parent()).filter(|parent| parent.is_some()));
        kin.all(|other| scene.graph.is_valid_handle(other))
    };
    if let Some(node) = scene.graph.linear_iter().find(|node| !is_whole(node)) {
        return Err(damaged(
            path,
            format!("node `{}`: its parent or one of its children cannot be read", node.name()),
        ));
    }
    let is_sane = |number: &f32| number.abs() < WORLD_LIMIT;
    if let Some(node) = scene.graph.linear_iter().find(|node| !node.global_transform().iter().all(is_sane)) {
        let cause =
            format!("node `{}`: its position or scale is beyond {WORLD_LIMIT} or not a number", node.name());
        return Err(BadInput::new(path, cause, "Correct its transform in the editor."));
    }
    Ok(scene)
}

/// Serialises a scene in the text form that the editor saves.
pub fn to_text(scene: &mut Scene) -> Result<String, Failure> {
    let mut visitor = Visitor::new();
    scene
        .save("Scene", &mut visitor)
        .map_err(|cause| Failure::System(format!("The scene cannot be saved: {cause}")))?;
    Ok(visitor.save_ascii_to_string())
}

/// Reads a file of the engine's, and refuses one that would bring the engine down.
pub(super) fn checked(path: &Path, text: &str) -> Result<Visitor, BadInput> {
    check_shape(path, text)?;
    hierarchy::check(text).map_err(|cause| damaged(path, cause))?;
    let mut visitor = Visitor::load_from_memory(text.as_bytes()).map_err(|cause| damaged(path, cause))?;
    match navmesh::first_crowded(text, &mut visitor) {
        Some(place) => Err(BadInput::new(
            path,
            format!(
                "node {place}: more than {} triangles of its navmesh lie at one spot",
                navmesh::OCTREE_LEAF
            ),
            "Restore the level from a copy, and bake its navmesh again in the editor.",
        )),
        None => Ok(visitor),
    }
}

/// Finds the usual kinds of damage with their line, which the engine's reader does not report.
fn check_shape(path: &Path, text: &str) -> Result<(), BadInput> {
    if !text.starts_with(Visitor::MAGIC_ASCII_CURRENT) {
        return Err(BadInput::new(
            path,
            "line 1: this is not a Fyrox scene in text form",
            "Name a .rgs file saved by the editor.",
        ));
    }
    let (mut line, mut depth) = (1, 0usize);
    let (mut quoted, mut escaped) = (false, false);
    for (index, byte) in text.bytes().enumerate() {
        match byte {
            b'\n' if text[index..].starts_with("\n<<<<<<<") => {
                return Err(damaged(path, format!("line {}: a merge conflict is unresolved", line + 1)));
            }
            b'\n' => line += 1,
            b'"' if !escaped => quoted = !quoted,
            b'{' if !quoted => depth += 1,
            b'}' if !quoted => depth = depth.saturating_sub(1),
            _ => {}
        }
        escaped = byte == b'\\';
        if depth > NESTING_LIMIT {
            return Err(damaged(
                path,
                format!("line {line}: it nests deeper than the limit of {NESTING_LIMIT}"),
            ));
        }
    }
    match depth {
        0 => Ok(()),
        _ => Err(damaged(path, format!("line {line}: the file is cut short"))),
    }
}
