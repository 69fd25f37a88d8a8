//! The front end: input devices, menus, sound and the view. A headless run has none of these.

mod scenes;
mod showing;
mod stepping;
mod upscaler;

pub(super) use scenes::ParkedView;

use super::{EngineParts, GAMES, WITH_MENUS};
use crate::{
    audio::Mixer,
    fx::Accessibility,
    game_api::{GameInfo, PendingPhoto},
    input::{ControllerFeed, Input},
    menu::{Captions, Command, MenuContext, Menus, Page, RunInfo, Situation, Title, TouchPad},
    profile::Saves,
    session::{ActiveRun, Launch, PartyNight, Session},
    settings::Settings,
    storage::assets::Assets,
    ui::{Presenter, Strings, Transcript},
    BadInput,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::UiContainer,
    scene::Scene,
};
use fyrox_ui::UserInterface;
use rules::AllActions;

/// Settings are saved this many steps after the last change, and not for each notch of a slider.
const SAVING_DELAY: u64 = 30;
/// How many times faster a replay goes while it is fast-forwarded.
pub(super) const REPLAY_SPEED: u32 = 6;

/// What the front end asks the app to do in this step.
pub enum Request {
    Step(AllActions),
    Wait,
    Menu(Command),
}

pub struct FrontEnd {
    pub input: Input,
    pub menus: Menus,
    pub touch_pad: TouchPad,
    pub party: Option<PartyNight>,
    pub transcript: Transcript,
    pub(super) strings: Strings,
    pub(super) situation: Situation,
    /// The window's size in pixels.
    pub(super) size: Vector2<f32>,
    /// The scene on screen: a run's, or a backdrop of the front end's own.
    pub(super) scene: Handle<Scene>,
    /// Steps since the last input from any device.
    pub(super) idle_steps: u32,
    /// Photos taken in this frame, whose pixels the window has yet to read back.
    pub(super) pending_photos: Vec<PendingPhoto>,
    /// The print of the latest photograph, once it has been developed.
    pub(super) print: Option<fyrox::resource::texture::TextureResource>,
    pub(super) news: News,
    /// True if the pause or level-up page has just opened, which is a good moment to save.
    pub(super) has_stopped_run: bool,
    shown: Shown,
    /// Screens are drawn in the order of their handles, so every game's HUD reuses this early one.
    hud: Handle<UserInterface>,
    feed: ControllerFeed,
    mixer: Mixer,
    captions: Captions,
    accessibility: Accessibility,
    presenter: Presenter,
    upscaler: upscaler::Upscaler,
    /// Pages that the command line asked for, opened as soon as something has loaded.
    first_pages: Vec<Page>,
    is_touring: bool,
    /// The settings as they were last applied, and the step at which that was.
    applied: Option<(Settings, u64)>,
    steps: u64,
}

/// State that belongs to the scene on screen and is reset when the scene changes.
#[derive(Default)]
struct Shown {
    game: Option<&'static GameInfo>,
    /// A backdrop is removed by the front end, and a run's scene by whoever ends the run.
    is_backdrop: bool,
    title: Option<Box<dyn Title>>,
    /// What the cameras' exposure has been multiplied by.
    brightness: Option<f32>,
    /// The fraction of a rules step that has accumulated, for game speeds below 100%.
    pace: f32,
    steps_since_ending: u32,
    /// Steps for which the run still waits after a menu has closed.
    resume_delay: u32,
    /// A replay's fast-forward has been switched on, by a player who toggles in place of holding.
    is_winding: bool,
    /// The players have been told their jobs since the Players page was last open.
    has_named_roles: bool,
}

/// Announcements for this run that are still pending, or that must not be repeated.
#[derive(Default)]
pub(super) struct News {
    pub achievements: Vec<String>,
    pub has_met_goal: bool,
    pub has_lost_a_picture: bool,
}

