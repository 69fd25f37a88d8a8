//! Last Survivors' section of the profile. It keeps entries even if no preset has their names.

use crate::profile::Section;
use rules::survivors::Achievement;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SurvivorsSave {
    /// The name of the character last played.
    pub character: String,
    /// The progress towards each achievement, by name.
    pub progress: BTreeMap<String, u32>,
    /// The earned achievements, stored so that one stays earned if a later release raises its target.
    pub earned: BTreeSet<String>,
    /// The id and per-achievement progress of the run last resumed, so resuming it twice counts it once.
    pub counted: (u64, BTreeMap<String, u32>),
}

impl Section for SurvivorsSave {
    const GAME: &str = "survivors";
}

impl SurvivorsSave {
    pub fn progress(&self, name: &str) -> u32 {
        self.progress.get(name).copied().unwrap_or(0)
    }

    pub fn has(&self, name: &str, mark: u32) -> bool {
        self.earned.contains(name) || self.progress(name) >= mark
    }

    /// Records that one run's progress towards an achievement has risen from `before` to `reading`.
    pub fn count(&mut self, achievement: &Achievement, before: u32, reading: u32, resumed_id: Option<u64>) {
        let Achievement { name, mark, adds_up, .. } = achievement;
        let progress = match adds_up {
            true => self.progress(name).saturating_add(reading.saturating_sub(before)),
            false => self.progress(name).max(reading),
        };
        self.progress.insert(name.clone(), progress);
        self.earned.extend((progress >= *mark).then(|| name.clone()));
        if let Some(run_id) = resumed_id.filter(|_| *adds_up) {
            if self.counted.0 != run_id {
                self.counted = (run_id, BTreeMap::new());
            }
            self.counted.1.insert(name.clone(), reading);
        }
    }
}
