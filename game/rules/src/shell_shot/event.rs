//! What a step reports, for the view.

use super::Upgrade;
use crate::ground::Vec2;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Fired,
    /// Fire was pressed with no pearl ready.
    Puffed,
    PearlReady,
    PearlBroke {
        at: Vec2,
    },
    /// Against a rock or a bound, losing so many metres a second.
    Bumped {
        force: f32,
    },
    Spawned {
        at: Vec2,
    },
    WoundUp {
        crab: u32,
    },
    /// Its armour took the pearl.
    Dented {
        crab: u32,
        at: Vec2,
    },
    /// `streak` counts the crabs of this pearl, from 1.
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
        from: Vec2,
    },
    Lost,
    LevelledUp,
    Upgraded(Upgrade),
}
