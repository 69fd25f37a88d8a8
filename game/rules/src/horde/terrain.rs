//! Endless ground, tiled at random from a few square plots of obstacles and slow patches.
//!
//! Each plot is baked into a distance field, so a query's cost does not depend on the number of obstacles.

use crate::{
    dice::Dice,
    ground::{forward, right, unit, Footprint, Vec2},
};

/// The largest spacing of the distance samples, in metres.
const GRAIN: f32 = 0.5;
/// Distances to obstacles are capped at this many metres.
const FAR: f32 = 3.0;
/// Terrain exists only within this many metres of the player, since nothing further out is seen.
const HORIZON: f32 = 96.0;

/// A round patch of slow ground.
#[derive(Clone, Copy, Debug)]
pub struct Marsh {
    pub centre: Vec2,
    pub radius: f32,
    /// Multiplies the speed of whatever walks on the patch.
    pub pace: f32,
}

/// The obstacles and slow patches of one square, relative to its centre.
#[derive(Clone, Debug, Default)]
pub struct Plot {
    pub obstacles: Vec<Footprint>,
    pub marshes: Vec<Marsh>,
}

#[derive(Clone, Copy)]
pub struct Footing {
    /// Metres to the nearest obstacle. Negative inside it.
    pub gap: f32,
    /// The direction away from the nearest obstacle. It is not normalised.
    pub outward: Vec2,
    pub pace: f32,
}

const OPEN: Footing = Footing { gap: FAR, outward: Vec2::new(0.0, 0.0), pace: 1.0 };

/// The tiled ground around the player. The default is open ground.
#[derive(Clone, Default)]
pub struct Terrain {
    size: f32,
    /// The number of squares per metre, which is `1 / size`.
    density: f32,
    /// The number of sample cells along a side of a plot.
    cells: usize,
    /// For each plot, the obstacle distance and the speed multiplier at every cell corner.
    plots: Vec<Vec<[f32; 2]>>,
    /// The plot and rotation of each square near the player, row by row from the square `corner`.
    dealt: Vec<(usize, u32)>,
    corner: Option<[i32; 2]>,
    across: i32,
}

/// Returns a square's plot and its quarter turns. Adjacent squares alternate even and odd plots, so that no
/// plot lies beside itself. The origin has the first plot, unrotated.
pub fn deal([column, row]: [i32; 2], count: usize) -> (usize, u32) {
    if [column, row] == [0, 0] {
        return (0, 0);
    }
    let mut dice = Dice::new(u64::from(column as u32) << 32 | u64::from(row as u32));
    let parity = column.wrapping_add(row).rem_euclid(2) as usize;
    let plot = dice.weighted((parity..count).step_by(2).map(|plot| (plot, 1)));
    (plot.unwrap_or(0), dice.between(0.0, 4.0) as u32)
}

