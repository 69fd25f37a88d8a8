//! What a step reports, for the view.

use super::{Colour, Thing};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The runner took a pickup, a coin or a prism, or waded through water.
    Picked {
        runner: usize,
        thing: Thing,
        points: u32,
    },
    /// The runner matched a block or a beam. `chain` includes this match.
    Matched {
        thing: Thing,
        points: u32,
        bonus: u32,
        chain: u32,
    },
    /// The runner crossed a beam of another colour.
    Missed,
    ChainEnded {
        length: u32,
    },
    Quickened,
    /// The runner hit a block of another colour, which ends the run, costs a heart or restarts the lesson.
    Crashed {
        runner: usize,
        thing: Thing,
    },
    LessonPassed,
    /// The lessons are over or skipped, and the run proper begins.
    Graduated,
    /// A relic took a crash, which cost no heart.
    Shielded,
    HeartGained,
    DepthBegan,
    DepthEnded,
    GuardianCame,
    GuardianHurt {
        colour: Colour,
    },
    Won,
}
