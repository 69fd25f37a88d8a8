//! Works around the engine's reading of a body's rotation.
//!
//! It recovers the rotation from the body's matrix by a few steps from no rotation at all, which
//! goes wrong near a half turn: the body then collides at some other angle than it is drawn at.
//! A collider's own rotation is taken exactly.

use fyrox::{
    core::algebra::UnitQuaternion,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        node::Node,
        rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};

/// Moves the colliders of all static bodies, in place, to one body that is not turned.
pub fn weld_static_colliders(graph: &mut Graph) {
    let is_static = |body| {
        graph.try_get_of_type::<RigidBody>(body).is_ok_and(|body| body.body_type() == RigidBodyType::Static)
    };
    let colliders: Vec<_> = graph
        .pair_iter()
        .filter(|(_, node)| node.is_collider() && node.is_globally_enabled() && is_static(node.parent()))
        .map(|(handle, node)| (handle, node.global_position(), rotation_of(node)))
        .collect();
    let world = RigidBodyBuilder::new(BaseBuilder::new().with_name("Static colliders"))
        .with_body_type(RigidBodyType::Static)
        .build(graph);
    for (collider, position, rotation) in colliders {
        graph.link_nodes(collider, world);
        let transform = TransformBuilder::new().with_local_position(position).with_local_rotation(rotation);
        graph[collider].set_local_transform(transform.build());
    }
}

/// `Graph::global_rotation` has the same fault.
fn rotation_of(node: &Node) -> UnitQuaternion<f32> {
    let axes = [node.side_vector(), node.up_vector(), node.look_vector()];
    let rotation =
        UnitQuaternion::from_basis_unchecked(&axes.map(|axis| axis.try_normalize(1e-9).unwrap_or_default()));
    UnitQuaternion::new_normalize(rotation.into_inner())
}
