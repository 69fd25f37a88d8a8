//! The playable characters, each with a weapon, weapon ranks and an ability.

use crate::{
    choice::choice,
    survivors::{Gain, Stats},
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// A playable character.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// Its text key is `survivors.NAME`, and its picture is `data/ui/survivors/portraits/NAME.png`.
    pub name: String,
    /// The Look of the character's model. Leave it empty for the level's `hero_prefab`.
    pub prefab: String,
    /// The name of its weapon in the text table, and of its picture.
    pub weapon: String,
    /// The Look of the missile that the character throws. Leave it empty for the level's `sword_prefab`.
    pub missile: String,
    /// If on, an achievement must unlock the character.
    pub is_locked: bool,
    /// The character's bonuses to the base stats in `hero`.
    pub gains: Vec<Gain>,
    /// The special ability that the character's button triggers.
    pub ability: Ability,
    /// How the weapon attacks before it gains a rank.
    pub pattern: Pattern,
    /// The weapon's ranks, in order of level.
    pub ranks: Vec<Rank>,
}

impl Character {
    pub fn stats(&self, mut hero: Stats) -> Stats {
        self.gains.iter().for_each(|gain| hero.add(gain));
        hero
    }
}

/// An upgrade that the weapon gains when the hero reaches a level.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    /// The rank's name. Its text key is `survivors.rank.NAME`.
    pub name: String,
    /// The hero's level at which it is gained.
    #[reflect(min_value = 2.0, max_value = 1000.0)]
    pub level: u32,
    /// How the weapon attacks from then on.
    pub pattern: Pattern,
    /// The bonuses that the rank adds to the hero's stats.
    pub gains: Vec<Gain>,
}

/// How a weapon attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// Where the missiles of one throw go.
    pub throw: Throw,
    /// How each missile flies.
    pub flight: Flight,
    /// What each missile does when it hits.
    pub impact: Impact,
}

choice! {
    /// Where the missiles of one throw go.
    Throw = "f1d6a0b4-52c8-4e3a-9b17-6a0c3d8e7f21" {
        /// The missiles fan out around the aim.
        Fan,
        /// The missiles fly side by side.
        Abreast,
        /// A fan flies forward, and half as many missiles fly backward.
        ForeAndAft,
        /// A fan flies forward, and half as many missiles fly to each of the other three sides.
        Cross,
        /// Twice as many missiles fly out, evenly spaced all round.
        Ring,
    }
}

choice! {
    /// How a missile flies.
    Flight = "7b92e5c1-0d43-4a86-bf58-2e19c7a6d304" {
        /// The missile flies in a straight line.
        Straight,
        /// The missile flies out and then back to the hero, with its pierce renewed.
        Return,
        /// The missile curves towards the nearest enemy.
        Homing,
        /// The missile flies in a widening spiral, for three times its range.
        Spiral,
    }
}

choice! {
    /// What a missile does when it hits.
    Impact = "c4e83f67-a912-4b50-8d2c-51f7b09e6a38" {
        /// The hit has no extra effect.
        Plain,
        /// The missile turns towards the next enemy.
        Bounce,
        /// The missile's first hit sends off two weaker missiles.
        Split,
        /// The missile's first hit also damages all enemies nearby.
        Burst,
    }
}

/// The special ability that a character's button triggers.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// The kind of ability.
    pub trick: Trick,
    /// Seconds before it can be used again.
    #[reflect(min_value = 0.5, max_value = 600.0)]
    pub cooldown: f32,
    /// Metres that a dash or a blink goes, or that a knockback reaches.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub reach: f32,
    /// For a heal, the percent of health restored. For a knockback or blink, the percent of a hit's damage.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub power: f32,
}

choice! {
    /// A kind of ability.
    Trick = "2a5f7d19-c630-4e84-a7b3-d90e48c1f562" {
        /// Throws enemies back, and breaks their orbs.
        Knockback,
        /// Sprints through enemies without taking damage.
        Dash,
        /// Teleports past enemies and walls, and blasts the spot left behind.
        Blink,
        /// Restores health.
        Heal,
    }
}
