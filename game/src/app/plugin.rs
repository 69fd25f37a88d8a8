//! The plugin that the engine calls.

use super::{window::Window, App, AppStatus, EngineParts, GAMES};
use crate::{
    fx::{Drift, Figure, Limb},
    horde::{Look, Start},
    session::Report,
    storage::preset::{Preset, PresetLoader},
    Failure,
};
use fyrox::{
    core::{log::Log, pool::Handle, reflect::prelude::*, visitor::prelude::*},
    engine::{Engine, GraphicsContext},
    event::{Event, WindowEvent},
    gui::{inspector::editors::PropertyEditorDefinitionContainer, UiContainer},
    plugin::{
        error::{GameError, GameResult},
        Plugin, PluginContext, PluginRegistrationContext,
    },
    scene::{Scene, SceneContainer},
};
use std::sync::{mpsc::Sender, Arc};

/// Registers the games' scripts and resources. In the editor that is all it does.
#[derive(Default, Visit, Reflect)]
#[reflect(non_cloneable)]
pub struct GamePlugin {
    #[visit(skip)]
    #[reflect(hidden)]
    running: Option<Running>,
    /// The UI screens, hidden from the engine for the rest of a step. Otherwise it would lay out and draw
    /// them all in every step, although each frame does that anyway.
    #[visit(skip)]
    #[reflect(hidden)]
    screens: Option<UiContainer>,
    /// Scenes that are disabled while the engine handles an OS event. Otherwise it would visit every node for
    /// each one, and a mouse sends a thousand a second. No script needs raw input.
    #[visit(skip)]
    #[reflect(hidden)]
    disabled_scenes: Vec<Handle<Scene>>,
}

pub(super) struct Running {
    pub app: App,
    pub window: Option<Window>,
    pub crashes_on_purpose: bool,
    pub ending: Sender<Result<Report, Failure>>,
}

impl std::fmt::Debug for GamePlugin {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("GamePlugin").finish_non_exhaustive()
    }
}

impl GamePlugin {
    /// Gives the plugin its app. The app is made later because loading a level needs the scripts registered.
    pub(super) fn hand_over(engine: &mut Engine, running: Running) {
        if let Some(plugin) = engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut::<Self>()) {
            plugin.running = Some(running);
        }
    }

    fn withhold_screens(&mut self, context: &mut PluginContext) {
        // Without a window the engine never calls `post_update`, which restores the screens.
        if matches!(context.graphics_context, GraphicsContext::Initialized(_)) {
            context.user_interfaces.iter_mut().for_each(|screen| while screen.poll_message().is_some() {});
            self.screens = Some(std::mem::take(context.user_interfaces));
        }
    }

    fn disable_scenes(&mut self, scenes: &mut SceneContainer) {
        for (handle, scene) in scenes.pair_iter_mut() {
            self.disabled_scenes.extend(scene.enabled.set_value_silent(false).then_some(handle));
        }
    }

    fn restore_scenes(&mut self, scenes: &mut SceneContainer) {
        self.disabled_scenes.drain(..).for_each(|scene| _ = scenes[scene].enabled.set_value_silent(true));
    }

    fn finish(&mut self, context: &mut PluginContext, mut result: Result<(), Failure>) {
        if let Some(Running { mut app, mut window, ending, .. }) = self.running.take() {
            if let (Some(window), GraphicsContext::Initialized(graphics)) =
                (&mut window, &context.graphics_context)
            {
                result = result.and_then(|()| window.close(&mut app, graphics));
            }
            let (draw_calls, frame_ms) =
                window.map(|window| (window.most_draw_calls, window.frame_times.percentiles())).unzip();
            let report =
                app.finish(&mut parts(context)).map(|report| Report { draw_calls, frame_ms, ..report });
            // The receiver is in `startup::run`, which outlives the engine.
            let _ = ending.send(result.and(report));
        }
        *context.lag = 0.0;
        context.loop_controller.exit();
    }
}

fn parts<'a>(context: &'a mut PluginContext) -> EngineParts<'a> {
    EngineParts { scenes: context.scenes, interfaces: context.user_interfaces, lag: context.lag }
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.resource_manager.add_loader(PresetLoader);
        context.resource_manager.state().constructors_container.add::<Preset>();
        context
            .serialization_context
            .script_constructors
            .add::<crate::scripts::About>("About")
            .add::<Drift>("Drift")
            .add::<Figure>("Figure")
            .add::<Look>("Horde: Look")
            .add::<Start>("Horde: Start");
        GAMES.iter().for_each(|game| (game.info().register_scripts)(context.serialization_context));
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_inspectable::<rules::Scaling>();
        editors.register_inheritable_inspectable::<rules::together::TogetherTuning>();
        editors.register_inheritable_inspectable::<Limb>();
        editors.register_inheritable_vec_collection::<Limb>();
        GAMES.iter().for_each(|game| (game.info().register_property_editors)(&editors));
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let Some(running) = &mut self.running else { return Ok(()) };
        assert!(!running.crashes_on_purpose, "--test-crash asked for this crash");
        let toured = running.window.as_mut().and_then(|window| window.tour.as_mut()?.ending());
        match toured.map_or_else(
            || running.app.update(&mut parts(context)),
            |result| result.map(|()| AppStatus::Finished),
        ) {
            Ok(AppStatus::Running) => {
                if running.window.as_ref().is_some_and(|window| window.is_minimised) {
                    // While minimised, run one step per wake-up and never catch up.
                    *context.lag = 0.0;
                }
                self.withhold_screens(context)
            }
            result => self.finish(context, result.map(drop)),
        }
        Ok(())
    }

    fn post_update(&mut self, context: &mut PluginContext) -> GameResult {
        self.screens.take().into_iter().for_each(|screens| *context.user_interfaces = screens);
        self.running.iter_mut().for_each(|running| running.app.end_tick());
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        self.restore_scenes(context.scenes);
        // The only user event means that the system has asked the game to stop.
        if matches!(
            event,
            Event::WindowEvent { event: WindowEvent::CloseRequested, .. } | Event::UserEvent(())
        ) {
            self.finish(&mut context, Ok(()));
        } else if let Some(Running { app, window: Some(window), .. }) = &mut self.running {
            window.hear(event, app, context.graphics_context, context.loop_controller);
            // The engine steps in answer to `AboutToWait`, and needs its scenes for that.
            if matches!(event, Event::NewEvents(_) | Event::WindowEvent { .. } | Event::DeviceEvent { .. }) {
                self.disable_scenes(context.scenes);
            }
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let PluginContext { scenes, user_interfaces: interfaces, lag, graphics_context, .. } = context;
        self.restore_scenes(scenes);
        match (&mut self.running, graphics_context) {
            (Some(Running { app, window: Some(window), .. }), GraphicsContext::Initialized(graphics))
                if window.is_minimised =>
            {
                // The engine draws enabled scenes even when the window is minimised.
                window.rest(app, interfaces, graphics);
                self.disable_scenes(scenes);
                Ok(())
            }
            (Some(Running { app, window: Some(window), .. }), GraphicsContext::Initialized(graphics)) => {
                window.show(app, &mut EngineParts { scenes, interfaces, lag }, graphics)
            }
            _ => Ok(()),
        }
    }

    fn on_game_error(&mut self, _: &mut PluginContext, error: &GameError) -> bool {
        Log::err(error.kind.to_string());
        true
    }
}
