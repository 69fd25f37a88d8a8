//! Turns a frame's pixels into a print's file, on a thread of its own, and reads those files back.

use super::{Album, Print, Store};
use crate::files::{self, text};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource, TextureWrapMode},
};
use image::{imageops, DynamicImage, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};
use std::{
    io::Cursor,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver, SyncSender},
    thread::JoinHandle,
};

/// In pixels. A smaller window gives a smaller one.
const PRINT_SIZE: [u32; 2] = [648, 432];
/// Frames that may wait. Past that the disk has stalled, and pictures are lost rather than memory.
const BACKLOG: usize = 8;
/// What a file may be, since players can replace it.
const FILE_LIMIT: u64 = 16 * text::MEGABYTE;
const SIDE_LIMIT: u32 = 4096;
/// The frame is the one before the flash, so its shadows are lifted as the flash would have.
const GAMMA: f32 = 0.72;
const VIGNETTE: f32 = 0.3;

pub struct Negative {
    pub print: Print,
    /// The whole window, bottom row first.
    pub frame: RgbaImage,
    /// The share of its height that is in the picture.
    pub height: f32,
}

pub struct Darkroom {
    worker: Option<(SyncSender<Negative>, JoinHandle<()>)>,
    failures: Receiver<String>,
}

impl Darkroom {
    pub fn open(folder: PathBuf) -> Self {
        let ((sender, negatives), (failed, failures)) =
            (mpsc::sync_channel::<Negative>(BACKLOG), mpsc::channel());
        let thread = std::thread::spawn(move || {
            let mut album = None;
            for negative in negatives {
                if let Err(cause) = write_picture(&negative, &folder) {
                    let _ = failed.send(cause);
                }
                // As a second copy of the game would, so that a crash loses no photograph.
                let album = album.get_or_insert_with(|| Store::<Album>::open(&folder));
                let before = album.prints.clone();
                album.change(move |album| _ = album.add(&negative.print));
                album.save();
                let is_gone =
                    |print: &&Print| album.is_saved() && album.prints.iter().all(|kept| kept.id != print.id);
                if album.prints.len() <= before.len() {
                    before
                        .iter()
                        .filter(is_gone)
                        .for_each(|print| _ = std::fs::remove_file(print.file(&folder)));
                }
            }
        });
        Self { worker: Some((sender, thread)), failures }
    }

    pub fn develop(&self, negative: Negative) {
        self.worker.iter().zip([negative]).for_each(|((sender, _), negative)| _ = sender.try_send(negative));
    }

    /// Why the last picture that could not be written was not.
    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_iter().last()
    }
}

/// Waits for the last picture.
impl Drop for Darkroom {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.worker.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn write_picture(negative: &Negative, folder: &Path) -> Result<(), String> {
    let (path, mut png) = (negative.print.file(folder), Cursor::new(Vec::new()));
    develop(negative).write_to(&mut png, ImageFormat::Png).map_err(|cause| cause.to_string())?;
    // If this fails, so does the writing.
    let _ = std::fs::create_dir_all(path.with_file_name(""));
    files::write_whole(&path, png.get_ref()).map_err(|failure| failure.to_string())
}

fn develop(Negative { frame, height, .. }: &Negative) -> RgbImage {
    let [most_width, most_height] = PRINT_SIZE;
    let height = ((frame.height() as f32 * height) as u32)
        .min(frame.height())
        .min(frame.width() * most_height / most_width)
        .max(1);
    let width = (height * most_width / most_height).min(frame.width());
    let crop =
        imageops::crop_imm(frame, (frame.width() - width) / 2, (frame.height() - height) / 2, width, height)
            .to_image();
    let mut picture = DynamicImage::from(crop)
        .thumbnail(width.min(most_width), height.min(most_height))
        .flipv()
        .into_rgb8();
    let (half_width, half_height) = (picture.width() as f32 / 2.0, picture.height() as f32 / 2.0);
    let lifted: [f32; 256] = std::array::from_fn(|level| (level as f32 / 255.0).powf(GAMMA) * 255.0);
    for (x, y, pixel) in picture.enumerate_pixels_mut() {
        let off_centre =
            ((x as f32 / half_width - 1.0).powi(2) + (y as f32 / half_height - 1.0).powi(2)) / 2.0;
        pixel.0 = pixel.0.map(|level| (lifted[usize::from(level)] * (1.0 - VIGNETTE * off_centre)) as u8);
    }
    picture
}

/// `None` if its file is missing or damaged. The engine's own loader takes only paths in the project.
pub fn picture_of(print: &Print, folder: &Path) -> Option<TextureResource> {
    let bytes = text::read_bytes(&print.file(folder), FILE_LIMIT).ok()?;
    let (mut reader, mut limits) =
        (ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?, Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(SIDE_LIMIT), Some(SIDE_LIMIT));
    reader.limits(limits);
    let picture = reader.decode().ok()?.into_rgba8();
    let kind = TextureKind::Rectangle { width: picture.width(), height: picture.height() };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, picture.into_raw())?;
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_minification_filter(fyrox::resource::texture::TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    Some(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture))
}
