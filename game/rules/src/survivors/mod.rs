//! Last Survivors: the hero's weapon and spells fire automatically at a horde that grows until time is up.

mod ability;
mod attack;
mod boss_fight;
mod bot;
mod choices;
mod combat;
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
mod offers;
mod run_stats;
mod sites;
mod spell_casting;
mod state;
mod stats;
mod sword;
#[cfg(test)]
mod tests;
mod tuning;
mod waves;

pub use crate::boss::{Boss, BossPhase, Move, MoveKind, Telegraph};
pub use ability::BLINK_BLAST;
pub use boss_fight::BossFight;
pub use bot::{Bot, Sight};
pub use content::*;
pub use enemy::{EnemyState, Orb, Rush};
pub use event::Event;
pub use growth::{Growth, Pick, CARDS};
pub use hero::Hero;
pub use learned_spell::{LearnedSpell, MOST_BRANCHES};
pub use loot::{Crystal, Loot, Relic, RelicKind};
pub use mat_controls::MatControls;
pub use offers::{Answer, OfferSource};
pub use run_stats::{RunStats, Source};
pub use sites::OpenSite;
pub use spell_casting::SpellEffect;
pub use state::{Field, Stage, Survivors, Tally, ENDLESS_MODE};
pub use stats::{Gain, Stat, Stats};
pub use sword::{Sword, SPLINTER_SHARE};
pub use tuning::{
    Boon, Burst, Casting, CombatTuning, EnemyPreset, GrowthTuning, LootTuning, Rate, RatePoint, Resistances,
    SpawnTuning, SurvivorsTuning, Upgrade,
};
