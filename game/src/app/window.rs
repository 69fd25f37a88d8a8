//! The part of the app that a headless run lacks: devices, menus, sound and drawing.

use super::{plugin::LONGEST_FRAME, tour::Tour, Launch, Quality, Session};
use crate::{
    files::{self, assets::Assets},
    games::{Frame, Stage},
    input::{Control, Controls, DeviceEvent, Gamepads},
    menu::{Choice, Menus, Page},
    sound::Mixer,
    widgets::{Screen, Strings},
    BadInput, Failure,
};
use fyrox::{
    core::{algebra::Vector2, log::Log},
    engine::{GraphicsContext, InitializedGraphicsContext},
    event::{Event, WindowEvent},
    graph::SceneGraph,
    gui::UiContainer,
    plugin::{error::GameResult, PluginContext},
    scene::{camera::Camera, graph::GraphUpdateSwitches, SceneContainer},
    window::CursorGrabMode,
};
use rules::{Actions, Outcome, STEP};
use std::{path::PathBuf, time::Instant};

/// Steps between the end of a run and its results, to see the last ghost go or the lights die.
const ENDING_STEPS: [(Outcome, u32); 2] = [(Outcome::Won, 110), (Outcome::Lost, 40)];

/// What the player wants of this step.
pub enum Request {
    Step(Actions),
    Wait,
    Retry,
    Quit,
}

pub struct Window {
    assets: Assets,
    strings: Strings,
    controls: Controls,
    gamepads: Gamepads,
    mixer: Mixer,
    menus: Menus,
    /// Taken when there is a renderer to give it to.
    quality: Option<Quality>,
    tour: Option<Tour>,
    state_file: Option<PathBuf>,
    steps_since_ending: u32,
    frames: u64,
    last_frame: Instant,
    holds_cursor: bool,
    has_had_focus: bool,
    most_draw_calls: usize,
}

impl Window {
    pub fn load(
        launch: &Launch,
        session: &mut Session,
        scenes: &mut SceneContainer,
        interfaces: &mut UiContainer,
        assets: Assets,
    ) -> Result<Self, BadInput> {
        let strings = Strings::load()?;
        let (mixer, mut menus) = open_stage(session, scenes, interfaces, &strings, &assets)?;
        let names_a_run = launch.game.is_some()
            || launch.scene.is_some()
            || launch.seconds.is_some()
            || launch.tour.is_some();
        if session.is_live() && !names_a_run {
            menus.turn_to(Some(Page::Title));
        }
        Ok(Self {
            assets,
            strings,
            controls: Controls::default(),
            gamepads: Gamepads::connect(),
            mixer,
            menus,
            quality: Some(launch.quality),
            tour: launch
                .tour
                .as_deref()
                .map(|folder| Tour::new(folder, session.run.viewpoints()))
                .transpose()?,
            state_file: launch.state.clone(),
            steps_since_ending: 0,
            last_frame: Instant::now(),
            frames: 0,
            holds_cursor: false,
            has_had_focus: false,
            most_draw_calls: 0,
        })
    }

    /// Moves over to a new run.
    pub fn reopen(
        &mut self,
        session: &mut Session,
        scenes: &mut SceneContainer,
        interfaces: &mut UiContainer,
    ) -> Result<(), BadInput> {
        (self.mixer, self.menus) = open_stage(session, scenes, interfaces, &self.strings, &self.assets)?;
        self.steps_since_ending = 0;
        Ok(())
    }

    pub fn most_draw_calls(&self) -> usize {
        self.most_draw_calls
    }

    pub fn hear(&mut self, event: &Event<()>) {
        // A new window first reports that it has no focus, which is no reason to pause.
        self.has_had_focus |= matches!(event, Event::WindowEvent { event: WindowEvent::Focused(true), .. });
        let heard = DeviceEvent::from_window(event)
            .filter(|&event| self.has_had_focus || event != DeviceEvent::Interrupted);
        heard.into_iter().for_each(|event| self.controls.feed(event));
    }

    pub fn step(&mut self, session: &Session, context: &mut PluginContext) -> Result<Request, Failure> {
        if let Some(tour) = &mut self.tour {
            return tour.step();
        }
        self.gamepads.events().for_each(|event| self.controls.feed(event));
        let scene = &mut context.scenes[session.scene];
        let mut stage = Stage {
            scene,
            interfaces: context.user_interfaces,
            mixer: &mut self.mixer,
            strings: &self.strings,
        };
        let outcome = session.run.standing().outcome;

        let mut request = Request::Wait;
        if self.menus.page().is_some() {
            match self.menus.step(&self.controls, &mut stage) {
                Some(Choice::Play) => self.menus.turn_to(None),
                Some(Choice::Retry) => request = Request::Retry,
                Some(Choice::Quit) => request = Request::Quit,
                None => {}
            }
        } else if outcome != Outcome::Running {
            if self.steps_since_ending == 0 {
                self.menus.announce_ending(outcome, &mut stage);
            }
            self.steps_since_ending += 1;
            if ENDING_STEPS.contains(&(outcome, self.steps_since_ending)) {
                self.menus.turn_to(Some(Page::Results));
            }
        } else if self.controls.pressed(Control::Pause) || (self.controls.interrupted && session.is_live()) {
            self.menus.turn_to(Some(Page::Pause));
        } else if !session.is_over() {
            request = Request::Step(self.controls.actions());
        }
        self.controls.end_step();
        Ok(request)
    }

