//! Experience, levels, and the upgrades and spells that they offer.

use super::{GrowthTuning, LearnedSpell, Stat, Stats, SurvivorsTuning, Upgrade, MOST_BRANCHES};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};

const CARDS: usize = 3;
/// This many seconds before armoured enemies come, armour damage is offered even without a level-up.
const LAST_CALL: f32 = 5.0;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Growth {
    pub level: u32,
    /// The experience earned towards the next level.
    pub experience: f32,
    /// How often each of the preset's upgrades has been taken.
    pub taken: Vec<u32>,
    /// The run stands still while this holds any cards. [`SurvivorsTuning::pick`] says what each is.
    pub offer: Vec<usize>,
    /// The time at which armoured enemies first spawn. It is cleared once armour damage has been offered.
    armour_time: Option<f32>,
    /// How many of the weapon's ranks have been gained.
    pub rank: usize,
    pub spells: Vec<LearnedSpell>,
    /// A bit for each spell that is never offered.
    locked_spells: u64,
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

    fn card_of(&self, spell: usize, branch: Option<usize>) -> usize {
        self.upgrades.len() + spell * (MOST_BRANCHES + 1) + branch.map_or(0, |branch| branch + 1)
    }
}

impl Upgrade {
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
            armour_time: tuning.first_armour_time(),
            rank: 0,
            spells: Vec::with_capacity(tuning.spellbook.levels.len()),
            locked_spells,
        }
    }

    /// The experience that the next level costs.
    pub fn needed(&self, figures: &GrowthTuning) -> f32 {
        let steps = (self.level - 1) as f32;
        figures.first_level + steps * (figures.level_step + figures.step_growth * (steps - 1.0) / 2.0)
    }

    /// Makes an offer if one is due, and says whether it did.
    pub(super) fn deal(&mut self, seconds: f32, tuning: &SurvivorsTuning, dice: &mut Dice) -> bool {
        let is_within = |notice: f32| self.armour_time.is_some_and(|time| seconds >= time - notice);
        let (wants_armour_damage, is_last_call) =
            (is_within(tuning.growth.armour_warning), is_within(LAST_CALL));
        let needed = self.needed(&tuning.growth);
        if self.experience >= needed {
            (self.experience, self.level) = (self.experience - needed, self.level + 1);
            if tuning.spellbook.levels.contains(&self.level) && self.offer_spells(tuning, dice) {
                return true;
            }
        } else if !is_last_call {
            return false;
        }
        if wants_armour_damage {
            self.armour_time = None;
            self.draw(tuning, dice, Upgrade::strips_armour);
        }
        self.offer_branches(tuning, dice);
        (self.offer.len()..CARDS).for_each(|_| self.draw(tuning, dice, |_| true));
        !self.offer.is_empty()
    }

    fn draw(&mut self, tuning: &SurvivorsTuning, dice: &mut Dice, suits: fn(&Upgrade) -> bool) {
        let open = tuning.upgrades.iter().enumerate().filter(|&(index, upgrade)| {
            self.taken[index] < upgrade.most && !self.offer.contains(&index) && suits(upgrade)
        });
        let drawn = dice.weighted(open.map(|(index, upgrade)| (index, upgrade.weight)));
        self.offer.extend(drawn);
    }

    fn offer_spells(&mut self, tuning: &SurvivorsTuning, dice: &mut Dice) -> bool {
        for _ in 0..CARDS {
            let open = (0..tuning.spells.len()).filter(|&spell| {
                self.locked_spells & 1 << spell == 0 && self.spells.iter().all(|known| known.spell != spell)
            });
            let cards =
                open.map(|spell| tuning.card_of(spell, None)).filter(|card| !self.offer.contains(card));
            let drawn = dice.weighted(cards.map(|card| (card, 1)));
            self.offer.extend(drawn);
        }
        !self.offer.is_empty()
    }

    /// Returns the branches that can be taken now, each as a spell index and a branch index.
    fn open_branches<'a>(
        &'a self,
        tuning: &'a SurvivorsTuning,
    ) -> impl Iterator<Item = (usize, usize)> + Clone + 'a {
        self.spells.iter().flat_map(|known| {
            let spell = &tuning.spells[known.spell];
            (0..spell.tree.len())
                .filter(|&branch| known.is_open(branch, spell))
                .map(|branch| (known.spell, branch))
        })
    }

    /// May offer one branch, together with a rival if it has one, so that a fork is a real choice.
    fn offer_branches(&mut self, tuning: &SurvivorsTuning, dice: &mut Dice) {
        let drawn = dice.weighted(self.open_branches(tuning).map(|open| (open, 1)));
        let Some((spell, branch)) = drawn.filter(|_| dice.percent(tuning.spellbook.branch_chance)) else {
            return;
        };
        let tree = &tuning.spells[spell].tree;
        let rival = self
            .open_branches(tuning)
            .find(|&other| other.0 == spell && other.1 != branch && tree[other.1].is_rival_of(&tree[branch]));
        self.offer.extend(
            [branch]
                .into_iter()
                .chain(rival.map(|rival| rival.1))
                .map(|branch| tuning.card_of(spell, Some(branch))),
        );
    }

    /// Takes a card from the offer, or returns `None` if there is no such card.
    pub(super) fn take(&mut self, card: usize, tuning: &SurvivorsTuning, stats: &mut Stats) -> Option<Pick> {
        let pick = tuning.pick(*self.offer.get(card)?);
        self.gain(pick, tuning, stats);
        self.offer.clear();
        Some(pick)
    }

    pub(super) fn gain(&mut self, pick: Pick, tuning: &SurvivorsTuning, stats: &mut Stats) {
        match pick {
            Pick::Upgrade(upgrade) => {
                self.taken[upgrade] += 1;
                tuning.upgrades[upgrade].gains.iter().for_each(|gain| stats.add(gain));
            }
            Pick::Spell(spell) => self.spells.push(LearnedSpell::new(spell, &tuning.spells[spell])),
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
            self.gain(Pick::Branch { spell, branch }, tuning, stats);
            self.level += 1;
        }
        while self.level < level {
            self.draw(tuning, dice, |_| true);
            self.take(0, tuning, stats);
            self.level += 1;
        }
    }
}
