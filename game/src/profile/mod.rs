//! What the player has achieved: records, money, photographs and top tens.

mod album;
mod migration;
mod photo_writer;
mod top_ten;
mod wallet;

pub use album::{Album, AlbumPhoto, PhotoSubject, ALBUM_CAP};
pub use photo_writer::{
    export, full_picture_of, picture_of, texture_from, texture_of, PhotoWriter, RawPhoto,
};
pub use top_ten::{replay_of, with_friends, ScoreEntry, Table, TopTen, DAYS_KEPT, PACK_TABLES_KEPT, PLACES};
pub use wallet::Wallet;

use crate::{
    settings::Settings,
    storage::{ron_text, SaveProblem, Store, Stored},
    BadInput,
};
use rules::{Outcome, RunStatus, TICKS_PER_SECOND};
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use serde_json::{json, Value};
use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
    sync::Once,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Profile {
    version: u32,
    /// Records by game id. A score-attack game also has one for each of its boards.
    #[serde(rename = "games")]
    pub records: BTreeMap<String, Record>,
    /// The board last chosen in each game's menu, by game id.
    #[serde(default)]
    pub last_boards: BTreeMap<String, String>,
    /// The games whose tutorial has been finished or skipped.
    #[serde(default)]
    pub taught: BTreeSet<String>,
    /// Each game's wallet, by game id.
    #[serde(default, rename = "purses")]
    pub wallets: BTreeMap<String, Wallet>,
    /// How many of each game's goals have been met, by game id.
    #[serde(default)]
    pub keepsakes: BTreeMap<String, u8>,
    /// Each game's last resumed run id and what that run has paid, so resuming it twice does not pay twice.
    #[serde(default)]
    pub paid_runs: BTreeMap<String, (u64, u32)>,
    /// The best that runs have reached, such as a dive's stars, by a path that starts with the game's id.
    #[serde(default)]
    pub milestones: BTreeMap<String, u32>,
    /// The entry last picked on each page that comes before a run, by `game/page`.
    #[serde(default)]
    pub picks: BTreeMap<String, u32>,
    /// Each game's own [`Section`], by game id.
    #[serde(default)]
    sections: BTreeMap<String, Value>,
}

/// The part of the profile that only one game understands.
pub trait Section: Default + Serialize + DeserializeOwned {
    const GAME: &str;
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
            records: BTreeMap::new(),
            last_boards: BTreeMap::new(),
            taught: BTreeSet::new(),
            wallets: BTreeMap::new(),
            keepsakes: BTreeMap::new(),
            paid_runs: BTreeMap::new(),
            milestones: BTreeMap::new(),
            picks: BTreeMap::new(),
            sections: BTreeMap::new(),
        }
    }
}

impl Profile {
    pub fn record(&self, game: &str) -> Record {
        self.records.get(game).copied().unwrap_or_default()
    }

    /// The sum of the milestones at this path and under it.
    pub fn milestone(&self, path: &str) -> u32 {
        let is_under =
            |key: &str| key.strip_prefix(path).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        self.milestones
            .iter()
            .filter(|(key, _)| is_under(key))
            .fold(0, |sum, (_, &value)| sum.saturating_add(value))
    }

    pub fn keepsakes(&self, game: &str) -> usize {
        self.keepsakes.get(game).map_or(0, |&count| count.into())
    }

    pub fn wallet(&self, game: &str) -> Wallet {
        self.wallets.get(game).cloned().unwrap_or_default()
    }

    pub fn wallet_mut(&mut self, game: &str) -> &mut Wallet {
        self.wallets.entry(game.into()).or_default()
    }

    /// Returns a game's section. One that was edited into an unreadable shape gives the default.
    pub fn section<S: Section>(&self) -> S {
        static WARNING: Once = Once::new();
        let read = self.sections.get(S::GAME).map_or(Ok(S::default()), S::deserialize);
        read.unwrap_or_else(|cause| {
            WARNING.call_once(|| eprintln!("warning: {}: `sections.{}`: {cause}. That game starts its section afresh, and keeps the old one beside it.", Self::FILE, S::GAME));
            S::default()
        })
    }

    pub fn change_section<S: Section>(&mut self, change: impl FnOnce(&mut S)) {
        let mut section = self.section();
        change(&mut section);
        let old = self.sections.insert(S::GAME.into(), json!(section));
        if let Some(unreadable) = old.filter(|old| S::deserialize(old).is_err()) {
            self.sections.insert(format!("{}.unreadable", S::GAME), unreadable);
        }
    }

    /// Returns how much a resumed run has already paid into the wallet.
    pub fn paid_to(&self, game: &str, run_id: u64) -> u32 {
        self.paid_runs.get(game).filter(|paid| paid.0 == run_id).map_or(0, |paid| paid.1)
    }

    pub fn raise_best(&mut self, game: &str, score: u32) {
        let record = self.records.entry(game.into()).or_default();
        record.best_score = record.best_score.max(score);
    }

    /// Resets the best score of a game and of all its boards.
    pub fn reset_best(&mut self, game: &str) {
        let records = self.records.iter_mut().filter(|(key, _)| key.split('/').next() == Some(game));
        records.for_each(|(_, record)| record.best_score = 0);
    }

    pub fn add_run(&mut self, game: &str, status: RunStatus) {
        let record = self.records.entry(game.into()).or_default();
        record.best_score = record.best_score.max(status.score);
        record.runs = record.runs.saturating_add(1);
        record.wins = record.wins.saturating_add(u32::from(status.outcome == Outcome::Won));
        record.seconds_played = record.seconds_played.saturating_add(status.ticks / TICKS_PER_SECOND);
    }
}

impl Stored for Profile {
    const FILE: &str = "profile.ron";
    const VERSION: u32 = 4;
    const OUTLIVES_DELETION: bool = true;

    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput> {
        let profile = match ron_text::version_of(source) {
            Some(..=3) => migration::profile_3(ron_text::parse(path, source)?),
            _ => ron_text::parse(path, source)?,
        };
        Ok((profile, Vec::new()))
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

    /// Returns the save problems that the player has not been shown yet.
    pub fn take_problems(&mut self) -> Vec<SaveProblem> {
        [
            self.profile.take_problems(),
            self.settings.take_problems(),
            self.album.take_problems(),
            self.top_ten.take_problems(),
        ]
        .concat()
    }
}
