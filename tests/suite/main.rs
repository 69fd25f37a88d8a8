//! End-to-end tests: real scenes, the real programs and, on Linux, a real window.

mod bad_input;
mod formats;
mod mansion_bots;
mod mansion_scenes;
#[cfg(target_os = "linux")]
mod mansion_window;
