//! The later stages' timelines, and the boss that ends each stage.

use crate::{
    limits::find_name,
    survivors::{choice::choice, Burst, Rate, SurvivorsTuning},
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// What the preset's own `rates`, `bursts` and `boss` are called, as a stage.
pub const FIRST_STAGE: &str = "wasteland";

/// A timeline, which a level names in its Wasteland script.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StagePreset {
    /// The text table has it as `survivors.NAME`.
    pub name: String,
    /// An achievement must unlock it.
    pub is_locked: bool,
    /// How often each type spawns.
    pub rates: Vec<Rate>,
    /// Crowds that come all at once.
    pub bursts: Vec<Burst>,
    /// Who comes as the clock ends.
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
    /// The first stage, and then `stages`.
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

    /// With that stage's timeline as its own. A preset with no `stages` plays its one timeline anywhere.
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

/// The enemy that comes as the clock ends.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// The one of `enemies`, with `is_boss` on. Its figures do not grow with the clock.
    pub enemy: String,
    /// Each lasts for an equal share of its health.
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
    /// Seconds that it walks between two moves.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub pause: f32,
    /// It makes these in turn.
    pub moves: Vec<Move>,
}

/// One of a boss's attacks. Each is marked on the ground during its wind-up, and deals the boss's `damage`.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Move {
    /// Its pattern.
    pub kind: MoveKind,
    /// Seconds of warning.
    #[reflect(min_value = 0.3, max_value = 10.0)]
    pub wind_up: f32,
    /// Of circles, rays, orbs or enemies.
    #[reflect(min_value = 1.0, max_value = 48.0)]
    pub count: u32,
    /// Metres: a circle's radius, half a ray's width, the length of a charge, or an orb's flight in a second.
    #[reflect(min_value = 0.2, max_value = 30.0)]
    pub size: f32,
    /// The one of `enemies` that a Summon calls.
    #[serde(default)]
    pub enemy: String,
}

choice! {
    /// The pattern of a boss's attack.
    MoveKind = "ab3e6d20-197f-4c48-85d9-4e0f7c2b91a6" {
        /// A circle around the boss.
        Slam,
        /// It rushes at the hero.
        Charge,
        /// Circles that fall one after another, the first where the hero stands.
        Rain,
        /// Rays from the boss, the first at the hero.
        Rays,
        /// A ring of orbs, each of half its damage.
        Volley,
        /// Enemies rise in a ring around the hero.
        Summon,
    }
}

/// How an enemy stops, marks a lane, and rushes along it.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lunge {
    /// Metres that it rushes. It begins when the hero is well within them.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub length: f32,
    /// Seconds of warning.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub wind_up: f32,
    /// Metres a second.
    #[reflect(min_value = 1.0, max_value = 25.0)]
    pub speed: f32,
    /// Seconds from the end of one to the next.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub rest: f32,
}
