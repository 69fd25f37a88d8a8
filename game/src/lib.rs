//! Shutter Manor as a Fyrox plugin.
//!
//! ```text
//! device -> actions -> rules.step(actions) -> events -> scene, HUD, sound, profile
//! ```
//!
//! The modules form layers, and each imports only from those below it. `docs/architecture.md` lists them.

pub mod app;
pub mod arcade;
pub mod audio;
pub mod engine_fixes;
pub mod failure;
pub mod fx;
pub mod game_api;
pub mod games;
pub mod horde;
pub mod input;
pub mod menu;
pub mod profile;
pub mod scripts;
pub mod session;
pub mod settings;
pub mod storage;
pub mod system;
pub mod ui;

pub use app::GamePlugin;
pub use failure::{BadInput, Failure};