    pub fn show(&mut self, session: &mut Session, context: &mut PluginContext) -> GameResult {
        let GraphicsContext::Initialized(graphics) = context.graphics_context else { return Ok(()) };
        let dt = std::mem::replace(&mut self.last_frame, Instant::now())
            .elapsed()
            .as_secs_f32()
            .min(LONGEST_FRAME);
        if let Some(quality) = self.quality.take() {
            graphics.renderer.set_quality_settings(&quality.settings())?;
        }
        self.most_draw_calls =
            self.most_draw_calls.max(graphics.renderer.get_statistics().geometry.draw_calls);
        self.frames += 1;
        let page = self.menus.page();
        let playing = page.is_none() && !session.is_over() && self.tour.is_none();
        let steering = playing && session.is_live();
        self.hold_cursor(graphics, steering);
        self.controls.turn(dt);

        let size = graphics.renderer.get_frame_bounds();
        let viewpoint = self.tour.as_mut().and_then(|tour| tour.advance(graphics, session.scene));
        let frame = Frame {
            dt: if page == Some(Page::Pause) { 0.0 } else { dt },
            blend: if playing { (*context.lag / STEP).clamp(0.0, 1.0) } else { 1.0 },
            size,
            pending_look: steering.then(|| self.controls.pending_look()),
            shows_hud: page.is_none(),
            uses_gamepad: self.controls.uses_gamepad,
            viewpoint,
        };
        let scene = &mut context.scenes[session.scene];
        let mut stage = Stage {
            scene,
            interfaces: context.user_interfaces,
            mixer: &mut self.mixer,
            strings: &self.strings,
        };
        session.run.show(&mut stage, &frame)?;
        self.menus.show(&mut stage, &session.recording.game, &*session.run, dt);
        stage.mixer.update(&mut stage.scene.graph, dt);
        present(&mut stage, size);

        if let Some(path) = &self.state_file {
            let state = serde_json::json!({ "menu": page.map(|page| format!("{page:?}")), "frame": self.frames, "run": session.run.state() });
            Log::verify(files::write_whole(path, state.to_string().as_bytes()));
        }
        Ok(())
    }

    fn hold_cursor(&mut self, graphics: &InitializedGraphicsContext, hold: bool) {
        if self.holds_cursor == hold {
            return;
        }
        let grab = |mode| graphics.window.set_cursor_grab(mode);
        // X11 cannot lock the cursor and macOS cannot confine it. Either fails until the window
        // is on screen, so a failure is tried again on the next frame.
        let done = if hold {
            grab(CursorGrabMode::Locked).or_else(|_| grab(CursorGrabMode::Confined))
        } else {
            grab(CursorGrabMode::None)
        };
        if done.is_ok() {
            graphics.window.set_cursor_visible(!hold);
            self.holds_cursor = hold;
        }
    }
}

fn open_stage(
    session: &mut Session,
    scenes: &mut SceneContainer,
    interfaces: &mut UiContainer,
    strings: &Strings,
    assets: &Assets,
) -> Result<(Mixer, Menus), BadInput> {
    *interfaces = UiContainer::new();
    let scene = &mut scenes[session.scene];
    let mut mixer = Mixer::new(&mut scene.graph);
    let mut stage = Stage { scene, interfaces, mixer: &mut mixer, strings };
    session.run.open_view(&mut stage, assets)?;
    let menus = Menus::load(&mut stage, assets)?;
    Ok((mixer, menus))
}

/// Views move nodes between the engine's steps, so transforms and cameras need an update of their
/// own before drawing. Physics stays still.
fn present(stage: &mut Stage, size: Vector2<f32>) {
    let graph = &mut stage.scene.graph;
    let cameras =
        graph.pair_iter().filter(|(_, node)| node.cast::<Camera>().is_some()).map(|(handle, _)| handle);
    let switches = GraphUpdateSwitches {
        physics: false,
        physics2d: false,
        node_overrides: Some(cameras.collect()),
        ..Default::default()
    };
    graph.update(size, 0.0, switches);
    Screen::present_all(stage.interfaces, size);
}
