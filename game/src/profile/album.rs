//! The list of the player's photographs. Each one's picture is a PNG file of its own.

use super::Stored;
use crate::{
    files::{ron_text, text::MEGABYTE},
    BadInput,
};
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// Prints that are kept beside the keepers: about two whole runs. Past that the oldest makes way.
pub const ALBUM_CAP: usize = 400;
const RANKS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Album {
    version: u32,
    /// Oldest first.
    pub prints: Vec<Print>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Print {
    /// Microseconds since 1970, which also name its file.
    pub id: u64,
    /// The same for all of one run.
    pub roll: u64,
    pub room: String,
    pub stars: u8,
    /// The best first.
    pub sitters: Vec<Sitter>,
    /// Skill shots, and the points that each added.
    pub feats: Vec<(String, u32)>,
    pub is_favourite: bool,
    /// Taken with other figures than the shipped ones, so it is ranked only in its own run.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_unofficial: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sitter {
    pub ghost: String,
    /// The two factors of its damage.
    pub centring: f32,
    pub facing: f32,
    pub points: u32,
}

impl Print {
    pub fn points(&self) -> u32 {
        self.sitters
            .iter()
            .map(|sitter| sitter.points)
            .chain(self.feats.iter().map(|feat| feat.1))
            .fold(0, u32::saturating_add)
    }

    /// `folder` is the user's.
    pub fn file(&self, folder: &Path) -> PathBuf {
        folder.join("photos").join(format!("{}.png", self.id))
    }

    /// In that run, or with `None` for all time.
    fn competes(&self, roll: Option<u64>) -> bool {
        roll.map_or(!self.is_unofficial, |roll| self.roll == roll)
    }

    /// The lowest is the best. Of two equals the earlier wins.
    fn merit(&self) -> (Reverse<u32>, u64) {
        (Reverse(self.points()), self.id)
    }
}

impl Album {
    /// Of one run, or of all.
    pub fn best_first(&self, roll: Option<u64>) -> Vec<&Print> {
        let mut prints = Vec::from_iter(self.prints.iter().filter(|print| print.competes(roll)));
        prints.sort_by_cached_key(|print| print.merit());
        prints
    }

    /// From 1 to 3, if it is among the best of that run or of all.
    pub fn rank(&self, print: &Print, roll: Option<u64>) -> Option<usize> {
        let rivals = self.prints.iter().filter(|other| other.competes(roll));
        Some(1 + rivals.filter(|other| other.merit() < print.merit()).count())
            .filter(|&rank| rank <= RANKS && print.competes(roll))
    }

    /// The one in which that ghost itself scored most. The lexicon has a page for each ghost that has one.
    pub fn best_of(&self, ghost: &str) -> Option<&Print> {
        let likenesses = self.prints.iter().filter_map(|print| {
            Some((print.sitters.iter().find(|sitter| sitter.ghost == ghost)?.points, print))
        });
        likenesses
            .min_by_key(|&(points, print)| (print.is_unofficial, Reverse(points), print.merit()))
            .map(|(_, print)| print)
    }

    /// Adding one twice is harmless. Returns those that made way.
    pub fn add(&mut self, print: &Print) -> Vec<Print> {
        if self.prints.iter().all(|known| known.id != print.id) {
            self.prints.push(print.clone());
            self.prints.sort_by_key(|print| print.id);
        }
        let keepers = self.keepers();
        let surplus = (self.prints.len() - keepers.len()).saturating_sub(ALBUM_CAP);
        self.prints.extract_if(.., |print| !keepers.contains(&print.id)).take(surplus).collect()
    }

    /// The favourites, the ranked of each run, and the lexicon's.
    fn keepers(&self) -> BTreeSet<u64> {
        let mut ranked = BTreeMap::<u64, usize>::new();
        let mut all = Vec::from_iter(&self.prints);
        all.sort_by_cached_key(|print| print.merit());
        let honoured = all.into_iter().filter(|print| {
            let rank = ranked.entry(print.roll).or_default();
            *rank += 1;
            print.is_favourite || *rank <= RANKS
        });
        let ghosts = BTreeSet::from_iter(
            self.prints.iter().flat_map(|print| &print.sitters).map(|sitter| &sitter.ghost),
        );
        let likenesses = ghosts.into_iter().filter_map(|ghost| self.best_of(ghost));
        honoured.chain(likenesses).map(|print| print.id).collect()
    }

    pub fn set_favourite(&mut self, id: u64, is_favourite: bool) {
        self.prints
            .iter_mut()
            .filter(|print| print.id == id)
            .for_each(|print| print.is_favourite = is_favourite);
    }

    /// Later than any in it, whatever the clock says.
    pub fn next_id(&self) -> u64 {
        let now = std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
        self.prints.iter().map(|print| print.id.saturating_add(1)).fold(now, u64::max)
    }
}

impl Default for Album {
    fn default() -> Self {
        Self { version: Self::VERSION, prints: Vec::new() }
    }
}

impl Stored for Album {
    const FILE: &str = "album.ron";
    const VERSION: u32 = 1;
    const OUTLIVES_DELETION: bool = true;
    /// Keepers are never removed, and this holds those of some 20,000 runs.
    const SIZE_LIMIT: u64 = 16 * MEGABYTE;

    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput> {
        Ok((ron_text::parse(path, source)?, Vec::new()))
    }
}
