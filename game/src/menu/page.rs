//! What a page is made of, and how a game adds pages of its own.

use super::{Command, Cue, Gesture, MenuContext};
use crate::{
    game_api::{FrameInfo, Game, GameList, ViewContext},
    storage::{assets::Assets, preset::Preset},
    ui::{Screen, Strings, Widget},
    BadInput,
};
use fyrox::{gui::UiContainer, plugin::error::GameResult, resource::texture::TextureResource, scene::Scene};

/// A page's name. An item with this name opens it. A game's own page replaces a common one of that name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Page(pub &'static str);

impl Page {
    pub const LOADING: Self = Self("Loading");
    pub const HOME: Self = Self("Home");
    pub const PAUSE: Self = Self("Pause");
    pub const RESULTS: Self = Self("Results");
    pub const SETTINGS: Self = Self("Settings");
    pub const BINDINGS: Self = Self("Bindings");
    pub const MAT_SETUP: Self = Self("MatSetup");
    pub const TESTER: Self = Self("Tester");
    pub const CREDITS: Self = Self("Credits");
    pub const GAME_MENU: Self = Self("GameMenu");
    pub const HIGH_SCORES: Self = Self("HighScores");
    pub const LEVEL_UP: Self = Self("LevelUp");
    pub const CHART: Self = Self("Chart");
    pub const SHOP: Self = Self("Shop");
    pub const LEVELS: Self = Self("Levels");
    pub const SAVED_RUNS: Self = Self("SavedRuns");
    pub const PLAYERS: Self = Self("Players");
    pub const PARTY: Self = Self("Party");
    pub const MESSAGES: Self = Self("Messages");
}

/// A game together with its menus.
pub trait GameWithMenus: Game {
    fn menus(&self) -> GameMenus;

    /// Returns an object that animates the scene behind the game's menu, if it has one.
    fn open_title(&self, _: &mut ViewContext, _: &Assets) -> Result<Option<Box<dyn Title>>, BadInput> {
        Ok(None)
    }
}

pub struct GameMenus {
    /// The page that opens when the game is chosen.
    pub main: Page,
    /// The page that opens when a run has ended.
    pub ending: Page,
    pub pages: Vec<PageSpec>,
}

/// Animates the scene behind a game's menu, and plays its sounds.
pub trait Title {
    fn show(&mut self, context: &mut ViewContext, frame: &FrameInfo) -> GameResult;
}

pub struct PageSpec {
    pub page: Page,
    /// The name of the page's file in `data/ui`. Pages with the same file share one screen.
    pub file: &'static str,
    /// The names of the widgets that the page's code needs the file to have.
    pub widgets: &'static [&'static str],
    /// The command that Esc or Back triggers, if any.
    pub way_back: Option<Command>,
    /// True if the run's view keeps animating behind the page.
    pub keeps_view_moving: bool,
    pub logic: Box<dyn PageLogic>,
}

impl PageSpec {
    pub fn new(
        page: Page,
        file: &'static str,
        widgets: &'static [&'static str],
        logic: impl PageLogic + 'static,
    ) -> Self {
        Self {
            page,
            file,
            widgets,
            way_back: Some(Command::Back),
            keeps_view_moving: false,
            logic: Box::new(logic),
        }
    }

    /// Marks a page that a run opens by itself. Back is off, since on a gamepad that button may also dodge.
    pub fn interrupting(self) -> Self {
        Self { way_back: None, keeps_view_moving: true, ..self }
    }

    /// Marks a game's main page, where Back leaves the game.
    pub fn leaving(self) -> Self {
        Self { way_back: Some(Command::Leave), ..self }
    }
}

/// What a page does beyond its plain buttons.
pub trait PageLogic {
    /// Called once at start-up, to copy rows and load pictures.
    fn load(&mut self, _: &mut PageLoader) -> Result<(), BadInput> {
        Ok(())
    }

    /// Called on a game's own pages as its menu or a run of it opens.
    fn read_content(&mut self, _: &GameContent) -> Result<(), BadInput> {
        Ok(())
    }

    fn open(&mut self, _: &mut MenuContext) {}

    fn close(&mut self, _: &mut MenuContext) {}

    /// Returns the item that starts with the focus, if it is not the first one.
    fn first_focus<'a>(&self, _root: Widget<'a>) -> Option<Widget<'a>> {
        None
    }

    fn intercept(&mut self, _: &mut MenuContext, _: &mut PageEffects) -> Interception {
        Interception::Nothing
    }

    /// Called when an item named after a command is chosen. Returning false cancels the command.
    fn allows(&mut self, _: &Command) -> bool {
        true
    }

    /// Handles a gesture on an item, unless it triggers a command or opens a page by the item's name.
    fn act(&mut self, _item: Widget, _: Gesture, _: &mut MenuContext) -> Option<Command> {
        None
    }

    fn show(&mut self, _: &View, _: &MenuContext, _: &mut PageEffects) {}
}

pub struct PageLoader<'a> {
    pub screen: &'a Screen,
    pub interfaces: &'a mut UiContainer,
    pub assets: &'a Assets,
    pub games: GameList,
}

impl PageLoader<'_> {
    /// Copies the first child of the named panel until it has `count` of them.
    pub fn fill(&mut self, panel: &str, count: usize) {
        self.screen.fill(self.interfaces, panel, count);
    }
}

/// The level and the preset that a game's pages describe.
pub struct GameContent<'a> {
    pub scene: &'a Scene,
    pub preset: &'a Preset,
    pub strings: &'a Strings,
    pub assets: &'a Assets,
}

/// Says which input a page takes for itself in this step, so that it does not move the focus.
pub enum Interception {
    Nothing,
    /// The page takes keys and buttons, while the pointer works as usual.
    Keys,
    Everything,
    Command(Command),
}

pub struct View<'a> {
    pub root: Widget<'a>,
    pub focused: Option<Widget<'a>>,
    /// Seconds since the page came to the top.
    pub seconds: f32,
}

/// The sounds and notices that a page asks for.
#[derive(Default)]
pub struct PageEffects {
    pub cues: Vec<Cue>,
    pub notices: Vec<String>,
    pub has_learned_a_mat: bool,
}

/// An upgrade, character or the like, as the menus show it.
pub struct Card {
    pub picture: Option<TextureResource>,
    pub title: String,
    pub detail: String,
}
