//! A resident's habit: what spoils a photograph of them, both at their business and in their duel.

use super::{Ghost, Mansion, Phase, Vantage};
use crate::{
    choice::choice,
    ground::{forward, right, yaw_of, Footprint, Vec2},
};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

/// Metres from a prop within which the player stands on it.
const FOOTHOLD: f32 = 0.3;

choice! {
    /// Scenes store a habit by its position, so new ones go last.
    Habit: Visit = "9a4e61d3-27bc-4f08-b5d2-c83f10e7a694" {
        /// Any photograph will do.
        Ordinary,
        /// Dances when alone, and hides in the prop. Only the Timer lens catches them.
        Bashful,
        /// Leans, and counts only when the horizon is tipped to match. The prop is a plank that tips it.
        Leaning,
        /// Is a blur except in the rests, and at their business looks only at a player who sits on the prop.
        Conducting,
    }
}

/// Why a photograph of a resident does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::AsRefStr)]
pub enum Flaw {
    Watched,
    LeansLeft,
    LeansRight,
    Blurred,
    SeatEmpty,
    HandsFull,
}

/// The figures of the residents' habits.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HabitTuning {
    /// The radius in metres of a bashful resident's dance.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub dance_radius: f32,
    /// Metres behind the player that a bashful resident keeps in their duel.
    #[reflect(min_value = 1.5, max_value = 8.0)]
    pub distance_behind: f32,
    /// Degrees by which a leaning resident leans.
    #[reflect(min_value = 5.0, max_value = 40.0)]
    pub lean: f32,
    /// Degrees within which they count as upright.
    #[reflect(min_value = 1.0, max_value = 40.0)]
    pub upright: f32,
    /// Degrees that the horizon tips for each metre along the plank.
    #[reflect(min_value = 1.0, max_value = 45.0)]
    pub plank_slope: f32,
    /// The same for the whole room, in their duel.
    #[reflect(min_value = 1.0, max_value = 45.0)]
    pub room_slope: f32,
    /// Seconds for which a busy conductor's band plays.
    #[reflect(min_value = 1.0, max_value = 12.0)]
    pub phrase_time: f32,
    /// Seconds for which it then rests.
    #[reflect(min_value = 0.5, max_value = 12.0)]
    pub rest_time: f32,
}

impl Default for HabitTuning {
    fn default() -> Self {
        Self {
            dance_radius: 1.0,
            distance_behind: 3.2,
            lean: 20.0,
            upright: 9.0,
            plank_slope: 14.0,
            room_slope: 9.0,
            phrase_time: 6.0,
            rest_time: 3.0,
        }
    }
}

impl Mansion {
    /// A resident who has been won has got over their habit.
    pub fn habit_of(&self, ghost: &Ghost) -> Habit {
        let resident = ghost.resident().filter(|_| !matches!(ghost.phase, Phase::Banished | Phase::Waiting));
        resident.map_or(Habit::Ordinary, |resident| self.level.residents[resident].habit)
    }

    pub fn prop_of(&self, ghost: &Ghost) -> Option<Footprint> {
        let prop = self.level.residents[ghost.resident()?].prop?;
        Some(self.level.things[prop].footprint_at(self.happened.things[prop].offset))
    }

    fn is_on_the_prop_of(&self, ghost: &Ghost) -> bool {
        self.player.room == Some(ghost.room)
            && self.prop_of(ghost).is_some_and(|prop| prop.distance_to(self.player.spot()) < FOOTHOLD)
    }

    /// Whether a bashful resident is hiding in their prop. The whine of the flash gives a player at the door away.
    pub fn is_ducking(&self, ghost: &Ghost) -> bool {
        ghost.phase == Phase::Busy
            && self.habit_of(ghost) == Habit::Bashful
            && (self.player.room == Some(ghost.room) || self.camera.charge > 0.0)
    }

    /// Radians by which a ghost leans to the right of whoever looks at it.
    pub fn lean_of(&self, ghost: &Ghost) -> f32 {
        let side = if ghost.leans_left { -1.0 } else { 1.0 };
        side * self.tuning.habits.lean.to_radians() * f32::from(self.habit_of(ghost) == Habit::Leaning)
    }

