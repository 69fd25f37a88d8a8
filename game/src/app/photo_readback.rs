//! Reads a photograph's pixels back from the graphics card, without waiting for it.

use crate::{
    game_api::PendingPhoto,
    profile::{PhotoWriter, RawPhoto},
};
use fyrox::{
    core::{log::Log, pool::Handle},
    engine::InitializedGraphicsContext,
    graphics::read_buffer::GpuAsyncReadBuffer,
    renderer::RenderDataContainer,
    scene::Scene,
};
use image::RgbaImage;

/// Bytes per pixel in the engine's finished frame.
const PIXEL: usize = 4;

/// Returns the rendered frame's size in pixels, which is below the window's at a lower render scale.
pub fn size_of(drawn: &RenderDataContainer) -> (u32, u32) {
    (drawn.gbuffer.width as u32, drawn.gbuffer.height as u32)
}

#[derive(Default)]
pub struct PhotoReadback {
    transfers: Vec<(GpuAsyncReadBuffer, (u32, u32), PendingPhoto)>,
    /// The photographs that the frame being drawn is for.
    exposing: Vec<PendingPhoto>,
}

impl PhotoReadback {
    /// Starts reading back the last frame if it was drawn for a photograph, and notes those that the next is for.
    pub fn expose(
        &mut self,
        next: Vec<PendingPhoto>,
        graphics: &InitializedGraphicsContext,
        scene: Handle<Scene>,
    ) {
        std::mem::replace(&mut self.exposing, next)
            .into_iter()
            .for_each(|exposure| self.open(exposure, graphics, scene));
    }

    fn open(&mut self, exposure: PendingPhoto, graphics: &InitializedGraphicsContext, scene: Handle<Scene>) {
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
            Ok(buffer) => self.transfers.push((buffer, size, exposure)),
            // This can happen when the window has just been resized.
            Err(cause) => Log::warn(format!("A photograph has no picture: {cause}")),
        }
    }

    /// Passes each finished transfer to the photo writer.
    pub fn deliver(&mut self, photo_writer: &PhotoWriter) {
        self.transfers.retain(|(buffer, (width, height), PendingPhoto { photo, height: share, centre })| {
            let Some(pixels) = buffer.try_read() else { return true };
            if let Some(frame) = RgbaImage::from_raw(*width, *height, pixels) {
                photo_writer.process(RawPhoto {
                    photo: photo.clone(),
                    frame,
                    height: *share,
                    centre: (*centre).into(),
                });
            }
            false
        });
    }
}
