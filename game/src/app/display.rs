//! Makes the window follow the display settings.

use super::{Launch, Quality};
use crate::{
    settings::{Resolution, Settings, WindowMode},
    system,
};
use fyrox::{
    asset::{event::ResourceEvent, manager::ResourceManager},
    core::log::Log,
    dpi::PhysicalSize,
    engine::InitializedGraphicsContext,
    plugin::error::GameResult,
    resource::texture::Texture,
    window::{CursorGrabMode, Fullscreen, Window},
};
use std::{
    sync::mpsc::{channel, Receiver},
    time::{Duration, Instant},
};

type Shape = (WindowMode, Resolution);

pub struct Display {
    /// What the command line asked for. It holds until the player changes that setting.
    asked: (Option<Shape>, Option<Quality>),
    /// The settings as they were last applied.
    shape: Option<Shape>,
    quality: Option<Quality>,
    /// The quality in use, and whether it was for a diorama.
    drawing: Option<(Quality, bool)>,
    vsync: Option<bool>,
    anisotropy: f32,
    /// Tells of assets that have yet to get that anisotropy.
    arrivals: Receiver<ResourceEvent>,
    holds_cursor: bool,
    next_frame: Instant,
}

impl Display {
    pub fn new(launch: &Launch, assets: &ResourceManager) -> Self {
        let (sender, arrivals) = channel();
        assets.state().event_broadcaster.add(sender);
        let shape = launch.window.map(|(width, height)| (WindowMode::Windowed, Resolution(width, height)));
        Self {
            asked: (shape, launch.quality),
            shape: None,
            quality: None,
            drawing: None,
            vsync: None,
            anisotropy: 1.0,
            arrivals,
            holds_cursor: false,
            next_frame: Instant::now(),
        }
    }

    pub fn first_size(&self, settings: &Settings) -> PhysicalSize<u32> {
        let Resolution(width, height) = self.asked.0.map_or(settings.resolution, |shape| shape.1);
        PhysicalSize::new(width, height)
    }

    pub fn follow(
        &mut self,
        settings: &Settings,
        is_diorama: bool,
        graphics: &mut InitializedGraphicsContext,
        assets: &ResourceManager,
    ) -> GameResult {
        let shape = (settings.window_mode, settings.resolution);
        // The window was opened as the command line asked.
        if self.shape.replace(shape) != Some(shape) && self.asked.0.take().is_none() {
            reshape(&graphics.window, shape);
        }
        if self.vsync.replace(settings.vsync) != Some(settings.vsync)
            && system::set_vsync(settings.vsync).is_none()
        {
            Log::warn("The graphics driver does not let vsync be changed.");
        }
        if self.quality.replace(settings.quality).is_some_and(|before| before != settings.quality) {
            self.asked.1 = None;
        }
        let quality = self.asked.1.unwrap_or(settings.quality);
        let is_redrawn = self.drawing.replace((quality, is_diorama)) != Some((quality, is_diorama));
        if is_redrawn {
            graphics.renderer.set_quality_settings(&if is_diorama {
                quality.diorama_settings()
            } else {
                quality.settings()
            })?;
            // Mesa's software filter can spend minutes on one triangle that is seen edge on.
            self.anisotropy = if system::is_software_renderer() { 1.0 } else { quality.anisotropy() };
        }
        if self.arrivals.try_iter().count() > 0 || is_redrawn {
            let resources = assets.state().resources();
            for texture in resources.iter().filter_map(|resource| resource.try_cast::<Texture>()) {
                let level = texture.data_ref().as_loaded_ref().map(Texture::anisotropy_level);
                if level.is_some_and(|level| level != self.anisotropy) {
                    texture.data_ref().set_anisotropy_level(self.anisotropy);
                    // The renderer would make a changed texture's sampler anew for every draw from now on.
                    graphics.renderer.texture_cache.unload(&texture);
                }
            }
        }
        Ok(())
    }

    pub fn note_frame(&mut self, settings: &Settings) {
        let interval = Duration::from_secs(1).checked_div(settings.frame_limit.0).unwrap_or_default();
        // From the last deadline, so that oversleeping does not add up; but never owing frames.
        self.next_frame = (self.next_frame + interval).max(Instant::now());
    }

    /// Called before input is read, so that waiting adds nothing between a press and its frame.
    pub fn wait_for_frame(&self) {
        std::thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
    }

    pub fn hold_cursor(&mut self, window: &Window, hold: bool) {
        if self.holds_cursor == hold {
            return;
        }
        // X11 cannot lock the cursor and macOS cannot confine it. Either fails until the window
        // is on screen, so a failure is tried again on the next frame.
        let done = match hold {
            true => window
                .set_cursor_grab(CursorGrabMode::Locked)
                .or_else(|_| window.set_cursor_grab(CursorGrabMode::Confined)),
            false => window.set_cursor_grab(CursorGrabMode::None),
        };
        if done.is_ok() {
            window.set_cursor_visible(!hold);
            self.holds_cursor = hold;
        }
    }
}

fn reshape(window: &Window, (mode, Resolution(width, height)): Shape) {
    let monitor = window.current_monitor();
    let nearest_mode = || {
        monitor.iter().flat_map(|monitor| monitor.video_modes()).min_by_key(|mode| {
            let distance = mode.size().width.abs_diff(width) + mode.size().height.abs_diff(height);
            (distance, std::cmp::Reverse((mode.bit_depth(), mode.refresh_rate_millihertz())))
        })
    };
    window.set_fullscreen(match mode {
        WindowMode::Windowed => None,
        WindowMode::Borderless => Some(Fullscreen::Borderless(None)),
        WindowMode::Fullscreen => {
            Some(nearest_mode().map_or(Fullscreen::Borderless(None), Fullscreen::Exclusive))
        }
    });
    if mode == WindowMode::Windowed {
        // A window larger than the screen would put the way back out of sight.
        let screen = monitor
            .map(|monitor| monitor.size())
            .filter(|size| size.width > 1)
            .unwrap_or(PhysicalSize::new(width, height));
        window.set_maximized(false);
        let _ =
            window.request_inner_size(PhysicalSize::new(width.min(screen.width), height.min(screen.height)));
    }
}
