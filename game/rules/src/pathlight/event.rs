//! What a step reports, for the view.

use super::Thing;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Picked {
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
    /// The runner hit a block of another colour, which ends the run or restarts the lesson.
    Crashed {
        thing: Thing,
    },
    LessonPassed,
    /// The lessons are over or skipped, and the run proper begins.
    Graduated,
}
