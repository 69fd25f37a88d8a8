//! The figures of winding the flash up, and of what the shop's films and powders add to it.

use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Winding the flash up. With every figure at 0 it fires at the press, always at full strength.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ChargeTuning {
    /// Seconds that the button is held for a full charge. The flash fires as it is let go.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub time: f32,
    /// The share of its damage that a flash with no charge loses.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub weakness: f32,
    /// The share of the walking speed that is lost while charging.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub slowing: f32,
    /// The share of the frame's width and height that a full charge takes away.
    #[reflect(min_value = 0.0, max_value = 0.8)]
    pub narrowing: f32,
    /// The share of its damage that a shot loses for each earlier one of the same pose from the same place.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub staleness: f32,
    /// Metres within which two shots count as taken from the same place.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub same_place: f32,
    /// Seconds for which a ghost guards its face after a shot that was not fully charged.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub guard_time: f32,
    /// The share of the damage that a guard stops. A full charge loses half as much, and breaks the guard.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub guard: f32,
    /// Seconds for which a ghost is dazed when its guard is broken.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub break_time: f32,
    /// The share that a shot gains, for its stars alone, in the last instant, mid-leap, in a dance or by a trick of a lens.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub drama: f32,
    /// Seconds for which ghosts dance when the player examines furniture that plays music.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub dance_time: f32,
    /// The share of a full flash's damage that lands again a moment later.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub echo: f32,
    /// Percent of the battery that a shot of three stars restores.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub leech: f32,
    /// Seconds for which a ghost that was hit cannot turn invisible.
    #[reflect(min_value = 0.0, max_value = 60.0)]
    pub glue: f32,
    /// Seconds for which a full flash dazes the ghosts that are winding up outside the frame.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub sneeze: f32,
    /// Metres that a full flash throws its ghosts back. It then also blows every attack out of the air.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub blast: f32,
    /// The share of a full charge that a dodge adds.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub dodge_gain: f32,
    /// Seconds for which ghosts aim at the spot that the player dodged from.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub decoy_time: f32,
}

impl ChargeTuning {
    /// Multiplies the damage. Most of it comes in the last part of the charge.
    pub fn power(&self, charge: f32) -> f32 {
        1.0 - self.weakness * (1.0 - charge * charge)
    }

    /// Multiplies the damage of a view that has been taken so many times before.
    pub fn freshness(&self, repeats: usize) -> f32 {
        (0..repeats.min(3)).fold(1.0, |share, _| share * (1.0 - self.staleness))
    }
}
