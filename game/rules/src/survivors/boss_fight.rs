//! The fight with a stage's boss: its phases, and the patterns that it marks on the ground.

use super::{
    enemy::Rush,
    hero::Blow,
    waves::{SpawnContext, Waves},
    EnemyState, Event, Orb,
};
use crate::{
    boss::{Boss, Move, MoveKind, Telegraph, CHARGE_SPEED, MOST_TELEGRAPHS, RAY, ROAR},
    ground::{unit, yaw_of},
    horde::{Enemy, Pool},
    ticks_in,
    together::nearest_standing,
};
use serde::{Deserialize, Serialize};

/// Beyond this many metres from the hero the boss hurries and does not attack, to keep the fight in view.
const ARENA: f32 = 9.0;
const HURRY: f32 = 2.6;

#[derive(Serialize, Deserialize)]
pub struct BossFight {
    pub(super) id: u32,
    pub phase: usize,
    /// Steps left of the boss's roar between two phases.
    pub roar: u32,
    pub(super) telegraphs: Pool<Telegraph>,
    /// The moves made in this phase, the steps until the next, and whether the last is still winding up.
    turn: usize,
    pause: u32,
    is_winding_up: bool,
    /// The yaw from the boss to the hero when the last move began.
    aim: f32,
    /// The boss's speed multiplier when it is not hurrying.
    pace: f32,
}

impl BossFight {
    /// Starts the fight with a boss that has just been spawned.
    pub(super) fn begin(enemy: &mut Enemy<EnemyState>, boss: &Boss) -> Self {
        enemy.state.floor = enemy.state.health * (1.0 - 1.0 / boss.phases.len() as f32);
        Self {
            id: enemy.id,
            phase: 0,
            roar: 0,
            telegraphs: Pool::new(MOST_TELEGRAPHS),
            turn: 0,
            pause: 0,
            is_winding_up: false,
            aim: 0.0,
            pace: enemy.state.pace,
        }
    }

    /// Advances the fight after the hero's attacks, and adds any damage to each hero to `blows`.
    pub(super) fn step(
        &mut self,
        waves: &Waves,
        spawns: &mut SpawnContext,
        orbs: &mut Pool<Orb>,
        blows: &mut [Blow],
        events: &mut Vec<Event>,
    ) {
        let (tuning, id) = (spawns.tuning, self.id);
        let place = spawns.horde.enemies.iter().position(|enemy| enemy.id == id && enemy.state.health > 0.0);
        let Some((place, boss)) = place.zip(tuning.boss.as_ref()) else { return self.telegraphs.clear() };
        let damage = spawns.horde.enemies[place].state.damage;
        self.telegraphs.retain(|telegraph| {
            telegraph.steps_left -= 1;
            match (telegraph.steps_left, telegraph.brings) {
                (1.., _) => return true,
                (_, Some(kind)) => waves.spawn(spawns, kind, telegraph.from - spawns.middle),
                _ => {
                    let struck = spawns
                        .heroes
                        .iter()
                        .filter(|hero| telegraph.gap_to(hero.position) < tuning.combat.hero_radius / 2.0);
                    struck.for_each(|hero| blows[hero.player].add(damage, 0))
                }
            }
            events.push(Event::TelegraphStruck {
                from: telegraph.from,
                to: telegraph.to,
                radius: telegraph.radius,
            });
            false
        });
        let enemy = &mut spawns.horde.enemies[place];
        let hero = &spawns.heroes[nearest_standing(spawns.heroes, enemy.position)];
        let is_near = (enemy.position - hero.position).norm() < ARENA
            && spawns.frame.beyond(enemy.position - spawns.middle) < 0.0;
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
            self.mark(next, place, spawns);
        }
    }

    fn is_roaring(
        &mut self,
        state: &mut EnemyState,
        boss: &Boss,
        health: f32,
        events: &mut Vec<Event>,
    ) -> bool {
        if self.roar == 0 && state.health <= state.floor {
            (self.phase, self.turn, self.pause, self.roar, self.is_winding_up) =
                (self.phase + 1, 0, 0, ticks_in(ROAR), false);
            (state.wind_up, state.rush) = (self.roar, None);
            self.telegraphs.clear();
            events.push(Event::BossRoared { phase: self.phase });
        } else if self.roar > 0 {
            self.roar -= 1;
            if self.roar == 0 {
                let phases_left = boss.phases.len() - 1 - self.phase;
                state.floor = health * state.toughness * phases_left as f32 / boss.phases.len() as f32;
            }
        }
        self.roar > 0
    }

    fn mark(
        &mut self,
        next: &Move,
        place: usize,
        SpawnContext { tuning, heroes, horde, dice, .. }: &mut SpawnContext,
    ) {
        let (boss, steps) = (&mut horde.enemies[place], ticks_in(next.wind_up));
        let hero = &heroes[nearest_standing(heroes, boss.position)];
        let (at, way) = (boss.position, unit(hero.position - boss.position));
        (boss.state.wind_up, self.aim) = (steps, yaw_of(way));
        if next.kind == MoveKind::Charge {
            boss.state.rush = Some(Rush::new(way, next.size, CHARGE_SPEED, steps));
        }
        let brings = tuning.enemies.iter().position(|enemy| enemy.name == next.enemy);
        next.mark((at, boss.radius), hero.position, brings, dice, &mut self.telegraphs);
    }
}

/// Carries out a move as its wind-up ends, which for a volley launches the orbs.
fn land(made: &Move, boss: &Enemy<EnemyState>, aim: f32, orbs: &mut Pool<Orb>, events: &mut Vec<Event>) {
    events.push(Event::BossStruck(made.kind));
    for way in made.shots(aim) {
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
