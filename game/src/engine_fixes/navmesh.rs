//! The engine builds a navmesh's octree as it reads a scene, with no limit on its depth. Too many triangles at one spot
//! overflow the stack, which cannot be caught, so a scene is checked first.

use fyrox::{
    core::{
        algebra::Vector3,
        math::{aabb::AxisAlignedBoundingBox as Bounds, TriangleDefinition},
        visitor::{Visit, Visitor},
        TypeUuidProvider,
    },
    scene::navmesh::NavigationalMesh,
};

/// The octree splits a cell that touches the boxes of more triangles than this.
pub const OCTREE_LEAF: usize = 32;
/// Metres that are added round each box. Rounding may save one octree, and not those that are built for its storeys and rooms.
const SLACK: f32 = 0.0002;
const MOST_DEPTH: u32 = 24;
/// The most times that building one octree may compare a box with a cell.
const MOST_COMPARISONS: usize = 200_000_000;

/// Returns the place in a scene's list of nodes of the first navmesh that the engine could not load. `scene` is `text`, parsed.
pub fn first_crowded(text: &str, scene: &mut Visitor) -> Option<usize> {
    let kind = NavigationalMesh::type_uuid().to_string();
    let mut places =
        super::hierarchy::nodes_of(text).filter(|(_, node)| node.contains(&kind)).map(|(place, _)| place);
    places.find(|place| {
        let path = [
            "Scene",
            "Graph",
            "Pool",
            "Records",
            &format!("Item{place}"),
            "Payload",
            "Data",
            "NodeData",
            "Navmesh",
            "Value",
        ];
        within(scene, &path, boxes_of).is_some_and(|boxes| is_crowded(&boxes))
    })
}

fn within<T>(
    visitor: &mut Visitor,
    path: &[&str],
    read: impl FnOnce(&mut Visitor) -> Option<T>,
) -> Option<T> {
    match path.split_first() {
        Some((name, rest)) => within(&mut *visitor.enter_region(name).ok()?, rest, read),
        None => read(visitor),
    }
}

fn boxes_of(navmesh: &mut Visitor) -> Option<Vec<Bounds>> {
    let (mut vertices, mut triangles) = (Vec::<Vector3<f32>>::new(), Vec::<TriangleDefinition>::new());
    vertices.visit("Vertices", navmesh).and_then(|()| triangles.visit("Triangles", navmesh)).ok()?;
    let corners = |triangle: &TriangleDefinition| {
        triangle.0.iter().map(|&corner| vertices.get(corner as usize).copied()).collect::<Option<Vec<_>>>()
    };
    let widened = |corners: Vec<_>| {
        let Bounds { min, max } = Bounds::from_points(&corners);
        Bounds::from_min_max(min.add_scalar(-SLACK), max.add_scalar(SLACK))
    };
    triangles.iter().map(|triangle| corners(triangle).map(widened)).collect()
}

fn is_crowded(boxes: &[Bounds]) -> bool {
    let mut whole = Bounds::default();
    boxes.iter().for_each(|&own| whole.add_box(own));
    let (mut cells, mut comparisons) = (vec![(whole, boxes.to_vec(), 0)], 0);
    while let Some((cell, mut inside, depth)) = cells.pop() {
        // The engine gives each of a cell's eight parts all that touches the whole cell.
        comparisons += 8 * inside.len();
        inside.retain(|own| own.is_intersects_aabb(&cell));
        if depth > MOST_DEPTH || comparisons > MOST_COMPARISONS {
            return true;
        } else if inside.len() > OCTREE_LEAF {
            cells.extend(cell.split().map(|part| (part, inside.clone(), depth + 1)));
        }
    }
    false
}
