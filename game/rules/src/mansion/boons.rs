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
        /// The flash winds up faster.
        FastFilm,
        /// Charging does not narrow the frame.
        WideFilm,
        /// A full flash hits again, with `gain` percent of its damage.
        EchoFilm,
        /// Three stars restore `gain` percent of the battery.
        SilverFilm,
        /// A full flash stops the attacks from outside the frame.
        SneezePowder,
        /// A ghost that is hit stays visible for `gain` seconds.
        GluePowder,
        /// A full flash throws ghosts back, and blows their attacks away.
        BlastPowder,
        /// The last instant lasts longer.
        SlowPowder,
        /// A dodge leaves a decoy.
        Decoy,
        /// Charging does not slow the walk.
        Slippers,
        /// A dodge adds to the charge.
        Springs,
        /// One more battery can be carried.
        Satchel,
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
    /// The id of the arcade game whose goal unlocks it. Empty if it is always on sale.
    #[serde(default)]
    pub cabinet: String,
    /// Which of that game's goals, from 1.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    #[serde(default)]
    pub goal: u32,
}

uuid_provider!(Boon = "52d8b6f0-a39c-4c71-8e25-0f6b1d7c94a8");

impl Default for Boon {
    fn default() -> Self {
        Self {
            name: "lens".into(),
            gear: Gear::Damage,
            gain: 10,
            levels: 3,
            price: 100,
            price_rise: 1.6,
            cabinet: String::new(),
            goal: 0,
        }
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
    /// Applies the films, the powders and the gadgets that have been bought.
    pub(super) fn equip(&mut self, bought: Boons) {
        for &gear in <Gear as strum::VariantArray>::VARIANTS {
            let (gain, charge) = (self.improvement(gear, bought) - 1.0, &mut self.charge);
            let left = (1.0 - gain).max(0.0);
            match gear {
                _ if gain == 0.0 => {}
                Gear::Damage => self.camera.damage *= 1.0 + gain,
                Gear::Range => self.camera.range *= 1.0 + gain,
                Gear::Recharge => self.camera.recharge_time /= 1.0 + gain,
                Gear::FastFilm => charge.time /= 1.0 + gain,
                Gear::WideFilm => charge.narrowing *= left,
                Gear::EchoFilm => charge.echo += gain,
                Gear::SilverFilm => charge.leech += 100.0 * gain,
                Gear::SneezePowder => charge.sneeze += gain,
                Gear::GluePowder => charge.glue += 100.0 * gain,
                Gear::BlastPowder => charge.blast += 2.0 * gain,
                Gear::SlowPowder => self.feats.last_instant_time *= 1.0 + gain,
                Gear::Decoy => charge.decoy_time += 2.0 * gain,
                Gear::Slippers => charge.slowing *= left,
                Gear::Springs => charge.dodge_gain += gain,
                Gear::Satchel => self.rewards.spares += gain.ceil() as u32,
                Gear::Battery | Gear::Meter => {}
            }
        }
    }

    /// Returns the multiplier that the purchased upgrades give a piece of gear.
    pub(super) fn improvement(&self, gear: Gear, bought: Boons) -> f32 {
        let fitting = self.boons.iter().zip(bought.levels()).filter(|(boon, _)| boon.gear == gear);
        1.0 + fitting.map(|(boon, level)| boon.gain * level.min(boon.levels)).sum::<u32>() as f32 / 100.0
    }
}
