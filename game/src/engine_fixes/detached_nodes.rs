//! A scripted node tells its graph when it is dropped, and logs an error if the graph went first. That error
//! would be blamed on whichever level loads next. So a branch's scripts are kept apart while it is away.

use fyrox::{
    core::{pool::Handle, reflect::ResolvePath},
    graph::SceneGraph,
    scene::{
        base::{Base, ScriptRecord},
        graph::{Graph, SubGraph},
        node::Node,
    },
};

/// A branch that has been taken out of its graph, and may outlive it.
pub struct Detached {
    branch: Option<SubGraph>,
    scripts: Vec<(Handle<Node>, Vec<ScriptRecord>)>,
}

/// Only reflection reaches the scripts without destroying them.
fn swap_scripts(node: &mut Base, with: &mut Vec<ScriptRecord>) {
    node.get_resolve_path_mut("scripts", &mut |own| {
        own.into_iter().for_each(|own| std::mem::swap(own, with))
    });
}

impl Detached {
    pub fn take(root: Handle<Node>, graph: &mut Graph) -> Self {
        let scripted = graph.traverse_iter(root).filter(|(_, node)| node.script_count() > 0);
        let mut scripts = Vec::from_iter(scripted.map(|(node, _)| (node, Vec::new())));
        scripts.iter_mut().for_each(|(node, scripts)| swap_scripts(&mut graph[*node], scripts));
        Self { branch: Some(graph.take_reserve_sub_graph(root)), scripts }
    }

    pub fn put_back(mut self, graph: &mut Graph) {
        self.branch.take().into_iter().for_each(|branch| _ = graph.put_sub_graph_back(branch));
        self.scripts.iter_mut().for_each(|(node, scripts)| swap_scripts(&mut graph[*node], scripts));
    }
}

/// Forgets the tickets, which would panic if dropped. The graph is going too, so nothing needs them.
impl Drop for Detached {
    fn drop(&mut self) {
        if let Some(SubGraph { root, descendants, .. }) = self.branch.take() {
            descendants.into_iter().chain([root]).for_each(|(ticket, _)| std::mem::forget(ticket));
        }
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
    fn a_branch_keeps_its_scripts_and_may_outlive_its_graph() {
        let (sender, messages) = std::sync::mpsc::channel();
        Log::add_listener(sender);
        let mut graph = Graph::new();
        let node = PivotBuilder::new(BaseBuilder::new().with_script(Marker {})).build(&mut graph);
        Detached::take(node.to_base(), &mut graph).put_back(&mut graph);
        assert!(graph[node].has_script::<Marker>());
        let branch = Detached::take(node.to_base(), &mut graph);
        drop(graph);
        drop(branch);
        assert!(messages.try_iter().all(|message| !message.content.contains("closed channel")));
    }
}
