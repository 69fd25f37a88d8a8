//! Changes to the open scene that Undo takes back.

use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
    script::ScriptTrait,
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
