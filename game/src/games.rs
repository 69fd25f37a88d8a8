//! What a game gives the app, and the list of games.

use crate::{
    effects::Comfort,
    files::{assets::Assets, preset::Preset},
    input::{Controls, Prompts, Scheme},
    sound::Mixer,
    widgets::Strings,
    BadInput,
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    engine::SerializationContext,
    gui::{inspector::editors::PropertyEditorDefinitionContainer, UiContainer, UserInterface},
    plugin::error::GameResult,
    scene::Scene,
};
use rules::{Actions, Outcome, Skill};
use std::{any::Any, path::Path};

pub const GAMES: &[&dyn Game] = &[&crate::mansion::MansionGame];

pub fn by_id(id: &str) -> Option<&'static dyn Game> {
    GAMES.iter().copied().find(|game| game.id() == id)
}

pub trait Game: Sync {
    /// As `--game` and reports name it.
    fn id(&self) -> &'static str;

    fn shipped_level(&self) -> &'static Path;

    /// Its controls, which the settings can rebind.
    fn scheme(&self) -> Scheme;
    /// Folders of assets that its view needs and its levels do not refer to, for the loading screen.
    fn view_assets(&self) -> &'static [&'static str];
    fn register_scripts(&self, context: &SerializationContext);

    fn register_property_editors(&self, editors: &PropertyEditorDefinitionContainer);

    /// Whether the scene is a level of this game.
    fn owns(&self, scene: &Scene) -> bool;

    /// The preset that the level links to.
    fn preset(&self, scene: &Scene, file: &Path) -> Result<Preset, BadInput>;

    /// Readies a level for drawing, once for all the runs on it.
    fn dress(&self, scene: &mut Scene);

    fn start(
        &self,
        scene: &mut Scene,
        file: &Path,
        preset: &Preset,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput>;
}

/// One playing of a game, on its own copy of the level's scene.
pub trait Run: Any {
    /// One fixed step. The engine's physics step follows it.
    fn step(&mut self, scene: &mut Scene, actions: Actions) -> GameResult;

    fn bot_actions(&mut self, scene: &Scene, skill: Skill) -> Actions;

    /// What the panels being stood on mean in this step.
    fn mat_actions(&mut self, scene: &Scene, controls: &Controls) -> Actions;
    fn standing(&self) -> Standing;

    /// The report's `stats`.
    fn stats(&self) -> serde_json::Value;

    /// The whole state of the rules.
    fn state(&self) -> serde_json::Value;

    /// The rows of the results screen: a key of the text table, and its figure.
    fn results(&self) -> Vec<(&'static str, String)>;

    /// Loads the HUD and sounds and fills the pools. Headless runs never call it.
    fn open_view(&mut self, stage: &mut Stage, assets: &Assets) -> Result<(), BadInput>;

    fn show(&mut self, stage: &mut Stage, frame: &Frame) -> GameResult;

    /// Places that between them see the whole level, for `--tour`.
    fn viewpoints(&self) -> Vec<Viewpoint>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub outcome: Outcome,
    pub ticks: u32,
    pub score: u32,
}

/// What a view draws on and plays through.
pub struct Stage<'a> {
    pub scene: &'a mut Scene,
    pub interfaces: &'a mut UiContainer,
    /// The place among the screens for the game's own, below the menus.
    pub hud: Handle<UserInterface>,
    pub mixer: &'a mut Mixer,
    pub comfort: &'a mut Comfort,
    pub strings: &'a Strings,
}

pub struct Frame<'a> {
    /// Seconds since the last frame. Zero while paused.
    pub dt: f32,
    /// How far this frame is from the step before last to the last, from 0 to 1.
    pub blend: f32,
    pub size: Vector2<f32>,
    /// Degrees that a live player has turned since the last step. Showing them at once keeps the
    /// mouse from lagging.
    pub pending_look: Option<Vector2<f32>>,
    /// False behind a menu.
    pub shows_hud: bool,
    pub prompts: Prompts<'a>,
    /// Set on a tour, in place of the player's eye.
    pub viewpoint: Option<&'a Viewpoint>,
}

#[derive(Clone, Debug)]
pub struct Viewpoint {
    pub name: String,
    pub eye: Vector3<f32>,
    pub yaw: f32,
}
