//! The ten best runs of each board and each daily challenge. Each has its replay in `replays`.

use super::{Store, Stored};
use crate::{arcade::Selection, daily::Day, files::ron_text, games::Game, BadInput};
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

pub const PLACES: usize = 10;
/// Of each game's daily challenge. Those played longest ago go, with their replays.
pub const DAYS_KEPT: usize = 14;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TopTen {
    version: u32,
    /// By [`Table`], the best first.
    tables: BTreeMap<String, Vec<Placing>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Placing {
    pub score: u32,
    pub ticks: u32,
    pub has_won: bool,
    pub played_on: Day,
    /// Empty in a game with no characters.
    pub character: String,
    /// Tells the run from others, and names its replay.
    pub roll: u64,
}

/// `game/level/preset/difficulty`, `mansion/difficulty` or `game/daily/date`.
#[derive(Clone, Debug, PartialEq)]
pub struct Table(String);

impl Table {
    pub fn of_board(game: &dyn Game, selection: Selection) -> Self {
        Self(match game.cabinet() {
            Some(cabinet) => cabinet.board(selection),
            None => format!("{}/{}", game.id(), selection.difficulty.as_ref()),
        })
    }

    pub fn of_day(game: &str, day: Day) -> Self {
        Self(format!("{game}/daily/{day}"))
    }
}

fn game_of(table: &str) -> &str {
    table.split('/').next().unwrap_or_default()
}

pub fn replay_of(roll: u64, folder: &Path) -> PathBuf {
    folder.join(format!("replays/{roll}.json"))
}

impl Default for TopTen {
    fn default() -> Self {
        Self { version: Self::VERSION, tables: BTreeMap::new() }
    }
}

impl TopTen {
    pub fn placings(&self, table: &Table) -> &[Placing] {
        self.tables.get(&table.0).map_or(&[], Vec::as_slice)
    }

    pub fn best(&self, table: &Table) -> u32 {
        self.placings(table).iter().map(|placing| placing.score).max().unwrap_or(0)
    }

    /// Those on which a game's challenge has a table, the latest first.
    pub fn days(&self, game: &str) -> Vec<Day> {
        let prefix = format!("{game}/daily/");
        self.tables.keys().rev().filter_map(|table| table.strip_prefix(&prefix)?.parse().ok()).collect()
    }

    /// From 0, or `None` if it would not be listed. The earlier of two equal scores stands higher, and a
    /// run that is listed already has to beat itself.
    pub fn place_for(&self, table: &Table, new: &Placing) -> Option<usize> {
        let above = self.placings(table).iter().filter(|old| old.score >= new.score);
        let place = above.clone().filter(|old| old.roll != new.roll).count();
        let is_outdone = above.clone().any(|old| old.roll == new.roll && old.score > new.score);
        (new.score > 0 && place < PLACES && !is_outdone).then_some(place)
    }

    pub fn enter(&mut self, table: &Table, new: &Placing) {
        let Some(place) = self.place_for(table, new) else { return };
        let placings = self.tables.entry(table.0.clone()).or_default();
        placings.retain(|old| old.roll != new.roll);
        placings.insert(place, new.clone());
        placings.truncate(PLACES);
        let game = game_of(&table.0);
        let mut days = Vec::from_iter(self.days(game).into_iter().map(|day| Table::of_day(game, day)));
        days.sort_by_key(|day| Reverse(self.placings(day).iter().map(|placing| placing.played_on).max()));
        for old in days.iter().skip(DAYS_KEPT).filter(|&old| old != table) {
            self.tables.remove(&old.0);
        }
    }

    pub fn reset(&mut self, game: &str) {
        self.tables.retain(|table, _| game_of(table) != game);
    }

    fn rolls(&self) -> BTreeSet<u64> {
        self.tables.values().flatten().map(|placing| placing.roll).collect()
    }
}

impl Store<TopTen> {
    /// Saves a change, and then deletes the replays of the runs that it pushed out.
    pub fn revise(&mut self, change: impl Fn(&mut TopTen) + 'static) {
        let before = self.rolls();
        self.change(change);
        self.save();
        for &roll in before.difference(&self.rolls()).filter(|_| self.is_saved()) {
            // One that cannot be deleted only takes up room.
            let _ = std::fs::remove_file(replay_of(roll, &self.folder()));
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
