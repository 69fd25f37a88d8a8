//! What `--report` writes.

use super::timings::Percentiles;
use rules::Outcome;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// The game's id. It is empty if the player quit from the main menu without playing.
    pub game: String,
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    pub state_hash: String,
    pub errors: u32,
    pub tick_ms: Percentiles,
    /// Frame times during play, excluding the wait for the frame limit. `None` when headless.
    #[serde(default)]
    pub frame_ms: Option<Percentiles>,
    /// The most draw calls in one frame. `None` when headless.
    pub draw_calls: Option<usize>,
    pub stats: serde_json::Value,
    /// An object with the `stats` of each player.
    #[serde(default)]
    pub players: Vec<serde_json::Value>,
}

pub fn state_hash(state: &serde_json::Value) -> String {
    crate::storage::fingerprint(state.to_string().as_bytes())
}
