//! The daily challenge: one run of each game that the date decides, the same for everyone.

use crate::{arcade::Selection, games::Game};
use chrono::{Datelike, Local, Weekday};
use rules::{
    mansion::{Pressure, Strain},
    Difficulty,
};
use strum::VariantArray;

pub use chrono::NaiveDate as Day;

/// By the player's own clock, so that it changes at their midnight.
pub fn today() -> Day {
    Local::now().date_naive()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    pub day: Day,
    pub seed: u64,
    pub selection: Selection,
    /// In the mansion.
    pub strain: Option<Strain>,
}

impl Challenge {
    /// Tables of past days are only comparable while this stays as it is.
    pub fn of(game: &dyn Game, day: Day) -> Self {
        let difficulty = match day.weekday() {
            Weekday::Mon => Difficulty::Easy,
            Weekday::Sat => Difficulty::Hard,
            _ => Difficulty::Medium,
        };
        let modes = Vec::from_iter(game.cabinet().into_iter().flat_map(|cabinet| cabinet.modes()));
        let mode = modes.get(turn(day, modes.len())).copied().unwrap_or_default();
        let strain = Strain::VARIANTS.get(turn(day, Strain::VARIANTS.len() + 1)).copied();
        let digits = i64::from(day.year()) * 10_000 + i64::from(day.month() * 100 + day.day());
        Self {
            day,
            seed: digits.unsigned_abs(),
            selection: Selection { difficulty, ..mode },
            strain: strain.filter(|_| game.estate().is_some()),
        }
    }

    /// A place among so many characters. Locked ones take their turn too.
    pub fn character(&self, count: usize) -> usize {
        turn(self.day, count)
    }

    pub fn pressure(&self) -> Pressure {
        self.strain.into_iter().collect()
    }
}

/// Whose turn it is that day, of so many.
fn turn(day: Day, count: usize) -> usize {
    day.num_days_from_ce().unsigned_abs() as usize % count.max(1)
}
