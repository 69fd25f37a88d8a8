//! Takes a designer's own pictures and sounds into the project, where levels can refer to them and packs find them.

use super::{transaction::load, Refusal};
use crate::tools::write_new;
use fyrox::{
    asset::{Resource, TypedResourceData},
    core::Uuid,
    scene::sound::SoundBufferResource,
};
use game::{
    audio::MusicLoop,
    game_api::prelude::*,
    storage::{fingerprint, text},
};
use image::{imageops::FilterType, ImageFormat, ImageReader, Limits};
use std::{io::Cursor, path::PathBuf};

/// A designer's own levels and assets. No release has this folder, so none overwrites them.
pub const FOLDER: &str = "data/own";
const PICTURE_LIMIT: u64 = 32 * text::MEGABYTE;
/// The longest side that is read, and the longest that is kept, in pixels.
const SIDE_LIMITS: [u32; 2] = [8192, 2048];
const MUSIC_LIMIT: u64 = 64 * text::MEGABYTE;
/// A sound is decoded whole, while music is decoded as it plays.
const SOUND_LIMIT: u64 = 4 * text::MEGABYTE;

fn read(file: &Path, limit: u64) -> Result<Vec<u8>, Refusal> {
    text::read_bytes(file, limit).map_err(|fault| format!("{}: {}", file.display(), fault.cause))
}

/// The file's path in `data`, if the project already has it as an asset.
fn in_project(file: &Path) -> Option<PathBuf> {
    let path = fyrox::core::make_relative_path(file).ok()?;
    (path.starts_with("data") && path.with_added_extension("meta").is_file()).then_some(path)
}

/// Writes an asset and loads it. Its name ends in a fingerprint, so equal files share one copy and others never clash.
pub fn store<T: TypedResourceData>(
    folder: &Path,
    name: &str,
    extension: &str,
    bytes: &[u8],
    assets: &Assets,
) -> Result<Resource<T>, Refusal> {
    let ending = format!("{:.8}.{extension}", fingerprint(bytes));
    let files = std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    let twin = files
        .filter(|file| file.to_string_lossy().ends_with(&ending))
        .find(|file| std::fs::read(file).is_ok_and(|other| other == bytes));
    let path = twin.unwrap_or_else(|| folder.join(format!("{name:.40}_{ending}")));
    let (meta, id) = (path.with_added_extension("meta"), Uuid::new_v4());
    // The `.meta` file is written first, or a running editor would give the asset a different id.
    if !meta.exists() {
        write_new(&meta, format!("(\n    resource_id: \"{id}\",\n)").as_bytes())
            .map_err(|fault| fault.to_string())?;
    }
    if !path.exists() {
        write_new(&path, bytes).map_err(|fault| fault.to_string())?;
    }
    register(&path, assets);
    load(path, assets)
}

/// Tells the engine of an asset that was written after it had scanned `data`.
pub fn register(path: &Path, assets: &Assets) {
    let meta = std::fs::read_to_string(path.with_added_extension("meta")).unwrap_or_default();
    let registry = assets.manager.state().resource_registry.clone();
    for (_, id) in game::storage::pack::ids_in(&meta).take(1) {
        registry.lock().modify().register(id, path.to_string_lossy().replace('\\', "/").into());
    }
}

fn stem(file: &Path) -> String {
    file.file_stem().unwrap_or_default().to_string_lossy().into()
}

pub fn picture(file: &Path, assets: &Assets) -> Result<TextureResource, Refusal> {
    let (mut bytes, mut limits) = (read(file, PICTURE_LIMIT)?, Limits::default());
    let refuse = |cause: &dyn std::fmt::Display| {
        format!(
            "{}: it must be a PNG or a JPEG of at most {} pixels a side: {cause}",
            file.display(),
            SIDE_LIMITS[0]
        )
    };
    let mut reader =
        ImageReader::new(Cursor::new(&bytes)).with_guessed_format().map_err(|cause| refuse(&cause))?;
    let format = reader
        .format()
        .filter(|format| [ImageFormat::Png, ImageFormat::Jpeg].contains(format))
        .ok_or_else(|| refuse(&"it is neither"))?;
    (limits.max_image_width, limits.max_image_height) = (Some(SIDE_LIMITS[0]), Some(SIDE_LIMITS[0]));
    reader.limits(limits);
    let picture = reader.decode().map_err(|cause| refuse(&cause))?;
    let is_large = picture.width().max(picture.height()) > SIDE_LIMITS[1];
    // The engine draws grey and 16-bit pictures wrongly.
    if is_large || !matches!(picture.color(), image::ColorType::Rgb8 | image::ColorType::Rgba8) {
        let picture = if is_large {
            picture.resize(SIDE_LIMITS[1], SIDE_LIMITS[1], FilterType::Triangle)
        } else {
            picture
        };
        bytes.clear();
        picture.into_rgb8().write_to(&mut Cursor::new(&mut bytes), format).map_err(|cause| refuse(&cause))?;
    } else if let Some(path) = in_project(file) {
        return load(path, assets);
    }
    store(&Path::new(FOLDER).join("pictures"), &stem(file), format.extensions_str()[0], &bytes, assets)
}

pub fn sound(file: &Path, is_music: bool, assets: &Assets) -> Result<SoundBufferResource, Refusal> {
    let bytes = read(file, if is_music { MUSIC_LIMIT } else { SOUND_LIMIT })?;
    MusicLoop::of_bytes(file, bytes.clone(), assets).map_err(|fault| {
        format!("{}: it must be an Ogg Vorbis or a WAV file, and it {}", file.display(), fault.cause)
    })?;
    if let Some(path) = in_project(file) {
        return load(path, assets);
    }
    let (folder, extension) = (
        Path::new(FOLDER).join(if is_music { "music" } else { "sounds" }),
        if bytes.starts_with(b"OggS") { "ogg" } else { "wav" },
    );
    let options = folder.join(format!("{:.40}_{:.8}.{extension}.options", stem(file), fingerprint(&bytes)));
    if is_music && !options.exists() {
        write_new(&options, b"(stream: true)\n").map_err(|fault| fault.to_string())?;
    }
    store(&folder, &stem(file), extension, &bytes, assets)
}
