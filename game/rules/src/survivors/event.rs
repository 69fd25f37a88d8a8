//! What a step reports, for the view. A `kind` or a `spell` is a place in the preset's list of those.

use super::{MoveKind, RelicKind, Trick};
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
    MissileBurst {
        at: Vec2,
        radius: f32,
    },
    RankGained {
        rank: usize,
    },
    AbilityUsed {
        trick: Trick,
        from: Vec2,
    },
    AbilityReady,
    /// It is resting, or would do nothing.
    AbilityRefused,
    SpellCast {
        spell: usize,
    },
    SpellHit {
        spell: usize,
        at: Vec2,
        radius: f32,
    },
    SpellBurst {
        spell: usize,
        at: Vec2,
        radius: f32,
    },
    /// One leap of a chain. The first comes from the sky.
    Arced {
        spell: usize,
        from: Option<Vec2>,
        to: Vec2,
    },
    Evolved {
        spell: usize,
    },
    Lunged,
    BossCame,
    BossRoared {
        phase: usize,
    },
    BossWoundUp,
    BossStruck(MoveKind),
    OmenFell {
        from: Vec2,
        to: Vec2,
        radius: f32,
    },
    BossFell,
}
