//! What sets a run up, beside its level, preset and seed.

use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Terms {
    pub difficulty: Difficulty,
    /// The run starts with the game's lessons.
    pub tutorial: bool,
}

impl Terms {
    pub fn new(difficulty: Difficulty, tutorial: bool) -> Self {
        Self { difficulty, tutorial }
    }
}
