//! On a dance mat the ability is a double step on an arrow. This comes before the rules, like any other device.

use crate::{ground::Vec2, Actions, Button};

/// In steps: the longest that the first tread lasts, and the longest wait for the second.
const TAP: u32 = 15;
const GAP: u32 = 15;

#[derive(Clone, Copy, Default)]
struct Arrow {
    is_down: bool,
    /// Since it last went down or came up.
    steps: u32,
    /// Its last tread was short.
    was_tapped: bool,
}

#[derive(Default)]
pub struct Footwork([Arrow; 4]);

impl Footwork {
    /// `way` is rightward and up the screen, from the arrows being stood on.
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
