//! Joins the shell to a real window: its events, its frames, and what is read back from them.

use super::{
    display::Display,
    residency::Residency,
    shell::{Host, Shell},
    shutter::Shutter,
    timings::Timings,
    tour::{save_picture, Tour},
    Launch,
};
use crate::{files, input::DeviceEvent, Failure};
use fyrox::{
    core::log::Log,
    engine::InitializedGraphicsContext,
    event::{Event, WindowEvent},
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

pub struct Window {
    pub display: Display,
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
    has_had_focus: bool,
}

impl Window {
    pub fn new(launch: &Launch, shell: &Shell) -> Result<Self, Failure> {
        let stops = || shell.session().map_or_else(Vec::new, |session| session.run.viewpoints());
        Ok(Self {
            display: Display::new(launch, &shell.assets.manager),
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
            has_had_focus: false,
        })
    }

    pub fn hear(&mut self, event: &Event<()>, shell: &mut Shell) {
        if matches!(event, Event::NewEvents(_)) {
            let began = Instant::now();
            self.display.wait_for_frame();
            self.slept += began.elapsed();
        }
        // A new window first reports that it has no focus, which is no reason to pause.
        self.has_had_focus |= matches!(event, Event::WindowEvent { event: WindowEvent::Focused(true), .. });
        let heard = DeviceEvent::from_window(event)
            .filter(|event| self.has_had_focus || *event != DeviceEvent::FocusLost);
        if let Some((event, front)) = heard.zip(shell.front.as_mut()) {
            front.input.feed(event);
        }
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
        let is_looking_about =
            !front.shows_diorama() && shell.session().is_some_and(|session| front.is_steering(session));
        self.display.hold_cursor(&graphics.window, is_looking_about);

        let elapsed = std::mem::replace(&mut self.last_frame, Instant::now()).elapsed();
        self.time_frame(shell, elapsed);
        let viewpoint = self.tour.as_mut().and_then(|tour| tour.advance(graphics, front.scene));
        shell.show(host, graphics.renderer.get_frame_bounds(), elapsed.as_secs_f32(), viewpoint)?;

        if let Some((path, front)) = self.state_file.as_ref().zip(shell.front.as_ref()) {
            let state = json!({
                "frame": self.frames,
                "size": graphics.renderer.get_frame_size(),
                "menu": front.menus.page().map(|page| format!("{page:?}")),
                "focus": front.menus.widgets(host.interfaces).and_then(|(_, focused)| focused).map(|item| item.name()),
                "run": shell.session().map(|session| session.run.state()),
            });
            Log::verify(files::write_whole(path, state.to_string().as_bytes()));
        }
        Ok(())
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
