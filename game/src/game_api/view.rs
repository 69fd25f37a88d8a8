//! The trait and contexts through which a run is drawn.

use super::GameList;
use crate::{
    audio::Mixer,
    fx::Accessibility,
    profile::Profile,
    storage::assets::Assets,
    ui::{Prompts, Strings},
    BadInput,
};
use fyrox::{
    core::{
        algebra::{Vector2, Vector3},
        pool::Handle,
    },
    gui::UiContainer,
    plugin::error::GameResult,
    scene::Scene,
};
use fyrox_ui::UserInterface;

/// The visible side of a run. A headless run never uses it.
pub trait RunView {
    /// Loads the HUD and sounds and fills the pools. The run may be at any tick.
    fn open_view(&mut self, context: &mut ViewContext, assets: &Assets) -> Result<(), BadInput>;

    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult;

    /// Returns viewpoints that cover the whole level, for `--tour`. The default suits a fixed camera.
    fn viewpoints(&self) -> Vec<Viewpoint> {
        vec![Viewpoint { name: "start".into(), eye: Vector3::zeros(), yaw: 0.0 }]
    }
}

/// What a view draws on and plays sound through.
pub struct ViewContext<'a> {
    pub scene: &'a mut Scene,
    pub interfaces: &'a mut UiContainer,
    /// The screen that is reserved for the game's HUD, below the menus.
    pub hud: Handle<UserInterface>,
    pub mixer: &'a mut Mixer,
    pub accessibility: &'a mut Accessibility,
    pub strings: &'a Strings,
}

pub struct FrameInfo<'a> {
    /// Seconds since the last frame. Zero while paused.
    pub dt: f32,
    /// The interpolation factor between the previous step (0) and the latest step (1).
    pub blend: f32,
    /// The window's size in pixels.
    pub size: Vector2<f32>,
    /// Degrees that the player has turned since the last step. Showing them at once keeps the mouse from lagging.
    pub pending_look: Option<Vector2<f32>>,
    /// False while a menu is open over the run.
    pub shows_hud: bool,
    /// A bot is playing behind a menu.
    pub is_demo: bool,
    /// A person is playing, and not a bot or a replay.
    pub is_live: bool,
    /// True if a person is playing who has finished only a few runs of this game.
    pub is_newcomer: bool,
    /// The high score as this run began, if the run counts for it.
    pub best: Option<u32>,
    /// In a party round, the ticks that are left of it. A game with a clock of its own shows these on it.
    pub ticks_left: Option<u32>,
    /// The print of the latest photograph, once it has been developed.
    pub print: Option<&'a fyrox::resource::texture::TextureResource>,
    pub profile: &'a Profile,
    pub games: GameList,
    pub prompts: Prompts<'a>,
    /// During `--tour`, the viewpoint to use instead of the player's.
    pub viewpoint: Option<&'a Viewpoint>,
}

#[derive(Clone, Debug)]
pub struct Viewpoint {
    pub name: String,
    pub eye: Vector3<f32>,
    pub yaw: f32,
}
