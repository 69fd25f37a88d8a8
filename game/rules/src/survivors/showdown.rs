//! The fight with a stage's boss: its phases, and the patterns that it marks on the ground.

use super::{
    foe::Rush,
    hero::Blow,
    waves::{Muster, Waves},
    Boss, Event, Foe, Move, MoveKind, Orb,
};
use crate::{
    ground::{distance_to_segment, forward, unit, yaw_of, Vec2},
    horde::{Enemy, Pool},
    ticks_in,
};
use serde::Serialize;
use std::f32::consts::TAU;

const MOST_OMENS: usize = 128;
/// Seconds for which it stands between two phases, and cannot be hurt.
const ROAR: f32 = 1.6;
/// Further from the hero than so many metres it makes no move, and hurries, so that the fight is in sight.
const ARENA: f32 = 9.0;
const HURRY: f32 = 2.6;
const CHARGE_SPEED: f32 = 18.0;
/// Metres: of a ray or an orb's flight, and from the hero to the ring of a summons.
const RAY: f32 = 34.0;
/// Metres that are marked of the way of each orb of a volley.
const SPOKE: f32 = 2.5;
const SUMMONING_RING: f32 = 8.0;
/// Steps between the circles of a rain.
const RAINFALL: u32 = 7;

/// Ground that is about to be struck: all within `radius` of a line, which for a circle has no length.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Omen {
    pub from: Vec2,
    pub to: Vec2,
    pub radius: f32,
    pub steps_left: u32,
    pub steps: u32,
    /// The kind of enemy that rises there. Such an omen does no harm.
    pub brings: Option<usize>,
}

impl Omen {
    /// Metres from its edge. Negative inside.
    pub fn gap_to(&self, spot: Vec2) -> f32 {
        distance_to_segment(spot, self.from, self.to) - self.radius
    }
}

#[derive(Serialize)]
pub struct Showdown {
    pub(super) id: u32,
    pub phase: usize,
    /// Steps left of its roar.
    pub roar: u32,
    pub(super) omens: Pool<Omen>,
    /// Moves made in this phase, the steps to the next, and whether the last has yet to land.
    turn: usize,
    pause: u32,
    is_winding_up: bool,
    /// The yaw of the hero as the last move began.
    aim: f32,
    /// When it is not hurrying.
    pace: f32,
}

impl Showdown {
    /// For the enemy that has just been spawned.
    pub(super) fn begin(enemy: &mut Enemy<Foe>, boss: &Boss) -> Self {
        enemy.state.floor = enemy.state.health * (1.0 - 1.0 / boss.phases.len() as f32);
        Self {
            id: enemy.id,
            phase: 0,
            roar: 0,
            omens: Pool::new(MOST_OMENS),
            turn: 0,
            pause: 0,
            is_winding_up: false,
            aim: 0.0,
            pace: enemy.state.pace,
        }
    }

    /// After the hero's attacks. Adds to `blow` what lands on him.
    pub(super) fn step(
        &mut self,
        waves: &Waves,
        muster: &mut Muster,
        orbs: &mut Pool<Orb>,
        blow: &mut Blow,
        events: &mut Vec<Event>,
    ) {
        let (tuning, id) = (muster.tuning, self.id);
        let place = muster.horde.enemies.iter().position(|enemy| enemy.id == id && enemy.state.health > 0.0);
        let Some((place, boss)) = place.zip(tuning.boss.as_ref()) else { return self.omens.clear() };
        let damage = muster.horde.enemies[place].state.damage;
        self.omens.retain(|omen| {
            omen.steps_left -= 1;
            match (omen.steps_left, omen.brings) {
                (1.., _) => return true,
                (_, Some(kind)) => waves.spawn(muster, kind, omen.from - muster.hero.position),
                _ if omen.gap_to(muster.hero.position) < tuning.combat.hero_radius / 2.0 => {
                    blow.add(damage, 0)
                }
                _ => {}
            }
            events.push(Event::OmenFell { from: omen.from, to: omen.to, radius: omen.radius });
            false
        });
        let enemy = &mut muster.horde.enemies[place];
        let spot = enemy.position - muster.hero.position;
        let is_near = spot.norm() < ARENA && muster.frame.beyond(spot) < 0.0;
        enemy.state.pace = self.pace * if is_near { 1.0 } else { HURRY };
        let health = tuning.enemies[enemy.state.kind].health;
        if self.is_roaring(&mut enemy.state, boss, health, events) || enemy.state.wind_up > 0 {
            return;
        }
        let phase = &boss.phases[self.phase];
        if std::mem::take(&mut self.is_winding_up) {
            land(&phase.moves[(self.turn - 1) % phase.moves.len()], enemy, self.aim, orbs, events);
        }
        self.pause = self.pause.saturating_sub(1);

        if self.pause == 0 && enemy.state.rush.is_none() && is_near {
            let next = &phase.moves[self.turn % phase.moves.len()];
            (self.turn, self.pause, self.is_winding_up) = (self.turn + 1, ticks_in(phase.pause), true);
            events.push(Event::BossWoundUp);
            self.mark(next, place, muster);
        }
    }

