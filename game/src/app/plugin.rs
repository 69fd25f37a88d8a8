//! The plugin that the engine calls.

use super::{
    shell::{Flow, Host, Shell},
    window::Window,
    Report,
};
use crate::{
    effects::{Drift, Figure, Limb},
    files::preset::{Preset, PresetLoader},
    games::GAMES,
    horde::{Look, Start},
    Failure,
};
use fyrox::{
    core::pool::Handle,
    core::{log::Log, reflect::prelude::*, visitor::prelude::*},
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
    /// The engine would lay out and draw every screen in each step, and the frame does so again. So they are kept
    /// from it for the rest of a step.
    #[visit(skip)]
    #[reflect(hidden)]
    screens: Option<UiContainer>,
    /// The engine would visit every node for each event, of which a mouse sends a thousand a second. Scripts
    /// take no raw input, so these scenes are switched off while an event passes.
    #[visit(skip)]
    #[reflect(hidden)]
    deafened: Vec<Handle<Scene>>,
}

pub(super) struct Running {
    pub shell: Shell,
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
    /// The shell is made after the plugin, since loading a level needs the scripts registered.
    pub(super) fn hand_over(engine: &mut Engine, running: Running) {
        if let Some(plugin) = engine.plugins_mut().iter_mut().find_map(|plugin| plugin.cast_mut::<Self>()) {
            plugin.running = Some(running);
        }
    }

    fn withhold_screens(&mut self, context: &mut PluginContext) {
        // Without a window, the engine calls no `post_update` to bring them back.
        if matches!(context.graphics_context, GraphicsContext::Initialized(_)) {
            context.user_interfaces.iter_mut().for_each(|screen| while screen.poll_message().is_some() {});
            self.screens = Some(std::mem::take(context.user_interfaces));
        }
    }

    fn deafen_scenes(&mut self, scenes: &mut SceneContainer) {
        for (handle, scene) in scenes.pair_iter_mut() {
            self.deafened.extend(scene.enabled.set_value_silent(false).then_some(handle));
        }
    }

    fn restore_scenes(&mut self, scenes: &mut SceneContainer) {
        self.deafened.drain(..).for_each(|scene| _ = scenes[scene].enabled.set_value_silent(true));
    }

    fn finish(&mut self, context: &mut PluginContext, mut result: Result<(), Failure>) {
        if let Some(Running { mut shell, mut window, ending, .. }) = self.running.take() {
            if let (Some(window), GraphicsContext::Initialized(graphics)) =
                (&mut window, &context.graphics_context)
            {
                result = result.and_then(|()| window.close(&mut shell, graphics));
            }
            let (draw_calls, frame_ms) =
                window.map(|window| (window.most_draw_calls, window.frame_times.percentiles())).unzip();
            let report =
                shell.finish(&mut host(context)).map(|report| Report { draw_calls, frame_ms, ..report });
            // The receiver is in `launch::run`, which outlives the engine.
            let _ = ending.send(result.and(report));
        }
        *context.lag = 0.0;
        context.loop_controller.exit();
    }
}

fn host<'a>(context: &'a mut PluginContext) -> Host<'a> {
    Host { scenes: context.scenes, interfaces: context.user_interfaces, lag: context.lag }
}

impl Plugin for GamePlugin {
    fn register(&self, context: PluginRegistrationContext) -> GameResult {
        context.resource_manager.add_loader(PresetLoader);
        context.resource_manager.state().constructors_container.add::<Preset>();
        context
            .serialization_context
            .script_constructors
            .add::<Drift>("Drift")
            .add::<Figure>("Figure")
            .add::<Look>("Horde: Look")
            .add::<Start>("Horde: Start");
        GAMES.iter().for_each(|game| game.register_scripts(context.serialization_context));
        Ok(())
    }

    fn register_property_editors(&self, editors: Arc<PropertyEditorDefinitionContainer>) {
        editors.register_inheritable_inspectable::<rules::Scaling>();
        editors.register_inheritable_inspectable::<Limb>();
        editors.register_inheritable_vec_collection::<Limb>();
        GAMES.iter().for_each(|game| game.register_property_editors(&editors));
    }

    fn update(&mut self, context: &mut PluginContext) -> GameResult {
        let Some(running) = &mut self.running else { return Ok(()) };
        assert!(!running.crashes_on_purpose, "--test-crash asked for this crash");
        let toured = running.window.as_mut().and_then(|window| window.tour.as_mut()?.ending());
        match toured.map_or_else(
            || running.shell.update(&mut host(context)),
            |result| result.map(|()| Flow::Finished),
        ) {
            Ok(Flow::Running) => {
                if running.window.as_ref().is_some_and(|window| window.is_minimised) {
                    // One step for each time that it wakes, and no catching up.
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
        self.running.iter_mut().for_each(|running| running.shell.end_tick());
        Ok(())
    }

    fn on_os_event(&mut self, event: &Event<()>, mut context: PluginContext) -> GameResult {
        self.restore_scenes(context.scenes);
        // The one event of our own says that the system has asked the game to stop.
        if matches!(
            event,
            Event::WindowEvent { event: WindowEvent::CloseRequested, .. } | Event::UserEvent(())
        ) {
            self.finish(&mut context, Ok(()));
        } else if let Some(Running { shell, window: Some(window), .. }) = &mut self.running {
            window.hear(event, shell, context.graphics_context, context.loop_controller);
            // The engine steps in answer to `AboutToWait`, and needs its scenes for that.
            if matches!(event, Event::NewEvents(_) | Event::WindowEvent { .. } | Event::DeviceEvent { .. }) {
                self.deafen_scenes(context.scenes);
            }
        }
        Ok(())
    }

    fn before_rendering(&mut self, context: PluginContext) -> GameResult {
        let PluginContext { scenes, user_interfaces: interfaces, lag, graphics_context, .. } = context;
        self.restore_scenes(scenes);
        match (&mut self.running, graphics_context) {
            (Some(Running { shell, window: Some(window), .. }), GraphicsContext::Initialized(graphics))
                if window.is_minimised =>
            {
                // The engine draws whatever it has, seen or not.
                window.rest(shell, interfaces, graphics);
                self.deafen_scenes(scenes);
                Ok(())
            }
            (Some(Running { shell, window: Some(window), .. }), GraphicsContext::Initialized(graphics)) => {
                window.show(shell, &mut Host { scenes, interfaces, lag }, graphics)
            }
            _ => Ok(()),
        }
    }

    fn on_game_error(&mut self, _: &mut PluginContext, error: &GameError) -> bool {
        Log::err(error.kind.to_string());
        true
    }
}
