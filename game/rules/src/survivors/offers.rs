//! Deals the cards of an offer, and deals them again for a reroll or a banishment.

use super::{Growth, Need, Pick, SurvivorsTuning, Upgrade, CARDS};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};

/// This many seconds before armoured enemies come, armour damage is offered even without a level-up.
const LAST_CALL: f32 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OfferSource {
    Level,
    Spells,
    Shrine,
    Chest,
}

/// What a player can do with an offer. Each is one of the numbers of [`crate::Actions::choosing`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Take(usize),
    Reroll,
    Skip,
    Banish(usize),
}

impl Answer {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..CARDS).map(Self::Take).chain([Self::Reroll, Self::Skip]).chain((0..CARDS).map(Self::Banish))
    }

    pub fn number(self) -> usize {
        Self::all().position(|answer| answer == self).unwrap_or(0)
    }
}

impl Growth {
    /// What the gains of a card on offer are multiplied by.
    pub fn power(&self, card: usize, tuning: &SurvivorsTuning) -> f32 {
        self.rarities[card]
            .checked_sub(1)
            .and_then(|rarity| tuning.cards.rarities.get(rarity))
            .map_or(1.0, |own| own.power)
    }

    /// Makes an offer if one is due, and says whether it did.
    pub(super) fn deal(
        &mut self,
        seconds: f32,
        luck: f32,
        tuning: &SurvivorsTuning,
        dice: &mut Dice,
    ) -> bool {
        if let Some(kind) = self.gifts.iter().position(|&due| due > 0) {
            self.gifts[kind] -= 1;
            self.source = [OfferSource::Shrine, OfferSource::Chest][kind];
            return self.fill(luck, tuning, dice);
        }
        let is_within = |notice: f32| self.armour_time.is_some_and(|time| seconds >= time - notice);
        let (wants_armour_damage, is_last_call) =
            (is_within(tuning.growth.armour_warning), is_within(LAST_CALL));
        let needed = self.needed(&tuning.growth);
        self.source = OfferSource::Level;
        if self.experience >= needed {
            (self.experience, self.level) = (self.experience - needed, self.level + 1);
            if tuning.spellbook.levels.contains(&self.level) && self.offer_spells(tuning, dice) {
                (self.source, self.rarities) = (OfferSource::Spells, [0; CARDS]);
                return true;
            }
        } else if !is_last_call {
            return false;
        }
        if wants_armour_damage {
            self.armour_time = None;
            self.draw(tuning, dice, Upgrade::strips_armour);
        }
        self.fill(luck, tuning, dice)
    }

    /// Deals the rest of an offer, and gives each card its rarity. Returns whether there is any card.
    fn fill(&mut self, luck: f32, tuning: &SurvivorsTuning, dice: &mut Dice) -> bool {
        match dice
            .weighted(self.open_fusions(tuning).map(|spell| (spell, 1)))
            .filter(|_| self.source == OfferSource::Chest || dice.percent(50))
        {
            Some(spell) => self.offer.push(tuning.card_of(spell, None)),
            None if self.source != OfferSource::Chest => self.offer_branches(tuning, dice),
            None => {}
        }
        let suits =
            if self.source == OfferSource::Chest { Upgrade::has_rarities } else { |_: &Upgrade| true };
        (self.offer.len()..CARDS).for_each(|_| self.draw(tuning, dice, suits));
        (0..self.offer.len())
            .for_each(|card| self.rarities[card] = self.draw_rarity(card, luck, tuning, dice));
        !self.offer.is_empty()
    }

    fn draw_rarity(&self, card: usize, luck: f32, tuning: &SurvivorsTuning, dice: &mut Dice) -> usize {
        let rarities = &tuning.cards.rarities;
        match tuning.upgrades.get(self.offer[card]) {
            Some(_) if self.source == OfferSource::Chest => rarities.len(),
            Some(upgrade) if upgrade.has_rarities() => rarities
                .iter()
                .rposition(|own| dice.percent((own.chance as f32 * luck / 100.0) as u32))
                .map_or(0, |rarity| rarity + 1),
            _ => 0,
        }
    }

