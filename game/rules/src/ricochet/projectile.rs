//! A bolt's flight: swept along its whole path, from edge to edge.

use super::{
    BounceEffect, Bumper, EnemyPreset, Event, Habit, Monster, ProjectilePreset, Surface, ViewBounds,
};
use crate::{
    ground::{reflected, unit, Vec2},
    horde::{Horde, Pool},
    MOST_PLAYERS, STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_PI_2;

/// The cap on a bolt's speed after all multipliers, in metres per second.
const TOP_SPEED: f32 = 240.0;
/// The most bounces in one step. Only a view narrower than one step's flight could cause more.
const MOST_LEGS: u32 = 6;
/// A bolt remembers this many enemies, so that it does not hit one again while still inside it.
const REMEMBERED: usize = 16;
/// Metres that a hit knocks back an enemy of half a metre's radius.
const KNOCKBACK: f32 = 0.45;
/// A shell lets this share through of a bolt that has fewer bounces than `SHELL_BOUNCES`.
const SHELL_LEAK: f32 = 0.2;
pub const SHELL_BOUNCES: u32 = 3;
/// An edge bats a bolt if it moves against it at this many metres per second.
const BAT_SPEED: f32 = 2.5;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Projectile {
    /// The projectile's index in the preset's `projectiles`.
    pub kind: usize,
    /// The mage who cast it.
    pub caster: usize,
    pub position: Vec2,
    pub heading: Vec2,
    /// Metres since it was fired or last bounced.
    pub leg: f32,
    pub speed: f32,
    pub radius: f32,
    pub damage: f32,
    pub pierce: u32,
    pub steps_left: u32,
    pub bounces: u32,
    /// The ids of the enemies that it hit last, newest first.
    pub(super) struck: [Option<u32>; REMEMBERED],
}

/// Everything that bolts read or change during one step.
pub(super) struct Flight<'a> {
    pub frame: &'a ViewBounds,
    /// Where the view is centred, and how it moves.
    pub middle: Vec2,
    pub velocity: Vec2,
    /// The enemies that each mage's bolts have killed.
    pub kills: [u32; MOST_PLAYERS],
    pub assist: f32,
    /// In trials: the share of damage that each bounce adds, and the most bounces that count.
    pub growth: Option<(f32, u32)>,
    pub bumpers: &'a [Bumper],
    pub enemies: &'a [EnemyPreset],
    pub reports_candidates: bool,
    pub horde: &'a mut Horde<Monster>,
    /// Bolts that split off, and the indices of the enemies in a blast.
    pub twins: &'a mut Pool<Projectile>,
    pub caught: &'a mut Pool<usize>,
    pub events: &'a mut Vec<Event>,
}

