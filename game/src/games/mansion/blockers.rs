//! Makes locked doors, and the things that events move about, block both the player's capsule and pathfinding.

use super::{level_reader::box_of, routes::Routes};
use crate::game_api::prelude::*;
use fyrox::scene::{
    base::BaseBuilder,
    collider::{Collider, ColliderBuilder, ColliderShape},
    rigidbody::{RigidBodyBuilder, RigidBodyType},
    transform::TransformBuilder,
};
use rules::{
    ground::{right, yaw_of, Footprint},
    mansion::Mansion,
};

/// Half the width, height and depth of a door's blocker. It is as wide as one wall module.
const HALF_SIZE: Vec3 = Vec3::new(1.0, 1.5, 0.12);
/// A thing does not become solid while the player is within this many metres of it.
const BODY_RADIUS: f32 = 0.3;
/// The height of the heap that ruined stairs make, which the flash passes over.
const RUIN_HEIGHT: f32 = 1.2;

/// The collider that blocks each passage and each thing, while it does.
#[derive(Default)]
pub struct Blockers {
    doors: Vec<Option<Handle<Collider>>>,
    things: Vec<Option<Handle<Collider>>>,
    /// The sides of the stairs that start in ruins.
    banisters: Vec<Banister>,
}

/// The thing that it belongs to, its box, and its collider once it is back.
type Banister = (usize, Footprint, [f32; 2], Option<Handle<Collider>>);

fn add_box(middle: Vec3, yaw: f32, half_size: Vec3, graph: &mut Graph) -> Handle<Collider> {
    let turn = UnitQuaternion::from_axis_angle(&Vec3::y_axis(), yaw);
    let place = TransformBuilder::new().with_local_position(middle).with_local_rotation(turn);
    let collider =
        ColliderBuilder::new(BaseBuilder::new().with_name("Blocker").with_local_transform(place.build()))
            .with_shape(ColliderShape::cuboid(half_size.x, half_size.y, half_size.z))
            .build(graph);
    let body = RigidBodyBuilder::new(BaseBuilder::new().with_child(collider))
        .with_body_type(RigidBodyType::Static)
        .build(graph);
    graph.update_hierarchical_data_for_descendants(body);
    collider
}

fn remove_box(collider: Handle<Collider>, graph: &mut Graph) {
    // A blocker from the start of the run has been welded to the body of all the walls.
    let body = graph[collider].parent();
    graph.remove_node(if graph[body].name().is_empty() { body } else { collider.to_base() });
}

impl Blockers {
    /// Takes the colliders of ruined stairs away until they are brought back. `nodes` are those of the level's things.
    pub fn new(mansion: &Mansion, nodes: &[Handle<Node>], graph: &mut Graph) -> Self {
        let ruins = mansion
            .level
            .things
            .iter()
            .enumerate()
            .filter(|(_, thing)| thing.stairs.is_some() && !thing.starts_shown);
        let sides = Vec::from_iter(ruins.flat_map(|(thing, _)| {
            graph
                .traverse_iter(nodes[thing])
                .filter_map(move |(handle, part)| Some((thing, handle, box_of(part)?)))
        }));
        sides.iter().for_each(|side| graph.remove_node(side.1));
        Self {
            banisters: sides
                .into_iter()
                .map(|(thing, _, (footprint, heights))| (thing, footprint, heights, None))
                .collect(),
            ..Self::default()
        }
    }

    pub fn has(&self, collider: Handle<Node>) -> bool {
        self.doors.iter().chain(&self.things).flatten().any(|blocker| blocker.to_base::<Node>() == collider)
    }

    /// Adds and removes blockers to match the rules.
    pub fn follow(&mut self, mansion: &Mansion, routes: &mut Routes, graph: &mut Graph) {
        let level = &mansion.level;
        self.doors.resize(level.passages.len(), None);
        self.things.resize(level.things.len(), None);
        for (index, (blocker, passage)) in self.doors.iter_mut().zip(&level.passages).enumerate() {
            match passage.through.filter(|_| mansion.locks.shut.contains(&index)) {
                Some(through) => {
                    let middle = raised(passage.middle, passage.floor_height + HALF_SIZE.y);
                    blocker.get_or_insert_with(|| add_box(middle, yaw_of(through), HALF_SIZE, graph));
                }
                None => blocker.take().into_iter().for_each(|blocker| remove_box(blocker, graph)),
            }
        }
        for ((blocker, thing), state) in
            self.things.iter_mut().zip(&level.things).zip(&mansion.happened.things)
        {
            let (footprint, middle) = (thing.footprint_at(state.offset), thing.middle_at(state.offset));
            // Stairs are in the way while they are in ruins, and anything else while it is there.
            let is_solid = if thing.stairs.is_some() {
                !state.is_shown
            } else {
                thing.is_movable_obstacle && state.is_shown
            };
            if !is_solid || state.is_moving() {
                blocker.take().into_iter().for_each(|blocker| remove_box(blocker, graph));
            } else if footprint.distance_to(mansion.player.spot()) > BODY_RADIUS {
                let (middle, height) = match thing.stairs {
                    Some(_) => (raised(middle.xz(), thing.heights[0] + RUIN_HEIGHT / 2.0), RUIN_HEIGHT),
                    None => (middle, thing.heights[1] - thing.heights[0]),
                };
                let half_size = raised(footprint.half_size, height / 2.0);
                blocker.get_or_insert_with(|| add_box(middle, footprint.yaw, half_size, graph));
            }
        }
        for (_, footprint, [bottom, top], collider) in
            self.banisters.iter_mut().filter(|side| mansion.happened.things[side.0].is_shown)
        {
            let (middle, half_size) = (
                raised(footprint.centre, (*bottom + *top) / 2.0),
                raised(footprint.half_size, (*top - *bottom) / 2.0),
            );
            collider.get_or_insert_with(|| add_box(middle, footprint.yaw, half_size, graph));
        }
        // For a route, a door counts as open once the player has its key.
        let barred = level.passages.iter().enumerate().filter(|&(index, _)| !mansion.is_passable(index));
        routes.bar(barred.filter_map(|(_, passage)| {
            // The bar is set just off the line between the two rooms, because the navmesh has vertices on it.
            let (middle, along) =
                (passage.middle + passage.through? * 0.02, right(yaw_of(passage.through?)) * HALF_SIZE.x);
            Some(([middle - along, middle + along], passage.floor_height))
        }));
    }

    /// Takes away the things' blockers, since a restored thing may be elsewhere.
    pub fn forget_things(&mut self, graph: &mut Graph) {
        self.things.drain(..).flatten().for_each(|blocker| remove_box(blocker, graph));
    }
}
