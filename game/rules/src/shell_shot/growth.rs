//! Experience, levels, and the stats that upgrades change.

use super::{GrowthTuning, ShellShotTuning};
use serde::{Deserialize, Serialize};
use strum_macros::AsRefStr;

/// These caps keep thrust and damping finite. Higher values would make no difference in play.
const MOST_THRUST: f32 = 100_000.0;
const MOST_DAMPING: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Upgrade {
    /// Restores one missing shell.
    Mend,
    Speed,
    Cooldown,
    Pierce,
    /// An index into the voyage's `charms`.
    Charm(usize),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Growth {
    /// The current level, counted from 1.
    pub level: u32,
    /// The experience earned towards the next level.
    pub experience: u32,
    pub(super) need: f32,
    /// The upgrades that have been chosen, by which the players take turns.
    pub(super) turns: usize,
    /// Level-ups whose upgrade has yet to be chosen.
    pub choices_due: u32,
    pub thrust: f32,
    pub damping: f32,
    /// Seconds from one pearl to the next.
    pub cooldown: f32,
    pub pierce: u32,
}

impl Growth {
    pub(super) fn new(tuning: &ShellShotTuning) -> Self {
        Self {
            level: 1,
            experience: 0,
            need: tuning.growth.first_need,
            turns: 0,
            choices_due: 0,
            thrust: tuning.oyster.thrust,
            damping: tuning.oyster.damping,
            cooldown: tuning.pearl.cooldown,
            pierce: tuning.pearl.pierce,
        }
    }

    pub fn need(&self) -> u32 {
        self.need.round() as u32
    }

    /// Returns whether the level rose.
    pub(super) fn earn(&mut self, experience: u32, tuning: &GrowthTuning) -> bool {
        let level_before = self.level;
        self.experience = self.experience.saturating_add(experience);
        while self.experience >= self.need() {
            self.experience -= self.need();
            self.need *= tuning.need_factor;
            self.level += 1;
            self.choices_due += 1;
        }
        self.level > level_before
    }

    /// Returns the stats as they would be after this upgrade.
    pub fn with(&self, upgrade: Upgrade, tuning: &GrowthTuning) -> Self {
        let mut next = self.clone();
        match upgrade {
            Upgrade::Mend | Upgrade::Charm(_) => {}
            Upgrade::Speed => {
                next.thrust = (self.thrust * tuning.thrust_factor).min(MOST_THRUST);
                next.damping = (self.damping * tuning.damping_factor).min(MOST_DAMPING);
            }
            Upgrade::Cooldown => next.cooldown *= tuning.cooldown_factor,
            Upgrade::Pierce => next.pierce = self.pierce.saturating_add(tuning.pierce_step),
        }
        next
    }
}
