//! Checks that names in the content resolve, spell trees have no cycle, and all locked content can unlock.

use super::{Achievement, Branch, Measure, SiteKind, Spell, FIRST_STAGE};
use crate::{
    boss::Boss,
    limits::{check_length, check_unique, find_name},
    survivors::{SurvivorsTuning, MOST_BRANCHES},
};

impl SurvivorsTuning {
    pub(in crate::survivors) fn check_content(&self) -> Result<(), String> {
        check_length("characters", self.characters.len(), 0..=32)?;
        check_length("stages", self.stages.len(), 0..=32)?;
        check_length("spells", self.spells.len(), 0..=u64::BITS as usize)?;
        check_length("spellbook.levels", self.spellbook.levels.len(), 0..=8)?;
        check_length("achievements", self.achievements.len(), 0..=200)?;
        check_unique("achievements", self.achievements.iter().map(|achievement| &achievement.name))?;
        for (index, character) in self.characters.iter().enumerate() {
            let field = format!("characters[{index}].ranks");
            check_length(&field, character.ranks.len(), 0..=16)?;
            if character.ranks.windows(2).any(|pair| pair[1].level <= pair[0].level) {
                return Err(format!("`{field}` is not in order of level"));
            }
        }
        let levels = &self.spellbook.levels;
        if levels.first().is_some_and(|&first| first < 2) || levels.windows(2).any(|pair| pair[1] <= pair[0])
        {
            return Err("`spellbook.levels` must rise, from 2 or more".into());
        }
        if self.characters.first().is_some_and(|first| first.is_locked) {
            return Err(
                "`characters[0].is_locked` is on, and a new profile starts with this character".into()
            );
        }
        for (index, spell) in self.spells.iter().enumerate() {
            spell.check_tree(&format!("spells[{index}].tree"))?;
            let field = format!("spells[{index}].fuses");
            check_length(&field, spell.fuses.len(), if spell.fuses.is_empty() { 0..=0 } else { 2..=2 })?;
            spell.fuses.iter().try_for_each(|name| self.find_spell(&field, name).map(drop))?;
        }
        check_length("cards.rarities", self.cards.rarities.len(), 0..=4)?;
        check_length("curses", self.curses.len(), 0..=12)?;
        check_length("sites", self.sites.len(), 0..=64)?;
        for (index, site) in self.sites.iter().enumerate().filter(|(_, site)| site.kind == SiteKind::Cage) {
            self.find_spell(&format!("sites[{index}].spell"), &site.spell)?;
        }
        self.check_locks()
    }

    pub(in crate::survivors) fn find_spell(&self, field: &str, name: &str) -> Result<usize, String> {
        find_name(field, name, "spells", self.spells.iter().map(|spell| &spell.name))
    }

    /// Checks a boss and returns its index in `enemies`. `prefix` is the stage's path, for error messages.
    pub(in crate::survivors) fn check_boss(&self, prefix: &str, boss: &Boss) -> Result<usize, String> {
        let names = self.enemies.iter().map(|enemy| &enemy.name);
        let kind = boss.check(&format!("{prefix}boss"), |field, name| {
            find_name(field, name, "enemies", names.clone())
        })?;
        let figures = &self.enemies[kind];
        if !figures.is_boss || figures.casting.is_some() || figures.lunge.is_some() {
            return Err(format!(
                "`{prefix}boss.enemy` is \"{}\", which must have `is_boss` on, and no `casting` or `lunge`",
                boss.enemy
            ));
        }
        Ok(kind)
    }

    /// Lists each character, stage and spell with its path in the preset, its name, and whether it is locked.
    fn lockables(&self) -> Vec<(String, &String, bool)> {
        fn placed<'a>(
            list: &str,
            all: impl Iterator<Item = (&'a String, bool)>,
        ) -> Vec<(String, &'a String, bool)> {
            all.enumerate()
                .map(|(index, (name, is_locked))| (format!("{list}[{index}]"), name, is_locked))
                .collect()
        }
        [
            placed("characters", self.characters.iter().map(|own| (&own.name, own.is_locked))),
            placed("stages", self.stages.iter().map(|own| (&own.name, own.is_locked))),
            placed("spells", self.spells.iter().map(|own| (&own.name, own.is_locked))),
        ]
        .concat()
    }

    /// Returns the achievements that each unlock the named content. It is empty if that is not locked.
    pub fn keys_to(&self, name: &str) -> Vec<&Achievement> {
        let is_locked = self.lockables().iter().any(|&(_, own, is_locked)| is_locked && own == name);
        self.achievements
            .iter()
            .filter(|own| is_locked && own.unlocks.iter().any(|own| own == name))
            .collect()
    }

