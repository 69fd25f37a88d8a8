//! What a step reports, for the view. A `kind` is an index into one of the preset's lists.

use crate::{boss::Act, ground::Vec2};

/// What a bolt bounced off.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Surface {
    Edge(usize),
    /// An edge that the player was pushing against the bolt.
    Bat(usize),
    Pillar,
    /// A mirror or a lit pillar, which counts for more.
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Cast {
        kind: usize,
    },
    /// A bolt bounced. `count` is its number of bounces, including this one.
    Bounced {
        at: Vec2,
        off: Surface,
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
        mage: usize,
        damage: f32,
    },
    /// One of several mages is down, until a friend has raised them.
    Downed {
        mage: usize,
    },
    Raised {
        mage: usize,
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
    /// A hit leapt from one enemy to another.
    Arced {
        from: Vec2,
        to: Vec2,
        kind: usize,
    },
    /// A shell turned most of a hit, from a bolt with too few bounces.
    Glanced {
        at: Vec2,
    },
    CoinTaken,
    Merged,
    WaveBegan,
    WaveEnded,
    Won,
    Boss(Act),
    /// Everything has moved by a whole tile, to keep the player near the origin. Positions in earlier events
    /// are from before the move.
    Recentred {
        by: Vec2,
    },
}
