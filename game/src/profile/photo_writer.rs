//! Writes a frame's pixels to a photo file on a background thread, and reads those files back.

use super::{Album, AlbumPhoto};
use crate::storage::{self, text, Store, Worker};
use fyrox::{
    asset::untyped::ResourceKind,
    core::Uuid,
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource, TextureWrapMode},
};
use image::{
    codecs::jpeg::JpegEncoder, imageops, DynamicImage, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage,
};
use std::{
    io::Cursor,
    path::{Path, PathBuf},
    sync::mpsc::{self, Receiver},
};

/// A photo's size in pixels. A small window gives a smaller photo.
const PRINT_SIZE: [u32; 2] = [648, 432];
/// The most frames that may queue. Beyond that the disk has stalled, so pictures are dropped to save memory.
const BACKLOG: usize = 8;
/// Limits on a photo file's bytes and on its width and height, since players can replace the file.
const FILE_LIMIT: u64 = 16 * text::MEGABYTE;
const SIDE_LIMIT: u32 = 8192;
/// Brightens the shadows a little, since a print is small and is seen on pale paper.
const GAMMA: f32 = 0.85;
const NEGATIVE_QUALITY: u8 = 92;
const VIGNETTE: f32 = 0.3;

pub struct RawPhoto {
    /// Its entry, if the album has taken it.
    pub photo: Option<AlbumPhoto>,
    /// The whole window, bottom row first.
    pub frame: RgbaImage,
    /// The share of the frame's height that goes into the photo.
    pub height: f32,
    /// The photo's middle, in half-heights of the frame to the right of and below the frame's.
    pub centre: [f32; 2],
}

pub struct PhotoWriter {
    worker: Worker<RawPhoto>,
    failures: Receiver<String>,
    prints: Receiver<TextureResource>,
}

impl PhotoWriter {
    pub fn open(folder: PathBuf) -> Self {
        let ((failed, failures), (developed, prints)) = (mpsc::channel(), mpsc::sync_channel(BACKLOG));
        let worker = Worker::spawn(BACKLOG, move |waiting: Receiver<RawPhoto>| {
            let mut album = None;
            for raw in waiting {
                let print = process(&raw);
                texture_from(DynamicImage::from(print.clone()).into_rgba8())
                    .into_iter()
                    .for_each(|print| _ = developed.try_send(print));
                let Some(photo) = raw.photo else { continue };
                if let Err(cause) = write_pictures(&photo, &print, raw.frame, &folder) {
                    let _ = failed.send(cause);
                }
                // Save the album through a separate store right away, so that a crash loses no photo.
                let album = album.get_or_insert_with(|| Store::<Album>::open(&folder));
                let before = album.photos.clone();
                album.change(move |album| _ = album.add(&photo));
                album.save();
                let is_gone = |photo: &&AlbumPhoto| {
                    album.is_saved() && album.photos.iter().all(|kept| kept.id != photo.id)
                };
                if album.photos.len() <= before.len() {
                    before
                        .iter()
                        .filter(is_gone)
                        .flat_map(|photo| [photo.file(&folder), photo.negative(&folder)])
                        .for_each(|file| _ = std::fs::remove_file(file));
                }
            }
        });
        Self { worker, failures, prints }
    }

    pub fn process(&self, raw: RawPhoto) {
        self.worker.send(raw);
    }

    pub fn take_print(&self) -> Option<TextureResource> {
        self.prints.try_iter().last()
    }

    /// Returns the reason for the latest failure to write a picture, if there is a new one.
    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_iter().last()
    }
}

fn write_pictures(
    photo: &AlbumPhoto,
    print: &RgbImage,
    frame: RgbaImage,
    folder: &Path,
) -> Result<(), String> {
    let mut jpeg = Vec::new();
    let whole = DynamicImage::from(frame).flipv().into_rgb8();
    whole
        .write_with_encoder(JpegEncoder::new_with_quality(&mut jpeg, NEGATIVE_QUALITY))
        .map_err(|cause| cause.to_string())?;
    write_png(print, &photo.file(folder))?;
    storage::write_unsynced(&photo.negative(folder), &jpeg).map_err(|failure| failure.to_string())
}

