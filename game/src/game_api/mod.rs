//! What every game implements: a [`Game`] reads levels and starts runs, and a [`Run`] is one playthrough.

mod bot_slot;
pub mod daily;
mod info;
pub mod prelude;
mod run_events;
mod view;

pub use bot_slot::BotSlot;
pub use info::{
    Fanfare, Flag, GameInfo, Goal, MenuScene, Mode, PartyRound, PointerUse, Selection, Shipped, Tutorial,
};
pub use rules::RunStatus;
pub use run_events::{PendingPhoto, ProgressReport, RunEvent, Summary};
pub use view::{FrameInfo, RunView, ViewContext, Viewpoint};

use crate::{
    input::PlayerInput,
    profile::{Profile, Saves},
    storage::{preset::Preset, Store},
    BadInput,
};
use daily::Challenge;
use fyrox::{
    core::algebra::Vector2, plugin::error::GameResult, resource::texture::TextureResource, scene::Scene,
};
use rules::{Actions, AllActions, RunOptions, SavedState, Skill};
use serde_json::Value;
use std::{any::Any, path::Path};

pub type GameList = &'static [&'static dyn Game];

pub fn by_id(games: GameList, id: &str) -> Option<&'static dyn Game> {
    games.iter().copied().find(|game| game.info().id == id)
}

/// The game that a scene is a level of.
pub fn of_level(games: GameList, scene: &Scene, file: &Path) -> Result<&'static dyn Game, BadInput> {
    games.iter().copied().find(|game| !(game.info().level_script.nodes)(&scene.graph).is_empty()).ok_or_else(
        || {
            let scripts = Vec::from_iter(games.iter().map(|game| (game.info().level_script.name)()));
            let remedy = format!("A level needs a node with one of these scripts: {}.", scripts.join(", "));
            BadInput::new(file, "this scene is not a level of any game", &remedy)
        },
    )
}

pub trait Game: Sync {
    fn info(&self) -> &'static GameInfo;

    /// Makes a level quick to draw. It is called once for all the runs on that level, and never when headless.
    fn prepare_for_drawing(&self, scene: &mut Scene);

    /// Returns warnings for the designer about a level that is playable.
    fn warnings(&self, _: &Scene, _file: &Path, preset: &Preset, _: RunOptions) -> Vec<String> {
        preset.tuning.warnings()
    }

    /// Completes the options of a new run from the profile: what was chosen, bought and unlocked.
    fn options(&self, request: &OptionsRequest) -> Result<RunOptions, BadInput> {
        Ok(request.options)
    }

    /// A picture of the player's own for the game's card on the main menu.
    fn own_card(&self, _: &Saves) -> Option<TextureResource> {
        None
    }

    /// Starts a run. The scene belongs to the run from now on, and the run may change it.
    fn start(&self, scene: &mut Scene, start: &RunStart) -> Result<Box<dyn Run>, BadInput>;
}

impl dyn Game + '_ {
    pub fn id(&self) -> &'static str {
        self.info().id
    }
}

pub struct OptionsRequest<'a> {
    /// The difficulty, and whatever the command line set.
    pub options: RunOptions,
    pub chosen_by: &'a ChosenBy,
    pub preset: &'a Preset,
    /// The file to name if the preset lacks what was asked for.
    pub preset_file: &'a Path,
    /// The name of the shipped level, if the run counts for the profile.
    pub ranked_level: Option<&'static str>,
    pub profile: &'a Store<Profile>,
    pub is_headless: bool,
}

/// Where the options for a run were chosen.
#[derive(Clone, Debug)]
pub enum ChosenBy {
    CommandLine {
        character: Option<String>,
    },
    /// The game's own menu.
    Menu,
    /// The list of level packs, which offers no choices.
    LevelList,
    Challenge(Challenge),
}

/// Everything that determines how a run begins, apart from its scene.
pub struct RunStart<'a> {
    /// The level's file, for messages.
    pub file: &'a Path,
    pub preset: &'a Preset,
    pub options: RunOptions,
    pub seed: u64,
    /// All the games, for a level that leads into other games.
    pub games: GameList,
}

impl RunStart<'_> {
    /// The preset's figures, which must be those of the game with this id.
    pub fn tuning<T: Any + Clone>(&self, game: &str) -> Result<T, BadInput> {
        self.preset.tuning.of().cloned().ok_or_else(|| self.preset.is_not_for(game, self.file))
    }
}

pub trait Run: RunView + Any {
    /// Advances the run by one fixed step. The engine's physics step follows it.
    fn step(&mut self, scene: &mut Scene, actions: AllActions) -> GameResult;

    fn bot_actions(&mut self, scene: &Scene, skill: Skill) -> AllActions;

    /// Turns one player's input from any device into this step's actions. `window` is in pixels.
    fn live_actions(&mut self, scene: &Scene, input: PlayerInput, window: Vector2<f32>) -> Actions;

    fn status(&self) -> RunStatus;

    /// The report's `stats`. A top ten lists the `character` in it, if there is one. With several players, its
    /// `players` lists the stats of each.
    fn stats(&self) -> Value;

    /// The state of the rules, for `--state` and `state_hash`.
    fn state(&self) -> Value;

    /// Saves everything that has changed since the run began.
    fn save(&self, scene: &Scene) -> SavedState;

    /// Turns a run that has just started into the saved one. The level may have been edited since.
    fn restore(&mut self, scene: &mut Scene, saved: &SavedState) -> Result<(), String>;

    /// Saves more than score and earnings to the profile. It is called before the first step and after each.
    fn report_progress(&mut self, _: &mut ProgressReport) {}
}
