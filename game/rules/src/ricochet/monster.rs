//! How an enemy fights. A new behaviour is a variant of [`Habit`], and its arms here.

use super::{EnemyPreset, Event, Mage};
use crate::{
    boss::Telegraph,
    choice::choice,
    ground::{unit, Vec2},
    horde::{seek, Enemy, Pool},
    seconds_in, ticks_in,
    together::nearest_standing,
    MOST_PLAYERS,
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// The speed of a spat projectile, in metres per second.
const SPIT_SPEED: f32 = 6.0;
const SPIT_SECONDS: f32 = 3.5;
/// The steps of a charge's warning and of its run, and its speed in metres per second.
const CHARGE_STEPS: [u32; 2] = [54, 48];
const CHARGE_SPEED: f32 = 12.0;

choice! {
    Habit = "0e9b64a1-c7d3-48f5-b2e0-58a1f4c3d976" {
        /// The enemy strikes the player when in range.
        Brawls,
        /// The enemy stops at its attack range and spits a projectile that can be dodged.
        Spits,
        /// The enemy fights like `Brawls`, and leaves two of its `offspring` when it dies.
        Splits,
        /// The enemy stops at its attack range, marks a lane, and charges along it.
        Charges,
        /// The enemy fights like `Brawls`, and shrugs off bolts with fewer than three bounces.
        Shelled,
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Monster {
    /// The monster's index in the preset's `enemies`.
    pub kind: usize,
    pub health: f32,
    pub full_health: f32,
    pub speed: f32,
    pub damage: f32,
    pub is_elite: bool,
    /// Steps until it may attack.
    pub reload: u32,
    pub steps_since_hit: u32,
    /// The direction of its last charge.
    pub aim: Vec2,
}

impl Enemy<Monster> {
    /// Steps since it began its last attack, while it has yet to recover from it.
    fn steps_attacking(&self, figures: &EnemyPreset) -> Option<u32> {
        (self.state.reload > 0).then(|| ticks_in(1.0 / figures.attack_rate).saturating_sub(self.state.reload))
    }

    /// The lane that it is about to charge along.
    pub fn charge_lane(&self, figures: &EnemyPreset) -> Option<Telegraph> {
        let [steps, run] = CHARGE_STEPS;
        let spent = self
            .steps_attacking(figures)
            .filter(|&spent| figures.habit == Habit::Charges && spent < steps)?;
        let to = self.position + self.state.aim * CHARGE_SPEED * seconds_in(run);
        Some(Telegraph {
            from: self.position,
            to,
            radius: self.radius,
            steps_left: steps - spent,
            steps,
            brings: None,
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Spit {
    pub position: Vec2,
    pub velocity: Vec2,
    pub damage: f32,
    pub steps_left: u32,
}

impl Spit {
    pub const RADIUS: f32 = 0.25;
}

/// What the horde does to the mages in one step.
pub(super) struct EnemyStep<'a> {
    pub mages: &'a [Mage],
    pub player_radius: f32,
    /// The highest damage of any hit on each so far in this step.
    pub blows: [f32; MOST_PLAYERS],
    pub spits: &'a mut Pool<Spit>,
    pub events: &'a mut Vec<Event>,
}

impl EnemyStep<'_> {
    /// Attacks if it can, and returns the velocity that it wants.
    pub fn steer(&mut self, enemy: &mut Enemy<Monster>, figures: &EnemyPreset) -> Vec2 {
        let target = nearest_standing(self.mages, enemy.position);
        let (player, blow) = (self.mages[target].position, &mut self.blows[target]);
        let (way, touching) = (player - enemy.position, enemy.radius + self.player_radius);
        let (monster, reach) = (&mut enemy.state, touching + figures.attack_range);
        (monster.reload, monster.steps_since_hit) =
            (monster.reload.saturating_sub(1), monster.steps_since_hit.saturating_add(1));
        if monster.reload == 0 && way.x * way.x + way.y * way.y <= reach * reach {
            monster.reload = ticks_in(1.0 / figures.attack_rate);
            match figures.habit {
                Habit::Brawls | Habit::Splits | Habit::Shelled => *blow = blow.max(monster.damage),
                Habit::Charges => monster.aim = unit(way),
                Habit::Spits => {
                    let spit = Spit {
                        position: enemy.position,
                        velocity: unit(way) * SPIT_SPEED,
                        damage: monster.damage,
                        steps_left: ticks_in(SPIT_SECONDS),
                    };
                    self.events.extend(self.spits.add(spit).then_some(Event::Spat));
                }
            }
        }
        if figures.habit == Habit::Charges {
            *blow = blow.max(enemy.state.damage * f32::from(way.norm() < touching + 0.1));
            if let Some(spent) =
                enemy.steps_attacking(figures).filter(|&spent| spent < CHARGE_STEPS.iter().sum())
            {
                return enemy.state.aim * if spent < CHARGE_STEPS[0] { 1e-3 } else { CHARGE_SPEED };
            }
        }
        let short =
            if figures.habit == Habit::Spits { touching + 0.85 * figures.attack_range } else { touching };
        seek(enemy.position, player, enemy.state.speed, short)
    }
}
