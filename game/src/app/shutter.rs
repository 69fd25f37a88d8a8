//! Reads a photograph's pixels back from the graphics card, without waiting for it.

use crate::{
    estate::Exposure,
    profile::{Darkroom, Negative},
};
use fyrox::{
    core::{log::Log, pool::Handle},
    engine::InitializedGraphicsContext,
    graphics::read_buffer::GpuAsyncReadBuffer,
    renderer::RenderDataContainer,
    scene::Scene,
};
use image::RgbaImage;

/// Bytes in a pixel of the engine's finished frame.
const PIXEL: usize = 4;

/// In pixels. It is less than the window's at a lower render scale.
pub fn size_of(drawn: &RenderDataContainer) -> (u32, u32) {
    (drawn.gbuffer.width as u32, drawn.gbuffer.height as u32)
}

/// The transfers under way, each with its frame's size.
#[derive(Default)]
pub struct Shutter(Vec<(GpuAsyncReadBuffer, (u32, u32), Exposure)>);

impl Shutter {
    /// Of the frame last drawn, which is what the player saw as they pressed.
    pub fn open(&mut self, exposure: Exposure, graphics: &InitializedGraphicsContext, scene: Handle<Scene>) {
        let Some(drawn) = graphics.renderer.scene_data_map.get(&scene) else { return };
        let size @ (width, height) = size_of(&drawn.scene_data);
        let buffer = graphics.renderer.graphics_server().create_async_read_buffer(
            "Photograph",
            PIXEL,
            width as usize * height as usize,
        );
        match buffer.and_then(|buffer| {
            buffer
                .schedule_pixels_transfer(&*drawn.scene_data.ldr_scene_framebuffer, 0, None)
                .map(|()| buffer)
        }) {
            Ok(buffer) => self.0.push((buffer, size, exposure)),
            // As when the window has just changed its size.
            Err(cause) => Log::warn(format!("A photograph has no picture: {cause}")),
        }
    }

    /// Hands over those that have arrived.
    pub fn deliver(&mut self, darkroom: &Darkroom) {
        self.0.retain(|(buffer, (width, height), Exposure { print, height: share })| {
            let Some(pixels) = buffer.try_read() else { return true };
            if let Some(frame) = RgbaImage::from_raw(*width, *height, pixels) {
                darkroom.develop(Negative { print: print.clone(), frame, height: *share });
            }
            false
        });
    }
}
