//! What passes between the pages and the rest of the program: a context in, and a command out.

use super::Page;
use crate::{
    audio::Mixer,
    game_api::{GameInfo, GameList, Run, Summary},
    input::Input,
    profile::Saves,
    session::PartyNight,
    storage::SuspendedRuns,
    ui::{Prompts, Strings, Transcript},
};
use std::{any::Any, path::PathBuf, time::SystemTime};
use strum_macros::EnumString;

/// A menu action. An item named after a variant triggers it, and one named after a [`Page`] opens that page.
#[derive(Clone, Debug, PartialEq, Eq, EnumString)]
pub enum Command {
    Back,
    Retry,
    /// Goes from a run to its game's menu, or from that menu to wherever the player came from.
    Leave,
    Quit,
    /// Starts a run of what the game's menu has selected.
    Start,
    Tutorial,
    /// Starts a run of a mode that keeps itself in a save slot.
    #[strum(disabled)]
    StartInSlot {
        mode: u32,
        slot: u32,
    },
    /// Starts today's challenge.
    Daily,
    /// Plays the next run of the party night.
    #[strum(disabled)]
    PlayParty,
    SkipLessons,
    Revive,
    /// Resumes the suspended run, or lists them if there are several.
    Continue,
    Suspend,
    /// Goes on with a run, with bots for the players who have no device.
    StandIns,
    #[strum(disabled)]
    Resume(PathBuf),
    /// Shows the new selection behind the game's menu.
    #[strum(disabled)]
    Preview,
    /// Turns to the open page afresh, as when it is the next player's turn on it.
    #[strum(disabled)]
    Refocus,
    /// Takes one of the cards on offer.
    #[strum(disabled)]
    Choose(usize),
    /// Makes a choice after which the offer stays open, such as a reroll or a purchase.
    #[strum(disabled)]
    Adjust(usize),
    #[strum(disabled)]
    Open(Page),
    #[strum(disabled)]
    PlayPack(PathBuf, rules::Difficulty),
    /// Plays the replay of a run in the top ten, by its id.
    #[strum(disabled)]
    Watch(u64),
    /// Opens a game's menu, given the game's index in the list of games.
    #[strum(disabled)]
    Play(usize),
}

/// What the pages read and change.
pub struct MenuContext<'a> {
    pub input: &'a mut Input,
    pub saves: &'a mut Saves,
    pub strings: &'a Strings,
    pub mixer: &'a mut Mixer,
    pub games: GameList,
    /// The game whose menu, run or demo is on screen.
    pub game: Option<&'static GameInfo>,
    /// The run under the page. A demo does not count.
    pub run: Option<RunInfo<'a>>,
    pub situation: Situation,
    pub party: &'a mut Option<PartyNight>,
    pub transcript: &'a mut Transcript,
}

#[derive(Clone, Copy)]
pub struct RunInfo<'a> {
    pub run: &'a dyn Run,
    pub id: u64,
    /// The run's result, once it has ended.
    pub summary: Option<Summary>,
    /// The high score that the run competes against.
    pub best: Option<u32>,
    pub is_live: bool,
    pub is_replay: bool,
    pub can_suspend: bool,
    /// The run keeps itself in a save slot, so there is nothing to restart or abandon.
    pub has_save_slot: bool,
    /// A second player may come and go.
    pub can_be_joined: bool,
    /// In a party round, the ticks that are left of it.
    pub ticks_left: Option<u32>,
}

/// Where in the program the player is.
#[derive(Clone, Copy, Default)]
pub struct Situation {
    /// True if a preset from the command line replaces the game's own.
    pub has_own_preset: bool,
    /// The id of the game, or the name of the main menu item, that the player last came back from.
    pub came_from: &'static str,
    pub way_out: WayOut,
    /// True while the Levels page opens for a pack that has just been installed.
    pub has_installed: bool,
    /// The game was entered from inside another one.
    pub is_visiting: bool,
    /// How far the curtain that hides demo changes on the main menu is closed, from 0 to 1.
    pub curtain: f32,
    /// How far loading has got, from 0 to 1.
    pub progress: f32,
    /// The id of the game that is loading, if that is known.
    pub awaited: Option<&'static str>,
}

/// Where leaving the run leads.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum WayOut {
    #[default]
    MainMenu,
    GameMenu,
    Levels,
    Party,
}

impl WayOut {
    /// The text table's key for the button that leaves.
    pub fn label(self) -> &'static str {
        match self {
            Self::MainMenu => "menu.leave",
            Self::GameMenu => "menu.game_menu",
            Self::Levels => "menu.levels",
            Self::Party => "party.end_turn",
        }
    }
}

impl<'a> MenuContext<'a> {
    pub fn game_id(&self) -> &'static str {
        self.game.map_or("", |game| game.id)
    }

    /// Returns the run under the page as its concrete type, or `None` if it is of another game.
    pub fn run_of<R: Run>(&self) -> Option<&'a R> {
        (self.run?.run as &dyn Any).downcast_ref()
    }

    /// The players after the first that a new run of this game would have.
    pub fn friends(&self) -> u32 {
        self.input.seats.count(self.game.map_or(1, |game| game.most_players)) as u32 - 1
    }

    pub fn summary(&self) -> Option<Summary> {
        self.run?.summary
    }

    /// Lists the suspended runs of the game whose menu is open.
    pub fn suspended_runs(&self) -> Vec<(PathBuf, SystemTime)> {
        self.game.map_or(Vec::new(), |game| {
            SuspendedRuns::of(game.suspended_file, &self.saves.profile.folder()).list()
        })
    }

    pub fn prompts(&self) -> Prompts<'_> {
        Prompts::new(self.input, self.strings)
    }
}
