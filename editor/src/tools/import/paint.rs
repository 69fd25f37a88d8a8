//! Reads a glTF material's look. The game's shaders take no plain colour, so colours become textures too.

use super::source::Source;
use fyrox::core::algebra::{Matrix3, Vector2, Vector3, Vector4};
use game::BadInput;
use gltf::{material::AlphaMode, Material};
use image::{Rgba, RgbaImage};
use serde_json::Value;
use std::collections::HashMap;

/// The side of the palette texture in pixels. It has room for every colour at four bits per channel.
const PALETTE_SIDE: u32 = 64;

pub fn from_linear(light: f32) -> u8 {
    (light.clamp(0.0, 1.0).powf(1.0 / 2.2) * 255.0).round() as u8
}

pub fn to_png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, image::ImageFormat::Png)
        .expect("a picture in memory can be written to memory");
    bytes.into_inner()
}

pub struct Paint {
    /// The base colour in linear RGB, with its opacity.
    pub colour: Vector4<f32>,
    /// The texture, already multiplied by `colour` but not by its opacity.
    pub picture: Option<RgbaImage>,
    /// Which texture coordinates the picture uses, and what `KHR_texture_transform` does to them.
    pub coordinates: u32,
    pub placement: Matrix3<f32>,
    pub alpha: AlphaMode,
    /// The opacity below which a masked material is cut out.
    pub cutoff: f32,
    pub is_double_sided: bool,
    /// Whether the colour and texture are fully opaque. Exporters often mark such a material as clear anyway.
    pub is_solid: bool,
}

impl Paint {
    pub fn of(source: &Source, material: &Material) -> Result<Self, BadInput> {
        let json = material.index().map_or(&Value::Null, |index| &source.json["materials"][index]);
        // Older models have their colours in this extension alone.
        let (factor, texture) = match &json["extensions"]["KHR_materials_pbrSpecularGlossiness"] {
            Value::Null => (
                &json["pbrMetallicRoughness"]["baseColorFactor"],
                &json["pbrMetallicRoughness"]["baseColorTexture"],
            ),
            older => (&older["diffuseFactor"], &older["diffuseTexture"]),
        };
        let colour = match json {
            // A primitive with no material is grey, because glTF's own default is a glaring white.
            Value::Null => Vector4::new(0.6, 0.6, 0.6, 1.0),
            _ => Vector4::from_fn(|channel, _| factor[channel].as_f64().unwrap_or(1.0) as f32),
        };
        let image =
            texture["index"].as_u64().and_then(|index| source.document.textures().nth(index as usize));
        let mut picture = image.map(|texture| source.picture(texture.source())).transpose()?;
        let (tint, alpha) = (colour.xyz().map(from_linear), material.alpha_mode());
        for pixel in picture.iter_mut().flat_map(|picture| picture.pixels_mut()) {
            (0..3).for_each(|channel| {
                pixel[channel] = (u32::from(pixel[channel]) * u32::from(tint[channel]) / 255) as u8
            });
            pixel[3] = if alpha == AlphaMode::Opaque { 255 } else { pixel[3] };
        }
        Ok(Self {
            is_solid: colour.w >= 1.0
                && picture.iter().flat_map(RgbaImage::pixels).all(|pixel| pixel[3] == 255),
            colour,
            picture,
            coordinates: texture["texCoord"].as_u64().unwrap_or(0) as u32,
            placement: placement_of(&texture["extensions"]["KHR_texture_transform"]),
            alpha,
            cutoff: material.alpha_cutoff().unwrap_or(0.5),
            is_double_sided: material.double_sided(),
        })
    }
}

fn placement_of(transform: &Value) -> Matrix3<f32> {
    let pair = |field: &str, usual: f64| {
        Vector2::from_fn(|axis, _| transform[field][axis].as_f64().unwrap_or(usual) as f32)
    };
    let turn = Matrix3::new_rotation(-transform["rotation"].as_f64().unwrap_or_default() as f32);
    Matrix3::new_translation(&pair("offset", 0.0))
        * turn
        * Matrix3::new_nonuniform_scaling(&pair("scale", 1.0))
}

/// A texture with one pixel for each plain colour.
#[derive(Default)]
pub struct Palette {
    places: HashMap<[u8; 3], u32>,
    colours: Vec<[u8; 3]>,
}

impl Palette {
    /// The texture coordinates of a linear colour. Colours that are nearly alike share a pixel.
    pub fn spot(&mut self, colour: Vector3<f32>) -> Vector2<f32> {
        let colour: [u8; 3] = colour.map(from_linear).into();
        let place = *self.places.entry(colour.map(|channel| channel >> 4)).or_insert_with(|| {
            self.colours.push(colour);
            self.colours.len() as u32 - 1
        });
        Vector2::new(place % PALETTE_SIDE, place / PALETTE_SIDE)
            .map(|pixel| (pixel as f32 + 0.5) / PALETTE_SIDE as f32)
    }

    pub fn picture(&self) -> RgbaImage {
        RgbaImage::from_fn(PALETTE_SIDE, PALETTE_SIDE, |x, y| {
            let [red, green, blue] =
                self.colours.get((y * PALETTE_SIDE + x) as usize).copied().unwrap_or_default();
            Rgba([red, green, blue, 255])
        })
    }
}
