//! The app's start, its fixed step, its frame and its end.

use super::{
    benchmark::Benchmark,
    demo::DemoReel,
    front::{Request, REPLAY_SPEED},
    states::{Origin, State},
    ErrorLog, FrontEnd, GAMES,
};
use crate::{
    fx::Drift,
    game_api::Viewpoint,
    menu::Command,
    profile::{PhotoWriter, Saves},
    scripts::scripted,
    session::{ActiveRun, Launch, Report, Session, Setup},
    storage::assets::Assets,
    Failure,
};
use fyrox::{
    asset::untyped::UntypedResource,
    core::algebra::Vector2,
    gui::UiContainer,
    plugin::error::GameResult,
    scene::{Scene, SceneContainer},
};
use rules::{AllActions, STEP};

/// The longest frame time in seconds. After a longer stall the game drops the time instead of catching up.
const LONGEST_FRAME: f32 = 0.1;
const WHOLE_TICK_EVERY: u32 = 30;

/// The parts of the engine that the app works on.
pub struct EngineParts<'a> {
    pub scenes: &'a mut SceneContainer,
    pub interfaces: &'a mut UiContainer,
    /// Seconds that the engine has yet to step through.
    pub lag: &'a mut f32,
}

#[derive(Debug, PartialEq)]
pub enum AppStatus {
    Running,
    Finished,
}

pub struct App {
    pub(super) launch: Launch,
    pub(super) assets: Assets,
    pub(super) log: ErrorLog,
    pub saves: Saves,
    pub photo_writer: PhotoWriter,
    /// The front end, or `None` when headless.
    pub front: Option<FrontEnd>,
    /// The stack of states. The main menu is at the bottom, and only the top state is active.
    pub(super) states: Vec<State>,
    /// The main menu's scene, which is cloned for display, and the sound effects that every game uses.
    pub(super) lobby: Option<(Box<Scene>, Vec<UntypedResource>)>,
    pub(super) last_report: Report,
    pub(super) benchmark: Option<Benchmark>,
}

impl App {
    /// A run that the command line names is loaded here, before any window opens.
    pub fn open(launch: Launch, assets: Assets, engine: &mut EngineParts) -> Result<Self, Failure> {
        let folder = launch.user_folder();
        let (mut log, saves) = (ErrorLog::open(&folder), Saves::open(&folder));
        let setup = launch.names_a_run().then(|| Setup::load(&launch, GAMES, &assets)).transpose()?;
        setup.iter().try_for_each(|setup| log.check_loading(&setup.level))?;
        let front = (!launch.headless)
            .then(|| FrontEnd::load(&launch, &saves.settings, &assets, engine))
            .transpose()?;
        let mut app = Self {
            benchmark: launch
                .benchmark
                .clone()
                .map(|file| Benchmark::new(file.unwrap_or(folder.join("benchmark.json")))),
            launch,
            assets,
            log,
            saves,
            front,
            photo_writer: PhotoWriter::open(folder),
            states: vec![State::MainMenu(DemoReel::default())],
            lobby: None,
            last_report: Report::default(),
        };
        match setup {
            Some(setup) => app.start_run(setup, Origin::CommandLine, None, engine)?,
            None => app.enter_top(engine)?,
        }
        Ok(app)
    }

