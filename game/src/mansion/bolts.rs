//! Makes locked doors solid, to the capsule and to whoever asks the way.

use super::routes::Routes;
use fyrox::{
    core::{algebra::UnitQuaternion, pool::Handle},
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        collider::{Collider, ColliderBuilder, ColliderShape},
        graph::Graph,
        node::Node,
        rigidbody::{RigidBodyBuilder, RigidBodyType},
        transform::TransformBuilder,
    },
};
use rules::{
    ground::{raised, right, yaw_of, Vec3},
    mansion::{Event, Level, Mansion},
};

/// Half the width, height and depth of a bolted door. It is as wide as a wall's module.
const HALF_SIZE: Vec3 = Vec3::new(1.0, 1.5, 0.12);

/// By passage.
pub struct Bolts(Vec<Option<Handle<Collider>>>);

impl Bolts {
    pub fn shoot(level: &Level, graph: &mut Graph) -> Self {
        let floor = level.rooms.first().map_or(0.0, |room| room.floor_height);
        let bolts = level.passages.iter().map(|passage| {
            let turn =
                UnitQuaternion::from_axis_angle(&Vec3::y_axis(), yaw_of(passage.key.and(passage.through)?));
            let place = TransformBuilder::new()
                .with_local_position(raised(passage.middle, floor + HALF_SIZE.y))
                .with_local_rotation(turn);
            let collider = ColliderBuilder::new(
                BaseBuilder::new().with_name("Bolt").with_local_transform(place.build()),
            )
            .with_shape(ColliderShape::cuboid(HALF_SIZE.x, HALF_SIZE.y, HALF_SIZE.z))
            .build(graph);
            RigidBodyBuilder::new(BaseBuilder::new().with_child(collider))
                .with_body_type(RigidBodyType::Static)
                .build(graph);
            Some(collider)
        });
        Self(bolts.collect())
    }

    pub fn has(&self, collider: Handle<Node>) -> bool {
        self.0.iter().flatten().any(|bolt| bolt.to_base::<Node>() == collider)
    }

    pub fn follow(&mut self, mansion: &Mansion, events: &[Event], routes: &mut Routes, graph: &mut Graph) {
        for event in events {
            match *event {
                Event::KeyTaken { .. } => bar_routes(mansion, routes),
                Event::Unlocked { passage } => {
                    self.0[passage].take().into_iter().for_each(|bolt| graph.remove_node(bolt))
                }
                _ => {}
            }
        }
    }
}

/// A door whose key the player has is as good as open.
pub fn bar_routes(mansion: &Mansion, routes: &mut Routes) {
    let locked = mansion
        .level
        .passages
        .iter()
        .filter(|passage| passage.key.is_some_and(|key| !mansion.locks.has(key)));
    let bars = locked.filter_map(|passage| {
        // Just off the line between two rooms, on which the navmesh has vertices.
        let (middle, along) =
            (passage.middle + passage.through? * 0.02, right(yaw_of(passage.through?)) * HALF_SIZE.x);
        Some([middle - along, middle + along])
    });
    routes.whole.bars = bars.collect();
}
