//! A run's statistics, for its end screen and the achievements. They never affect play.

use super::{Event, SurvivorsTuning};
use serde::{Deserialize, Serialize};

/// What dealt some damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Weapon,
    Ability,
    Explosions,
    Thorns,
    Spell(usize),
}

const FIXED: [Source; 4] = [Source::Weapon, Source::Ability, Source::Explosions, Source::Thorns];

#[derive(Serialize, Deserialize)]
pub struct RunStats {
    /// The number of kills of each kind of enemy.
    pub kills: Vec<u32>,
    pub abilities: u32,
    pub crystals: u32,
    /// The longest time without being hurt, in steps.
    pub most_unhurt: u32,
    unhurt: u32,
    damage: Vec<f64>,
}

impl RunStats {
    pub(super) fn new(tuning: &SurvivorsTuning) -> Self {
        let (kills, damage) = (vec![0; tuning.enemies.len()], vec![0.0; FIXED.len() + tuning.spells.len()]);
        Self { kills, abilities: 0, crystals: 0, most_unhurt: 0, unhurt: 0, damage }
    }

    pub(super) fn credit(&mut self, source: Source, damage: f32) {
        let place = match source {
            Source::Spell(spell) => FIXED.len() + spell,
            fixed => FIXED.iter().position(|&other| other == fixed).unwrap_or(0),
        };
        self.damage[place] += f64::from(damage);
    }

    /// Returns the total damage of each source that has dealt any.
    pub fn damage(&self) -> impl Iterator<Item = (Source, f64)> + '_ {
        let sources = FIXED.into_iter().chain((0..).map(Source::Spell));
        sources.zip(self.damage.iter().copied()).filter(|&(_, damage)| damage > 0.0)
    }

    /// Updates the statistics from the events of one step.
    pub(super) fn note(&mut self, events: &[Event]) {
        self.unhurt += 1;
        for event in events {
            match *event {
                Event::Killed { kind, .. } => self.kills[kind] += 1,
                Event::AbilityUsed { .. } => self.abilities += 1,
                Event::CrystalTaken => self.crystals += 1,
                Event::Hurt { .. } => self.unhurt = 0,
                _ => {}
            }
        }
        self.most_unhurt = self.most_unhurt.max(self.unhurt);
    }
}
