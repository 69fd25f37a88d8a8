//! The waves and the shop of the trials. The doc comments are the help that the Inspector shows.

use super::RicochetTuning;
use crate::{
    boss::Boss,
    limits::{check_length, find_name},
};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// A series of waves with an end.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TrialsTuning {
    /// The waves, in order. The spawner's curve and each enemy's `from_time` count their seconds.
    pub waves: Vec<Wave>,
    /// The share of a bolt's first damage that each bounce adds.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub bounce_gain: f32,
    /// Bounces beyond this many add nothing.
    #[reflect(min_value = 1.0, max_value = 50.0)]
    pub most_bounces: u32,
    /// Bolts are fired at the nearest pillar or mirror within this many metres.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub aim_reach: f32,
    /// Seconds for which a pillar stays lit, and counts double.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub lit_time: f32,
    /// Multiplies the damage of a weapon each time that it is merged.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub merge_power: f32,
    /// The price of a weapon in the first shop.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub weapon_price: u32,
    /// The price of a tome in the first shop.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub tome_price: u32,
    /// The share of the first prices that each wave adds.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub price_growth: f32,
    /// The coins that a wave drops in each second, on average.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub coin_rate: f32,
    /// Points for finishing a wave unhurt. Each share of health lost takes that share off.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub wave_score: u32,
    /// Multiplies the mage's health on easy.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub easy_health: f32,
}

uuid_provider!(TrialsTuning = "73c244fa-d3af-515a-8608-ce0672e14ca9");

impl Default for TrialsTuning {
    fn default() -> Self {
        Self {
            waves: vec![Wave::default()],
            bounce_gain: 0.4,
            most_bounces: 8,
            aim_reach: 6.0,
            lit_time: 10.0,
            merge_power: 2.3,
            weapon_price: 14,
            tome_price: 9,
            price_growth: 0.2,
            coin_rate: 1.5,
            wave_score: 100,
            easy_health: 2.0,
        }
    }
}

/// One wave of the trials.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// Seconds that it lasts. With a boss it lasts until the boss falls.
    #[reflect(min_value = 5.0, max_value = 600.0)]
    pub seconds: f32,
    /// The name of an entry in `enemies`, a crowd of which opens the wave.
    pub enemy: String,
    /// The size of that crowd, on medium.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub count: u32,
    /// A boss that comes at the start.
    #[serde(default)]
    pub boss: Option<Boss>,
}

uuid_provider!(Wave = "0ec5619e-aed8-58ee-89b5-185e3491f080");

impl Default for Wave {
    fn default() -> Self {
        Self { seconds: 30.0, enemy: "imp".into(), count: 10, boss: None }
    }
}

impl TrialsTuning {
    pub(super) fn check(&self, tuning: &RicochetTuning) -> Result<(), String> {
        check_length("trials.waves", self.waves.len(), 1..=100)?;
        let find = |field: &str, name: &str| {
            find_name(field, name, "enemies", tuning.enemies.iter().map(|enemy| &enemy.name))
        };
        for (index, wave) in self.waves.iter().enumerate() {
            find(&format!("trials.waves[{index}].enemy"), &wave.enemy)?;
            wave.boss
                .as_ref()
                .map(|boss| boss.check(&format!("trials.waves[{index}].boss"), find))
                .transpose()?;
        }
        Ok(())
    }
}
