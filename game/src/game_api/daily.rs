//! The daily challenge: one run of each game that the date decides, the same for everyone.

use super::{GameInfo, Selection};
use chrono::{Datelike, Local, Weekday};
use rules::Difficulty;

pub use chrono::NaiveDate as Day;

/// Returns the local date, so that the challenge changes at the player's own midnight.
pub fn today() -> Day {
    Local::now().date_naive()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    pub day: Day,
    pub seed: u64,
    pub selection: Selection,
}

impl Challenge {
    /// Derives a day's challenge. Changing this makes the scores of past days incomparable.
    pub fn of(game: &GameInfo, day: Day) -> Self {
        let difficulty = match day.weekday() {
            Weekday::Mon => Difficulty::Easy,
            Weekday::Sat => Difficulty::Hard,
            _ => Difficulty::Medium,
        };
        let digits = i64::from(day.year()) * 10_000 + i64::from(day.month() * 100 + day.day());
        let challenge = Self { day, seed: digits.unsigned_abs(), selection: Selection::default() };
        let modes = Vec::from_iter(game.selections().filter(|&selection| game.mode(selection).is_daily));
        Self { selection: Selection { difficulty, ..modes[challenge.pick(modes.len())] }, ..challenge }
    }

    /// Picks one of `count` choices, moving on to the next each day.
    pub fn pick(&self, count: usize) -> usize {
        self.day.num_days_from_ce().unsigned_abs() as usize % count.max(1)
    }
}
