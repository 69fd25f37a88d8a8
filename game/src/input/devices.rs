//! The boundary: events of the window and of gilrs become one type of our own.
//! The engine's `InputState` is no use here, as it does not sum mouse motion.

use super::Source;
use fyrox::{
    core::{algebra::Vector2, log::Log},
    event::{self, ElementState, Event, WindowEvent},
    keyboard::PhysicalKey,
};
use gilrs::{Axis, EventType, Gilrs};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stick {
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum DeviceEvent {
    Pressed(Source),
    Released(Source),
    /// Raw counts, rightward and downward.
    MouseMoved(Vector2<f32>),
    PointerAt(Vector2<f32>),
    /// The axis is 0 for rightward and 1 for upward.
    StickMoved(Stick, usize, f32),
    /// Focus or a device was lost, and its releases will never come.
    Interrupted,
}

impl DeviceEvent {
    pub fn from_window(event: &Event<()>) -> Option<Self> {
        let edge = |state: ElementState, source| {
            Some(if state.is_pressed() { Self::Pressed(source) } else { Self::Released(source) })
        };
        match event {
            Event::DeviceEvent { event: event::DeviceEvent::MouseMotion { delta }, .. } => {
                Some(Self::MouseMoved(Vector2::new(delta.0, delta.1).cast()))
            }
            Event::WindowEvent { event, .. } => match event {
                // Synthetic presses are keys that were down when focus came, such as Alt+Tab's.
                WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => match event.physical_key {
                    PhysicalKey::Code(code) => edge(event.state, Source::Key(code)),
                    PhysicalKey::Unidentified(_) => None,
                },
                WindowEvent::MouseInput { state, button, .. } => edge(*state, Source::Mouse(*button)),
                WindowEvent::CursorMoved { position, .. } => {
                    Some(Self::PointerAt(Vector2::new(position.x, position.y).cast()))
                }
                WindowEvent::Focused(false) => Some(Self::Interrupted),
                _ => None,
            },
            _ => None,
        }
    }

    fn from_gamepad(event: EventType) -> Option<Self> {
        match event {
            EventType::ButtonPressed(button, _) => Some(Self::Pressed(Source::Pad(button))),
            EventType::ButtonReleased(button, _) => Some(Self::Released(Source::Pad(button))),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => {
                Some(Self::StickMoved(Stick::Left, 0, value))
            }
            EventType::AxisChanged(Axis::LeftStickY, value, _) => {
                Some(Self::StickMoved(Stick::Left, 1, value))
            }
            EventType::AxisChanged(Axis::RightStickX, value, _) => {
                Some(Self::StickMoved(Stick::Right, 0, value))
            }
            EventType::AxisChanged(Axis::RightStickY, value, _) => {
                Some(Self::StickMoved(Stick::Right, 1, value))
            }
            EventType::Disconnected => Some(Self::Interrupted),
            _ => None,
        }
    }
}

/// All connected gamepads, as one. Empty where the system has no support for them.
pub struct Gamepads(Option<Gilrs>);

impl Gamepads {
    pub fn connect() -> Self {
        Self(Gilrs::new().inspect_err(|cause| Log::warn(format!("Gamepads are unavailable: {cause}"))).ok())
    }

    pub fn events(&mut self) -> impl Iterator<Item = DeviceEvent> + '_ {
        std::iter::from_fn(|| self.0.as_mut()?.next_event())
            .filter_map(|event| DeviceEvent::from_gamepad(event.event))
    }
}
