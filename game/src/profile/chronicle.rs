//! A game's achievements, and the character last played. Names that no preset has are kept.

use crate::almanac::Deed;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chronicle {
    pub character: String,
    /// By achievement.
    pub progress: BTreeMap<String, u32>,
    /// So that one stays earned if a later release raises its mark.
    pub earned: BTreeSet<String>,
    /// The roll of the run last resumed, with what it has been paid and what it has added to each achievement,
    /// so that resuming it twice does not count twice.
    pub wages: (u64, u32),
    pub told: (u64, BTreeMap<String, u32>),
}

impl Chronicle {
    pub fn progress(&self, name: &str) -> u32 {
        self.progress.get(name).copied().unwrap_or(0)
    }

    pub fn has(&self, name: &str, mark: u32) -> bool {
        self.earned.contains(name) || self.progress(name) >= mark
    }

    /// `told` is the same run's reading when it was last noted.
    pub fn note(&mut self, deed: &Deed, told: u32) {
        let before = self.progress(&deed.name);
        let progress = if deed.adds_up {
            before.saturating_add(deed.reading.saturating_sub(told))
        } else {
            before.max(deed.reading)
        };
        self.progress.insert(deed.name.clone(), progress);
        self.earned.extend((progress >= deed.mark).then(|| deed.name.clone()));
    }
}