impl Flight<'_> {
    /// Moves a bolt by one step, and returns whether it is still flying.
    pub fn fly(&mut self, bolt: &mut Projectile, figures: &ProjectilePreset) -> bool {
        bolt.position = self.middle + self.frame.carried(bolt.position - self.middle);
        let mut travel = bolt.speed.min(TOP_SPEED) * STEP;
        for _ in 0..MOST_LEGS {
            let (edge, to_edge) = self.frame.exit(bolt.position - self.middle, bolt.heading);
            let met =
                self.bumpers.iter().filter_map(|own| Some((own, own.met_from(bolt.position, bolt.heading)?)));
            let bumper = met.filter(|met| met.1 < to_edge).min_by(|a, b| a.1.total_cmp(&b.1));
            let to_bounce = bumper.map_or(to_edge, |met| met.1);
            let leg = travel.min(to_bounce);
            if figures.bounce_effect.is_armed(bolt) && !self.strike(bolt, leg, figures) {
                return false;
            }
            bolt.position += bolt.heading * leg;
            bolt.leg += leg;
            if to_bounce > travel {
                break;
            }
            travel -= leg;
            self.bounce(bolt, edge, bumper.map(|met| met.0), figures);
        }
        bolt.steps_left = bolt.steps_left.saturating_sub(1);
        bolt.steps_left > 0
    }

    /// Hits what lies along the next `leg` metres, nearest first. Returns whether it has pierce left.
    fn strike(&mut self, bolt: &mut Projectile, leg: f32, figures: &ProjectilePreset) -> bool {
        for _ in 0..REMEMBERED {
            let is_fresh = |id| !bolt.struck.contains(&Some(id));
            let met = self.horde.first_hit(bolt.position, bolt.heading, leg, bolt.radius, |enemy| {
                enemy.state.health > 0.0 && is_fresh(enemy.id)
            });
            let Some((index, _)) = met else { break };
            let (id, at) = (self.horde.enemies[index].id, self.horde.enemies[index].position);
            bolt.struck.rotate_right(1);
            bolt.struck[0] = Some(id);
            match figures.bounce_effect.blast(figures.strength) {
                Some(radius) => self.blast(at, radius, bolt),
                None => self.hurt(index, bolt, bolt.heading),
            }
            match figures.bounce_effect {
                BounceEffect::Arcs => self.arc(index, bolt, figures.strength),
                BounceEffect::Chills => {
                    let monster = &mut self.horde.enemies[index].state;
                    let least = monster.speed.min(self.enemies[monster.kind].speed / 2.0);
                    monster.speed = (monster.speed * (1.0 - figures.strength)).max(least);
                }
                _ => {}
            }
            bolt.pierce -= 1;
            if bolt.pierce == 0 {
                return false;
            }
        }
        true
    }

    fn blast(&mut self, at: Vec2, radius: f32, bolt: &Projectile) {
        self.events.push(Event::Burst { at, radius, kind: bolt.kind });
        self.horde.within(at, radius, |index| _ = self.caught.add(index));
        while let Some(index) = self.caught.pop() {
            self.hurt(index, bolt, unit(self.horde.enemies[index].position - at) * 3.0);
        }
    }

    fn arc(&mut self, first: usize, bolt: &Projectile, reach: f32) {
        let (from, mut leaps) = (self.horde.enemies[first].position, bolt.bounces);
        self.horde.within(from, reach, |index| _ = index != first && self.caught.add(index));
        while let Some(index) = self.caught.pop() {
            if leaps > 0 && self.horde.enemies[index].state.health > 0.0 {
                leaps -= 1;
                self.events.push(Event::Arced {
                    from,
                    to: self.horde.enemies[index].position,
                    kind: bolt.kind,
                });
                self.hurt(index, bolt, Vec2::zeros());
            }
        }
    }

    fn hurt(&mut self, index: usize, bolt: &Projectile, push: Vec2) {
        let enemy = &mut self.horde.enemies[index];
        let is_turned =
            self.enemies[enemy.state.kind].habit == Habit::Shelled && bolt.bounces < SHELL_BOUNCES;
        let grown = self.growth.map_or(1.0, |(gain, most)| 1.0 + gain * bolt.bounces.min(most) as f32);
        let damage = bolt.damage * grown * if is_turned { SHELL_LEAK } else { 1.0 };
        self.kills[bolt.caster] += u32::from(enemy.state.health > 0.0 && enemy.state.health <= damage);
        (enemy.state.health, enemy.state.steps_since_hit) = (enemy.state.health - damage, 0);
        enemy.shove(push * KNOCKBACK * (0.25 / (enemy.radius * enemy.radius)).min(1.0));
        self.events.push(Event::Struck { at: enemy.position, kind: bolt.kind, damage });
        self.events.extend(is_turned.then_some(Event::Glanced { at: enemy.position }));
    }

    fn bounce(
        &mut self,
        bolt: &mut Projectile,
        edge: usize,
        bumper: Option<&Bumper>,
        figures: &ProjectilePreset,
    ) {
        let (at, spot) = (bolt.position, bolt.position - self.middle);
        let outward = bumper.map(|bumper| unit(bumper.offset(at)));
        let mirror = outward.map_or_else(
            || self.frame.mirrored(spot, bolt.heading),
            |outward| reflected(bolt.heading, outward),
        );
        let (off, credit) = match bumper.map(|bumper| bumper.bounces << u32::from(bumper.is_lit)) {
            Some(1) => (Surface::Pillar, 1),
            Some(credit) => (Surface::Mirror, credit),
            None if self.growth.is_some() && self.frame.inward(edge).dot(&self.velocity) > BAT_SPEED => {
                (Surface::Bat(edge), 2)
            }
            None => (Surface::Edge(edge), 1),
        };
        bolt.speed *= if off == Surface::Bat(edge) { 1.2 } else { 1.0 };
        bolt.heading = self.assisted(at, mirror, outward);
        (bolt.bounces, bolt.leg, bolt.struck) = (bolt.bounces + credit, 0.0, [None; REMEMBERED]);
        self.events.push(Event::Bounced {
            at,
            off,
            kind: bolt.kind,
            count: bolt.bounces,
            mirror,
            taken: bolt.heading,
        });
        if figures.bounce_effect == BounceEffect::Echoes {
            self.blast(at, figures.strength, bolt);
        }
        let headings = figures.bounce_effect.on_bounce(bolt, figures.strength).into_iter().flatten();
        if let Some(heading) = headings.into_iter().find(|&heading| self.frame.leads_in(spot, heading)) {
            self.twins.add(Projectile { heading, ..*bolt });
        }
    }

    /// Returns the direction to the eligible enemy best aligned with `mirror`, or `mirror` if there is none.
    /// Off a bumper, whose surface faces `outward`, any enemy on that side is eligible.
    fn assisted(&mut self, at: Vec2, mirror: Vec2, outward: Option<Vec2>) -> Vec2 {
        let (least, mut best) = (libm::cosf(self.assist.min(1.0) * FRAC_PI_2).max(0.0), None::<(f32, Vec2)>);
        if self.assist > 0.0 {
            self.horde.within(self.middle, self.frame.reach(), |index| {
                let enemy = &self.horde.enemies[index];
                let way = unit(enemy.position - at);
                let is_seen =
                    || enemy.state.health > 0.0 && self.frame.beyond(enemy.position - self.middle) < 0.0;
                let is_ahead = outward.map_or(way.dot(&mirror) > least, |outward| way.dot(&outward) > 0.05);
                if is_ahead && is_seen() && self.frame.leads_in(at - self.middle, way) {
                    self.events.extend(
                        self.reports_candidates.then_some(Event::Considered { from: at, to: enemy.position }),
                    );
                    best = best.filter(|best| best.0 >= way.dot(&mirror)).or(Some((way.dot(&mirror), way)));
                }
            });
        }
        best.map_or(mirror, |best| best.1)
    }
}
