//! The rules of the games: no window, scene or sound.
//!
//! A game is a state that takes one [`Actions`] per fixed step and reports what happened as
//! events. The same seed, level, tuning and actions always give the same state.

pub mod actions;
#[cfg(test)]
mod allocations;
pub mod boss;
mod choice;
pub mod dice;
pub mod ground;
pub mod horde;
pub mod limits;
pub mod mansion;
pub mod pathlight;
pub mod polygon;
#[cfg(test)]
mod presets;
pub mod ricochet;
mod run_options;
mod saved_state;
pub mod shell_shot;
pub mod survivors;
pub mod together;
mod tuning;

pub use actions::{Actions, AllActions, Button};
pub use mansion::{Pressure, PressureOption};
pub use run_options::{Boons, Difficulty, RunOptions, Scaling};
pub use saved_state::SavedState;
pub use together::MOST_PLAYERS;
pub use tuning::Tuning;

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

/// The state of a run, in a form that every game shares.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RunStatus {
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
    /// The player's position on the ground.
    pub position: ground::Vec2,
    /// Money for the game's shop.
    pub earnings: u32,
    /// True during the tutorial, where nothing scores and Interact skips it.
    pub is_teaching: bool,
    /// True while the run waits for the player to choose a card.
    pub is_choosing: bool,
    /// True if the run is lost but a choice would revive the player.
    pub can_revive: bool,
    /// In a mode that counts its way by bosses, how many lie behind the player.
    pub bosses_beaten: Option<u32>,
    /// The most players after the first that the run has had.
    pub friends: u32,
    /// The player whose turn it is to choose, from 0.
    pub chooser: usize,
    /// Each player's own part of the score.
    pub shares: [u32; MOST_PLAYERS],
}

/// How well a bot plays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum_macros::EnumString,
    strum_macros::VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase")]
pub enum Skill {
    Skilled,
    Novice,
    /// Plays on a dance mat, limited to four arrows and two feet.
    Mat,
    Idle,
    /// In the Mansion, finds and faces ghosts, then stands still and flashes whenever it can. Elsewhere a novice.
    Masher,
    /// Plays as the skilled bot does. In the Mansion's story it also gets every pose, request and secret before the end.
    Thorough,
}

/// Runs a timer down by one step. True once it has reached zero.
pub(crate) fn count_down(seconds: &mut f32) -> bool {
    *seconds = (*seconds - STEP).max(0.0);
    *seconds == 0.0
}

/// Converts seconds to steps. Timers that count whole steps do not drift, however long they run.
pub fn ticks_in(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

pub fn seconds_in(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
