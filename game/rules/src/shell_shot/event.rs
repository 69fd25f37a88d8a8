//! What a step reports, for the view.

use super::Upgrade;
use crate::{boss::Act, ground::Vec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Fired {
        oyster: usize,
    },
    /// Fire was pressed with no pearl ready.
    Puffed {
        oyster: usize,
    },
    PearlReady {
        oyster: usize,
    },
    PearlBroke {
        at: Vec2,
    },
    /// The oyster hit a rock or a bound. `force` is the speed lost, in metres per second.
    Bumped {
        oyster: usize,
        force: f32,
    },
    Spawned {
        at: Vec2,
    },
    WoundUp {
        crab: u32,
    },
    /// A crab's armour absorbed the pearl.
    Dented {
        crab: u32,
        at: Vec2,
    },
    /// A pearl destroyed a crab. `streak` counts the crabs that this pearl has destroyed, from 1.
    Destroyed {
        at: Vec2,
        kind: usize,
        points: u32,
        streak: u32,
        heading: Vec2,
    },
    Dropped {
        at: Vec2,
    },
    Collected {
        at: Vec2,
        points: u32,
        mended: bool,
    },
    Hit {
        oyster: usize,
        from: Vec2,
    },
    /// One of several oysters is down, until a friend has raised it or the round ends.
    Downed {
        oyster: usize,
    },
    Raised {
        oyster: usize,
    },
    RoundBegan,
    /// A second of the countdown to a round. At 0 the oysters are let go.
    Counted {
        seconds: u32,
    },
    /// There is no winner if the last two went down together.
    RoundEnded {
        winner: Option<usize>,
    },
    Lost,
    Won,
    /// A pearl bounced off a rock, a bound or an urchin.
    Rebounded {
        at: Vec2,
    },
    /// A shield stopped a pearl.
    Blocked {
        at: Vec2,
    },
    Blast {
        at: Vec2,
        radius: f32,
    },
    Spark {
        from: Vec2,
        to: Vec2,
    },
    Spat {
        from: Vec2,
        velocity: Vec2,
    },
    TideTurned,
    DiveBegan,
    DiveEnded,
    Boss(Act),
    LevelledUp,
    Upgraded(Upgrade),
}