impl FrontEnd {
    pub(super) fn load(
        launch: &Launch,
        settings: &Settings,
        assets: &Assets,
        engine: &mut EngineParts,
    ) -> Result<Self, BadInput> {
        let feed = ControllerFeed::open(launch.controller_log(), launch.log_controls.as_deref())?;
        let strings = Strings::load(launch.long_text)?;
        crate::ui::shrink_atlases();
        *engine.interfaces = UiContainer::new();
        let upscaler = upscaler::Upscaler::new(engine.interfaces);
        let hud = engine.interfaces.add(UserInterface::new(Vector2::zeros()));
        let mut scene = Scene::new();
        let pages = [(launch.test_controls.is_some(), Page::TESTER), (launch.setup_mat, Page::MAT_SETUP)];
        Ok(Self {
            input: Input::new(settings),
            touch_pad: TouchPad::load(engine.interfaces, &strings, assets)?,
            menus: Menus::load(WITH_MENUS, GAMES, engine.interfaces, &strings, assets)?,
            party: None,
            transcript: Transcript::default(),
            captions: Captions::new(assets),
            strings,
            situation: Situation::default(),
            size: Vector2::new(1280.0, 720.0),
            mixer: Mixer::new(&mut scene.graph),
            scene: engine.scenes.add(scene),
            idle_steps: 0,
            pending_photos: Vec::new(),
            print: None,
            news: News::default(),
            has_stopped_run: false,
            shown: Shown { is_backdrop: true, ..Shown::default() },
            hud,
            feed,
            accessibility: Accessibility::default(),
            presenter: Presenter::default(),
            upscaler,
            first_pages: pages.into_iter().filter_map(|(wanted, page)| wanted.then_some(page)).collect(),
            is_touring: launch.tour.is_some(),
            applied: None,
            steps: 0,
        })
    }

    /// Closes every page, and opens this one.
    pub(super) fn turn_to(&mut self, page: Option<Page>, run: Option<&ActiveRun>, saves: &mut Saves) {
        self.has_stopped_run |= matches!(page, Some(Page::PAUSE | Page::LEVEL_UP));
        let mut pages = Vec::from_iter(page);
        if page != Some(Page::LOADING) {
            pages.append(&mut self.first_pages);
        }
        let (menus, mut context) = self.menu_context(run, saves);
        menus.close_all(&mut context);
        pages.into_iter().for_each(|page| menus.open(page, &mut context));
    }

    pub(super) fn open_over(&mut self, page: Page, run: Option<&ActiveRun>, saves: &mut Saves) {
        let (menus, mut context) = self.menu_context(run, saves);
        menus.open(page, &mut context);
    }

    /// Shows a notice: the text with this key, filled in with the detail.
    pub(super) fn complain(&mut self, key: &str, detail: &str) {
        self.menus.notify(self.strings.fill(key, format!("{detail:.150}")));
    }

    pub(super) fn game(&self) -> Option<&'static GameInfo> {
        self.shown.game
    }

    /// Whether a live player is in control of the run.
    pub(super) fn is_steering(&self, session: &Session) -> bool {
        self.menus.page().is_none() && session.is_live() && !session.is_over() && !self.is_touring
    }

    pub(super) fn have_settings_settled(&self) -> bool {
        self.applied.as_ref().is_some_and(|(_, step)| self.steps == step + SAVING_DELAY)
    }

    fn menu_context<'a>(
        &'a mut self,
        run: Option<&'a ActiveRun>,
        saves: &'a mut Saves,
    ) -> (&'a mut Menus, MenuContext<'a>) {
        let run = run.filter(|run| !run.is_demo).map(|run| RunInfo {
            run: &*run.session.run,
            id: run.run_id,
            summary: run.summary,
            best: run.best(&saves.profile),
            is_live: run.session.is_live(),
            is_replay: run.setup.replay.is_some(),
            can_suspend: run.can_be_suspended(),
            has_save_slot: run.autosave.is_some(),
            can_be_joined: run.can_be_joined(),
            ticks_left: run.ticks_left(),
        });
        let Self { menus, input, strings, mixer, shown, situation, party, transcript, .. } = self;
        (
            menus,
            MenuContext {
                input,
                saves,
                strings,
                mixer,
                games: GAMES,
                game: shown.game,
                run,
                situation: *situation,
                party,
                transcript,
            },
        )
    }

    /// While a page offers cards, lets only the player whose turn it is steer it.
    fn in_turn<T>(&mut self, run: Option<&ActiveRun>, work: impl FnOnce(&mut Self) -> T) -> T {
        let chooser =
            run.filter(|_| self.menus.page() == Some(Page::LEVEL_UP)).map(|run| run.status().chooser);
        chooser.into_iter().for_each(|player| self.input.swap_with_player(player));
        let done = work(self);
        chooser.into_iter().for_each(|player| self.input.swap_with_player(player));
        done
    }

    fn follow_settings(&mut self, saves: &mut Saves) {
        for controller in self.input.learned.drain(..) {
            saves.settings.change(move |settings| settings.learn(controller.clone()));
        }
        if self.applied.as_ref().is_none_or(|(applied, _)| *applied != *saves.settings) {
            self.input.follow(&saves.settings, self.shown.game.map(|game| game.scheme));
            self.accessibility.follow(&saves.settings);
            self.mixer.follow(&saves.settings);
            self.applied = Some((saves.settings.clone(), self.steps));
        }
    }
}
