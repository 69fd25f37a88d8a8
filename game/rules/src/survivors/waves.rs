//! Where and when enemies come, and what becomes of those left behind.

use super::{name_lookup::NameLookup, BossFight, EnemyState, Event, Hero, Rate, SurvivorsTuning};
use crate::{
    dice::Dice,
    ground::{forward, yaw_of, Vec2},
    horde::{Horde, ViewBounds},
    seconds_in, ticks_in, Scaling, STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

pub(super) const SIDES: u32 = 8;
const SIDE: f32 = TAU / SIDES as f32;
/// Steps between looks for enemies left behind.
const CULL_INTERVAL: u32 = 15;
/// A burst is spread over this many metres times the square root of its count, so it is not one pile.
const BURST_DEPTH: f32 = 0.22;

#[derive(Serialize, Deserialize)]
pub(super) struct Waves {
    scaling: Scaling,
    /// In a stress test, the number of enemies to keep alive in place of the timeline's. Otherwise 0.
    pub stress: u32,
    /// For each rate, the fraction of an enemy that is carried over to the next step.
    owed: Vec<f32>,
    links: NameLookup,
    /// Multiply the health and the damage of all that spawns.
    pub toughness: f32,
    pub ferocity: f32,
}

/// What the waves work on in one step.
pub(super) struct SpawnContext<'a> {
    pub tuning: &'a SurvivorsTuning,
    pub frame: &'a ViewBounds,
    pub heroes: &'a [Hero],
    /// Where the view is centred, and how it moves.
    pub middle: Vec2,
    pub velocity: Vec2,
    pub clock: u32,
    pub horde: &'a mut Horde<EnemyState>,
    pub dice: &'a mut Dice,
}

impl Rate {
    /// Returns the enemies spawned per second at this time.
    pub fn at(&self, time: f32) -> f32 {
        let next = self.points.partition_point(|point| point.time <= time);
        match (self.points.get(next.wrapping_sub(1)), self.points.get(next)) {
            (Some(from), Some(to)) => {
                from.per_second
                    + (to.per_second - from.per_second) * (time - from.time) / (to.time - from.time)
            }
            (last, _) => last.map_or(0.0, |last| last.per_second),
        }
    }
}

/// The side that a direction points to. Side 0 is +z, and they go round as yaw does.
pub(super) fn side_of(direction: Vec2) -> Option<u32> {
    (direction != Vec2::zeros())
        .then(|| ((yaw_of(direction) / SIDE).round() as i32).rem_euclid(SIDES as i32) as u32)
}

/// Picks a side to spawn on: the one ahead with probability `ahead_share`, or else any other.
fn draw_side(velocity: Vec2, ahead_share: f32, dice: &mut Dice) -> u32 {
    let ahead = side_of(velocity);
    match ahead.filter(|_| dice.between(0.0, 1.0) < ahead_share) {
        Some(ahead) => ahead,
        None => dice.weighted((0..SIDES).map(|side| (side, u32::from(Some(side) != ahead)))).unwrap_or(0),
    }
}

/// Picks a random point on a side, `margin` metres out of view and relative to the middle of the view.
fn spot_on(side: u32, margin: f32, frame: &ViewBounds, dice: &mut Dice) -> Vec2 {
    frame.towards(forward((side as f32 + dice.between(-0.49, 0.49)) * SIDE), margin)
}

impl Waves {
    pub fn new(scaling: Scaling, stress: u32, links: NameLookup) -> Self {
        Self { scaling, stress, owed: vec![0.0; links.rates.len()], links, toughness: 1.0, ferocity: 1.0 }
    }

    pub fn step(&mut self, spawns: &mut SpawnContext, events: &mut Vec<Event>) {
        if self.stress > 0 {
            return self.top_up(spawns);
        }
        let (tuning, clock) = (spawns.tuning, spawns.clock);
        let is_over = clock >= ticks_in(tuning.duration);
        if clock.is_multiple_of(CULL_INTERVAL) {
            cull_stragglers(spawns, is_over);
        }
        if is_over {
            return;
        }
        for (burst, &kind) in
            tuning.bursts.iter().zip(&self.links.bursts).filter(|(burst, _)| ticks_in(burst.time) == clock)
        {
            let count = match tuning.enemies[kind].is_boss {
                true => burst.count,
                false => (burst.count as f32 * self.scaling.numbers).ceil() as u32,
            };
            self.send(spawns, kind, count);
            events.push(Event::BurstCame { kind });
        }
        for (index, rate) in tuning.rates.iter().enumerate() {
            let owed = self.owed[index] + rate.at(seconds_in(clock)) * self.scaling.numbers * STEP;
            self.owed[index] = owed.fract();
            self.send(spawns, self.links.rates[index], owed as u32);
        }
    }

