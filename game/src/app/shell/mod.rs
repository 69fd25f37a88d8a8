//! The whole program between the engine and a game: what is loaded, and what happens next.
//!
//! It knows nothing of the window, so a test can run it frame by frame with made-up devices.

mod estate;
mod matinee;
mod screening;
mod suspension;
mod visit;

pub(super) use estate::Houses;

use super::{
    front::{FrontEnd, Request, WINDING_SPEED},
    journal::Journal,
    loading::{Loaded, Loading, LOBBY},
    play::Play,
    shelf::Shelf,
    Launch, Report, Session, Setup,
};
use crate::{
    arcade::Selection,
    daily::{self, Challenge},
    effects::Drift,
    files::assets::Assets,
    games::{Game, Viewpoint, GAMES},
    menu::{Command, Page},
    profile::Saves,
    scripts::scripted,
    BadInput, Failure,
};
use fyrox::{
    core::algebra::Vector2,
    gui::UiContainer,
    plugin::error::GameResult,
    scene::{Scene, SceneContainer},
};
use rules::{Actions, Button, STEP};
use std::path::{Path, PathBuf};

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
    /// The mansion's, once its menu has been opened.
    houses: Option<Houses>,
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
            houses: None,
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
        if let Some(loading) = self.loading.take_if(|loading| loading.is_finished()) {
            match loading.finish().and_then(|loaded| self.arrive(loaded, host)) {
                // Someone else's level is no reason to end the game.
                Err(Failure::BadInput(refusal)) if self.pack().is_some() => {
                    self.leave_pack(Some(refusal), host)?
                }
                Err(Failure::BadInput(refusal)) if self.resumption.is_some() => {
                    self.refuse_suspended(refusal, host)?
                }
                Err(Failure::BadInput(refusal)) if self.is_screening => {
                    self.end_screening(Some(refusal), host)?
                }
                arrival => arrival?,
            }
        }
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
        (front.size, front.has_game_menu) = (size, self.houses.is_some());
        front.show(self.play.as_mut(), &mut self.saves, host, dt.min(LONGEST_FRAME), viewpoint)
    }

    /// The report is that of the last run.
    pub fn finish(mut self, host: &mut Host) -> Result<Report, Failure> {
        if let Some((front, play)) = self.front.as_mut().zip(self.play.as_mut()) {
            front.note_step(play, &mut self.saves);
        }
        self.suspend_on_exit();
        // If that failed, the last suspension must stay.
        self.play.iter_mut().for_each(|play| play.is_resumed = false);
        self.end_play(host)?;
        Ok(Report { errors: self.journal.count_errors(), ..self.last_report })
    }

    fn obey(&mut self, command: Command, host: &mut Host) -> Result<(), Failure> {
        match command {
            Command::Play(index) => self.open_game(GAMES[index]),
            Command::Start | Command::Tutorial | Command::Daily => {
                let Some(setup) = self.chosen_setup(command) else { return Ok(()) };
                self.saves.profile.save();
                self.end_play(host)?;
                self.start(setup, host)?;
            }
            Command::Watch(roll) => self.begin_screening(roll),
            Command::Leave if self.is_screening => self.end_screening(None, host)?,
            Command::Continue => self.begin_resuming(host),
            Command::Suspend => self.suspend(host)?,
            Command::PlayPack => {
                let launch = Launch { scene: self.pack(), seed: self.launch.seed, ..Launch::default() };
                self.begin_loading(Loading::level(launch, &self.assets));
            }
            Command::Leave if self.pack().is_some() => self.leave_pack(None, host)?,
            Command::Preview => self.start_demo(host)?,
            Command::Retry => {
                let is_teaching = self.session().is_some_and(|session| session.run.is_teaching());
                if let Some(mut setup) = self.end_play(host)?.map(|setup| self.renewed(setup)) {
                    setup.terms.tutorial &=
                        is_teaching || setup.replay.is_some() || setup.game.estate().is_some();
                    self.start(setup, host)?;
                }
            }
            Command::Leave => self.leave(host)?,
            Command::Back
            | Command::Quit
            | Command::Open(_)
            | Command::Choose(_)
            | Command::SkipLessons
            | Command::Revive => {}
        }
        Ok(())
    }

    /// What the open game's menu starts for this command.
    fn chosen_setup(&self, command: Command) -> Option<Setup> {
        let (profile, is_tutorial) = (&self.saves.profile, command == Command::Tutorial);
        let challenge = |game| (command == Command::Daily).then(|| Challenge::of(game, daily::today()));
        let (setup, challenge) = match (&self.shelf, &self.houses) {
            (Some(shelf), _) => {
                let challenge = challenge(shelf.first().game);
                let selection = challenge.map_or(shelf.cabinet.selection(profile), |daily| daily.selection);
                (shelf.setup(selection, is_tutorial).with_favourite(profile), challenge)
            }
            (None, Some(houses)) => (houses.setup(is_tutorial, profile), challenge(houses.manor.game)),
            (None, None) => return None,
        };
        Some(challenge.into_iter().fold(setup, Setup::for_challenge))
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

    fn open_game(&mut self, game: &dyn Game) {
        let launch = self.launch.for_game(game.id());
        self.begin_loading(match (game.cabinet(), game.estate()) {
            (Some(cabinet), _) => Loading::shelf(cabinet, launch, &self.assets),
            (None, Some(estate)) => Loading::houses(estate, launch, &self.assets),
            (None, None) => Loading::level(launch, &self.assets),
        });
    }

    fn leave(&mut self, host: &mut Host) -> Result<(), Failure> {
        let was_playing = self.session().is_some();
        let left = self.end_play(host)?.map(|setup| setup.game).filter(|_| was_playing);
        self.launch.skip = 0.0;
        self.saves.profile.save();
        match left {
            Some(game) if game.cabinet().is_none() => self.open_manor_menu(host)?,
            Some(_) if self.shelf.is_some() => self.open_game_menu(host)?,
            Some(game) => {
                self.front.iter_mut().for_each(|front| front.show_backdrop(Scene::new(), host));
                self.open_game(game);
            }
            None => {
                self.shelf = None;
                if !self.end_visit(host) {
                    self.houses = None;
                    self.go_home(host);
                }
                self.assets.manager.state().destroy_unused_resources();
            }
        }
        Ok(())
    }

    fn pack(&self) -> Option<PathBuf> {
        self.front.as_ref()?.pack.clone()
    }

    fn leave_pack(&mut self, refusal: Option<BadInput>, host: &mut Host) -> Result<(), Failure> {
        self.end_play(host)?;
        self.go_home(host);
        self.assets.forget_unused();
        if let Some(front) = &mut self.front {
            front.return_to_levels(refusal, &mut self.saves);
        }
        Ok(())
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
                match self.resumption {
                    Some(_) => self.begin_catching_up(*setup, host),
                    None if self.pack().is_some() => {
                        self.start(setup.with_favourite(&self.saves.profile), host)
                    }
                    None => {
                        self.end_play(host)?;
                        self.start(*setup, host)
                    }
                }
            }
            Loaded::Houses(houses, _held) => {
                self.journal.check_loading(&houses.manor.level)?;
                self.houses = Some(*houses);
                if let Some(difficulty) = self.launch.difficulty.take() {
                    self.saves.profile.change(move |profile| profile.haunting.difficulty = difficulty);
                }
                self.open_manor_menu(host)
            }
            Loaded::Shelf(shelf, _held) => {
                self.journal.check_loading(&shelf.first().level)?;
                let cabinet = self.shelf.insert(*shelf).cabinet;
                if let Some(difficulty) = self.launch.difficulty.take() {
                    self.saves.profile.change(move |profile| {
                        cabinet.select(Selection { difficulty, ..cabinet.selection(profile) }, profile)
                    });
                }
                self.open_game_menu(host)
            }
        }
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
