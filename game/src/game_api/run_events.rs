//! How a run's achievements reach the profile and the player.

use super::{Game, RunStatus};
use crate::{
    profile::{AlbumPhoto, Saves},
    ui::Strings,
    Failure,
};

pub struct ProgressReport<'a> {
    pub saves: &'a mut Saves,
    pub strings: &'a Strings,
    /// Identifies this run, and stays the same when it is resumed.
    pub run_id: u64,
    /// A person is playing.
    pub is_live: bool,
    /// The run counts for records and unlocks.
    pub is_ranked: bool,
    /// The name of the shipped level, in a ranked run.
    pub level: &'static str,
    pub has_shipped_preset: bool,
    pub is_resumed: bool,
    pub events: Vec<RunEvent>,
}

impl ProgressReport<'_> {
    /// Raises one of the profile's milestones, if the run counts for it.
    pub fn reach(&mut self, milestone: String, value: u32) {
        if self.is_ranked && value > self.saves.profile.milestone(&milestone) {
            self.saves.profile.change(move |profile| {
                _ = profile.milestones.insert(milestone.clone(), value.max(profile.milestone(&milestone)))
            });
            self.saves.profile.save();
        }
    }
}

/// Something that the app must show or act on.
pub enum RunEvent {
    /// The player has entered another game. This run is on hold until they leave it.
    EnteredGame(&'static dyn Game),
    Photographed(PendingPhoto),
    /// An achievement was earned. The string is the text that announces it.
    AchievementEarned(String),
    /// One of the game's goals has been met for the first time.
    GoalMet,
    /// A run that has a save slot should be written to it now.
    ReachedSavePoint,
    Ended(Summary),
    ReplayNotSaved(Failure),
}

/// A photograph that has yet to get its pixels from the next frame.
pub struct PendingPhoto {
    /// Its entry, if the album has taken it.
    pub photo: Option<AlbumPhoto>,
    /// The share of the window's height that the photo covers.
    pub height: f32,
    /// Its middle, in half-heights to the right of and below the window's.
    pub centre: rules::ground::Vec2,
}

/// How a run ended.
#[derive(Clone, Copy)]
pub struct Summary {
    pub status: RunStatus,
    /// The best score before this run. `None` if the run does not count for the profile.
    pub best_before: Option<u32>,
    /// The run's place in its top ten, counting from 0.
    pub place: Option<usize>,
}
