//! What a headless run lacks: devices, menus, sound and the view.

mod manor;
mod showing;
mod staging;
mod stepping;
mod upscaler;

pub(super) use manor::Cloakroom;

use super::{scorekeeper::Scorekeeper, shell::Host, Launch};
use crate::{
    almanac::Almanac,
    effects::Comfort,
    estate::{Exposure, FloorPlan, LexiconPage},
    files::assets::Assets,
    games::{Card, Game, Offer, Title, Ware},
    input::{ControllerFeed, Input},
    menu::{Command, Desk, Menus, Page, RunAtHand, Summary, TouchPad},
    profile::{Darkroom, Saves},
    settings::Settings,
    sound::Mixer,
    widgets::{Presenter, Strings},
    BadInput,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{UiContainer, UserInterface},
    scene::Scene,
};
use rules::Actions;
use std::path::PathBuf;

/// Steps between a choice in a menu and the run going on, to get a hand or a foot back in place.
const BREATHER_STEPS: u32 = 30;
/// Settings are saved this many steps after the last change, not for each notch of a slider.
const SAVING_DELAY: u64 = 30;

/// How many times faster a replay goes while it is hurried on.
pub(super) const WINDING_SPEED: u32 = 6;

/// What the player wants of this step.
pub enum Request {
    Step(Actions),
    Wait,
    Menu(Command),
}

pub struct FrontEnd {
    pub input: Input,
    pub menus: Menus,
    pub touch_pad: TouchPad,
    /// Of the window, in pixels.
    pub(super) size: Vector2<f32>,
    pub(super) progress: f32,
    pub(super) awaited: Option<&'static str>,
    has_own_preset: bool,
    wares: Vec<Ware>,
    pub(super) pack: Option<PathBuf>,
    pub(super) chosen_run: Option<PathBuf>,
    pub(super) came_from: &'static str,
    /// The scene on screen: a run's, or a backdrop of the front end's own.
    pub(super) scene: Handle<Scene>,
    owns_scene: bool,
    title: Option<Box<dyn Title>>,
    game: Option<&'static dyn Game>,
    /// Screens are drawn in the order of their handles, so a game's HUD reuses this early one.
    hud: Handle<UserInterface>,
    strings: Strings,
    feed: ControllerFeed,
    mixer: Mixer,
    comfort: Comfort,
    presenter: Presenter,
    upscaler: upscaler::Upscaler,
    /// Pages that the command line asked for, opened as soon as something has loaded.
    first_pages: Vec<Page>,
    is_touring: bool,
    /// The settings as they were last taken up, and the step at which that was.
    applied: Option<(Settings, u64)>,
    brightness: f32,
    steps: u64,
    /// Below full game speed, how much of a step of the rules has built up.
    pace: f32,
    summary: Option<Summary>,
    steps_since_ending: u32,
    offer: Option<Offer>,
    breather: u32,
    is_teaching: bool,
    keeper: Scorekeeper,
    pub darkroom: Darkroom,
    /// Those of this frame, for the window to read the pixels of.
    pub(super) exposures: Vec<Exposure>,
    has_discovered: bool,
    lexicon: Vec<LexiconPage>,
    almanac: Almanac,
    /// While a page is open over a run in a house.
    floor_plan: Option<FloorPlan>,
    /// Of the paused run.
    inventory: Option<Vec<Card>>,
    /// The run under the open page.
    run: RunAtHand,
    has_lost_a_picture: bool,
    pub(super) has_game_menu: bool,
    /// The arcade game was entered from its cabinet.
    is_visiting: bool,
    is_replaying: bool,
    /// Since any device was touched.
    pub(super) idle_steps: u32,
    /// How far it is drawn behind the main menu, from 0 to 1.
    pub(super) curtain: f32,
}

impl FrontEnd {
    pub(super) fn load(
        launch: &Launch,
        settings: &Settings,
        assets: &Assets,
        host: &mut Host,
    ) -> Result<Self, BadInput> {
        let feed = ControllerFeed::open(launch.play_controls.as_deref(), launch.log_controls.as_deref())?;
        let strings = Strings::load()?;
        crate::widgets::shrink_atlases();
        *host.interfaces = UiContainer::new();
        let upscaler = upscaler::Upscaler::new(host.interfaces);
        let hud = host.interfaces.add(UserInterface::new(Vector2::zeros()));
        let mut scene = Scene::new();
        let pages = [(launch.test_controls, Page::Tester), (launch.setup_mat, Page::MatSetup)];
        Ok(Self {
            input: Input::new(settings),
            touch_pad: TouchPad::load(host.interfaces, &strings, assets)?,
            menus: Menus::load(host.interfaces, &strings, assets)?,
            size: Vector2::new(1280.0, 720.0),
            progress: 0.0,
            awaited: None,
            has_own_preset: false,
            wares: Vec::new(),
            pack: None,
            chosen_run: None,
            came_from: "",
            owns_scene: true,
            title: None,
            mixer: Mixer::new(&mut scene.graph),
            scene: host.scenes.add(scene),
            game: None,
            hud,
            strings,
            feed,
            comfort: Comfort::default(),
            presenter: Presenter::default(),
            upscaler,
            first_pages: pages.into_iter().filter_map(|(wanted, page)| wanted.then_some(page)).collect(),
            is_touring: launch.tour.is_some(),
            applied: None,
            brightness: 1.0,
            steps: 0,
            pace: 0.0,
            summary: None,
            steps_since_ending: 0,
            offer: None,
            breather: 0,
            is_teaching: false,
            keeper: Scorekeeper::default(),
            darkroom: Darkroom::open(launch.user_folder()),
            exposures: Vec::new(),
            has_discovered: false,
            lexicon: Vec::new(),
            almanac: Almanac::default(),
            floor_plan: None,
            inventory: None,
            run: RunAtHand::default(),
            has_lost_a_picture: false,
            has_game_menu: false,
            is_visiting: false,
            is_replaying: false,
            idle_steps: 0,
            curtain: 0.0,
        })
    }

