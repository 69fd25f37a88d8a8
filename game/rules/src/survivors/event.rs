//! What a step reports, for the view. A `kind` or a `spell` is an index into the preset's list, and a `hero` into
//! the run's heroes.

use super::{MoveKind, RelicKind, SiteKind, Trick};
use crate::ground::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Thrown {
        hero: usize,
    },
    /// An enemy was hit. `is_blunted` is true if its armour absorbed most of the damage.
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
        hero: usize,
        damage: f32,
    },
    Evaded {
        hero: usize,
    },
    CrystalTaken,
    RelicTaken {
        hero: usize,
        kind: RelicKind,
    },
    UpgradesOffered,
    Upgraded,
    BurstCame {
        kind: usize,
    },
    ClockEnded,
    /// The hero has spent a life.
    Risen {
        hero: usize,
    },
    /// One of several heroes is down, until a friend has raised them.
    Downed {
        hero: usize,
    },
    Raised {
        hero: usize,
    },
    Fell,
    Won,
    MissileBurst {
        at: Vec2,
        radius: f32,
    },
    RankGained {
        hero: usize,
        rank: usize,
    },
    AbilityUsed {
        hero: usize,
        trick: Trick,
        from: Vec2,
    },
    AbilityReady {
        hero: usize,
    },
    /// The ability is on cooldown, or would do nothing.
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
    TelegraphStruck {
        from: Vec2,
        to: Vec2,
        radius: f32,
    },
    BossFell,
    Fused {
        spell: usize,
    },
    SiteAppeared(SiteKind),
    SiteUsed {
        kind: SiteKind,
        at: Vec2,
    },
    /// In an endless run, the clock has been wound back for another round.
    LapBegan,
}
