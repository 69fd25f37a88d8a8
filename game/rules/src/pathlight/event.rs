//! What a step reports, for the view.

use super::Thing;

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Picked {
        thing: Thing,
        points: u32,
    },
    /// A block or a beam. `chain` counts this match too.
    Matched {
        thing: Thing,
        points: u32,
        bonus: u32,
        chain: u32,
    },
    /// A beam of another colour.
    Missed,
    ChainEnded {
        length: u32,
    },
    Quickened,
    /// It ends the run, or starts a lesson again.
    Crashed {
        thing: Thing,
    },
    LessonPassed,
    /// The lessons are over or skipped, and the run proper begins.
    Graduated,
}
