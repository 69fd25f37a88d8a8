//! Ricochet: the player only moves. Weapons fire by themselves, and their bolts bounce off the
//! edges of the view towards the horde.

mod belt;
mod blanks;
mod bolt;
mod bot;
mod event;

mod growth;
mod knack;
mod links;
mod monster;
mod spawner;
mod state;
#[cfg(test)]
mod tests;
mod tuning;

pub use crate::horde::Frame;
pub use belt::Belt;
pub use bolt::Bolt;
pub use bot::{Bot, Sight};
pub use event::Event;
pub use growth::{Growth, Reward, Stat};
pub use knack::Knack;
pub use monster::{Habit, Monster, Spit};
pub use state::{Field, Mage, Ricochet, Tally, Trinket};
pub use tuning::{
    EliteTuning, EnemyPreset, GrowthTuning, PlayerPreset, PowerUp, Pressure, ProjectilePreset,
    RicochetTuning, SpawnerPreset, Tome, WeaponPreset,
};
