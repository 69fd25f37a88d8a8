//! Makes the window follow the display settings.

use crate::{
    session::Launch,
    settings::{Quality, Resolution, Settings, WindowMode},
    system,
};
use fyrox::{
    asset::{event::ResourceEvent, manager::ResourceManager},
    core::log::Log,
    dpi::PhysicalSize,
    engine::InitializedGraphicsContext,
    monitor::MonitorHandle,
    plugin::error::GameResult,
    resource::texture::Texture,
    window::{Fullscreen, Window, WindowAttributes},
};
use std::{
    sync::mpsc::{channel, Receiver},
    time::{Duration, Instant},
};

type Shape = (WindowMode, Resolution);

/// The menus are unreadable in a smaller window. A smaller size is still allowed if explicitly requested.
const LEAST_SIZE: Resolution = Resolution(640, 360);

pub struct Display {
    /// Command-line overrides. Each applies until the player changes that setting.
    asked: (Option<Shape>, Option<Quality>),
    /// The window mode and resolution settings as they were last applied.
    shape: Shape,
    /// The full-screen mode that Alt+Enter returns to.
    full_mode: WindowMode,
    quality: Option<Quality>,
    /// The quality in use, and whether it was for a diorama.
    drawing: Option<(Quality, bool)>,
    vsync: Option<bool>,
    /// True while frames are being timed, which neither vsync nor the frame limit may hold back.
    pub is_unlimited: bool,
    anisotropy: f32,
    /// Reports newly loaded assets, whose textures still need `anisotropy` applied.
    arrivals: Receiver<ResourceEvent>,

    next_frame: Instant,
}

impl Display {
    pub fn new(launch: &Launch, settings: &Settings, assets: &ResourceManager) -> Self {
        let (sender, arrivals) = channel();
        assets.state().event_broadcaster.add(sender);
        let shape = launch.window.map(|(width, height)| (WindowMode::Windowed, Resolution(width, height)));
        Self {
            asked: (shape, launch.quality),
            shape: (settings.window_mode, settings.resolution),
            full_mode: WindowMode::Borderless,
            quality: None,
            drawing: None,
            vsync: None,
            is_unlimited: false,
            anisotropy: 1.0,
            arrivals,

            next_frame: Instant::now(),
        }
    }

    /// Sets the window's size and mode before it opens, so nothing is allocated for a size too big to show.
    pub fn describe(&self, attributes: &mut WindowAttributes, monitor: Option<MonitorHandle>) {
        let (mode, resolution) = self.asked.0.unwrap_or(self.shape);
        let [size, least] = sizes(resolution, monitor);
        (attributes.inner_size, attributes.min_inner_size) = (Some(size.into()), Some(least.into()));
        attributes.fullscreen = full_screen(mode);
    }

    /// Toggles full screen for Alt+Enter or F11. Returns the new mode, which the caller must save.
    pub fn toggle(&mut self, window: &Window) -> WindowMode {
        let mode = match self.asked.0.take().unwrap_or(self.shape).0 {
            WindowMode::Windowed => self.full_mode,
            full => {
                self.full_mode = full;
                WindowMode::Windowed
            }
        };
        self.shape.0 = mode;
        reshape(window, self.shape);
        mode
    }

    pub fn follow(
        &mut self,
        settings: &Settings,
        is_diorama: bool,
        graphics: &mut InitializedGraphicsContext,
        assets: &ResourceManager,
    ) -> GameResult {
        let shape = (settings.window_mode, settings.resolution);
        if std::mem::replace(&mut self.shape, shape) != shape {
            self.asked.0 = None;
            reshape(&graphics.window, shape);
        }
        let vsync = settings.vsync && !self.is_unlimited;
        if self.vsync.replace(vsync) != Some(vsync) && system::set_vsync(vsync).is_none() {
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
                    // Otherwise the renderer would recreate the changed texture's sampler on every draw.
                    graphics.renderer.texture_cache.unload(&texture);
                }
            }
        }
        Ok(())
    }

    pub fn note_frame(&mut self, settings: &Settings) {
        let interval = Duration::from_secs(1)
            .checked_div(settings.frame_limit.0 * u32::from(!self.is_unlimited))
            .unwrap_or_default();
        // Count from the last deadline so oversleeping does not add up, but never rush to catch up.
        self.next_frame = (self.next_frame + interval).max(Instant::now());
    }

    /// Sleeps for the frame limit. Call it before reading input, so that the wait adds no input latency.
    pub fn wait_for_frame(&self) {
        std::thread::sleep(self.next_frame.saturating_duration_since(Instant::now()));
    }
}

/// The screen's own mode is never changed: see [`WindowMode::Fullscreen`].
fn full_screen(mode: WindowMode) -> Option<Fullscreen> {
    (mode != WindowMode::Windowed).then_some(Fullscreen::Borderless(None))
}

/// Returns the window's size and minimum size, both capped to the screen so the menus stay reachable.
fn sizes(Resolution(width, height): Resolution, monitor: Option<MonitorHandle>) -> [PhysicalSize<u32>; 2] {
    let cut = |size: PhysicalSize<u32>, most: PhysicalSize<u32>| {
        PhysicalSize::new(size.width.min(most.width), size.height.min(most.height))
    };
    let screen = monitor.map(|monitor| monitor.size()).filter(|size| size.width > 1);
    let size = screen.into_iter().fold(PhysicalSize::new(width, height), cut);
    [size, cut(size, PhysicalSize::new(LEAST_SIZE.0, LEAST_SIZE.1))]
}

fn reshape(window: &Window, (mode, resolution): Shape) {
    window.set_fullscreen(full_screen(mode));
    if mode == WindowMode::Windowed {
        let [size, least] = sizes(resolution, window.current_monitor());
        window.set_maximized(false);
        window.set_min_inner_size(Some(least));
        let _ = window.request_inner_size(size);
    }
}
