//! Bakes a navmesh, which the engine cannot do: each storey's floors, less the box colliders on them.
//!
//! Stairs need no triangles of their own. Their sides are obstacles, so the floor below runs up between them.

use super::triangulation::{holds, triangulate, vectors, Outline};
use crate::builder::plan::Plan;
use fyrox::{core::math::TriangleDefinition, utils::navmesh::Navmesh};
use game::{
    app::headless_engine,
    game_api::prelude::*,
    games::mansion::{
        event_reader::displaced_nodes,
        level_reader,
        scripts::{scripted, SpawnManager},
    },
    storage::level,
    Failure,
};
use i_triangle::i_overlay::{
    core::{fill_rule::FillRule, overlay_rule::OverlayRule},
    float::single::SingleFloatOverlay,
};
use rules::{
    ground::Footprint,
    mansion::{storey_at, Stairs},
    polygon,
};
use std::collections::{BTreeMap, HashSet};

/// Metres kept from every obstacle: a little more than the player's capsule needs.
const CLEARANCE: f32 = 0.42;
/// A box blocks the way if it reaches into these heights above the floor.
const BODY_HEIGHTS: [f32; 2] = [0.1, 1.9];

#[derive(Clone, Default, PartialEq)]
struct Storey {
    height: f32,
    floors: Vec<Outline>,
    obstacles: Vec<Outline>,
}

/// All that a navmesh is baked from. Reading it is quick, and the baking can be left to another thread.
#[derive(Clone, Default, PartialEq)]
pub struct Floors {
    storeys: BTreeMap<i32, Storey>,
    stairs: Vec<Stairs>,
}

pub fn bake_file(file: &Path) -> Result<(), Failure> {
    let (_engine, assets) = headless_engine()?;
    let mut scene = level::load(file, &assets)?;
    let navmesh = Floors::read(&scene.graph).bake();
    let triangles = navmesh.triangles().len();
    level_reader::navmesh_of(&scene.graph, file)?;
    store(navmesh, &mut scene.graph);
    super::save_level(file, &mut scene)?;
    println!("triangles: {triangles}");
    Ok(())
}

/// Puts a navmesh into the node that the level's spawn manager links to, if it has one.
pub fn store(navmesh: Navmesh, graph: &mut Graph) {
    let node = scripted::<SpawnManager>(graph).next().map(|(.., manager)| *manager.navmesh);
    if let Some(node) = node.and_then(|node| graph.try_get_mut(node).ok()) {
        *node.navmesh_mut() = navmesh;
    }
}

impl Floors {
    pub fn read(graph: &Graph) -> Self {
        let (plan, mut storeys) = (Plan::read(graph), BTreeMap::<i32, Storey>::new());
        let plain =
            |outline: &[Vec2]| Outline::from_iter(outline.iter().map(|&corner| <[f32; 2]>::from(corner)));
        for room in &plan.rooms {
            let storey = storeys
                .entry(room.storey())
                .or_insert_with(|| Storey { height: room.floor, ..Storey::default() });
            storey.floors.push(plain(&room.outline));
            storey.obstacles.extend(plan.holes_in(room).iter().map(|hole| plain(hole)));
        }
        // What an event takes out of a doorway must not wall it up for good. The run bars the way while it is there.
        let is_in_a_doorway = |&thing: &Handle<Node>| {
            let footprint = level_reader::footprint_of(thing, graph);
            plan.openings
                .iter()
                .any(|opening| crate::builder::outline::footprints_overlap(&footprint, &opening.clearance()))
        };
        let passing = displaced_nodes(graph).into_iter().filter(is_in_a_doorway);
        let passing =
            HashSet::<Handle<Node>>::from_iter(passing.flat_map(|thing| graph.traverse_handle_iter(thing)));
        let solid = graph.pair_iter().filter(|(handle, node)| {
            node.is_collider() && node.is_globally_enabled() && !passing.contains(handle)
        });
        for (footprint, [bottom, top]) in solid.filter_map(|(_, node)| level_reader::box_of(node)) {
            let in_the_way = storeys.values_mut().filter(|storey| {
                top > storey.height + BODY_HEIGHTS[0] && bottom < storey.height + BODY_HEIGHTS[1]
            });
            in_the_way.for_each(|storey| storey.obstacles.push(with_clearance(footprint)));
        }
        Self { storeys, stairs: plan.stairs.into_iter().map(|(_, stairs)| stairs).collect() }
    }

    /// Only the largest connected floor is kept, so that no ghost is sent into a pocket behind furniture.
    pub fn bake(&self) -> Navmesh {
        let patches = Vec::from_iter(self.storeys.iter().flat_map(|(&number, storey)| {
            let shapes = storey.floors.overlay(&storey.obstacles, OverlayRule::Difference, FillRule::NonZero);
            shapes.into_iter().map(move |shape| (number, shape))
        }));
        let patch_at = |spot: Vec2, storey: i32| {
            patches.iter().position(|(number, shape)| *number == storey && holds(shape, spot))
        };
        // Each patch has the number of the first patch that stairs join it to.
        let mut groups = Vec::from_iter(0..patches.len());
        for stairs in &self.stairs {
            let ([on, off], storey) = (stairs.crossing(), storey_at(stairs.foot.y));
            if let Some((lower, upper)) = patch_at(on, storey).zip(patch_at(off, storey + 1)) {
                let (kept, joined) = (groups[lower], groups[upper]);
                groups.iter_mut().filter(|group| **group == joined).for_each(|group| *group = kept);
            }
        }
        let members = |wanted: usize| {
            patches.iter().zip(&groups).filter(move |(_, &group)| group == wanted).map(|(patch, _)| patch)
        };
        let area = |group: &usize| {
            members(*group).map(|(_, shape)| polygon::signed_area(&vectors(&shape[0])).abs()).sum::<f32>()
        };
        let largest = (0..patches.len()).max_by(|a, b| area(a).total_cmp(&area(b))).unwrap_or(0);

        let (mut triangles, mut vertices) = (Vec::new(), Vec::new());
        for (storey, shape) in members(largest) {
            let ((corners, points), first) = (triangulate(shape), vertices.len() as u32);
            // The engine's paths expect every triangle to face up.
            triangles.extend(
                corners
                    .chunks(3)
                    .map(|corners| TriangleDefinition([0, 2, 1].map(|corner| first + corners[corner]))),
            );
            vertices.extend(points.iter().map(|&point| raised(point, self.storeys[storey].height)));
        }
        if triangles.is_empty() {
            Navmesh::default()
        } else {
            Navmesh::new(triangles, vertices)
        }
    }
}

/// Widens an obstacle and snaps it to centimetres, so that the boxes of a straight wall merge into one edge.
fn with_clearance(mut footprint: Footprint) -> Outline {
    footprint.half_size.add_scalar_mut(CLEARANCE);
    let mut corners =
        footprint.corners().map(|corner| corner.map(|metres| (metres * 100.0 + 0.25).round() / 100.0).into());
    // Outlines that ran opposite ways would cancel where they overlap, and the holes run from +x towards +z.
    corners.reverse();
    corners.into()
}
