//! Shell Shot: an oyster drifts over the sea bed, firing one pearl at a time at crabs.

mod arena;
mod body;
mod bot;
mod crab;
mod distance_field;
mod event;
mod growth;
mod pearl;
mod player_controls;
mod spawner;
mod state;
#[cfg(test)]
mod tests;
mod tuning;

pub use arena::{Arena, Current, Rock};
pub use bot::{Bot, Sight};
pub use crab::{Crab, Gait};
pub use distance_field::stranded_spawner;
pub use event::Event;
pub use growth::{Growth, Upgrade};
pub use pearl::Pearl;
pub use player_controls::{steering, Steering};
pub use state::{DroppedShell, Oyster, ShellShot, Tally};
pub use tuning::{
    CrabKind, DropTuning, GrowthTuning, OysterTuning, PearlTuning, ShellShotTuning, SpawnTuning,
};
