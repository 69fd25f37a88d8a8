//! Storeys, and the stairs between them.
//!
//! Stairs belong to the room that they rise from, and count as part of its floor: no spot of a room has two heights.

use crate::{
    choice::choice,
    ground::{forward, right, Vec2, Vec3},
    polygon,
};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use serde::Serialize;
use std::f32::consts::{PI, TAU};

/// Metres from one floor to the next.
pub const STOREY: f32 = 4.5;
/// Each flight is at its full height this many metres before its end, so that a body clears the floor's edge.
const LAST_STEP: f32 = 0.3;
const SPIRAL_TURN: f32 = 1.5 * PI;

pub fn storey_at(floor_height: f32) -> i32 {
    (floor_height / STOREY).round() as i32
}

choice! {
    StairsShape: Visit = "6a1e0c52-93b7-4d28-a4f0-2c8e7b5d1f39" {
        /// One flight, 2 m by 6 m.
        Straight,
        /// Two flights with a landing, 4 m by 5 m.
        Turning,
        /// Three quarters of a turn, 4 m across.
        Spiral,
    }
}

/// Its measures are those of the models in `data/models/house`. In them, z is ahead and x is the side that it turns to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Stairs {
    pub shape: StairsShape,
    pub turns_right: bool,
    /// The middle of the bottom step's front edge.
    pub foot: Vec3,
    pub yaw: f32,
}

impl Stairs {
    fn aside(&self) -> Vec2 {
        right(self.yaw) * if self.turns_right { 1.0 } else { -1.0 }
    }

    fn spot(&self, (x, z): (f32, f32)) -> Vec2 {
        self.foot.xz() + self.aside() * x + forward(self.yaw) * z
    }

    /// The height of the steps above a spot, if it is on them.
    pub fn height_at(&self, spot: Vec2) -> Option<f32> {
        let offset = spot - self.foot.xz();
        let (x, z) = (offset.dot(&self.aside()), offset.dot(&forward(self.yaw)));
        let flight = |along: f32, length: f32| (along / (length - LAST_STEP)).clamp(0.0, 1.0);
        let share = match self.shape {
            StairsShape::Straight => flight(z, 6.0),
            StairsShape::Turning if x < 1.0 => flight(z, 3.0) / 2.0,
            StairsShape::Turning => (1.0 + flight(3.0 - z, 3.0)) / 2.0,
            StairsShape::Spiral => flight(libm::atan2f(z, 1.0 - x).rem_euclid(TAU), SPIRAL_TURN),
        };
        polygon::contains(&self.well(), spot).then_some(self.foot.y + share * STOREY)
    }

    /// The floor that it stands on, which is also the hole in the floor above.
    pub fn well(&self) -> Vec<Vec2> {
        let corners: &[_] = match self.shape {
            StairsShape::Straight => &[(-1.0, 0.0), (1.0, 0.0), (1.0, 6.0), (-1.0, 6.0)],
            StairsShape::Turning => &[(-1.0, 0.0), (3.0, 0.0), (3.0, 5.0), (-1.0, 5.0)],
            StairsShape::Spiral => {
                &[(-1.0, 0.0), (1.0, 0.0), (1.0, -2.0), (3.0, -2.0), (3.0, 2.0), (-1.0, 2.0)]
            }
        };
        corners.iter().map(|&corner| self.spot(corner)).collect()
    }

    /// The edge of the top step, where the well has no rail.
    pub fn top_edge(&self) -> [Vec2; 2] {
        let ends = match self.shape {
            StairsShape::Straight => [(-1.0, 6.0), (1.0, 6.0)],
            StairsShape::Turning => [(1.0, 0.0), (3.0, 0.0)],
            StairsShape::Spiral => [(1.0, -2.0), (1.0, 0.0)],
        };
        ends.map(|end| self.spot(end))
    }