    /// Returns the session of the run being played or watched. A demo does not count.
    pub fn session(&self) -> Option<&Session> {
        Some(&self.states.last()?.run().filter(|run| !run.is_demo)?.session)
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.states.last_mut()?.run_mut().filter(|run| !run.is_demo)?.session)
    }

    /// Runs one fixed step. The engine's own step follows it.
    pub fn update(&mut self, engine: &mut EngineParts) -> Result<AppStatus, Failure> {
        self.end_tick();
        self.update_state(engine)?;
        if self.run_benchmark(engine)? == AppStatus::Finished {
            return Ok(AppStatus::Finished);
        }
        self.fast_forward_unseen(engine);
        let mut is_skipping = false;
        if let Some(State::Run(state)) = self.states.last() {
            let (is_over, is_headless) = (state.run.session.is_over(), self.front.is_none());
            let has_timed_out = self.launch.seconds.is_some_and(|seconds| state.run.has_reached(seconds));
            if has_timed_out || (is_over && (is_headless || self.launch.seconds.is_some())) {
                return Ok(AppStatus::Finished);
            }
            is_skipping = is_headless || (!is_over && !state.run.has_reached(self.launch.skip));
        }
        // The executor keeps stepping while there is lag, so topping it up runs at full speed.
        *engine.lag = if is_skipping { 2.0 * STEP } else { engine.lag.min(LONGEST_FRAME) };

        let run = self.states.last_mut().and_then(State::run_mut);
        let request = match &mut self.front {
            Some(front) if !is_skipping => front.step(run, &mut self.saves, engine),
            _ => Request::Step(AllActions::default()),
        };
        let actions = match request {
            Request::Step(actions) => Some(actions),
            Request::Menu(Command::Quit) => return Ok(AppStatus::Finished),
            Request::Menu(command) => self.run_command(command, engine)?.map(AllActions::from),
            Request::Wait => None,
        };
        self.step_run(actions, engine)?;
        self.save_what_is_due();
        Ok(AppStatus::Running)
    }

    fn step_run(&mut self, mut actions: Option<AllActions>, engine: &mut EngineParts) -> Result<(), Failure> {
        let Some(run) = self.states.last_mut().and_then(State::run_mut) else { return Ok(()) };
        if actions.is_some() && self.front.as_ref().is_some_and(|front| front.is_fast_forwarding(run)) {
            let mut more = 1..REPLAY_SPEED;
            run.fast_forward(engine.scenes, |_| more.next().is_some());
            actions = actions.filter(|_| !run.session.is_over());
        }
        run.step(actions, engine.scenes);
        // A replay switches to a fresh scene at each point where its run was resumed.
        if let Some(front) = self.front.as_mut().filter(|front| front.scene != run.session.scene) {
            front.show_run(run, &self.assets, engine)?;
        }
        self.save_progress();
        if let Some(State::Run(state)) = self.states.last_mut() {
            if std::mem::take(&mut state.is_due_a_save) {
                state.run.save_to_slot(engine.scenes);
            }
        }
        Ok(())
    }

    /// Fast-forwards a run that nobody is watching. A level's decoration costs more than its rules, so only
    /// one tick in `WHOLE_TICK_EVERY` gets a full engine update.
    fn fast_forward_unseen(&mut self, engine: &mut EngineParts) {
        let Some(State::Run(state)) = self.states.last_mut() else { return };
        let run = &mut state.run;
        // A person's run is never skipped ahead here, because the profile records it tick by tick.
        let skip = if run.session.is_live() { 0.0 } else { self.launch.skip - 1.0 };
        let until = match self.front {
            None => self.launch.seconds,
            Some(_) => Some(self.launch.seconds.map_or(skip, |seconds| seconds.min(skip))),
        };
        let has_arrived = |run: &ActiveRun| until.is_some_and(|seconds| run.has_reached(seconds));
        // A diorama's rules never touch the scene. In a first-person level, `Drift` could move a collider.
        if !has_arrived(run)
            && (run.info().is_diorama
                || scripted::<Drift>(&engine.scenes[run.session.scene].graph).next().is_none())
        {
            run.fast_forward(engine.scenes, |run| {
                !run.status().ticks.is_multiple_of(WHOLE_TICK_EVERY) && !has_arrived(run)
            });
            self.save_progress();
        }
    }

    pub fn end_tick(&mut self) {
        self.states.last_mut().and_then(State::run_mut).into_iter().for_each(ActiveRun::end_tick);
    }

    /// Draws one frame. `size` is in pixels, and `dt` is the seconds since the last frame.
    pub fn show(
        &mut self,
        engine: &mut EngineParts,
        size: Vector2<f32>,
        dt: f32,
        viewpoint: Option<&Viewpoint>,
    ) -> GameResult {
        let Some(front) = &mut self.front else { return Ok(()) };
        front.size = size;
        front.show(
            self.states.last_mut().and_then(State::run_mut),
            &mut self.saves,
            engine,
            dt.min(LONGEST_FRAME),
            viewpoint,
        )
    }

    /// Suspends all runs, however the game was closed, and returns the last run's report.
    pub fn finish(mut self, engine: &mut EngineParts) -> Result<Report, Failure> {
        self.save_progress();
        let suspended = self.suspend_on_exit(engine);
        if let Some(State::Run(_)) = self.states.last() {
            self.pop(engine)?;
        }
        suspended.map(|()| Report { errors: self.log.count_errors(), ..self.last_report })
    }
}
