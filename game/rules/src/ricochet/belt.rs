//! The weapon belt: any number of weapons, each firing when its own cooldown has passed.

use super::WeaponPreset;
use crate::STEP;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
struct Holster {
    weapon: usize,
    /// Seconds, at an attack speed of 1.
    cooldown_left: f32,
    /// Of the burst that is under way.
    shots_left: u32,
    next_shot_in: f32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Belt(Vec<Holster>);

impl Belt {
    pub(super) fn with_room_for(weapons: usize) -> Self {
        Self(Vec::with_capacity(weapons))
    }

    /// By its place in the preset's `weapons`. It fires at once.
    pub fn add(&mut self, weapon: usize) {
        self.0.push(Holster { weapon, cooldown_left: 0.0, shots_left: 0, next_shot_in: 0.0 });
    }

    pub fn weapons(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().map(|holster| holster.weapon)
    }

    /// Calls `fire` with the weapon of each shot of this step.
    pub(super) fn step(
        &mut self,
        weapons: &[WeaponPreset],
        attack_speed: f32,
        extra_shots: u32,
        mut fire: impl FnMut(usize),
    ) {
        // Rounding must not make a whole number of steps one longer.
        const DUE: f32 = 1e-4;
        for holster in &mut self.0 {
            let figures = &weapons[holster.weapon];
            if holster.cooldown_left < DUE {
                // A burst that is still under way is fired off at once, so that no shot is lost.
                (0..holster.shots_left).for_each(|_| fire(holster.weapon));
                holster.cooldown_left = (holster.cooldown_left + figures.cooldown).max(0.0);
                (holster.shots_left, holster.next_shot_in) = (figures.burst_count + extra_shots, 0.0);
            }
            while holster.shots_left > 0 && holster.next_shot_in < DUE {
                fire(holster.weapon);
                (holster.shots_left, holster.next_shot_in) =
                    (holster.shots_left - 1, holster.next_shot_in + figures.burst_interval);
            }
            holster.cooldown_left -= STEP * attack_speed;
            holster.next_shot_in -= STEP;
        }
    }
}
