//! Runs any game, with or without a window: start-up, the fixed step, menus, and the report.

mod journal;
mod launch;
mod plugin;
mod quality;
mod report;
mod session;
mod setup;
mod tour;
mod window;

pub use launch::{graphics_failure, headless_engine, no_display, run, Launch};
pub use plugin::GamePlugin;
pub use quality::Quality;
pub use report::{state_hash, Report};
pub use session::Session;
pub use setup::Setup;
