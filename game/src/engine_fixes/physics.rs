//! Works around the engine's faulty reading of a body's rotation, and the cost of its update.
//!
//! The engine recovers the rotation from the body's matrix by a few iterations starting at the identity,
//! which fails near a half turn: the body then collides at a different angle than it is drawn at. A
//! collider's own rotation is read exactly.

use fyrox::{
    core::{algebra::UnitQuaternion, pool::Handle},
    graph::SceneGraph,
    scene::{
        animation::AnimationPlayer,
        base::{Base, BaseBuilder},
        collider::Collider,
        graph::{Graph, GraphUpdateSwitches},
        node::Node,
        pivot::Pivot,
        rigidbody::{RigidBody, RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};

/// Reparents the colliders of all static bodies to one unrotated body without moving them. Returns that body.
pub fn weld_static_colliders(graph: &mut Graph) -> Handle<RigidBody> {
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
    // Turn the emptied bodies into pivots, or the engine would keep syncing each of them.
    for (handle, node) in graph.pair_iter_mut() {
        if handle != world.to_base::<Node>()
            && node.is_globally_enabled()
            && node.cast::<RigidBody>().is_some_and(|body| body.body_type() == RigidBodyType::Static)
        {
            turn_into_pivot(node);
        }
    }
    world
}

/// Removes the nodes of a body's solid colliders, since the engine visits every node several times a frame.
/// The colliders must be in the physics world already, and stay there. A ray that hits one names a removed
/// node.
pub fn shed_collider_nodes(graph: &mut Graph, body: Handle<RigidBody>, keep: impl Fn(Handle<Node>) -> bool) {
    for handle in graph[body].children().to_vec() {
        let node = &mut graph[handle];
        let is_solid = node.cast::<Collider>().is_some_and(|collider| !collider.is_sensor());
        if is_solid && node.children().is_empty() && node.script_count() == 0 && !keep(handle) {
            // Removing a collider node would also remove its collider from the physics world.
            turn_into_pivot(node);
            graph.remove_node(handle);
        }
    }
}

fn turn_into_pivot(node: &mut Node) {
    let mut pivot = Pivot::default();
    std::mem::swap::<Base>(&mut pivot, node);
    *node = Node::new(pivot);
}

/// Returns a node's exact world rotation. `Graph::global_rotation` is also wrong near a half turn.
fn rotation_of(node: &Node) -> UnitQuaternion<f32> {
    let axes = [node.side_vector(), node.up_vector(), node.look_vector()];
    let rotation =
        UnitQuaternion::from_basis_unchecked(&axes.map(|axis| axis.try_normalize(1e-9).unwrap_or_default()));
    UnitQuaternion::new_normalize(rotation.into_inner())
}

/// Returns switches that update only the nodes that affect physics, or `None` if nothing can move.
pub fn lean_switches(graph: &Graph) -> Option<GraphUpdateSwitches> {
    let moving = graph.pair_iter().filter(|(_, node)| {
        node.cast::<RigidBody>().is_some_and(|body| body.body_type() != RigidBodyType::Static)
            || node.cast::<AnimationPlayer>().is_some_and(|player| player.animations().alive_count() > 0)
    });
    let mut updated = Vec::from_iter(moving.map(|found| found.0));
    if updated.is_empty() {
        return None;
    }
    // The engine destroys any sound that an update leaves out.
    updated.extend(graph.pair_iter().filter(|(_, node)| node.is_sound()).map(|found| found.0));
    let node_overrides = Some(updated.into_iter().collect());
    Some(GraphUpdateSwitches { physics2d: false, node_overrides, ..Default::default() })
}
