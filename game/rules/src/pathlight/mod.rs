//! PathLight: run up a dark corridor, mix the colour of each block, and smash through it.
//!
//! Places are measured across the corridor from its middle, to the right, and along it.

mod bot;
mod colour;
mod course;
mod descent;
mod descent_tuning;
mod event;
mod field;
mod lookahead;
mod pair_bot;
mod pair_solver;
mod pattern;
mod runners;
pub mod solver;
mod state;
#[cfg(test)]
mod tests;
mod tuning;

pub use bot::{Bot, Sight};
pub use colour::{Colour, Primary, Slots};
pub use descent::Descent;
pub use descent_tuning::{Depth, DescentTuning, Gift, Guardian, Relic};
pub use event::Event;
pub use field::{Thing, What, BLOCK_DEPTH, DIVIDER};
pub use pattern::{Dose, Dungeon, FeatureKind, Item, Motion, Paint, Pattern, Role, Span, MOST_ITEMS};
pub use runners::Runners;
pub use state::{Earnings, PathLight, Tally};
pub use tuning::{BlockScores, PathLightTuning, RunnerTuning, ScoreTuning, ScrollTuning, TorchTuning};
