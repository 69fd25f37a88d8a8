//! Cuts a floor into triangles that the engine's navmesh can hold.

use game::engine_fixes::navmesh::OCTREE_LEAF;
use i_triangle::float::triangulatable::Triangulatable;
use rules::{ground::Vec2, polygon};

const SMALLEST_CELL: f32 = 0.002;
/// Metres between the points that are added to a floor, in the order in which they are tried.
const GRID_SPACINGS: [Option<f32>; 5] = [None, Some(8.0), Some(4.0), Some(2.0), Some(1.0)];

pub type Outline = Vec<[f32; 2]>;

pub fn vectors(outline: &Outline) -> Vec<Vec2> {
    outline.iter().copied().map(Vec2::from).collect()
}

/// A shape is an outline followed by its holes.
pub fn holds(shape: &[Outline], spot: Vec2) -> bool {
    shape.iter().filter(|outline| polygon::contains(&vectors(outline), spot)).count() % 2 == 1
}

/// Returns each triangle's three corners, and the points that they refer to. Where long thin triangles would crowd
/// together, as across a wide room from a long slanting wall, a grid of points breaks them up.
pub fn triangulate(shape: &[Outline]) -> (Vec<u32>, Vec<Vec2>) {
    let bounds = polygon::extent(vectors(&shape[0]));
    let meshes = GRID_SPACINGS.into_iter().map(|spacing| {
        let mesh = match spacing {
            None => shape.triangulate(),
            Some(spacing) => shape.triangulate_with_steiner_points(&grid_in(shape, bounds, spacing)),
        };
        let mesh = mesh.into_delaunay().to_triangulation::<u32>();
        (mesh.indices, vectors(&mesh.points))
    });
    let mut sound = meshes.filter(|(corners, points)| {
        let boxes = corners
            .chunks(3)
            .map(|corners| polygon::extent(corners.iter().map(|&corner| points[corner as usize])));
        !is_crowded(&Vec::from_iter(boxes), bounds)
    });
    // With no triangles, the level's check says that the floor cannot be reached.
    sound.next().unwrap_or_default()
}

fn grid_in(shape: &[Outline], [least, most]: [Vec2; 2], spacing: f32) -> Vec<[f32; 2]> {
    let counts = ((most - least) / spacing).map(|count| count as u32);
    let spots = (1..=counts.x)
        .flat_map(|x| (1..=counts.y).map(move |y| least + Vec2::new(x as f32, y as f32) * spacing));
    let is_clear = |spot: Vec2| {
        shape.iter().all(|outline| polygon::distance_to_edge(&vectors(outline), spot) > spacing / 4.0)
    };
    spots.filter(|&spot| holds(shape, spot) && is_clear(spot)).map(Into::into).collect()
}

/// Whether more boxes than an octree's leaf holds meet at one spot within these bounds.
fn is_crowded(boxes: &[[Vec2; 2]], [least, most]: [Vec2; 2]) -> bool {
    let touches =
        |[from, to]: &[Vec2; 2]| (0..2).all(|axis| from[axis] <= most[axis] && to[axis] >= least[axis]);
    let (inside, half) = (Vec::from_iter(boxes.iter().copied().filter(touches)), (most - least) / 2.0);
    let quarters = [[0.0f32, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]
        .map(|way| least + half.component_mul(&Vec2::from(way)));
    inside.len() > OCTREE_LEAF
        && (half.max() < SMALLEST_CELL
            || quarters.into_iter().any(|from| is_crowded(&inside, [from, from + half])))
}
