//! The powers that charms give a pearl, and the cards that offer them.

use super::{Charm, Upgrade};
use crate::{choice::choice, dice::Dice};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

choice! {
    /// What a charm does with its strength.
    Power = "ce577b95-92f3-5ea4-92a1-f17042622137" {
        /// The pearl bounces off this many rocks and bounds.
        Rebound,
        /// The pearl's first kill sends off this many shards.
        Shatter,
        /// This many small pearls fly to each side of it.
        Twins,
        /// Two small pearls with this much pierce fly backwards.
        Stern,
        /// The pearl turns towards prey by this many radians a second.
        Seeker,
        /// The pearl comes back, with this much pierce added.
        Boomerang,
        /// The pearl ends in a blast of this many metres.
        DepthCharge,
        /// The pearl's first kill sends a spark through this many more.
        Spark,
        /// What the pearl passes is stopped for this many seconds.
        Frost,
        /// The pearl swells, and gains this much pierce in every ten metres.
        Snowball,
        /// Each shot leaves a mine behind, up to this many.
        Seed,
        /// This many pearls circle the oyster.
        Moon,
        /// The pearl drags creatures into its path at this many metres per second.
        Undertow,
        /// Each kill after the first takes this many seconds off the reload.
        Encore,
        /// A pearl that is held gains pierce, up to this much.
        Ripening,
        /// The pearl is slower, larger and passes shields, with this much pierce added.
        Cannonball,
        /// The oyster holds this many more shells, and a pinch sets off a ring of pearls.
        Carapace,
    }
}

/// The three plain upgrades are each offered this often, where a charm is offered once.
const PLAIN_WEIGHT: u32 = 2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Charms {
    /// How often each of the preset's charms has been taken.
    pub taken: Vec<u32>,
    strengths: [f32; Power::VARIANTS.len()],
    /// A bit for each charm that is never offered.
    locked: u64,
}

impl Charms {
    pub(super) fn new(count: usize, locked: u64) -> Self {
        Self { taken: vec![0; count], locked, ..Self::default() }
    }

    pub fn strength(&self, power: Power) -> f32 {
        self.strengths[power as usize]
    }

    pub fn count(&self, power: Power) -> u32 {
        self.strength(power) as u32
    }

    pub(super) fn take(&mut self, index: usize, charm: &Charm) {
        self.taken[index] += 1;
        self.strengths[charm.power as usize] += charm.strength;
    }

    /// Deals three different cards. The first mends a shell if one is missing, and the last is a charm while any is left.
    pub(super) fn deal(&self, charms: &[Charm], needs_mending: bool, dice: &mut Dice) -> [Upgrade; 3] {
        let mut cards = [Upgrade::Mend; 3];
        for place in usize::from(needs_mending)..cards.len() {
            let is_open =
                |&index: &usize| self.taken[index] < charms[index].most && self.locked >> index & 1 == 0;
            let open = (0..charms.len()).filter(is_open).map(|index| (Upgrade::Charm(index), 1));
            let plain = [Upgrade::Speed, Upgrade::Cooldown, Upgrade::Pierce]
                .into_iter()
                .map(|own| (own, PLAIN_WEIGHT));
            let is_new = |card: &(Upgrade, u32)| !cards[..place].contains(&card.0);
            let charm = (place == 2).then(|| dice.weighted(open.clone().filter(is_new))).flatten();
            cards[place] =
                charm.or_else(|| dice.weighted(open.chain(plain).filter(is_new))).unwrap_or(Upgrade::Pierce);
        }
        cards
    }
}
