//! The pearl's flight. Each step sweeps its whole path, so at no speed does it skip a crab.

use super::{Arena, Crab, Event, ShellShotTuning};
use crate::{
    ground::{distance_to_circle, Vec2},
    STEP,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pearl {
    pub position: Vec2,
    pub heading: Vec2,
    /// Metres until it breaks, at the end of its range or on a rock.
    range_left: f32,
    pub pierce_left: u32,
    streak: u32,
}

impl Pearl {
    pub(super) fn new(
        position: Vec2,
        heading: Vec2,
        pierce: u32,
        arena: &Arena,
        tuning: &ShellShotTuning,
    ) -> Self {
        Self {
            position,
            heading,
            range_left: Self::range(position, heading, arena, tuning),
            pierce_left: pierce,
            streak: 0,
        }
    }

    /// Returns how far a pearl fired from here would fly. Only its centre hits rocks, so grazes pass.
    pub fn range(position: Vec2, heading: Vec2, arena: &Arena, tuning: &ShellShotTuning) -> f32 {
        arena.clear_run(position, heading, 0.0).min(tuning.pearl.range)
    }

    /// Removes the crabs that it destroys, nearest first. Returns whether it flies on.
    pub(super) fn fly(
        &mut self,
        crabs: &mut Vec<Crab>,
        tuning: &ShellShotTuning,
        events: &mut Vec<Event>,
    ) -> bool {
        let mut travel = (tuning.pearl.speed * STEP).min(self.range_left);
        while let Some((index, distance)) = self.first_met(crabs, tuning).filter(|met| met.1 <= travel) {
            let crab = &mut crabs[index];
            let blow = self.pierce_left.min(crab.toughness);
            self.pierce_left -= blow;
            crab.toughness -= blow;
            if crab.toughness == 0 {
                let Crab { position: at, kind, .. } = crabs.remove(index);
                let multiplier = 1 + tuning.pearl.streak_bonus * self.streak;
                self.streak += 1;
                let points = tuning.crabs[kind].score.saturating_mul(multiplier);
                events.push(Event::Destroyed {
                    at,
                    kind,
                    points,
                    streak: self.streak,
                    heading: self.heading,
                });
            } else {
                events.push(Event::Dented { crab: crab.id, at: crab.position });
            }
            if self.pierce_left == 0 {
                (travel, self.range_left) = (distance, distance);
                break;
            }
        }
        self.position += self.heading * travel;
        self.range_left -= travel;
        events.extend((self.range_left <= 0.0).then_some(Event::PearlBroke { at: self.position }));
        self.range_left > 0.0
    }

    fn first_met(&self, crabs: &[Crab], tuning: &ShellShotTuning) -> Option<(usize, f32)> {
        let met = crabs.iter().enumerate().filter_map(|(index, crab)| {
            let reach = tuning.crabs[crab.kind].radius + tuning.pearl.radius;
            Some((index, distance_to_circle(self.position, self.heading, crab.position, reach)?))
        });
        met.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}
