//! Offers as a run meets them: whose turn it is, and what each answer does to the heroes.

use super::{Answer, Event, OfferSource, Pick, Survivors};
use crate::seconds_in;

impl Survivors {
    /// The hero whose player answers the offer. Spells have a round of their own, so that everyone gets one.
    pub fn chooser(&self) -> usize {
        // Spells have turns of their own, so that everyone gets some. The first player has the first card, and the second the first spell.
        let learned = self.growth.spells.iter().filter(|known| self.tuning.spells[known.spell].is_plain());
        (if self.growth.source == OfferSource::Spells { learned.count() + 1 } else { self.growth.turns })
            % self.heroes.len()
    }

    /// Whether the player can answer the offer in this way.
    pub fn allows(&self, answer: Answer) -> bool {
        let stats = &self.heroes[self.chooser()].stats;
        match answer {
            Answer::Take(card) => card < self.growth.offer.len(),
            Answer::Reroll => stats.rerolls >= 1.0,
            Answer::Skip => stats.skips >= 1.0,
            Answer::Banish(card) => stats.banishes >= 1.0 && self.growth.can_banish(card, &self.tuning),
        }
    }

    pub(super) fn choose(&mut self, number: Option<usize>, events: &mut Vec<Event>) {
        let Some(answer) =
            number.and_then(|number| Answer::all().nth(number)).filter(|&answer| self.allows(answer))
        else {
            return;
        };
        let (chooser, Self { growth, heroes, tuning, dice, .. }) = (self.chooser(), &mut *self);
        let stats = &mut heroes[chooser].stats;
        match answer {
            Answer::Take(card) => events.push(self.take(card, chooser)),
            Answer::Reroll => {
                stats.rerolls -= 1.0;
                growth.reroll(stats.luck, tuning, dice);
            }
            Answer::Skip => {
                stats.skips -= 1.0;
                heroes.iter_mut().for_each(|hero| hero.mend(hero.stats.health * tuning.cards.skip_share));
                growth.experience += growth.needed(&tuning.growth) * tuning.cards.skip_share;
                growth.offer.clear();
            }
            Answer::Banish(card) => {
                stats.banishes -= 1.0;
                growth.banish(card, stats.luck, tuning, dice);
            }
        }
        if !self.growth.offer.is_empty() {
            return;
        }
        self.growth.turns += usize::from(self.growth.source != OfferSource::Spells);
        // Ranks are granted after the choice, so that the cards do not hide the announcement.
        self.promote(events);
        self.deal(events);
    }

    /// An upgrade is for every hero, and a new spell for the one who chose it.
    fn take(&mut self, card: usize, chooser: usize) -> Event {
        let Self { growth, heroes, tuning, .. } = self;
        let (power, mut unused) = (growth.power(card, tuning), heroes[chooser].stats);
        match growth.take(card, tuning, &mut unused) {
            Some(Pick::Upgrade(upgrade)) => {
                for hero in heroes {
                    let before = hero.stats.health;
                    tuning.upgrades[upgrade].gains_at(power).for_each(|gain| hero.stats.add(&gain));
                    hero.mend((hero.stats.health - before).max(0.0));
                }
            }
            Some(Pick::Branch { spell, branch }) if tuning.spells[spell].tree[branch].evolves => {
                return Event::Evolved { spell }
            }
            Some(Pick::Spell(spell)) => {
                growth.spells.last_mut().into_iter().for_each(|learned| learned.caster = chooser);
                if !tuning.spells[spell].fuses.is_empty() {
                    return Event::Fused { spell };
                }
            }
            _ => {}
        }
        Event::Upgraded
    }

    pub(super) fn deal(&mut self, events: &mut Vec<Event>) {
        let luck = self.heroes[self.chooser()].stats.luck;
        match self.growth.deal(seconds_in(self.clock), luck, &self.tuning, &mut self.dice) {
            true => events.push(Event::UpgradesOffered),
            false => self.promote(events),
        }
    }

    /// Gives each weapon the ranks that the heroes' level has earned.
    pub(super) fn promote(&mut self, events: &mut Vec<Event>) {
        for hero in &mut self.heroes {
            let ranks = self.tuning.characters.get(hero.character).map_or(&[][..], |own| &own.ranks);
            while let Some(rank) = ranks.get(hero.rank).filter(|rank| rank.level <= self.growth.level) {
                rank.gains.iter().for_each(|gain| hero.stats.add(gain));
                events.push(Event::RankGained { hero: hero.player, rank: hero.rank });
                hero.rank += 1;
            }
        }
    }
}