    fn check_locks(&self) -> Result<(), String> {
        let (lockables, stages) = (self.lockables(), self.all_stages());
        for (index, (place, name, _)) in lockables.iter().enumerate() {
            if *name == FIRST_STAGE || lockables[..index].iter().any(|earlier| earlier.1 == *name) {
                return Err(format!("`{place}.name` is \"{name}\", as another character, stage or spell is"));
            }
        }
        for (index, own) in self.achievements.iter().enumerate() {
            let check = |field: &str, name: &str, list: &str, names: Vec<&String>| match name {
                "" => Ok(()),
                _ => find_name(&format!("achievements[{index}].{field}"), name, list, names.into_iter())
                    .map(drop),
            };
            check(
                "character",
                &own.character,
                "characters",
                self.characters.iter().map(|own| &own.name).collect(),
            )?;
            check("stage", &own.stage, "stages", stages.iter().map(|own| &own.name).collect())?;
            match own.measure {
                Measure::Kills => {
                    check("of", &own.of, "enemies", self.enemies.iter().map(|own| &own.name).collect())?
                }
                Measure::Damage | Measure::Evolutions => {
                    check("of", &own.of, "spells", self.spells.iter().map(|own| &own.name).collect())?
                }
                _ if own.of.is_empty() => {}
                other => {
                    return Err(format!(
                        "`achievements[{index}].of` is \"{}\"; it must be empty for {other:?}",
                        own.of
                    ))
                }
            }
            check_length(&format!("achievements[{index}].unlocks"), own.unlocks.len(), 0..=8)?;
            for name in &own.unlocks {
                check(
                    "unlocks",
                    name,
                    "characters`, `stages` and `spells",
                    lockables.iter().map(|own| own.1).collect(),
                )?;
            }
        }
        // Unlock everything reachable, round by round, until a round unlocks nothing more.
        let mut shut = Vec::from_iter(lockables.iter().filter(|own| own.2));
        loop {
            let is_open = |name: &String| shut.iter().all(|own| own.1 != name);
            let within_reach = self.achievements.iter().filter(|own| {
                let is_met = |stage: &super::StagePreset| is_open(&stage.name) && stage.has(&own.of);
                let has_subject = if own.measure == Measure::Kills {
                    own.of.is_empty() || stages.iter().any(is_met)
                } else {
                    is_open(&own.of)
                };
                has_subject && is_open(&own.character) && is_open(&own.stage)
            });
            let opened = Vec::from_iter(within_reach.flat_map(|own| &own.unlocks));
            if shut.extract_if(.., |own| opened.contains(&own.1)).count() == 0 {
                break;
            }
        }
        shut.first().map_or(Ok(()), |(place, name, _)| {
            Err(format!(
                "`{place}.is_locked` is on, and no achievement that can be reached unlocks \"{name}\""
            ))
        })
    }
}

impl Spell {
    fn check_tree(&self, field: &str) -> Result<(), String> {
        check_length(field, self.tree.len(), 0..=MOST_BRANCHES)?;
        let names = self.tree.iter().map(|branch| &branch.name);
        check_unique(field, names.clone())?;
        for (index, branch) in self.tree.iter().enumerate() {
            for (list, named) in [("needs", &branch.needs), ("rivals", &branch.rivals)] {
                let place = format!("{field}[{index}].{list}");
                check_length(&place, named.len(), 0..=MOST_BRANCHES)?;
                named.iter().try_for_each(|name| find_name(&place, name, field, names.clone()).map(drop))?;
            }
        }
        // Remove branches from the roots outward. Any that remain are in a cycle or depend on one.
        let mut left = Vec::from_iter(self.tree.iter().enumerate());
        let needed = |branch: &Branch, left: &[(usize, &Branch)]| {
            left.iter().position(|other| branch.needs.contains(&other.1.name))
        };
        while let Some(root) = left.iter().position(|own| needed(own.1, &left).is_none()) {
            left.remove(root);
        }
        let mut path = Vec::new();
        let mut next = (!left.is_empty()).then_some(0);
        while let Some(place) = next {
            if let Some(start) = path.iter().position(|&earlier| earlier == place) {
                let cycle = Vec::from_iter(
                    path[start..].iter().chain([&place]).map(|&own| left[own].1.name.as_str()),
                );
                return Err(format!(
                    "`{field}[{}].needs` makes a cycle: {}",
                    left[place].0,
                    cycle.join(" needs ")
                ));
            }
            path.push(place);
            next = needed(left[place].1, &left);
        }
        Ok(())
    }
}
