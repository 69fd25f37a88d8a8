//! Last Survivors' controls, and where each device aims.

use crate::{
    horde::walking,
    input::{
        Control::*,
        Device, PadInput, Panel, PlayerInput, Scheme,
        Source::{self, Key, Mouse, Pad, Touch},
        TouchInput, PAUSE,
    },
};
use fyrox::{event::MouseButton, keyboard::KeyCode};
use rules::ground::Vec2;

pub const SCHEME: Scheme = Scheme {
    scope: "survivors",
    defaults: &[
        walking::UP,
        walking::DOWN,
        walking::LEFT,
        walking::RIGHT,
        (LookUp, &[Pad(PadInput::RightStickUp)]),
        (LookDown, &[Pad(PadInput::RightStickDown)]),
        (TurnLeft, &[Pad(PadInput::RightStickLeft)]),
        (TurnRight, &[Pad(PadInput::RightStickRight)]),
        // On a mat, a double step on any arrow does this too.
        (
            Dodge,
            &[
                Key(KeyCode::Space),
                Mouse(MouseButton::Right),
                Pad(PadInput::South),
                Pad(PadInput::RightTrigger),
                Source::Panel(Panel::UpRight),
                Touch(TouchInput::BigButton),
            ],
        ),
        PAUSE,
    ],
};

/// A smaller stick tilt is not taken as aim, because a stick points anywhere while it springs back.
const LEAST_TILT: f32 = 0.3;

/// A pointer that has not moved for this many steps stops aiming.
const PARKED_STEPS: u32 = 8 * rules::TICKS_PER_SECOND;

#[derive(Default)]
pub struct Aim {
    /// Steps left for which the pointer aims. It starts at 0, so that a keyboard alone gets auto-aim.
    pointer_steps: u32,
}

impl Aim {
    /// Returns the aim (x right, y up the screen), or `None` for auto-aim. `towards` gives the direction from
    /// the hero to a pixel.
    pub fn step(&mut self, input: PlayerInput, towards: impl FnOnce(Vec2) -> Option<Vec2>) -> Option<Vec2> {
        let is_in_hand = input.pointer.moved || input.pointer.held;
        self.pointer_steps = if is_in_hand { PARKED_STEPS } else { self.pointer_steps.saturating_sub(1) };
        match input.controls.device {
            _ if input.controls.auto_aim => None,
            Device::Keyboard => Some(input.pointer.at).filter(|_| self.pointer_steps > 0).and_then(towards),
            Device::Gamepad => {
                Some(input.controls.turn(Device::Gamepad)).filter(|tilt| tilt.norm() > LEAST_TILT)
            }
            Device::Mat | Device::Touch => None,
        }
    }
}
