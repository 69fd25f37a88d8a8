//! Joins the app to a real window: its events, its frames, and what is read back from them.

use super::{
    cursor::{Cursor, CursorMode},
    display::Display,
    graphics_fit::GraphicsFit,
    photo_readback::PhotoReadback,
    tour::{save_picture, Tour},
    App, EngineParts,
};
use crate::{
    audio::Output,
    engine_fixes::gpu_warmup::GpuWarmup,
    game_api::PointerUse,
    input::DeviceEvent,
    menu::Page,
    session::{Launch, Timings},
    storage,
    system::{AccessShortcutsOff, ScreenAwake},
    Failure,
};
use fyrox::{
    core::log::Log,
    engine::{ApplicationLoopController, GraphicsContext, InitializedGraphicsContext},
    event::{Event, WindowEvent},
    gui::{RenderMode, UiContainer},
    plugin::error::GameResult,
};
use serde_json::json;
use std::{
    cell::RefCell,
    path::PathBuf,
    rc::Rc,
    time::{Duration, Instant},
};

const ICON: &str = "data/ui/ghosts/splitter.png";

/// A run's first frames upload its level, so they are not timed.
const OPENING_FRAMES: u32 = 3;
/// How long the game sleeps between steps while it is minimised.
const NAP: Duration = Duration::from_millis(100);
/// In the menus, the screen is kept awake for this many steps after the last input.
const WAKEFUL_STEPS: u32 = 300 * rules::TICKS_PER_SECOND;

pub struct Window {
    display: Display,
    /// Set on a first start, until the graphics have been chosen.
    fit: Option<GraphicsFit>,
    cursor: Cursor,
    sound: Output,
    screen_awake: Option<ScreenAwake>,
    shortcuts_off: Option<AccessShortcutsOff>,
    pub is_minimised: bool,
    next_minimised_check: Instant,
    pub tour: Option<Tour>,
    pub most_draw_calls: usize,
    pub frame_times: Timings,
    /// The run's tick at the last frame, and how many consecutive frames have shown this run.
    stride: (u32, u32),
    /// Time spent sleeping since the last frame.
    slept: Duration,
    readback: PhotoReadback,
    state_file: Option<PathBuf>,
    picture_file: Option<PathBuf>,
    frames: u64,
    last_frame: Instant,
    /// Whether the window has the focus, or `None` until it first gets it.
    has_focus: Option<bool>,
}

impl Window {
    pub fn new(launch: &Launch, app: &App) -> Result<Self, Failure> {
        let stops = || app.session().map_or_else(Vec::new, |session| session.run.viewpoints());
        let is_first_start =
            app.saves.settings.is_new && launch.quality.is_none() && launch.benchmark.is_none();
        Ok(Self {
            fit: is_first_start.then(GraphicsFit::default),
            display: Display::new(launch, &app.saves.settings, &app.assets.manager),
            cursor: Cursor::default(),
            sound: Output::for_game(),
            screen_awake: None,
            shortcuts_off: None,
            is_minimised: false,
            next_minimised_check: Instant::now(),
            tour: launch.tour.as_deref().map(|folder| Tour::new(folder, stops())).transpose()?,
            most_draw_calls: 0,
            frame_times: Timings::default(),
            stride: (0, 0),
            slept: Duration::ZERO,
            readback: PhotoReadback::default(),
            state_file: launch.state.clone(),
            picture_file: launch.picture.clone(),
            frames: 0,
            last_frame: Instant::now(),
            has_focus: None,
        })
    }

