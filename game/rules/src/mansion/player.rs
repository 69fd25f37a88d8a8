//! The photographer. The rules choose a velocity; the scene's capsule decides where that leads.

use super::{Event, PlayerTuning, Vantage};
use crate::{
    count_down,
    ground::{forward, right, turn_between, unit, Vec2, Vec3},
    Actions, Button, STEP,
};
use serde::{Deserialize, Serialize};

const FULL_BATTERY: f32 = 100.0;
const PITCH_LIMIT_DEGREES: f32 = 75.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub eye: Vec3,
    pub yaw: f32,
    /// Radians above the horizon.
    pub pitch: f32,
    pub velocity: Vec2,
    pub room: Option<usize>,
    pub seconds_in_room: f32,
    /// Health, as a percentage.
    pub battery: f32,
    /// Seconds until the flash is ready.
    pub recharge: f32,
    /// Seconds of the current dodge that are left.
    pub dodge: f32,
    /// Seconds until the next dodge can start.
    pub dodge_wait: f32,
    /// A spot that ghosts take for the player, and the seconds for which they do.
    #[serde(default)]
    pub decoy: Option<(Vec2, f32)>,
    grace: f32,
    /// 1 for right and -1 for left: the way that a standing dodge goes.
    last_side: f32,
}

impl Player {
    pub(super) fn new(eye: Vec3, yaw: f32) -> Self {
        Self {
            eye,
            yaw,
            pitch: 0.0,
            velocity: Vec2::zeros(),
            room: None,
            seconds_in_room: 0.0,
            battery: FULL_BATTERY,
            recharge: 0.0,
            dodge: 0.0,
            dodge_wait: 0.0,
            decoy: None,
            grace: 0.0,
            last_side: 1.0,
        }
    }

    pub fn spot(&self) -> Vec2 {
        self.eye.xz()
    }

    pub fn vantage(&self) -> Vantage {
        Vantage::new(self.eye, self.yaw, self.pitch)
    }

    /// Where the ghosts think that the player is.
    pub fn apparent_spot(&self) -> Vec2 {
        self.decoy.map_or(self.spot(), |decoy| decoy.0)
    }

    /// The yaw and pitch after looking right and up by so many degrees.
    pub fn turned_by(&self, degrees: Vec2) -> (f32, f32) {
        let limit = PITCH_LIMIT_DEGREES.to_radians();
        let yaw = turn_between(0.0, self.yaw - degrees.x.to_radians());
        (yaw, (self.pitch + degrees.y.to_radians()).clamp(-limit, limit))
    }

    /// `pace` is the share of the walking speed that the player can reach.
    pub(super) fn steer(
        &mut self,
        actions: Actions,
        before: Actions,
        pace: f32,
        tuning: &PlayerTuning,
        events: &mut Vec<Event>,
    ) {
        (self.yaw, self.pitch) = self.turned_by(actions.look());
        count_down(&mut self.grace);
        self.decoy.take_if(|decoy| count_down(&mut decoy.1));
        let movement = actions.movement();
        if movement.x != 0.0 {
            self.last_side = movement.x.signum();
        }
        let wish = right(self.yaw) * movement.x + forward(self.yaw) * movement.y;

        if count_down(&mut self.dodge_wait) && actions.presses(Button::Dodge, before) {
            let way = if movement.norm() > 0.2 { unit(wish) } else { right(self.yaw) * self.last_side };
            self.leap(way, tuning);
            self.dodge_wait = tuning.dodge_time + tuning.dodge_rest;
            events.push(Event::Dodged);
            return;
        }
        events.extend(actions.presses(Button::Dodge, before).then_some(Event::Refused));
        if count_down(&mut self.dodge) {
            self.velocity +=
                (wish * (tuning.walk_speed * pace) - self.velocity).cap_magnitude(tuning.acceleration * STEP);
        }
    }

    pub(super) fn leap(&mut self, way: Vec2, tuning: &PlayerTuning) {
        (self.velocity, self.dodge) = (way * tuning.dodge_speed, tuning.dodge_time);
    }

    /// Damages the player. Returns false if they are dodging or were hurt a moment ago.
    pub(super) fn hurt(
        &mut self,
        damage: f32,
        from: Vec2,
        tuning: &PlayerTuning,
        events: &mut Vec<Event>,
    ) -> bool {
        if self.dodge > 0.0 || self.grace > 0.0 {
            return false;
        }
        self.battery = (self.battery - damage).max(0.0);
        self.grace = tuning.grace_time;
        self.velocity = unit(self.spot() - from) * tuning.walk_speed * 1.5;
        events.push(Event::Hurt { damage, from });
        true
    }

    pub(super) fn charge_battery(&mut self, percent: f32) {
        self.battery = (self.battery + percent).min(FULL_BATTERY);
    }
}
