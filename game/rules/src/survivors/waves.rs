//! Where and when enemies come, and what becomes of those left behind.

use super::{links::Links, Event, Foe, Hero, Rate, Showdown, SurvivorsTuning};
use crate::{
    dice::Dice,
    ground::{forward, yaw_of, Vec2},
    horde::{Frame, Horde},
    seconds_in, ticks_in, Scaling, STEP,
};
use serde::Serialize;
use std::f32::consts::TAU;

pub(super) const SIDES: u32 = 8;
const SIDE: f32 = TAU / SIDES as f32;
/// Steps between looks for enemies left behind.
const ROLL_CALL: u32 = 15;
/// A large burst is spread this much deeper, in metres for each root of its count, so that it is not one pile.
const BURST_DEPTH: f32 = 0.22;

#[derive(Serialize)]
pub(super) struct Waves {
    scaling: Scaling,
    /// Enemies to keep alive in place of the timeline's, or 0.
    pub stress: u32,
    /// The share of an enemy that has built up at each rate.
    owed: Vec<f32>,
    #[serde(skip)]
    links: Links,
}

/// What the waves work on in one step.
pub(super) struct Muster<'a> {
    pub tuning: &'a SurvivorsTuning,
    pub frame: &'a Frame,
    pub hero: &'a Hero,
    pub clock: u32,
    pub horde: &'a mut Horde<Foe>,
    pub dice: &'a mut Dice,
}

impl Rate {
    /// Enemies a second.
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

/// `ahead_share` of the draws are the side being moved towards, and the others share the rest.
fn draw_side(velocity: Vec2, ahead_share: f32, dice: &mut Dice) -> u32 {
    let ahead = side_of(velocity);
    match ahead.filter(|_| dice.between(0.0, 1.0) < ahead_share) {
        Some(ahead) => ahead,
        None => dice.weighted((0..SIDES).map(|side| (side, u32::from(Some(side) != ahead)))).unwrap_or(0),
    }
}

/// Anywhere along a side, this many metres out of view. It is relative to the hero.
fn spot_on(side: u32, margin: f32, frame: &Frame, dice: &mut Dice) -> Vec2 {
    frame.towards(forward((side as f32 + dice.between(-0.49, 0.49)) * SIDE), margin)
}

impl Waves {
    pub fn new(scaling: Scaling, stress: u32, links: Links) -> Self {
        Self { scaling, stress, owed: vec![0.0; links.rates.len()], links }
    }

    pub fn step(&mut self, muster: &mut Muster, events: &mut Vec<Event>) {
        if self.stress > 0 {
            return self.top_up(muster);
        }
        let (tuning, clock) = (muster.tuning, muster.clock);
        let is_over = clock >= ticks_in(tuning.duration);
        if clock.is_multiple_of(ROLL_CALL) {
            call_roll(muster, is_over);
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
            self.send(muster, kind, count);
            events.push(Event::BurstCame { kind });
        }
        for (index, rate) in tuning.rates.iter().enumerate() {
            let owed = self.owed[index] + rate.at(seconds_in(clock)) * self.scaling.numbers * STEP;
            self.owed[index] = owed.fract();
            self.send(muster, self.links.rates[index], owed as u32);
        }
    }

    fn send(&self, muster: &mut Muster, kind: usize, count: u32) {
        let figures = &muster.tuning.spawning;
        let depth =
            (BURST_DEPTH * (count as f32).sqrt()).min((figures.cull_margin - figures.spawn_margin) / 2.0);
        for _ in 0..count.min(figures.most_alive.saturating_sub(muster.horde.enemies.len() as u32)) {
            let side = draw_side(muster.hero.velocity, figures.ahead_share, muster.dice);
            let margin = figures.spawn_margin + muster.dice.between(0.0, depth);
            let spot = spot_on(side, margin, muster.frame, muster.dice);
            self.spawn(muster, kind, spot);
        }
    }

    /// In the mix that the timeline ends on.
    fn top_up(&self, muster: &mut Muster) {
        let tuning = muster.tuning;
        for _ in muster.horde.enemies.len() as u32..self.stress {
            let shares = tuning.rates.iter().map(|rate| (rate.at(tuning.duration) * 100.0) as u32);
            let kind = muster.dice.weighted(self.links.rates.iter().copied().zip(shares)).unwrap_or(0);
            let margin = muster.frame.stress_margin(self.stress, muster.clock == 0, muster.dice);
            let spot = muster.frame.spawn_point(margin, muster.dice);
            self.spawn(muster, kind, spot);
        }
    }

    /// It takes the place of another if the horde is full. Its figures are its own, but for the difficulty.
    pub fn send_boss(&self, muster: &mut Muster) -> Option<Showdown> {
        let (kind, boss) = self.links.boss.zip(muster.tuning.boss.as_ref())?;
        let (figures, side) =
            (&muster.tuning.enemies[kind], draw_side(muster.hero.velocity, 1.0, muster.dice));
        let spot = muster.hero.position + spot_on(side, figures.radius, muster.frame, muster.dice);
        let foe = Foe { pace: self.scaling.pace, ..Foe::new(kind, figures, self.scaling.numbers) };
        if !muster.horde.spawn(spot, figures.radius, foe) {
            muster.horde.enemies.pop();
            muster.horde.spawn(spot, figures.radius, foe);
        }
        Some(Showdown::begin(muster.horde.enemies.last_mut()?, boss))
    }

    /// `spot` is relative to the hero.
    pub fn spawn(&self, muster: &mut Muster, kind: usize, spot: Vec2) {
        let (figures, spawning) = (&muster.tuning.enemies[kind], &muster.tuning.spawning);
        let lateness = (seconds_in(muster.clock) / muster.tuning.duration).min(1.0);
        let [toughness, ferocity] = [spawning.final_toughness, spawning.final_ferocity]
            .map(|last| 1.0 + (last - 1.0) * lateness * lateness);
        let foe = Foe {
            // A little apart, so that a crowd does not move as one block.
            pace: self.scaling.pace * muster.dice.between(0.88, 1.12),
            damage: figures.damage * ferocity,
            ..Foe::new(kind, figures, toughness)
        };
        muster.horde.spawn(muster.hero.position + spot, figures.radius, foe);
    }
}

/// Those far behind go back to the pool. Bosses, and all once the clock has ended, are put in the hero's way.
fn call_roll(Muster { tuning, frame, hero, horde, dice, .. }: &mut Muster, is_over: bool) {
    horde.retain(|enemy| {
        if frame.beyond(enemy.position - hero.position) <= tuning.spawning.cull_margin {
            return true;
        }
        let stays = is_over || tuning.enemies[enemy.state.kind].is_boss;
        if stays {
            let side = draw_side(hero.velocity, 1.0, dice);
            enemy.place(hero.position + spot_on(side, tuning.spawning.spawn_margin, frame, dice));
        }
        stays
    });
}
