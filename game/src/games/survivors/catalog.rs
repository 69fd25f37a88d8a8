//! A preset's characters, stages, enemies, spells and achievements, in words for the menus.

use super::SurvivorsSave;
use crate::menu::Card;

#[derive(Default)]
pub struct Catalog {
    pub characters: Vec<Entry>,
    /// The shipped levels that the preset can play.
    pub stages: Vec<Entry>,
    pub enemies: Vec<Entry>,
    pub spells: Vec<Entry>,
    pub achievements: Vec<AchievementEntry>,
}

pub struct Entry {
    /// The entry's name in the preset.
    pub name: String,
    pub card: Card,
    /// The entry's stats, each as a label and a value.
    pub figures: Vec<(String, String)>,
    /// Indices of the achievements of which any one unlocks the entry. Empty if it is never locked.
    pub keys: Vec<usize>,
}

pub struct AchievementEntry {
    pub name: String,
    pub card: Card,
    pub mark: u32,
    /// The titles of the entries that the achievement unlocks.
    pub rewards: String,
}

impl Catalog {
    /// Returns the achievement that would unlock an entry, or `None` if the entry is already unlocked.
    pub fn lock(&self, entry: &Entry, save: &SurvivorsSave) -> Option<&AchievementEntry> {
        let mut keys = entry.keys.iter().map(|&key| &self.achievements[key]);
        keys.clone().next().filter(|_| !keys.any(|achievement| save.has(&achievement.name, achievement.mark)))
    }
}
