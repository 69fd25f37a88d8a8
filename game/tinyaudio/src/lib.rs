//! Takes the place of `tinyaudio`, the crate that the engine plays sound through.
//!
//! The engine opens one device with a long buffer, never opens another, and keeps its mixer private. The call that
//! it makes here is the only way to reach that mixer, so this crate keeps it for the game's own output.
//!
//! Any change here compiles the engine again, so the work is done in `game::sound::output`.

use std::{
    error::Error,
    sync::{Mutex, PoisonError},
};

type Render = Box<dyn FnMut(&mut [f32]) + Send>;

static RENDER: Mutex<Option<Render>> = Mutex::new(None);

pub struct OutputDeviceParameters {
    pub sample_rate: usize,
    pub channels_count: usize,
    pub channel_sample_count: usize,
}

pub struct OutputDevice;

/// The engine calls this as it opens its window.
pub fn run_output_device(
    _: OutputDeviceParameters,
    render: impl FnMut(&mut [f32]) + Send + 'static,
) -> Result<OutputDevice, Box<dyn Error>> {
    *RENDER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(render));
    Ok(OutputDevice)
}

/// Fills interleaved stereo samples with the engine's mix, or with silence before it has a window.
pub fn render(samples: &mut [f32]) {
    match RENDER.lock().unwrap_or_else(PoisonError::into_inner).as_mut() {
        Some(render) => render(samples),
        None => samples.fill(0.0),
    }
}
