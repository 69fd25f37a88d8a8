//! How a ghost gets about. Every route comes from its own room's navmesh, so it cannot leave.

use super::{Ghost, GhostKind, Phase, Surroundings};
use crate::{
    ground::{distance_to_segment, forward, turned_towards, unit, yaw_of, Vec2},
    mansion::Habit,
    STEP,
};
use std::f32::consts::PI;

/// The number of random spots that a ghost compares when it looks for a place to go.
const CANDIDATES: usize = 16;
/// Seconds between route searches, which are the most expensive thing that a ghost does.
const RETHINK_TIME: f32 = 0.4;
/// Metres that a visible ghost keeps from the player, so that it stays photographable.
const ELBOW_ROOM: f32 = 1.3;
/// Stalking is this much faster than roaming.
const STALKING_PACE: f32 = 1.4;

impl Ghost {
    pub(super) fn roam(&mut self, around: &mut Surroundings) {
        let heading = self.wander(ELBOW_ROOM, around);
        self.face_while_moving(heading, around);
    }

    pub(super) fn stalk(&mut self, around: &mut Surroundings) {
        let distance = (around.player.apparent_spot() - self.spot()).norm();
        if distance <= around.own.attack_range && around.may_attack && self.has_opening(around) {
            return self.wind_up(around);
        } else if around.habit.has_own_way() {
            return;
        }
        if self.resolve == 0.0 {
            self.set_out(around.player.apparent_spot(), around);
        }
        let shy_and_watched = self.kind == GhostKind::Shy && self.is_watched(around);
        let pace = if shy_and_watched { 0.6 } else { STALKING_PACE };
        // A ghost that is close but still cannot attack has a corner to get round, so it keeps moving.
        let heading = (distance > ELBOW_ROOM || around.may_attack)
            .then(|| self.advance(around.own.speed * pace))
            .flatten();
        self.face_while_moving(heading, around);
    }

    /// Goes from one random target to the next, never closing in on the player within `space`.
    /// Returns its heading, if it moved.
    pub(super) fn wander(&mut self, space: f32, around: &mut Surroundings) -> Option<f32> {
        let (here, player) = (self.spot(), around.player.spot());
        let blocked = |next: Vec2| {
            let stride = unit(next - here) * around.own.speed * STEP;
            let after = (here + stride - player).norm();
            after < space && after < (here - player).norm()
        };
        match self.route.first() {
            Some(&next) if !blocked(next) => return self.advance(around.own.speed),
            _ if self.resolve > 0.0 => {}
            Some(_) => {
                let target = self.best_spot(around, |spot| {
                    distance_to_segment(player, here, spot) + 0.1 * (spot - player).norm()
                });
                self.set_out(target, around);
            }
            None => {
                // A snuffer's post is behind the player's back.
                let behind =
                    (self.kind == GhostKind::Snuffer).then(|| player - forward(around.player.yaw) * 3.0);
                let target = match around.station.or(behind) {
                    Some(station) => self.best_spot(around, |spot| -(spot - station).norm()),
                    None => around.room.area.random_spot(around.dice).unwrap_or(here),
                };
                self.set_out(target, around);
            }
        }
        None
    }

    pub(super) fn keep_behind(&mut self, around: &Surroundings) {
        if self.resolve == 0.0 {
            let behind = -forward(around.player.yaw) * around.tuning.habits.distance_behind;
            self.set_out(around.player.spot() + behind, around);
        }
        self.advance(around.own.speed);
    }

    pub(super) fn slip_away(&mut self, around: &mut Surroundings) {
        let (player, space) = (around.player.spot(), around.tuning.haunting.personal_space);
        let spot = self.best_spot(around, |spot| -((spot - player).norm() - 2.0 * space).abs());
        if (spot - player).norm() > self.distance_to_player(around) {
            self.move_to(spot);
            self.route.clear();
        }
        self.cornered = 0.0;
    }

    /// Samples random spots in the ghost's room, and returns the one with the highest `merit`.
    pub(super) fn best_spot(&self, around: &mut Surroundings, merit: impl Fn(Vec2) -> f32) -> Vec2 {
        (0..CANDIDATES)
            .filter_map(|_| around.room.area.random_spot(around.dice))
            .max_by(|&a, &b| merit(a).total_cmp(&merit(b)))
            .unwrap_or(self.spot())
    }

    pub(super) fn turn_to(&mut self, yaw: f32, around: &Surroundings) {
        self.yaw = turned_towards(self.yaw, yaw, around.own.turn_speed.to_radians() * STEP);
    }

    pub(super) fn move_to(&mut self, spot: Vec2) {
        (self.position.x, self.position.z) = (spot.x, spot.y);
    }

    /// Turns a moving ghost the way that its type faces, which decides how to get a good photograph.
    fn face_while_moving(&mut self, heading: Option<f32>, around: &Surroundings) {
        let at_player = self.yaw_to_player(around);
        let yaw = match self.kind {
            _ if around.player.decoy.is_some()
                || !matches!(around.habit, Habit::Ordinary | Habit::Conducting) =>
            {
                at_player
            }
            GhostKind::Guarder => at_player,
            GhostKind::Thrower => at_player + PI,
            GhostKind::Shy if self.is_watched(around) => at_player + PI,
            GhostKind::Shy => at_player,
            _ if self.phase == Phase::Stalking => heading.unwrap_or(at_player),
            _ => heading.unwrap_or(self.yaw),
        };
        self.turn_to(yaw, around);
    }

    fn is_watched(&self, around: &Surroundings) -> bool {
        around.player.vantage().frame(self.position, &around.tuning.camera).is_some()
    }

    pub(super) fn set_out(&mut self, target: Vec2, around: &Surroundings) {
        self.route = around.house.route_in(self.room, self.spot(), target);
        self.resolve = RETHINK_TIME;
    }

    pub(super) fn advance(&mut self, speed: f32) -> Option<f32> {
        let ahead = self.route.first()? - self.spot();
        if ahead.norm() <= speed * STEP {
            self.route.remove(0);
        }
        self.move_to(self.spot() + ahead.cap_magnitude(speed * STEP));
        (ahead.norm() > 1e-3).then(|| yaw_of(ahead))
    }
}
