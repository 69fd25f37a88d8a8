//! What an enemy does in a step, and what a hit does to it.

use super::{
    hero::Blow, Casting, CombatTuning, EnemyPreset, Event, Hero, Lunge, RunStats, Source, Telegraph,
};
use crate::{
    ground::{forward, unit, yaw_of, Vec2},
    horde::{seek, Enemy, FlowField, Pool, ViewBounds},
    ticks_in,
    together::nearest_standing,
    MOST_PLAYERS, STEP,
};
use serde::{Deserialize, Serialize};

/// An enemy's melee attack lands across a gap of this many metres.
const MELEE_REACH: f32 = 0.25;
/// Radians between the orbs of one cast, which leaves room to slip between them.
const ORB_SPREAD: f32 = 0.42;
/// An orb flies this many times its caster's range.
const ORB_CARRY: f32 = 2.2;
/// Casters stay within this fraction of the hero's weapon range, so that they can be hit.
const WITHIN_REACH: f32 = 0.85;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct EnemyState {
    pub kind: usize,
    pub health: f32,
    pub armour: f32,
    /// What its type's health and armour were multiplied by.
    pub toughness: f32,
    pub damage: f32,
    /// Multiplies its type's speed.
    pub pace: f32,
    /// Steps left of the attack cooldown, of the wind-up, and of being slowed.
    pub reload: u32,
    pub wind_up: u32,
    pub chill: u32,
    pub steps_since_hit: u32,
    /// Steps left of being stunned, and of the lunge cooldown.
    pub stun: u32,
    pub rest: u32,
    /// The rush that starts when the wind-up ends, or that is under way.
    pub rush: Option<Rush>,
    /// A boss's health stays above this until its next phase.
    pub(super) floor: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rush {
    velocity: Vec2,
    steps_left: u16,
    /// The full length of the wind-up, in steps.
    notice: u16,
}

impl Rush {
    pub(super) fn new(way: Vec2, length: f32, speed: f32, notice: u32) -> Self {
        Self {
            velocity: way * speed,
            steps_left: ticks_in(length / speed).max(1) as u16,
            notice: notice as u16,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Orb {
    /// The enemy type of the orb's caster.
    pub kind: usize,
    pub position: Vec2,
    pub velocity: Vec2,
    pub(super) damage: f32,
    pub(super) chill: u32,
    pub(super) steps_left: u32,
}

impl Orb {
    pub const RADIUS: f32 = 0.26;
}

/// Damage by its kind, before resistances and armour.
#[derive(Clone, Copy, Default)]
pub(super) struct Hit {
    pub physical: f32,
    pub fire: f32,
    pub frost: f32,
    pub storm: f32,
    pub armour: f32,
    /// Seconds for which the hit stuns.
    pub stun: f32,
    pub is_critical: bool,
}

impl Hit {
    pub fn times(self, factor: f32) -> Self {
        let [physical, fire, frost, storm] =
            [self.physical, self.fire, self.frost, self.storm].map(|part| part * factor);
        Self { physical, fire, frost, storm, ..self }
    }
}

impl Enemy<EnemyState> {
    /// Returns the telegraph of the lane that the enemy is about to rush along.
    pub fn lane(&self) -> Option<Telegraph> {
        let rush = self.state.rush.filter(|_| self.state.wind_up > 0)?;
        let (from, to) = (self.position, self.position + rush.velocity * f32::from(rush.steps_left) * STEP);
        Some(Telegraph {
            from,
            to,
            radius: self.radius + MELEE_REACH,
            steps_left: self.state.wind_up,
            steps: rush.notice.into(),
            brings: None,
        })
    }

    /// Applies a hit, and returns the health that the enemy lost.
    pub(super) fn take(
        &mut self,
        hit: Hit,
        figures: &EnemyPreset,
        combat: &CombatTuning,
        events: &mut Vec<Event>,
    ) -> f32 {
        let (state, at, resists) = (&mut self.state, self.position, &figures.resistances);
        if state.armour > 0.0 {
            state.armour = (state.armour - hit.armour).max(0.0);
            events.extend((state.armour == 0.0).then_some(Event::ArmourBroke { at }));
        }
        let is_blunted = state.armour > 0.0;
        let whole = hit.physical * (1.0 - resists.physical)
            + hit.fire * (1.0 - resists.fire)
            + hit.frost * (1.0 - resists.frost)
            + hit.storm;
        let damage = whole * if is_blunted { combat.armour_leak } else { 1.0 };
        let lost = damage.min(state.health - state.floor).max(0.0);
        let health = state.health - damage;
        (state.health, state.steps_since_hit) =
            (if state.floor > 0.0 { health.max(state.floor) } else { health }, 0);
        if hit.stun > 0.0 && !figures.is_boss {
            state.stun = state.stun.max(ticks_in(hit.stun));
        }
        if hit.frost > 0.0 {
            state.chill = ticks_in(combat.chill_time * (1.0 - resists.frost));
        }
        if lost > 0.0 || state.floor == 0.0 {
            events.push(Event::Struck { at, damage, is_critical: hit.is_critical, is_blunted });
        }
        lost
    }
}

impl EnemyState {
    pub(super) fn new(kind: usize, figures: &EnemyPreset, toughness: f32) -> Self {
        let (health, armour, damage) =
            (figures.health * toughness, figures.armour * toughness, figures.damage);
        Self {
            kind,
            health,
            armour,
            toughness,
            damage,
            pace: 1.0,
            reload: 0,
            wind_up: 0,
            chill: 0,
            steps_since_hit: u32::MAX,
            stun: 0,
            rest: 0,
            rush: None,
            floor: 0.0,
        }
    }

    /// Returns the speed in metres per second. `frenzy` is 1 until the clock runs out.
    pub fn speed(&self, figures: &EnemyPreset, hero_speed: f32, frenzy: f32, combat: &CombatTuning) -> f32 {
        let factor = if figures.matches_hero_speed { hero_speed } else { self.pace * frenzy };
        figures.speed * factor * if self.chill > 0 { combat.chilled_pace } else { 1.0 }
    }
}

/// Everything that enemies read or change as they move and attack in one step.
pub(super) struct EnemyStep<'a> {
    pub heroes: &'a [Hero],
    /// The hero that the enemy at hand goes for.
    pub hero: &'a Hero,
    /// Where the view is centred.
    pub middle: Vec2,
    pub frenzy: f32,
    pub frame: &'a ViewBounds,
    pub combat: &'a CombatTuning,
    pub flows: &'a [FlowField],
    pub blows: [Blow; MOST_PLAYERS],
    pub run_stats: &'a mut RunStats,
    pub orbs: &'a mut Pool<Orb>,
    pub events: &'a mut Vec<Event>,
}

impl EnemyStep<'_> {
    /// Attacks if it can, and returns the velocity that it wants.
    pub fn steer(&mut self, enemy: &mut Enemy<EnemyState>, figures: &EnemyPreset) -> Vec2 {
        self.hero = &self.heroes[nearest_standing(self.heroes, enemy.position)];
        let state = &mut enemy.state;
        (state.reload, state.chill) = (state.reload.saturating_sub(1), state.chill.saturating_sub(1));
        state.steps_since_hit = state.steps_since_hit.saturating_add(1);
        if state.stun > 0 {
            state.stun -= 1;
            return Vec2::zeros();
        }
        let (speed, touch) = (
            state.speed(figures, self.hero.speed(self.combat), self.frenzy, self.combat),
            enemy.radius + self.combat.hero_radius,
        );
        let short = match &figures.casting {
            Some(casting) => self.cast(enemy, figures, casting).max(touch),
            None => {
                self.strike(enemy, figures, touch + MELEE_REACH);
                if let Some(velocity) = self.rush(enemy, figures.lunge.as_ref()) {
                    return velocity;
                }
                touch
            }
        };
        seek(enemy.position, self.hero.position, speed, short)
    }

    fn strike(&mut self, enemy: &mut Enemy<EnemyState>, figures: &EnemyPreset, reach: f32) {
        let (x, y) = (self.hero.position.x - enemy.position.x, self.hero.position.y - enemy.position.y);
        if enemy.state.reload > 0 || x * x + y * y > reach * reach {
            return;
        }
        enemy.state.reload = ticks_in(figures.attack_interval);
        self.blows[self.hero.player].add(enemy.state.damage, 0);
        if self.hero.stats.thorns > 0.0 {
            let hit = Hit { physical: self.hero.stats.thorns, ..Hit::default() };
            self.run_stats.credit(Source::Thorns, enemy.take(hit, figures, self.combat, self.events));
        }
    }

    /// Advances a wind-up or a rush, and returns the enemy's velocity during either.
    fn rush(&mut self, enemy: &mut Enemy<EnemyState>, lunge: Option<&Lunge>) -> Option<Vec2> {
        let (state, towards) = (&mut enemy.state, self.hero.position - enemy.position);
        if state.wind_up > 0 {
            state.wind_up -= 1;
            self.events.extend((state.wind_up == 0 && lunge.is_some()).then_some(Event::Lunged));
            // A tiny velocity keeps the enemy facing the way that it will go.
            return Some(state.rush.map_or(towards, |rush| rush.velocity) * 1e-4);
        }
        if let Some(rush) = state.rush {
            state.rush = (rush.steps_left > 1).then_some(Rush { steps_left: rush.steps_left - 1, ..rush });
            return Some(rush.velocity);
        }
        let lunge = lunge?;
        state.rest = state.rest.saturating_sub(1);
        if state.rest == 0
            && towards.norm() < 0.75 * lunge.length
            && self.frame.beyond(enemy.position - self.middle) < 0.0
            && self.flows[self.hero.player].is_clear(enemy.position)
        {
            (state.wind_up, state.rest) = (ticks_in(lunge.wind_up), ticks_in(lunge.rest));
            state.rush = Some(Rush::new(unit(towards), lunge.length, lunge.speed, state.wind_up));
        }
        None
    }

    /// Advances a caster, and returns how far from the hero it stops. It never begins a cast out of view.
    fn cast(&mut self, enemy: &mut Enemy<EnemyState>, figures: &EnemyPreset, casting: &Casting) -> f32 {
        let (state, towards) = (&mut enemy.state, self.hero.position - enemy.position);
        if state.wind_up > 0 {
            state.wind_up -= 1;
            if state.wind_up == 0 {
                state.reload = ticks_in(figures.attack_interval);
                self.launch(enemy, casting, yaw_of(towards));
            }
            return f32::MAX;
        }
        if self.frame.beyond(enemy.position - self.middle) > -2.0 * enemy.radius {
            return 0.0;
        }
        let range = casting.range.min(self.hero.stats.range * WITHIN_REACH);
        if state.reload == 0 && towards.norm() < range + 1.0 {
            state.wind_up = ticks_in(casting.wind_up);
            self.events.push(Event::CastBegan);
        }
        range
    }

    fn launch(&mut self, caster: &Enemy<EnemyState>, casting: &Casting, yaw: f32) {
        for index in 0..casting.orbs {
            self.orbs.add(Orb {
                kind: caster.state.kind,
                position: caster.position,
                velocity: forward(yaw + (index as f32 - (casting.orbs - 1) as f32 / 2.0) * ORB_SPREAD)
                    * casting.orb_speed,
                damage: caster.state.damage,
                chill: ticks_in(casting.chill_time),
                steps_left: ticks_in(casting.range * ORB_CARRY / casting.orb_speed).max(1),
            });
        }
        self.events.push(Event::OrbsLaunched);
    }

    /// Moves the orbs, and returns all that has landed on each hero.
    pub fn finish(mut self) -> [Blow; MOST_PLAYERS] {
        self.orbs.retain(|orb| {
            (orb.position, orb.steps_left) = (orb.position + orb.velocity * STEP, orb.steps_left - 1);
            let hero = &self.heroes[nearest_standing(self.heroes, orb.position)];
            let lands = (orb.position - hero.position).norm() < self.combat.hero_radius + Orb::RADIUS;
            if lands {
                self.blows[hero.player].add(orb.damage, orb.chill);
            }
            !lands && orb.steps_left > 0
        });
        self.blows
    }
}
