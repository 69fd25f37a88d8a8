//! Playing on a dance mat: four arrows become a player's ordinary actions.
//!
//! This comes before the rules, like any other device, so a replay needs no trace of it.

use super::{House, Mansion, Trigger};
use crate::{
    count_down,
    ground::{turn_between, yaw_of, Vec2},
    Actions, Button, STEP,
};
use serde::{Deserialize, Serialize};

/// Turn rates in degrees per second: as a foot lands, after [`TURN_RAMP_SECONDS`], and over a ghost.
const TURN_RATES: [f32; 2] = [55.0, 170.0];
const TURN_RATE_OVER_A_GHOST: f32 = 50.0;
const TURN_RAMP_SECONDS: f32 = 0.3;
/// Degrees either side of a ghost over which a turn slows down.
const SLOWING_ARC: f32 = 30.0;
/// Share of the way to a ghost's height that the lens tilts in a step.
const TILT_SHARE: f32 = 0.12;
/// Holding the action arrow for this many seconds makes the player back away.
pub(super) const HOLD_SECONDS: f32 = 0.3;
/// A double step is a tap no longer than the first time, then another within the second time.
pub(super) const DOUBLE_STEP_SECONDS: [f32; 2] = [0.25, 0.18];

/// The mat panels that are being stood on, named by their function.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Steps {
    pub walk: bool,
    pub left: bool,
    pub right: bool,
    /// Examines, or winds the flash up while there is a subject. With none it backs away when held.
    pub act: bool,
    /// `examine` and `dodge` are shortcuts for a mat with corner panels.
    pub examine: bool,
    pub dodge: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct MatControls {
    before: Steps,
    acting_seconds: f32,
    /// True if the current press of the action arrow has gone to the flash.
    acted: bool,
    turning_seconds: f32,
    /// The side of the last short tap, and the seconds left in which to double it.
    tapped: (f32, f32),
}

impl Steps {
    fn side(self) -> f32 {
        f32::from(self.right) - f32::from(self.left)
    }
}

impl MatControls {
    pub fn actions(&mut self, steps: Steps, mansion: &Mansion, house: &dyn House) -> Actions {
        let before = std::mem::replace(&mut self.before, steps);
        let side = steps.side();
        let dodges = self.is_double_step(side, before.side()) || (steps.dodge && !before.dodge);
        let button = self.act(steps.act, before.act, mansion, house);
        let backs_away = steps.act && self.acting_seconds >= HOLD_SECONDS && button != Some(Button::Fire);
        let lens = mansion.fitting_lens(house);
        let movement = match dodges {
            true => Vec2::new(side, 0.0),
            false => Vec2::new(0.0, f32::from(steps.walk) - f32::from(backs_away)),
        };
        let actions = Actions::default()
            .moving(movement)
            .looking(self.look(side, mansion))
            .holding(Button::Fire, button == Some(Button::Fire))
            .holding(Button::Interact, button == Some(Button::Interact) || steps.examine)
            .holding(Button::Dodge, dodges);
        if lens == mansion.camera.lens {
            actions
        } else {
            actions.choosing(lens as usize)
        }
    }

    /// For a mat that is only the legs: with no flash to work, the action arrow backs away at once.
    pub fn legs(&mut self, steps: Steps, mansion: &Mansion, house: &dyn House) -> Actions {
        let examines = steps.examine || (steps.act && !self.before.act && mansion.has_something_in_reach());
        self.before.act = false;
        let actions = self.actions(Steps { act: false, examine: examines, ..steps }, mansion, house);
        self.before.act = steps.act;
        match steps.act && !actions.holds(Button::Dodge) {
            true => actions.moving(Vec2::y() * (f32::from(steps.walk) - 1.0)),
            false => actions,
        }
    }

    fn is_double_step(&mut self, side: f32, side_before: f32) -> bool {
        let lapsed = count_down(&mut self.tapped.1);
        if side == side_before {
            self.turning_seconds += STEP;
            return false;
        }
        let doubled = !lapsed && side == self.tapped.0;
        let was_a_tap = side == 0.0 && self.turning_seconds <= DOUBLE_STEP_SECONDS[0];
        self.tapped = (side_before, if was_a_tap { DOUBLE_STEP_SECONDS[1] } else { 0.0 });
        self.turning_seconds = 0.0;
        doubled
    }

