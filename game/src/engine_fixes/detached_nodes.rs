//! A scripted node tells its graph when it is dropped, and logs an error if the graph went first. That error
//! would be blamed on whichever level loads next.

use fyrox::{
    core::reflect::ResolvePath,
    scene::{base::ScriptRecord, graph::SubGraph},
};

/// Drops a branch that was taken out of a graph, which may itself be gone by now.
pub fn discard(SubGraph { root, descendants, .. }: SubGraph) {
    for (ticket, mut node) in descendants.into_iter().chain([root]) {
        // A ticket panics if it is dropped.
        std::mem::forget(ticket);
        // Only reflection reaches the scripts without sending that message.
        let base: &mut fyrox::scene::base::Base = &mut node;
        base.get_resolve_path_mut("scripts", &mut |scripts: Result<&mut Vec<ScriptRecord>, _>| {
            scripts.into_iter().for_each(Vec::clear)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::{log::Log, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*},
        scene::{base::BaseBuilder, graph::Graph, pivot::PivotBuilder},
        script::ScriptTrait,
    };

    #[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
    #[type_uuid(id = "5b1c7e02-93d4-4f6a-8c25-e07a4d1b9f38")]
    struct Marker {}

    impl ScriptTrait for Marker {}

    #[test]
    fn a_scripted_branch_may_outlive_its_graph() {
        let (sender, messages) = std::sync::mpsc::channel();
        Log::add_listener(sender);
        let mut graph = Graph::new();
        let node = PivotBuilder::new(BaseBuilder::new().with_script(Marker {})).build(&mut graph);
        let branch = graph.take_reserve_sub_graph(node.to_base());
        drop(graph);
        discard(branch);
        assert!(messages.try_iter().all(|message| !message.content.contains("closed channel")));
    }
}
