//! The mages: walking, picking things up, being hurt, and getting up again.

use super::{bumper::freed, Event, Ricochet, Stat};
use crate::{
    ground::{from_screen, Vec2},
    ticks_in,
    together::{avatar, kept_in_view, raise_fallen, standing, Teammate},
    AllActions, Outcome, MOST_PLAYERS, STEP,
};
use serde::{Deserialize, Serialize};

/// Metres from a mage's edge at which a power-up is taken.
const PICKUP_REACH: f32 = 1.0;
/// Seconds of safety after a revive, or after being raised.
const REVIVAL_GRACE: f32 = 2.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mage {
    pub position: Vec2,
    pub velocity: Vec2,
    pub health: f32,
    /// Steps of safety left.
    pub grace: u32,
    pub teammate: Teammate,
}

avatar!(Mage);

impl Mage {
    pub(super) fn new(position: Vec2, health: f32) -> Self {
        Self { position, health, ..Self::default() }
    }
}

impl Ricochet {
    pub(super) fn heal_all(&mut self) {
        let full = self.full_health();
        self.mages.iter_mut().for_each(|mage| (mage.health, mage.teammate.raising) = (full, None));
    }

    pub(super) fn revive(&mut self, events: &mut Vec<Event>) {
        (self.outcome, self.tally.revives) = (Outcome::Running, self.tally.revives + 1);
        self.heal_all();
        for mage in &mut self.mages {
            mage.grace = ticks_in(REVIVAL_GRACE);
            self.horde.blow_away(
                mage.position,
                self.tuning.growth.shock_distance,
                self.tuning.growth.shock_reach,
            );
        }
        events.push(Event::Revived);
    }

    pub(super) fn walk(&mut self, actions: AllActions, events: &mut Vec<Event>) {
        let (speed, radius) = (self.move_speed(), self.player().radius);
        for (mage, actions) in self.mages.iter_mut().zip(actions.0) {
            mage.velocity =
                from_screen(actions.movement()) * speed * mage.teammate.pace(&self.tuning.together);
        }
        for player in 0..self.mages.len() {
            let wanted = self.mages[player].position + self.mages[player].velocity * STEP;
            let allowed = kept_in_view(&self.mages, player, wanted, self.field.frame.span());
            self.mages[player].position = allowed;
            self.mages[player].velocity += (allowed - wanted) / STEP;
        }
        self.recentre(events);
        self.find_bumpers();
        for mage in &mut self.mages {
            let wanted = mage.position;
            mage.position = freed(wanted, radius, &self.bumpers);
            mage.velocity += (mage.position - wanted) / STEP;
        }
    }

    fn recentre(&mut self, events: &mut Vec<Event>) {
        let tiles = (self.middle() / self.field.tile).map(f32::round);
        if tiles == Vec2::zeros() {
            return;
        }
        let by = -tiles * self.field.tile;
        self.tiles = [self.tiles[0] + tiles.x as i32, self.tiles[1] + tiles.y as i32];
        self.mages.iter_mut().for_each(|mage| mage.position += by);
        self.horde.shift(by);
        self.projectiles.iter_mut().for_each(|bolt| bolt.position += by);
        self.spits.iter_mut().for_each(|spit| spit.position += by);
        self.drops.iter_mut().for_each(|pickup| pickup.position += by);
        self.trial.dropped.iter_mut().for_each(|coin| coin.position += by);
        self.trial.duel.iter_mut().for_each(|duel| duel.shift(by));
        events.push(Event::Recentred { by });
    }

    pub(super) fn gather(&mut self, events: &mut Vec<Event>) {
        let (reach, before) = (self.player().radius + PICKUP_REACH, self.full_health());
        events.extend(self.growth.power_ups.contains(&1).then_some(Event::PowerUpEnded));
        self.growth.power_ups.iter_mut().for_each(|left| *left = left.saturating_sub(1));
        self.drops.retain(|pickup| {
            let is_taken =
                standing(&self.mages).any(|(_, mage)| (pickup.position - mage.position).norm() < reach);
            if is_taken {
                self.growth.power_ups[pickup.kind] = ticks_in(self.tuning.power_ups[pickup.kind].duration);
                events.push(Event::PoweredUp { kind: pickup.kind });
            }
            pickup.steps_left -= 1;
            !is_taken && pickup.steps_left > 0
        });
        let (full, mending) = (self.full_health(), self.gain(Stat::Regeneration) * STEP);
        for mage in self.mages.iter_mut().filter(|mage| !mage.teammate.is_down()) {
            // Extra health from a power-up is taken back when it ends, but this never kills a mage.
            let missing = before - mage.health;
            mage.health = (full - (missing - mending).max(missing.min(0.0))).max(mage.health.min(1.0));
        }
    }

    pub(super) fn suffer(&mut self, blows: [f32; MOST_PLAYERS], events: &mut Vec<Event>) {
        let (ward, grace, has_friends) =
            (self.gain(Stat::Ward), ticks_in(self.player().grace_time), self.mages.len() > 1);
        for (player, (mage, blow)) in self.mages.iter_mut().zip(blows).enumerate() {
            mage.grace = mage.grace.saturating_sub(1);
            let damage = blow * (1.0 - ward);
            events.extend((blow > 0.0 && damage <= 0.0).then_some(Event::Warded));
            if damage <= 0.0 || mage.grace > 0 || mage.teammate.is_down() || self.spawner.stress > 0 {
                continue;
            }
            (mage.health, mage.grace) = ((mage.health - damage).max(0.0), grace);
            mage.teammate.hits_taken += 1;
            events.push(Event::Hurt { mage: player, damage });
            if mage.health == 0.0 && has_friends {
                mage.teammate.fall();
                events.push(Event::Downed { mage: player });
            }
        }
        if let Some(mage) = raise_fallen(&mut self.mages, &self.tuning.together) {
            (self.mages[mage].health, self.mages[mage].grace) =
                (self.full_health() / 2.0, ticks_in(REVIVAL_GRACE));
            events.push(Event::Raised { mage });
        }
        if self.mages.iter().all(|mage| mage.health == 0.0) {
            self.outcome = Outcome::Lost;
            self.mages.iter_mut().for_each(|mage| mage.velocity = Vec2::zeros());
            self.projectiles.clear();
            self.spits.clear();
            events.push(Event::Fell);
        }
    }
}
