//! What the player has achieved, and the store that keeps it and the settings safe.

mod album;
mod chronicle;
mod darkroom;
mod purse;
mod store;
mod suspended;
mod top_ten;
mod trouble;

pub use album::{Album, Print, Sitter, ALBUM_CAP};
pub use chronicle::Chronicle;
pub use darkroom::{picture_of, Darkroom, Negative};
pub use purse::Purse;
pub use store::{Store, Stored};
pub use suspended::{Claim, SuspendedRuns};
pub use top_ten::{replay_of, Placing, Table, TopTen, DAYS_KEPT, PLACES};
pub use trouble::{Trouble, TroubleKind};

use crate::{files::ron_text, games::Standing, settings::Settings, BadInput};
use rules::{mansion::Pressure, Difficulty, Outcome, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

/// Its suspended run and its wages were stored before any other game had them, and so without its id.
const MANSION: &str = "mansion";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    version: u32,
    /// By game id. An arcade game also has one for each board: `game/level/preset/difficulty`.
    pub games: BTreeMap<String, Record>,
    /// The board last chosen in each arcade game's menu.
    #[serde(default)]
    pub last_boards: BTreeMap<String, String>,
    /// The games whose tutorial has been finished or skipped.
    #[serde(default)]
    pub taught: BTreeSet<String>,
    /// By game id.
    #[serde(default)]
    pub purses: BTreeMap<String, Purse>,
    /// By game id: how many of its goals have been met.
    #[serde(default)]
    pub keepsakes: BTreeMap<String, u8>,
    #[serde(default)]
    pub haunting: Haunting,
    /// The roll of the mansion's run last resumed, and what it has been paid, so that resuming it twice does not pay twice.
    #[serde(default)]
    pub wages: (u64, u32),
    /// By game id.
    #[serde(default)]
    pub chronicles: BTreeMap<String, Chronicle>,
}

/// What was last chosen in the mansion's menu.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Haunting {
    pub difficulty: Difficulty,
    pub pressure: Pressure,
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
        Self {
            version: Self::VERSION,
            games: BTreeMap::new(),
            last_boards: BTreeMap::new(),
            taught: BTreeSet::new(),
            purses: BTreeMap::new(),
            keepsakes: BTreeMap::new(),
            haunting: Haunting::default(),
            wages: (0, 0),
            chronicles: BTreeMap::new(),
        }
    }
}

impl Profile {
    pub fn record(&self, game: &str) -> Record {
        self.games.get(game).copied().unwrap_or_default()
    }

    pub fn keepsakes(&self, game: &str) -> usize {
        self.keepsakes.get(game).map_or(0, |&count| count.into())
    }

    pub fn purse(&self, game: &str) -> Purse {
        self.purses.get(game).cloned().unwrap_or_default()
    }

    pub fn purse_mut(&mut self, game: &str) -> &mut Purse {
        self.purses.entry(game.into()).or_default()
    }

    pub fn chronicle(&self, game: &str) -> &Chronicle {
        static BLANK: Chronicle = Chronicle {
            character: String::new(),
            progress: BTreeMap::new(),
            earned: BTreeSet::new(),
            wages: (0, 0),
            told: (0, BTreeMap::new()),
        };
        self.chronicles.get(game).unwrap_or(&BLANK)
    }

    pub fn chronicle_mut(&mut self, game: &str) -> &mut Chronicle {
        self.chronicles.entry(game.into()).or_default()
    }

    /// What a resumed run has been paid already.
    pub(crate) fn wages_of(&self, game: &str, roll: u64) -> u32 {
        let (last, paid) = if game == MANSION { self.wages } else { self.chronicle(game).wages };
        paid * u32::from(last == roll)
    }

    pub(crate) fn note_wages(&mut self, game: &str, wages: (u64, u32)) {
        *(if game == MANSION { &mut self.wages } else { &mut self.chronicle_mut(game).wages }) = wages;
    }

    pub fn raise_best(&mut self, game: &str, score: u32) {
        let record = self.games.entry(game.into()).or_default();
        record.best_score = record.best_score.max(score);
    }

    /// Of a game and all its boards.
    pub fn reset_best(&mut self, game: &str) {
        let records = self.games.iter_mut().filter(|(key, _)| key.split('/').next() == Some(game));
        records.for_each(|(_, record)| record.best_score = 0);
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
    /// Version 1 had only `games`, and version 2 no `chronicles`.
    const VERSION: u32 = 3;
    const OUTLIVES_DELETION: bool = true;

    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput> {
        Ok((Self { version: Self::VERSION, ..ron_text::parse(path, source)? }, Vec::new()))
    }
}

/// Everything that is kept in the user's folder between plays.
pub struct Saves {
    pub profile: Store<Profile>,
    pub settings: Store<Settings>,
    pub album: Store<Album>,
    pub top_ten: Store<TopTen>,
}

impl Saves {
    pub fn open(folder: &Path) -> Self {
        Self {
            profile: Store::open(folder),
            settings: Store::open(folder),
            album: Store::open(folder),
            top_ten: Store::open(folder),
        }
    }

    /// What the player has not been shown yet.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        [
            self.profile.take_troubles(),
            self.settings.take_troubles(),
            self.album.take_troubles(),
            self.top_ten.take_troubles(),
        ]
        .concat()
    }
}
