//! What happened in a step, for the views to show. Numbers are indices into the state's lists.

use super::{Find, Lens, Photo, Shape};
use crate::ground::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// A haunted piece of furniture rattled, which gives its ghost away.
    Rattled {
        piece: usize,
    },
    Examined {
        piece: usize,
    },
    /// An examined piece held no ghost. `find` is the item in it, if any.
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
    /// The player tried to dodge during the cooldown, or to examine with nothing in reach.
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
    /// A missile has hit something, or has been shattered by the flash.
    Broke {
        shape: Shape,
        at: Vec3,
    },
    Bounced {
        at: Vec3,
    },
    /// A set piece has had a beat: a row of chairs, a tiptoe step, a marked bolt, or a sneeze.
    Disturbed {
        thing: usize,
        kind: super::Disturbance,
    },
    Pounced {
        thing: usize,
    },
    BeganCharging,
    Charged,
    ChangedLens,
    GotLens(Lens),
    SetCameraDown,
    /// A ghost's guard stopped a flash.
    Blocked {
        ghost: usize,
    },
    GuardBroken {
        ghost: usize,
    },
    /// A double exposure has hit again.
    Echoed {
        ghost: usize,
    },
    /// The music of this piece has set the ghosts dancing.
    Charmed {
        piece: usize,
    },
    UsedSpare,
    /// A resident has looked up, or has begun the next phase of the duel.
    ResidentRose {
        ghost: usize,
        phase: usize,
    },
    ResidentWon {
        ghost: usize,
    },
    /// One of the level's own events has happened for the first time.
    Achieved {
        event: usize,
    },
    /// The player is well inside a room, which is where a story saves.
    Settled,
    Staggered {
        ghost: usize,
    },
    /// A ghost went back into its furniture and regained full health.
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
    Locked {
        passage: usize,
    },
    ExaminedThing {
        thing: usize,
    },
    /// One action of one of the level's own events has been carried out.
    Acted {
        event: usize,
        action: usize,
    },
    /// The player was beaten, and is back at the checkpoint.
    Returned,
    Won,
    Lost,
}