    /// Closes every page, and opens this one.
    pub(super) fn turn_to(&mut self, page: Option<Page>, saves: &mut Saves) {
        if matches!(page, Some(Page::Pause | Page::LevelUp)) {
            // The run stands still, so waiting for the disk is not felt.
            saves.profile.save();
            saves.album.save();
        }
        let mut pages = Vec::from_iter(page);
        if page != Some(Page::Loading) {
            pages.append(&mut self.first_pages);
        }
        let (menus, mut desk) = self.desk(saves);
        menus.close_all(&mut desk);
        pages.into_iter().for_each(|page| menus.open(page, &mut desk));
    }

    /// From the main menu back to the list of packs, with the reason if the chosen one was refused.
    pub(super) fn return_to_levels(&mut self, refusal: Option<BadInput>, saves: &mut Saves) {
        let name = self.pack.take().and_then(|pack| Some(pack.file_name()?.to_string_lossy().into_owned()));
        if let Some((name, refusal)) = name.zip(refusal) {
            eprintln!("warning: {refusal}");
            self.menus.notify(format!("{name:.40}: {:.170}", refusal.cause));
        }
        self.open_over(Page::Levels, saves);
    }

    pub(super) fn open_over(&mut self, page: Page, saves: &mut Saves) {
        let (menus, mut desk) = self.desk(saves);
        menus.open(page, &mut desk);
    }

    pub(super) fn resume(&mut self, saves: &mut Saves) {
        self.turn_to(None, saves);
        // A revive brings its own moment of safety.
        self.breather = if self.summary.take().is_some() { 0 } else { BREATHER_STEPS };
        (self.offer, self.steps_since_ending) = (None, 0);
    }

    /// Whether the scene on screen is an arcade game's.
    pub(super) fn shows_diorama(&self) -> bool {
        self.game.is_some_and(|game| game.cabinet().is_some())
    }

    fn desk<'a>(&'a mut self, saves: &'a mut Saves) -> (&'a mut Menus, Desk<'a>) {
        let desk = Desk {
            input: &mut self.input,
            strings: &self.strings,
            mixer: &mut self.mixer,
            game: self.game.map(Game::id),
            summary: self.summary.as_ref(),
            offer: self.offer.as_ref(),
            best: self.keeper.best(saves),
            is_teaching: self.is_teaching,
            has_own_preset: self.has_own_preset,
            progress: self.progress,
            awaited: self.awaited,
            wares: &self.wares,
            pack: &mut self.pack,
            chosen_run: &mut self.chosen_run,
            came_from: self.came_from,
            lexicon: &self.lexicon,
            almanac: &self.almanac,
            floor_plan: self.floor_plan.as_ref(),
            inventory: self.inventory.as_deref().unwrap_or_default(),
            run: self.run,
            has_game_menu: self.has_game_menu,
            is_visiting: self.is_visiting,
            is_replaying: self.is_replaying,
            curtain: self.curtain,
            saves,
        };
        (&mut self.menus, desk)
    }

    fn follow_saves(&mut self, saves: &mut Saves) {
        for controller in self.input.learned.drain(..) {
            saves.settings.change(move |settings| settings.learn(controller.clone()));
        }
        match &self.applied {
            Some((applied, step)) if *applied == *saves.settings => {
                if self.steps == step + SAVING_DELAY {
                    saves.settings.save();
                }
            }
            _ => {
                self.input.follow(&saves.settings, self.game.map(Game::scheme));
                self.comfort.follow(&saves.settings);
                self.mixer.follow(&saves.settings);
                self.applied = Some((saves.settings.clone(), self.steps));
            }
        }
        if let Some(cause) = self.darkroom.take_failure() {
            eprintln!("warning: {cause}");
            if !std::mem::replace(&mut self.has_lost_a_picture, true) {
                self.complain("album.unwritable", cause.rsplit(": ").next().unwrap_or_default());
            }
        }
        for trouble in saves.take_troubles() {
            let file = trouble.file.file_name().unwrap_or_default().to_string_lossy();
            self.menus.notify(
                self.strings
                    .fill_each(&format!("saves.{}", trouble.kind.as_ref()), &[&file, &trouble.detail]),
            );
        }
    }

    /// Whether a live player is in control of the run.
    pub(super) fn is_steering(&self, session: &super::Session) -> bool {
        self.menus.page().is_none() && session.is_live() && !session.is_over() && !self.is_touring
    }
}
