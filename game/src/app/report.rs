//! What `--report` writes.

use rules::Outcome;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    /// Empty if the player left the main menu without playing.
    pub game: String,
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    pub state_hash: String,
    pub errors: u32,
    pub tick_ms: Percentiles,
    /// The most in one frame. `None` when headless.
    pub draw_calls: Option<usize>,
    pub stats: serde_json::Value,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Percentiles {
    pub p50: f64,
    pub p99: f64,
}

impl Percentiles {
    pub fn of(samples: &mut [f32]) -> Self {
        samples.sort_by(f32::total_cmp);
        let at = |percent: usize| {
            samples
                .get(samples.len() * percent / 100)
                .map_or(0.0, |&ms| (f64::from(ms) * 1000.0).round() / 1000.0)
        };
        Self { p50: at(50), p99: at(99) }
    }
}

pub fn state_hash(state: &serde_json::Value) -> String {
    crate::files::fingerprint(state.to_string().as_bytes())
}
