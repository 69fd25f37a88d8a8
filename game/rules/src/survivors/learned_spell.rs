//! A spell that the hero has learned in this run, and the upgrades taken from its tree.

use super::{Figures, Spell, Spellbook, Stats};
use serde::{Deserialize, Serialize};

/// The most branches that one spell's tree may have.
pub const MOST_BRANCHES: usize = 31;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct LearnedSpell {
    /// The spell's index in the preset's `spells`.
    pub spell: usize,
    /// The hero who casts it.
    pub caster: usize,
    pub is_evolved: bool,
    /// True once it has become part of a fusion, which is cast in its place.
    pub is_fused: bool,
    /// A bit for each branch that has been taken.
    taken: u32,
    figures: Figures,
    /// Steps to the next cast.
    pub(super) reload: u32,
    /// Radians that its blades or beams have turned.
    pub(super) turn: f32,
}

impl LearnedSpell {
    pub(super) fn new(place: usize, spell: &Spell) -> Self {
        Self {
            spell: place,
            caster: 0,
            is_evolved: false,
            is_fused: false,
            taken: 0,
            figures: spell.figures,
            reload: 0,
            turn: 0.0,
        }
    }

    pub fn branches_taken(&self) -> u32 {
        self.taken.count_ones()
    }

    /// Whether that branch of its tree can be taken now.
    pub fn is_open(&self, branch: usize, spell: &Spell) -> bool {
        let own = &spell.tree[branch];
        let mut taken =
            (0..).zip(&spell.tree).filter(|(index, _)| self.taken & 1 << index != 0).map(|(_, other)| other);
        !self.is_evolved
            && (own.needs.is_empty() || taken.clone().any(|other| own.needs.contains(&other.name)))
            && taken.all(|other| other.name != own.name && !other.is_rival_of(own))
    }

    pub(super) fn take(&mut self, branch: usize, spell: &Spell) {
        self.taken |= 1 << branch;
        self.is_evolved |= spell.tree[branch].evolves;
        spell.tree[branch].gains.iter().for_each(|gain| self.figures.add(gain));
        self.reload = 0;
    }

    /// Returns the spell's stats with the hero's stats and level applied.
    pub fn figures_for(&self, stats: &Stats, level: u32, book: &Spellbook) -> Figures {
        let more = |percent: f32| 1.0 + percent / 100.0;
        let own = self.figures;
        Figures {
            damage: own.damage * more(stats.spell_power) * more(book.power_a_level * (level - 1) as f32),
            interval: own.interval / more(stats.spell_haste),
            radius: own.radius * more(stats.spell_size),
            burst: own.burst * more(stats.spell_size),
            ..own
        }
    }
}

impl super::Branch {
    pub(super) fn is_rival_of(&self, other: &Self) -> bool {
        self.rivals.contains(&other.name) || other.rivals.contains(&self.name)
    }
}