    /// The fusions whose two spells have both evolved and are still cast.
    fn open_fusions<'a>(&'a self, tuning: &'a SurvivorsTuning) -> impl Iterator<Item = usize> + Clone + 'a {
        let is_ready = move |name: &String| {
            self.spells
                .iter()
                .any(|known| known.is_evolved && !known.is_fused && tuning.spells[known.spell].name == *name)
        };
        (0..tuning.spells.len()).filter(move |&spell| {
            let parents = &tuning.spells[spell].fuses;
            !parents.is_empty() && parents.iter().all(is_ready) && self.locked_spells & 1 << spell == 0
        })
    }

    /// Deals the offer again.
    pub(super) fn reroll(&mut self, luck: f32, tuning: &SurvivorsTuning, dice: &mut Dice) {
        self.offer.clear();
        match self.source {
            OfferSource::Spells => self.offer_spells(tuning, dice),
            _ => self.fill(luck, tuning, dice),
        };
    }

    /// Whether that card can be banished. A branch cannot, or its spell might never evolve.
    pub fn can_banish(&self, card: usize, tuning: &SurvivorsTuning) -> bool {
        self.offer.get(card).is_some_and(|&own| !matches!(tuning.pick(own), Pick::Branch { .. }))
    }

    /// Takes a card out of the run for good, and deals another in its place.
    pub(super) fn banish(&mut self, card: usize, luck: f32, tuning: &SurvivorsTuning, dice: &mut Dice) {
        match tuning.pick(self.offer.remove(card)) {
            Pick::Upgrade(upgrade) => self.banished |= 1 << upgrade,
            Pick::Spell(spell) | Pick::Branch { spell, .. } => self.locked_spells |= 1 << spell,
        }
        self.rarities[card..].rotate_left(1);
        let kept = self.offer.len();
        match self.source {
            OfferSource::Spells => _ = self.offer_spells(tuning, dice),
            OfferSource::Chest => self.draw(tuning, dice, Upgrade::has_rarities),
            _ => self.draw(tuning, dice, |_| true),
        }
        (kept..self.offer.len())
            .for_each(|card| self.rarities[card] = self.draw_rarity(card, luck, tuning, dice));
    }

    pub(super) fn draw(&mut self, tuning: &SurvivorsTuning, dice: &mut Dice, suits: fn(&Upgrade) -> bool) {
        let is_of_use = |upgrade: &Upgrade| match upgrade.needs {
            Need::Nothing => true,
            Need::Spell => !self.spells.is_empty(),
            Need::Armour => self.armour_time.is_none() && tuning.first_armour_time().is_some(),
        };
        let open = tuning.upgrades.iter().enumerate().filter(|&(index, upgrade)| {
            is_of_use(upgrade)
                && self.banished & 1 << index == 0
                && self.taken[index] < upgrade.most
                && !self.offer.contains(&index)
                && suits(upgrade)
        });
        let drawn = dice.weighted(open.map(|(index, upgrade)| (index, upgrade.weight)));
        self.offer.extend(drawn);
    }

    pub(super) fn offer_spells(&mut self, tuning: &SurvivorsTuning, dice: &mut Dice) -> bool {
        for _ in self.offer.len()..CARDS {
            let open = (0..tuning.spells.len()).filter(|&spell| {
                tuning.spells[spell].is_plain()
                    && self.locked_spells & 1 << spell == 0
                    && self.spells.iter().all(|known| known.spell != spell)
            });
            let cards =
                open.map(|spell| tuning.card_of(spell, None)).filter(|card| !self.offer.contains(card));
            let drawn = dice.weighted(cards.map(|card| (card, 1)));
            self.offer.extend(drawn);
        }
        !self.offer.is_empty()
    }

    /// Returns the branches that can be taken now, each as a spell index and a branch index.
    pub(super) fn open_branches<'a>(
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
}
