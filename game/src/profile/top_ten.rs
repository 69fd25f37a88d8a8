//! The ten best runs of each board and each daily challenge. Each has its replay in `replays`.

use crate::{
    storage::{ron_text, Store, Stored},
    BadInput,
};
use chrono::NaiveDate as Day;
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

pub const PLACES: usize = 10;
/// Days of each game's daily challenge to keep. The least recently played are deleted with their replays.
pub const DAYS_KEPT: usize = 14;
/// Tables of level packs to keep likewise. Each version of a pack starts new ones, and the file's size has a limit.
pub const PACK_TABLES_KEPT: usize = 150;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TopTen {
    version: u32,
    /// The entries of each [`Table`], best first.
    tables: BTreeMap<String, Vec<ScoreEntry>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreEntry {
    pub score: u32,
    pub ticks: u32,
    pub has_won: bool,
    pub played_on: Day,
    /// The character that was played. It is empty in a game with no characters.
    pub character: String,
    /// Identifies the run, and names its replay file.
    #[serde(rename = "roll")]
    pub run_id: u64,
}

/// The key of one top ten: `game/level/preset/difficulty`, `mansion/difficulty`, `game/daily/date` or
/// `game/pack/fingerprint/difficulty`. For several players it ends in `/N-players`.
#[derive(Clone, Debug, PartialEq)]
pub struct Table(String);

impl Table {
    pub fn of_board(board: String) -> Self {
        Self(board)
    }

    /// A pack that its maker has changed is another level, with another table.
    pub fn of_pack(game: &str, fingerprint: &str, difficulty: rules::Difficulty) -> Self {
        Self(format!("{game}/pack/{fingerprint}/{}", difficulty.as_ref()))
    }

    /// Each number of players has a table of its own.
    pub fn with_friends(&self, friends: u32) -> Self {
        Self(with_friends(&self.0, friends))
    }

    pub fn of_day(game: &str, day: Day) -> Self {
        Self(format!("{game}/daily/{day}"))
    }
}

/// The key of a record or a table for a player with this many friends.
pub fn with_friends(key: &str, friends: u32) -> String {
    if friends == 0 {
        key.into()
    } else {
        format!("{key}/{}-players", friends + 1)
    }
}

fn game_of(table: &str) -> &str {
    table.split('/').next().unwrap_or_default()
}

pub fn replay_of(run_id: u64, folder: &Path) -> PathBuf {
    folder.join(format!("replays/{run_id}.json"))
}

impl Default for TopTen {
    fn default() -> Self {
        Self { version: Self::VERSION, tables: BTreeMap::new() }
    }
}

impl TopTen {
    pub fn entries(&self, table: &Table) -> &[ScoreEntry] {
        self.tables.get(&table.0).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, table: &Table) -> u32 {
        self.entries(table).iter().map(|entry| entry.score).max().unwrap_or(0)
    }

    /// Returns the days on which a game's daily challenge has a table, latest first.
    pub fn days(&self, game: &str) -> Vec<Day> {
        let prefix = format!("{game}/daily/");
        self.tables.keys().rev().filter_map(|table| table.strip_prefix(&prefix)?.parse().ok()).collect()
    }

    /// Returns the place from 0 that an entry would take, or `None` if it would not be listed. The earlier of
    /// two equal scores ranks higher, and a run that is already listed must not score less than before.
    pub fn place_for(&self, table: &Table, new: &ScoreEntry) -> Option<usize> {
        let above = self.entries(table).iter().filter(|old| old.score >= new.score);
        let place = above.clone().filter(|old| old.run_id != new.run_id).count();
        let is_outdone = above.clone().any(|old| old.run_id == new.run_id && old.score > new.score);
        (new.score > 0 && place < PLACES && !is_outdone).then_some(place)
    }

    pub fn enter(&mut self, table: &Table, new: &ScoreEntry) {
        let Some(place) = self.place_for(table, new) else { return };
        let entries = self.tables.entry(table.0.clone()).or_default();
        entries.retain(|old| old.run_id != new.run_id);
        entries.insert(place, new.clone());
        entries.truncate(PLACES);
        let game = game_of(&table.0);
        let days = self.days(game).into_iter().map(|day| Table::of_day(game, day)).collect();
        self.keep_latest(days, DAYS_KEPT, table);
        let packs = self
            .tables
            .keys()
            .filter(|key| key.split('/').nth(1) == Some("pack"))
            .cloned()
            .map(Table)
            .collect();
        self.keep_latest(packs, PACK_TABLES_KEPT, table);
    }

    /// Deletes all but the `count` most recently played of these tables. The `current` one always stays.
    fn keep_latest(&mut self, mut tables: Vec<Table>, count: usize, current: &Table) {
        tables.sort_by_key(|table| {
            Reverse((self.entries(table).iter().map(|entry| entry.played_on).max(), table == current))
        });
        for old in tables.iter().skip(count).filter(|&old| old != current) {
            self.tables.remove(&old.0);
        }
    }

    pub fn reset(&mut self, game: &str) {
        self.tables.retain(|table, _| game_of(table) != game);
    }

    fn run_ids(&self) -> BTreeSet<u64> {
        self.tables.values().flatten().map(|entry| entry.run_id).collect()
    }
}

impl Store<TopTen> {
    /// Saves a change, and then deletes the replays of the runs that it pushed out.
    pub fn revise(&mut self, change: impl Fn(&mut TopTen) + 'static) {
        let before = self.run_ids();
        self.change(change);
        self.save();
        for &run_id in before.difference(&self.run_ids()).filter(|_| self.is_saved()) {
            // An error is ignored, since a leftover replay only takes up space.
            let _ = std::fs::remove_file(replay_of(run_id, &self.folder()));
        }
    }
}

impl Stored for TopTen {
    const FILE: &str = "top_ten.ron";
    const VERSION: u32 = 1;
    const OUTLIVES_DELETION: bool = true;

    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput> {
        Ok((ron_text::parse(path, source)?, Vec::new()))
    }
}
