//! The hero's stats. An upgrade is a [`Gain`], which is added to one of them.

use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

/// Defines a struct of stats, an enum that names them, and a method that adds a gain to one. Each line gives
/// a field, its name in the enum, and the range that it stays in.
macro_rules! figures {
    (#[doc = $what:tt] $figures:ident, $figure:ident, $gain:ident;
     $(#[doc = $help:tt] $(#[serde($($option:tt)+)])? $field:ident: $name:ident, $least:expr, $most:expr;)+) => {
        #[doc = $what]
        #[derive(Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $figures {
            $(#[doc = $help] $(#[serde($($option)+)])? #[reflect(min_value = $least, max_value = $most)] pub $field: f32,)+
        }

        /// Names one of the stats.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect, Serialize, Deserialize)]
        #[derive(AsRefStr, EnumString, VariantArray, VariantNames)]
        pub enum $figure {
            #[default]
            $(#[doc = $help] $name,)+
        }

        impl $figures {
            pub fn add(&mut self, gain: &$gain) {
                match gain.stat {
                    $($figure::$name => self.$field = (self.$field + gain.amount).clamp($least, $most),)+
                }
            }

            pub fn get(&self, figure: $figure) -> f32 {
                match figure {
                    $($figure::$name => self.$field,)+
                }
            }
        }
    };
}

pub(super) use figures;

figures! {
    /// The hero's stats.
    Stats, Stat, Gain;
    /// Physical damage of each hit.
    damage: Damage, 1.0, 100000.0;
    /// Throws a second.
    attack_rate: AttackRate, 0.1, 20.0;
    /// Swords in each throw.
    swords: Swords, 1.0, 24.0;
    /// Enemies that a sword passes through. The next one stops it.
    pierce: Pierce, 0.0, 100.0;
    /// A sword's speed, in metres per second.
    sword_speed: SwordSpeed, 2.0, 100.0;
    /// Metres that a sword flies.
    range: Range, 1.0, 60.0;
    /// A sword's size, in percent.
    size: Size, 25.0, 400.0;
    /// Metres that a hit throws a goblin. Larger enemies move less.
    knockback: Knockback, 0.0, 10.0;
    /// Percent of hits that are critical.
    critical_chance: CriticalChance, 0.0, 100.0;
    /// A critical hit's damage, in percent.
    critical_damage: CriticalDamage, 100.0, 2000.0;
    /// Armour that each hit strips from an enemy.
    armour_damage: ArmourDamage, 0.0, 100000.0;
    /// Fire damage of each hit.
    fire: Fire, 0.0, 100000.0;
    /// Frost damage of each hit. It also chills.
    frost: Frost, 0.0, 100000.0;
    /// Percent of killed enemies that explode.
    blast: Blast, 0.0, 100.0;
    /// The hero's speed, in metres per second.
    move_speed: MoveSpeed, 0.5, 20.0;
    /// The hero's maximum health.
    health: Health, 1.0, 100000.0;
    /// Health regained each second.
    regeneration: Regeneration, 0.0, 1000.0;
    /// Armour is subtracted from each hit on the hero, but at least a quarter gets through.
    armour: Armour, 0.0, 1000.0;
    /// Percent of blows that miss.
    evasion: Evasion, 0.0, 75.0;
    /// Health regained for every hundred kills.
    life_steal: LifeSteal, 0.0, 1000.0;
    /// Damage to an enemy each time that it strikes the hero.
    thorns: Thorns, 0.0, 100000.0;
    /// The number of times that the hero is revived.
    lives: Lives, 0.0, 9.0;
    /// Metres from which crystals fly to the hero.
    reach: Reach, 0.5, 50.0;
    /// What crystals are worth, in percent.
    experience: Experience, 10.0, 1000.0;
    /// Blood from kills, in percent.
    blood: Blood, 0.0, 1000.0;
    /// How often flasks and lodestones drop, in percent.
    luck: Luck, 0.0, 1000.0;
    /// Percent added to the damage of spells.
    #[serde(default)]
    spell_power: SpellPower, -90.0, 10000.0;
    /// Percent added to how often spells are cast.
    #[serde(default)]
    spell_haste: SpellHaste, -90.0, 400.0;
    /// Percent added to the radius of spells.
    #[serde(default)]
    spell_size: SpellSize, -90.0, 200.0;
    /// Percent added to how fast the ability recharges.
    #[serde(default)]
    ability_haste: AbilityHaste, -90.0, 1000.0;
    /// The number of times that an offer can be dealt again.
    #[serde(default)]
    rerolls: Rerolls, 0.0, 99.0;
    /// The number of times that an offer can be traded for experience and health.
    #[serde(default)]
    skips: Skips, 0.0, 99.0;
    /// The number of upgrades or spells that can be banished from a run.
    #[serde(default)]
    banishes: Banishes, 0.0, 99.0;
}

uuid_provider!(Stat = "5b0e7c93-2d6a-4f18-9e47-c3a81f5d60b7");

/// What an upgrade adds to one stat.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gain {
    /// The stat that changes.
    pub stat: Stat,
    /// The amount added, in the stat's own unit. A negative amount is a drawback.
    #[reflect(min_value = -100000.0, max_value = 100000.0)]
    pub amount: f32,
}