    pub fn hear(
        &mut self,
        event: &Event<()>,
        app: &mut App,
        graphics: &mut GraphicsContext,
        event_loop: ApplicationLoopController,
    ) {
        match (event, graphics, event_loop) {
            // The engine opens the window on this event, and monitors cannot be queried any earlier.
            (
                Event::Resumed,
                GraphicsContext::Uninitialized(params),
                ApplicationLoopController::ActiveEventLoop(event_loop),
            ) => {
                let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
                self.display.describe(&mut params.window_attributes, monitor);
            }
            (Event::NewEvents(_), GraphicsContext::Initialized(graphics), _) => self.wait(graphics),
            (Event::WindowEvent { event: WindowEvent::Focused(has_focus), .. }, ..) => {
                // A new window first reports that it has no focus, which is no reason to pause.
                self.has_focus = Some(*has_focus).filter(|_| *has_focus || self.has_focus.is_some());
                (self.screen_awake, self.shortcuts_off) = (None, None);
                self.cursor.note_reshaping();
            }
            (Event::WindowEvent { event: WindowEvent::DroppedFile(file), .. }, ..) => app.install(file),
            (Event::WindowEvent { event: WindowEvent::Resized(_) | WindowEvent::Moved(_), .. }, ..) => {
                self.cursor.note_reshaping()
            }
            _ => {}
        }
        let heard = DeviceEvent::from_window(event)
            .filter(|event| self.has_focus.is_some() || *event != DeviceEvent::FocusLost);
        if let Some((event, front)) = heard.zip(app.front.as_mut()) {
            front.input.feed(event);
        }
    }

    /// Sleeps for the frame limit, or for longer while the window is minimised.
    fn wait(&mut self, graphics: &InitializedGraphicsContext) {
        let began = Instant::now();
        // Asking costs a round trip under X11, where a full-screen window can be minimised and still have the focus.
        if began >= self.next_minimised_check {
            self.is_minimised = graphics.window.is_minimized() == Some(true);
            self.next_minimised_check = began + NAP;
        }
        self.sound.mute(self.is_minimised);
        match self.is_minimised {
            true => std::thread::sleep(NAP),
            false => self.display.wait_for_frame(),
        }
        self.slept += began.elapsed();
    }

    /// Holds the cursor grab, shortcut block and screen wake lock only while the player needs them.
    fn claim_desktop(&mut self, app: &App, graphics: &InitializedGraphicsContext) {
        let Some(front) = &app.front else { return };
        let is_in_front = self.has_focus != Some(false);
        let is_steering = is_in_front && app.session().is_some_and(|session| front.is_steering(session));
        self.cursor.set(
            &graphics.window,
            match is_steering {
                true if front.game().is_some_and(|game| game.pointer != PointerUse::Looks) => {
                    CursorMode::Confined
                }
                true => CursorMode::Hidden,
                false => CursorMode::Free,
            },
        );
        hold(&mut self.shortcuts_off, is_steering, AccessShortcutsOff::request);
        let is_watched = front.menus.page().is_none() || front.idle_steps < WAKEFUL_STEPS;
        hold(&mut self.screen_awake, is_in_front && is_watched, ScreenAwake::request);
    }

    pub fn show(
        &mut self,
        app: &mut App,
        parts: &mut EngineParts,
        graphics: &mut InitializedGraphicsContext,
    ) -> GameResult {
        let Some(front) = &mut app.front else { return Ok(()) };
        self.readback.deliver(&app.photo_writer);
        self.readback.expose(std::mem::take(&mut front.pending_photos), graphics, front.scene);
        if std::mem::take(&mut front.input.toggles_full_screen) {
            let mode = self.display.toggle(&graphics.window);
            app.saves.settings.change(move |settings| settings.window_mode = mode);
        }
        let Some(front) = &app.front else { return Ok(()) };
        if self.frames == 0 {
            std::fs::read(ICON).into_iter().for_each(|png| graphics.set_window_icon_from_memory(&png));
            graphics.renderer.add_render_pass(Rc::new(RefCell::new(GpuWarmup::default())));
        }
        self.frames += 1;
        self.most_draw_calls =
            self.most_draw_calls.max(graphics.renderer.get_statistics().geometry.draw_calls);
        self.display.follow(
            &app.saves.settings,
            front.game().is_some_and(|game| game.is_diorama),
            graphics,
            &app.assets.manager,
        )?;
        self.display.note_frame(&app.saves.settings);
        self.claim_desktop(app, graphics);

        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        let scene = front.scene;
        self.time_frame(app, elapsed);
        let is_timed = app.is_being_timed();
        for benchmark in app.benchmark.iter_mut().filter(|_| is_timed) {
            benchmark.note_frame(
                elapsed,
                graphics.renderer.get_statistics().geometry.draw_calls,
                graphics.renderer.get_frame_size(),
            );
        }
        self.display.is_unlimited = self.fit_graphics(app, elapsed) || app.benchmark.is_some();
        let viewpoint = self.tour.as_mut().and_then(|tour| tour.advance(graphics, scene));
        app.show(parts, graphics.renderer.get_frame_bounds(), elapsed.as_secs_f32(), viewpoint)?;

        self.write_state(app, parts.interfaces, graphics);
        Ok(())
    }

