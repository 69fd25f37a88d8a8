//! Checks, joins and cuts the outlines of rooms. Going along an outline, its inside is towards [`inward`].

use super::Refusal;
use i_triangle::{
    float::triangulatable::Triangulatable,
    i_overlay::{
        core::{fill_rule::FillRule, overlay_rule::OverlayRule},
        float::single::SingleFloatOverlay,
    },
};
use rules::{
    ground::{distance_to_segment, seen_from, unit, Footprint, Vec2},
    polygon,
};

pub type Outline = Vec<Vec2>;
/// An outline, followed by those of its holes.
pub type Region = Vec<Outline>;

/// Points nearer than this many metres count as one.
pub const TOUCH: f32 = 0.05;
const CORNER_LIMIT: usize = 64;
pub const PLOT_LIMIT: f32 = 200.0;
const SHORTEST_WALL: f32 = 0.5;
/// No part of a room may be narrower than this many metres.
const NARROWEST: f32 = 1.0;

pub fn inward([from, to]: [Vec2; 2]) -> Vec2 {
    let along = unit(to - from);
    Vec2::new(-along.y, along.x)
}

pub fn rounded(spot: Vec2) -> Vec2 {
    // Adding zero turns -0 into 0.
    spot.map(|metres| (metres * 100.0).round() / 100.0 + 0.0)
}

/// Rounds the corners to centimetres, drops those that are none, and orders the rest from +x towards +z.
pub fn tidied(corners: impl IntoIterator<Item = Vec2>) -> Outline {
    let mut outline = Vec::from_iter(corners.into_iter().map(rounded));
    while let Some(spare) = (0..outline.len()).find(|&corner| {
        let [before, here, after] = around(&outline, corner);
        outline.len() > 2 && distance_to_segment(here, before, after) < 0.005
    }) {
        outline.remove(spare);
    }
    if polygon::signed_area(&outline) < 0.0 {
        outline[1..].reverse();
    }
    outline
}

/// A corner between its two neighbours.
pub fn around(outline: &[Vec2], corner: usize) -> [Vec2; 3] {
    [outline.len() - 1, 0, 1].map(|step| outline[(corner + step) % outline.len()])
}

pub fn is_convex([before, here, after]: [Vec2; 3]) -> bool {
    (here - before).perp(&(after - here)) > 0.0
}

pub fn check_spot(spot: Vec2) -> Result<Vec2, Refusal> {
    match spot.iter().all(|metres| metres.abs() <= PLOT_LIMIT) {
        true => Ok(spot),
        false => Err(format!("a point must be within {PLOT_LIMIT} m of the origin")),
    }
}

/// Tidies an outline that a designer gave, and refuses one that cannot be built.
pub fn checked(corners: &[Vec2]) -> Result<Outline, Refusal> {
    if !(3..=CORNER_LIMIT).contains(&corners.len()) {
        return Err(format!(
            "the outline has {} corners; it must have from 3 to {CORNER_LIMIT}",
            corners.len()
        ));
    }
    corners.iter().try_for_each(|&corner| check_spot(corner).map(drop))?;
    let outline = tidied(corners.iter().copied());
    fault(&outline).map_or(Ok(outline), |fault| Err(format!("the outline {fault}")))
}

pub fn fault(outline: &[Vec2]) -> Option<String> {
    let edges = Vec::from_iter(polygon::edges(outline));
    let at = |spot: Vec2| format!("[{}, {}]", spot.x, spot.y);
    let mut pairs = edges
        .iter()
        .enumerate()
        .flat_map(|(index, &one)| edges[index + 1..].iter().map(move |&other| (one, other)));
    let straddles = |[from, to]: [Vec2; 2], ends: [Vec2; 2]| {
        ends.map(|end| (to - from).perp(&(end - from))).iter().product::<f32>() < 0.0
    };
    if let Some((edge, _)) = pairs.find(|&(one, other)| straddles(one, other) && straddles(other, one)) {
        return Some(format!("crosses itself between {} and {}", at(edge[0]), at(edge[1])));
    }
    for (index, &corner) in outline.iter().enumerate() {
        let others = (1..edges.len().saturating_sub(1)).map(|step| edges[(index + step) % edges.len()]);
        let gap =
            others.map(|[from, to]| distance_to_segment(corner, from, to)).fold(f32::INFINITY, f32::min);
        if gap < TOUCH {
            return Some(format!("crosses or touches itself at {}", at(corner)));
        } else if gap < SHORTEST_WALL - 0.01 {
            return Some(format!("has a wall or a gap of under {SHORTEST_WALL} m at {}", at(corner)));
        }
    }
    let [least, most] = polygon::extent(outline.iter().copied());
    ((most - least).min() < 2.0 * NARROWEST || polygon::signed_area(outline) < 3.99)
        .then(|| "is too small: a room is at least 2 m by 2 m".into())
}

