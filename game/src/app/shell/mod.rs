//! The whole program between the engine and a game: what is loaded, and what happens next.
//!
//! It knows nothing of the window, so a test can run it frame by frame with made-up devices.

mod arrivals;
mod commands;
mod estate;
mod matinee;
mod screening;
mod suspension;
mod visit;

use super::{
    front::{FrontEnd, Request, WINDING_SPEED},
    journal::Journal,
    loading::Loading,
    play::Play,
    shelf::Shelf,
    Launch, Report, Session, Setup,
};
use crate::{
    effects::Drift,
    files::assets::Assets,
    games::Viewpoint,
    menu::{Command, Page},
    profile::Saves,
    scripts::scripted,
    Failure,
};
use fyrox::{
    asset::untyped::UntypedResource,
    core::algebra::Vector2,
    gui::UiContainer,
    plugin::error::GameResult,
    scene::{Scene, SceneContainer},
};
use rules::{Actions, Button, STEP};

/// After a longer stall the game drops the time rather than racing to catch up.
pub const LONGEST_FRAME: f32 = 0.1;

const WHOLE_TICK_EVERY: u32 = 30;

/// The parts of the engine that the shell works on.
pub struct Host<'a> {
    pub scenes: &'a mut SceneContainer,
    pub interfaces: &'a mut UiContainer,
    /// Seconds that the engine has yet to step through.
    pub lag: &'a mut f32,
}

#[derive(Debug, PartialEq)]
pub enum Flow {
    Running,
    Finished,
}

pub struct Shell {
    launch: Launch,
    pub(super) assets: Assets,
    journal: Journal,
    pub saves: Saves,
    /// `None` when headless.
    pub front: Option<FrontEnd>,
    play: Option<Play>,
    loading: Option<Loading>,
    /// The main menu's scene. Copies of it are shown.
    lobby: Option<Box<Scene>>,
    /// The arcade game whose menu has been opened.
    shelf: Option<Shelf>,
    /// The mansion, once its menu has been opened.
    manor: Option<Setup>,
    /// What the views of those two will ask for. The engine would free it after a minute in the menu.
    shelf_assets: Vec<UntypedResource>,
    manor_assets: Vec<UntypedResource>,
    /// Held likewise, for every game.
    effects: Vec<UntypedResource>,
    visit: Option<visit::Visit>,
    resumption: Option<suspension::Resumption>,
    matinee: matinee::Matinee,
    /// A run of the top ten is being watched.
    is_screening: bool,
    last_report: Report,
}

impl Shell {
    /// A run that the command line names is loaded here, before any window opens.
    pub fn open(launch: Launch, assets: Assets, host: &mut Host) -> Result<Self, Failure> {
        let folder = launch.user_folder();
        let (mut journal, saves) = (Journal::open(&folder), Saves::open(&folder));
        let setup = launch.names_a_run().then(|| Setup::load(&launch, &assets)).transpose()?;
        setup.iter().try_for_each(|setup| journal.check_loading(&setup.level))?;
        let front = (!launch.headless)
            .then(|| FrontEnd::load(&launch, &saves.settings, &assets, host))
            .transpose()?;
        let mut shell = Self {
            launch,
            assets,
            journal,
            saves,
            front,
            play: None,
            loading: None,
            lobby: None,
            shelf: None,
            manor: None,
            shelf_assets: Vec::new(),
            manor_assets: Vec::new(),
            effects: Vec::new(),
            visit: None,
            resumption: None,
            matinee: Default::default(),
            is_screening: false,
            last_report: Report::default(),
        };
        match setup {
            Some(setup) => shell.start(setup, host)?,
            None => shell.go_home(host),
        }
        Ok(shell)
    }

    pub fn session(&self) -> Option<&Session> {
        self.play.as_ref().filter(|play| !play.is_demo).map(|play| &play.session)
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        self.play.as_mut().filter(|play| !play.is_demo).map(|play| &mut play.session)
    }

