//! Merges the box colliders of a house's wall modules into long boxes. This saves time, because each physics
//! step revisits every pair of touching colliders, even static ones.

use crate::game_api::prelude::*;
use fyrox::scene::{
    collider::{Collider, ColliderShape},
    rigidbody::RigidBody,
    transform::TransformBuilder,
};

use rules::mansion::Level;

const MILLIMETRES: f32 = 1000.0;

/// An axis-aligned box, as its start and end on each axis in millimetres.
type Block = [[i32; 2]; 3];

/// Merges a body's box colliders into fewer that fill the same space. The body must be unrotated and at the
/// origin, and physics must not have taken its colliders yet.
pub fn join_boxes(graph: &mut Graph, body: Handle<RigidBody>, keep: impl Fn(Handle<Node>) -> bool) {
    let mut waiting = Vec::from_iter(graph[body].children().iter().filter_map(|&handle| {
        Some((block_of(graph.try_get_of_type(handle).ok()?)?, handle)).filter(|_| !keep(handle))
    }));
    while let Some(&(_, sample)) = waiting.first() {
        let (alike, others): (Vec<_>, _) = waiting
            .into_iter()
            .partition(|&(_, other)| other == sample || has_same_physics(graph, [sample, other]));
        waiting = others;
        let mut blocks = joined(alike.iter().map(|(block, _)| *block).collect()).into_iter();
        for (_, handle) in alike {
            match blocks.next().zip(graph[handle].cast_mut::<Collider>()) {
                Some((block, collider)) => reshape(collider, block),
                None => graph.remove_node(handle),
            }
        }
    }
}

/// Removes the colliders of the rooms that a run leaves closed, except those that also wall an open room.
pub fn remove_out_of_reach(level: &Level, room_nodes: &[Handle<Node>], graph: &mut Graph) {
    for (room, &node) in level.rooms.iter().zip(room_nodes).filter(|(room, _)| room.is_closed) {
        // A hall rises through the storey above it, and a garden through all of them.
        let neighbours = level.rooms.iter().filter(|other| {
            !other.is_closed
                && (other.is_outdoor || !other.stairs.is_empty() || other.floor_height == room.floor_height)
        });
        let is_out_of_reach = |part: &Node| {
            let place = part.global_position();
            part.is_collider() && neighbours.clone().all(|other| other.bounds.distance_to(place.xz()) > 1.0)
        };
        for collider in Vec::from_iter(
            graph.traverse_iter(node).filter(|(_, part)| is_out_of_reach(part)).map(|found| found.0),
        ) {
            graph.remove_node(collider);
        }
    }
}

/// Returns a collider as a block, if it is a plain box aligned with the world's axes.
fn block_of(collider: &Collider) -> Option<Block> {
    let ColliderShape::Cuboid(cuboid) = collider.shape() else { return None };
    let place = collider.local_transform();
    let turn = place.rotation().to_rotation_matrix().matrix().abs();
    let is_square = turn.iter().all(|part| (part - part.round()).abs() < 1e-4);
    let is_plain = !collider.is_sensor() && collider.children().is_empty() && collider.script_count() == 0;
    let half = turn.map(f32::round) * cuboid.half_extents.abs();
    let ends = |axis: usize| [-half[axis], half[axis]].map(|reach| place.position()[axis] + reach);
    (is_square && is_plain)
        .then(|| [0, 1, 2].map(|axis| ends(axis).map(|end| (end * MILLIMETRES).round() as i32)))
}

fn has_same_physics(graph: &Graph, pair: [Handle<Node>; 2]) -> bool {
    let [one, other] = pair.map(|handle| {
        graph[handle].cast::<Collider>().map(|collider| {
            (
                (collider.friction(), collider.friction_combine_rule()),
                (collider.restitution(), collider.restitution_combine_rule()),
                (collider.collision_groups(), collider.solver_groups()),
            )
        })
    });
    one == other
}

fn reshape(collider: &mut Collider, block: Block) {
    let [low, high] = [0, 1].map(|end| Vector3::from_fn(|axis, _| block[axis][end] as f32 / MILLIMETRES));
    let half = (high - low) / 2.0;
    collider.set_shape(ColliderShape::cuboid(half.x, half.y, half.z));
    collider.set_local_transform(TransformBuilder::new().with_local_position(low + half).build());
}

/// Repeatedly merges pairs of blocks that touch and have the same cross-section.
fn joined(mut blocks: Vec<Block>) -> Vec<Block> {
    loop {
        let before = blocks.len();
        for along in 0..3 {
            let across = |block: &Block| [block[(along + 1) % 3], block[(along + 2) % 3]];
            blocks.sort_by_key(|block| (across(block), block[along]));
            blocks.dedup_by(|next, block| {
                let meets = across(block) == across(next) && next[along][0] <= block[along][1];
                if meets {
                    block[along][1] = block[along][1].max(next[along][1]);
                }
                meets
            });
        }
        if blocks.len() == before {
            return blocks;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::dice::Dice;
    use std::collections::BTreeSet;

    fn cells(blocks: &[Block]) -> BTreeSet<[i32; 3]> {
        let mut cells = BTreeSet::new();
        for [x, y, z] in blocks.iter().map(|block| block.map(|[low, high]| low..high)) {
            for x in x {
                cells.extend(y.clone().flat_map(|y| z.clone().map(move |z| [x, y, z])));
            }
        }
        cells
    }

    #[test]
    fn joined_blocks_are_fewer_and_fill_the_same_space() {
        for seed in 0..50 {
            let mut dice = Dice::new(seed);
            let mut span = |room: f32| {
                let low = dice.between(0.0, room) as i32;
                [low, low + dice.between(1.0, 3.0) as i32]
            };
            let blocks = Vec::from_iter((0..80).map(|_| [span(12.0), span(2.0), span(5.0)]));
            let fewer = joined(blocks.clone());
            assert!(fewer.len() < blocks.len());
            assert_eq!(cells(&fewer), cells(&blocks), "seed {seed}");
        }
    }
}
