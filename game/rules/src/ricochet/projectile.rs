//! A bolt's flight: swept along its whole path, from edge to edge.

use super::{Event, Monster, ProjectilePreset, ViewBounds};
use crate::{
    ground::{unit, Vec2},
    horde::{Horde, Pool},
    STEP,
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Projectile {
    /// The projectile's index in the preset's `projectiles`.
    pub kind: usize,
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
    pub player: Vec2,
    pub assist: f32,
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
        bolt.position = self.player + self.frame.carried(bolt.position - self.player);
        let mut travel = bolt.speed.min(TOP_SPEED) * STEP;
        for _ in 0..MOST_LEGS {
            let (edge, to_edge) = self.frame.exit(bolt.position - self.player, bolt.heading);
            let leg = travel.min(to_edge);
            if figures.bounce_effect.is_armed(bolt) && !self.strike(bolt, leg, figures) {
                return false;
            }
            bolt.position += bolt.heading * leg;
            bolt.leg += leg;
            if to_edge > travel {
                break;
            }
            travel -= leg;
            self.bounce(bolt, edge, figures);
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
                Some(radius) => {
                    self.events.push(Event::Burst { at, radius, kind: bolt.kind });
                    self.horde.within(at, radius, |index| _ = self.caught.add(index));
                    while let Some(index) = self.caught.pop() {
                        self.hurt(index, bolt, unit(self.horde.enemies[index].position - at) * 3.0);
                    }
                }
                None => self.hurt(index, bolt, bolt.heading),
            }
            bolt.pierce -= 1;
            if bolt.pierce == 0 {
                return false;
            }
        }
        true
    }

    fn hurt(&mut self, index: usize, bolt: &Projectile, push: Vec2) {
        let enemy = &mut self.horde.enemies[index];
        (enemy.state.health, enemy.state.steps_since_hit) = (enemy.state.health - bolt.damage, 0);
        enemy.shove(push * KNOCKBACK * (0.25 / (enemy.radius * enemy.radius)).min(1.0));
        self.events.push(Event::Struck { at: enemy.position, kind: bolt.kind, damage: bolt.damage });
    }

    fn bounce(&mut self, bolt: &mut Projectile, edge: usize, figures: &ProjectilePreset) {
        let (at, spot) = (bolt.position, bolt.position - self.player);
        let mirror = self.frame.mirrored(spot, bolt.heading);
        bolt.heading = self.assisted(at, mirror);
        (bolt.bounces, bolt.leg, bolt.struck) = (bolt.bounces + 1, 0.0, [None; REMEMBERED]);
        self.events.push(Event::Bounced {
            at,
            edge,
            kind: bolt.kind,
            count: bolt.bounces,
            mirror,
            taken: bolt.heading,
        });
        let headings = figures.bounce_effect.on_bounce(bolt, figures.strength).into_iter().flatten();
        if let Some(heading) = headings.into_iter().find(|&heading| self.frame.leads_in(spot, heading)) {
            self.twins.add(Projectile { heading, ..*bolt });
        }
    }

    /// Returns the direction to the eligible enemy best aligned with `mirror`, or `mirror` if there is none.
    fn assisted(&mut self, at: Vec2, mirror: Vec2) -> Vec2 {
        let (least, mut best) = (libm::cosf(self.assist.min(1.0) * FRAC_PI_2).max(0.0), None::<(f32, Vec2)>);
        if self.assist > 0.0 {
            self.horde.within(self.player, self.frame.reach(), |index| {
                let enemy = &self.horde.enemies[index];
                let way = unit(enemy.position - at);
                let is_seen =
                    || enemy.state.health > 0.0 && self.frame.beyond(enemy.position - self.player) < 0.0;
                if way.dot(&mirror) > least && is_seen() && self.frame.leads_in(at - self.player, way) {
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
