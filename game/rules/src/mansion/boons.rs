//! The lasting upgrades that the shop sells.

use super::MansionTuning;
use crate::{choice::choice, Boons};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

choice! {
    /// What an upgrade improves.
    Gear = "e7a1c93d-4b60-42f5-9d18-a2c56f0b7e34" {
        Damage,
        Range,
        Recharge,
        Battery,
        Meter,
    }
}

/// An upgrade in the shop.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boon {
    /// Profiles store purchases under this name. Its optional text key is `mansion.boon.NAME`.
    pub name: String,
    /// The piece of gear that the upgrade improves.
    pub gear: Gear,
    /// Percent that each level adds.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub gain: u32,
    /// The number of levels that can be bought.
    #[reflect(min_value = 1.0, max_value = 8.0)]
    pub levels: u32,
    /// Shillings for the first level.
    #[reflect(min_value = 1.0, max_value = 100000.0)]
    pub price: u32,
    /// Each level costs this many times the last.
    #[reflect(min_value = 1.0, max_value = 4.0)]
    pub price_rise: f32,
}

uuid_provider!(Boon = "52d8b6f0-a39c-4c71-8e25-0f6b1d7c94a8");

impl Default for Boon {
    fn default() -> Self {
        Self { name: "lens".into(), gear: Gear::Damage, gain: 10, levels: 3, price: 100, price_rise: 1.6 }
    }
}

impl Boon {
    pub fn prices(&self) -> impl Iterator<Item = u32> + '_ {
        std::iter::successors(Some(self.price as f32), |price| Some(price * self.price_rise))
            .take(self.levels as usize)
            .map(|price| price.round() as u32)
    }
}

impl MansionTuning {
    /// Returns the multiplier that the purchased upgrades give a piece of gear.
    pub(super) fn improvement(&self, gear: Gear, bought: Boons) -> f32 {
        let fitting = self.boons.iter().zip(bought.levels()).filter(|(boon, _)| boon.gear == gear);
        1.0 + fitting.map(|(boon, level)| boon.gain * level.min(boon.levels)).sum::<u32>() as f32 / 100.0
    }
}
