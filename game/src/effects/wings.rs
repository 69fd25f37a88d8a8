//! Keeps what is off stage out of the graph. The engine visits every node, hidden or not, in each of a frame's passes.

use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        graph::{Graph, SubGraph},
        node::Node,
    },
};

/// A branch with no physics in it, whose handles stay valid while it is away.
pub struct Branch {
    root: Handle<Node>,
    away: Option<SubGraph>,
}

impl Branch {
    pub fn new(root: Handle<Node>) -> Self {
        Self { root, away: None }
    }

    /// It allocates no node and loads nothing.
    pub fn set_present(&mut self, is_present: bool, graph: &mut Graph) {
        match self.away.take() {
            Some(branch) if is_present => _ = graph.put_sub_graph_back(branch),
            None if !is_present => self.away = Some(graph.take_reserve_sub_graph(self.root)),
            away => self.away = away,
        }
    }

    /// The same, and returns its root if that is to be posed.
    pub fn staged<'a>(&mut self, is_present: bool, graph: &'a mut Graph) -> Option<&'a mut Node> {
        self.set_present(is_present, graph);
        graph.try_get_mut(self.root).ok()
    }
}

/// The graph goes too, and a ticket panics if it is dropped.
impl Drop for Branch {
    fn drop(&mut self) {
        if let Some(SubGraph { root, descendants, .. }) = self.away.take() {
            descendants.into_iter().chain([root]).for_each(|(ticket, _)| std::mem::forget(ticket));
        }
    }
}
