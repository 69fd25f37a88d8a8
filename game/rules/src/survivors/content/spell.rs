//! Spells: each has a shape, its stats, and a tree of upgrades to them.

use crate::{choice::choice, survivors::stats::figures};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

/// When spells are offered, and how they grow.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spellbook {
    /// The hero's levels at which new spells are offered in place of upgrades.
    pub levels: Vec<u32>,
    /// Percent that each of the hero's levels adds to spell damage.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub power_a_level: f32,
    /// Percent of level-ups that offer a branch of a spell's tree, while there is one to take.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub branch_chance: u32,
}

/// A spell, which is cast automatically.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// Its text key is `survivors.NAME`, and its picture is `data/ui/survivors/NAME.png`.
    pub name: String,
    /// The form that the spell's attack takes.
    pub shape: Shape,
    /// The damage type, which decides the enemy resistance that applies.
    pub element: Element,
    /// The Look of what it conjures, which also gives its colour.
    pub prefab: String,
    /// The Look that replaces `prefab` once the spell has evolved.
    pub evolved_prefab: String,
    /// If on, an achievement must unlock the spell.
    pub is_locked: bool,
    /// The spell's stats before any upgrade.
    pub figures: Figures,
    /// The spell's upgrades, which last for the current run.
    pub tree: Vec<Branch>,
    /// Two spells. If any are named, this one is offered once both have evolved, and takes their place.
    #[serde(default)]
    pub fuses: Vec<String>,
    /// If on, only a site gives the spell.
    #[serde(default)]
    pub is_gift: bool,
}

impl Spell {
    /// Whether it is among those that the hero's levels offer.
    pub fn is_plain(&self) -> bool {
        self.fuses.is_empty() && !self.is_gift
    }

    /// Returns the branch that evolves the spell and ends its tree.
    pub fn evolution(&self) -> Option<&Branch> {
        self.tree.iter().find(|branch| branch.evolves)
    }
}

choice! {
    /// What a spell does.
    Shape = "96d0b3e8-4f27-41c5-8a6e-0b7c52f9d143" {
        /// `count` blades circle the hero at `range`. With a `spread`, half fly that much wider, the other
        /// way.
        Orbit,
        /// `count` bolts each strike an enemy within `range`, and leap on to others within `radius`.
        Chain,
        /// Leaves `count` patches where the hero walks, across a width of `range`.
        Trail,
        /// `count` waves spread from the hero to `radius`, `pulse` seconds apart.
        Nova,
        /// `count` beasts hunt within `range` of the hero.
        Summon,
        /// `count` strikes fall on enemies within `range`, after `duration` seconds.
        Strike,
        /// `count` rays of `range` metres sweep round the hero, from his aim.
        Beam,
        /// `count` whirlwinds set out along his aim, and drift after the enemy.
        Vortex,
    }
}

choice! {
    /// A spell's damage type, which decides the enemy resistance that applies.
    Element = "e07a4c52-b8d1-4693-9f25-8c3d16a0b7e9" {
        /// Physical resistance reduces the damage.
        Physical,
        /// Fire resistance reduces the damage.
        Fire,
        /// Frost resistance reduces the damage. A hit also chills.
        Frost,
        /// No resistance reduces the damage.
        Storm,
    }
}

figures! {
    /// A spell's stats. The meaning of some depends on its shape.
    Figures, SpellStat, SpellGain;
    /// The damage of each hit.
    damage: Damage, 0.0, 100000.0;
    /// Seconds between casts.
    interval: Interval, 0.1, 600.0;
    /// The number of effects, such as blades or bolts, that each cast makes.
    count: Count, 1.0, 16.0;
    /// The radius within which each effect hits, in metres.
    radius: Radius, 0.1, 20.0;
    /// The spell's reach from the hero, in metres.
    range: Range, 0.0, 30.0;
    /// Seconds that each effect lasts.
    duration: Duration, 0.1, 60.0;
    /// Seconds between an effect's hits.
    pulse: Pulse, 0.05, 10.0;
    /// The speed of each effect in metres per second. For a beam it is the speed of the tip.
    #[serde(default)]
    speed: Speed, 0.0, 100.0;
    /// Metres that a hit pushes a goblin-sized enemy. A negative value pulls.
    #[serde(default)]
    knockback: Knockback, -10.0, 10.0;
    /// Seconds for which a hit holds an enemy still. Champions and bosses are never held.
    #[serde(default)]
    stun: Stun, 0.0, 10.0;
    /// The radius in metres of an explosion as each effect ends. It deals three hits' damage.
    #[serde(default)]
    burst: Burst, 0.0, 20.0;
    /// Further enemies that a chain leaps to.
    #[serde(default)]
    leaps: Leaps, 0.0, 31.0;
    /// Metres by which an orbit's second ring is wider.
    #[serde(default)]
    spread: Spread, 0.0, 20.0;
}

uuid_provider!(SpellStat = "38c1f9a7-6e04-4d2b-b593-f7a2e60c8d15");

/// What a branch adds to one of its spell's stats.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellGain {
    /// The spell stat that changes.
    pub stat: SpellStat,
    /// The amount added, in the stat's own unit.
    #[reflect(min_value = -100000.0, max_value = 100000.0)]
    pub amount: f32,
}

/// One upgrade in a spell's tree.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    /// Its text key is `survivors.branch.NAME`. An evolution's picture is `data/ui/survivors/NAME.png`.
    pub name: String,
    /// The branch is offered once any one of these is taken, or from the start if the list is empty.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Branches that cannot be taken along with it. They are offered side by side.
    #[serde(default)]
    pub rivals: Vec<String>,
    /// What the branch adds to the spell's stats.
    pub gains: Vec<SpellGain>,
    /// If on, this branch is the spell's evolved form, and ends the tree.
    #[serde(default)]
    pub evolves: bool,
}
