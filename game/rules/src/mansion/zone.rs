//! The floor that an attack threatens. The view marks it, and a bot reads the same mark.

use super::{GhostKind, GhostTuning};
use crate::ground::{distance_to_segment, right, yaw_of, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Zone {
    Circle { middle: Vec2, radius: f32 },
    Lane { from: Vec2, to: Vec2, half_width: f32 },
}

impl Zone {
    /// Returns the zone threatened by a ghost at `spot` that is aiming at `aim`.
    pub fn of(kind: GhostKind, spot: Vec2, aim: Vec2, attack: &GhostTuning) -> Self {
        match kind {
            GhostKind::Charger
            | GhostKind::Thrower
            | GhostKind::Guarder
            | GhostKind::Snuffer
            | GhostKind::Bouncer
            | GhostKind::Faceless
            | GhostKind::Guster
            | GhostKind::Crasher
            | GhostKind::Stringer
            | GhostKind::Tumbler
            | GhostKind::Framer
            | GhostKind::Flinger => Self::Lane { from: spot, to: aim, half_width: attack.attack_radius },
            GhostKind::Blinker
            | GhostKind::Splitter
            | GhostKind::Orbiter
            | GhostKind::Lobber
            | GhostKind::Bolter
            | GhostKind::Pelter => Self::Circle { middle: aim, radius: attack.attack_radius },
            GhostKind::Roller => {
                let half = right(yaw_of(aim - spot)) * attack.attack_reach;
                Self::Lane { from: aim - half, to: aim + half, half_width: attack.attack_radius }
            }
            // The rings are slow, and are their own warning.
            GhostKind::Conductor => Self::Circle { middle: spot, radius: 1.0 },
            GhostKind::Shy | GhostKind::Slammer | GhostKind::Sweeper => {
                Self::Circle { middle: spot, radius: attack.attack_reach }
            }
        }
    }

    /// Returns how many metres `spot` is inside the zone. It is negative outside.
    pub fn depth(self, spot: Vec2) -> f32 {
        match self {
            Self::Circle { middle, radius } => radius - (spot - middle).norm(),
            Self::Lane { from, to, half_width } => half_width - distance_to_segment(spot, from, to),
        }
    }
}
