//! Skill shots: named bonuses on top of a photograph's damage.

use super::{Event, Mansion, Phase, Photo};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::AsRefStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum Feat {
    CloseUp,
    Double,
    /// Three ghosts or more.
    Triple,
    /// In the last instant of a wind-up.
    LastInstant,
}

/// Each bonus is a share of what the shot scored, so regained health earns none. All are off at 0.
#[derive(Clone, Debug, Default, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeatTuning {
    /// Metres within which a ghost is a close-up.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub close_up_distance: f32,
    /// The bonus for a close-up.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub close_up: f32,
    /// The bonus for two ghosts in one picture.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub double: f32,
    /// The bonus for three or more.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub triple: f32,
    /// Seconds at the end of a wind-up in which a shot staggers the ghost and recharges the flash.
    #[reflect(min_value = 0.0, max_value = 2.0)]
    pub last_instant_time: f32,
    /// The bonus for that.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub last_instant: f32,
    /// Seconds that the ghost then stands staggered.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub stagger_time: f32,
}

impl Mansion {
    /// Whether a shot would stagger it now.
    pub fn is_open_to_stagger(&self, ghost: usize) -> bool {
        self.ghosts[ghost].phase == Phase::WindingUp
            && self.ghosts[ghost].timer < self.tuning.feats.last_instant_time
    }

    /// `parried` are the subjects that were open to a stagger before the damage.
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
        let earned = [
            (Feat::LastInstant, feats.last_instant * points_of(&|ghost| parried.contains(&ghost))),
            (Feat::Triple, feats.triple * points_of(&|_| photo.subjects.len() >= 3)),
            (Feat::Double, feats.double * points_of(&|_| photo.subjects.len() == 2)),
            (Feat::CloseUp, feats.close_up * points_of(&is_close)),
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
