//! When each spawner is due.

use super::SpawnTuning;
use crate::ticks_in;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Spawner {
    interval: f32,
    ticks_left: u32,
}

impl Spawner {
    pub fn new(tuning: &SpawnTuning) -> Self {
        Self { interval: tuning.first_interval, ticks_left: 0 }
    }

    /// One that lets its first interval pass before its first crab.
    pub fn delayed(tuning: &SpawnTuning) -> Self {
        Self { ticks_left: ticks_in(tuning.first_interval), ..Self::new(tuning) }
    }

    /// Whether it spawns in this step. `numbers` multiplies how often it does.
    pub fn step(&mut self, tuning: &SpawnTuning, numbers: f32) -> bool {
        let is_due = self.ticks_left == 0;
        if is_due {
            self.ticks_left = ticks_in((self.interval + tuning.added_wait) / numbers);
            self.interval = (self.interval * tuning.quickening).max(tuning.last_interval);
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        is_due
    }
}
