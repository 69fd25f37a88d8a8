//! What the player has achieved, and the store that keeps it and the settings safe.

mod store;
mod trouble;

pub use store::{Store, Stored};
pub use trouble::{Trouble, TroubleKind};

use crate::{files::text, games::Standing, settings::Settings, BadInput};
use rules::{Outcome, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, path::Path};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    version: u32,
    /// By game id.
    pub games: BTreeMap<String, Record>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    pub best_score: u32,
    pub runs: u32,
    pub wins: u32,
    pub seconds_played: u32,
}

impl Default for Profile {
    fn default() -> Self {
        Self { version: Self::VERSION, games: BTreeMap::new() }
    }
}

impl Profile {
    pub fn record(&self, game: &str) -> Record {
        self.games.get(game).copied().unwrap_or_default()
    }

    pub fn add_run(&mut self, game: &str, standing: Standing) {
        let record = self.games.entry(game.into()).or_default();
        record.best_score = record.best_score.max(standing.score);
        record.runs = record.runs.saturating_add(1);
        record.wins = record.wins.saturating_add(u32::from(standing.outcome == Outcome::Won));
        record.seconds_played = record.seconds_played.saturating_add(standing.ticks / TICKS_PER_SECOND);
    }
}

impl Stored for Profile {
    const FILE: &str = "profile.ron";
    const VERSION: u32 = 1;
    const OUTLIVES_DELETION: bool = true;

    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput> {
        Ok((text::parse_ron(path, source)?, Vec::new()))
    }
}

/// Everything that is kept in the user's folder between plays.
pub struct Saves {
    pub profile: Store<Profile>,
    pub settings: Store<Settings>,
}

impl Saves {
    pub fn open(folder: &Path) -> Self {
        Self { profile: Store::open(folder), settings: Store::open(folder) }
    }

    /// What the player has not been shown yet.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        [self.profile.take_troubles(), self.settings.take_troubles()].concat()
    }
}
