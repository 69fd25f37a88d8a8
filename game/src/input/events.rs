//! Converts window events to device events. The engine's `InputState` will not do: it does not sum mouse
//! motion.

use super::RawEvent;
use fyrox::{
    core::algebra::Vector2,
    event::{self, Event, MouseButton, TouchPhase, WindowEvent},
    keyboard::{Key, KeyCode, PhysicalKey},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

/// An event from any input device. Tests feed these in as the window would.
#[derive(Clone, Debug, PartialEq)]
pub enum DeviceEvent {
    /// `letter` is what the key types in the player's layout.
    Key {
        code: KeyCode,
        down: bool,
        letter: Option<char>,
    },
    MouseButton {
        button: MouseButton,
        down: bool,
    },
    /// Raw counts, rightward and downward, or a position: see `mouse`.
    MouseMoved(Vector2<f32>),
    PointerAt(Vector2<f32>),
    Touch(Touch),
    Controller(RawEvent),
    /// The window lost the focus, so no releases will arrive for what is held.
    FocusLost,
    FocusGained,
    /// The window has moved or changed its size, so a pointer at rest is over another pixel.
    Reshaped,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub phase: TouchPhase,
    pub pixel: Vector2<f32>,
}

impl DeviceEvent {
    pub fn from_window(event: &Event<()>) -> Option<Self> {
        let event = match event {
            Event::DeviceEvent { event: event::DeviceEvent::MouseMotion { delta }, .. } => {
                return Some(Self::MouseMoved(Vector2::new(delta.0, delta.1).cast()));
            }
            Event::WindowEvent { event, .. } => event,
            _ => return None,
        };
        Some(match event {
            // Synthetic presses are keys that were down when focus came, such as Alt+Tab's.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if !event.repeat => {
                let PhysicalKey::Code(code) = event.physical_key else { return None };
                let letter = match event.key_without_modifiers() {
                    Key::Character(text) => text.chars().next(),
                    _ => None,
                };
                Self::Key { code, down: event.state.is_pressed(), letter }
            }
            WindowEvent::MouseInput { state, button, .. } => {
                Self::MouseButton { button: *button, down: state.is_pressed() }
            }
            WindowEvent::CursorMoved { position, .. } => {
                Self::PointerAt(Vector2::new(position.x, position.y).cast())
            }
            WindowEvent::Touch(touch) => Self::Touch(Touch {
                finger: touch.id,
                phase: touch.phase,
                pixel: Vector2::new(touch.location.x, touch.location.y).cast(),
            }),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => Self::Reshaped,
            WindowEvent::Focused(false) => Self::FocusLost,
            WindowEvent::Focused(true) => Self::FocusGained,
            _ => return None,
        })
    }
}
