//! The hero's movement, healing and damage.

use super::{CombatTuning, Event, Stats};
use crate::{
    dice::Dice,
    ground::{from_screen, Vec2},
    horde::Terrain,
    ticks_in,
    together::{avatar, Teammate},
    STEP,
};
use serde::{Deserialize, Serialize};

/// Armour always lets at least this fraction of a hit through.
const LEAST_BLOW: f32 = 0.25;
/// Seconds of safety after rising again.
const RISING_GRACE: f32 = 2.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hero {
    /// His player's number, from 0.
    pub player: usize,
    /// His index in the preset's `characters`.
    pub character: usize,
    /// How many of his weapon's ranks he has gained.
    pub rank: usize,
    pub teammate: Teammate,
    pub stats: Stats,
    pub position: Vec2,
    pub velocity: Vec2,
    /// The unit direction in which swords are thrown.
    pub aim: Vec2,
    pub health: f32,
    /// Steps left of safety, and of being slowed.
    pub grace: u32,
    pub chill: u32,
    /// Seconds to the next throw.
    pub(super) reload: f32,
    /// Steps until his ability is ready.
    pub cooldown: u32,
    /// The velocity and the remaining steps of the current dash.
    pub dash: Option<(Vec2, u32)>,
}

avatar!(Hero);

/// The hardest attack that lands in a step.
#[derive(Clone, Copy, Default)]
pub(super) struct Blow {
    pub damage: f32,
    pub chill: u32,
}

impl Blow {
    pub fn add(&mut self, damage: f32, chill: u32) {
        (self.damage, self.chill) = (self.damage.max(damage), self.chill.max(chill));
    }
}

impl Hero {
    pub(super) fn new(player: usize, character: usize, stats: Stats, position: Vec2) -> Self {
        let (velocity, aim) = (Vec2::zeros(), Vec2::y());
        Self {
            player,
            character,
            rank: 0,
            teammate: Teammate::default(),
            stats,
            position,
            velocity,
            aim,
            health: stats.health,
            grace: 0,
            chill: 0,
            reload: 0.0,
            cooldown: 0,
            dash: None,
        }
    }

    /// Metres a second at which he can move just now.
    pub fn speed(&self, combat: &CombatTuning) -> f32 {
        self.stats.move_speed * if self.chill > 0 { combat.chilled_pace } else { 1.0 }
    }

    /// Sets his velocity, and returns where that would take him.
    pub(super) fn steer(&mut self, movement: Vec2, combat: &CombatTuning, terrain: &Terrain) -> Vec2 {
        let walk = from_screen(movement) * self.speed(combat) * terrain.footing(self.position).pace;
        self.velocity = self.dash.map_or(walk, |(velocity, _)| velocity);
        self.dash = self.dash.filter(|&(_, steps)| steps > 1).map(|(velocity, steps)| (velocity, steps - 1));
        self.position + self.velocity * STEP
    }

    /// Ends his step at `spot`, which is as near to where he was steered as he can get.
    pub(super) fn arrive(&mut self, spot: Vec2) {
        if spot != self.position + self.velocity * STEP {
            self.velocity = (spot - self.position) / STEP;
        }
        self.position = spot;
        (self.grace, self.chill) = (self.grace.saturating_sub(1), self.chill.saturating_sub(1));
        self.mend(self.stats.regeneration * STEP);
    }

    pub(super) fn mend(&mut self, health: f32) {
        if !self.teammate.is_down() {
            self.health = (self.health + health).min(self.stats.health);
        }
    }

    pub(super) fn suffer(&mut self, blow: Blow, combat: &CombatTuning, dice: &mut Dice) -> Option<Event> {
        if blow.damage <= 0.0 || self.grace > 0 || self.teammate.is_down() {
            return None;
        }
        self.grace = ticks_in(combat.grace_time);
        if dice.between(0.0, 100.0) < self.stats.evasion {
            return Some(Event::Evaded { hero: self.player });
        }
        let damage = (blow.damage - self.stats.armour).max(blow.damage * LEAST_BLOW);
        (self.health, self.chill) = ((self.health - damage).max(0.0), self.chill.max(blow.chill));
        self.teammate.hits_taken += 1;
        Some(Event::Hurt { hero: self.player, damage })
    }

    /// Spends a life, if he has one.
    pub(super) fn rise(&mut self) -> bool {
        let has_life = self.stats.lives >= 1.0;
        if has_life {
            self.stats.lives -= 1.0;
            self.get_up();
        }
        has_life
    }

    pub(super) fn get_up(&mut self) {
        (self.health, self.grace, self.chill) = (self.stats.health / 2.0, ticks_in(RISING_GRACE), 0);
    }
}
