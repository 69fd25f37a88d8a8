//! Joins the shell to a real window: its events, its frames, and what is read back from them.

use super::{
    cursor::{Cursor, CursorMode},
    display::Display,
    residency::Residency,
    shell::{Host, Shell},
    shutter::Shutter,
    timings::Timings,
    tour::{save_picture, Tour},
    Launch,
};
use crate::{
    files,
    input::DeviceEvent,
    sound::Output,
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
/// Between two steps of a minimised game.
const NAP: Duration = Duration::from_millis(100);
/// For which a touch of any device keeps the screen on in the menus.
const WAKEFUL_STEPS: u32 = 300 * rules::TICKS_PER_SECOND;

pub struct Window {
    display: Display,
    cursor: Cursor,
    sound: Output,
    screen_awake: Option<ScreenAwake>,
    shortcuts_off: Option<AccessShortcutsOff>,
    pub is_minimised: bool,
    pub tour: Option<Tour>,
    pub most_draw_calls: usize,
    pub frame_times: Timings,
    /// The run's tick at the last frame, and for how many frames in a row it has gone on.
    stride: (u32, u32),
    /// Since the last frame.
    slept: Duration,
    shutter: Shutter,
    state_file: Option<PathBuf>,
    picture_file: Option<PathBuf>,
    frames: u64,
    last_frame: Instant,
    /// `None` until it has first had the focus.
    has_focus: Option<bool>,
}

impl Window {
    pub fn new(launch: &Launch, shell: &Shell) -> Result<Self, Failure> {
        let stops = || shell.session().map_or_else(Vec::new, |session| session.run.viewpoints());
        Ok(Self {
            display: Display::new(launch, &shell.saves.settings, &shell.assets.manager),
            cursor: Cursor::default(),
            sound: Output::for_game(),
            screen_awake: None,
            shortcuts_off: None,
            is_minimised: false,
            tour: launch.tour.as_deref().map(|folder| Tour::new(folder, stops())).transpose()?,
            most_draw_calls: 0,
            frame_times: Timings::default(),
            stride: (0, 0),
            slept: Duration::ZERO,
            shutter: Shutter::default(),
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
        shell: &mut Shell,
        graphics: &mut GraphicsContext,
        event_loop: ApplicationLoopController,
    ) {
        match (event, graphics, event_loop) {
            // The engine opens the window in answer to this, and only now can the screens be asked about.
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
            (Event::WindowEvent { event: WindowEvent::Resized(_) | WindowEvent::Moved(_), .. }, ..) => {
                self.cursor.note_reshaping()
            }
            _ => {}
        }
        let heard = DeviceEvent::from_window(event)
            .filter(|event| self.has_focus.is_some() || *event != DeviceEvent::FocusLost);
        if let Some((event, front)) = heard.zip(shell.front.as_mut()) {
            front.input.feed(event);
        }
    }

    /// For the frame limit, or for a while if nothing can be seen.
    fn wait(&mut self, graphics: &InitializedGraphicsContext) {
        let began = Instant::now();
        self.is_minimised = self.has_focus != Some(true) && graphics.window.is_minimized() == Some(true);
        self.sound.mute(self.is_minimised);
        match self.is_minimised {
            true => std::thread::sleep(NAP),
            false => self.display.wait_for_frame(),
        }
        self.slept += began.elapsed();
    }

    /// What play needs of the desktop, and gives back when the player pauses or goes elsewhere.
    fn claim_desktop(&mut self, shell: &Shell, graphics: &InitializedGraphicsContext) {
        let Some(front) = &shell.front else { return };
        let is_in_front = self.has_focus != Some(false);
        let is_steering = is_in_front && shell.session().is_some_and(|session| front.is_steering(session));
        self.cursor.set(
            &graphics.window,
            match is_steering {
                true if front.shows_diorama() => CursorMode::Confined,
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
        shell: &mut Shell,
        host: &mut Host,
        graphics: &mut InitializedGraphicsContext,
    ) -> GameResult {
        let Some(front) = &mut shell.front else { return Ok(()) };
        self.shutter.deliver(&front.darkroom);
        front.exposures.drain(..).for_each(|exposure| self.shutter.open(exposure, graphics, front.scene));
        if std::mem::take(&mut front.input.toggles_full_screen) {
            let mode = self.display.toggle(&graphics.window);
            shell.saves.settings.change(move |settings| settings.window_mode = mode);
        }
        let Some(front) = &shell.front else { return Ok(()) };
        if self.frames == 0 {
            std::fs::read(ICON).into_iter().for_each(|png| graphics.set_window_icon_from_memory(&png));
            graphics.renderer.add_render_pass(Rc::new(RefCell::new(Residency::default())));
        }
        self.frames += 1;
        self.most_draw_calls =
            self.most_draw_calls.max(graphics.renderer.get_statistics().geometry.draw_calls);
        self.display.follow(&shell.saves.settings, front.shows_diorama(), graphics, &shell.assets.manager)?;
        self.display.note_frame(&shell.saves.settings);
        self.claim_desktop(shell, graphics);

        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        self.time_frame(shell, elapsed);
        let viewpoint = self.tour.as_mut().and_then(|tour| tour.advance(graphics, front.scene));
        shell.show(host, graphics.renderer.get_frame_bounds(), elapsed.as_secs_f32(), viewpoint)?;

        self.write_state(shell, host.interfaces, graphics);
        Ok(())
    }

    /// In place of a frame while it is minimised. The caller keeps the scenes from the engine.
    pub fn rest(&self, shell: &Shell, interfaces: &mut UiContainer, graphics: &InitializedGraphicsContext) {
        for screen in interfaces.iter_mut() {
            (screen.render_mode, screen.need_render) = (RenderMode::OnChanges, false);
        }
        self.write_state(shell, interfaces, graphics);
    }

    fn write_state(&self, shell: &Shell, interfaces: &UiContainer, graphics: &InitializedGraphicsContext) {
        let Some((path, front)) = self.state_file.as_ref().zip(shell.front.as_ref()) else { return };
        let state = json!({
            "frame": self.frames,
            "size": graphics.renderer.get_frame_size(),
            "is_minimised": self.is_minimised,
            "draw_calls": graphics.renderer.get_statistics().geometry.draw_calls,
            "menu": front.menus.page().map(|page| format!("{page:?}")),
            "focus": front.menus.widgets(interfaces).and_then(|(_, focused)| focused).map(|item| item.name()),
            "run": shell.session().map(|session| session.run.state()),
        });
        Log::verify(files::write_unsynced(path, state.to_string().as_bytes()));
    }

    fn time_frame(&mut self, shell: &Shell, elapsed: Duration) {
        let ticks = shell.session().map_or(0, |session| session.run.standing().ticks);
        let (before, frames) = self.stride;
        let is_same_run = ticks > 0 && (before..before + rules::TICKS_PER_SECOND).contains(&ticks);
        self.stride = (ticks, if is_same_run { frames + 1 } else { 0 });
        let busy = elapsed.saturating_sub(std::mem::take(&mut self.slept));
        if self.stride.1 > OPENING_FRAMES && ticks > before {
            self.frame_times.add(busy);
        }
    }

    /// Saves the last photograph, and the last frame if the command line asked for that.
    pub fn close(&mut self, shell: &mut Shell, graphics: &InitializedGraphicsContext) -> Result<(), Failure> {
        if let Some(front) = &mut shell.front {
            front.exposures.drain(..).for_each(|exposure| self.shutter.open(exposure, graphics, front.scene));
            graphics.renderer.graphics_server().finish();
            self.shutter.deliver(&front.darkroom);
        }
        match self.picture_file.as_ref().zip(shell.front.as_ref()) {
            Some((path, front)) => save_picture(graphics, front.scene, path),
            None => Ok(()),
        }
    }
}

fn hold<T>(claim: &mut Option<T>, is_wanted: bool, request: fn() -> T) {
    *claim = is_wanted.then(|| claim.take().unwrap_or_else(request));
}
