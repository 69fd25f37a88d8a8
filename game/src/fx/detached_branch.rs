//! Takes unused nodes out of the graph, since the engine visits even hidden nodes in each pass of a frame.

use crate::engine_fixes::Detached;
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};

/// A subtree that can be detached while its handles stay valid. It must contain no physics nodes.
pub struct Branch {
    root: Handle<Node>,
    away: Option<Detached>,
}

impl Branch {
    pub fn new(root: Handle<Node>) -> Self {
        Self { root, away: None }
    }

    /// Attaches or detaches the branch, without allocating nodes or loading anything.
    pub fn set_present(&mut self, is_present: bool, graph: &mut Graph) {
        match self.away.take() {
            Some(branch) if is_present => branch.put_back(graph),
            None if !is_present => self.away = Some(Detached::take(self.root, graph)),
            away => self.away = away,
        }
    }

    /// Works like `set_present`, and returns the root node if the branch is present.
    pub fn staged<'a>(&mut self, is_present: bool, graph: &'a mut Graph) -> Option<&'a mut Node> {
        self.set_present(is_present, graph);
        graph.try_get_mut(self.root).ok()
    }
}
