//! The depths and relics of a descent. The doc comments are the help that the Inspector shows.

use super::{Dungeon, PathLightTuning};
use crate::{
    choice::choice,
    limits::{check_length, check_order, find_name},
};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// A series of depths with an end.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DescentTuning {
    /// The depths, in order. Each is drawn in the level's theme of the same place.
    pub depths: Vec<Depth>,
    /// What is offered between two depths.
    pub relics: Vec<Relic>,
    /// Hearts at the start, and the most that can be held.
    #[reflect(min_value = 1.0, max_value = 6.0)]
    pub hearts: u32,
    /// Further hearts on easy.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub easy_hearts: u32,
    /// This many coins restore a heart.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub heart_price: u32,
    /// Points for each coin.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub coin_score: u32,
    /// Points for each heart that is left at the end of a depth.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub heart_score: u32,
    /// A changing block settles this many seconds before it reaches the runner's rear limit.
    #[reflect(min_value = 0.5, max_value = 5.0)]
    pub settling_time: f32,
}

uuid_provider!(DescentTuning = "e6bd9eee-8baa-56c9-9fde-4536e673589e");

impl Default for DescentTuning {
    fn default() -> Self {
        Self {
            depths: vec![Depth::default()],
            relics: Vec::new(),
            hearts: 3,
            easy_hearts: 2,
            heart_price: 25,
            coin_score: 40,
            heart_score: 500,
            settling_time: 1.2,
        }
    }
}

/// One depth of a descent.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Depth {
    /// Its text key is `pathlight.depth.NAME`, and its picture is `data/ui/pathlight/depths/NAME.png`.
    pub name: String,
    /// The scroll speed on medium, in metres per second. It must not be above `scroll.top_speed`.
    #[reflect(min_value = 2.0, max_value = 24.0)]
    pub speed: f32,
    /// The number of patterns in it.
    #[reflect(min_value = 1.0, max_value = 200.0)]
    pub length: u32,
    /// The names of the level's patterns. They come once in this order, and then at random.
    pub patterns: Vec<String>,
    /// What guards its end.
    #[serde(default)]
    pub guardian: Option<Guardian>,
}

uuid_provider!(Depth = "ec9ac024-ede7-561f-8f74-57e5fdb0f9ee");

impl Default for Depth {
    fn default() -> Self {
        Self { name: "new".into(), speed: 6.0, length: 10, patterns: vec!["Stroll".into()], guardian: None }
    }
}

/// A guardian flies ahead of the runner until enough of its beams have been matched.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Guardian {
    /// Its text key is `pathlight.guardian.NAME`, its model `data/prefabs/dungeon/NAME.rgs` and its music `NAME.ogg`.
    pub name: String,
    /// The beams that must be matched.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub health: u32,
    /// The names of the level's patterns that it throws, in turn. One must have a beam.
    pub patterns: Vec<String>,
}

uuid_provider!(Guardian = "32c037c5-d7aa-5445-ad66-24382fa3f21a");

impl Default for Guardian {
    fn default() -> Self {
        Self { name: "foreman".into(), health: 8, patterns: vec!["Rainbow".into()] }
    }
}

/// A gift that lasts for the rest of the descent.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Relic {
    /// Its text key is `pathlight.relic.NAME`, and its picture is `data/ui/pathlight/NAME.png`.
    pub name: String,
    /// What it does.
    pub gift: Gift,
    /// How much, in the gift's own unit.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub strength: f32,
}

uuid_provider!(Relic = "4155fe94-36ac-5b0b-b4a0-f3b7d30eb74c");

impl Default for Relic {
    fn default() -> Self {
        Self { name: "salve".into(), gift: Gift::Hearts, strength: 1.0 }
    }
}

choice! {
    /// What a relic does with its strength.
    Gift = "a5eeeb95-d2cb-59f5-985e-958142213ad7" {
        /// Adds this many hearts, and fills them all.
        Hearts,
        /// The last heart is lost once for nothing, and this many are given back.
        Rebirth,
        /// Takes this fraction off the scroll speed.
        Slowness,
        /// Coins are taken from this many metres further away.
        Magnet,
        /// Every this many matches in a chain restore a heart.
        ChainHeal,
        /// This many crashes in each depth cost nothing.
        Shield,
        /// Each beam hurts a guardian this much more.
        Lance,
        /// A block that is not a full one is broken for nothing, once in this many seconds.
        Gauntlet,
        /// Adds this fraction to the runner's speed.
        Haste,
        /// The torch reaches this many metres further, and changing blocks settle that much sooner.
        Lantern,
        /// Each coin counts as this many more.
        Greed,
        /// Adds this fraction to the points of blocks and beams, for one heart less.
        Wager,
    }
}

impl DescentTuning {
    pub(super) fn check(&self, tuning: &PathLightTuning) -> Result<(), String> {
        check_length("descent.depths", self.depths.len(), 1..=32)?;
        check_length("descent.relics", self.relics.len(), 0..=64)?;
        for (index, depth) in self.depths.iter().enumerate() {
            check_order(
                (&format!("descent.depths[{index}].speed"), depth.speed),
                ("scroll.top_speed", tuning.scroll.top_speed),
            )?;
        }
        self.pattern_lists().try_for_each(|(field, names, _)| check_length(&field, names.len(), 1..=64))
    }

    /// Each list of patterns with its path in the preset, and whether it is a guardian's.
    fn pattern_lists(&self) -> impl Iterator<Item = (String, &Vec<String>, bool)> {
        self.depths.iter().enumerate().flat_map(|(index, depth)| {
            let guardian = depth
                .guardian
                .iter()
                .map(move |own| (format!("descent.depths[{index}].guardian.patterns"), &own.patterns, true));
            guardian.chain([(format!("descent.depths[{index}].patterns"), &depth.patterns, false)])
        })
    }

    /// Reports a pattern that the level lacks, or a guardian that could never be hurt.
    pub fn check_level(&self, dungeon: &Dungeon) -> Result<(), String> {
        for (field, names, needs_beam) in self.pattern_lists() {
            let known = dungeon.patterns.iter().map(|pattern| &pattern.name);
            let found = names
                .iter()
                .map(|name| find_name(&field, name, "patterns", known.clone()))
                .collect::<Result<Vec<_>, _>>()?;
            let mut items = found.into_iter().flat_map(|pattern| &dungeon.patterns[pattern].items);
            if needs_beam && !items.any(|item| matches!(item.role, super::Role::Beam(_))) {
                return Err(format!("`{field}` has no pattern with a beam"));
            }
        }
        Ok(())
    }
}
