//! Where the creatures of a wave dig out.

use super::Arena;
use crate::{
    choice::choice,
    dice::Dice,
    ground::{forward, right, yaw_of, Vec2},
};
use fyrox_core::reflect::prelude::*;
use std::f32::consts::TAU;

/// Nothing digs out within this many metres of the oyster.
pub(super) const ELBOW_ROOM: f32 = 3.5;
const RING: f32 = 6.5;

choice! {
    /// The shape in which a wave comes.
    Formation = "26e8071b-1fde-52e7-bcf2-f106401562f3" {
        /// In single file, pointing at the oyster.
        Line,
        /// All round the oyster.
        Ring,
        /// Side by side, along the far bound.
        Wall,
        /// In one tight knot.
        Cluster,
        /// In two files, from the left and the right.
        Pincer,
        /// Around the level's spawners.
        Burrows,
        /// Anywhere.
        Scatter,
    }
}

impl Formation {
    pub(super) fn spots(
        self,
        count: u32,
        radius: f32,
        oyster: Vec2,
        arena: &Arena,
        dice: &mut Dice,
    ) -> Vec<Vec2> {
        let (middle, half, gap) = (arena.middle(), (arena.max - arena.min) / 2.0, 2.3 * radius);
        let side = if oyster.x > middle.x { -1.0 } else { 1.0 };
        let focus = middle + Vec2::new(side * half.x * 0.55, dice.between(-0.6, 0.6) * half.y);
        let (bearing, turn) = (yaw_of(focus - oyster), dice.between(0.0, TAU));
        let spot = |index: u32| {
            let (place, centred) = (index as f32, index as f32 - (count - 1) as f32 / 2.0);
            // The golden angle packs a knot evenly.
            let in_knot = |place: f32| forward(turn + place * 2.4) * gap * 0.62 * place.sqrt();
            let wanted = match self {
                Self::Line => focus + forward(bearing) * gap * centred,
                Self::Ring => oyster + forward(turn + TAU * place / count as f32) * RING,
                Self::Wall => {
                    middle
                        + Vec2::new(
                            side * half.x * 0.85,
                            centred * (2.0 * half.y / count as f32).min(2.0 * gap),
                        )
                }
                Self::Cluster => focus + in_knot(place),
                Self::Pincer => {
                    oyster
                        + right(0.0)
                            * (RING + gap * (index / 2) as f32)
                            * if index.is_multiple_of(2) { 1.0 } else { -1.0 }
                }
                Self::Burrows => {
                    let burrows = arena.spawners.len().max(1);
                    *arena.spawners.get(index as usize % burrows).unwrap_or(&focus)
                        + in_knot((index as usize / burrows) as f32)
                }
                Self::Scatter => {
                    middle
                        + half.component_mul(&Vec2::new(dice.between(-0.85, 0.85), dice.between(-0.8, 0.8)))
                }
            };
            let spot = arena.pushed_clear(wanted, radius);
            match (spot - oyster).norm() < ELBOW_ROOM {
                true => arena.pushed_clear(focus + in_knot(place), radius),
                false => spot,
            }
        };
        (0..count).map(spot).collect()
    }
}
