//! Converts the bot's ordinary actions into steps on a dance mat, with two feet on four arrows.

use crate::{
    mansion::{mat_controls::DOUBLE_STEP_SECONDS, Steps},
    Actions, Button, STEP,
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// No foot lands or lifts sooner than this many ticks after the last did.
const BEAT: usize = 6;
/// Above the first wanted turn rate, in degrees per step, the bot steps on a side arrow. Above the second it
/// also stops walking.
pub const TURN_ABOVE: f32 = 1.3;
const STAND_ABOVE: f32 = 5.5;

/// Seconds from deciding on a double step to its second landing.
pub const DODGE_DELAY: f32 = 2.5 * BEAT as f32 * STEP;

#[derive(Default, Serialize, Deserialize)]
pub struct Feet {
    /// The rest of the current move, with one entry per tick.
    planned: VecDeque<Steps>,
    last: Steps,
    /// Ticks since a side arrow was stood on.
    since_turning: u32,
}

impl Feet {
    /// `can_charge` says whether the flash is held, or fires at each step.
    pub fn steps(&mut self, hands: Actions, can_charge: bool) -> Steps {
        if self.planned.is_empty() {
            let beats = self.plan(hands, can_charge);
            self.planned.extend(beats.into_iter().flat_map(|steps| [steps; BEAT]));
        }
        self.last = self.planned.pop_front().unwrap_or_default();
        self.since_turning = if self.last.left || self.last.right { 0 } else { self.since_turning + 1 };
        self.last
    }

    fn plan(&self, hands: Actions, can_charge: bool) -> Vec<Steps> {
        let (rest, turn) =
            (Steps { act: can_charge && hands.holds(Button::Fire), ..Steps::default() }, hands.look().x);
        let sideways = |right: bool| Steps { left: !right, right, ..rest };
        if hands.holds(Button::Dodge) {
            let tap =
                sideways(if self.last.left { true } else { !self.last.right && hands.movement().x > 0.0 });
            return vec![tap, rest, tap];
        }
        if (hands.holds(Button::Fire) && !can_charge) || hands.holds(Button::Interact) {
            return if self.last.act { vec![rest] } else { vec![Steps { act: true, ..rest }, rest] };
        }
        // Stepping on a side arrow again too soon would be read as a dodge.
        let may_turn = self.since_turning == 0 || self.since_turning as f32 * STEP > DOUBLE_STEP_SECONDS[1];
        let turning = if turn.abs() > TURN_ABOVE && may_turn { sideways(turn > 0.0) } else { rest };
        let has_a_foot = !rest.act || turning == rest;
        vec![Steps { walk: has_a_foot && hands.movement().y > 0.5 && turn.abs() < STAND_ABOVE, ..turning }]
    }
}
