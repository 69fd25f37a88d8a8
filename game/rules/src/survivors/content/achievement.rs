//! Achievements: a figure of a run to bring up to a mark, and what that unlocks.

use crate::{
    seconds_in,
    survivors::{choice::choice, Source, Survivors},
    Difficulty, Outcome,
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Something to reach.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    /// Profiles keep it by this. The text table has it as `survivors.achievement.NAME`.
    pub name: String,
    /// The name of its picture in `data/ui/survivors`.
    pub picture: String,
    /// What it counts.
    pub measure: Measure,
    /// The enemy whose kills count, or the spell whose damage or evolution does. Empty for any.
    #[serde(default)]
    pub of: String,
    /// Only runs with this character count. Empty for any.
    #[serde(default)]
    pub character: String,
    /// Only runs on this stage count. Empty for any.
    #[serde(default)]
    pub stage: String,
    /// The figure to reach.
    #[reflect(min_value = 1.0, max_value = 1000000000.0)]
    pub mark: u32,
    /// The figures of all runs are added. Otherwise one run must reach the mark.
    #[serde(default)]
    pub adds_up: bool,
    /// Characters, stages and spells.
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
    /// How far this run has brought it. It never falls as the run goes on.
    pub fn reading(&self, game: &Survivors) -> u32 {
        let allows = |wanted: &str, name: &str| wanted.is_empty() || wanted == name;
        if !allows(&self.character, game.character().map_or("", |own| &own.name))
            || !allows(&self.stage, &game.stage_name)
        {
            return 0;
        }
        let (tuning, ledger, has_won) = (&game.tuning, &game.ledger, game.outcome == Outcome::Won);
        let is_meant = |spell: usize| allows(&self.of, &tuning.spells[spell].name);
        match self.measure {
            Measure::Kills => {
                let kills = tuning.enemies.iter().zip(&ledger.kills);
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
                ledger.damage().filter(|&(source, _)| counts(source)).map(|(_, damage)| damage).sum::<f64>()
                    as u32
            }
            Measure::Evolutions => {
                game.growth.spells.iter().filter(|known| known.is_evolved && is_meant(known.spell)).count()
                    as u32
            }
            Measure::Abilities => ledger.abilities,
            Measure::Crystals => ledger.crystals,
            Measure::Blood => game.tally.blood as u32,
            Measure::Unhurt => seconds_in(ledger.most_unhurt) as u32,
        }
    }
}
