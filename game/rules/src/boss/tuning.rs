//! A boss's phases and moves. The doc comments are the help that the Inspector shows.

use crate::{choice::choice, limits::check_length};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// A boss: a creature of the preset, and the patterns that it attacks in.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// The name of one of the preset's enemies or crabs. In Last Survivors it must have `is_boss` on.
    pub enemy: String,
    /// The fight's phases. Each lasts for an equal share of the boss's health.
    pub phases: Vec<BossPhase>,
}

impl Boss {
    pub fn moves(&self) -> impl Iterator<Item = &Move> {
        self.phases.iter().flat_map(|phase| &phase.moves)
    }

    /// Returns the index of the boss's own kind. `find` looks a name up, and `field` is the boss's path in the preset.
    pub(crate) fn check(
        &self,
        field: &str,
        find: impl Fn(&str, &str) -> Result<usize, String>,
    ) -> Result<usize, String> {
        let kind = find(&format!("{field}.enemy"), &self.enemy)?;
        check_length(&format!("{field}.phases"), self.phases.len(), 1..=8)?;
        for (index, phase) in self.phases.iter().enumerate() {
            let field = format!("{field}.phases[{index}].moves");
            check_length(&field, phase.moves.len(), 1..=32)?;
            for (index, summon) in
                phase.moves.iter().enumerate().filter(|(_, own)| own.kind == MoveKind::Summon)
            {
                find(&format!("{field}[{index}].enemy"), &summon.enemy)?;
            }
        }
        Ok(kind)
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
    /// The name of the enemy or crab that a Summon calls.
    #[serde(default)]
    pub enemy: String,
}

choice! {
    /// The pattern of a boss's attack.
    MoveKind = "ab3e6d20-197f-4c48-85d9-4e0f7c2b91a6" {
        /// The boss strikes a circle around itself.
        Slam,
        /// The boss rushes at the player.
        Charge,
        /// Circles that fall one after another, the first where the player stands.
        Rain,
        /// Rays shoot out from the boss, the first of them at the player.
        Rays,
        /// The boss fires a ring of orbs, each of which deals half its damage.
        Volley,
        /// Enemies rise in a ring around the player.
        Summon,
    }
}

uuid_provider!(Boss = "79495614-2a24-42c5-bb2d-b8fcadb07b13");
uuid_provider!(BossPhase = "59dfb7ba-fbd6-4ceb-bfba-d2b1f2fe4dfa");
uuid_provider!(Move = "f94afb1d-4d82-4530-a0b1-318aa09d426f");

impl Default for Boss {
    fn default() -> Self {
        Self { enemy: "colossus".into(), phases: vec![BossPhase::default()] }
    }
}

impl Default for BossPhase {
    fn default() -> Self {
        Self { pause: 2.0, moves: vec![Move::default()] }
    }
}

impl Default for Move {
    fn default() -> Self {
        Self { kind: MoveKind::Slam, wind_up: 1.2, count: 1, size: 5.0, enemy: String::new() }
    }
}
