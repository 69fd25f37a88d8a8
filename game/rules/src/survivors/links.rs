//! Checks a preset, and turns the names in its timeline into places in the list of enemies.

use super::SurvivorsTuning;
use crate::{
    limits::{self, check_length, find_name},
    Boons,
};

const MOST_ENTRIES: usize = 64;
const MOST_MOMENTS: usize = 1000;
/// Metres that the cull margin must exceed the spawn margin by.
const LEAST_GAP: f32 = 1.0;

/// The enemy of each rate, and of each burst.
#[derive(Clone, Debug)]
pub(super) struct Links {
    pub rates: Vec<usize>,
    pub bursts: Vec<usize>,
}

impl SurvivorsTuning {
    pub fn check(&self) -> Result<(), String> {
        check_length("enemies", self.enemies.len(), 1..=MOST_ENTRIES)?;
        check_length("rates", self.rates.len(), 0..=MOST_ENTRIES)?;
        check_length("bursts", self.bursts.len(), 0..=MOST_MOMENTS)?;
        check_length("upgrades", self.upgrades.len(), 0..=MOST_ENTRIES)?;
        check_length("boons", self.boons.len(), 0..=Boons::MOST)?;
        limits::check(self)?;
        let spawning = &self.spawning;
        if spawning.cull_margin < spawning.spawn_margin + LEAST_GAP {
            return Err(format!(
                "`spawning.cull_margin` is {}; it must be at least {LEAST_GAP} above `spawn_margin`, which is {}",
                spawning.cull_margin, spawning.spawn_margin
            ));
        }
        for (index, rate) in self.rates.iter().enumerate() {
            let field = format!("rates[{index}].points");
            check_length(&field, rate.points.len(), 0..=MOST_MOMENTS)?;
            if rate.points.windows(2).any(|pair| pair[1].time <= pair[0].time) {
                return Err(format!("`{field}` is not in order of time"));
            }
        }
        limits::check_unique("enemies", self.enemies.iter().map(|enemy| &enemy.name))?;
        limits::check_unique("boons", self.boons.iter().map(|boon| &boon.name))?;
        self.links().map(drop)
    }

    /// What a designer should know, though it plays.
    pub fn warnings(&self) -> Vec<String> {
        let bursts = self.bursts.iter().enumerate();
        let late = bursts.clone().filter(|(_, burst)| burst.time >= self.duration);
        let large = bursts.filter(|(_, burst)| burst.count > self.spawning.most_alive);
        let is_unanswered = self.first_armour_time().is_some()
            && !self.upgrades.iter().any(|upgrade| upgrade.strips_armour());
        late.map(|(index, _)| {
            format!("`bursts[{index}]` is timed after the clock has ended, so it never comes.")
        })
        .chain(large.map(|(index, _)| {
            format!("`bursts[{index}]` is larger than `most_alive`, so only part of it comes.")
        }))
        .chain(is_unanswered.then(|| "Armoured enemies come, and no upgrade adds armour damage.".into()))
        .collect()
    }

    /// Seconds into the run at which the first armoured enemy may spawn.
    pub fn first_armour_time(&self) -> Option<f32> {
        let rates = self.rates.iter().filter_map(|rate| {
            let rising = rate.points.iter().position(|point| point.per_second > 0.0)?;
            Some((&rate.enemy, rate.points[rising.saturating_sub(1)].time))
        });
        let is_armoured =
            |name: &String| self.enemies.iter().any(|enemy| enemy.name == *name && enemy.armour > 0.0);
        let arrivals = rates.chain(self.bursts.iter().map(|burst| (&burst.enemy, burst.time)));
        arrivals.filter(|(name, _)| is_armoured(name)).map(|(_, time)| time).reduce(f32::min)
    }

    pub(super) fn links(&self) -> Result<Links, String> {
        let find = |list: &str, names: Vec<&String>| {
            let found = names.into_iter().enumerate().map(|(index, name)| {
                find_name(
                    &format!("{list}[{index}].enemy"),
                    name,
                    "enemies",
                    self.enemies.iter().map(|enemy| &enemy.name),
                )
            });
            found.collect::<Result<_, _>>()
        };
        Ok(Links {
            rates: find("rates", self.rates.iter().map(|rate| &rate.enemy).collect())?,
            bursts: find("bursts", self.bursts.iter().map(|burst| &burst.enemy).collect())?,
        })
    }
}
