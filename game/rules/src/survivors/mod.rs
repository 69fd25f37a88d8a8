//! Last Survivors: a knight's longswords throw themselves, and the horde grows until the clock ends.

mod blanks;
mod bot;
mod event;
mod foe;
mod growth;
mod hero;
mod links;
mod loot;
mod state;
mod stats;
mod sword;
#[cfg(test)]
mod tests;
mod tuning;
mod waves;

pub use bot::{Bot, Sight};
pub use event::Event;
pub use foe::{Foe, Orb};
pub use growth::Growth;
pub use hero::Hero;
pub use loot::{Crystal, Loot, Relic, RelicKind};
pub use state::{Stage, Survivors, Tally};
pub use stats::{Gain, Stat, Stats};
pub use sword::Sword;
pub use tuning::{
    Boon, Burst, Casting, CombatTuning, EnemyPreset, GrowthTuning, LootTuning, Rate, RatePoint, Resistances,
    SpawnTuning, SurvivorsTuning, Upgrade,
};
