//! Keeps the mouse pointer in the window during play, so that no click lands on the desktop.

use fyrox::{
    dpi::PhysicalPosition,
    window::{CursorGrabMode, Window},
};

#[derive(Clone, Copy, PartialEq)]
pub enum CursorMode {
    Free,
    /// It points at things in the scene.
    Confined,
    /// The mouse turns the view.
    Hidden,
}

/// The mode in force. `None` has it applied again.
#[derive(Default)]
pub struct Cursor(Option<CursorMode>);

impl Cursor {
    /// Windows confines the pointer to a part of the screen, which has to follow the window.
    pub fn note_reshaping(&mut self) {
        self.0 = None;
    }

    pub fn set(&mut self, window: &Window, mode: CursorMode) {
        if self.0 == Some(mode) {
            return;
        }
        if mode == CursorMode::Hidden {
            let size = window.inner_size();
            // Wayland refuses, and confines the pointer once it comes by itself.
            let _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
        }
        window.set_cursor_visible(mode != CursorMode::Hidden);
        // Never `Locked`: on Windows that holds the pointer wherever it is, also outside the window.
        let grab = if mode == CursorMode::Free { CursorGrabMode::None } else { CursorGrabMode::Confined };
        // It fails until the window is on screen, and is then tried again on the next frame.
        self.0 = window.set_cursor_grab(grab).is_ok().then_some(mode);
    }
}
