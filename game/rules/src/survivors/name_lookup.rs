//! Checks a preset, and resolves the names in its timeline to indices into the list of enemies.

use super::{StagePreset, SurvivorsTuning};
use crate::{
    limits::{self, check_length, find_name},
    Boons,
};
use serde::{Deserialize, Serialize};

const MOST_ENTRIES: usize = 64;
const MOST_MOMENTS: usize = 1000;
/// Metres that the cull margin must exceed the spawn margin by.
const LEAST_GAP: f32 = 1.0;

/// The index in `enemies` for each rate, for each burst, and for the boss.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct NameLookup {
    pub rates: Vec<usize>,
    pub bursts: Vec<usize>,
    pub boss: Option<usize>,
}

impl SurvivorsTuning {
    pub fn check(&self) -> Result<(), String> {
        check_length("enemies", self.enemies.len(), 1..=MOST_ENTRIES)?;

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
        limits::check_unique("enemies", self.enemies.iter().map(|enemy| &enemy.name))?;
        limits::check_unique("boons", self.boons.iter().map(|boon| &boon.name))?;
        if let Some(index) =
            self.enemies.iter().position(|enemy| enemy.casting.is_some() && enemy.lunge.is_some())
        {
            return Err(format!(
                "`enemies[{index}].lunge` is set along with `casting`; an enemy has one or the other"
            ));
        }
        self.placed_stages().try_for_each(|(prefix, stage)| self.links_of(&prefix, &stage).map(drop))?;
        self.check_content()
    }

    /// Returns each stage with the path prefix of its fields in the preset, for error messages.
    fn placed_stages(&self) -> impl Iterator<Item = (String, StagePreset)> {
        [String::new()]
            .into_iter()
            .chain((0..).map(|index| format!("stages[{index}].")))
            .zip(self.all_stages())
    }

    /// Lists likely mistakes that do not stop the preset from being played.
    pub fn warnings(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        for (prefix, stage) in self.placed_stages() {
            for (index, burst) in stage.bursts.iter().enumerate() {
                let faults = [
                    (burst.time >= self.duration, "is timed after the clock has ended, so it never comes"),
                    (
                        burst.count > self.spawning.most_alive,
                        "is larger than `most_alive`, so only part of it comes",
                    ),
                ];
                warnings.extend(
                    faults
                        .iter()
                        .filter(|fault| fault.0)
                        .map(|(_, why)| format!("`{prefix}bursts[{index}]` {why}.")),
                );
            }
        }
        let stages = self.all_stages();
        let has_armour = self
            .enemies
            .iter()
            .any(|enemy| enemy.armour > 0.0 && stages.iter().any(|stage| stage.has(&enemy.name)));
        if has_armour && !self.upgrades.iter().any(|upgrade| upgrade.strips_armour()) {
            warnings.push("Armoured enemies come, and no upgrade adds armour damage.".into());
        }
        warnings.extend(self.dead_ends());
        warnings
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

    pub(super) fn links(&self) -> Result<NameLookup, String> {
        self.links_of("", &self.all_stages()[0])
    }

    fn links_of(&self, prefix: &str, stage: &StagePreset) -> Result<NameLookup, String> {
        check_length(&format!("{prefix}rates"), stage.rates.len(), 0..=MOST_ENTRIES)?;
        check_length(&format!("{prefix}bursts"), stage.bursts.len(), 0..=MOST_MOMENTS)?;
        for (index, rate) in stage.rates.iter().enumerate() {
            let field = format!("{prefix}rates[{index}].points");
            check_length(&field, rate.points.len(), 0..=MOST_MOMENTS)?;
            if rate.points.windows(2).any(|pair| pair[1].time <= pair[0].time) {
                return Err(format!("`{field}` is not in order of time"));
            }
        }
        let find = |list: &str, names: Vec<&String>| {
            let found = names.into_iter().enumerate().map(|(index, name)| {
                find_name(
                    &format!("{prefix}{list}[{index}].enemy"),
                    name,
                    "enemies",
                    self.enemies.iter().map(|enemy| &enemy.name),
                )
            });
            found.collect::<Result<_, _>>()
        };
        Ok(NameLookup {
            rates: find("rates", stage.rates.iter().map(|rate| &rate.enemy).collect())?,
            bursts: find("bursts", stage.bursts.iter().map(|burst| &burst.enemy).collect())?,
            boss: stage.boss.as_ref().map(|boss| self.check_boss(prefix, boss)).transpose()?,
        })
    }
}
