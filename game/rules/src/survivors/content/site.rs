//! The places that draw the hero across the field, and the curses that follow a win.

use crate::choice::choice;
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// A place that appears out of view, with an arrow to it. The hero must stand in its circle.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Site {
    /// What it does.
    pub kind: SiteKind,
    /// Seconds into the run.
    #[reflect(min_value = 0.0, max_value = 7200.0)]
    pub time: f32,
    /// Seconds after which it is gone.
    #[reflect(min_value = 1.0, max_value = 7200.0)]
    pub duration: f32,
    /// Metres from the hero.
    #[reflect(min_value = 1.0, max_value = 90.0)]
    pub distance: f32,
    /// Seconds for which the hero must stand in it.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub hold: f32,
    /// The name of the spell that a cage frees.
    #[serde(default)]
    pub spell: String,
}

uuid_provider!(Site = "e4cf6bf6-dbdf-5e6d-b4b6-b410a2c072e4");

impl Default for Site {
    fn default() -> Self {
        Self {
            kind: SiteKind::Shrine,
            time: 60.0,
            duration: 60.0,
            distance: 30.0,
            hold: 2.0,
            spell: String::new(),
        }
    }
}

choice! {
    /// What a site does.
    SiteKind = "1365b1e7-9b58-5b76-a1ef-6d313fdce263" {
        /// Heals the hero, draws in every crystal, and offers a card.
        Shrine,
        /// Frees an ally.
        Cage,
        /// Takes a third of the hero's health and calls the stage's first champion, for two cards of the highest rarity.
        Altar,
    }
}

/// One level of curse. Its figures are the whole of its effect, and are not added to those before it.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Curse {
    /// Multiplies how many enemies spawn, and the health of the boss.
    #[reflect(min_value = 1.0, max_value = 5.0)]
    pub numbers: f32,
    /// Multiplies how fast enemies walk.
    #[reflect(min_value = 1.0, max_value = 2.0)]
    pub pace: f32,
    /// Multiplies enemies' damage.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub damage: f32,
    /// Multiplies the score of a win, and all blood.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub reward: f32,
}

uuid_provider!(Curse = "fde883aa-6654-5c5a-8647-0c5790bbc7fe");

impl Default for Curse {
    fn default() -> Self {
        Self { numbers: 1.1, pace: 1.0, damage: 1.1, reward: 1.2 }
    }
}
