//! The later stages' timelines, and the boss that ends each stage.

use crate::{
    choice::choice,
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

/// The enemy that appears when the clock runs out.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// The name of an entry in `enemies` with `is_boss` on. Its stats do not grow with the clock.
    pub enemy: String,
    /// The fight's phases. Each lasts for an equal share of the boss's health.
    pub phases: Vec<BossPhase>,
}

impl Boss {
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.phases.iter().flat_map(|phase| &phase.moves)
    }
}

/// One phase of a boss's fight.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// Seconds for which the boss walks between two moves.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub pause: f32,
    /// The attacks that the boss makes in turn.
    pub moves: Vec<Move>,
}

/// One of a boss's attacks. Each is marked on the ground during its wind-up, and deals the boss's `damage`.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// The attack's pattern.
    pub kind: MoveKind,
    /// Seconds of warning.
    #[reflect(min_value = 0.3, max_value = 10.0)]
    pub wind_up: f32,
    /// The number of circles, rays, orbs or summoned enemies.
    #[reflect(min_value = 1.0, max_value = 48.0)]
    pub count: u32,
    /// In metres: a circle's radius, half a ray's width, a charge's length, or an orb's travel per second.
    #[reflect(min_value = 0.2, max_value = 30.0)]
    pub size: f32,
    /// The name of the entry in `enemies` that a Summon calls.
    #[serde(default)]
    pub enemy: String,
}

choice! {
    /// The pattern of a boss's attack.
    MoveKind = "ab3e6d20-197f-4c48-85d9-4e0f7c2b91a6" {
        /// The boss strikes a circle around itself.
        Slam,
        /// The boss rushes at the hero.
        Charge,
        /// Circles that fall one after another, the first where the hero stands.
        Rain,
        /// Rays shoot out from the boss, the first of them at the hero.
        Rays,
        /// The boss fires a ring of orbs, each of which deals half its damage.
        Volley,
        /// Enemies rise in a ring around the hero.
        Summon,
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
