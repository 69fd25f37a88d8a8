//! Opens a level or a prefab, for a test to change as a designer would.

use crate::{program::Sandbox, project_file};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use game::{app::headless_engine, storage::level};

/// Saves a changed copy of a file of the project, under this name in the sandbox.
pub fn save_edited(sandbox: &Sandbox, original: &str, name: &str, edit: impl FnOnce(&mut Graph)) {
    let (_engine, assets) = headless_engine().unwrap();
    let _sweeper = crate::AssetSweeper(assets.clone());
    let mut scene = level::load(&project_file(original), &assets).unwrap();
    edit(&mut scene.graph);
    sandbox.write(name, level::to_text(&mut scene).unwrap());
}

#[track_caller]
pub fn node<'a>(graph: &'a mut Graph, name: &str) -> &'a mut Node {
    let (handle, _) = graph.find_by_name_from_root(name).expect("a node has that name");
    &mut graph[handle]
}

#[track_caller]
pub fn delete(graph: &mut Graph, name: &str) {
    let handle = node(graph, name).handle();
    graph.remove_node(handle);
}
