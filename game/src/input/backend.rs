//! Recovers the physical button, axis or hat from each system's codes, since gilrs reports mapped inputs.

use super::{Change, PadInput};
use gilrs::{Axis, Button};

#[derive(Clone, Copy, Debug)]
pub enum Backend {
    Evdev,
    WindowsGamingInput,
}

/// What gilrs maps an input to. A physical axis may be mapped to a button, and the reverse.
#[derive(Clone, Copy, Debug)]
pub enum Mapped {
    Button(Button),
    Axis(Axis),
}

enum Physical {
    Button(u32),
    Axis(u32),
    HatX,
    HatY,
}

impl Backend {
    pub const OWN: Self = if cfg!(windows) { Self::WindowsGamingInput } else { Self::Evdev };

    /// Converts one gilrs event. `hat` holds the hat's state, since its two axes are reported one at a time.
    pub fn translate(self, code: u32, mapped: Mapped, value: f32, hat: &mut [i8; 2]) -> Change {
        let (tilt, role) = match mapped {
            // An axis that is mapped to a button arrives as 0 to 1.
            Mapped::Button(button) => (value * 2.0 - 1.0, button_role(button)),
            Mapped::Axis(axis) => (value, axis_role(axis)),
        };
        match self.physical(code) {
            Physical::Button(code) => Change::Button { code, down: value > 0.5, role },
            Physical::HatX => {
                hat[0] = tilt.round() as i8;
                Change::Hat(*hat)
            }
            Physical::HatY => {
                // Down is positive at the source, and gilrs flips only what it has named as a y axis.
                let is_flipped =
                    matches!(mapped, Mapped::Axis(Axis::DPadY | Axis::LeftStickY | Axis::RightStickY));
                hat[1] = if is_flipped { tilt } else { -tilt }.round() as i8;
                Change::Hat(*hat)
            }
            Physical::Axis(code) => {
                // A D-pad mapped from two half axes loses their signs, but such axes grow rightward and downward.
                let role = match mapped {
                    Mapped::Button(Button::DPadLeft) => Some(PadInput::DPadRight),
                    Mapped::Button(Button::DPadUp) => Some(PadInput::DPadDown),
                    _ => role,
                };
                Change::Axis { code, value: tilt, role }
            }
        }
    }

    /// The upper half of a code is its kind, and the lower half its number.
    fn physical(self, code: u32) -> Physical {
        match (self, code >> 16, code & 0xffff) {
            (Self::Evdev, 1, number) => Physical::Button(number),
            (Self::Evdev, _, 0x10) | (Self::WindowsGamingInput, 2, 0) => Physical::HatX,
            (Self::Evdev, _, 0x11) | (Self::WindowsGamingInput, 2, 1) => Physical::HatY,
            // The D-pad's button numbers are so high that they also fill the upper half of the code.
            (Self::WindowsGamingInput, 0 | 0xffff, number) => Physical::Button(number),
            // Additional hats are numbered like axes, so they are offset to avoid a clash.
            (Self::WindowsGamingInput, 2, number) => Physical::Axis(number + 0x100),
            (_, _, number) => Physical::Axis(number),
        }
    }
}

fn button_role(button: Button) -> Option<PadInput> {
    Some(match button {
        Button::South => PadInput::South,
        Button::East => PadInput::East,
        Button::West => PadInput::West,
        Button::North => PadInput::North,
        Button::LeftTrigger => PadInput::LeftBumper,
        Button::RightTrigger => PadInput::RightBumper,
        Button::LeftTrigger2 => PadInput::LeftTrigger,
        Button::RightTrigger2 => PadInput::RightTrigger,
        Button::Select => PadInput::Select,
        Button::Start => PadInput::Start,
        Button::LeftThumb => PadInput::LeftStickClick,
        Button::RightThumb => PadInput::RightStickClick,
        Button::DPadUp => PadInput::DPadUp,
        Button::DPadDown => PadInput::DPadDown,
        Button::DPadLeft => PadInput::DPadLeft,
        Button::DPadRight => PadInput::DPadRight,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}

fn axis_role(axis: Axis) -> Option<PadInput> {
    Some(match axis {
        Axis::LeftStickX => PadInput::LeftStickRight,
        Axis::LeftStickY => PadInput::LeftStickUp,
        Axis::RightStickX => PadInput::RightStickRight,
        Axis::RightStickY => PadInput::RightStickUp,
        Axis::DPadX => PadInput::DPadRight,
        Axis::DPadY => PadInput::DPadUp,
        Axis::LeftZ => PadInput::LeftTrigger,
        Axis::RightZ => PadInput::RightTrigger,
        Axis::Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::{super::gamepad::Gamepad, *};
    use strum::VariantArray;

    /// Returns the inputs that a gamepad holds down after each of these events.
    fn held_after(backend: Backend, events: &[(u32, Mapped, f32)]) -> Vec<Vec<PadInput>> {
        let (mut gamepad, mut hat) = (Gamepad::default(), [0, 0]);
        let held = events.iter().map(|&(code, mapped, value)| {
            gamepad.feed(&backend.translate(code, mapped, value, &mut hat), true);
            let levels = gamepad.levels(0.2);
            PadInput::VARIANTS.iter().copied().filter(|&input| levels[input as usize] > 0.5).collect()
        });
        held.collect()
    }

    #[test]
    fn each_way_of_a_dpad_presses_itself_and_lets_go_on_both_systems() {
        let ways = [
            (PadInput::DPadUp, Button::DPadUp, u32::MAX - 3, 0x1_0220, (1, Axis::DPadY, 1.0)),
            (PadInput::DPadRight, Button::DPadRight, u32::MAX - 2, 0x1_0223, (0, Axis::DPadX, 1.0)),
            (PadInput::DPadDown, Button::DPadDown, u32::MAX - 1, 0x1_0221, (1, Axis::DPadY, -1.0)),
            (PadInput::DPadLeft, Button::DPadLeft, u32::MAX, 0x1_0222, (0, Axis::DPadX, -1.0)),
        ];
        for (input, button, on_windows, on_linux, (hat, axis, sign)) in ways {
            for (backend, code, mapped, value) in [
                (Backend::WindowsGamingInput, on_windows, Mapped::Button(button), 1.0),
                (Backend::WindowsGamingInput, 0x2_0000 + hat, Mapped::Axis(axis), sign),
                (Backend::Evdev, on_linux, Mapped::Button(button), 1.0),
                (Backend::Evdev, 0x3_0010 + hat, Mapped::Axis(axis), sign),
            ] {
                let held = held_after(backend, &[(code, mapped, value), (code, mapped, 0.0)]);
                assert_eq!(held, [vec![input], vec![]], "{backend:?} {mapped:?}");
            }
        }
    }

    #[test]
    fn buttons_sticks_and_triggers_keep_their_kind_on_both_systems() {
        for (backend, [south, stick, trigger]) in [
            (Backend::WindowsGamingInput, [1, 0x1_0001, 0x1_0004]),
            (Backend::Evdev, [0x1_0130, 0x3_0001, 0x3_0005]),
        ] {
            for (input, code, mapped) in [
                (PadInput::South, south, Mapped::Button(Button::South)),
                (PadInput::LeftStickUp, stick, Mapped::Axis(Axis::LeftStickY)),
                (PadInput::RightTrigger, trigger, Mapped::Button(Button::RightTrigger2)),
            ] {
                assert_eq!(
                    held_after(backend, &[(code, mapped, 1.0), (code, mapped, 0.0)]),
                    [vec![input], vec![]]
                );
            }
        }
    }
}
