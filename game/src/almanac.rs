//! What a game with things to unlock gives the menus: its characters, stages, enemies, spells and achievements, in words.

use crate::{games::Card, profile::Chronicle};

#[derive(Default)]
pub struct Almanac {
    pub characters: Vec<Entry>,
    /// Those of its cabinet's levels that the preset can play.
    pub stages: Vec<Entry>,
    pub enemies: Vec<Entry>,
    pub spells: Vec<Entry>,
    pub feats: Vec<Feat>,
}

pub struct Entry {
    /// As the preset has it.
    pub name: String,
    pub card: Card,
    /// Each one's label and value.
    pub figures: Vec<(String, String)>,
    /// The feats of which any one unlocks it. None if it is open from the start.
    pub keys: Vec<usize>,
}

/// An achievement.
pub struct Feat {
    pub name: String,
    pub card: Card,
    pub mark: u32,
    /// The titles of what it unlocks.
    pub rewards: String,
}

/// How far one run has brought an achievement.
#[derive(Clone)]
pub struct Deed {
    pub name: String,
    pub reading: u32,
    pub mark: u32,
    /// To those of other runs.
    pub adds_up: bool,
}

impl Almanac {
    /// What is to be done for an entry that is still locked.
    pub fn lock(&self, entry: &Entry, chronicle: &Chronicle) -> Option<&Feat> {
        let mut keys = entry.keys.iter().map(|&key| &self.feats[key]);
        keys.clone().next().filter(|_| !keys.any(|feat| chronicle.has(&feat.name, feat.mark)))
    }
}
