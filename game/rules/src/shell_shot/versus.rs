//! A duel: pearls hit the other oysters, and the last one afloat wins the round.

use super::{spawner::Spawner, Event, Pearl, ShellShot};
use crate::{
    ground::{distance_to_segment, forward, yaw_of, Vec2},
    ticks_in,
    together::standing,
    AllActions, Outcome, MOST_PLAYERS, TICKS_PER_SECOND,
};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The share of the way from the arena's middle to its bounds at which rivals start.
const START_SHARE: f32 = 0.72;

/// The rounds of a duel.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct VersusTuning {
    /// The rounds that win the duel.
    #[reflect(min_value = 1.0, max_value = 9.0)]
    pub rounds_to_win: u32,
    /// Seconds between two rounds.
    #[reflect(min_value = 0.1, max_value = 30.0)]
    pub pause: f32,
    /// Seconds before each round, in which the oysters can only turn.
    #[reflect(min_value = 0.0, max_value = 9.0)]
    pub countdown: f32,
    /// The shells that each oyster starts a round with. One that trails the leader gets one more.
    #[reflect(min_value = 0.0, max_value = 8.0)]
    pub shells: u32,
    /// The points for hitting a rival.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub hit_score: u32,
    /// The points for winning a round.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub round_score: u32,
}

uuid_provider!(VersusTuning = "e7ed1d46-563f-4914-b69e-3ea2fed45404");

impl Default for VersusTuning {
    fn default() -> Self {
        Self { rounds_to_win: 3, pause: 2.5, countdown: 3.0, shells: 1, hit_score: 500, round_score: 2000 }
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Versus {
    /// The round under way, from 1.
    pub round: u32,
    /// The rounds that each player has won.
    pub wins: [u32; MOST_PLAYERS],
    /// Steps until the next round, once this one has ended.
    pub pause: Option<u32>,
    /// Steps until the oysters are let go.
    pub countdown: u32,
}

impl Versus {
    /// The player who has won the most rounds.
    pub fn leader(&self) -> usize {
        (0..MOST_PLAYERS).rev().max_by_key(|&player| self.wins[player]).unwrap_or(0)
    }
}

impl ShellShot {
    pub fn is_versus(&self) -> bool {
        self.tuning.versus.is_some() && self.tuning.voyage.is_none() && self.oysters.len() > 1
    }

    /// Hits a rival in the way of a pearl that has just come `from` there. Returns whether there was one.
    pub(super) fn strike_rival(&mut self, pearl: &Pearl, from: Vec2, events: &mut Vec<Event>) -> bool {
        let Some(points) = self.tuning.versus.as_ref().filter(|_| self.is_versus()).map(|own| own.hit_score)
        else {
            return false;
        };
        let reach = self.tuning.oyster.radius + pearl.radius;
        let rival = standing(&self.oysters).find(|&(player, oyster)| {
            player != pearl.owner && distance_to_segment(oyster.position, from, pearl.position) < reach
        });
        let Some((rival, _)) = rival else { return false };
        if self.suffer(rival, from - pearl.heading, events) {
            self.credit(pearl.owner, points);
        }
        true
    }

    pub(super) fn judge_round(&mut self, events: &mut Vec<Event>) {
        let Some(figures) = self.tuning.versus.clone() else { return };
        match self.versus.pause {
            Some(0) if self.versus.wins.contains(&figures.rounds_to_win) => {
                self.outcome = Outcome::Won;
                events.push(Event::Won);
            }
            Some(0) => self.begin_round(&figures, events),
            Some(left) => self.versus.pause = Some(left - 1),
            None if self.versus.round == 0 => self.begin_round(&figures, events),
            None if standing(&self.oysters).count() <= 1 => {
                let winner = standing(&self.oysters).next().map(|winner| winner.0);
                if let Some(winner) = winner {
                    self.versus.wins[winner] += 1;
                    self.credit(winner, figures.round_score);
                }
                self.versus.pause = Some(ticks_in(figures.pause));
                events.extend(self.crabs.drain(..).map(|crab| Event::Spawned { at: crab.position }));
                events.push(Event::RoundEnded { winner });
            }
            None => {}
        }
    }

    fn begin_round(&mut self, figures: &VersusTuning, events: &mut Vec<Event>) {
        (self.versus.round, self.versus.pause) = (self.versus.round + 1, None);
        let (count, most, lead) =
            (self.oysters.len(), self.most_shells(), self.versus.wins[self.versus.leader()]);
        let (middle, half) = (self.arena.middle(), (self.arena.max - self.arena.min) / 2.0);
        for (player, oyster) in self.oysters.iter_mut().enumerate() {
            // The places go round, so that no rock favours one player.
            let place = (player + self.versus.round as usize - 1) % count;
            let way = forward(TAU * (place as f32 / count as f32 - if count == 4 { 0.125 } else { 0.25 }));
            oyster.position = self
                .arena
                .pushed_clear(middle + way.component_mul(&half) * START_SHARE, self.tuning.oyster.radius);
            (oyster.velocity, oyster.effort, oyster.yaw) =
                (Vec2::zeros(), 0.0, yaw_of(middle - oyster.position));
            oyster.shells = most.min(figures.shells + u32::from(self.versus.wins[player] < lead));
            (oyster.teammate.raising, oyster.grace) = (None, ticks_in(self.tuning.oyster.grace_time));
        }
        // The crabs are there to end a stand-off, so the players have the start of a round to themselves.
        self.spawners.fill(Spawner::delayed(&self.tuning.spawning));
        (self.crabs, self.pearls, self.drops, self.bubbles) = Default::default();
        self.versus.countdown = ticks_in(figures.countdown);
        events.extend([
            Event::RoundBegan,
            Event::Counted { seconds: self.versus.countdown.div_ceil(TICKS_PER_SECOND) },
        ]);
    }

    pub(super) fn count_down(&mut self, actions: AllActions, events: &mut Vec<Event>) {
        for (oyster, actions) in self.oysters.iter_mut().zip(actions.0) {
            oyster.turn(actions, self.tuning.oyster.turn_rate);
        }
        self.versus.countdown -= 1;
        let (seconds, rest) =
            (self.versus.countdown / TICKS_PER_SECOND, self.versus.countdown % TICKS_PER_SECOND);
        events.extend((rest == 0).then_some(Event::Counted { seconds }));
    }
}
