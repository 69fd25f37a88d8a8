//! Runs any game, with or without a window: start-up, loading, the fixed step, and the report.

mod annalist;
mod control_test;
mod cursor;
mod display;
mod front;
mod journal;
mod launch;
mod loading;
mod play;
mod plugin;
mod quality;
mod registrar;
mod report;
mod residency;
mod scorekeeper;
mod session;
mod setup;
mod shelf;
mod shell;
mod shutter;
mod timings;
mod tour;
mod window;

pub use control_test::test_controls;
pub use front::FrontEnd;
pub use journal::Journal;
pub use launch::{graphics_failure, headless_engine, no_display, run, Launch};
pub use loading::LOBBY;
pub use plugin::GamePlugin;
pub use quality::Quality;
pub use report::{state_hash, Report};
pub use session::Session;
pub use setup::Setup;
pub use shell::{Flow, Host, Shell};
