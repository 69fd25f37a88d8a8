//! Tomes, power-ups, and the milestones that offer a choice.

use super::{Belt, RicochetTuning};
use crate::{choice::choice, dice::Dice, horde::Pool};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

const CARDS: usize = 3;

choice! {
    Stat = "74c2d8e6-91fa-4b30-85d7-0a3e6f19b2c8" {
        Damage,
        AttackSpeed,
        BurstCount,
        ProjectileSpeed,
        Lifetime,
        Assist,
        Health,
        MoveSpeed,
        /// The fraction of incoming damage that is blocked.
        Ward,
        /// In trials, the share of its first damage that a bolt gains with each bounce.
        BounceGain,
        /// Metres added to the reach at which coins fly to the player.
        Magnet,
        /// The share of unspent coins that each wave pays.
        Interest,
        /// Health regained each second.
        Regeneration,
        /// Further enemies that each bolt passes through.
        Pierce,
    }
}

/// A tome or a weapon on offer, identified by its index in the preset's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reward {
    Tome(usize),
    Weapon(usize),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Growth {
    /// How often each tome has been taken, and the steps that each power-up has left.
    pub tomes: Vec<u32>,
    pub power_ups: Vec<u32>,
    /// The kill counts of the last milestone and of the next.
    pub milestones: [u32; 2],
    /// The rewards on offer. While there are any, the run waits for a choice.
    pub offer: Pool<Reward>,
    /// The cards that have been taken or bought, by which the players take turns.
    pub(super) turns: usize,
    gap: f32,
    reached: u32,
}

impl Growth {
    pub(super) fn new(tuning: &RicochetTuning, players: usize) -> Self {
        let first = (tuning.growth.first_milestone as f32 * tuning.together.factors(players)[0]) as u32;
        Self {
            tomes: vec![0; tuning.tomes.len()],
            power_ups: vec![0; tuning.power_ups.len()],
            milestones: [0, first],
            offer: Pool::new(CARDS),
            turns: 0,
            gap: first as f32,
            reached: 0,
        }
    }

    /// What tomes and power-ups add to a stat.
    pub fn gain(&self, stat: Stat, tuning: &RicochetTuning) -> f32 {
        let tomes = tuning
            .tomes
            .iter()
            .zip(&self.tomes)
            .map(|(tome, &taken)| (tome.stat, tome.amount * taken as f32));
        let power_ups = tuning
            .power_ups
            .iter()
            .zip(&self.power_ups)
            .map(|(power_up, &left)| (power_up.stat, power_up.amount * f32::from(left > 0)));
        tomes.chain(power_ups).filter(|gain| gain.0 == stat).fold(0.0, |sum, gain| sum + gain.1)
    }

    /// Makes an offer and returns true if a milestone has been reached and anything is left to offer.
    pub(super) fn deal(&mut self, kills: u32, belt: &Belt, tuning: &RicochetTuning, dice: &mut Dice) -> bool {
        if kills < self.milestones[1] {
            return false;
        }
        self.gap *= tuning.growth.milestone_factor;
        self.milestones = [self.milestones[1], self.milestones[1].saturating_add(self.gap.round() as u32)];
        let offers_weapons = self.reached.is_multiple_of(tuning.growth.weapon_interval);
        self.reached += 1;
        for card in 0..CARDS {
            // The last card is always a tome, so that a weapon is a choice.
            let wants_weapon = offers_weapons && card + 1 < CARDS;
            let weapons = (0..tuning.weapons.len()).map(|index| {
                (Reward::Weapon(index), u32::from(wants_weapon && belt.weapons().all(|held| held != index)))
            });
            let tomes = tuning
                .tomes
                .iter()
                .enumerate()
                .map(|(index, tome)| (Reward::Tome(index), u32::from(self.tomes[index] < tome.most)));
            let is_new = |(reward, _): &(Reward, u32)| !self.offer.contains(reward);
            if let Some(reward) =
                dice.weighted(weapons.filter(is_new)).or_else(|| dice.weighted(tomes.filter(is_new)))
            {
                self.offer.add(reward);
            }
        }
        !self.offer.is_empty()
    }
}
