//! Finds a level's scripts, and builds error messages about them.

mod about;
pub mod prelude;

pub use about::About;

use crate::{
    storage::preset::{Preset, PresetResource},
    BadInput,
};
use fyrox::{
    core::{pool::Handle, reflect::GetField},
    graph::SceneGraph,
    resource::model::ModelResource,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
};
use std::{fmt::Display, path::Path};

/// The enabled nodes that carry a script, in the order of their handles.
pub fn scripted<S: ScriptTrait>(graph: &Graph) -> impl Iterator<Item = (Handle<Node>, &Node, &S)> {
    let enabled = graph.pair_iter().filter(|(_, node)| node.is_globally_enabled());
    enabled.filter_map(|(handle, node)| Some((handle, node, node.try_get_script()?)))
}

pub fn fault(file: &Path, node: &Node, cause: impl Display, remedy: &str) -> BadInput {
    BadInput::new(file, format!("node `{}`: {cause}", node.name()), remedy)
}

fn name_of<S>() -> &'static str {
    std::any::type_name::<S>().rsplit("::").next().unwrap_or_default()
}

/// Finds the node with a script that a level must have exactly once.
pub fn only<'a, S: ScriptTrait>(
    graph: &'a Graph,
    file: &Path,
) -> Result<(Handle<Node>, &'a Node, &'a S), BadInput> {
    let script = name_of::<S>();
    let mut found = scripted::<S>(graph);
    let first = found.next().ok_or_else(|| {
        BadInput::new(file, format!("no node has a {script} script"), "Add one in the editor.")
    })?;
    match found.next() {
        Some((_, second, _)) => {
            Err(fault(file, second, format!("it is a second {script}"), "Keep only one."))
        }
        None => Ok(first),
    }
}

/// Works like [`only`] for the script that marks the player's start, with an error that names `prefab`.
pub fn start<'a, S: ScriptTrait>(
    graph: &'a Graph,
    file: &Path,
    prefab: &str,
) -> Result<(Handle<Node>, &'a Node, &'a S), BadInput> {
    match scripted::<S>(graph).next() {
        Some(_) => only(graph, file),
        None => Err(BadInput::new(
            file,
            "the level has no start",
            &format!("Place {prefab} where the player starts."),
        )),
    }
}

/// The script on a prefab's root.
pub fn of_prefab<S: ScriptTrait + Clone>(prefab: &ModelResource) -> Option<S> {
    let model = prefab.data_ref();
    let graph = &model.as_loaded_ref()?.get_scene().graph;
    graph.try_get_script_of::<S>(graph.get_root()).ok().cloned()
}

/// Refuses a field that is out of its range, or not a number.
pub fn check_range(
    file: &Path,
    node: &Node,
    field: &str,
    value: f32,
    [least, most]: [f32; 2],
) -> Result<f32, BadInput> {
    match (least..=most).contains(&value) {
        true => Ok(value),
        false => Err(fault(
            file,
            node,
            format!("`{field}` is {value}; it must be from {least} to {most}"),
            "Correct it in the Inspector.",
        )),
    }
}

/// The script that marks a scene as a level of one game. Its `tuning` field links the level's preset.
pub struct LevelScript {
    pub name: fn() -> &'static str,
    pub nodes: fn(&Graph) -> Vec<Handle<Node>>,
    /// Its last argument is a preset to suggest if the field is empty.
    pub preset: fn(&Graph, &Path, &str) -> Result<Preset, BadInput>,
}

impl LevelScript {
    pub const fn of<S: ScriptTrait>() -> Self {
        Self {
            name: name_of::<S>,
            nodes: |graph| scripted::<S>(graph).map(|found| found.0).collect(),
            preset: |graph, file, example| {
                let ((_, node, script), mut linked) = (only::<S>(graph, file)?, None);
                script.get_field::<Option<PresetResource>>("tuning", &mut |link| {
                    linked = link.and_then(|link| link.as_ref()?.data_ref().as_loaded_ref().cloned());
                });
                let remedy = format!("Link a preset, such as {example}.");
                linked.ok_or_else(|| fault(file, node, "`tuning` is empty", &remedy))
            },
        }
    }
}
