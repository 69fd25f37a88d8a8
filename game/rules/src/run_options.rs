//! The options that a run starts with, besides its level, preset and seed.

use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RunOptions {
    pub difficulty: Difficulty,
    /// The place of the run's mode in its game's list. 0 is the usual one.
    pub mode: u32,
    /// From 1: the only chapter of a story to play, or the dive or depth to start at. 0 plays them all.
    pub chapter: u32,
    /// The save slot that the run keeps itself in as it goes, from 1. 0 for none.
    pub save_slot: u32,
    /// The run starts with the game's lessons.
    pub tutorial: bool,
    /// In a horde game: enemies to keep alive around a player who cannot die. 0 for an ordinary run.
    pub stress: u32,
    pub boons: Boons,
    /// The mansion's pressure options.
    pub pressure: crate::mansion::Pressure,
    /// The index of the character or mage in the preset.
    pub character: u32,
    /// A bit for each spell or charm that is still locked.
    #[serde(rename = "locked_spells")]
    pub locked: u64,
    /// For Last Survivors: the level of curse. 0 for none.
    pub curse: u32,
    /// The hero starts with all that a long run could give him.
    pub late_build: bool,
    /// The players after the first.
    pub friends: u32,
    /// For Last Survivors: each friend's character, if they have chosen one.
    pub friends_characters: [Option<u32>; crate::MOST_PLAYERS - 1],
}

/// The level bought of each permanent upgrade, in the order of the preset's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Boons([u8; Boons::MOST]);

impl Boons {
    pub const MOST: usize = 32;

    pub fn levels(self) -> impl Iterator<Item = u32> {
        self.0.into_iter().map(u32::from)
    }
}

impl FromIterator<u32> for Boons {
    fn from_iter<Levels: IntoIterator<Item = u32>>(levels: Levels) -> Self {
        let mut levels = levels.into_iter().fuse();
        Self(std::array::from_fn(|_| levels.next().map_or(0, |level| level.try_into().unwrap_or(u8::MAX))))
    }
}

impl RunOptions {
    /// A player's character, of `count`. Friends who have not chosen play those after the first player's, so that they look different.
    pub fn character_of(&self, player: usize, count: usize) -> usize {
        let chosen = player.checked_sub(1).and_then(|friend| self.friends_characters[friend]);
        chosen.map_or(self.character as usize + player, |chosen| chosen as usize) % count.max(1)
    }

    pub fn new(difficulty: Difficulty, tutorial: bool) -> Self {
        Self { difficulty, tutorial, ..Self::default() }
    }

    pub fn players(&self) -> usize {
        (self.friends as usize).min(crate::MOST_PLAYERS - 1) + 1
    }
}

/// What a difficulty changes.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scaling {
    /// Multiplies how often enemies spawn.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub numbers: f32,
    /// Multiplies how fast enemies walk.
    #[reflect(min_value = 0.1, max_value = 2.0)]
    pub pace: f32,
}

impl Scaling {
    pub fn of(difficulty: Difficulty, easy: Self, hard: Self) -> Self {
        match difficulty {
            Difficulty::Easy => easy,
            Difficulty::Medium => Self { numbers: 1.0, pace: 1.0 },
            Difficulty::Hard => hard,
        }
    }
}
