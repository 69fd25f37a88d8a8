//! The four controls that walk a horde game's player, with their default sources.

use crate::input::{
    Control,
    PadInput::*,
    Panel,
    Source::{self, Key, Pad, Touch},
    TouchInput::*,
};
use fyrox::keyboard::KeyCode::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, KeyA, KeyD, KeyS, KeyW};

type Defaults = (Control, &'static [Source]);

pub const UP: Defaults = (
    Control::StepForward,
    &[Key(KeyW), Key(ArrowUp), Pad(LeftStickUp), Pad(DPadUp), Source::Panel(Panel::Up), Touch(StickUp)],
);
pub const DOWN: Defaults = (
    Control::StepBack,
    &[
        Key(KeyS),
        Key(ArrowDown),
        Pad(LeftStickDown),
        Pad(DPadDown),
        Source::Panel(Panel::Down),
        Touch(StickDown),
    ],
);
pub const LEFT: Defaults = (
    Control::StepLeft,
    &[
        Key(KeyA),
        Key(ArrowLeft),
        Pad(LeftStickLeft),
        Pad(DPadLeft),
        Source::Panel(Panel::Left),
        Touch(StickLeft),
    ],
);
pub const RIGHT: Defaults = (
    Control::StepRight,
    &[
        Key(KeyD),
        Key(ArrowRight),
        Pad(LeftStickRight),
        Pad(DPadRight),
        Source::Panel(Panel::Right),
        Touch(StickRight),
    ],
);

/// The four controls, in the order that the key legend lists them.
pub const CONTROLS: &[Control] = &[UP.0, LEFT.0, DOWN.0, RIGHT.0];
