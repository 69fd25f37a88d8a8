//! Finds valid content that no player could ever reach. The preset still plays, so these are warnings.

use super::{Achievement, Measure, Spell};
use crate::survivors::SurvivorsTuning;

impl SurvivorsTuning {
    pub(in crate::survivors) fn dead_ends(&self) -> impl Iterator<Item = String> + '_ {
        let spells =
            self.spells.iter().enumerate().filter(|(_, spell)| spell.is_plain() && !spell.can_evolve());
        let feats = self.achievements.iter().enumerate().filter_map(|(index, own)| {
            let loss = if own.unlocks.is_empty() {
                String::new()
            } else {
                format!(", so it never unlocks {}", own.unlocks.join(", "))
            };
            Some(format!("`achievements[{index}]` cannot be earned{loss}: {}.", self.obstacle_to(own)?))
        });
        spells
            .map(|(index, _)| format!("`spells[{index}].tree` has no way to a branch that `evolves`."))
            .chain(feats)
    }

    fn obstacle_to(&self, own: &Achievement) -> Option<&'static str> {
        let allows = |wanted: &str, name: &str| wanted.is_empty() || wanted == name;
        let exceeds = |most: usize| most == 0 || (!own.adds_up && own.mark as usize > most);
        let (slots, spells) =
            (self.spellbook.levels.len(), self.spells.iter().filter(|spell| allows(&own.of, &spell.name)));
        let (is_hopeless, why) = match own.measure {
            Measure::Minutes => (exceeds(self.duration as usize / 60), "the clock is too short"),
            Measure::Wins | Measure::HardWins => (exceeds(1), "a run has one win, and `adds_up` is off"),
            Measure::Evolutions => (
                exceeds(spells.filter(|spell| spell.can_evolve()).count().min(slots)),
                "too few spells can evolve",
            ),
            Measure::Damage => (!own.of.is_empty() && slots == 0, "no spell is ever offered"),
            Measure::Kills => {
                let comes = self
                    .all_stages()
                    .iter()
                    .any(|stage| allows(&own.stage, &stage.name) && stage.has(&own.of));
                (!own.of.is_empty() && !comes, "that enemy never comes there")
            }
            _ => return None,
        };
        is_hopeless.then_some(why)
    }
}

impl Spell {
    /// Returns whether an evolution is reachable. A branch is blocked if every path to it takes a rival.
    fn can_evolve(&self) -> bool {
        // For each reachable branch, this holds a bit mask of the branches that every path to it takes.
        let mut ways: Vec<Option<u64>> = vec![None; self.tree.len().min(u64::BITS as usize)];
        for _ in 0..ways.len() {
            for (place, branch) in self.tree.iter().enumerate().take(ways.len()) {
                let is_free = |way: &u64| {
                    (0..)
                        .zip(&self.tree)
                        .take(ways.len())
                        .all(|(bit, other)| way & 1 << bit == 0 || !other.is_rival_of(branch))
                };
                let needed = self
                    .tree
                    .iter()
                    .zip(&ways)
                    .filter(|(other, _)| branch.needs.contains(&other.name) && !other.evolves);
                let shared = needed.filter_map(|(_, way)| way.filter(is_free)).reduce(|a, b| a & b);
                ways[place] = shared.or(branch.needs.is_empty().then_some(0)).map(|way| way | 1 << place);
            }
        }
        self.tree.iter().zip(ways).any(|(branch, way)| branch.evolves && way.is_some())
    }
}
