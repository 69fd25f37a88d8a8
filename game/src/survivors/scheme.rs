//! Last Survivors' controls, and where each device aims.

use crate::{
    horde::walking,
    input::{
        Control::*,
        Device, Input, PadInput, Panel, Scheme,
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
        // On a mat it is also a double step on any arrow.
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

/// A stick that springs back points anywhere on its way, so so little tilt is no aim.
const LEAST_TILT: f32 = 0.3;

/// Rightward and up the screen, or `None` for auto-aim. `towards` gives the way from the hero to a pixel.
pub fn aim(input: &Input, towards: impl FnOnce(Vec2) -> Option<Vec2>) -> Option<Vec2> {
    match input.controls.device {
        _ if input.controls.auto_aim => None,
        // Until the pointer has been seen, its place is not known.
        Device::Keyboard => Some(input.pointer.at).filter(|&pixel| pixel != Vec2::zeros()).and_then(towards),
        Device::Gamepad => Some(input.controls.turn(Device::Gamepad)).filter(|tilt| tilt.norm() > LEAST_TILT),
        Device::Mat | Device::Touch => None,
    }
}
