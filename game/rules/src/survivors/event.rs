//! What a step reports, for the view. A `kind` is a place in the preset's list of enemies.

use super::RelicKind;
use crate::ground::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Thrown,
    /// `is_blunted` if armour took most of it.
    Struck {
        at: Vec2,
        damage: f32,
        is_critical: bool,
        is_blunted: bool,
    },
    ArmourBroke {
        at: Vec2,
    },
    Exploded {
        at: Vec2,
    },
    Killed {
        at: Vec2,
        facing: Vec2,
        kind: usize,
    },
    CastBegan,
    OrbsLaunched,
    Hurt {
        damage: f32,
    },
    Evaded,
    CrystalTaken,
    RelicTaken(RelicKind),
    UpgradesOffered,
    Upgraded,
    BurstCame {
        kind: usize,
    },
    ClockEnded,
    /// The hero has spent a life.
    Risen,
    Fell,
    Won,
}