fn overlay(subject: &[Outline], clip: &[Outline], rule: OverlayRule) -> Vec<Region> {
    let [subject, clip] = [subject, clip].map(|outlines| {
        Vec::from_iter(
            outlines
                .iter()
                .map(|outline| Vec::from_iter(outline.iter().map(|&corner| <[f32; 2]>::from(corner)))),
        )
    });
    let regions = subject.overlay(&clip, rule, FillRule::NonZero).into_iter().map(|region| {
        let mut region =
            Vec::from_iter(region.into_iter().map(|outline| tidied(outline.into_iter().map(Vec2::from))));
        region.iter_mut().skip(1).for_each(|hole| hole.reverse());
        region
    });
    regions.filter(|region| polygon::signed_area(&region[0]) > 0.01).collect()
}

pub fn minus(outline: &Outline, holes: &[Outline]) -> Vec<Region> {
    match holes {
        [] => vec![vec![outline.clone()]],
        _ => overlay(std::slice::from_ref(outline), holes, OverlayRule::Difference),
    }
}

pub fn union(outline: &Outline, others: &[Outline]) -> Vec<Region> {
    overlay(std::slice::from_ref(outline), others, OverlayRule::Union)
}

pub fn overlaps(one: &Outline, other: &Outline) -> bool {
    let ([least, most], [other_least, other_most]) =
        (polygon::extent(one.iter().copied()), polygon::extent(other.iter().copied()));
    (most.inf(&other_most) - least.sup(&other_least)).min() > TOUCH
        && overlay(std::slice::from_ref(one), std::slice::from_ref(other), OverlayRule::Intersect)
            .iter()
            .any(|region| polygon::signed_area(&region[0]) > 0.1)
}

pub fn covers(outline: &Outline, part: &Outline) -> bool {
    minus(part, std::slice::from_ref(outline)).iter().all(|region| polygon::signed_area(&region[0]) < 0.05)
}

/// What is left of an outline that is further than `width` from its walls.
pub fn inset(outline: &Outline, width: f32) -> Vec<Outline> {
    let strips = (0..outline.len()).map(|corner| {
        let next = (corner + 1) % outline.len();
        let edge @ [from, to] = [outline[corner], outline[next]];
        let reach =
            |corner| if is_convex(around(outline, corner)) { Vec2::zeros() } else { unit(to - from) * width };
        let (from, to, aside) = (from - reach(corner), to + reach(next), inward(edge) * width);
        tidied([from, to, to + aside, from + aside])
    });
    minus(outline, &Vec::from_iter(strips)).into_iter().map(|mut region| region.remove(0)).collect()
}

pub fn triangles(region: &Region) -> Vec<[Vec2; 3]> {
    let contours = Vec::from_iter(
        region.iter().map(|outline| Vec::from_iter(outline.iter().map(|&corner| <[f32; 2]>::from(corner)))),
    );
    let mesh = contours.triangulate().to_triangulation::<u32>();
    mesh.indices
        .as_chunks()
        .0
        .iter()
        .map(|corners| corners.map(|corner| mesh.points[corner as usize].into()))
        .collect()
}

/// Splits an edge at each of these points that lies on it.
pub fn split([from, to]: [Vec2; 2], points: impl IntoIterator<Item = Vec2>) -> Vec<[Vec2; 2]> {
    let mut stops =
        Vec::from_iter(points.into_iter().filter(|&point| distance_to_segment(point, from, to) < TOUCH));
    stops.retain(|stop| (stop - from).norm() > TOUCH && (stop - to).norm() > TOUCH);
    stops.sort_by(|a, b| (a - from).norm().total_cmp(&(b - from).norm()));
    stops.dedup_by(|a, b| (*a - *b).norm() < TOUCH);
    Vec::from_iter([from].into_iter().chain(stops).chain([to]))
        .windows(2)
        .map(|pair| [pair[0], pair[1]])
        .collect()
}

pub fn middle([from, to]: [Vec2; 2]) -> Vec2 {
    (from + to) / 2.0
}

/// Whether two rectangles overlap by more than rounding, by the separating axis test.
pub fn footprints_overlap(first: &Footprint, second: &Footprint) -> bool {
    [(first, second), (second, first)].into_iter().all(|(own, other)| {
        let corners = other.corners().map(|corner| seen_from(own.yaw, corner - own.centre));
        (0..2).all(|axis| {
            [-1.0, 1.0]
                .into_iter()
                .all(|side| corners.iter().any(|corner| corner[axis] * side < own.half_size[axis] - 0.01))
        })
    })
}
