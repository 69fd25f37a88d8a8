//! What an enemy does in a step, and what a hit does to it.

use super::{hero::Blow, Casting, CombatTuning, EnemyPreset, Event, Hero};
use crate::{
    ground::{forward, yaw_of, Vec2},
    horde::{seek, Enemy, Frame, Pool},
    ticks_in, STEP,
};
use serde::Serialize;

/// Metres between its edge and the hero's across which a blow lands.
const ARM: f32 = 0.25;
/// Radians between the orbs of one cast, which leaves room to slip between them.
const ORB_SPREAD: f32 = 0.42;
/// An orb flies so many times its caster's range.
const ORB_CARRY: f32 = 2.2;
/// The share of a sword's range within which casters stay.
const WITHIN_REACH: f32 = 0.85;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Foe {
    pub kind: usize,
    pub health: f32,
    pub armour: f32,
    /// What its type's health and armour were multiplied by.
    pub toughness: f32,
    pub damage: f32,
    /// Multiplies its type's speed.
    pub pace: f32,
    /// Steps left: until it can attack, of its wind-up, and of being slowed.
    pub reload: u32,
    pub wind_up: u32,
    pub chill: u32,
    pub steps_since_hit: u32,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Orb {
    /// That of its caster.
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
    pub armour: f32,
    pub is_critical: bool,
}

impl Enemy<Foe> {
    pub(super) fn take(
        &mut self,
        hit: Hit,
        figures: &EnemyPreset,
        combat: &CombatTuning,
        events: &mut Vec<Event>,
    ) {
        let (foe, at, resists) = (&mut self.state, self.position, &figures.resistances);
        if foe.armour > 0.0 {
            foe.armour = (foe.armour - hit.armour).max(0.0);
            events.extend((foe.armour == 0.0).then_some(Event::ArmourBroke { at }));
        }
        let is_blunted = foe.armour > 0.0;
        let whole = hit.physical * (1.0 - resists.physical)
            + hit.fire * (1.0 - resists.fire)
            + hit.frost * (1.0 - resists.frost);
        let damage = whole * if is_blunted { combat.armour_leak } else { 1.0 };
        (foe.health, foe.steps_since_hit) = (foe.health - damage, 0);
        if hit.frost > 0.0 {
            foe.chill = ticks_in(combat.chill_time * (1.0 - resists.frost));
        }
        events.push(Event::Struck { at, damage, is_critical: hit.is_critical, is_blunted });
    }
}

impl Foe {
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
        }
    }

    /// Metres a second. `frenzy` is 1 while the clock runs.
    pub fn speed(&self, figures: &EnemyPreset, hero_speed: f32, frenzy: f32, combat: &CombatTuning) -> f32 {
        let factor = if figures.matches_hero_speed { hero_speed } else { self.pace * frenzy };
        figures.speed * factor * if self.chill > 0 { combat.chilled_pace } else { 1.0 }
    }
}

/// The horde's step against the hero.
pub(super) struct Assault<'a> {
    pub hero: &'a Hero,
    pub hero_speed: f32,
    pub frenzy: f32,
    pub frame: &'a Frame,
    pub combat: &'a CombatTuning,
    pub blow: Blow,
    pub orbs: &'a mut Pool<Orb>,
    pub events: &'a mut Vec<Event>,
}

impl Assault<'_> {
    /// Attacks if it can, and returns the velocity that it wants.
    pub fn steer(&mut self, enemy: &mut Enemy<Foe>, figures: &EnemyPreset) -> Vec2 {
        let foe = &mut enemy.state;
        (foe.reload, foe.chill) = (foe.reload.saturating_sub(1), foe.chill.saturating_sub(1));
        foe.steps_since_hit = foe.steps_since_hit.saturating_add(1);
        let (speed, touch) = (
            foe.speed(figures, self.hero_speed, self.frenzy, self.combat),
            enemy.radius + self.combat.hero_radius,
        );
        let short = match &figures.casting {
            Some(casting) => self.cast(enemy, figures, casting).max(touch),
            None => {
                self.strike(enemy, figures, touch + ARM);
                touch
            }
        };
        seek(enemy.position, self.hero.position, speed, short)
    }

    fn strike(&mut self, enemy: &mut Enemy<Foe>, figures: &EnemyPreset, reach: f32) {
        let (x, y) = (self.hero.position.x - enemy.position.x, self.hero.position.y - enemy.position.y);
        if enemy.state.reload > 0 || x * x + y * y > reach * reach {
            return;
        }
        enemy.state.reload = ticks_in(figures.attack_interval);
        self.blow.add(enemy.state.damage, 0);
        if self.hero.stats.thorns > 0.0 {
            enemy.take(
                Hit { physical: self.hero.stats.thorns, ..Hit::default() },
                figures,
                self.combat,
                self.events,
            );
        }
    }

    /// Returns the metres from the hero at which it stops. It never begins a cast unseen.
    fn cast(&mut self, enemy: &mut Enemy<Foe>, figures: &EnemyPreset, casting: &Casting) -> f32 {
        let (foe, towards) = (&mut enemy.state, self.hero.position - enemy.position);
        if foe.wind_up > 0 {
            foe.wind_up -= 1;
            if foe.wind_up == 0 {
                foe.reload = ticks_in(figures.attack_interval);
                self.launch(enemy, casting, yaw_of(towards));
            }
            return f32::MAX;
        }
        if self.frame.beyond(-towards) > -2.0 * enemy.radius {
            return 0.0;
        }
        let range = casting.range.min(self.hero.stats.range * WITHIN_REACH);
        if foe.reload == 0 && towards.norm() < range + 1.0 {
            foe.wind_up = ticks_in(casting.wind_up);
            self.events.push(Event::CastBegan);
        }
        range
    }

    fn launch(&mut self, caster: &Enemy<Foe>, casting: &Casting, yaw: f32) {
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

    /// Moves the orbs, and returns all that has landed on the hero.
    pub fn finish(mut self) -> Blow {
        self.orbs.retain(|orb| {
            (orb.position, orb.steps_left) = (orb.position + orb.velocity * STEP, orb.steps_left - 1);
            let lands = (orb.position - self.hero.position).norm() < self.combat.hero_radius + Orb::RADIUS;
            if lands {
                self.blow.add(orb.damage, orb.chill);
            }
            !lands && orb.steps_left > 0
        });
        self.blow
    }
}
