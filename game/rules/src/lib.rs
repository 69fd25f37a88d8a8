//! The rules of the games: no window, scene or sound.
//!
//! A game is a state that takes one [`Actions`] per fixed step and reports what happened as
//! events. The same seed, level, tuning and actions always give the same state.

pub mod actions;
#[cfg(test)]
mod allocations;
pub mod dice;
pub mod ground;
pub mod horde;
pub mod limits;
pub mod mansion;
pub mod pathlight;
#[cfg(test)]
mod presets;
pub mod ricochet;
pub mod shell_shot;
pub mod survivors;
mod terms;

pub use actions::{Actions, Button};
pub use terms::{Boons, Difficulty, Scaling, Terms};

use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;

/// Seconds in one step of the rules.
pub const STEP: f32 = 1.0 / TICKS_PER_SECOND as f32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Running,
    Won,
    Lost,
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum_macros::EnumString, strum_macros::VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Skill {
    Skilled,
    Novice,
    /// Has four arrows and two feet.
    Mat,
    Idle,
}

/// Runs a timer down by one step. True once it has reached zero.
pub(crate) fn count_down(seconds: &mut f32) -> bool {
    *seconds = (*seconds - STEP).max(0.0);
    *seconds == 0.0
}

/// Timers that count whole steps end on time however long they run.
pub fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

pub fn seconds_in(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}

/// For a field that is left out of the state while it is unused, so that the replays of earlier releases keep their hashes.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
