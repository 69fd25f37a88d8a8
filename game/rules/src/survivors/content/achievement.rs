//! Achievements: a run statistic, the target that it must reach, and what that unlocks.

use crate::{
    choice::choice,
    seconds_in,
    survivors::{Source, Survivors},
    Difficulty, Outcome,
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// A goal for the player, which can unlock content.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    /// Profiles store progress under this name. Its text key is `survivors.achievement.NAME`.
    pub name: String,
    /// The name of its picture in `data/ui/survivors`.
    pub picture: String,
    /// The statistic that the achievement counts.
    pub measure: Measure,
    /// The enemy whose kills count, or the spell whose damage or evolution counts. Leave it empty for any.
    #[serde(default)]
    pub of: String,
    /// Only runs with this character count. Empty for any.
    #[serde(default)]
    pub character: String,
    /// Only runs on this stage count. Empty for any.
    #[serde(default)]
    pub stage: String,
    /// The value that the statistic must reach.
    #[reflect(min_value = 1.0, max_value = 1000000000.0)]
    pub mark: u32,
    /// If on, all runs are added together. Otherwise a single run must reach the mark.
    #[serde(default)]
    pub adds_up: bool,
    /// The names of the characters, stages and spells that the achievement unlocks.
    #[serde(default)]
    pub unlocks: Vec<String>,
}

choice! {
    /// What an achievement counts.
    Measure = "5d8b21f6-e3a9-4057-b6c4-93a1d7e05f28" {
        /// Enemies slain.
        Kills,
        /// The hero's level.
        Level,
        /// Minutes survived.
        Minutes,
        /// Stages won.
        Wins,
        /// Stages won on hard.
        HardWins,
        /// Damage dealt.
        Damage,
        /// Spells evolved.
        Evolutions,
        /// Uses of an ability.
        Abilities,
        /// Crystals gathered.
        Crystals,
        /// Blood won.
        Blood,
        /// The most seconds in a row without being hurt.
        Unhurt,
    }
}

impl Achievement {
    /// Returns this run's progress towards the mark. It never falls as the run goes on.
    pub fn reading(&self, game: &Survivors) -> u32 {
        let allows = |wanted: &str, name: &str| wanted.is_empty() || wanted == name;
        if !allows(&self.character, game.character(0).map_or("", |own| &own.name))
            || !allows(&self.stage, &game.stage_name)
        {
            return 0;
        }
        let (tuning, run_stats, has_won) = (&game.tuning, &game.run_stats, game.outcome == Outcome::Won);
        let is_meant = |spell: usize| allows(&self.of, &tuning.spells[spell].name);
        match self.measure {
            Measure::Kills => {
                let kills = tuning.enemies.iter().zip(&run_stats.kills);
                kills.filter(|(enemy, _)| allows(&self.of, &enemy.name)).map(|(_, count)| count).sum()
            }
            Measure::Level => game.growth.level,
            Measure::Minutes => seconds_in(game.clock).min(tuning.duration) as u32 / 60,
            Measure::Wins => has_won.into(),
            Measure::HardWins => (has_won && game.difficulty == Difficulty::Hard).into(),
            Measure::Damage => {
                let counts = |source| {
                    if let Source::Spell(spell) = source {
                        is_meant(spell)
                    } else {
                        self.of.is_empty()
                    }
                };
                run_stats
                    .damage()
                    .filter(|&(source, _)| counts(source))
                    .map(|(_, damage)| damage)
                    .sum::<f64>() as u32
            }
            Measure::Evolutions => {
                game.growth.spells.iter().filter(|known| known.is_evolved && is_meant(known.spell)).count()
                    as u32
            }
            Measure::Abilities => run_stats.abilities,
            Measure::Crystals => run_stats.crystals,
            Measure::Blood => game.tally.blood as u32,
            Measure::Unhurt => seconds_in(run_stats.most_unhurt) as u32,
        }
    }
}
