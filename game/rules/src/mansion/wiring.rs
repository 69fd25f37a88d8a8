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
        /// The ghost of the piece of furniture is banished. That piece is haunted in every run. Or the resident is won.
        Banished,
        /// All the other events have happened.
        AllOf,
        /// The other events have happened in order.
        Sequence,
        /// The player or the set-down camera stands on each of the things.
        Weighted,
        /// The resident begins a later phase of the duel.
        Rallied,
        /// The lightning of a storm strikes the thing.
        Struck,
/// The thing stands still in the viewfinder. An actor shows only through the Memory lens.
Watched,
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
        /// Lets out the ghost of a piece of furniture. That piece is haunted in every run. Or makes a resident look up.
        Wake,
        /// Gives the player a key, or the lens or the item that the text names.
        Give,
        Say,
        /// From now on a beaten player comes back to this spot.
        Checkpoint,
        /// Wins the level.
        End,
        /// Ends the story's chapter.
        EndChapter,
        /// Sends a busy resident to the thing in `path`, for so many seconds.
        Lure,
        /// Sends rows of chairs at the player from a thing, along the way that it faces.
        Stampede,
        /// Ends the set piece at a thing.
        Calm,
        /// Makes a thing creep up on the player whenever they look away.
        Creep,
        /// Sends lightning after the player, for as long as they are in the thing's room.
        Storm,
        /// Fills the room with its wedding day, and with couples who waltz round the thing.
        Waltz,
        /// Makes the residents who wait in the thing's room misbehave, but for a moment now and then.
        Mischief,
        /// Runs the credits over the player's prints.
        Credits,
/// Brings an actor or a piece of the past on, at the point in `path` and facing its way.
Enter,
/// Has an actor walk through the points in `path`.
Walk,
/// Has an actor make a gesture, and turn to the thing in `path`.
Act,
/// Has an actor carry the thing in `path`.
Carry,
/// Takes off all that a flashback has brought on.
Curtain,
    }
}

choice! {
    /// What an event is to the player.
    Role: Visit = "2f96d0b7-4e1a-4c83-a5d9-b07c3e68f124" {
        /// It is on the way through the level, so the meter points to it and the bots do it.
        Step,
        /// It may be left undone.
        Aside,
        /// Its goal is listed among the party's requests.
        Request,
        /// It counts as a secret found.
        Secret,
    }
}
