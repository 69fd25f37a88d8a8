//! Geometry on the floor. A [`Vec2`] holds the world's x and z; a yaw of 0 faces +z, and grows
//! to the left. Trigonometry goes through `libm`, since the system's differs between platforms.

use crate::dice::Dice;
use fyrox_core::algebra::{Vector2, Vector3};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

pub type Vec2 = Vector2<f32>;
pub type Vec3 = Vector3<f32>;

pub fn raised(spot: Vec2, height: f32) -> Vec3 {
    Vec3::new(spot.x, height, spot.y)
}

/// Converts a top-down screen direction (up is -z) to a floor direction. It is its own inverse.
pub fn from_screen(direction: Vec2) -> Vec2 {
    Vec2::new(direction.x, -direction.y)
}

pub fn forward(yaw: f32) -> Vec2 {
    Vec2::new(libm::sinf(yaw), libm::cosf(yaw))
}

pub fn right(yaw: f32) -> Vec2 {
    Vec2::new(-libm::cosf(yaw), libm::sinf(yaw))
}

pub fn yaw_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.x, direction.y)
}

/// Converts a world direction to the view of someone facing `yaw`: x to their right, y ahead.
pub fn seen_from(yaw: f32, direction: Vec2) -> Vec2 {
    Vec2::new(direction.dot(&right(yaw)), direction.dot(&forward(yaw)))
}

/// The shorter way round from one yaw to another, within half a turn either way.
pub fn turn_between(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

pub fn turned_towards(from: f32, to: f32, most: f32) -> f32 {
    turn_between(0.0, from + turn_between(from, to).clamp(-most, most))
}

pub fn unit(direction: Vec2) -> Vec2 {
    direction.try_normalize(1e-6).unwrap_or_default()
}

/// The unit `heading` after a bounce off a surface that faces `normal`.
pub fn reflected(heading: Vec2, normal: Vec2) -> Vec2 {
    unit(heading - normal * 2.0 * heading.dot(&normal).min(0.0))
}

/// How close the segment from `start` to `end` comes to `spot`.
pub fn distance_to_segment(spot: Vec2, start: Vec2, end: Vec2) -> f32 {
    let along = end - start;
    let share = ((spot - start).dot(&along) / along.norm_squared().max(1e-9)).clamp(0.0, 1.0);
    (start + along * share - spot).norm()
}

/// Returns the distance along the unit `direction` from `start` to a circle, or 0 from inside it.
pub fn distance_to_circle(start: Vec2, direction: Vec2, centre: Vec2, radius: f32) -> Option<f32> {
    let (ahead, aside) = ((centre - start).dot(&direction), direction.perp(&(centre - start)));
    let half_chord = (radius * radius - aside * aside).sqrt();
    (aside.abs() <= radius && ahead + half_chord >= 0.0).then(|| (ahead - half_chord).max(0.0))
}

/// A rectangle on the floor, turned by `yaw`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Footprint {
    pub centre: Vec2,
    pub half_size: Vec2,
    pub yaw: f32,
}

impl Footprint {
    /// Returns the distance from `spot` to the rectangle, or 0 inside it.
    pub fn distance_to(&self, spot: Vec2) -> f32 {
        (seen_from(self.yaw, spot - self.centre).abs() - self.half_size).sup(&Vec2::zeros()).norm()
    }

    pub fn contains(&self, spot: Vec2) -> bool {
        self.distance_to(spot) == 0.0
    }

    /// The world position of a point given as x to the right of the centre and y ahead of it.
    pub fn spot(&self, local: Vec2) -> Vec2 {
        self.centre + right(self.yaw) * local.x + forward(self.yaw) * local.y
    }

    pub fn corners(&self) -> [Vec2; 4] {
        [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)]
            .map(|(x, y)| self.spot(self.half_size.component_mul(&Vec2::new(x, y))))
    }
}

/// A patch of walkable floor.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Area(pub Vec<[Vec2; 3]>);

impl Area {
    pub fn contains(&self, spot: Vec2) -> bool {
        // Paths run along edges, so this tolerance keeps rounding from putting them outside.
        const SLACK: f32 = 0.002;
        self.0.iter().any(|&[a, b, c]| {
            let edges = [(a, b), (b, c), (c, a)];
            let sides = edges.map(|(from, to)| (to - from).perp(&(spot - from)));
            sides.iter().all(|&side| side > 0.0)
                || sides.iter().all(|&side| side < 0.0)
                || edges.iter().any(|&(from, to)| distance_to_segment(spot, from, to) < SLACK)
        })
    }

    /// Picks a uniformly random point in the area, or `None` if the area is empty.
    pub fn random_spot(&self, dice: &mut Dice) -> Option<Vec2> {
        let size = |[a, b, c]: &[Vec2; 3]| (b - a).perp(&(c - a)).abs();
        let mut left = dice.between(0.0, self.0.iter().map(size).sum());
        let chosen = self.0.iter().find(|triangle| {
            left -= size(triangle);
            left <= 0.0
        });
        let [a, b, c] = chosen.or(self.0.last())?;
        let (u, v) = (dice.between(0.0, 1.0), dice.between(0.0, 1.0));
        let (u, v) = if u + v > 1.0 { (1.0 - u, 1.0 - v) } else { (u, v) };
        Some(a + (b - a) * u + (c - a) * v)
    }

    /// How far one can go straight from `start` without leaving the area, up to `most`.
    pub fn clear_run(&self, start: Vec2, direction: Vec2, most: f32) -> f32 {
        const STRIDE: f32 = 0.1;
        (1..=(most / STRIDE) as u32)
            .map(|strides| strides as f32 * STRIDE)
            .take_while(|&distance| self.contains(start + direction * distance))
            .last()
            .unwrap_or(0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::dice::seeded_cases())]

        #[test]
        fn a_turn_takes_the_shorter_way_and_arrives(from in -20.0..20.0f32, to in -20.0..20.0f32) {
            let turn = turn_between(from, to);
            prop_assert!(turn.abs() <= PI + 1e-5);
            prop_assert!((forward(from + turn) - forward(to)).norm() < 1e-4);
        }

        #[test]
        fn random_spots_lie_on_the_floor(seed: u64, yaw in 0.0..TAU) {
            let plot = Footprint { centre: Vec2::new(3.0, -8.0), half_size: Vec2::new(4.0, 1.0), yaw };
            let [a, b, c, d] = plot.corners();
            let area = Area(vec![[a, b, c], [a, d, c]]);
            let spot = area.random_spot(&mut Dice::new(seed)).unwrap();
            prop_assert!(area.contains(spot) && plot.distance_to(spot) < 1e-4);
            prop_assert!((area.clear_run(plot.centre, right(yaw), 9.0) - 4.0).abs() < 0.11);
        }
    }
}
