//! How the bot takes the photographs that events ask for.

use super::{
    chores::{Manner, Sitting, Timed},
    feet, stands, Bot, Sight, ON_THE_SPOT,
};
use crate::{
    ground::{forward, raised, turn_between, yaw_of, Vec2, Vec3},
    mansion::{House, Lens},
    Actions, Button, Skill, STEP,
};

/// Seconds spent trying to frame something from one spot, and from one that was worked out.
const POSING_TIME: f32 = 3.0;
const PATIENCE: f32 = 15.0;
/// Seconds of an actor's moment after which the bot knows that it stands in the wrong place.
const MISSED_AFTER: f32 = 0.6;
/// Degrees a step at which the camera is swung.
const SWING: f32 = 1.6;

impl Bot {
    /// Looks for a spot from which everything is in the frame, trying another whenever one does not do.
    pub(super) fn photograph(&mut self, sitting: &Sitting, sight: &Sight, house: &dyn House) -> Actions {
        let &Sitting { ref place, middle, spread, is_in_frame, manner, .. } = sitting;
        let player = sight.player;
        let is_inside = player.room == Some(place.room);
        let facing = self.facing(middle, sight);
        let is_near = is_inside && (middle - player.eye).norm() < sight.tuning.camera.range - 1.5;
        match manner {
            Manner::Snap { is_off_guard } if is_near => return self.snapping(middle, is_off_guard, sight),
            Manner::Swung if is_near && !sight.viewfinder.things.is_empty() => {
                let swinging = Actions::default().looking(Vec2::x() * SWING);
                return self.shooting(
                    if sight.camera.is_full() { swinging } else { facing },
                    true,
                    is_in_frame,
                    sight,
                );
            }
            Manner::Swung => {
                let actions = self.approach(sitting, None, facing, sight, house);
                return self.shooting(actions, false, false, sight);
            }
            Manner::Aside(turn) if is_near && house.obstacle(player.eye, middle).is_none() => {
                let aim = yaw_of(middle.xz() - player.spot()) + turn;
                let facing = self.facing(player.eye + raised(forward(aim), 0.0), sight);
                return self.shooting(facing, true, turn_between(player.yaw, aim).abs() < 0.1, sight);
            }
            _ if is_in_frame => return self.shooting(facing, true, true, sight),
            Manner::Spectating => return facing,
            Manner::Watching => return self.watching(sitting, sight, house),
            Manner::Flashback { is_the_moment } => {
                return self.catching(sitting, is_the_moment, sight, house)
            }
            _ => {}
        }
        if manner == Manner::Particular
            && is_inside
            && self.stand.is_none_or(|known| known.0 != sitting.event || self.posing > PATIENCE)
        {
            (self.stand, self.posing) =
                (Some((sitting.event, stands::search(sight.mansion, sitting, house))), 0.0);
        }
        let worked_out = self.stand.filter(|known| known.0 == sitting.event).and_then(|known| known.1);
        let only_stand = sitting.stand.or(worked_out);
        // A picture that is waited for is had sooner with the flash wound up.
        if only_stand.is_some_and(|stand| is_inside && (stand - player.spot()).norm() < ON_THE_SPOT)
            && sitting.stand.is_none()
            && spread > 1.0
        {
            self.posing += STEP;
            return self.shooting(facing, true, false, sight);
        }
        self.approach(sitting, only_stand, facing, sight, house)
    }

    /// Faces something from near enough to see it.
    fn watching(&mut self, sitting: &Sitting, sight: &Sight, house: &dyn House) -> Actions {
        let (eye, middle) = (sight.player.eye, sitting.middle);
        let (distance, depth) = ((middle - eye).norm(), sitting.place.footprint.half_size.norm());
        let is_in_sight = sight.player.room == Some(sitting.place.room)
            && distance < sight.tuning.camera.range - 1.5 + sitting.spread
            && house.obstacle(eye, middle).is_none_or(|hit| hit > distance - depth);
        if is_in_sight {
            self.facing(middle, sight)
        } else {
            self.travel(sight.level.rooms[sitting.place.room].on_floor(middle.xz()), sight, house)
        }
    }