    fn is_roaring(&mut self, foe: &mut Foe, boss: &Boss, health: f32, events: &mut Vec<Event>) -> bool {
        if self.roar == 0 && foe.health <= foe.floor {
            (self.phase, self.turn, self.pause, self.roar, self.is_winding_up) =
                (self.phase + 1, 0, 0, ticks_in(ROAR), false);
            (foe.wind_up, foe.rush) = (self.roar, None);
            self.omens.clear();
            events.push(Event::BossRoared { phase: self.phase });
        } else if self.roar > 0 {
            self.roar -= 1;
            if self.roar == 0 {
                let phases_left = boss.phases.len() - 1 - self.phase;
                foe.floor = health * foe.toughness * phases_left as f32 / boss.phases.len() as f32;
            }
        }
        self.roar > 0
    }

    fn mark(&mut self, next: &Move, place: usize, Muster { tuning, hero, horde, dice, .. }: &mut Muster) {
        let (boss, steps) = (&mut horde.enemies[place], ticks_in(next.wind_up));
        let (at, way) = (boss.position, unit(hero.position - boss.position));
        (boss.state.wind_up, self.aim) = (steps, yaw_of(way));
        let circle =
            |at, radius, steps| Omen { from: at, to: at, radius, steps_left: steps, steps, brings: None };
        for index in 0..next.count {
            let round = forward(yaw_of(way) + TAU * index as f32 / next.count as f32);
            self.omens.add(match next.kind {
                MoveKind::Charge => {
                    return boss.state.rush = Some(Rush::new(way, next.size, CHARGE_SPEED, steps))
                }
                MoveKind::Volley => {
                    Omen { to: at + round * (boss.radius + SPOKE), ..circle(at, Orb::RADIUS, steps) }
                }
                MoveKind::Slam if index > 0 => return,
                MoveKind::Slam => circle(at, next.size, steps),
                MoveKind::Rays => Omen { to: at + round * RAY, ..circle(at, next.size, steps) },
                MoveKind::Rain => {
                    let astray = forward(dice.between(0.0, TAU)) * dice.between(1.5, 4.5) * next.size;
                    circle(hero.position + astray * f32::from(index > 0), next.size, steps + index * RAINFALL)
                }
                MoveKind::Summon => Omen {
                    brings: tuning.enemies.iter().position(|enemy| enemy.name == next.enemy),
                    ..circle(hero.position + round * SUMMONING_RING, next.size, steps)
                },
            });
        }
    }
}

/// As a move's wind-up ends.
fn land(made: &Move, boss: &Enemy<Foe>, aim: f32, orbs: &mut Pool<Orb>, events: &mut Vec<Event>) {
    events.push(Event::BossStruck(made.kind));
    for index in (0..made.count).filter(|_| made.kind == MoveKind::Volley) {
        let way = forward(aim + TAU * index as f32 / made.count as f32);
        orbs.add(Orb {
            kind: boss.state.kind,
            position: boss.position + way * boss.radius,
            velocity: way * made.size,
            damage: boss.state.damage / 2.0,
            chill: 0,
            steps_left: ticks_in(RAY / made.size),
        });
    }
}
