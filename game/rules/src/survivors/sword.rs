//! The hero's attack: aiming, throwing, and what a sword meets.

use super::{foe::Hit, Event, Foe, Hero, SurvivorsTuning};
use crate::{
    dice::Dice,
    ground::{forward, unit, yaw_of, Vec2},
    horde::{Frame, Horde, Pool},
    STEP,
};
use serde::Serialize;
use std::f32::consts::TAU;

const MOST_SWORDS: usize = 1000;
const MOST_FUSES: usize = 200;
/// Steps from a death to its explosion, so that a chain of them ripples outward.
const FUSE_STEPS: u32 = 6;
/// The radius of an enemy that takes the whole of a knockback.
const LIGHT_RADIUS: f32 = 0.35;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Sword {
    pub position: Vec2,
    pub heading: Vec2,
    /// Metres that it has flown, and has left.
    pub flown: f32,
    pub range: f32,
    /// It ends when this falls below zero.
    pub pierce: i32,
    /// The ids of the last enemies that it hit, which it may still be inside.
    struck: [Option<u32>; 12],
}

#[derive(Serialize)]
pub(super) struct Armoury {
    pub swords: Pool<Sword>,
    /// The slain who are about to explode, with their steps left.
    fuses: Pool<(Vec2, u32)>,
    #[serde(skip)]
    caught: Pool<usize>,
}

/// What the attack works on in one step.
pub(super) struct Attack<'a> {
    pub hero: &'a mut Hero,
    pub frame: &'a Frame,
    pub tuning: &'a SurvivorsTuning,
    pub horde: &'a mut Horde<Foe>,
    pub dice: &'a mut Dice,
    pub events: &'a mut Vec<Event>,
}

impl Armoury {
    pub fn new(most_enemies: u32) -> Self {
        Self {
            swords: Pool::new(MOST_SWORDS),
            fuses: Pool::new(MOST_FUSES),
            caught: Pool::new(most_enemies as usize),
        }
    }

    pub fn light_fuse(&mut self, at: Vec2) {
        self.fuses.add((at, FUSE_STEPS));
    }

    /// With no `aim`, swords go at the nearest enemy in view.
    pub fn step(&mut self, aim: Option<Vec2>, attack: &mut Attack) {
        attack.hero.aim = aim.unwrap_or(attack.hero.aim);
        attack.hero.reload -= STEP;
        if attack.hero.reload <= 0.0 {
            attack.hero.reload += 1.0 / attack.hero.stats.attack_rate;
            attack.hero.aim = aim.or_else(|| attack.towards_nearest()).unwrap_or(attack.hero.aim);
            self.throw(attack);
        }
        self.swords.retain(|sword| attack.fly(sword));
        self.fuses.retain(|(at, steps_left)| {
            *steps_left -= 1;
            if *steps_left == 0 {
                attack.explode(*at, &mut self.caught);
            }
            *steps_left > 0
        });
    }

    /// The first flies true, and the rest fan out to either side of it.
    fn throw(&mut self, Attack { hero, tuning, events, .. }: &mut Attack) {
        let (count, yaw) = (hero.stats.swords as i32, yaw_of(hero.aim));
        let spread = tuning.combat.spread.to_radians().min(TAU / count as f32);
        for index in 0..count {
            let place = if index % 2 == 0 { -index / 2 } else { (index + 1) / 2 };
            self.swords.add(Sword {
                position: hero.position,
                heading: forward(yaw + place as f32 * spread),
                flown: 0.0,
                range: hero.stats.range,
                pierce: hero.stats.pierce as i32,
                struck: Default::default(),
            });
        }
        events.push(Event::Thrown);
    }
}

impl Attack<'_> {
    fn towards_nearest(&self) -> Option<Vec2> {
        let mut nearest = (f32::MAX, None);
        for enemy in self.horde.enemies.iter() {
            let spot = enemy.position - self.hero.position;
            let distance = spot.x * spot.x + spot.y * spot.y;
            if distance < nearest.0 && self.frame.beyond(spot) < 0.0 {
                nearest = (distance, spot.try_normalize(1e-4));
            }
        }
        nearest.1
    }

    /// False once it has ended.
    fn fly(&mut self, sword: &mut Sword) -> bool {
        let (stats, combat) = (&self.hero.stats, &self.tuning.combat);
        let (length, radius) =
            ((stats.sword_speed * STEP).min(sword.range), combat.sword_radius * stats.size / 100.0);
        // No more than it can remember, or it would come round to the first again.
        for _ in 0..sword.struck.len() {
            let met = self.horde.first_hit(sword.position, sword.heading, length, radius, |enemy| {
                enemy.state.health > 0.0 && !sword.struck.contains(&Some(enemy.id))
            });
            let Some(enemy) = met.map(|(index, _)| &mut self.horde.enemies[index]) else { break };
            let (figures, is_critical) = (
                &self.tuning.enemies[enemy.state.kind],
                self.dice.between(0.0, 100.0) < stats.critical_chance,
            );
            let factor = if is_critical { stats.critical_damage / 100.0 } else { 1.0 };
            let [physical, fire, frost, armour] =
                [stats.damage, stats.fire, stats.frost, stats.armour_damage].map(|part| part * factor);
            enemy.take(Hit { physical, fire, frost, armour, is_critical }, figures, combat, self.events);
            if !figures.is_boss {
                enemy.shove(sword.heading * stats.knockback * (LIGHT_RADIUS / enemy.radius).min(1.0));
            }
            sword.struck.rotate_right(1);
            (sword.struck[0], sword.pierce) = (Some(enemy.id), sword.pierce - 1);
            if sword.pierce < 0 {
                return false;
            }
        }
        sword.position += sword.heading * length;
        (sword.flown, sword.range) = (sword.flown + length, sword.range - length);
        sword.range > 0.0
    }

    fn explode(&mut self, at: Vec2, caught: &mut Pool<usize>) {
        let (stats, combat) = (&self.hero.stats, &self.tuning.combat);
        self.events.push(Event::Exploded { at });
        self.horde.within(at, combat.blast_radius, |index| _ = caught.add(index));
        while let Some(enemy) = caught.pop().map(|index| &mut self.horde.enemies[index]) {
            let figures = &self.tuning.enemies[enemy.state.kind];
            if enemy.state.health > 0.0 {
                enemy.take(
                    Hit { fire: stats.damage + stats.fire, ..Hit::default() },
                    figures,
                    combat,
                    self.events,
                );
                enemy.shove(unit(enemy.position - at) * f32::from(!figures.is_boss) * 0.4);
            }
        }
    }
}
