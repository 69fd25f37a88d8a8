//! Experience, levels, and the upgrades and spells that they offer. Several heroes share them all.

use super::{
    Gain, GrowthTuning, LearnedSpell, OfferSource, Stat, Stats, SurvivorsTuning, Upgrade, MOST_BRANCHES,
};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};

pub const CARDS: usize = 3;
/// Room for the fusions and allies that a run adds to its spells.
const FURTHER_SPELLS: usize = 8;
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Growth {
    pub level: u32,
    /// The experience earned towards the next level.
    pub experience: f32,
    /// How often each of the preset's upgrades has been taken.
    pub taken: Vec<u32>,
    /// The run stands still while this holds any cards. [`SurvivorsTuning::pick`] says what each is.
    pub offer: Vec<usize>,
    /// The rarity of each card on offer. 0 is common.
    pub rarities: [usize; CARDS],
    /// How many times its common gains each upgrade has given in all.
    pub powers: Vec<f32>,
    /// Free offers that are due: plain ones, and those of the highest rarity.
    pub(super) gifts: [u32; 2],
    /// Where the offer came from.
    pub source: OfferSource,
    /// A bit for each upgrade that has been banished.
    pub(super) banished: u64,
    /// The time at which armoured enemies first spawn. It is cleared once armour damage has been offered.
    pub(super) armour_time: Option<f32>,
    /// The offers that have been answered, by which the players take turns.
    pub(super) turns: usize,
    pub spells: Vec<LearnedSpell>,
    /// A bit for each spell that is never offered.
    pub(super) locked_spells: u64,
}

/// What a card gives, as indices into the preset's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Upgrade(usize),
    Spell(usize),
    Branch { spell: usize, branch: usize },
}

/// Cards are numbered: the upgrades, and then each spell followed by room for its branches.
impl SurvivorsTuning {
    pub fn pick(&self, card: usize) -> Pick {
        let Some(beyond) = card.checked_sub(self.upgrades.len()) else { return Pick::Upgrade(card) };
        let spell = beyond / (MOST_BRANCHES + 1);
        (beyond % (MOST_BRANCHES + 1))
            .checked_sub(1)
            .map_or(Pick::Spell(spell), |branch| Pick::Branch { spell, branch })
    }

    pub(super) fn card_of(&self, spell: usize, branch: Option<usize>) -> usize {
        self.upgrades.len() + spell * (MOST_BRANCHES + 1) + branch.map_or(0, |branch| branch + 1)
    }
}

impl Upgrade {
    /// Its gains on a card of this power.
    pub fn gains_at(&self, power: f32) -> impl Iterator<Item = Gain> + '_ {
        self.gains.iter().map(move |gain| Gain { amount: gain.amount.max(gain.amount * power), ..*gain })
    }

    /// False if a rarer card would hide its worth, or add a fraction of a sword or a life.
    pub(super) fn has_rarities(&self) -> bool {
        !self.is_secret
            && self.gains.iter().all(|gain| ![Stat::Swords, Stat::Pierce, Stat::Lives].contains(&gain.stat))
    }

    pub fn strips_armour(&self) -> bool {
        self.gains.iter().any(|gain| gain.stat == Stat::ArmourDamage && gain.amount > 0.0)
    }
}

impl Growth {
    pub(super) fn new(tuning: &SurvivorsTuning, locked_spells: u64) -> Self {
        Self {
            level: 1,
            experience: 0.0,
            taken: vec![0; tuning.upgrades.len()],
            offer: Vec::with_capacity(CARDS),
            rarities: [0; CARDS],
            powers: vec![0.0; tuning.upgrades.len()],
            gifts: [0; 2],
            source: OfferSource::Level,
            banished: 0,
            armour_time: tuning.first_armour_time(),
            turns: 0,
            spells: Vec::with_capacity(tuning.spellbook.levels.len() + FURTHER_SPELLS),
            locked_spells,
        }
    }

    /// The experience that the next level costs.
    pub fn needed(&self, figures: &GrowthTuning) -> f32 {
        let steps = (self.level - 1) as f32;
        figures.first_level + steps * (figures.level_step + figures.step_growth * (steps - 1.0) / 2.0)
    }

    /// Takes a card from the offer, or returns `None` if there is no such card.
    pub(super) fn take(&mut self, card: usize, tuning: &SurvivorsTuning, stats: &mut Stats) -> Option<Pick> {
        let pick = tuning.pick(*self.offer.get(card)?);
        self.gain(pick, self.power(card, tuning), tuning, stats);
        self.offer.clear();
        Some(pick)
    }

    pub(super) fn gain(&mut self, pick: Pick, power: f32, tuning: &SurvivorsTuning, stats: &mut Stats) {
        match pick {
            Pick::Upgrade(upgrade) => {
                self.taken[upgrade] += 1;
                self.powers[upgrade] += power;
                tuning.upgrades[upgrade].gains_at(power).for_each(|gain| stats.add(&gain));
            }
            Pick::Spell(spell) => {
                let parents = &tuning.spells[spell].fuses;
                self.spells
                    .iter_mut()
                    .for_each(|known| known.is_fused |= parents.contains(&tuning.spells[known.spell].name));
                self.spells.push(LearnedSpell::new(spell, &tuning.spells[spell]));
            }
            Pick::Branch { spell, branch } => {
                let known = self.spells.iter_mut().filter(|known| known.spell == spell);
                known.for_each(|known| known.take(branch, &tuning.spells[spell]));
            }
        }
    }

    /// Jumps to `level` with every spell slot filled and evolved, and other levels spent on random upgrades.
    pub(super) fn skip_to_level(
        &mut self,
        level: u32,
        tuning: &SurvivorsTuning,
        stats: &mut Stats,
        dice: &mut Dice,
    ) {
        self.armour_time = None;
        for _ in &tuning.spellbook.levels {
            self.offer_spells(tuning, dice);
            self.level += u32::from(self.take(0, tuning, stats).is_some());
        }
        while let Some((spell, branch)) = dice.weighted(self.open_branches(tuning).map(|open| (open, 1))) {
            self.gain(Pick::Branch { spell, branch }, 1.0, tuning, stats);
            self.level += 1;
        }
        while self.level < level {
            self.draw(tuning, dice, |_| true);
            self.take(0, tuning, stats);
            self.level += 1;
        }
    }
}