    /// One fixed step. The engine's own follows it.
    pub fn update(&mut self, host: &mut Host) -> Result<Flow, Failure> {
        self.end_tick();
        self.begin_visit(host);
        self.step_matinee(host)?;
        self.receive_loaded(host)?;
        self.catch_up(host)?;
        if self.loading.is_none() {
            self.journal.count_errors();
        }
        if self.shelf.is_some()
            && self.play.as_ref().is_some_and(|play| play.is_demo && play.session.is_over())
        {
            self.start_demo(host)?;
        }
        self.hurry_unseen(host);
        let mut hurrying = false;
        if let Some(play) = self.play.as_ref().filter(|play| !play.is_demo) {
            let (over, headless) = (play.session.is_over(), self.front.is_none());
            let timed_out = self.launch.seconds.is_some_and(|seconds| play.has_reached(seconds));
            if timed_out || (over && (headless || self.launch.seconds.is_some())) {
                return Ok(Flow::Finished);
            }
            hurrying = headless || (!over && !play.has_reached(self.launch.skip));
        }
        // The executor steps for as long as there is lag, so topping it up runs flat out.
        *host.lag = if hurrying { 2.0 * STEP } else { host.lag.min(LONGEST_FRAME) };
        let request = match &mut self.front {
            Some(front) if !hurrying => front.step(self.play.as_mut(), &mut self.saves, host),
            _ => Request::Step(Actions::default()),
        };

        let mut live = None;
        match request {
            Request::Step(actions) => live = Some(actions),
            Request::Menu(Command::Quit) => return Ok(Flow::Finished),
            Request::Menu(Command::Choose(card)) => {
                live = Some(self.resume(Actions::default().choosing(card)))
            }
            Request::Menu(Command::Revive) => live = Some(self.resume(Actions::default().choosing(0))),
            Request::Menu(Command::SkipLessons) => {
                live = Some(self.resume(Actions::default().holding(Button::Interact, true)))
            }
            Request::Menu(command) => self.obey(command, host)?,
            Request::Wait => {}
        }
        if let Some(play) = &mut self.play {
            if live.is_some() && self.front.as_ref().is_some_and(FrontEnd::is_winding_on) {
                let mut more = (1..WINDING_SPEED).map(|_| Actions::default());
                play.hurry(host.scenes, |_| more.next());
                live = live.filter(|_| !play.session.is_over());
            }
            play.step(live, host.scenes);
            self.front.iter_mut().for_each(|front| front.note_step(play, &mut self.saves));
            if play.session.is_over() {
                self.vacate_slot();
            }
        }
        Ok(Flow::Running)
    }

    /// A level's decoration costs more than its rules, so only one tick in many is the engine's whole one.
    fn hurry_unseen(&mut self, host: &mut Host) {
        let Some(play) = self.play.as_mut() else { return };
        // A person's run is kept in the profile tick by tick.
        let skip = if play.session.is_live() || play.is_demo { 0.0 } else { self.launch.skip - 1.0 };
        let until = if self.front.is_none() {
            self.launch.seconds
        } else {
            Some(self.launch.seconds.map_or(skip, |seconds| seconds.min(skip)))
        };
        if until.is_some_and(|seconds| play.has_reached(seconds)) {
            return;
        }
        // In a house, its script could be moving something solid.
        if play.setup.game.cabinet().is_some()
            || scripted::<Drift>(&host.scenes[play.session.scene].graph).next().is_none()
        {
            let is_due = |play: &Play| {
                play.session.run.standing().ticks.is_multiple_of(WHOLE_TICK_EVERY)
                    || until.is_some_and(|seconds| play.has_reached(seconds))
            };
            play.hurry(host.scenes, |play| (!is_due(play)).then(Actions::default));
            self.front.iter_mut().for_each(|front| front.note_step(play, &mut self.saves));
        }
    }

    pub fn end_tick(&mut self) {
        self.play.iter_mut().for_each(Play::end_tick);
    }

    /// One frame, of this size in pixels, so many seconds after the last.
    pub fn show(
        &mut self,
        host: &mut Host,
        size: Vector2<f32>,
        dt: f32,
        viewpoint: Option<&Viewpoint>,
    ) -> GameResult {
        let Some(front) = &mut self.front else { return Ok(()) };
        front.progress = self.resumption.as_ref().map_or_else(
            || self.loading.as_mut().map_or(1.0, Loading::progress),
            suspension::Resumption::progress,
        );
        (front.size, front.has_game_menu) = (size, self.manor.is_some());
        front.show(self.play.as_mut(), &mut self.saves, host, dt.min(LONGEST_FRAME), viewpoint)
    }