    /// The lines that a map draws them with: their well, and some of their steps.
    pub fn plan_lines(&self) -> Vec<[Vec2; 2]> {
        let across = |from: f32, to: f32, count: u8| {
            (1..count).map(move |z| [(from, f32::from(z) * 0.75), (to, f32::from(z) * 0.75)])
        };
        let steps: Vec<_> = match self.shape {
            StairsShape::Straight => across(-1.0, 1.0, 8).collect(),
            StairsShape::Turning => across(-1.0, 3.0, 5).chain([[(1.0, 0.0), (1.0, 3.0)]]).collect(),
            StairsShape::Spiral => [(-1.0, 2.0), (1.0, 2.0), (3.0, 2.0), (3.0, 0.0), (3.0, -2.0)]
                .map(|rim| [(1.0, 0.0), rim])
                .into(),
        };
        polygon::edges(&self.well())
            .chain(steps.into_iter().map(|step| step.map(|end| self.spot(end))))
            .collect()
    }

    /// Where to stand before the bottom step.
    pub fn approach(&self) -> Vec2 {
        self.spot((0.0, -0.8))
    }

    /// Where a walk changes storey: a spot on the last steps, and one on the floor above.
    pub fn crossing(&self) -> [Vec2; 2] {
        let spots = match self.shape {
            StairsShape::Straight => [(0.0, 5.2), (0.0, 6.8)],
            StairsShape::Turning => [(2.0, 0.8), (2.0, -0.8)],
            StairsShape::Spiral => [(1.75, -1.05), (0.2, -1.05)],
        };
        spots.map(|spot| self.spot(spot))
    }

    /// The sides that keep a body on the steps, in short stretches, each with the height of the steps beside it.
    pub fn sides(&self) -> Vec<([Vec2; 2], f32)> {
        let ring = |twelfth: u8| {
            let (sin, cos) = libm::sincosf(f32::from(twelfth) / 12.0 * SPIRAL_TURN);
            (1.0 - 1.93 * cos, 1.93 * sin, f32::from(twelfth) / 12.0)
        };
        // Each corner is x, z and the share of the climb.
        let lines: [Vec<(f32, f32, f32)>; 2] = match self.shape {
            StairsShape::Straight => [-0.93, 0.93].map(|x| vec![(x, 0.0, 0.0), (x, 6.0, 1.0)]),
            StairsShape::Turning => [
                vec![
                    (-0.93, 0.0, 0.0),
                    (-0.93, 3.0, 0.5),
                    (-0.93, 4.93, 0.5),
                    (2.93, 4.93, 0.5),
                    (2.93, 3.0, 0.5),
                    (2.93, 0.0, 1.0),
                ],
                vec![(1.0, 3.0, 0.5), (1.0, 0.0, 1.0)],
            ],
            StairsShape::Spiral => [(0..=12).map(ring).collect(), vec![(1.0, -0.22, 1.0), (1.0, 0.22, 1.0)]],
        };
        let stretches = lines.iter().flat_map(|line| line.windows(2)).flat_map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(|(x, z, share)| Vec3::new(x, z, share));
            let count = ((to - from).xy().norm() / 1.5).ceil();
            (0..count as u8)
                .map(move |index| [index, index + 1].map(|end| from.lerp(&to, f32::from(end) / count)))
        });
        stretches.map(|ends| (ends.map(|end| self.spot((end.x, end.y))), ends[1].z * STOREY)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use strum::VariantArray;

    proptest! {
        #![proptest_config(crate::dice::seeded_cases())]

        #[test]
        fn stairs_start_on_one_floor_and_end_on_the_next(shape in 0..3usize, turns_right: bool, yaw in 0.0..TAU) {
            let stairs = Stairs { shape: StairsShape::VARIANTS[shape], turns_right, foot: Vec3::new(3.0, -4.5, 7.0), yaw };
            let [on, off] = stairs.crossing();
            prop_assert_eq!((stairs.height_at(stairs.approach()), stairs.height_at(off)), (None, None));
            prop_assert!(stairs.height_at(stairs.foot.xz() + forward(yaw) * 0.01).unwrap() < -4.4);
            prop_assert_eq!(stairs.height_at(on.lerp(&off, 0.45)), Some(0.0));
        }
    }
}
