//! Reads a controller as a gamepad: sticks with a round dead zone, triggers and a D-pad.

use super::{Change, PadInput};
use fyrox::core::algebra::Vector2;
use strum::VariantArray;
use PadInput::*;

/// The right, left, up and down inputs of each stick and of the D-pad.
const CROSSES: [[PadInput; 4]; 3] = [
    [LeftStickRight, LeftStickLeft, LeftStickUp, LeftStickDown],
    [RightStickRight, RightStickLeft, RightStickUp, RightStickDown],
    [DPadRight, DPadLeft, DPadUp, DPadDown],
];
/// A trigger's press and release thresholds, on an axis that runs from -1 at rest to 1.
const TRIGGER_POINTS: [f32; 2] = [-0.2, -0.5];
const CENTRED: f32 = 0.3;

pub type Levels = [f32; PadInput::VARIANTS.len()];

#[derive(Default)]
pub struct Gamepad {
    buttons: Levels,
    crosses: [Vector2<f32>; 3],
    /// Axes that have been seen at rest. On an unrecognised controller only these count, because a pedal
    /// idles at one end of what the system calls a stick.
    trusted: Vec<u32>,
}

impl Gamepad {
    pub fn feed(&mut self, change: &Change, recognised: bool) {
        match *change {
            Change::Button { down, role: Some(role), .. } => self.buttons[role as usize] = f32::from(down),
            Change::Hat(hat) => self.crosses[2] = hat.map(f32::from).into(),
            Change::Axis { code, value, role: Some(role) } => {
                let place = CROSSES
                    .iter()
                    .enumerate()
                    .find_map(|(cross, ends)| Some((cross, ends.iter().position(|&end| end == role)?)));
                let at_rest = if place.is_some() { value.abs() < CENTRED } else { value < TRIGGER_POINTS[1] };
                if !recognised && !self.trusted.contains(&code) {
                    return self.trusted.extend(at_rest.then_some(code));
                }
                match place {
                    Some((cross, end)) => {
                        self.crosses[cross][end / 2] = if end % 2 == 0 { value } else { -value }
                    }
                    None => {
                        let level = &mut self.buttons[role as usize];
                        *level = f32::from(value > TRIGGER_POINTS[usize::from(*level > 0.0)]);
                    }
                }
            }
            _ => {}
        }
    }

    pub fn release(&mut self) {
        (self.buttons, self.crosses) = Default::default();
    }

    /// How far each input is pressed, from 0 to 1.
    pub fn levels(&self, dead_zone: f32) -> Levels {
        let mut levels = self.buttons;
        for (index, (tilt, ends)) in self.crosses.iter().zip(CROSSES).enumerate() {
            let tilt = match index {
                2 => tilt.map(f32::round),
                _ => {
                    rules::ground::unit(*tilt)
                        * ((tilt.norm().min(1.0) - dead_zone) / (1.0 - dead_zone)).max(0.0)
                }
            };
            for (end, level) in ends.into_iter().zip([tilt.x, -tilt.x, tilt.y, -tilt.y]) {
                levels[end as usize] = levels[end as usize].max(level);
            }
        }
        levels
    }
}
