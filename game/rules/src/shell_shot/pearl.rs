//! A pearl's flight. Each step sweeps its whole path, so at no speed does it skip a crab.

use super::{Arena, Charms, Crab, CrabKind, Event, Gait, Habit, Power, ShellShotTuning};
use crate::{
    ground::{distance_to_circle, forward, reflected, turned_towards, unit, yaw_of, Vec2},
    STEP,
};
use serde::{Deserialize, Serialize};

/// The most urchins that one pearl bounces off.
const MOST_BUMPS: u32 = 4;
/// Frost and undertow reach this many metres from the pearl.
const WAKE: f32 = 2.4;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pearl {
    /// The oyster that it came from.
    pub owner: usize,
    pub position: Vec2,
    pub heading: Vec2,
    pub radius: f32,
    pub speed: f32,
    /// Metres since it was fired or last turned back.
    pub flown: f32,
    /// Metres until it breaks, at the end of its range or on a rock.
    range_left: f32,
    pub pierce_left: u32,
    /// False for a shard or a side shot, on which charms have no effect.
    pub is_whole: bool,
    pub(super) streak: u32,
    rebounds: u32,
    bumps: u32,
    has_returned: bool,
    /// The urchin that it last bounced off.
    last_bump: Option<u32>,
}

/// What a pearl flies through in one step.
pub(super) struct Water<'a> {
    pub arena: &'a Arena,
    pub tuning: &'a ShellShotTuning,
    pub charms: &'a Charms,
    pub oyster: Vec2,
    pub crabs: &'a mut Vec<Crab>,
    pub events: &'a mut Vec<Event>,
}

