//! Everything that can be pressed, on any device.

use fyrox::{event::MouseButton, keyboard::KeyCode};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, VariantArray};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, AsRefStr, VariantArray)]
pub enum Device {
    /// The keyboard together with the mouse.
    #[default]
    Keyboard,
    Gamepad,
    Mat,
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// A key by its physical position, so that WASD stays in place on AZERTY.
    Key(KeyCode),
    Mouse(MouseButton),
    Pad(PadInput),
    Panel(Panel),
    Touch(TouchInput),
}

impl Source {
    /// False for inputs that a device may lack: a mat's corners and Select, and the keypad's Enter.
    pub fn is_on_every_device(self) -> bool {
        !matches!(
            self,
            Self::Key(KeyCode::NumpadEnter) | Self::Panel(Panel::UpLeft | Panel::UpRight | Panel::Select)
        )
    }

    pub fn device(self) -> Device {
        match self {
            Self::Key(_) | Self::Mouse(_) => Device::Keyboard,
            Self::Pad(_) => Device::Gamepad,
            Self::Panel(_) => Device::Mat,
            Self::Touch(_) => Device::Touch,
        }
    }
}

/// A gamepad's buttons, and each direction of its sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr, VariantArray)]
pub enum PadInput {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftStickClick,
    RightStickClick,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
    LeftStickUp,
    LeftStickDown,
    LeftStickLeft,
    LeftStickRight,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
}

/// A mat's panels, in the order in which set-up asks for them.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, AsRefStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Panel {
    Left,
    Down,
    Up,
    Right,
    Start,
    UpLeft,
    UpRight,
    Select,
}

/// The on-screen stick and buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr, VariantArray)]
pub enum TouchInput {
    BigButton,
    LeftButton,
    TopButton,
    CornerButton,
    SideButton,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}
