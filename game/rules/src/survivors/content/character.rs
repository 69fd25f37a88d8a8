//! Who can be played: each one's weapon, its ranks, and an ability.

use crate::survivors::{choice::choice, Gain, Stats};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// One who can be played.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    /// The text table has it as `survivors.NAME`, and its picture is `data/ui/survivors/portraits/NAME.png`.
    pub name: String,
    /// The Look of its figure. Empty for the level's `hero_prefab`.
    pub prefab: String,
    /// The name of its weapon in the text table, and of its picture.
    pub weapon: String,
    /// The Look of what it throws. Empty for the level's `sword_prefab`.
    pub missile: String,
    /// An achievement must unlock it.
    pub is_locked: bool,
    /// What it adds to the stats in `hero`.
    pub gains: Vec<Gain>,
    /// What its button does.
    pub ability: Ability,
    /// How it attacks before any rank.
    pub pattern: Pattern,
    /// In order of level.
    pub ranks: Vec<Rank>,
}

impl Character {
    pub fn stats(&self, mut hero: Stats) -> Stats {
        self.gains.iter().for_each(|gain| hero.add(gain));
        hero
    }
}

/// What a weapon becomes at a level.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    /// The text table has it as `survivors.rank.NAME`.
    pub name: String,
    /// The hero's level at which it is gained.
    #[reflect(min_value = 2.0, max_value = 1000.0)]
    pub level: u32,
    /// How the weapon attacks from then on.
    pub pattern: Pattern,
    /// What it adds to the stats.
    pub gains: Vec<Gain>,
}

/// How a weapon attacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// Where the missiles of one throw go.
    pub throw: Throw,
    /// How each flies.
    pub flight: Flight,
    /// What each does when it hits.
    pub impact: Impact,
}

choice! {
    /// Where the missiles of one throw go.
    Throw = "f1d6a0b4-52c8-4e3a-9b17-6a0c3d8e7f21" {
        /// In a fan about the aim.
        Fan,
        /// Side by side.
        Abreast,
        /// A fan, and half as many behind.
        ForeAndAft,
        /// A fan, and half as many on each other side.
        Cross,
        /// Twice as many, evenly all round.
        Ring,
    }
}

choice! {
    /// How a missile flies.
    Flight = "7b92e5c1-0d43-4a86-bf58-2e19c7a6d304" {
        /// In a line.
        Straight,
        /// Out, and back to the hero, with its pierce renewed.
        Return,
        /// It bends towards the nearest enemy.
        Homing,
        /// In a widening curl, for three times its range.
        Spiral,
    }
}

choice! {
    /// What a missile does when it hits.
    Impact = "c4e83f67-a912-4b50-8d2c-51f7b09e6a38" {
        /// No more than hit.
        Plain,
        /// It turns to the next enemy.
        Bounce,
        /// Its first hit sends off two lesser ones.
        Split,
        /// Its first hit also strikes all who stand near.
        Burst,
    }
}

/// What a character's button does.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ability {
    /// Which it is.
    pub trick: Trick,
    /// Seconds before it can be used again.
    #[reflect(min_value = 0.5, max_value = 600.0)]
    pub cooldown: f32,
    /// Metres that a dash or a blink goes, or that a knockback reaches.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    pub reach: f32,
    /// Percent of health that a heal restores, or of a hit's damage that a knockback or the place left by a blink deals.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub power: f32,
}

choice! {
    /// A kind of ability.
    Trick = "2a5f7d19-c630-4e84-a7b3-d90e48c1f562" {
        /// Throws enemies back, and breaks their orbs.
        Knockback,
        /// A sprint through enemies, unhurt.
        Dash,
        /// A leap past enemies and walls, which blasts the place that it leaves.
        Blink,
        /// Restores health.
        Heal,
    }
}