    /// Radians by which the floor tips for each metre that the player goes along a leaning resident's prop.
    fn slope_for(&self, ghost: &Ghost) -> f32 {
        let figures = &self.tuning.habits;
        if ghost.phase.is_active() { figures.room_slope } else { figures.plank_slope }.to_radians()
    }

    /// The way that the floor under the player falls, as long as its angle in radians.
    pub fn slope(&self) -> Vec2 {
        let mut leaners = self
            .ghosts
            .iter()
            .filter(|ghost| self.habit_of(ghost) == Habit::Leaning && self.player.room == Some(ghost.room));
        let slope = leaners.find_map(|ghost| {
            let plank =
                self.prop_of(ghost).filter(|_| ghost.phase.is_active() || self.is_on_the_prop_of(ghost))?;
            let along = (self.player.spot() - plank.centre).dot(&right(plank.yaw));
            Some(
                (right(plank.yaw) * along * self.slope_for(ghost))
                    .cap_magnitude(1.6 * self.tuning.habits.lean.to_radians()),
            )
        });
        slope.unwrap_or_default()
    }

    /// The spot on the line of their plank from which a leaning resident looks upright.
    pub fn spot_that_rights(&self, ghost: &Ghost) -> Option<Vec2> {
        let plank = self.prop_of(ghost).filter(|_| self.habit_of(ghost) == Habit::Leaning)?;
        let side =
            right(plank.yaw) * right(plank.yaw).dot(&right(yaw_of(ghost.spot() - plank.centre))).signum();
        // The view from there is slantwise, which takes a little of the tilt away.
        Some(plank.centre + side * 1.1 * self.lean_of(ghost) / self.slope_for(ghost))
    }

    /// Seconds until a busy conductor's band rests. It is 0 or less during the rest.
    pub fn until_the_rest(&self) -> f32 {
        let figures = &self.tuning.habits;
        figures.phrase_time - self.seconds() % (figures.phrase_time + figures.rest_time)
    }

    pub fn is_blurred(&self, ghost: &Ghost) -> bool {
        self.habit_of(ghost) == Habit::Conducting
            && match ghost.phase {
                Phase::Busy => self.until_the_rest() > 0.0,
                phase => !matches!(phase, Phase::Recovering | Phase::Emerging),
            }
    }

    pub(super) fn flaw_in(&self, ghost: &Ghost, vantage: Vantage) -> Option<Flaw> {
        let (is_set_down, is_busy) = (self.camera.tripod.is_some(), ghost.phase == Phase::Busy);
        match self.habit_of(ghost) {
            // They are too startled to keep it up.
            _ if ghost.phase == Phase::Emerging && !ghost.can_be_hurt() => None,
            Habit::Bashful => (!is_set_down).then_some(Flaw::Watched),
            Habit::Leaning => {
                let lean = self.lean_of(ghost) - vantage.roll;
                (lean.abs() > self.tuning.habits.upright.to_radians()).then_some(if lean < 0.0 {
                    Flaw::LeansLeft
                } else {
                    Flaw::LeansRight
                })
            }
            Habit::Conducting if self.is_blurred(ghost) => Some(Flaw::Blurred),
            Habit::Conducting if is_busy && !self.is_on_the_prop_of(ghost) => Some(Flaw::SeatEmpty),
            Habit::Conducting => (is_busy && !is_set_down).then_some(Flaw::HandsFull),
            Habit::Ordinary => None,
        }
    }

    /// Where a busy resident's habit takes them, and the way that they face there.
    pub(super) fn habitual_place(&self, ghost: &Ghost, post: Vec2) -> Option<(Vec2, f32)> {
        let prop = self.prop_of(ghost)?;
        match self.habit_of(ghost) {
            Habit::Bashful if self.is_ducking(ghost) => Some((prop.centre, prop.yaw)),
            Habit::Bashful => Some((
                post + forward(self.seconds() * 1.5) * self.tuning.habits.dance_radius,
                ghost.yaw + 1.0,
            )),
            Habit::Conducting if !self.is_blurred(ghost) => Some((post, yaw_of(prop.centre - post))),
            _ => None,
        }
    }
}
