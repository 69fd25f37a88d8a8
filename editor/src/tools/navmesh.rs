//! Bakes a navmesh, which the engine cannot do: the rooms' floors minus the box colliders on them.

use fyrox::{core::math::TriangleDefinition, utils::navmesh::Navmesh};
use game::{
    app::headless_engine,
    game_api::prelude::*,
    games::mansion::{
        level_reader::{self, LevelData},
        scripts::SpawnManager,
    },
    storage::{self, level},
    Failure,
};
use i_triangle::{
    float::triangulatable::Triangulatable,
    i_overlay::{
        core::{fill_rule::FillRule, overlay_rule::OverlayRule},
        float::single::SingleFloatOverlay,
    },
};
use rules::ground::Footprint;

/// Metres kept from every obstacle: a little more than the player's capsule needs.
const CLEARANCE: f32 = 0.42;
/// A box blocks the way if it reaches into these heights above the floor.
const BODY_HEIGHTS: [f32; 2] = [0.1, 1.9];

type Outline = Vec<[f32; 2]>;

pub fn bake_file(file: &Path) -> Result<(), Failure> {
    let (_engine, assets) = headless_engine()?;
    let mut scene = level::load(file, &assets)?;
    let navmesh = bake(&scene.graph);
    let triangles = navmesh.triangles().len();
    level_reader::navmesh_of(&scene.graph, file)?;
    let node = *level_reader::only::<SpawnManager>(&scene.graph, file)?.2.navmesh;
    if let Ok(node) = scene.graph.try_get_mut(node) {
        *node.navmesh_mut() = navmesh;
    }
    storage::write_whole(file, level::to_text(&mut scene)?.as_bytes())?;
    println!("triangles: {triangles}");
    Ok(())
}

/// Only the largest connected floor is kept, so that no ghost is sent into a pocket behind furniture.
pub fn bake(graph: &Graph) -> Navmesh {
    let rooms = LevelData::of_furnishing(graph).level.rooms;
    let floor = rooms.first().map_or(0.0, |room| room.floor_height);
    let floors: Vec<Outline> =
        rooms.iter().map(|room| room.bounds.corners().map(Into::into).into()).collect();
    let boxes =
        graph.linear_iter().filter(|node| node.is_globally_enabled()).filter_map(level_reader::box_of);
    let in_the_way = boxes
        .filter(|(_, [bottom, top])| *top > floor + BODY_HEIGHTS[0] && *bottom < floor + BODY_HEIGHTS[1]);
    let obstacles: Vec<Outline> = in_the_way.map(|(footprint, _)| with_clearance(footprint)).collect();

    let shapes = floors.overlay(&obstacles, OverlayRule::Difference, FillRule::NonZero);
    let Some(walkable) = shapes.into_iter().max_by(|a, b| area(&a[0]).total_cmp(&area(&b[0]))) else {
        return Navmesh::default();
    };
    let mesh = walkable.triangulate().into_delaunay().to_triangulation::<u32>();
    // The engine's paths expect every triangle to face up.
    let triangles =
        mesh.indices.chunks(3).map(|corners| TriangleDefinition([corners[0], corners[2], corners[1]]));
    Navmesh::new(triangles.collect(), mesh.points.iter().map(|&point| raised(point.into(), floor)).collect())
}

/// Widens an obstacle and snaps it to centimetres, so that the boxes of a straight wall merge into one edge.
fn with_clearance(mut footprint: Footprint) -> Outline {
    footprint.half_size.add_scalar_mut(CLEARANCE);
    footprint
        .corners()
        .map(|corner| corner.map(|metres| (metres * 100.0 + 0.25).round() / 100.0).into())
        .into()
}

fn area(outline: &Outline) -> f32 {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges.map(|(&from, &to)| Vec2::from(from).perp(&Vec2::from(to))).sum::<f32>().abs() / 2.0
}