    /// The report is that of the last run.
    pub fn finish(mut self, host: &mut Host) -> Result<Report, Failure> {
        if let Some((front, play)) = self.front.as_mut().zip(self.play.as_mut()) {
            front.note_step(play, &mut self.saves);
        }
        self.suspend_on_exit();
        // If that failed, the last suspension must stay.
        self.play.iter_mut().for_each(|play| play.resumed_from = None);
        self.end_play(host)?;
        Ok(Report { errors: self.journal.count_errors(), ..self.last_report })
    }

    /// That of the game at hand.
    fn reopen_menu(&mut self, host: &mut Host) -> Result<(), Failure> {
        match self.shelf {
            Some(_) => self.open_game_menu(host),
            None => self.open_manor_menu(host),
        }
    }

    /// Closes the menus, for a step of the run with these actions.
    fn resume(&mut self, actions: Actions) -> Actions {
        self.front.iter_mut().for_each(|front| front.resume(&mut self.saves));
        actions
    }

    fn open_game_menu(&mut self, host: &mut Host) -> Result<(), Failure> {
        self.start_demo(host)?;
        self.front.iter_mut().for_each(|front| front.turn_to(Some(Page::GameMenu), &mut self.saves));
        Ok(())
    }

    fn start_demo(&mut self, host: &mut Host) -> Result<(), Failure> {
        self.end_play(host)?;
        let (Some(shelf), Some(front)) = (&self.shelf, &mut self.front) else { return Ok(()) };
        let demo = shelf.demo(shelf.cabinet.selection(&self.saves.profile));
        front.stock(&demo, shelf.is_ranked, &self.assets)?;
        if let Some(title) = &shelf.title {
            return Ok(front.show_title(title.clone_one_to_one().0, demo.game, &self.assets, host)?);
        }
        let play = self.play.insert(Play::start(demo, host.scenes)?);
        play.is_demo = true;
        Ok(front.show_run(play, &self.saves, &self.assets, host)?)
    }

    fn show_lobby(&mut self, host: &mut Host) {
        let Some(front) = &mut self.front else { return };
        front.show_backdrop(
            self.lobby.as_ref().map_or_else(Scene::new, |lobby| lobby.clone_one_to_one().0),
            host,
        );
    }

    fn go_home(&mut self, host: &mut Host) {
        self.show_lobby(host);
        let Some(front) = &mut self.front else { return };
        match self.lobby {
            Some(_) => front.turn_to(Some(Page::Home), &mut self.saves),
            None => self.begin_loading(Loading::lobby(&self.assets)),
        }
    }

    fn start(&mut self, mut setup: Setup, host: &mut Host) -> Result<(), Failure> {
        let has_tutorial = setup.game.cabinet().is_some_and(|cabinet| cabinet.has_tutorial);
        let is_first_run =
            setup.is_ranked && self.front.is_some() && !self.saves.profile.taught.contains(setup.game.id());
        setup.terms.tutorial |= has_tutorial && is_first_run;
        if setup.replay.is_none() && setup.daily.is_none() {
            setup.equip(&self.saves.profile)?;
        }
        self.present(Play::start(setup, host.scenes)?, host)
    }

    fn present(&mut self, play: Play, host: &mut Host) -> Result<(), Failure> {
        let play = self.play.insert(play);
        if let Some(front) = &mut self.front {
            front.show_run(play, &self.saves, &self.assets, host)?;
            front.turn_to(None, &mut self.saves);
        }
        Ok(())
    }

    /// Frees the run's scene, and returns what it was set up from.
    fn end_play(&mut self, host: &mut Host) -> Result<Option<Setup>, Failure> {
        self.vacate_slot();
        let Some(mut play) = self.play.take() else { return Ok(None) };
        // An arcade game's score counts as it grows, so it stands however the run is left.
        if let Some(front) = self.front.as_mut().filter(|_| play.setup.game.cabinet().is_some()) {
            front.enter_run(&mut play, &mut self.saves);
        }
        if !play.is_demo {
            play.write_recording(self.launch.record.as_deref())?;
            self.last_report = play.report();
        }
        host.scenes.remove(play.session.scene);
        Ok(Some(play.setup))
    }
}
