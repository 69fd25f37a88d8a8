//! Shell Shot: an oyster drifts over the sea bed, firing one pearl at a time at crabs.

mod arena;
mod body;
mod bot;
mod charms;
mod crab;
mod distance_field;
mod event;
mod formation;
mod growth;
mod oyster;
mod pearl;
mod player_controls;
mod shooting;
mod spawner;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod versus;
mod voyage;
mod voyage_tuning;

pub use arena::{Arena, Current, Rock};
pub use bot::{Bot, Sight};
pub use charms::{Charms, Power};
pub use crab::{Crab, Gait, Habit};
pub use distance_field::stranded_spawner;
pub use event::Event;
pub use formation::Formation;
pub use growth::{Growth, Upgrade};
pub use oyster::Oyster;
pub use pearl::{prey_ahead, Pearl};
pub use player_controls::{pointing, steering, Steering};
pub use shooting::PUFFER_BLAST;
pub use state::{Bubble, DroppedShell, ShellShot, Tally};
pub use tuning::{
    CrabKind, DropTuning, GrowthTuning, OysterTuning, PearlTuning, ShellShotTuning, SpawnTuning,
};
pub use versus::{Versus, VersusTuning};
pub use voyage::{Voyage, INTERLUDE};
pub use voyage_tuning::{Charm, Dive, VoyageTuning, Wave};
