//! Spells: a shape, its figures, and a tree of upgrades to them.

use crate::survivors::{choice::choice, stats::figures};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

/// When spells come, and how they grow.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spellbook {
    /// The hero's levels at which new spells are offered in place of upgrades.
    pub levels: Vec<u32>,
    /// Percent that each of his levels adds to their damage.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub power_a_level: f32,
    /// Percent of level-ups that offer a branch of a spell's tree, while there is one to take.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub branch_chance: u32,
}

/// A spell, which casts itself.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    /// The text table has it as `survivors.NAME`, and its picture is `data/ui/survivors/NAME.png`.
    pub name: String,
    /// What it does.
    pub shape: Shape,
    /// Which resistance meets its damage.
    pub element: Element,
    /// The Look of what it conjures, which also gives its colour.
    pub prefab: String,
    /// The same, once it has evolved.
    pub evolved_prefab: String,
    /// An achievement must unlock it.
    pub is_locked: bool,
    /// Before any branch.
    pub figures: Figures,
    /// Its upgrades, for the run in which it is learned.
    pub tree: Vec<Branch>,
}

impl Spell {
    /// The branch that ends its tree.
    pub fn evolution(&self) -> Option<&Branch> {
        self.tree.iter().find(|branch| branch.evolves)
    }
}

choice! {
    /// What a spell does.
    Shape = "96d0b3e8-4f27-41c5-8a6e-0b7c52f9d143" {
        /// `count` blades circle the hero at `range`. With a `spread`, every other one flies that much wider, the other way.
        Orbit,
        /// `count` bolts each strike an enemy within `range`, and leap on to others within `radius`.
        Chain,
        /// Leaves `count` patches where the hero walks, across a width of `range`.
        Trail,
        /// `count` waves spread from the hero to `radius`, `pulse` seconds apart.
        Nova,
        /// `count` beasts hunt within `range` of the hero.
        Summon,
        /// `count` things fall on enemies within `range`, after `duration`.
        Strike,
        /// `count` rays of `range` metres sweep round the hero, from his aim.
        Beam,
        /// `count` whirlwinds set out along his aim, and drift after the enemy.
        Vortex,
    }
}

choice! {
    /// Which resistance meets a spell's damage.
    Element = "e07a4c52-b8d1-4693-9f25-8c3d16a0b7e9" {
        /// As a blade.
        Physical,
        /// As fire.
        Fire,
        /// It also chills.
        Frost,
        /// Nothing resists it.
        Storm,
    }
}

figures! {
    /// A spell's figures. Its shape says what some of them mean.
    Figures, Figure, SpellGain;
    /// Of each hit.
    damage: Damage, 0.0, 100000.0;
    /// Seconds between casts.
    interval: Interval, 0.1, 600.0;
    /// How many of its things each cast makes.
    count: Count, 1.0, 16.0;
    /// Metres around each of them that it hits.
    radius: Radius, 0.1, 20.0;
    /// Metres from the hero.
    range: Range, 0.0, 30.0;
    /// Seconds that each lasts.
    duration: Duration, 0.1, 60.0;
    /// Seconds between its hits.
    pulse: Pulse, 0.05, 10.0;
    /// Metres a second. For a beam, at its tip.
    #[serde(default)]
    speed: Speed, 0.0, 100.0;
    /// Metres that a hit throws a goblin. Below zero it pulls.
    #[serde(default)]
    knockback: Knockback, -10.0, 10.0;
    /// Seconds for which a hit holds an enemy still. Champions and bosses are never held.
    #[serde(default)]
    stun: Stun, 0.0, 10.0;
    /// Metres of an explosion of three hits' damage, as each ends.
    #[serde(default)]
    burst: Burst, 0.0, 20.0;
    /// Further enemies that a chain leaps to.
    #[serde(default)]
    leaps: Leaps, 0.0, 31.0;
    /// Metres by which an orbit's second ring is wider.
    #[serde(default)]
    spread: Spread, 0.0, 20.0;
}

uuid_provider!(Figure = "38c1f9a7-6e04-4d2b-b593-f7a2e60c8d15");

/// What a branch adds to one of its spell's figures.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SpellGain {
    /// What it changes.
    pub stat: Figure,
    /// In the figure's own unit.
    #[reflect(min_value = -100000.0, max_value = 100000.0)]
    pub amount: f32,
}

/// One upgrade in a spell's tree.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Branch {
    /// The text table has it as `survivors.branch.NAME`. An evolution's picture is `data/ui/survivors/NAME.png`.
    pub name: String,
    /// It is offered once any one of these branches is taken. With none, from the start.
    #[serde(default)]
    pub needs: Vec<String>,
    /// Branches that cannot be taken along with it. They are offered side by side.
    #[serde(default)]
    pub rivals: Vec<String>,
    /// What it adds to the spell's figures.
    pub gains: Vec<SpellGain>,
    /// It is the spell's evolved form, and ends the tree.
    #[serde(default)]
    pub evolves: bool,
}
