//! The choices that a designer has when wiring an event. Scenes store a variant's position, so new ones go last.

use crate::choice::choice;
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

choice! {
    When: Visit = "b3d8f1a6-5c27-4e90-8a14-7f6e2d9c0b53" {
        /// The event's `delay` has passed since the level began.
        Time,
        /// The player enters the room.
        Entered,
        /// The room is cleared.
        Cleared,
        /// The player examines the thing.
        Examined,
        /// The player takes one photograph of all the things.
        Photographed,
        /// The ghost of the piece of furniture is banished. That piece is haunted in every run.
        Banished,
        /// All the other events have happened.
        AllOf,
        /// The other events have happened in order.
        Sequence,
    }
}

choice! {
    Verb: Visit = "47c9e2b0-d816-4a3f-b572-90a1c6e8f4d7" {
        /// Unlocks a door.
        Open,
        /// Locks a door, which only another event can open.
        Lock,
        Show,
        Hide,
        /// Moves a thing along a path.
        Move,
        /// Plays a thing's animation, or shakes it if it has none.
        Animate,
        /// Puts out the lights of a room, or with no target of the whole house.
        LightsOff,
        LightsOn,
        /// Changes the music, or with no sound brings the usual music back.
        Music,
        Sound,
        /// Lets out the ghost of a piece of furniture. That piece is haunted in every run.
        Wake,
        /// Gives the player a key, or the item that the text names.
        Give,
        Say,
        /// From now on a beaten player comes back to this spot.
        Checkpoint,
        /// Wins the level.
        End,
    }
}
