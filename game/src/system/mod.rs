//! The few things that neither the engine nor winit can ask of the operating system.

mod awake;
mod opengl;
#[cfg(windows)]
mod session_end;
mod shortcuts;
mod stopping;
#[cfg(windows)]
mod windows;

pub use awake::ScreenAwake;
pub use opengl::{is_software_renderer, set_vsync};
pub use shortcuts::AccessShortcutsOff;
pub use stopping::on_stop_request;
#[cfg(windows)]
pub use windows::{is_unheard, join_terminal, letter_on, message_box};

/// What a key types in the player's layout, where the system can say so unprompted.
#[cfg(not(windows))]
pub fn letter_on(_: fyrox::keyboard::KeyCode) -> Option<char> {
    None
}

/// Elsewhere a program's messages are read in the terminal.
#[cfg(not(windows))]
pub fn message_box(_: &str) {}

#[cfg(not(windows))]
pub fn is_unheard() -> bool {
    false
}

/// Elsewhere a program has its terminal from the start.
#[cfg(not(windows))]
pub fn join_terminal() {}
