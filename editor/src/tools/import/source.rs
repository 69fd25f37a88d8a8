//! Reads a glTF file, with the buffers and pictures that it names.

use base64::Engine;
use game::{
    storage::text::{self, MEGABYTE},
    BadInput,
};
use gltf::{buffer, image::Source as Picture, Document, Gltf};
use image::RgbaImage;
use serde_json::Value;
use std::{
    fmt::Display,
    path::{Path, PathBuf},
};

const SIZE_LIMIT: u64 = 256 * MEGABYTE;
/// Pictures are read up to `PICTURE_LIMIT` pixels a side, and kept at up to `PICTURE_SIDE`.
const PICTURE_LIMIT: u32 = 8192;
const PICTURE_SIDE: u32 = 2048;
const EXPORT_AGAIN: &str = "Open it in Blender, and export it as plain glTF 2.0.";

pub struct Source {
    path: PathBuf,
    pub document: Document,
    /// The same document as raw JSON, for fields that the `gltf` crate does not expose.
    pub json: Value,
    pub buffers: Vec<Vec<u8>>,
}

/// The JSON of a model, and the buffer inside it if it is binary.
fn split(bytes: &[u8]) -> Result<(Value, Option<Vec<u8>>), String> {
    let (json, blob) = match bytes.starts_with(b"glTF") {
        true => gltf::Glb::from_slice(bytes)
            .map(|glb| (text::decode(&glb.json), glb.bin.map(Vec::from)))
            .map_err(|cause| cause.to_string())?,
        false => (text::decode(bytes), None),
    };
    Ok((serde_json::from_str(json.trim_end_matches('\0')).map_err(|cause| cause.to_string())?, blob))
}

/// Resolves a URI relative to the model, decoding escapes such as `%20` and a Windows exporter's backslashes.
fn beside(model: &Path, uri: &str) -> PathBuf {
    model.with_file_name(percent_encoding::percent_decode_str(uri).decode_utf8_lossy().replace('\\', "/"))
}

/// The external files that a model refers to. The list is empty for a file that is not a model.
pub fn outside_files(path: &Path, content: &[u8]) -> Vec<PathBuf> {
    let is_model = path
        .extension()
        .is_some_and(|own| own.eq_ignore_ascii_case("glb") || own.eq_ignore_ascii_case("gltf"));
    let (json, _) = is_model.then(|| split(content).ok()).flatten().unwrap_or_default();
    let entries = ["buffers", "images"].into_iter().filter_map(|list| json[list].as_array()).flatten();
    entries
        .filter_map(|entry| entry["uri"].as_str())
        .filter(|uri| !uri.starts_with("data:"))
        .map(|uri| beside(path, uri))
        .collect()
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let refuse = |cause: String| BadInput::new(path, cause, EXPORT_AGAIN);
        let (mut json, mut blob) = split(&text::read_bytes(path, SIZE_LIMIT)?)
            .map_err(|cause| refuse(format!("is not a whole glTF model: {cause}")))?;
        if !json["asset"]["version"].as_str().is_some_and(|version| version.starts_with('2')) {
            return Err(refuse("`asset.version` is not 2".into()));
        }
        // Extensions that only refine the look are ignored. Others change how data is stored, so fail.
        let required =
            json.as_object_mut().and_then(|fields| fields.remove("extensionsRequired")).unwrap_or_default();
        let is_harmless = |name: &str| {
            name.starts_with("KHR_materials_")
                || ["KHR_texture_transform", "KHR_lights_punctual"].contains(&name)
        };
        if let Some(name) = required
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_str)
            .find(|name| !is_harmless(name))
        {
            return Err(refuse(format!("it requires the extension {name}, which cannot be imported")));
        }
        let document = Gltf::from_slice(json.to_string().as_bytes())
            .map_err(|cause| refuse(format!("is damaged: {cause}")))?
            .document;
        let mut source = Self { path: path.into(), document, json, buffers: Vec::new() };
        for buffer in source.document.clone().buffers() {
            let bytes = match buffer.source() {
                buffer::Source::Bin => blob.take().unwrap_or_default(),
                buffer::Source::Uri(uri) => source.fetch(uri)?,
            };
            if bytes.len() < buffer.length() {
                return Err(refuse(format!("`buffers[{}]` is cut short", buffer.index())));
            }
            source.buffers.push(bytes);
        }
        Ok(source)
    }

    pub fn refuse(&self, cause: impl Display) -> BadInput {
        BadInput::new(&self.path, cause, EXPORT_AGAIN)
    }

    /// Reads a URI. Asset packs often keep their author's paths, so nearby folders are searched too.
    fn fetch(&self, uri: &str) -> Result<Vec<u8>, BadInput> {
        if let Some((_, digits)) = uri.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
            return base64::prelude::BASE64_STANDARD
                .decode(digits)
                .map_err(|cause| self.refuse(format!("data inside it is damaged: {cause}")));
        }
        let named = beside(&self.path, uri);
        let near = ["", "Textures", "textures", "../Textures", "../textures"]
            .map(|folder| self.path.with_file_name(folder).join(named.file_name().unwrap_or_default()));
        let found = [named].into_iter().chain(near).find(|path| path.is_file());
        let missing = || {
            BadInput::new(
                &self.path,
                format!("it needs `{uri:.200}`, which is not beside it"),
                "Copy the model's whole folder, with its textures and its .bin file.",
            )
        };
        text::read_bytes(&found.ok_or_else(missing)?, SIZE_LIMIT)
    }

    pub fn picture(&self, picture: gltf::Image) -> Result<RgbaImage, BadInput> {
        let bytes = match picture.source() {
            Picture::Uri { uri, .. } => self.fetch(uri)?,
            Picture::View { view, .. } => self.buffers[view.buffer().index()]
                .iter()
                .skip(view.offset())
                .take(view.length())
                .copied()
                .collect(),
        };
        let mut limits = image::Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(PICTURE_LIMIT), Some(PICTURE_LIMIT));
        let read = image::ImageReader::new(std::io::Cursor::new(bytes))
            .with_guessed_format()
            .map_err(image::ImageError::from)
            .and_then(|mut reader| {
                reader.limits(limits);
                reader.decode()
            });
        let read = read.map_err(|cause| {
            self.refuse(format!(
                "`images[{}]` is not a picture of up to {PICTURE_LIMIT} pixels a side: {cause}",
                picture.index()
            ))
        })?;
        Ok(if read.width().max(read.height()) > PICTURE_SIDE {
            read.thumbnail(PICTURE_SIDE, PICTURE_SIDE)
        } else {
            read
        }
        .into_rgba8())
    }
}
