//! The engine finds a node's global rotation by an iteration that fails for a half turn.

use fyrox::{
    core::{algebra::UnitQuaternion, pool::Handle},
    scene::{graph::Graph, node::Node},
};

/// Gives a node a new parent, and leaves it standing as it was.
pub fn link_in_place(child: Handle<Node>, parent: Handle<Node>, graph: &mut Graph) {
    let [own, parents] = [child, parent]
        .map(|node| UnitQuaternion::face_towards(&graph[node].look_vector(), &graph[node].up_vector()));
    graph.link_nodes_keep_global_transform(child, parent);
    graph[child].local_transform_mut().set_rotation(parents.inverse() * own);
}

#[cfg(test)]
mod tests {
    use super::*;
    use fyrox::{
        core::algebra::Vector3,
        scene::{base::BaseBuilder, pivot::PivotBuilder},
    };

    #[test]
    fn a_node_keeps_its_heading_at_every_angle() {
        for degrees in (0..360).step_by(15) {
            let (mut graph, yaw) = (Graph::new(), (degrees as f32).to_radians());
            let [child, parent]: [Handle<Node>; 2] =
                [(); 2].map(|()| PivotBuilder::new(BaseBuilder::new()).build(&mut graph).to_base());
            graph[child].set_rotation_y(yaw);
            graph.update_hierarchical_data();
            link_in_place(child, parent, &mut graph);
            graph.update_hierarchical_data();
            assert!(
                (graph[child].look_vector() - Vector3::new(yaw.sin(), 0.0, yaw.cos())).norm() < 1e-3,
                "{degrees}"
            );
        }
    }
}
