//! What easy, medium and hard change in a house.

use super::{Formation, GhostKind, Level, MansionTuning};
use crate::{limits, Difficulty};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// One difficulty of the mansion.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DifficultyTuning {
    /// Multiplies the level's ghost count, which is then corrected into the rooms' limits.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub ghosts: f32,
    /// Multiplies the damage of every ghost attack.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub harm: f32,
    /// The ghost types that appear. Furniture that can hold none of them is not haunted.
    pub types: Vec<GhostKind>,
    /// The groups that ghosts form, taken in this order while there are rooms for them.
    pub formations: Vec<Formation>,
}

/// The default leaves the level as its designer made it.
impl Default for DifficultyTuning {
    fn default() -> Self {
        Self { ghosts: 1.0, harm: 1.0, types: GhostKind::ORDINARY.into(), formations: Vec::new() }
    }
}

impl DifficultyTuning {
    pub(super) fn easy() -> Self {
        Self { ghosts: 0.7, harm: 0.5, ..Self::default() }
    }

    pub(super) fn hard() -> Self {
        Self { ghosts: 1.3, harm: 1.3, ..Self::default() }
    }

    pub(super) fn check(&self, name: &str) -> Result<(), String> {
        limits::check_length(&format!("{name}.types"), self.types.len(), 1..=16)?;
        limits::check_length(&format!("{name}.formations"), self.formations.len(), 0..=16)
    }
}

impl MansionTuning {
    pub fn difficulty(&self, difficulty: Difficulty) -> &DifficultyTuning {
        match difficulty {
            Difficulty::Easy => &self.easy,
            Difficulty::Medium => &self.medium,
            Difficulty::Hard => &self.hard,
        }
    }
}

impl Level {
    /// Scales the ghost count for a difficulty, and removes the ghost types that it does not allow.
    pub fn on(mut self, difficulty: &DifficultyTuning) -> Self {
        self.ghost_count = (self.ghost_count as f32 * difficulty.ghosts).round() as u32;
        for index in 0..self.pieces.len() {
            let (is_needed, emergences) = (self.is_always_haunted(index), &mut self.pieces[index].emergences);
            let is_allowed = |emergence: &super::Emergence| difficulty.types.contains(&emergence.kind);
            if !is_needed || emergences.iter().any(is_allowed) {
                emergences.retain(is_allowed);
            }
        }
        self
    }
}
