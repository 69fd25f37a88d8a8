//! The later stages' timelines, and the boss that ends each stage.

use crate::{
    boss::Boss,
    limits::find_name,
    survivors::{Burst, Rate, SurvivorsTuning},
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// The name of the stage made of the preset's top-level `rates`, `bursts` and `boss`.
pub const FIRST_STAGE: &str = "wasteland";

/// A timeline, which a level names in its Wasteland script.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagePreset {
    /// The stage's name. Its text key is `survivors.NAME`.
    pub name: String,
    /// If on, an achievement must unlock the stage.
    pub is_locked: bool,
    /// How often each type spawns.
    pub rates: Vec<Rate>,
    /// Crowds that come all at once.
    pub bursts: Vec<Burst>,
    /// The boss that appears when the clock runs out.
    pub boss: Option<Boss>,
}

impl StagePreset {
    /// Whether enemies of this name ever come.
    pub fn has(&self, enemy: &str) -> bool {
        let called =
            self.boss.iter().flat_map(|boss| boss.moves().map(|called| &called.enemy).chain([&boss.enemy]));
        let timed =
            self.rates.iter().map(|rate| &rate.enemy).chain(self.bursts.iter().map(|burst| &burst.enemy));
        timed.chain(called).any(|name| name == enemy)
    }
}

impl SurvivorsTuning {
    /// Returns the first stage, followed by those in `stages`.
    pub fn all_stages(&self) -> Vec<StagePreset> {
        let (rates, bursts, boss) = (self.rates.clone(), self.bursts.clone(), self.boss.clone());
        let first = StagePreset { name: FIRST_STAGE.into(), is_locked: false, rates, bursts, boss };
        [first].into_iter().chain(self.stages.iter().cloned()).collect()
    }

    /// Whether its own timeline has enemies of this name. A stress test with no rates takes the first type.
    pub fn brings(&self, enemy: &str) -> bool {
        self.all_stages()[0].has(enemy)
            || self.enemies.first().is_some_and(|first| {
                first.name == enemy && self.rates.iter().all(|rate| rate.at(self.duration) < 0.01)
            })
    }

    /// Makes the named stage's timeline the active one. A preset with no `stages` keeps its only timeline.
    pub fn on_stage(mut self, name: &str) -> Result<Self, String> {
        if !name.is_empty() && !self.stages.is_empty() {
            let mut stages = self.all_stages();
            let place = find_name("stage", name, "stages", stages.iter().map(|stage| &stage.name))?;
            StagePreset { rates: self.rates, bursts: self.bursts, boss: self.boss, .. } =
                stages.swap_remove(place);
        }
        Ok(self)
    }
}

/// How an enemy stops, marks a lane, and rushes along it.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lunge {
    /// The length of the rush, in metres. It begins when the hero is well within that distance.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub length: f32,
    /// Seconds of warning.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub wind_up: f32,
    /// The speed of the rush, in metres per second.
    #[reflect(min_value = 1.0, max_value = 25.0)]
    pub speed: f32,
    /// Seconds from the end of one rush to the next.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub rest: f32,
}
