//! Skill shots: named bonuses on top of a photograph's damage.

use super::{Event, Habit, Mansion, Phase, Photo};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::AsRefStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, Serialize, Deserialize)]
#[strum(serialize_all = "snake_case")]
pub enum SkillShot {
    CloseUp,
    Double,
    /// Three or more ghosts are in one picture.
    Triple,
    /// The shot came in the last instant of a ghost's wind-up.
    LastInstant,
}

/// Skill shot bonuses, as fractions of the shot's points, so regained health earns none. 0 turns one off.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SkillShotTuning {
    /// Metres within which a ghost is a close-up.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub close_up_distance: f32,
    /// The bonus for a close-up.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub close_up: f32,
    /// The bonus for two ghosts in one picture.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub double: f32,
    /// The bonus for three or more ghosts in one picture.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub triple: f32,
    /// Seconds at the end of a wind-up in which a shot staggers the ghost and recharges the flash.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub last_instant_time: f32,
    /// The bonus for a shot in the last instant of a wind-up.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub last_instant: f32,
    /// Seconds for which a last-instant shot staggers the ghost.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub stagger_time: f32,
}

impl Mansion {
    /// Returns whether a shot would stagger this ghost now.
    pub fn is_open_to_stagger(&self, ghost: usize) -> bool {
        self.ghosts[ghost].phase == Phase::WindingUp
            && !matches!(
                self.habit_of(&self.ghosts[ghost]),
                Habit::Bashful | Habit::Conducting | Habit::Bolting | Habit::Veiled | Habit::Posing
            )
            && self.ghosts[ghost].timer < self.tuning.feats.last_instant_time
    }

    /// Adds the skill shot bonuses. `parried` lists the ghosts that were open to a stagger before the hit.
    pub(super) fn award_feats(&mut self, photo: &mut Photo, parried: &[usize], events: &mut Vec<Event>) {
        let feats = &self.tuning.feats;
        let points_of = |wanted: &dyn Fn(usize) -> bool| -> f32 {
            photo
                .subjects
                .iter()
                .filter(|subject| wanted(subject.ghost))
                .map(|subject| subject.points as f32)
                .sum()
        };
        let is_close =
            |ghost: usize| (self.ghosts[ghost].spot() - self.player.spot()).norm() < feats.close_up_distance;
        let foes =
            photo.subjects.iter().filter(|subject| !self.ghosts[subject.ghost].phase.is_peaceful()).count();
        let earned = [
            (SkillShot::LastInstant, feats.last_instant * points_of(&|ghost| parried.contains(&ghost))),
            (SkillShot::Triple, feats.triple * points_of(&|_| foes >= 3)),
            (SkillShot::Double, feats.double * points_of(&|_| foes == 2)),
            (SkillShot::CloseUp, feats.close_up * points_of(&is_close)),
        ];
        photo.feats = earned
            .into_iter()
            .map(|(feat, points)| (feat, points.round() as u32))
            .filter(|feat| feat.1 > 0)
            .collect();
        for &ghost in parried {
            self.player.recharge = 0.0;
            if self.ghosts[ghost].phase != Phase::Banished {
                self.ghosts[ghost].stagger(feats.stagger_time);
                events.push(Event::Staggered { ghost });
            }
        }
    }
}