fn write_png(picture: &RgbImage, path: &Path) -> Result<(), String> {
    let mut png = Cursor::new(Vec::new());
    picture.write_to(&mut png, ImageFormat::Png).map_err(|cause| cause.to_string())?;
    // An error is ignored here, because the write below then fails and reports it.
    let _ = std::fs::create_dir_all(path.with_file_name(""));
    storage::write_whole(path, png.get_ref()).map_err(|failure| failure.to_string())
}

/// The whole window as it was when a photo was taken, or else its print.
pub fn full_picture_of(photo: &AlbumPhoto, folder: &Path) -> Option<RgbaImage> {
    [photo.negative(folder), photo.file(folder)]
        .iter()
        .find_map(|file| decode(&text::read_bytes(file, FILE_LIMIT).ok()?))
}

/// Writes a photo at its full size to `exports` in the user's folder, and returns its file. `frame` is a
/// picture to lay round it, with the rectangle that it leaves open.
pub fn export(
    photo: &AlbumPhoto,
    frame: Option<(&[u8], [u32; 4])>,
    folder: &Path,
) -> Result<PathBuf, String> {
    let mut picture = full_picture_of(photo, folder).ok_or("its picture is missing")?;
    if let Some((frame, [left, top, width, height])) =
        frame.and_then(|(png, opening)| Some((decode(png)?, opening)))
    {
        let (across, down) =
            (|pixels| pixels * picture.width() / width, |pixels| pixels * picture.height() / height);
        let frame = imageops::resize(
            &frame,
            across(frame.width()),
            down(frame.height()),
            imageops::FilterType::Triangle,
        );
        let mut framed = RgbaImage::new(frame.width(), frame.height());
        imageops::replace(&mut framed, &picture, across(left).into(), down(top).into());
        imageops::overlay(&mut framed, &frame, 0, 0);
        picture = framed;
    }
    let file = folder.join(format!("exports/{}.png", photo.id));
    write_png(&DynamicImage::from(picture).into_rgb8(), &file).map(|()| file)
}

fn process(RawPhoto { frame, height, centre, .. }: &RawPhoto) -> RgbImage {
    let [most_width, most_height] = PRINT_SIZE;
    let height = ((frame.height() as f32 * height) as u32)
        .min(frame.height())
        .min(frame.width() * most_height / most_width)
        .max(1);
    let width = (height * most_width / most_height).min(frame.width());
    // The frame's rows run from the bottom up.
    let start =
        |spare: u32, shift: f32| (((spare as f32 + shift * frame.height() as f32) / 2.0) as u32).min(spare);
    let crop = imageops::crop_imm(
        frame,
        start(frame.width() - width, centre[0]),
        start(frame.height() - height, -centre[1]),
        width,
        height,
    )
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

/// Loads a photo, or `None` if it is missing or damaged. The engine's loader only takes project paths.
pub fn picture_of(photo: &AlbumPhoto, folder: &Path) -> Option<TextureResource> {
    texture_of(&text::read_bytes(&photo.file(folder), FILE_LIMIT).ok()?)
}

/// Decodes a picture for a menu, unless it is damaged or too large.
pub fn texture_of(bytes: &[u8]) -> Option<TextureResource> {
    texture_from(decode(bytes)?)
}

fn decode(bytes: &[u8]) -> Option<RgbaImage> {
    let (mut reader, mut limits) =
        (ImageReader::new(Cursor::new(bytes)).with_guessed_format().ok()?, Limits::default());
    (limits.max_image_width, limits.max_image_height) = (Some(SIDE_LIMIT), Some(SIDE_LIMIT));
    reader.limits(limits);
    Some(reader.decode().ok()?.into_rgba8())
}

pub fn texture_from(picture: RgbaImage) -> Option<TextureResource> {
    let kind = TextureKind::Rectangle { width: picture.width(), height: picture.height() };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, picture.into_raw())?;
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_minification_filter(fyrox::resource::texture::TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    Some(TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture))
}
