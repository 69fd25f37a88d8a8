//! Last Survivors: a hero's weapon and spells work themselves, and the horde grows until the clock ends.

mod ability;
mod attack;
mod blanks;
mod bot;
mod choice;
mod content;
mod event;
mod foe;
mod footwork;
mod growth;
mod hero;
mod known;
mod ledger;
mod links;
mod loot;
mod showdown;
mod sorcery;
mod state;
mod stats;
mod sword;
#[cfg(test)]
mod tests;
mod tuning;
mod waves;

pub use ability::BLINK_BLAST;
pub use bot::{Bot, Sight};
pub use content::*;
pub use event::Event;
pub use foe::{Foe, Orb, Rush};
pub use footwork::Footwork;
pub use growth::{Growth, Pick};
pub use hero::Hero;
pub use known::{Known, MOST_BRANCHES};
pub use ledger::{Ledger, Source};
pub use loot::{Crystal, Loot, Relic, RelicKind};
pub use showdown::{Omen, Showdown};
pub use sorcery::Charm;
pub use state::{Field, Stage, Survivors, Tally};
pub use stats::{Gain, Stat, Stats};
pub use sword::{Sword, SPLINTER_SHARE};
pub use tuning::{
    Boon, Burst, Casting, CombatTuning, EnemyPreset, GrowthTuning, LootTuning, Rate, RatePoint, Resistances,
    SpawnTuning, SurvivorsTuning, Upgrade,
};
