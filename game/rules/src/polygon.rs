//! Outlines on the floor: lists of corners, each joined to the next and the last to the first.

use crate::ground::{distance_to_segment, Vec2};

pub fn edges(outline: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> + Clone + '_ {
    outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

/// The area, which is positive if the corners run from +x towards +z.
pub fn signed_area(outline: &[Vec2]) -> f32 {
    edges(outline).map(|[from, to]| from.perp(&to)).sum::<f32>() / 2.0
}

pub fn contains(outline: &[Vec2], spot: Vec2) -> bool {
    let crosses = |[from, to]: &[Vec2; 2]| {
        (from.y > spot.y) != (to.y > spot.y)
            && spot.x < from.x + (to.x - from.x) * (spot.y - from.y) / (to.y - from.y)
    };
    edges(outline).filter(crosses).count() % 2 == 1
}

pub fn distance_to_edge(outline: &[Vec2], spot: Vec2) -> f32 {
    edges(outline).map(|[from, to]| distance_to_segment(spot, from, to)).fold(f32::INFINITY, f32::min)
}

/// The least and the greatest x and z.
pub fn extent(corners: impl IntoIterator<Item = Vec2>) -> [Vec2; 2] {
    let boxes = corners.into_iter().map(|corner| [corner; 2]);
    boxes.reduce(|one, other| [one[0].inf(&other[0]), one[1].sup(&other[1])]).unwrap_or_default()
}

/// The rectangle between two opposite corners, with a positive area.
pub fn rectangle(one: Vec2, other: Vec2) -> Vec<Vec2> {
    let [least, most] = extent([one, other]);
    vec![least, Vec2::new(most.x, least.y), most, Vec2::new(least.x, most.y)]
}

/// Covers a shape with rectangles, each as its least and greatest corner. An outline inside another is a hole.
/// A slanted edge becomes steps of half a metre.
pub fn rectangles(outlines: &[Vec<Vec2>]) -> Vec<[Vec2; 2]> {
    let all_edges = || outlines.iter().flat_map(|outline| edges(outline));
    let mut cuts = Vec::from_iter(all_edges().flat_map(|[from, to]| {
        let steps = if (to - from).abs().min() > 0.01 { ((to.x - from.x).abs() * 2.0).ceil() } else { 1.0 };
        (0..steps as u32).map(move |step| from.x + (to.x - from.x) * step as f32 / steps)
    }));
    cuts.sort_by(f32::total_cmp);
    cuts.dedup_by(|next, last| *next - *last < 0.01);
    let mut found: Vec<[Vec2; 2]> = Vec::new();
    for pair in cuts.windows(2) {
        let x = (pair[0] + pair[1]) / 2.0;
        let crossed = all_edges().filter(|[from, to]| (from.x > x) != (to.x > x));
        let mut crossings = Vec::from_iter(
            crossed.map(|[from, to]| from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)),
        );
        crossings.sort_by(f32::total_cmp);
        for span in crossings.chunks_exact(2) {
            match found
                .iter_mut()
                .find(|[least, most]| (most.x, least.y, most.y) == (pair[0], span[0], span[1]))
            {
                Some([_, most]) => most.x = pair[1],
                None => found.push([Vec2::new(pair[0], span[0]), Vec2::new(pair[1], span[1])]),
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
            #![proptest_config(crate::dice::seeded_cases())]

            #[test]
            fn an_l_holds_what_its_two_rectangles_hold(x in -2.0..16.0f32, z in -2.0..14.0f32) {
                let outline = [(0., 0.), (14., 0.), (14., 8.), (6., 8.), (6., 12.), (0., 12.)].map(|(x, z)| Vec2::new(x, z));
                let is_inside = x >= 0.0 && z >= 0.0 && ((x < 14.0 && z < 8.0) || (x < 6.0 && z < 12.0));
                prop_assert_eq!(contains(&outline, Vec2::new(x, z)), is_inside);
                prop_assert_eq!(signed_area(&outline), 136.0);
    let parts = rectangles(&[outline.into()]);
    prop_assert_eq!(parts.iter().filter(|[least, most]| contains(&rectangle(*least, *most), Vec2::new(x, z))).count(), usize::from(is_inside));
            }
        }
}
