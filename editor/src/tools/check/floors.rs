//! Compares a level's stored navmesh with the floor that is really free of obstacles.

use super::Finding;
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
    utils::navmesh::Navmesh,
};
use game::games::mansion::level_reader::{triangles_within, LevelData};
use rules::{
    ground::{raised, Area, Footprint, Vec2},
    mansion::{Level, Room, STOREY},
};

/// Metres between the points at which floors are compared.
const SPACING: f32 = 0.2;
/// The area in square metres by which the navmesh and the free floor may differ in one room.
const TOLERANCE: f32 = 0.15;
const MOST_POINTS_ACROSS: f32 = 200.0;
const BAKE: &str = "Bake the navmesh: change and save the level in the editor, or run `bake`.";

pub fn within(navmesh: &Navmesh, room: &Room) -> Area {
    Area(
        triangles_within(navmesh, room)
            .map(|triangle| triangle.0.map(|corner| navmesh.vertices()[corner as usize].xz()))
            .collect(),
    )
}

/// The distance in metres from a footprint to the nearest point of the floor.
pub fn gap(floor: &Area, thing: &Footprint) -> f32 {
    let edges = floor.0.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
    let points = edges.flat_map(|(from, to)| {
        let count = ((to - from).norm() / SPACING * 2.0).clamp(1.0, MOST_POINTS_ACROSS) as u32;
        (0..count).map(move |index| from.lerp(&to, index as f32 / count as f32))
    });
    points
        .chain(floor.contains(thing.centre).then_some(thing.centre))
        .map(|point| thing.distance_to(point))
        .fold(f32::MAX, f32::min)
}

pub fn findings(
    graph: &Graph,
    node: Handle<Node>,
    stored: &Navmesh,
    level_data: &LevelData,
    free: &[Area],
) -> Vec<Finding> {
    let (mut covers, mut lacks) = (Vec::new(), Vec::new());
    for (room, free) in level_data.level.rooms.iter().zip(free).filter(|(_, free)| !free.0.is_empty()) {
        let (own, size) = (within(stored, room), room.bounds.half_size * 2.0);
        let counts = size.map(|metres| (metres / SPACING).clamp(1.0, MOST_POINTS_ACROSS) as u32);
        let cell = size.component_div(&counts.cast());
        let cells =
            (0..counts.x).flat_map(|x| (0..counts.y).map(move |y| Vec2::new(x as f32 + 0.5, y as f32 + 0.5)));
        let points = Vec::from_iter(
            cells.map(|place| room.bounds.spot(place.component_mul(&cell) - room.bounds.half_size)),
        );
        let exceeds = |one: &Area, other: &Area| {
            points.iter().filter(|&&point| one.contains(point) && !other.contains(point)).count() as f32
                * cell.product()
                > TOLERANCE
        };
        covers.extend(exceeds(&own, free).then(|| format!("`{}`", room.name)));
        lacks.extend(exceeds(free, &own).then(|| format!("`{}`", room.name)));
    }
    let mut findings = Vec::new();
    if !covers.is_empty() {
        findings.push(Finding::error(
            graph,
            node,
            format!("it is stale: in {} it runs through walls or furniture", covers.join(", ")),
            BAKE,
        ));
    } else if !lacks.is_empty() {
        findings.push(
            Finding::error(
                graph,
                node,
                format!("it is stale or has a gap: in {} it leaves out free floor", lacks.join(", ")),
                BAKE,
            )
            .into_warning(),
        );
    }
    if let Some(spot) = cut_off_spot(stored, &level_data.level) {
        findings.push(Finding::error(
            graph,
            node,
            format!("it has a gap: the part at x {:.1}, z {:.1} is not joined to the rest", spot.x, spot.y),
            BAKE,
        ));
    }
    findings
}

/// Finds a point that is cut off from the rest of the navmesh. Triangles join only at shared vertices, and by stairs.
fn cut_off_spot(navmesh: &Navmesh, level: &Level) -> Option<Vec2> {
    let mut neighbours = vec![Vec::new(); navmesh.vertices().len()];
    for corners in navmesh.triangles().iter().map(|triangle| triangle.0.map(|corner| corner as usize)) {
        corners
            .iter()
            .for_each(|&corner| neighbours.get_mut(corner).into_iter().for_each(|own| own.extend(corners)));
    }
    for stairs in level.rooms.iter().flat_map(|room| &room.stairs) {
        let [on, off] = stairs.crossing();
        let corner = |spot, rise| {
            navmesh
                .query_closest(raised(spot, stairs.foot.y + rise))
                .map(|(_, triangle)| navmesh.triangles()[triangle][0] as usize)
        };
        if let Some((lower, upper)) = corner(on, 0.0).zip(corner(off, STOREY)) {
            neighbours[lower].push(upper);
            neighbours[upper].push(lower);
        }
    }
    let mut waiting = Vec::from_iter(neighbours.iter().position(|own| !own.is_empty()));
    while let Some(vertex) = waiting.pop() {
        waiting.extend(neighbours.get_mut(vertex).map(std::mem::take).unwrap_or_default());
    }
    neighbours.iter().position(|own| !own.is_empty()).map(|vertex| navmesh.vertices()[vertex].xz())
}
