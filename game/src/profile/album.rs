//! The list of the player's photographs. Each one's picture is a PNG file of its own.

use crate::storage::Stored;
use crate::{
    storage::{ron_text, text::MEGABYTE},
    BadInput,
};
use serde::{Deserialize, Serialize};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
};

/// The most photos kept besides those in `keepers`: about two whole runs. Beyond that the oldest is removed.
pub const ALBUM_CAP: usize = 400;
const RANKS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Album {
    version: u32,
    /// The photos, oldest first.
    #[serde(rename = "prints")]
    pub photos: Vec<AlbumPhoto>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AlbumPhoto {
    /// The time in microseconds since 1970, which also names the photo's file.
    pub id: u64,
    /// The id of the run in which the photo was taken.
    #[serde(rename = "roll")]
    pub run_id: u64,
    pub room: String,
    pub stars: u8,
    /// The ghosts in the photo, best first.
    #[serde(rename = "sitters")]
    pub subjects: Vec<PhotoSubject>,
    /// Skill shots, and the points that each added.
    pub feats: Vec<(String, u32)>,
    pub is_favourite: bool,
    /// True if taken with a preset other than the shipped one. It is then ranked only within its own run.
    #[serde(default)]
    pub is_unofficial: bool,
    /// The fight that it was taken in, counted from 1 in its run. 0 if that is not known.
    #[serde(default)]
    pub fight: u32,
    /// The name of the frame that the player has chosen for it, if any.
    #[serde(default)]
    pub frame: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhotoSubject {
    pub ghost: String,
    /// The two factors of the damage: how well the ghost was centred, and how squarely it faced the lens.
    pub centring: f32,
    pub facing: f32,
    pub points: u32,
    /// What it was doing. Empty if that is not known.
    #[serde(default)]
    pub pose: String,
}

impl AlbumPhoto {
    pub fn points(&self) -> u32 {
        self.subjects
            .iter()
            .map(|subject| subject.points)
            .chain(self.feats.iter().map(|feat| feat.1))
            .fold(0, u32::saturating_add)
    }

    /// Returns the path of the photo's PNG file. `folder` is the user's folder.
    pub fn file(&self, folder: &Path) -> PathBuf {
        folder.join("photos").join(format!("{}.png", self.id))
    }

    /// The path of the whole window's picture. A photo from before album version 2 has none.
    pub fn negative(&self, folder: &Path) -> PathBuf {
        self.file(folder).with_extension("jpg")
    }

    /// Whether two photos show the same ghosts in the same poses, in one fight.
    fn is_twin_of(&self, other: &Self) -> bool {
        let sitters = |photo: &'_ Self| {
            BTreeSet::from_iter(
                photo.subjects.iter().map(|subject| (subject.ghost.clone(), subject.pose.clone())),
            )
        };
        self.fight > 0
            && (self.run_id, self.fight, self.subjects.len())
                == (other.run_id, other.fight, other.subjects.len())
            && sitters(self) == sitters(other)
    }

    /// Returns whether the photo is ranked in this run, or in the all-time list if `run_id` is `None`.
    fn competes(&self, run_id: Option<u64>) -> bool {
        run_id.map_or(!self.is_unofficial, |run_id| self.run_id == run_id)
    }

    /// Returns a sort key that puts the best photo first. Of two equal scores the earlier wins.
    fn merit(&self) -> (Reverse<(u32, u8)>, u64) {
        (Reverse((self.points(), self.stars)), self.id)
    }
}

impl Album {
    /// Returns the photos of one run, or of all runs if `run_id` is `None`, best first.
    pub fn best_first(&self, run_id: Option<u64>) -> Vec<&AlbumPhoto> {
        let mut photos = Vec::from_iter(self.photos.iter().filter(|photo| photo.competes(run_id)));
        photos.sort_by_cached_key(|photo| photo.merit());
        photos
    }

    /// Returns a photo's rank from 1 to 3 in that run or in all runs, or `None` if it ranks lower.
    pub fn rank(&self, photo: &AlbumPhoto, run_id: Option<u64>) -> Option<usize> {
        let rivals = self.photos.iter().filter(|other| other.competes(run_id));
        Some(1 + rivals.filter(|other| other.merit() < photo.merit()).count())
            .filter(|&rank| rank <= RANKS && photo.competes(run_id))
    }

    /// Returns the photo in which this ghost scored most. The lexicon has a page for each ghost with one.
    pub fn best_of(&self, ghost: &str) -> Option<&AlbumPhoto> {
        self.best_in_pose(ghost, None)
    }

    pub fn best_in_pose(&self, ghost: &str, pose: Option<&str>) -> Option<&AlbumPhoto> {
        let likenesses = self.photos.iter().filter_map(|photo| {
            Some((
                photo
                    .subjects
                    .iter()
                    .find(|subject| subject.ghost == ghost && pose.is_none_or(|pose| subject.pose == pose))?
                    .points,
                photo,
            ))
        });
        likenesses
            .min_by_key(|&(points, photo)| (photo.is_unofficial, Reverse(points), photo.merit()))
            .map(|(_, photo)| photo)
    }

    /// Whether a photo is better than any near-duplicate of it that the album has.
    pub fn would_take(&self, photo: &AlbumPhoto) -> bool {
        self.photos
            .iter()
            .all(|known| known.id != photo.id && !(known.is_twin_of(photo) && known.merit() < photo.merit()))
    }

    /// Adds a photo in place of its worse near-duplicates. Returns the photos that were removed.
    pub fn add(&mut self, photo: &AlbumPhoto) -> Vec<AlbumPhoto> {
        let mut removed = Vec::new();
        if self.would_take(photo) {
            removed
                .extend(self.photos.extract_if(.., |known| known.is_twin_of(photo) && !known.is_favourite));
            self.photos.push(photo.clone());
            self.photos.sort_by_key(|photo| photo.id);
        }
        let keepers = self.keepers();
        let surplus = (self.photos.len() - keepers.len()).saturating_sub(ALBUM_CAP);
        removed.extend(self.photos.extract_if(.., |photo| !keepers.contains(&photo.id)).take(surplus));
        removed
    }

    /// Returns the ids of photos that are never removed: favourites, each run's top three, and the lexicon's.
    fn keepers(&self) -> BTreeSet<u64> {
        let mut ranked = BTreeMap::<u64, usize>::new();
        let mut all = Vec::from_iter(&self.photos);
        all.sort_by_cached_key(|photo| photo.merit());
        let honoured = all.into_iter().filter(|photo| {
            let rank = ranked.entry(photo.run_id).or_default();
            *rank += 1;
            photo.is_favourite || *rank <= RANKS
        });
        let ghosts = BTreeSet::from_iter(
            self.photos
                .iter()
                .flat_map(|photo| &photo.subjects)
                .flat_map(|subject| [None, Some(subject.pose.as_str())].map(|pose| (&subject.ghost, pose))),
        );
        let likenesses = ghosts.into_iter().filter_map(|(ghost, pose)| self.best_in_pose(ghost, pose));
        honoured.chain(likenesses).map(|photo| photo.id).collect()
    }

    pub fn set_favourite(&mut self, id: u64, is_favourite: bool) {
        self.photos
            .iter_mut()
            .filter(|photo| photo.id == id)
            .for_each(|photo| photo.is_favourite = is_favourite);
    }

    pub fn set_frame(&mut self, id: u64, frame: &str) {
        self.photos.iter_mut().filter(|photo| photo.id == id).for_each(|photo| photo.frame = frame.into());
    }

    /// Returns an id later than any in the album, even if the clock has gone back.
    pub fn next_id(&self) -> u64 {
        let now = std::time::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64);
        self.photos.iter().map(|photo| photo.id.saturating_add(1)).fold(now, u64::max)
    }
}

impl Default for Album {
    fn default() -> Self {
        Self { version: Self::VERSION, photos: Vec::new() }
    }
}

impl Stored for Album {
    const FILE: &str = "album.ron";
    const VERSION: u32 = 2;
    const OUTLIVES_DELETION: bool = true;
    /// Some photos are never removed (see `keepers`), so this leaves room for those of about 20,000 runs.
    const SIZE_LIMIT: u64 = 16 * MEGABYTE;

    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput> {
        // Version 1 lacks only fields that have defaults.
        Ok((Self { version: Self::VERSION, ..ron_text::parse(path, source)? }, Vec::new()))
    }
}
