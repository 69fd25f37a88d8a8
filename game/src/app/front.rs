//! What a headless run lacks: devices, menus, sound and the view.

use super::{play::Play, scorekeeper::Scorekeeper, shell::Host, Launch};
use crate::{
    effects::Comfort,
    files::assets::Assets,
    games::{Frame, Game, Offer, Stage, Viewpoint},
    input::{Control, ControllerFeed, Device, Input, Prompts},
    menu::{Command, Desk, Menus, Page, Summary, TouchPad},
    profile::Saves,
    settings::Settings,
    sound::Mixer,
    widgets::{Presenter, Strings},
    BadInput,
};
use fyrox::{
    core::{algebra::Vector2, pool::Handle},
    gui::{UiContainer, UserInterface},
    plugin::error::GameResult,
    scene::{
        camera::{Camera, Exposure},
        graph::{Graph, GraphUpdateSwitches},
        Scene,
    },
};
use rules::{Actions, Outcome, STEP, TICKS_PER_SECOND};

/// Steps between the end of a run and its results, to see the last ghost go or the lights die.
const ENDING_STEPS: [(Outcome, u32); 2] = [(Outcome::Won, 110), (Outcome::Lost, 40)];
/// Steps between a choice in a menu and the run going on, to get a hand or a foot back in place.
const BREATHER_STEPS: u32 = 30;
/// Settings are saved this many steps after the last change, not for each notch of a slider.
const SAVING_DELAY: u64 = 30;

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
    pub(super) has_own_preset: bool,
    /// The scene on screen: a run's, or a backdrop of the front end's own.
    pub(super) scene: Handle<Scene>,
    game: Option<&'static dyn Game>,
    /// Screens are drawn in the order of their handles, so a game's HUD reuses this early one.
    hud: Handle<UserInterface>,
    strings: Strings,
    feed: ControllerFeed,
    mixer: Mixer,
    comfort: Comfort,
    presenter: Presenter,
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
        *host.interfaces = UiContainer::new();
        let hud = host.interfaces.add(UserInterface::new(Vector2::zeros()));
        let mut scene = Scene::new();
        let pages = [(launch.test_controls, Page::Tester), (launch.setup_mat, Page::MatSetup)];
        Ok(Self {
            input: Input::new(settings),
            touch_pad: TouchPad::load(host.interfaces, &strings, assets)?,
            menus: Menus::load(host.interfaces, &strings, assets)?,
            size: Vector2::new(1280.0, 720.0),
            progress: 0.0,
            has_own_preset: false,
            mixer: Mixer::new(&mut scene.graph),
            scene: host.scenes.add(scene),
            game: None,
            hud,
            strings,
            feed,
            comfort: Comfort::default(),
            presenter: Presenter::default(),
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
        })
    }

    pub(super) fn show_backdrop(&mut self, scene: Scene, host: &mut Host) {
        let scene = host.scenes.add(scene);
        self.move_to(scene, None, host);
    }

    pub(super) fn show_run(
        &mut self,
        play: &mut Play,
        saves: &Saves,
        assets: &Assets,
        host: &mut Host,
    ) -> Result<(), BadInput> {
        self.move_to(play.session.scene, Some(play.setup.game), host);
        self.keeper = Scorekeeper::new(play, saves);
        let Self { mixer, comfort, strings, hud, .. } = self;
        let scene = &mut host.scenes[play.session.scene];
        play.session.run.open_view(
            &mut Stage { scene, interfaces: host.interfaces, hud: *hud, mixer, comfort, strings },
            assets,
        )
    }

    fn move_to(&mut self, scene: Handle<Scene>, game: Option<&'static dyn Game>, host: &mut Host) {
        // A run's scene is removed by whoever ends the run.
        if self.game.is_none() {
            host.scenes.remove(self.scene);
        }
        host.interfaces[self.hud] = UserInterface::new(self.size);
        self.presenter.forget(self.hud);
        self.mixer = Mixer::new(&mut host.scenes[scene].graph);
        (self.scene, self.game, self.applied, self.summary) = (scene, game, None, None);
        (self.brightness, self.pace, self.steps_since_ending) = (1.0, 0.0, 0);
        (self.offer, self.breather, self.is_teaching, self.keeper) = Default::default();
    }

    /// Closes every page, and opens this one.
    pub(super) fn turn_to(&mut self, page: Option<Page>, saves: &mut Saves) {
        let mut pages = Vec::from_iter(page);
        if page != Some(Page::Loading) {
            pages.append(&mut self.first_pages);
        }
        let (menus, mut desk) = self.desk(saves);
        menus.close_all(&mut desk);
        pages.into_iter().for_each(|page| menus.open(page, &mut desk));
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
        let Self {
            menus,
            input,
            strings,
            mixer,
            game,
            summary,
            progress,
            offer,
            keeper,
            is_teaching,
            has_own_preset,
            ..
        } = self;
        (
            menus,
            Desk {
                input,
                strings,
                mixer,
                game: game.map(Game::id),
                summary: summary.as_ref(),
                offer: offer.as_ref(),
                best: keeper.best(saves),
                is_teaching: *is_teaching,
                has_own_preset: *has_own_preset,
                progress: *progress,
                saves,
            },
        )
    }

    pub(super) fn step(&mut self, play: Option<&mut Play>, saves: &mut Saves, host: &mut Host) -> Request {
        // A log waits for loading, so that it meets the same screens on a fast machine as on a slow one.
        if self.menus.page() != Some(Page::Loading) {
            self.steps += 1;
        }
        let now = self.steps * 1000 / u64::from(TICKS_PER_SECOND);
        self.feed
            .events(now)
            .into_iter()
            .for_each(|event| self.input.feed(crate::input::DeviceEvent::Controller(event)));
        self.input.advance(now);
        self.follow_saves(saves);
        let page = self.menus.page();
        self.touch_pad.is_all_stick =
            self.game.and_then(Game::cabinet).is_some_and(|cabinet| cabinet.is_horde);
        self.touch_pad.step(&mut self.input, page.is_none(), host.interfaces, self.size);

        if page == Some(Page::Home) {
            self.input.strangers.extend(self.input.controllers.take_plea());
        }
        let is_watching = play.as_ref().is_some_and(|play| !play.session.is_live()) && page.is_none();
        let may_offer =
            !is_watching && !self.is_touring && !matches!(page, Some(Page::Loading | Page::MatSetup));
        let request = match play {
            _ if may_offer && !self.input.strangers.is_empty() => {
                let is_running = page.is_none() && self.summary.is_none();
                let (menus, mut desk) = self.desk(saves);
                is_running.then(|| menus.open(Page::Pause, &mut desk));
                menus.open(Page::MatSetup, &mut desk);
                Request::Wait
            }
            Some(play) if page.is_none() => match self.step_run(play, saves, host) {
                Some(request) => request,
                // What was pressed waits for the next step of the rules.
                None => return Request::Wait,
            },
            play => match self.step_menus(saves, host) {
                Request::Wait if play.is_some_and(|play| play.is_demo) => Request::Step(Actions::default()),
                request => request,
            },
        };
        if page == Some(Page::Pause) && self.menus.page().is_none() && self.shows_diorama() {
            self.breather = BREATHER_STEPS;
        }
        // A run that loads while the player is away starts paused.
        let stays_interrupted = page == Some(Page::Loading) && self.input.interrupted;
        self.input.end_step();
        self.input.interrupted = stays_interrupted;
        request
    }

    fn step_menus(&mut self, saves: &mut Saves, host: &mut Host) -> Request {
        // Several steps can pass between two frames, and the focus is steered by the layout.
        if !self.input.controls.tapped().is_empty() || self.input.pointer.clicked.is_some() {
            self.show_menus(saves, host, 0.0);
        }
        let (menus, mut desk) = self.desk(saves);
        menus.step(host.interfaces, &mut desk).map_or(Request::Wait, Request::Menu)
    }

    /// `None` for a step that a lower game speed leaves out.
    fn step_run(&mut self, play: &mut Play, saves: &mut Saves, host: &mut Host) -> Option<Request> {
        let (session, controls) = (&mut play.session, &self.input.controls);
        self.offer = session.run.offer(&self.strings).filter(|_| session.is_live());
        if let Some(outcome) = self.summary.as_ref().map(|summary| summary.standing.outcome) {
            self.steps_since_ending += 1;
            if ENDING_STEPS.contains(&(outcome, self.steps_since_ending)) {
                self.turn_to(
                    Some(play.setup.game.cabinet().map_or(Page::Results, |cabinet| cabinet.ending)),
                    saves,
                );
            }
        } else if controls.pressed(Control::Pause)
            || (self.input.interrupted && session.is_live() && !self.is_touring)
        {
            self.turn_to(Some(Page::Pause), saves);
        } else if session.is_over() && self.steps_since_ending == 0 {
            self.steps_since_ending = 1;
            self.menus.notify(self.strings.get("menu.replay_over").into());
            self.turn_to(Some(Page::Pause), saves);
        } else if self.offer.is_some() {
            self.turn_to(Some(Page::LevelUp), saves);
        } else if self.breather > 0 {
            self.breather -= 1;
        } else if !session.is_over() && !self.is_touring {
            self.pace += saves.settings.game_speed.factor();
            if self.pace < 1.0 {
                return None;
            }
            self.pace -= 1.0;
            return Some(Request::Step(match session.is_live() {
                true => session.run.live_actions(&host.scenes[session.scene], &self.input, self.size),
                false => Actions::default(),
            }));
        }
        Some(Request::Wait)
    }

    /// Saves a run's result in the very step that ends it.
    pub(super) fn note_step(&mut self, play: &Play, saves: &mut Saves) {
        if self.summary.is_some() || play.is_demo {
            return;
        }
        let (run, best_before) = (&play.session.run, self.keeper.best_before);
        self.is_teaching = run.is_teaching() && play.session.is_live();
        self.keeper.note_step(play, saves);
        let standing = run.standing();
        // A replay that goes on past a death is about to revive.
        if standing.outcome == Outcome::Running || !play.session.is_over() {
            return;
        }
        if !self.shows_diorama() {
            self.menus.announce_ending(standing.outcome, &mut self.mixer);
        } else if best_before.is_some_and(|best| standing.score > best) {
            self.menus.announce_record(&mut self.mixer);
        }
        // Whatever follows a revive is played for nothing.
        self.keeper.best_before = best_before.filter(|_| !run.can_revive());
        self.summary = Some(Summary {
            standing,
            rows: run.results(),
            tally: run.tally(),
            can_revive: run.can_revive() && play.session.is_live(),
            best_before,
        });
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

    pub(super) fn show(
        &mut self,
        play: Option<&mut Play>,
        saves: &mut Saves,
        host: &mut Host,
        dt: f32,
        viewpoint: Option<&Viewpoint>,
    ) -> GameResult {
        self.follow_saves(saves);
        self.comfort.advance(dt);
        let page = self.menus.page();
        let mut steering = false;
        if let Some(&mut Play { ref mut session, is_demo, .. }) = play {
            steering = self.is_steering(session);
            let speed = if is_demo { 1.0 } else { saves.settings.game_speed.factor() };
            let is_lively = is_demo
                || matches!(page, None | Some(Page::Results | Page::Tally | Page::Fallen | Page::LevelUp));
            let is_moving =
                (page.is_none() || is_demo) && self.breather == 0 && !session.is_over() && !self.is_touring;
            let blend = if is_moving { (self.pace + speed * *host.lag / STEP).clamp(0.0, 1.0) } else { 1.0 };
            let Self { input, mixer, comfort, strings, .. } = self;
            let frame = Frame {
                dt: if is_lively { dt * speed } else { 0.0 },
                blend,
                size: self.size,
                pending_look: (steering && input.controls.device != Device::Mat)
                    .then(|| input.controls.pending_look(blend)),
                shows_hud: page.is_none(),
                is_demo,
                best: self.keeper.best_before,
                prompts: Prompts { input, strings },
                viewpoint,
            };
            let scene = &mut host.scenes[session.scene];
            session.run.show(
                &mut Stage { scene, interfaces: host.interfaces, hud: self.hud, mixer, comfort, strings },
                &frame,
            )?;
        }
        if let Some((strength, seconds)) =
            self.comfort.take_rumble().filter(|_| self.input.controls.device == Device::Gamepad)
        {
            self.feed.rumble(strength, seconds);
        }
        // In a game with a tutorial, Interact only skips it.
        let playing = self.game.filter(|_| steering).map(|game| {
            (game.id(), game.cabinet().is_some_and(|cabinet| cabinet.has_tutorial && !self.is_teaching))
        });
        self.touch_pad.show_for(
            host.interfaces,
            Prompts { input: &self.input, strings: &self.strings },
            playing,
            self.size,
        );
        self.show_menus(saves, host, dt);

        let graph = &mut host.scenes[self.scene].graph;
        self.mixer.update(graph, dt);
        let brightness = saves.settings.brightness.factor();
        update_cameras(graph, self.size, brightness / std::mem::replace(&mut self.brightness, brightness));
        Ok(())
    }

    fn show_menus(&mut self, saves: &mut Saves, host: &mut Host, dt: f32) {
        let (menus, mut desk) = self.desk(saves);
        menus.show(host.interfaces, &mut desk, dt);
        self.presenter.present(host.interfaces, self.size, saves.settings.text_size.factor());
    }
}

/// Views move nodes between the engine's steps, so transforms and cameras need an update of their
/// own before drawing. Physics stays still.
fn update_cameras(graph: &mut Graph, size: Vector2<f32>, brightening: f32) {
    let mut updated = Vec::new();
    for (handle, node) in graph.pair_iter_mut() {
        // The engine silences any sound that an update leaves out, and starts it anew in the next.
        if node.is_camera() || node.is_sound() {
            updated.push(handle);
        }
        let Some(camera) = node.cast_mut::<Camera>() else { continue };
        if let (Exposure::Manual(exposure), None) = (camera.exposure(), camera.render_target()) {
            camera.set_exposure(Exposure::Manual(exposure * brightening));
        }
    }
    let node_overrides = Some(updated.into_iter().collect());
    graph.update(
        size,
        0.0,
        GraphUpdateSwitches { physics: false, physics2d: false, node_overrides, ..Default::default() },
    );
}
