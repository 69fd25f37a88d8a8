//! The hero's weapon: aiming, throwing and hitting. Every character's missile is a [`Sword`] here.

use super::{
    attack::{lightness, Attack},
    enemy::Hit,
    Event, Flight, Impact, Pattern, Source, Throw,
};
use crate::{
    ground::{forward, right, turned_towards, unit, yaw_of, Vec2},
    horde::Pool,
    STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

const MOST_SWORDS: usize = 1000;
const MOST_FUSES: usize = 200;
/// Steps from a death to its explosion, so that a chain of them ripples outward.
const FUSE_STEPS: u32 = 6;
/// Metres between missiles that fly abreast.
const ABREAST_SPACING: f32 = 0.6;
/// A missile seeks targets within `SEEK_RADIUS` metres, and homes by `HOMING` radians per metre flown.
const SEEK_RADIUS: f32 = 5.0;
const HOMING: f32 = 0.45;
const SPIRAL_RANGE: f32 = 3.0;
/// The radians to either side at which splinters fly, and their share of the damage and the size.
const SPLINTER_TURN: f32 = 0.6;
pub const SPLINTER_SHARE: f32 = 0.6;
/// A Burst impact's radius in metres at 100% size, and its fraction of the hit's damage.
const BURST_RADIUS: f32 = 1.5;
const BURST_SHARE: f32 = 0.6;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Sword {
    pub position: Vec2,
    pub heading: Vec2,
    /// Metres that it has flown, and has left.
    pub flown: f32,
    pub range: f32,
    /// The enemies that it can still pass through. The missile ends when this falls below zero.
    pub pierce: i32,
    pub is_returning: bool,
    pub is_splinter: bool,
    /// The ids of the last enemies that it hit, which it may still be inside.
    struck: [Option<u32>; 12],
}

#[derive(Serialize, Deserialize)]
pub(super) struct Weapons {
    pub swords: Pool<Sword>,
    /// The position and the remaining steps of each killed enemy that is about to explode.
    fuses: Pool<(Vec2, u32)>,
    /// The splinters made in this step, which join `swords` once those have moved.
    splinters: Pool<Sword>,
}

impl Weapons {
    pub fn new() -> Self {
        Self {
            swords: Pool::new(MOST_SWORDS),
            fuses: Pool::new(MOST_FUSES),
            splinters: Pool::new(MOST_SWORDS),
        }
    }

    pub fn light_fuse(&mut self, at: Vec2) {
        self.fuses.add((at, FUSE_STEPS));
    }

    /// Throws and moves the missiles. With no `aim`, they go at the nearest enemy in view.
    pub fn step(&mut self, aim: Option<Vec2>, pattern: Pattern, attack: &mut Attack) {
        attack.hero.aim = aim.unwrap_or(attack.hero.aim);
        attack.hero.reload -= STEP;
        if attack.hero.reload <= 0.0 {
            attack.hero.reload += 1.0 / attack.hero.stats.attack_rate;
            attack.hero.aim = aim.or_else(|| attack.towards_nearest_in_view()).unwrap_or(attack.hero.aim);
            self.throw(pattern, attack);
        }
        self.swords.retain(|sword| {
            sword.steer(pattern.flight, attack)
                && (sword.fly(pattern.impact, &mut self.splinters, attack)
                    || sword.turn_back(pattern.flight, attack))
        });
        while let Some(splinter) = self.splinters.pop() {
            self.swords.add(splinter);
        }
        self.fuses.retain(|(at, steps_left)| {
            *steps_left -= 1;
            if *steps_left == 0 {
                explode(*at, attack);
            }
            *steps_left > 0
        });
    }

    /// Throws one volley. In each direction the first missile flies straight, and the rest to either side.
    fn throw(&mut self, pattern: Pattern, Attack { hero, tuning, events, .. }: &mut Attack) {
        let (whole, yaw) = (hero.stats.swords as i32, yaw_of(hero.aim));
        let sides = match pattern.throw {
            Throw::ForeAndAft => 2,
            Throw::Cross => 4,
            _ => 1,
        };
        for side in 0..sides {
            let (count, spread) = match pattern.throw {
                Throw::Ring => (2 * whole, TAU),
                Throw::Abreast => (whole, 0.0),
                _ => (if side == 0 { whole } else { (whole + 1) / 2 }, tuning.combat.spread.to_radians()),
            };
            let (yaw, spread) = (yaw + TAU * side as f32 / sides as f32, spread.min(TAU / count as f32));
            for index in 0..count {
                let place = if index % 2 == 0 { -index / 2 } else { (index + 1) / 2 } as f32;
                self.swords.add(Sword {
                    position: if pattern.throw == Throw::Abreast {
                        hero.position + right(yaw) * place * ABREAST_SPACING
                    } else {
                        hero.position
                    },
                    heading: forward(yaw + place * spread),
                    flown: 0.0,
                    range: hero.stats.range
                        * if pattern.flight == Flight::Spiral { SPIRAL_RANGE } else { 1.0 },
                    pierce: hero.stats.pierce as i32,
                    is_returning: false,
                    is_splinter: false,
                    struck: Default::default(),
                });
            }
        }
        events.push(Event::Thrown { hero: hero.player });
    }
}

impl Sword {
    fn way_to_next(&self, attack: &Attack) -> Option<Vec2> {
        attack.way_to_nearest(self.position, SEEK_RADIUS, |enemy| !self.struck.contains(&Some(enemy.id)))
    }

    /// Turns the missile by its flight type. Returns false once it has returned to the hero.
    fn steer(&mut self, flight: Flight, attack: &Attack) -> bool {
        let (stride, home) = (attack.hero.stats.sword_speed * STEP, attack.hero.position - self.position);
        match flight {
            _ if self.is_returning => self.heading = unit(home),
            Flight::Homing if !self.is_splinter => {
                if let Some(way) = self.way_to_next(attack) {
                    self.heading =
                        forward(turned_towards(yaw_of(self.heading), yaw_of(way), HOMING * stride));
                }
            }
            Flight::Spiral => {
                self.heading = forward(yaw_of(self.heading) + stride / (1.5 + 0.2 * self.flown))
            }
            _ => {}
        }
        !self.is_returning || home.norm() > stride
    }

    /// Handles a missile that is spent. Returns true if it now flies back to the hero.
    fn turn_back(&mut self, flight: Flight, attack: &Attack) -> bool {
        let turns = flight == Flight::Return && !self.is_returning && !self.is_splinter;
        let stats = &attack.hero.stats;
        (self.is_returning, self.range, self.pierce, self.struck) =
            (true, 2.0 * stats.range, stats.pierce as i32, Default::default());
        turns
    }

    /// Moves the missile and deals its hits. Returns false once its pierce or its range is spent.
    fn fly(&mut self, impact: Impact, splinters: &mut Pool<Self>, attack: &mut Attack) -> bool {
        let stats = attack.hero.stats;
        let (length, radius) = (
            (stats.sword_speed * STEP).min(self.range),
            attack.tuning.combat.sword_radius * stats.size / 100.0,
        );
        // Hits per step are limited to the size of `struck`, or the first enemy would be hit again.
        for _ in 0..self.struck.len() {
            let met = attack.horde.first_hit(self.position, self.heading, length, radius, |enemy| {
                enemy.state.health > 0.0 && !self.struck.contains(&Some(enemy.id))
            });
            let Some((index, _)) = met else { break };
            let is_critical = attack.dice.between(0.0, 100.0) < stats.critical_chance;
            let factor = if is_critical { stats.critical_damage / 100.0 } else { 1.0 }
                * if self.is_splinter { SPLINTER_SHARE } else { 1.0 };
            if let Some(enemy) = attack.hit(index, attack.weapon_hit(factor, is_critical), Source::Weapon) {
                enemy.shove(self.heading * stats.knockback * lightness(enemy));
            }
            let (enemy, is_first) = (attack.horde.enemies[index], self.struck[0].is_none());
            self.struck.rotate_right(1);
            (self.struck[0], self.pierce) = (Some(enemy.id), self.pierce - 1);
            match impact {
                Impact::Bounce => self.heading = self.way_to_next(attack).unwrap_or(self.heading),
                Impact::Split if is_first => [-SPLINTER_TURN, SPLINTER_TURN].into_iter().for_each(|turn| {
                    let heading = forward(yaw_of(self.heading) + turn);
                    splinters.add(Self {
                        heading,
                        range: stats.range / 2.0,
                        pierce: 0,
                        is_splinter: true,
                        is_returning: false,
                        ..*self
                    });
                }),
                Impact::Burst if is_first && !self.is_returning => {
                    let (at, radius) = (enemy.position, BURST_RADIUS * stats.size / 100.0);
                    attack.events.push(Event::MissileBurst { at, radius });
                    attack.hit_all(
                        (at, radius),
                        (attack.weapon_hit(BURST_SHARE, false), Source::Weapon),
                        stats.knockback,
                    );
                }
                _ => {}
            }
            if self.pierce < 0 {
                return false;
            }
        }
        self.position += self.heading * length;
        (self.flown, self.range) = (self.flown + length, self.range - length);
        self.range > 0.0
    }
}

fn explode(at: Vec2, attack: &mut Attack) {
    let hit = Hit { fire: attack.hero.stats.damage + attack.hero.stats.fire, ..Hit::default() };
    attack.events.push(Event::Exploded { at });
    attack.hit_some(
        (at, attack.tuning.combat.blast_radius),
        (hit, Source::Explosions),
        |_| true,
        |enemy| unit(enemy.position - at) * 0.4,
    );
}
