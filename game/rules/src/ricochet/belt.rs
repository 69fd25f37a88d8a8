//! The weapon belt: any number of weapons, each firing when its own cooldown has passed.

use super::WeaponPreset;
use crate::STEP;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
struct WeaponSlot {
    weapon: usize,
    /// How many times the weapon has been merged.
    tier: u32,
    /// The cooldown that is left, in seconds at an attack speed of 1.
    cooldown_left: f32,
    /// The shots that are left in the current burst.
    shots_left: u32,
    next_shot_in: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Belt(Vec<WeaponSlot>);

impl Belt {
    const TOP_TIER: u32 = 3;

    pub(super) fn with_room_for(weapons: usize) -> Self {
        Self(Vec::with_capacity(weapons))
    }

    /// Adds a weapon by its index in the preset's `weapons`. It fires at once.
    pub fn add(&mut self, weapon: usize) {
        self.0.push(WeaponSlot { weapon, tier: 0, cooldown_left: 0.0, shots_left: 0, next_shot_in: 0.0 });
    }

    pub fn weapons(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().map(|slot| slot.weapon)
    }

    pub fn tiers(&self) -> impl Iterator<Item = u32> + '_ {
        self.0.iter().map(|slot| slot.tier)
    }

    /// A later slot with the same weapon and tier as this one.
    pub fn twin_of(&self, slot: usize) -> Option<usize> {
        let own = self.0.get(slot).filter(|own| own.tier < Self::TOP_TIER)?;
        (slot + 1..self.0.len())
            .find(|&other| (self.0[other].weapon, self.0[other].tier) == (own.weapon, own.tier))
    }

    /// The slot with this weapon that has never been merged.
    pub(super) fn plain(&self, weapon: usize) -> Option<usize> {
        self.0.iter().position(|own| (own.weapon, own.tier) == (weapon, 0))
    }

    /// Makes one weapon of the next tier from a slot and its twin. Returns false if it has none.
    pub(super) fn merge(&mut self, slot: usize) -> bool {
        let Some(twin) = self.twin_of(slot) else { return false };
        self.0.remove(twin);
        self.0[slot].tier += 1;
        true
    }

    /// Calls `fire` with the weapon and tier of each shot of this step.
    pub(super) fn step(
        &mut self,
        weapons: &[WeaponPreset],
        attack_speed: f32,
        extra_shots: u32,
        mut fire: impl FnMut(usize, u32),
    ) {
        // This tolerance keeps rounding errors from making a cooldown one step longer.
        const DUE: f32 = 1e-4;
        for slot in &mut self.0 {
            let figures = &weapons[slot.weapon];
            if slot.cooldown_left < DUE {
                // A burst that is still under way is fired off at once, so that no shot is lost.
                (0..slot.shots_left).for_each(|_| fire(slot.weapon, slot.tier));
                slot.cooldown_left = (slot.cooldown_left + figures.cooldown).max(0.0);
                (slot.shots_left, slot.next_shot_in) = (figures.burst_count + extra_shots, 0.0);
            }
            while slot.shots_left > 0 && slot.next_shot_in < DUE {
                fire(slot.weapon, slot.tier);
                (slot.shots_left, slot.next_shot_in) =
                    (slot.shots_left - 1, slot.next_shot_in + figures.burst_interval);
            }
            slot.cooldown_left -= STEP * attack_speed;
            slot.next_shot_in -= STEP;
        }
    }
}
