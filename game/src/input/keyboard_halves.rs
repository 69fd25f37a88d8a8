//! Splits the keyboard between two players, by where each bound key lies.

use super::Control::{self, *};
use fyrox::keyboard::KeyCode::{self, *};

/// The left player's keys. The right player has the rest, and the mouse.
const LEFT: &[KeyCode] = &[
    Escape,
    Backquote,
    Digit1,
    Digit2,
    Digit3,
    Digit4,
    Digit5,
    Tab,
    KeyQ,
    KeyW,
    KeyE,
    KeyR,
    KeyT,
    CapsLock,
    KeyA,
    KeyS,
    KeyD,
    KeyF,
    KeyG,
    ShiftLeft,
    IntlBackslash,
    KeyZ,
    KeyX,
    KeyC,
    KeyV,
    KeyB,
    ControlLeft,
    AltLeft,
    Space,
];

/// The keys that a half gets for a control that has none on its side, if the game has no other use for them.
pub(super) const LEFT_SPARES: &[(Control, KeyCode)] = &[
    (StepForward, KeyW),
    (StepBack, KeyS),
    (StepLeft, KeyA),
    (StepRight, KeyD),
    (TurnLeft, KeyA),
    (TurnRight, KeyD),
    (Fire, Space),
    (Dodge, Space),
    (Interact, KeyE),
    (Confirm, Space),
];
pub(super) const RIGHT_SPARES: &[(Control, KeyCode)] = &[
    (StepForward, ArrowUp),
    (StepBack, ArrowDown),
    (StepLeft, ArrowLeft),
    (StepRight, ArrowRight),
    (TurnLeft, ArrowLeft),
    (TurnRight, ArrowRight),
    (Fire, Enter),
    (Dodge, Enter),
    (Dodge, Comma),
    (Interact, Slash),
    (NextLens, Period),
    (Confirm, Enter),
];

pub(super) fn is_left(key: KeyCode) -> bool {
    LEFT.contains(&key)
}
