//! Shutter Manor as a Fyrox plugin.
//!
//! ```text
//! device -> actions -> rules.step(actions) -> events -> scene, HUD, sound
//! ```
//!
//! [`app`] runs that flow for any game in [`games::GAMES`]; each has a module of its own.

pub mod almanac;
pub mod app;
pub mod arcade;
pub mod daily;
pub mod effects;
pub mod estate;
pub mod failure;
pub mod files;
pub mod games;
pub mod horde;
pub mod input;
pub mod mansion;
pub mod menu;
pub mod pathlight;
pub mod physics;
pub mod profile;
pub mod ricochet;
pub mod scripts;
pub mod settings;
pub mod shell_shot;
pub mod sound;
pub mod survivors;
pub mod system;
pub mod widgets;

pub use app::GamePlugin;
pub use failure::{BadInput, Failure};