/// Rotates by quarter turns. It uses a table, since a branch would be mispredicted for most enemies.
fn turned(spot: Vec2, quarters: u32) -> Vec2 {
    const TURNS: [(f32, f32); 4] = [(1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
    let (cos, sin) = TURNS[quarters as usize % 4];
    Vec2::new(spot.x * cos + spot.y * sin, spot.y * cos - spot.x * sin)
}

/// Replaces `f32::floor`, which is a call into the maths library on the game's target processors.
pub(super) fn floor(number: f32) -> i32 {
    (number as i32).saturating_sub(i32::from((number as i32 as f32) > number))
}

impl Plot {
    fn bake(&self, size: f32, cells: usize) -> Vec<[f32; 2]> {
        let axes = Vec::from_iter(self.obstacles.iter().map(|own| (own, right(own.yaw), forward(own.yaw))));
        let sample = |spot: Vec2| {
            let gaps = axes.iter().map(|(obstacle, across, along)| {
                let from_centre = spot - obstacle.centre;
                let beyond =
                    Vec2::new(from_centre.dot(across), from_centre.dot(along)).abs() - obstacle.half_size;
                beyond.sup(&Vec2::zeros()).norm() + beyond.max().min(0.0)
            });
            let under = self.marshes.iter().filter(|marsh| (spot - marsh.centre).norm() < marsh.radius);
            [gaps.fold(FAR, f32::min), under.map(|marsh| marsh.pace).fold(1.0, f32::min)]
        };
        let along = |index: usize| (index as f32 / cells as f32 - 0.5) * size;
        let corners = (0..=cells).flat_map(|row| (0..=cells).map(move |column| (column, row)));
        corners.map(|(column, row)| sample(Vec2::new(along(column), along(row)))).collect()
    }
}

impl Terrain {
    /// Bakes the plots. `size` is the side of a square, in metres.
    pub fn new(size: f32, plots: &[Plot]) -> Self {
        if plots.iter().all(|plot| plot.obstacles.is_empty() && plot.marshes.is_empty()) {
            return Self::default();
        }
        let (cells, across) = ((size / GRAIN).ceil() as usize, 2 * (HORIZON / size).ceil() as i32 + 1);
        let plots = plots.iter().map(|plot| plot.bake(size, cells)).collect();
        Self {
            size,
            density: 1.0 / size,
            cells,
            plots,
            dealt: vec![(0, 0); (across * across) as usize],
            corner: None,
            across,
        }
    }

    pub fn is_open(&self) -> bool {
        self.plots.is_empty()
    }

    fn square_of(&self, spot: Vec2) -> [i32; 2] {
        [floor(spot.x * self.density + 0.5), floor(spot.y * self.density + 0.5)]
    }

    /// Assigns plots to the squares around the player.
    pub fn follow(&mut self, player: Vec2) {
        let corner = self.square_of(player).map(|square| square.saturating_sub(self.across / 2));
        if !self.is_open() && self.corner.replace(corner) != Some(corner) {
            for (index, square) in (0..).zip(&mut self.dealt) {
                *square = deal(
                    [corner[0] + index % self.across, corner[1] + index / self.across],
                    self.plots.len(),
                );
            }
        }
    }

    #[inline]
    pub fn footing(&self, spot: Vec2) -> Footing {
        let Some(corner) = self.corner else { return OPEN };
        let square = self.square_of(spot);
        let (column, row) = (square[0].wrapping_sub(corner[0]), square[1].wrapping_sub(corner[1]));
        if (column as u32).max(row as u32) >= self.across as u32 {
            return OPEN;
        }
        let (plot, quarters) = self.dealt[(row * self.across + column) as usize];
        let middle = Vec2::new(square[0] as f32, square[1] as f32) * self.size;
        let (local, cells) = (turned(spot - middle, 4 - quarters), self.cells as i32);
        let locate = |metres: f32| {
            let place = (metres * self.density + 0.5) * cells as f32;
            let cell = (place as i32).clamp(0, cells - 1);
            (cell as usize, place - cell as f32)
        };
        let ((column, x), (row, y)) = (locate(local.x), locate(local.y));
        let samples = &self.plots[plot][row * (self.cells + 1) + column..];
        let corners = [samples[0], samples[1], samples[self.cells + 1], samples[self.cells + 2]];
        let [[a, _], [b, _], [c, _], [d, _]] = corners;
        let (near, far) = (a + (b - a) * x, c + (d - c) * x);
        Footing {
            gap: near + (far - near) * y,
            outward: turned(Vec2::new((b - a) * (1.0 - y) + (d - c) * y, far - near), quarters),
            pace: corners[usize::from(x > 0.5) + 2 * usize::from(y > 0.5)][1],
        }
    }

    /// The spot, moved out of any obstacle that a body of this radius would overlap there.
    pub fn freed(&self, mut spot: Vec2, radius: f32) -> Vec2 {
        // Several passes are needed in a corner, and deep in a wall where the way out is imprecise.
        for _ in 0..8 {
            match self.footing(spot).push(radius) {
                Some(push) => spot += push,
                None => break,
            }
        }
        spot
    }
}

impl Footing {
    pub(super) fn push(&self, radius: f32) -> Option<Vec2> {
        // Exactly on a wall's centre line there is no gradient, so any direction will do.
        let way = || if self.outward == Vec2::zeros() { Vec2::new(0.6, 0.8) } else { unit(self.outward) };
        (self.gap < radius).then(|| way() * (radius - self.gap))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use std::collections::HashSet;

    #[test]
    fn every_plot_comes_in_every_turn_and_never_beside_itself() {
        let mut seen = HashSet::new();
        for (column, row) in (-20..20).flat_map(|column| (-20..20).map(move |row| (column, row))) {
            let own = deal([column, row], 8);
            assert!([[column + 1, row], [column, row + 1]].iter().all(|&next| deal(next, 8).0 != own.0));
            seen.insert(own);
        }
        assert_eq!(seen.len(), 8 * 4);
        assert_eq!([deal([0, 0], 1).0, deal([0, 1], 1).0], [0, 0]);
    }

    proptest! {
        #![proptest_config(crate::dice::seeded_cases())]

        #[test]
        fn an_obstacle_stands_where_a_scene_would_draw_it_on_any_square(column in -900..900, row in -900..900, yaw in 0.0..3.0f32) {
            let obstacle = Footprint { centre: Vec2::new(4.0, 1.0), half_size: Vec2::new(2.0, 0.5), yaw };
            let mut terrain = Terrain::new(16.0, &[Plot { obstacles: vec![obstacle], ..Plot::default() }]);
            let angle = deal([column, row], 1).1 as f32 * std::f32::consts::FRAC_PI_2;
            let rotation = fyrox_core::algebra::UnitQuaternion::from_euler_angles(0.0, angle, 0.0);
            let middle = Vec2::new(column as f32, row as f32) * 16.0;
            let centre = middle + (rotation * crate::ground::raised(obstacle.centre, 0.0)).xz();
            terrain.follow(middle);
            prop_assert!(terrain.footing(centre).gap < -0.3 && terrain.footing(2.0 * middle - centre).gap > 2.0);
            prop_assert!(terrain.footing(terrain.freed(centre, 0.4)).gap > 0.35);
        }
    }
}
