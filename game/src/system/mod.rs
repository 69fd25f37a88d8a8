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
pub use opengl::{is_software_renderer, renderer_name, set_vsync};
pub use shortcuts::AccessShortcutsOff;
pub use stopping::on_stop_request;
#[cfg(windows)]
pub use windows::{is_stderr_invisible, join_terminal, letter_on, message_box};

/// Returns `None`, since only Windows can say what a key types before it has been pressed.
#[cfg(not(windows))]
pub fn letter_on(_: fyrox::keyboard::KeyCode) -> Option<char> {
    None
}

/// Does nothing outside Windows, where a program's messages are read in the terminal.
#[cfg(not(windows))]
pub fn message_box(_: &str) {}

#[cfg(not(windows))]
pub fn is_stderr_invisible() -> bool {
    false
}

/// Does nothing outside Windows, where a program has its terminal from the start.
#[cfg(not(windows))]
pub fn join_terminal() {}
