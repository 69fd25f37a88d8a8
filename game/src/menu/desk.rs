//! What passes between the pages and the rest of the program: a desk in, and a command out.

use super::{Page, Summary};
use crate::{
    almanac::Almanac,
    arcade::Cabinet,
    estate::{FloorPlan, LexiconPage},
    games::{self, Card, Offer, Ware},
    input::{Input, Prompts},
    profile::{Saves, SuspendedRuns},
    sound::Mixer,
    widgets::Strings,
};
use std::{path::PathBuf, time::SystemTime};
use strum_macros::EnumString;

/// An item that is named after one of these, or after a [`Page`], does that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
pub enum Command {
    Back,
    Retry,
    /// From a run to its game's menu if it has one, and from there to the main menu.
    Leave,
    Quit,
    /// A run of what the game's menu has selected, without its lessons or with them.
    Start,
    Tutorial,
    /// Today's challenge.
    Daily,
    SkipLessons,
    Revive,
    /// The suspended run, or the list of them if there are several.
    Continue,
    /// The one that the desk has.
    #[strum(disabled)]
    ContinueChosen,
    Suspend,
    /// Show the new selection behind the game's menu.
    #[strum(disabled)]
    Preview,
    /// One of the cards on offer.
    #[strum(disabled)]
    Choose(usize),
    #[strum(disabled)]
    Open(Page),
    /// The one that the desk has.
    #[strum(disabled)]
    PlayPack,
    /// A run of the top ten, by its roll.
    #[strum(disabled)]
    Watch(u64),
    /// By its place in the list of games.
    #[strum(disabled)]
    Play(usize),
}

/// What the pages read and change.
pub struct Desk<'a> {
    pub input: &'a mut Input,
    pub saves: &'a mut Saves,
    pub strings: &'a Strings,
    pub mixer: &'a mut Mixer,
    /// The id of the game being played.
    pub game: Option<&'static str>,
    pub summary: Option<&'a Summary>,
    pub offer: Option<&'a Offer>,
    /// The high score that the run is played for.
    pub best: Option<u32>,
    pub is_teaching: bool,
    /// The command line's preset stands in for the game's own.
    pub has_own_preset: bool,
    /// What the game's shop sells.
    pub wares: &'a [Ware],
    /// The level pack that was chosen from the list, until it is left.
    pub pack: &'a mut Option<PathBuf>,
    /// The suspended run that was chosen from the list.
    pub chosen_run: &'a mut Option<PathBuf>,
    /// The id of the game that the player has last left, or the name of the main menu's item.
    pub came_from: &'static str,
    pub lexicon: &'a [LexiconPage],
    pub almanac: &'a Almanac,
    /// Of the house that is being played.
    pub floor_plan: Option<&'a FloorPlan>,
    /// Of the paused run.
    pub inventory: &'a [Card],
    pub run: RunAtHand,
    /// Leaving a run in a house leads to the mansion's menu.
    pub has_game_menu: bool,
    /// The arcade game was entered from its cabinet.
    pub is_visiting: bool,
    pub is_replaying: bool,
    /// How far it is drawn behind the main menu, from 0 to 1.
    pub curtain: f32,
    /// Of what is loading, from 0 to 1.
    pub progress: f32,
    /// The id of the game that is loading, if that is known.
    pub awaited: Option<&'static str>,
}

/// Of a run that can be suspended, while a page is open over it.
#[derive(Clone, Copy, Default)]
pub struct RunAtHand {
    pub roll: Option<u64>,
    pub can_suspend: bool,
}

impl Desk<'_> {
    pub(super) fn cabinet(&self) -> Option<&'static Cabinet> {
        games::by_id(self.game?)?.cabinet()
    }

    /// Those of the game whose menu is open.
    pub(super) fn suspended_runs(&self) -> Vec<(PathBuf, SystemTime)> {
        self.game.map_or(Vec::new(), |game| SuspendedRuns::of(game, &self.saves.profile.folder()).list())
    }

    pub(super) fn prompts(&self) -> Prompts<'_> {
        Prompts { input: self.input, strings: self.strings }
    }
}
