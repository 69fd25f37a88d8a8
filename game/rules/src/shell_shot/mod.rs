//! Shell Shot: an oyster drifts over the sea bed, firing one pearl at a time at crabs.

mod arena;
mod body;
mod bot;
mod crab;
mod event;
mod growth;
mod helm;
mod pearl;
mod spawner;
mod state;
#[cfg(test)]
mod tests;
mod trail;
mod tuning;

pub use arena::{Arena, Current, Rock};
pub use bot::{Bot, Sight};
pub use crab::{Crab, Gait};
pub use event::Event;
pub use growth::{Growth, Upgrade};
pub use helm::{steering, Helm};
pub use pearl::Pearl;
pub use state::{DroppedShell, Oyster, ShellShot, Tally};
pub use trail::stranded_spawner;
pub use tuning::{
    CrabKind, DropTuning, GrowthTuning, OysterTuning, PearlTuning, ShellShotTuning, SpawnTuning,
};