    /// Sends one of the first champion in the timeline.
    pub fn send_champion(&self, spawns: &mut SpawnContext, events: &mut Vec<Event>) {
        if let Some(&kind) = self.links.bursts.iter().find(|&&kind| spawns.tuning.enemies[kind].is_boss) {
            self.send(spawns, kind, 1);
            events.push(Event::BurstCame { kind });
        }
    }

    fn send(&self, spawns: &mut SpawnContext, kind: usize, count: u32) {
        let figures = &spawns.tuning.spawning;
        let depth =
            (BURST_DEPTH * (count as f32).sqrt()).min((figures.cull_margin - figures.spawn_margin) / 2.0);
        for _ in 0..count.min(figures.most_alive.saturating_sub(spawns.horde.enemies.len() as u32)) {
            let side = draw_side(spawns.velocity, figures.ahead_share, spawns.dice);
            let margin = figures.spawn_margin + spawns.dice.between(0.0, depth);
            let spot = spot_on(side, margin, spawns.frame, spawns.dice);
            self.spawn(spawns, kind, spot);
        }
    }

    /// Refills a stress test's horde with the mix of enemies that the timeline ends on.
    fn top_up(&self, spawns: &mut SpawnContext) {
        let tuning = spawns.tuning;
        for _ in spawns.horde.enemies.len() as u32..self.stress {
            let shares = tuning.rates.iter().map(|rate| (rate.at(tuning.duration) * 100.0) as u32);
            let kind = spawns.dice.weighted(self.links.rates.iter().copied().zip(shares)).unwrap_or(0);
            let margin = spawns.frame.stress_margin(self.stress, spawns.clock == 0, spawns.dice);
            let spot = spawns.frame.spawn_point(margin, spawns.dice);
            self.spawn(spawns, kind, spot);
        }
    }

    /// Spawns the boss, replacing an enemy if the horde is full. Only the difficulty scales its stats.
    pub fn send_boss(&self, spawns: &mut SpawnContext) -> Option<BossFight> {
        let (kind, boss) = self.links.boss.zip(spawns.tuning.boss.as_ref())?;
        let (figures, side) = (&spawns.tuning.enemies[kind], draw_side(spawns.velocity, 1.0, spawns.dice));
        let (outside, distance) =
            (spot_on(side, figures.radius, spawns.frame, spawns.dice), spawns.tuning.spawning.boss_distance);
        // It rises up the screen, where the HUD does not cover it, and stands while it roars.
        let spot = spawns.middle + if distance > 0.0 { -Vec2::y() * distance } else { outside };
        let state = EnemyState {
            pace: self.scaling.pace,
            damage: figures.damage * self.ferocity,
            wind_up: ticks_in(crate::boss::ROAR) * u32::from(distance > 0.0),
            ..EnemyState::new(kind, figures, self.scaling.numbers * self.toughness)
        };
        if !spawns.horde.spawn(spot, figures.radius, state) {
            spawns.horde.enemies.pop();
            spawns.horde.spawn(spot, figures.radius, state);
        }
        Some(BossFight::begin(spawns.horde.enemies.last_mut()?, boss))
    }

    /// Spawns one enemy, made stronger by the time elapsed. `spot` is relative to the middle of the view.
    pub fn spawn(&self, spawns: &mut SpawnContext, kind: usize, spot: Vec2) {
        let (figures, spawning) = (&spawns.tuning.enemies[kind], &spawns.tuning.spawning);
        let lateness = (seconds_in(spawns.clock) / spawns.tuning.duration).min(1.0);
        let [toughness, ferocity] = [spawning.final_toughness, spawning.final_ferocity]
            .map(|last| 1.0 + (last - 1.0) * lateness * lateness);
        let state = EnemyState {
            // Speeds vary a little, so that a crowd does not move as one block.
            pace: self.scaling.pace * spawns.dice.between(0.88, 1.12),
            damage: figures.damage * ferocity * self.ferocity,
            ..EnemyState::new(kind, figures, toughness * self.toughness)
        };
        spawns.horde.spawn(spawns.middle + spot, figures.radius, state);
    }
}

/// Removes enemies left far behind. Bosses, and all once the clock ends, are moved ahead of the hero.
fn cull_stragglers(
    SpawnContext { tuning, frame, middle, velocity, horde, dice, .. }: &mut SpawnContext,
    is_over: bool,
) {
    horde.retain(|enemy| {
        if frame.beyond(enemy.position - *middle) <= tuning.spawning.cull_margin {
            return true;
        }
        let stays = is_over || tuning.enemies[enemy.state.kind].is_boss;
        if stays {
            let side = draw_side(*velocity, 1.0, dice);
            enemy.place(*middle + spot_on(side, tuning.spawning.spawn_margin, frame, dice));
        }
        stays
    });
}
