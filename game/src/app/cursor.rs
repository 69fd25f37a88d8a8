//! Keeps the mouse pointer in the window during play, so that no click lands on the desktop.

use fyrox::{
    dpi::PhysicalPosition,
    window::{CursorGrabMode, Window},
};

#[derive(Clone, Copy, PartialEq)]
pub enum CursorMode {
    Free,
    /// The pointer is visible and kept in the window, for games where it points at things.
    Confined,
    /// The pointer is hidden and kept in the window, for games where the mouse turns the view.
    Hidden,
}

/// The cursor mode currently applied. `None` makes the next `set` apply it again.
#[derive(Default)]
pub struct Cursor(Option<CursorMode>);

impl Cursor {
    /// Forces a new grab. Windows confines the pointer to a screen area, which must follow the window.
    pub fn note_reshaping(&mut self) {
        self.0 = None;
    }

    pub fn set(&mut self, window: &Window, mode: CursorMode) {
        if self.0 == Some(mode) {
            return;
        }
        if mode == CursorMode::Hidden {
            let size = window.inner_size();
            // Wayland refuses to move the pointer. It confines the pointer once that enters the window.
            let _ = window.set_cursor_position(PhysicalPosition::new(size.width / 2, size.height / 2));
        }
        window.set_cursor_visible(mode != CursorMode::Hidden);
        // Never `Locked`: on Windows that holds the pointer wherever it is, also outside the window.
        let grab = if mode == CursorMode::Free { CursorGrabMode::None } else { CursorGrabMode::Confined };
        // The grab fails until the window is on screen, so a failed one is retried on the next frame.
        self.0 = window.set_cursor_grab(grab).is_ok().then_some(mode);
    }
}
