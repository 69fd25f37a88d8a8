//! Changes to the open scene that Undo takes back.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        graph::Graph,
        mesh::{surface::Surface, Mesh},
        navmesh::NavigationalMesh,
        node::Node,
    },
    script::ScriptTrait,
    utils::navmesh::Navmesh,
};
use fyroxed_base::{
    command::{Command, CommandContext, CommandTrait},
    scene::commands::GameSceneContext,
};
use std::{fmt, mem::swap};

/// An undoable command that swaps a value with the scene's, so running it again undoes it.
struct SwapCommand {
    name: String,
    trade: Box<dyn FnMut(&mut Graph)>,
}

impl fmt::Debug for SwapCommand {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.name)
    }
}

impl CommandTrait for SwapCommand {
    fn name(&mut self, _: &dyn CommandContext) -> String {
        self.name.clone()
    }

    fn execute(&mut self, context: &mut dyn CommandContext) {
        (self.trade)(&mut context.get_mut::<GameSceneContext>().scene.graph);
    }

    fn revert(&mut self, context: &mut dyn CommandContext) {
        self.execute(context);
    }
}

pub fn change_script<S: ScriptTrait + Clone>(
    graph: &Graph,
    node: Handle<Node>,
    change: impl FnOnce(&mut S),
) -> Option<Command> {
    let mut script = graph.try_get_script_of::<S>(node).ok()?.clone();
    change(&mut script);
    let trade = move |graph: &mut Graph| {
        graph.try_get_script_of_mut::<S>(node).into_iter().for_each(|own| swap(own, &mut script))
    };
    Some(Command::new(SwapCommand { name: format!("Change {}", graph[node].name()), trade: Box::new(trade) }))
}

pub fn replace_navmesh(node: Handle<NavigationalMesh>, mut navmesh: Navmesh) -> Command {
    let trade = move |graph: &mut Graph| {
        graph.try_get_mut(node).into_iter().for_each(|own| swap(&mut *own.navmesh_mut(), &mut navmesh))
    };
    Command::new(SwapCommand { name: "Bake the navmesh".into(), trade: Box::new(trade) })
}

pub fn replace_surfaces(node: Handle<Node>, mut surfaces: Vec<Surface>) -> Command {
    let trade = move |graph: &mut Graph| {
        if let Ok(mesh) = graph.try_get_mut_of_type::<Mesh>(node) {
            let before = mesh.surfaces().to_vec();
            mesh.set_surfaces(std::mem::replace(&mut surfaces, before));
        }
    };
    Command::new(SwapCommand { name: "Paint with a picture".into(), trade: Box::new(trade) })
}
