//! The Mansion's controls and their default bindings.

use crate::input::{
    Control::{self, *},
    Controls, Device, PadInput, Panel, Scheme,
    Source::{self, Key, Mouse, Pad, Touch},
    TouchInput, PAUSE,
};
use fyrox::{event::MouseButton, keyboard::KeyCode};
use rules::mansion::Steps;

pub const SCHEME: Scheme = Scheme {
    scope: "mansion",
    defaults: &[
        (
            StepForward,
            &[
                Key(KeyCode::KeyW),
                Pad(PadInput::LeftStickUp),
                Pad(PadInput::DPadUp),
                Source::Panel(Panel::Up),
                Touch(TouchInput::StickUp),
            ],
        ),
        (
            StepBack,
            &[
                Key(KeyCode::KeyS),
                Pad(PadInput::LeftStickDown),
                Pad(PadInput::DPadDown),
                Touch(TouchInput::StickDown),
            ],
        ),
        (StepLeft, &[Key(KeyCode::KeyA), Pad(PadInput::LeftStickLeft), Touch(TouchInput::StickLeft)]),
        (StepRight, &[Key(KeyCode::KeyD), Pad(PadInput::LeftStickRight), Touch(TouchInput::StickRight)]),
        // The D-pad turns, so that a pad with no sticks can play.
        (
            TurnLeft,
            &[
                Key(KeyCode::ArrowLeft),
                Pad(PadInput::RightStickLeft),
                Pad(PadInput::DPadLeft),
                Source::Panel(Panel::Left),
            ],
        ),
        (
            TurnRight,
            &[
                Key(KeyCode::ArrowRight),
                Pad(PadInput::RightStickRight),
                Pad(PadInput::DPadRight),
                Source::Panel(Panel::Right),
            ],
        ),
        (LookUp, &[Key(KeyCode::ArrowUp), Pad(PadInput::RightStickUp)]),
        (LookDown, &[Key(KeyCode::ArrowDown), Pad(PadInput::RightStickDown)]),
        (
            Fire,
            &[
                Key(KeyCode::Space),
                Mouse(MouseButton::Left),
                Pad(PadInput::RightTrigger),
                Pad(PadInput::West),
                Source::Panel(Panel::Down),
                Touch(TouchInput::BigButton),
            ],
        ),
        (
            Interact,
            &[
                Key(KeyCode::KeyE),
                Pad(PadInput::South),
                Source::Panel(Panel::UpLeft),
                Touch(TouchInput::TopButton),
            ],
        ),
        // Five presses of Shift bring up Windows' Sticky Keys prompt, so Q dodges too.
        (
            Dodge,
            &[
                Key(KeyCode::ShiftLeft),
                Key(KeyCode::KeyQ),
                Pad(PadInput::East),
                Source::Panel(Panel::UpRight),
                Touch(TouchInput::LeftButton),
            ],
        ),
        (
            NextLens,
            &[
                Key(KeyCode::KeyF),
                Mouse(MouseButton::Right),
                Pad(PadInput::North),
                Pad(PadInput::LeftTrigger),
                Touch(TouchInput::SideButton),
            ],
        ),
        PAUSE,
    ],
};

pub fn steps(controls: &Controls) -> Steps {
    let on = |control: Control| controls.level(control, Device::Mat) > 0.0;
    Steps {
        walk: on(StepForward),
        left: on(TurnLeft),
        right: on(TurnRight),
        act: on(Fire),
        examine: on(Interact),
        dodge: on(Dodge),
    }
}