    /// Replaces `show` while the window is minimised. The caller disables the scenes.
    pub fn rest(&self, app: &App, interfaces: &mut UiContainer, graphics: &InitializedGraphicsContext) {
        for screen in interfaces.iter_mut() {
            (screen.render_mode, screen.need_render) = (RenderMode::OnChanges, false);
        }
        self.write_state(app, interfaces, graphics);
    }

    fn write_state(&self, app: &App, interfaces: &UiContainer, graphics: &InitializedGraphicsContext) {
        let Some((path, front)) = self.state_file.as_ref().zip(app.front.as_ref()) else { return };
        let state = json!({
            "frame": self.frames,
            "size": graphics.renderer.get_frame_size(),
            "is_minimised": self.is_minimised,
            "draw_calls": graphics.renderer.get_statistics().geometry.draw_calls,
            "menu": front.menus.page().map(|page| page.0),
            "focus": front.menus.widgets(interfaces).and_then(|(_, focused)| focused).map(|item| item.name()),
            "notice": front.menus.overlay(interfaces).child("NoticeText").as_text().map(|text| text.text()),
            "run": app.session().map(|session| session.run.state()),
        });
        Log::verify(storage::write_unsynced(path, state.to_string().as_bytes()));
    }

    /// Times a frame of the main menu, on a first start. Returns whether that is still under way.
    fn fit_graphics(&mut self, app: &mut App, elapsed: Duration) -> bool {
        let Some(front) = &mut app.front else { return false };
        // A player who has found the settings chooses for themselves.
        self.fit.take_if(|_| front.menus.page() == Some(Page::SETTINGS));
        let is_in_lobby = front.menus.page() == Some(Page::HOME) && front.game().is_none();
        let Some(fit) = self.fit.as_mut().filter(|_| is_in_lobby) else { return false };
        fit.note_frame(elapsed).into_iter().for_each(|change| app.saves.settings.change(change));
        if self.fit.take_if(|fit| fit.is_settled).is_some() {
            let (settings, strings) = (&app.saves.settings, &front.strings);
            let choice = [
                strings.get(&format!("value.{:?}", settings.quality)).to_owned(),
                settings.render_scale.0.to_string(),
            ];
            front.menus.notify(strings.fill_each("graphics.fitted", &[&choice[0], &choice[1]]));
            front.menus.notify(strings.get("menu.welcome").into());
            app.saves.settings.save();
        }
        self.fit.is_some()
    }

    fn time_frame(&mut self, app: &App, elapsed: Duration) {
        let ticks = app.session().map_or(0, |session| session.run.status().ticks);
        let (before, frames) = self.stride;
        let is_same_run = ticks > 0 && (before..before + rules::TICKS_PER_SECOND).contains(&ticks);
        self.stride = (ticks, if is_same_run { frames + 1 } else { 0 });
        let busy = elapsed.saturating_sub(std::mem::take(&mut self.slept));
        if self.stride.1 > OPENING_FRAMES && ticks > before {
            self.frame_times.add(busy);
        }
    }

    /// Saves the last photograph, and the last frame if the command line asked for that.
    pub fn close(&mut self, app: &mut App, graphics: &InitializedGraphicsContext) -> Result<(), Failure> {
        if let Some(front) = &mut app.front {
            self.readback.expose(std::mem::take(&mut front.pending_photos), graphics, front.scene);
            // No frame will be drawn for a photograph from the last step, so it gets the one before.
            self.readback.expose(Vec::new(), graphics, front.scene);
            graphics.renderer.graphics_server().finish();
            self.readback.deliver(&app.photo_writer);
        }
        match self.picture_file.as_ref().zip(app.front.as_ref()) {
            Some((path, front)) => save_picture(graphics, front.scene, path),
            None => Ok(()),
        }
    }
}

fn hold<T>(claim: &mut Option<T>, is_wanted: bool, request: fn() -> T) {
    *claim = is_wanted.then(|| claim.take().unwrap_or_else(request));
}
