//! `--tour`: visits each of a level's viewpoints, and saves its picture and its draw calls.

use crate::{game_api::Viewpoint, storage, BadInput, Failure};
use fyrox::{
    core::pool::Handle, engine::InitializedGraphicsContext, graphics::framebuffer::ReadTarget, scene::Scene,
};
use image::{imageops, DynamicImage, RgbaImage};
use std::{
    collections::BTreeMap,
    io::Cursor,
    path::{Path, PathBuf},
};

/// Frames at the first viewpoint, while textures upload and the window finds its size.
const WARM_UP_FRAMES: u32 = 4;

pub struct Tour {
    folder: PathBuf,
    stops: Vec<Viewpoint>,
    frames: u32,
    draw_calls: BTreeMap<String, usize>,
    failure: Option<Failure>,
}

impl Tour {
    pub fn new(folder: &Path, stops: Vec<Viewpoint>) -> Result<Self, BadInput> {
        std::fs::create_dir_all(folder)
            .map_err(|cause| BadInput::new(folder, cause, "Name a folder that may be written to."))?;
        Ok(Self { folder: folder.into(), stops, frames: 0, draw_calls: BTreeMap::new(), failure: None })
    }

    /// Saves the frame just drawn, and returns where to draw the next from.
    pub fn advance(
        &mut self,
        graphics: &InitializedGraphicsContext,
        scene: Handle<Scene>,
    ) -> Option<&Viewpoint> {
        let next = self.frames.saturating_sub(WARM_UP_FRAMES) as usize;
        self.frames += 1;
        if let Some(drawn) = next.checked_sub(1).and_then(|index| self.stops.get(index)) {
            let name: String = drawn
                .name
                .to_lowercase()
                .chars()
                .map(|letter| if letter.is_alphanumeric() { letter } else { '_' })
                .collect();
            let path = self.folder.join(format!("{name}.png"));
            self.failure = save_picture(graphics, scene, &path).err();
            self.draw_calls.insert(name, graphics.renderer.get_statistics().geometry.draw_calls);
        }
        self.stops.get(next)
    }

    /// Returns the tour's result, or `None` while it is still running.
    pub fn ending(&mut self) -> Option<Result<(), Failure>> {
        self.failure.take().map(Err).or_else(|| {
            (self.frames > WARM_UP_FRAMES + self.stops.len() as u32).then(|| {
                let listing = format!("{:#}\n", serde_json::json!(self.draw_calls));
                storage::write_whole(&self.folder.join("draw_calls.json"), listing.as_bytes())
            })
        })
    }
}

/// Saves the last frame drawn as a PNG, without the UI.
pub fn save_picture(
    graphics: &InitializedGraphicsContext,
    scene: Handle<Scene>,
    path: &Path,
) -> Result<(), Failure> {
    let refuse = |cause: &dyn std::fmt::Display| {
        Failure::System(format!("{}: cannot be written: {cause}", path.display()))
    };
    let drawn = graphics.renderer.scene_data_map.get(&scene).and_then(|data| {
        let (width, height) = super::photo_readback::size_of(&data.scene_data);
        RgbaImage::from_raw(
            width,
            height,
            data.scene_data.ldr_scene_framebuffer.read_pixels(ReadTarget::Color(0))?,
        )
    });
    let (bottom_up, mut png) =
        (drawn.ok_or_else(|| refuse(&"no frame has been drawn"))?, Cursor::new(Vec::new()));
    let picture = DynamicImage::from(imageops::flip_vertical(&bottom_up)).to_rgb8();
    picture.write_to(&mut png, image::ImageFormat::Png).map_err(|cause| refuse(&cause))?;
    storage::write_whole(path, png.get_ref())
}
