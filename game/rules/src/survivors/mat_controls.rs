//! Mat controls: a double step triggers the ability. They run before the rules, like any other device.

use crate::{ground::Vec2, Actions, Button};
use serde::{Deserialize, Serialize};

/// The longest first press of a double step, and the longest wait for the second, in ticks.
const TAP: u32 = 15;
const GAP: u32 = 15;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Arrow {
    is_down: bool,
    /// Ticks since the arrow was last pressed or released.
    steps: u32,
    /// True if the arrow's last press was short enough to start a double step.
    was_tapped: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct MatControls([Arrow; 4]);

impl MatControls {
    /// Converts the held arrows to actions. In `way`, x is to the right and y is up the screen.
    pub fn actions(&mut self, way: Vec2) -> Actions {
        let mut is_doubled = false;
        for (arrow, is_down) in self.0.iter_mut().zip([way.x > 0.0, way.x < 0.0, way.y > 0.0, way.y < 0.0]) {
            arrow.steps = arrow.steps.saturating_add(1);
            if arrow.is_down != is_down {
                is_doubled |= is_down && arrow.was_tapped && arrow.steps <= GAP;
                *arrow = Arrow { is_down, steps: 0, was_tapped: !is_down && arrow.steps <= TAP };
            }
        }
        Actions::default().moving(way).holding(Button::Dodge, is_doubled)
    }
}
