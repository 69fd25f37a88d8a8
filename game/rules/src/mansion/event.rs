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
    /// A dodge while resting from the last, or examining with nothing in reach.
    Refused,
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
    Staggered {
        ghost: usize,
    },
    /// It went back into its furniture, at full strength.
    Hid {
        ghost: usize,
        from: Vec3,
    },
    /// The owner has come, or has begun his next phase.
    OwnerRose {
        ghost: usize,
        phase: usize,
    },
    WardenRose {
        ghost: usize,
    },
    KeyDropped {
        key: usize,
    },
    KeyTaken {
        key: usize,
    },
    Unlocked {
        passage: usize,
    },
    /// The player came up to a lock without its key.
    Barred {
        passage: usize,
    },
    UsedCabinet {
        cabinet: usize,
    },
    Won,
    Lost,
}
