//! Makes locked doors block both the player's capsule and pathfinding.

use super::routes::Routes;
use crate::game_api::prelude::*;
use fyrox::scene::{
    base::BaseBuilder,
    collider::{Collider, ColliderBuilder, ColliderShape},
    rigidbody::{RigidBodyBuilder, RigidBodyType},
    transform::TransformBuilder,
};
use rules::{
    ground::{right, yaw_of},
    mansion::{Event, Level, Mansion},
};

/// Half the width, height and depth of a door's blocker. It is as wide as one wall module.
const HALF_SIZE: Vec3 = Vec3::new(1.0, 1.5, 0.12);

/// The collider that blocks each locked door, indexed by passage.
pub struct DoorBlockers(Vec<Option<Handle<Collider>>>);

impl DoorBlockers {
    pub fn add(level: &Level, graph: &mut Graph) -> Self {
        let floor = level.rooms.first().map_or(0.0, |room| room.floor_height);
        let blockers = level.passages.iter().map(|passage| {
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
        Self(blockers.collect())
    }

    pub fn has(&self, collider: Handle<Node>) -> bool {
        self.0.iter().flatten().any(|blocker| blocker.to_base::<Node>() == collider)
    }

    /// Removes every blocker except those of the passages in `shut`.
    pub fn keep_only(&mut self, shut: &[usize], graph: &mut Graph) {
        for (_, blocker) in self.0.iter_mut().enumerate().filter(|(passage, _)| !shut.contains(passage)) {
            blocker.take().into_iter().for_each(|blocker| graph.remove_node(blocker));
        }
    }

    pub fn follow(&mut self, mansion: &Mansion, events: &[Event], routes: &mut Routes, graph: &mut Graph) {
        for event in events {
            match *event {
                Event::KeyTaken { .. } => bar_routes(mansion, routes),
                Event::Unlocked { passage } => {
                    self.0[passage].take().into_iter().for_each(|blocker| graph.remove_node(blocker))
                }
                _ => {}
            }
        }
    }
}

/// Blocks pathfinding through locked doors. A door counts as open once the player has its key.
pub fn bar_routes(mansion: &Mansion, routes: &mut Routes) {
    let locked = mansion
        .level
        .passages
        .iter()
        .filter(|passage| passage.key.is_some_and(|key| !mansion.locks.has(key)));
    let bars = locked.filter_map(|passage| {
        // The bar is set just off the line between the two rooms, because the navmesh has vertices on it.
        let (middle, along) =
            (passage.middle + passage.through? * 0.02, right(yaw_of(passage.through?)) * HALF_SIZE.x);
        Some([middle - along, middle + along])
    });
    routes.whole.bars = bars.collect();
}
