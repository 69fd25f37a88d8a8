//! How rare a card is, and when it is of any use.

use crate::choice::choice;
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// The cards' rarities, and what a skip gives.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CardTuning {
    /// The rarities above common, in rising order. With none, every card is common.
    pub rarities: Vec<Rarity>,
    /// The share of a level's experience, and of the hero's health, that a skip gives.
    #[reflect(min_value = 0.0, max_value = 0.9)]
    pub skip_share: f32,
}

uuid_provider!(CardTuning = "8487a3ac-bbee-53e3-b2d6-3dcb00888a49");

/// One rarity of card.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rarity {
    /// Its text key is `survivors.rarity.NAME`.
    pub name: String,
    /// The percent of cards that have it, at 100% luck.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub chance: u32,
    /// Multiplies the card's gains, but not its drawbacks.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub power: f32,
}

uuid_provider!(Rarity = "a6acaa96-ca96-589f-a63c-d42ea8cf9bee");

impl Default for Rarity {
    fn default() -> Self {
        Self { name: "rare".into(), chance: 20, power: 1.5 }
    }
}

choice! {
    /// What an upgrade does nothing without.
    Need = "18f545ec-57ff-5bd8-ac4f-0eaac5529017" {
        /// It is always of use.
        Nothing,
        /// The hero must know a spell.
        Spell,
        /// Armoured enemies must be about to come.
        Armour,
    }
}
