//! Last Survivors: the hero's weapon and spells fire automatically at a horde that grows until time is up.

mod ability;
mod attack;
mod boss_fight;
mod bot;
mod content;
mod enemy;
mod event;
mod growth;
mod hero;
mod inspector_defaults;
mod learned_spell;
mod loot;
mod mat_controls;
mod name_lookup;
mod run_stats;
mod spell_casting;
mod state;
mod stats;
mod sword;
#[cfg(test)]
mod tests;
mod tuning;
mod waves;

pub use ability::BLINK_BLAST;
pub use boss_fight::{BossFight, Telegraph};
pub use bot::{Bot, Sight};
pub use content::*;
pub use enemy::{EnemyState, Orb, Rush};
pub use event::Event;
pub use growth::{Growth, Pick};
pub use hero::Hero;
pub use learned_spell::{LearnedSpell, MOST_BRANCHES};
pub use loot::{Crystal, Loot, Relic, RelicKind};
pub use mat_controls::MatControls;
pub use run_stats::{RunStats, Source};
pub use spell_casting::SpellEffect;
pub use state::{Field, Stage, Survivors, Tally};
pub use stats::{Gain, Stat, Stats};
pub use sword::{Sword, SPLINTER_SHARE};
pub use tuning::{
    Boon, Burst, Casting, CombatTuning, EnemyPreset, GrowthTuning, LootTuning, Rate, RatePoint, Resistances,
    SpawnTuning, SurvivorsTuning, Upgrade,
};
