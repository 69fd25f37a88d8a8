//! From keys or panels to actions. It comes before the rules, so a replay does not depend on the device.

use crate::{
    ground::{from_screen, turn_between, yaw_of, Vec2},
    Actions, Button, STEP,
};
use serde::{Deserialize, Serialize};

/// A key turns slowly at first, so that a tap aims finely and a hold spins round.
const FIRST_TURN: f32 = 0.3;
const RAMP_STEPS: f32 = 13.0;
/// A stick that is tilted less than this points nowhere, so that it does not spoil the aim as it springs back.
const LEAST_TILT: f32 = 0.25;

/// Builds a step's actions. `turn` is to the right, from -1 to 1. It is sent as the look, since the
/// movement's two axes share one limit and thrust must not slow a turn.
pub fn steering(turn: f32, thrust: f32, fire: bool) -> Actions {
    Actions::default()
        .looking(Vec2::x() * turn.clamp(-1.0, 1.0))
        .moving(Vec2::y() * thrust)
        .holding(Button::Fire, fire)
}

/// The turn and the thrust for two sticks that point across the screen, or `None` if neither does. One shows where to
/// swim, and the other where to aim, which comes first. An oyster swims only as far as it faces the right way.
pub fn pointing([swim, aim]: [Vec2; 2], yaw: f32, degrees_a_second: f32) -> Option<(f32, f32)> {
    let turn_to = |stick: Vec2| turn_between(yaw, yaw_of(from_screen(stick)));
    let wanted = [aim, swim].into_iter().find(|stick| stick.norm() > LEAST_TILT)?;
    let effort = ((swim.norm() - LEAST_TILT) / (1.0 - LEAST_TILT)).clamp(0.0, 1.0);
    let turn = -turn_to(wanted) / (degrees_a_second.to_radians() * STEP);
    Some((turn, effort * turn_to(swim).cos().max(0.0)))
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Steering {
    way: i8,
    steps_held: u32,
}

impl Steering {
    /// This step's turn input, from whether left and right are held.
    pub fn turn(&mut self, left: bool, right: bool) -> f32 {
        let way = i8::from(right) - i8::from(left);
        self.steps_held = if std::mem::replace(&mut self.way, way) == way { self.steps_held + 1 } else { 0 };
        f32::from(way) * (FIRST_TURN + (1.0 - FIRST_TURN) * self.steps_held as f32 / RAMP_STEPS).min(1.0)
    }
}
