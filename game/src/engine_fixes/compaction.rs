//! The engine walks every slot of a graph several times a frame, and never gives the empty ones back.

use fyrox::{
    asset::untyped::UntypedResource,
    core::pool::Handle,
    graph::{NodeHandleMap, SceneGraph},
    scene::{graph::Graph, mesh::Mesh, node::Node},
};
use std::any::TypeId;

/// Gives the nodes new handles with no gaps, in their old order, which a level's lists depend on. `removed` are the
/// handles that have been freed, so that a link to one does not come to mean another node.
pub fn compact(graph: &mut Graph, removed: impl Iterator<Item = Handle<Node>>) {
    // A light map names nodes too, and the first node of a new graph becomes its root.
    if graph.lightmap().is_some() || graph.pair_iter().next().is_none_or(|first| first.0 != graph.get_root())
    {
        return;
    }
    let (mut dense, mut handles) = (Graph::default(), NodeHandleMap::default());
    removed.for_each(|old| _ = handles.insert(old, Handle::NONE));
    let mut copies = Vec::new();
    for (old, node) in graph.pair_iter() {
        let mut copy = graph.copy_single_node(old);
        // The engine's copy leaves out the bones.
        for (copy, mesh) in copy.cast_mut::<Mesh>().into_iter().zip(node.cast::<Mesh>()) {
            copy.surfaces_mut().clone_from_slice(mesh.surfaces());
        }
        copies.push(dense.add_node(copy));
        handles.insert(old, copies[copies.len() - 1]);
    }
    for (node, &copy) in graph.linear_iter().zip(&copies) {
        handles.remap_handles(&mut dense[copy], &[TypeId::of::<UntypedResource>()]);
        node.children().iter().for_each(|child| dense.link_nodes(handles.inner()[child], copy));
    }
    std::mem::swap(&mut dense.physics, &mut graph.physics);
    std::mem::swap(&mut dense.sound_context, &mut graph.sound_context);
    dense.update_hierarchical_data();
    *graph = dense;
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::scene::{base::BaseBuilder, pivot::PivotBuilder};

    #[test]
    fn nodes_keep_their_order_and_their_tree_and_lose_the_gaps() {
        let mut graph = Graph::new();
        let [a, b, c, d] = ["a", "b", "c", "d"]
            .map(|name| PivotBuilder::new(BaseBuilder::new().with_name(name)).build(&mut graph));
        graph.link_nodes(d, c);
        graph.link_nodes(a, c);
        graph.remove_node(b);
        compact(&mut graph, [b.to_base()].into_iter());
        assert_eq!(Vec::from_iter(graph.linear_iter().skip(1).map(|node| node.name())), ["a", "c", "d"]);
        let children = graph.find_by_name_from_root("c").unwrap().1.children();
        assert_eq!(Vec::from_iter(children.iter().map(|&child| graph[child].name())), ["d", "a"]);
        assert_eq!(graph.capacity(), 4);
    }
}
