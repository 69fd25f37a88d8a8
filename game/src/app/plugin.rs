//! The plugin that the engine calls, and the app behind it that paces the fixed step.

use super::{
    journal::Journal,
    report::{state_hash, Percentiles},
    window::{Request, Window},
    Launch, Report, Session, Setup,
};
use crate::{
    files::preset::{Preset, PresetLoader},
    games::GAMES,
    Failure,
};
use fyrox::{
    core::{log::Log, reflect::prelude::*, visitor::prelude::*},
    engine::Engine,
    event::{Event, WindowEvent},
    gui::inspector::editors::PropertyEditorDefinitionContainer,
    plugin::{
        error::{GameError, GameResult},
        Plugin, PluginContext, PluginRegistrationContext,
    },
};
use rules::{Actions, STEP, TICKS_PER_SECOND};
use std::{
    sync::{mpsc::Sender, Arc},
    time::Instant,
};

/// After a longer stall the game drops the time rather than racing to catch up.
pub(super) const LONGEST_FRAME: f32 = 0.1;

/// Registers the games' scripts and resources. In the editor that is all it does.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct GamePlugin {
    #[visit(skip)]
    #[reflect(hidden)]
    app: Option<App>,
}

impl std::fmt::Debug for GamePlugin {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("GamePlugin").finish_non_exhaustive()
    }
}

impl GamePlugin {
    /// The app is made after the plugin, since loading a level needs the scripts registered.
    pub(super) fn hand_over(engine: &mut Engine, app: App) {
        if let Some(plugin) = engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut::<Self>()) {
            plugin.app = Some(app);
        }
    }

    fn finish(&mut self, context: &mut PluginContext, failure: Option<Failure>) {
        if let Some(app) = self.app.take() {
            app.finish(failure);
        }
        *context.lag = 0.0;
        context.loop_controller.exit();
    }
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.resource_manager.add_loader(PresetLoader);
        context.resource_manager.state().constructors_container.add::<Preset>();
        GAMES.iter().for_each(|game| game.register_scripts(context.serialization_context));
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        GAMES.iter().for_each(|game| game.register_property_editors(&editors));
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        match self.app.as_mut().map(|app| app.update(context)) {
            Some(Ok(Flow::Finished)) => self.finish(context, None),
            Some(Err(failure)) => self.finish(context, Some(failure)),
            Some(Ok(Flow::Running)) | None => {}
        }
        Ok(())
    }

    fn post_update(&mut self, _: &mut PluginContext) -> GameResult {
        self.app.iter_mut().for_each(App::end_tick);
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        if matches!(event, Event::WindowEvent { event: WindowEvent::CloseRequested, .. }) {
            self.finish(&mut context, None);
        } else if let Some(window) = self.app.as_mut().and_then(|app| app.window.as_mut()) {
            window.hear(event);
        }
        Ok(())
    }

    fn before_rendering(&mut self, mut context: PluginContext) -> GameResult {
        match &mut self.app {
            Some(App { window: Some(window), session, .. }) => window.show(session, &mut context),
            _ => Ok(()),
        }
    }

    fn on_game_error(&mut self, _: &mut PluginContext, error: &GameError) -> bool {
        Log::err(error.kind.to_string());
        true
    }
}

enum Flow {
    Running,
    Finished,
}

pub(super) struct App {
    launch: Launch,
    setup: Setup,
    session: Session,
    window: Option<Window>,
    journal: Journal,
    tick_began: Option<Instant>,
    tick_ms: Vec<f32>,
    ending: Sender<Result<Report, Failure>>,
}

impl App {
    pub fn new(
        launch: Launch,
        setup: Setup,
        session: Session,
        window: Option<Window>,
        journal: Journal,
        ending: Sender<Result<Report, Failure>>,
    ) -> Self {
        Self { launch, setup, session, window, journal, tick_began: None, tick_ms: Vec::new(), ending }
    }

    fn update(&mut self, context: &mut PluginContext) -> Result<Flow, Failure> {
        self.end_tick();
        self.journal.count_errors();
        let ticks = self.session.run.standing().ticks;
        let has_reached = |seconds: f32| ticks as f32 >= (seconds * TICKS_PER_SECOND as f32).round();
        let over = self.session.is_over();
        let unattended = self.window.is_none() || self.launch.seconds.is_some();
        if self.launch.seconds.is_some_and(has_reached) || (over && unattended) {
            return Ok(Flow::Finished);
        }

        // The executor steps for as long as there is lag, so topping it up runs flat out.
        let hurrying = self.window.is_none() || (!over && !has_reached(self.launch.skip));
        *context.lag = if hurrying { 2.0 * STEP } else { context.lag.min(LONGEST_FRAME) };
        let request = match &mut self.window {
            Some(window) if !hurrying => window.step(&self.session, context)?,
            _ => Request::Step(Actions::default()),
        };
        let mut actions = None;
        match request {
            Request::Step(live) => actions = Some(live),
            Request::Wait => {}
            Request::Retry => self.retry(context)?,
            Request::Quit => return Ok(Flow::Finished),
        }

        let scene = &mut context.scenes[self.session.scene];
        // Physics must move exactly once per step of the rules, or a pause would change the run.
        scene.graph.physics.enabled.set_value_silent(actions.is_some());
        if let Some(live) = actions {
            self.tick_began = Some(Instant::now());
            // Logged here because, headless, the engine drops the errors that plugins return.
            Log::verify(self.session.step(scene, live));
        }
        Ok(Flow::Running)
    }

    /// A tick is our step and the engine's after it. Headless, only the next update marks its end.
    fn end_tick(&mut self) {
        self.tick_ms.extend(self.tick_began.take().map(|began| began.elapsed().as_secs_f32() * 1000.0));
    }

    fn retry(&mut self, context: &mut PluginContext) -> Result<(), Failure> {
        self.write_recording()?;
        context.scenes.remove(self.session.scene);
        self.session = self.setup.start(context.scenes)?;
        self.tick_ms.clear();
        if let Some(window) = &mut self.window {
            window.reopen(&mut self.session, context.scenes, context.user_interfaces)?;
        }
        Ok(())
    }

    fn write_recording(&mut self) -> Result<(), Failure> {
        self.session.recording.state_hash = state_hash(&self.session.run.state());
        self.launch.record.as_deref().map_or(Ok(()), |path| self.session.recording.write(path))
    }

    fn finish(mut self, failure: Option<Failure>) {
        let written = self.write_recording();
        let recording = &self.session.recording;
        let original = self.setup.replay.as_ref().filter(|_| self.session.is_over());
        if original.is_some_and(|original| original.state_hash != recording.state_hash) {
            eprintln!("warning: the replay ended differently than when it was recorded; its level or the game has changed since.");
        }
        let standing = self.session.run.standing();
        let report = Report {
            game: recording.game.clone(),
            seed: recording.seed,
            outcome: standing.outcome,
            ticks: standing.ticks,
            score: standing.score,
            state_hash: recording.state_hash.clone(),
            errors: self.journal.count_errors(),
            tick_ms: Percentiles::of(&mut self.tick_ms),
            draw_calls: self.window.as_ref().map(Window::most_draw_calls),
            stats: self.session.run.stats(),
        };
        // The receiver is in `launch::run`, which outlives the engine.
        let _ = self.ending.send(failure.map_or(written, Err).map(|()| report));
    }
}
