//! The whole program between the engine and a game: what is loaded, and what happens next.
//!
//! It knows nothing of the window, so a test can run it frame by frame with made-up devices.

use super::{
    front::{FrontEnd, Request},
    journal::Journal,
    loading::{Loaded, Loading, LOBBY},
    play::Play,
    Launch, Report, Session, Setup,
};
use crate::{
    files::assets::Assets,
    games::{Viewpoint, GAMES},
    menu::{Command, Page},
    profile::Saves,
    Failure,
};
use fyrox::{
    core::algebra::Vector2,
    gui::UiContainer,
    plugin::error::GameResult,
    scene::{Scene, SceneContainer},
};
use rules::{Actions, STEP};
use std::path::Path;

/// After a longer stall the game drops the time rather than racing to catch up.
pub const LONGEST_FRAME: f32 = 0.1;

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
            last_report: Report::default(),
        };
        match setup {
            Some(setup) => shell.start(setup, host)?,
            None => shell.go_home(host),
        }
        Ok(shell)
    }

    pub fn session(&self) -> Option<&Session> {
        self.play.as_ref().map(|play| &play.session)
    }

    /// One fixed step. The engine's own follows it.
    pub fn update(&mut self, host: &mut Host) -> Result<Flow, Failure> {
        self.end_tick();
        if let Some(loading) = self.loading.take_if(|loading| loading.is_finished()) {
            self.arrive(loading.finish()?, host)?;
        }
        if self.loading.is_none() {
            self.journal.count_errors();
        }
        let mut hurrying = false;
        if let Some(play) = &self.play {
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
            Request::Menu(command) => self.obey(command, host)?,
            Request::Wait => {}
        }
        if let Some(play) = &mut self.play {
            play.step(live, host.scenes);
            self.front.iter_mut().for_each(|front| front.note_ending(play, &mut self.saves));
        }
        Ok(Flow::Running)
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
        front.progress = self.loading.as_mut().map_or(1.0, Loading::progress);
        front.size = size;
        front.show(self.play.as_mut(), &mut self.saves, host, dt.min(LONGEST_FRAME), viewpoint)
    }

    /// The report is that of the last run.
    pub fn finish(mut self, host: &mut Host) -> Result<Report, Failure> {
        self.end_play(host)?;
        Ok(Report { errors: self.journal.count_errors(), ..self.last_report })
    }

    fn obey(&mut self, command: Command, host: &mut Host) -> Result<(), Failure> {
        match command {
            Command::Play(index) => {
                let launch = self.launch.for_game(GAMES[index].id());
                self.begin_loading(Loading::level(launch, &self.assets));
            }
            Command::Retry => {
                if let Some(setup) = self.end_play(host)? {
                    self.start(setup, host)?;
                }
            }
            Command::Leave => {
                drop(self.end_play(host)?);
                self.launch.skip = 0.0;
                self.go_home(host);
                self.assets.manager.state().destroy_unused_resources();
            }
            Command::Back | Command::Quit | Command::Open(_) => {}
        }
        Ok(())
    }

    fn begin_loading(&mut self, loading: Loading) {
        self.loading = Some(loading);
        self.front.iter_mut().for_each(|front| front.turn_to(Some(Page::Loading), &mut self.saves));
    }

    fn arrive(&mut self, loaded: Loaded, host: &mut Host) -> Result<(), Failure> {
        match loaded {
            Loaded::Lobby(scene) => {
                self.journal.check_loading(Path::new(LOBBY))?;
                self.lobby = Some(scene);
                self.go_home(host);
                Ok(())
            }
            Loaded::Level(setup, _held) => {
                self.journal.check_loading(&setup.level)?;
                self.start(*setup, host)
            }
        }
    }

    fn go_home(&mut self, host: &mut Host) {
        let Some(front) = &mut self.front else { return };
        front.show_backdrop(
            self.lobby.as_ref().map_or_else(Scene::new, |lobby| lobby.clone_one_to_one().0),
            host,
        );
        match self.lobby {
            Some(_) => front.turn_to(Some(Page::Home), &mut self.saves),
            None => self.begin_loading(Loading::lobby(&self.assets)),
        }
    }

    fn start(&mut self, setup: Setup, host: &mut Host) -> Result<(), Failure> {
        let play = self.play.insert(Play::start(setup, host.scenes)?);
        if let Some(front) = &mut self.front {
            front.show_run(play, &self.assets, host)?;
            front.turn_to(None, &mut self.saves);
        }
        Ok(())
    }

    /// Frees the run's scene, and returns what it was set up from.
    fn end_play(&mut self, host: &mut Host) -> Result<Option<Setup>, Failure> {
        let Some(mut play) = self.play.take() else { return Ok(None) };
        play.write_recording(self.launch.record.as_deref())?;
        self.last_report = play.report();
        host.scenes.remove(play.session.scene);
        Ok(Some(play.setup))
    }
}
