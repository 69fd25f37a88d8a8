//! What a step reports, for the view. A `kind` is an index into one of the preset's lists.

use crate::ground::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Cast {
        kind: usize,
    },
    /// A bolt bounced. `count` is its number of bounces, including this one.
    Bounced {
        at: Vec2,
        edge: usize,
        kind: usize,
        count: u32,
        mirror: Vec2,
        taken: Vec2,
    },
    /// An enemy that a bounce might have turned to. Reported only for the debug lines.
    Considered {
        from: Vec2,
        to: Vec2,
    },
    Struck {
        at: Vec2,
        kind: usize,
        damage: f32,
    },
    Burst {
        at: Vec2,
        radius: f32,
        kind: usize,
    },
    Killed {
        at: Vec2,
        facing: Vec2,
        kind: usize,
        is_elite: bool,
    },
    Spat,
    Hurt {
        damage: f32,
    },
    Fell,
    Revived,
    PoweredUp {
        kind: usize,
    },

    PowerUpEnded,
    /// The player's ward blocked all the damage of a hit.
    Warded,
    Surged,
    EliteCame,
    MilestoneReached,
    Rewarded,
    /// Everything has moved by a whole tile, to keep the player near the origin. Positions in earlier events
    /// are from before the move.
    Recentred {
        by: Vec2,
    },
}
