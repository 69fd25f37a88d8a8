//! The marks on the ground that warn of a boss's moves.

use super::{Move, MoveKind, RAY};
use crate::{
    dice::Dice,
    ground::{distance_to_segment, forward, unit, yaw_of, Vec2},
    horde::Pool,
    ticks_in,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The length and half the width of the mark for each shot of a volley, in metres.
const SPOKE: [f32; 2] = [2.5, 0.26];
const SUMMONING_RING: f32 = 8.0;
/// Steps between the circles of a Rain attack.
const RAINFALL: u32 = 7;

/// Ground that is about to be struck: all within `radius` of a line, which for a circle has no length.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Telegraph {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    pub steps_left: u32,
    pub steps: u32,
    /// The kind of enemy that is summoned there. Such a telegraph does no damage.
    pub brings: Option<usize>,
}

impl Telegraph {
    /// Returns the metres from the telegraph's edge to `spot`. It is negative inside.
    pub fn gap_to(&self, spot: Vec2) -> f32 {
        distance_to_segment(spot, self.from, self.to) - self.radius
    }
}

impl Move {
    /// Marks the ground that this move will strike. A charge marks nothing, since its lane moves with the boss.
    pub(crate) fn mark(
        &self,
        (at, radius): (Vec2, f32),
        player: Vec2,
        brings: Option<usize>,
        dice: &mut Dice,
        marks: &mut Pool<Telegraph>,
    ) {
        let (aim, steps) = (yaw_of(unit(player - at)), ticks_in(self.wind_up));
        let circle = |at, radius, steps| Telegraph {
            from: at,
            to: at,
            radius,
            steps_left: steps,
            steps,
            brings: None,
        };
        for (index, round) in (0..).zip(self.spokes(aim)) {
            marks.add(match self.kind {
                MoveKind::Charge => return,
                MoveKind::Volley => {
                    Telegraph { to: at + round * (radius + SPOKE[0]), ..circle(at, SPOKE[1], steps) }
                }
                MoveKind::Slam if index > 0 => return,
                MoveKind::Slam => circle(at, self.size, steps),
                MoveKind::Rays => Telegraph { to: at + round * RAY, ..circle(at, self.size, steps) },
                MoveKind::Rain => {
                    let astray = forward(dice.between(0.0, TAU)) * dice.between(1.5, 4.5) * self.size;
                    circle(player + astray * f32::from(index > 0), self.size, steps + index * RAINFALL)
                }
                MoveKind::Summon => {
                    Telegraph { brings, ..circle(player + round * SUMMONING_RING, self.size, steps) }
                }
            });
        }
    }

    /// The directions of the shots that the move fires as it lands.
    pub(crate) fn shots(&self, aim: f32) -> impl Iterator<Item = Vec2> + '_ {
        self.spokes(aim).filter(|_| self.kind == MoveKind::Volley)
    }

    fn spokes(&self, aim: f32) -> impl Iterator<Item = Vec2> + '_ {
        (0..self.count).map(move |index| forward(aim + TAU * index as f32 / self.count as f32))
    }
}