    /// Waits for an actor's moment with the flash wound up. If that is missed, it finds a better spot for the next time.
    fn catching(
        &mut self,
        sitting: &Sitting,
        is_the_moment: bool,
        sight: &Sight,
        house: &dyn House,
    ) -> Actions {
        let player = sight.player;
        let known = self.stand.filter(|known| known.0 == sitting.event).and_then(|known| known.1);
        if let Some(stand) = known.filter(|stand| (stand - player.spot()).norm() > ON_THE_SPOT) {
            return self.travel(sight.level.rooms[sitting.place.room].on_floor(stand), sight, house);
        }
        self.posing = if is_the_moment { self.posing + STEP } else { 0.0 };
        if self.posing > MISSED_AFTER && player.room == Some(sitting.place.room) {
            (self.stand, self.posing) =
                (Some((sitting.event, stands::search(sight.mansion, sitting, house))), -POSING_TIME);
        }
        let actions = if known.is_some() {
            self.facing(sitting.middle, sight)
        } else {
            self.watching(sitting, sight, house)
        };
        let is_ready = actions.movement() == Vec2::zeros() && !sight.viewfinder.actors.is_empty();
        self.shooting(actions, is_ready, false, sight)
    }

    fn approach(
        &mut self,
        sitting: &Sitting,
        only_stand: Option<Vec2>,
        facing: Actions,
        sight: &Sight,
        house: &dyn House,
    ) -> Actions {
        let (place, player, attempt) = (&sitting.place, sight.player, (self.posing / POSING_TIME) as usize);
        let (turn, distance) = ([0.0, 0.8, -0.8, 1.6, -1.6][attempt % 5], [4.0, 6.0, 2.5][attempt % 3]);
        let stand = place.footprint.centre.lerp(&sitting.middle.xz(), f32::from(sitting.spread > 0.0))
            + forward(place.footprint.yaw + turn) * f32::max(distance, sitting.spread + 1.7);
        let stand =
            only_stand.or_else(|| house.route_in(place.room, stand, stand).last().copied()).unwrap_or(stand);
        if player.room == Some(place.room)
            && (stand - player.spot()).norm() < if only_stand.is_some() { ON_THE_SPOT } else { 0.8 }
        {
            self.posing += STEP;
            return facing;
        }
        self.travel(sight.level.rooms[place.room].on_floor(stand), sight, house)
    }

    pub(super) fn facing(&self, point: Vec3, sight: &Sight) -> Actions {
        let way = point - sight.player.eye;
        self.looking_at(point.xz(), libm::atan2f(way.y, way.xz().norm()), sight)
    }

    /// Looks away until a posing ghost drops the pose, and then spins round and shoots at once.
    pub(super) fn snapping(&self, target: Vec3, is_off_guard: bool, sight: &Sight) -> Actions {
        let (eye, bearing) = (sight.player.eye, yaw_of((target - sight.player.eye).xz()));
        if !is_off_guard {
            return self.facing(eye + raised(forward(bearing + 1.8), 0.0), sight);
        }
        let is_good =
            sight.viewfinder.subjects.iter().any(|subject| subject.flaw.is_none() && subject.centring > 0.4);
        self.facing(target, sight)
            .holding(Button::Fire, is_good && sight.camera.charge == 0.0 && sight.player.recharge == 0.0)
    }

    pub(super) fn use_timer(&mut self, timed: &Timed, sight: &Sight, house: &dyn House) -> Actions {
        let goal = if sight.camera.tripod.is_some() { timed.then } else { timed.camera };
        if (goal - sight.feet).norm() > ON_THE_SPOT {
            return self.travel(goal, sight, house);
        } else if sight.camera.tripod.is_some() {
            return Actions::default();
        }
        self.replan = 0.0;
        let facing =
            timed.subject.map_or(Actions::default(), |subject| self.looking_at(subject.xz(), 0.0, sight));
        self.setting_down(facing, timed.is_due, sight)
    }

    /// Starts the timer once `facing` has all but turned the camera.
    pub(super) fn setting_down(&self, facing: Actions, is_due: bool, sight: &Sight) -> Actions {
        let is_ready = facing.look().x.abs() <= feet::TURN_ABOVE
            && sight.player.recharge == 0.0
            && sight.camera.lens == Lens::Timer;
        // On a mat it is a short step, the same as for examining.
        self.tapping(
            facing,
            if self.skill == Skill::Mat { Button::Interact } else { Button::Fire },
            is_due && is_ready,
        )
    }
}