/// The direction to the prey that lies nearest to `heading`, within the angle whose cosine is `least`.
pub fn prey_ahead(from: Vec2, heading: Vec2, least: f32, crabs: &[Crab], kinds: &[CrabKind]) -> Option<Vec2> {
    let ways = crabs.iter().filter(|crab| crab.is_prey(&kinds[crab.kind])).map(|crab| crab.position - from);
    let appeal = |way: &Vec2| unit(*way).dot(&heading) - 0.03 * way.norm();
    ways.filter(|way| unit(*way).dot(&heading) > least)
        .max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
        .map(unit)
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
            owner: 0,
            position,
            heading,
            radius: tuning.pearl.radius,
            speed: tuning.pearl.speed,
            flown: 0.0,
            range_left: Self::range(position, heading, arena, tuning),
            pierce_left: pierce,
            is_whole: true,
            streak: 0,
            rebounds: 0,
            bumps: 0,
            has_returned: false,
            last_bump: None,
        }
    }

    /// Makes it a small pearl that flies half as far.
    pub(super) fn shard(self) -> Self {
        Self { is_whole: false, radius: self.radius * 0.6, range_left: self.range_left.min(7.0), ..self }
    }

    /// Returns how far a pearl fired from here would fly. Only its centre hits rocks, so grazes pass.
    pub fn range(position: Vec2, heading: Vec2, arena: &Arena, tuning: &ShellShotTuning) -> f32 {
        arena.clear_run(position, heading, 0.0).min(tuning.pearl.range)
    }

    fn strength(&self, power: Power, water: &Water) -> f32 {
        water.charms.strength(power) * f32::from(self.is_whole)
    }

    /// Removes the crabs that it destroys, nearest first. Returns whether it flies on.
    pub(super) fn fly(&mut self, water: &mut Water) -> bool {
        self.work_charms(water);
        let mut travel = (self.speed * STEP).min(self.range_left);
        while let Some((index, distance)) = self.first_met(water).filter(|met| met.1 <= travel) {
            let (crab, kind) = (&water.crabs[index], &water.tuning.crabs[water.crabs[index].kind]);
            if kind.habit == Habit::Bounces {
                self.position += self.heading * distance;
                return self.bump(index, water);
            }
            if crab.blocks(kind, self.heading) && self.strength(Power::Cannonball, water) == 0.0 {
                water.events.push(Event::Blocked { at: crab.position });
                self.pierce_left = 0;
            } else {
                self.strike(index, water);
            }
            if self.pierce_left == 0 {
                (travel, self.range_left) = (distance, distance);
                break;
            }
        }
        self.position += self.heading * travel;
        (self.range_left, self.flown) = (self.range_left - travel, self.flown + travel);
        let flies_on = self.range_left > 0.0 || self.turn_back(water);
        water.events.extend((!flies_on).then_some(Event::PearlBroke { at: self.position }));
        flies_on
    }

    fn strike(&mut self, index: usize, water: &mut Water) {
        let crab = &mut water.crabs[index];
        let blow = self.pierce_left.min(crab.toughness);
        self.pierce_left -= blow;
        crab.toughness -= blow;
        if crab.toughness == 0 {
            self.streak += 1;
            water.events.push(water.crabs.remove(index).destroyed(self.streak, self.heading, water.tuning));
        } else {
            water.events.push(Event::Dented { crab: crab.id, at: crab.position });
        }
    }

    fn head(&mut self, heading: Vec2, water: &Water) {
        (self.heading, self.flown) = (heading, 0.0);
        self.range_left = Self::range(self.position, heading, water.arena, water.tuning);
    }

    fn bump(&mut self, urchin: usize, water: &mut Water) -> bool {
        let (id, normal) = (water.crabs[urchin].id, unit(self.position - water.crabs[urchin].position));
        let mirror = reflected(self.heading, normal);
        self.head(
            prey_ahead(self.position, mirror, -0.3, water.crabs, &water.tuning.crabs).unwrap_or(mirror),
            water,
        );
        (self.bumps, self.last_bump, self.pierce_left) = (self.bumps + 1, Some(id), self.pierce_left + 2);
        water.events.push(Event::Rebounded { at: self.position });
        self.bumps <= MOST_BUMPS
    }

    /// Sends a pearl on from where it would break, if a charm can.
    fn turn_back(&mut self, water: &mut Water) -> bool {
        let is_on_rock = self.pierce_left > 0 && water.arena.clearance(self.position) < 0.05;
        let comeback = self.strength(Power::Boomerang, water);
        if is_on_rock && (self.rebounds as f32) < self.strength(Power::Rebound, water) {
            let normal = water.arena.normal_at(self.position);
            let mirror = reflected(self.heading, normal);
            let aimed = prey_ahead(self.position, mirror, 0.8, water.crabs, &water.tuning.crabs);
            (self.rebounds, self.position) = (self.rebounds + 1, self.position + normal * 0.06);
            self.pierce_left += 1;
            self.head(aimed.filter(|way| way.dot(&normal) > 0.0).unwrap_or(mirror), water);
            water.events.push(Event::Rebounded { at: self.position });
        } else if comeback > 0.0 && !self.has_returned {
            let home = water.oyster - self.position;
            (self.has_returned, self.pierce_left) = (true, self.pierce_left + comeback as u32);
            self.head(unit(home), water);
            self.range_left = self.range_left.min(home.norm());
        } else {
            return false;
        }
        true
    }

    fn work_charms(&mut self, water: &mut Water) {
        let [seeking, snow, frost, undertow] =
            [Power::Seeker, Power::Snowball, Power::Frost, Power::Undertow]
                .map(|power| self.strength(power, water));
        if let Some(way) = prey_ahead(self.position, self.heading, 0.6, water.crabs, &water.tuning.crabs)
            .filter(|_| seeking > 0.0)
        {
            self.heading = forward(turned_towards(yaw_of(self.heading), yaw_of(way), seeking * STEP));
            self.range_left = self.range_left.min(water.arena.clear_run(self.position, self.heading, 0.0));
        }
        let [before, after] =
            [self.flown, self.flown + self.speed * STEP].map(|metres| (metres * snow / 10.0) as u32);
        self.pierce_left += after - before;
        self.radius = (self.radius + 0.3 * snow * STEP).min(self.radius.max(1.2));
        for crab in water.crabs.iter_mut().filter(|_| frost + undertow > 0.0) {
            let (kind, towards) = (&water.tuning.crabs[crab.kind], self.position - crab.position);
            if towards.norm() > WAKE + kind.radius || !crab.is_prey(kind) || kind.habit == Habit::Boss {
                continue;
            }
            let aside = towards - self.heading * towards.dot(&self.heading);
            crab.position =
                water.arena.pushed_clear(crab.position + aside.cap_magnitude(undertow * STEP), kind.radius);
            if frost > 0.0 && crab.gait != Gait::Digging {
                crab.begin(Gait::Stopped, frost);
            }
        }
    }

    fn first_met(&self, water: &Water) -> Option<(usize, f32)> {
        let met = water.crabs.iter().enumerate().filter_map(|(index, crab)| {
            let kind = &water.tuning.crabs[crab.kind];
            let distance =
                distance_to_circle(self.position, self.heading, crab.position, kind.radius + self.radius)?;
            (!crab.is_buried(kind) && self.last_bump != Some(crab.id)).then_some((index, distance))
        });
        met.min_by(|a, b| a.1.total_cmp(&b.1))
    }
}

impl Crab {
    /// The event of its end, as kill number `streak` of one shot.
    pub(super) fn destroyed(&self, streak: u32, heading: Vec2, tuning: &ShellShotTuning) -> Event {
        let multiplier = if tuning.crabs[self.kind].habit == Habit::Boss {
            1
        } else {
            1 + tuning.pearl.streak_bonus * (streak - 1)
        };
        let points = tuning.crabs[self.kind].score.saturating_mul(multiplier);
        Event::Destroyed { at: self.position, kind: self.kind, points, streak, heading }
    }
}
