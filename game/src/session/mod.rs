//! One run of any game from start to end: setting it up, driving it, recording and suspending it, and saving its result.

mod active_run;
mod driver;
mod launch;
mod loaded_game;
mod party_night;
mod progress;
mod report;
mod run_options;
mod score_entry;
mod setup;
mod timings;

pub use active_run::ActiveRun;
pub use driver::Session;
pub use launch::Launch;
pub use loaded_game::LoadedGame;
pub use party_night::PartyNight;
pub use report::{state_hash, Report};
pub use setup::Setup;
pub use timings::Timings;