    /// A foe ahead takes the arrow at once. Anything else waits to see whether the foot lifts or stays, so that
    /// backing away neither wastes the flash nor opens the wardrobe.
    fn act(&mut self, down: bool, was_down: bool, mansion: &Mansion, house: &dyn House) -> Option<Button> {
        self.acting_seconds += STEP;
        let (is_press, can_charge) = (down && !was_down, mansion.tuning.charge.time > 0.0);
        if is_press {
            (self.acting_seconds, self.acted) = (0.0, false);
        }
        if is_press || (down && can_charge) {
            let (photo, camera) = (mansion.viewfinder(house), &mansion.tuning.camera);
            let is_ahead = |point| mansion.player.vantage().frame(point, camera).is_some();
            let has_foe =
                photo.subjects.iter().any(|subject| mansion.ghosts[subject.ghost].phase.is_active())
                    || (can_charge && mansion.foes().any(|ghost| is_ahead(mansion.target_for(ghost))));
            let has_subject = !photo.subjects.is_empty()
                || !photo.things.is_empty()
                || !photo.actors.is_empty()
                || mansion.hazards.iter().any(|hazard| is_ahead(hazard.position()))
                || mansion.disturbed(super::Disturbance::Creep).next().is_some();
            self.acted |= has_foe || (has_subject && self.acting_seconds >= HOLD_SECONDS);
            return self.acted.then_some(Button::Fire);
        }
        let tapped = was_down && !down && !self.acted && self.acting_seconds < HOLD_SECONDS;
        tapped.then_some(if mansion.has_something_in_reach() { Button::Interact } else { Button::Fire })
    }

    fn look(&self, side: f32, mansion: &Mansion) -> Vec2 {
        let player = &mansion.player;
        let showing = mansion.ghosts.iter().filter(|ghost| {
            (ghost.phase.is_visible() || (ghost.phase.is_peaceful() && !mansion.is_aloft(ghost)))
                && player.room == Some(ghost.room)
        });
        let things = mansion
            .wanted_in_a_photograph()
            .filter(|&(_, lens)| !mansion.is_fighting() && mansion.camera.has(lens))
            .map(|(thing, _)| mansion.middle_of(thing));
        // A mat cannot tilt the camera, so no lesser subject may draw it away from the goal's.
        let goal =
            mansion.goal().filter(|_| !mansion.is_fighting()).map(|goal| &mansion.level.events[goal].trigger);
        let is_of_goal =
            |thing: &usize| matches!(goal, Some(Trigger::Photographed(things)) if things.contains(thing));
        let is_here =
            |thing: &usize| player.room.is_some_and(|room| mansion.rooms_of(*thing).contains(&room));
        let mut of_goal =
            Vec::from_iter(mansion.wanted_in_a_photograph().map(|wanted| wanted.0).filter(is_of_goal));
        of_goal.extend(goal.and_then(Trigger::watched).filter(is_here));
        if of_goal.is_empty() && !mansion.is_fighting() {
            of_goal.extend(mansion.actors_on_stage().filter(is_here));
        }
        let others =
            showing.map(|ghost| mansion.target_for(ghost)).chain(things).filter(|_| of_goal.is_empty());
        let offsets = others
            .chain(of_goal.iter().map(|&thing| mansion.middle_of(thing)))
            .map(|subject| subject - player.eye);
        let bearings =
            offsets.map(|offset| (turn_between(player.yaw, yaw_of(offset.xz())).abs().to_degrees(), offset));
        let ghost =
            bearings.filter(|&(degrees, _)| degrees < 2.0 * SLOWING_ARC).min_by(|a, b| a.0.total_cmp(&b.0));

        let [slow, fast] = TURN_RATES;
        let free = slow + (fast - slow) * (self.turning_seconds / TURN_RAMP_SECONDS).min(1.0);
        let limit = ghost.map_or(fast, |(degrees, _)| {
            TURN_RATE_OVER_A_GHOST + (fast - TURN_RATE_OVER_A_GHOST) * degrees / SLOWING_ARC
        });
        let pitch = ghost.map_or(0.0, |(_, offset)| libm::atan2f(offset.y, offset.xz().norm()));
        Vec2::new(side * free.min(limit) * STEP, (pitch - player.pitch).to_degrees() * TILT_SHARE)
    }
}
