//! Which key or button works which control. Keys are by position, so WASD holds on AZERTY.

use fyrox::{event::MouseButton, keyboard::KeyCode};
use gilrs::Button;
use Source::{Key, Mouse, Pad};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(Button),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    StepForward,
    StepBack,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Fire,
    Interact,
    Dodge,
    Pause,
    MenuPrevious,
    MenuNext,
    Confirm,
    /// Confirms the item under the pointer.
    Click,
}

pub const BINDINGS: &[(Source, Control)] = &[
    (Key(KeyCode::KeyW), Control::StepForward),
    (Key(KeyCode::KeyS), Control::StepBack),
    (Key(KeyCode::KeyA), Control::StepLeft),
    (Key(KeyCode::KeyD), Control::StepRight),
    (Key(KeyCode::ArrowLeft), Control::TurnLeft),
    (Key(KeyCode::ArrowRight), Control::TurnRight),
    (Key(KeyCode::ArrowUp), Control::LookUp),
    (Key(KeyCode::ArrowDown), Control::LookDown),
    (Key(KeyCode::Space), Control::Fire),
    (Mouse(MouseButton::Left), Control::Fire),
    (Pad(Button::RightTrigger2), Control::Fire),
    (Key(KeyCode::KeyE), Control::Interact),
    (Pad(Button::South), Control::Interact),
    (Key(KeyCode::ShiftLeft), Control::Dodge),
    (Key(KeyCode::ShiftRight), Control::Dodge),
    // Five presses of Shift bring up Windows' Sticky Keys prompt, so there are other ways.
    (Key(KeyCode::KeyQ), Control::Dodge),
    (Mouse(MouseButton::Right), Control::Dodge),
    (Pad(Button::East), Control::Dodge),
    (Key(KeyCode::Escape), Control::Pause),
    (Pad(Button::Start), Control::Pause),
    (Key(KeyCode::ArrowUp), Control::MenuPrevious),
    (Key(KeyCode::ArrowLeft), Control::MenuPrevious),
    (Pad(Button::DPadUp), Control::MenuPrevious),
    (Pad(Button::DPadLeft), Control::MenuPrevious),
    (Key(KeyCode::ArrowDown), Control::MenuNext),
    (Key(KeyCode::ArrowRight), Control::MenuNext),
    (Pad(Button::DPadDown), Control::MenuNext),
    (Pad(Button::DPadRight), Control::MenuNext),
    (Key(KeyCode::Enter), Control::Confirm),
    (Key(KeyCode::NumpadEnter), Control::Confirm),
    (Pad(Button::South), Control::Confirm),
    (Mouse(MouseButton::Left), Control::Click),
];
