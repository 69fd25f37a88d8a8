//! Where a habit takes a ghost in a fight.

use super::{Ghost, Phase, Surroundings};
use crate::{
    ground::{forward, right, turned_towards, Vec2},
    mansion::{Habit, Room},
    STEP,
};
use std::f32::consts::{PI, TAU};

/// Metres that a distant ghost floats above the others, and likes to keep from the player.
const DISTANT: (f32, f32) = (1.4, 9.0);
/// Metres in front of the glass and to its side at which a backward ghost hangs, so as not to hide his reflection.
const BY_THE_MIRROR: Vec2 = Vec2::new(0.55, 1.6);
/// Metres from the player at which a ghost circles them, or jumps into their picture.
const ORBIT: f32 = 2.8;
const DASH_SPEED: f32 = 7.0;
const OVER_THE_SHOULDER: f32 = 0.7;

impl Ghost {
    pub(super) fn follow_habit(&mut self, around: &mut Surroundings) {
        let is_free = matches!(self.phase, Phase::Roaming | Phase::Stalking);
        let figures = &around.tuning.habits;
        let phase = self.boss_state.map_or(0, |boss| boss.phase) as f32;
        let turn = figures.circling_speed.to_radians() * STEP * if self.is_flipped { -1.0 } else { 1.0 };
        match around.habit {
            _ if !self.phase.is_visible() || self.phase == Phase::Dancing => {}
            Habit::Bashful if is_free || self.phase == Phase::Recovering => self.keep_behind(around),
            Habit::Twofold | Habit::Veiled => {
                self.habit_state.angle +=
                    turn * if around.habit == Habit::Veiled { 0.4 } else { 0.9 + 0.15 * phase };
                self.dash_to(
                    around.room.bounds.centre
                        + forward(self.habit_state.angle) * figures.ring_radius * around.habit.ring_size(),
                    DASH_SPEED,
                    around.room,
                );
            }
            Habit::Orbiting => {
                self.habit_state.angle += turn;
                self.dash_to(within_room(forward(self.habit_state.angle), around), DASH_SPEED, around.room);
            }
            Habit::Backward => {
                if let Some(mirror) = around.mirror.filter(|_| !self.phase.is_attacking()) {
                    let place = mirror.middle.xz()
                        + right(mirror.yaw) * BY_THE_MIRROR.x
                        + forward(mirror.yaw) * BY_THE_MIRROR.y;
                    self.dash_to(place, around.own.speed, around.room);
                }
                self.yaw = self.yaw_to_player(around) + PI;
            }
            Habit::Distant if is_free => {
                if self.route.is_empty()
                    && self.resolve == 0.0
                    && self.distance_to_player(around) < DISTANT.1 / 2.0
                {
                    let spot = self.far_spot(around);
                    self.set_out(spot, around);
                }
                self.advance(around.own.speed);
            }
            // He cannot help looking back at the camera.
            Habit::Bolting if self.phase == Phase::Lunging => {
                self.yaw =
                    turned_towards(self.yaw_to_player(around), self.habit_state.angle, OVER_THE_SHOULDER)
            }
            Habit::Gatecrashing if is_free && around.charge > 0.2 => {
                self.route.clear();
                self.dash_to(within_room(forward(around.player.yaw), around), DASH_SPEED, around.room);
            }
            _ => {}
        }
        let lift =
            around.tuning.haunting.float_height + DISTANT.0 * f32::from(around.habit == Habit::Distant);
        self.position.y +=
            (around.room.floor_at(self.spot()) + lift - self.position.y).clamp(-4.0 * STEP, 4.0 * STEP);
    }

    pub(super) fn far_spot(&self, around: &mut Surroundings) -> Vec2 {
        let player = around.player.spot();
        self.best_spot(around, |spot| -((spot - player).norm() - DISTANT.1).abs())
    }

    /// A veiled resident changes places with one of her doubles.
    pub(super) fn shuffle(&mut self, around: &mut Surroundings) {
        let figures = (around.habit.doubles() + 1) as f32;
        self.habit_state.angle += TAU * around.dice.between(1.0, figures).floor() / figures;
        let radius = around.tuning.habits.ring_radius * around.habit.ring_size();
        self.dash_to(
            around.room.bounds.centre + forward(self.habit_state.angle) * radius,
            2.0 * radius / STEP,
            around.room,
        );
    }

    /// Goes straight there, over any furniture, and slides along a wall that is in the way.
    fn dash_to(&mut self, spot: Vec2, speed: f32, room: &Room) {
        let (here, stride) = (self.spot(), (spot - self.spot()).cap_magnitude(speed * STEP));
        let ways = [stride, Vec2::new(stride.x, 0.0), Vec2::new(0.0, stride.y)];
        self.move_to(
            ways.map(|way| here + way).into_iter().find(|&next| room.contains(next)).unwrap_or(here),
        );
    }
}

/// The spot that way from the player, or a nearer one if a wall is in the way.
fn within_room(way: Vec2, around: &Surroundings) -> Vec2 {
    let player = around.player.spot();
    let mut distances = (0..20u8).map(|step| ORBIT - 0.12 * f32::from(step));
    player
        + way
            * distances.find(|distance| around.room.contains(player + way * (distance + 0.5))).unwrap_or(0.4)
}
