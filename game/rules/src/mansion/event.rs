//! What happened in a step, for the views to show. Numbers are indices into the state's lists.

use super::{Find, Photo};
use crate::ground::{Vec2, Vec3};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    EnteredRoom {
        room: usize,
    },
    RoomCleared {
        room: usize,
    },
    /// The meter has begun to point at a haunted room.
    Hinted {
        room: usize,
    },
    /// A haunted piece gave itself away.
    Rattled {
        piece: usize,
    },
    Examined {
        piece: usize,
    },
    /// What an examined piece with no ghost in it held.
    Found {
        piece: usize,
        find: Option<Find>,
    },
    Dodged,
    Hurt {
        damage: f32,
        from: Vec2,
    },
    Flashed(Photo),
    FlashNotReady,
    FlashReady,
    Woke {
        ghost: usize,
    },
    Appeared {
        ghost: usize,
    },
    Vanished {
        ghost: usize,
    },
    WoundUp {
        ghost: usize,
    },
    Attacked {
        ghost: usize,
    },
    Blinked {
        ghost: usize,
        from: Vec3,
    },
    Split {
        ghost: usize,
        offspring: usize,
    },
    Banished {
        ghost: usize,
    },
    PlateBroke {
        at: Vec3,
    },
    Won,
    Lost,
}
