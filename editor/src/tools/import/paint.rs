//! The game's shader takes one picture and no colours, so every kind of paint becomes a picture.

use super::source::Source;
use fyrox::core::algebra::{Matrix3, Vector2, Vector3};
use game::BadInput;
use gltf::Material;
use image::{Rgba, RgbaImage};
use std::collections::HashMap;

/// Pixels along a side of the picture of plain colours. It has room for all that four bits a channel can say.
const PALETTE_SIDE: u32 = 64;

fn from_linear(light: f32) -> u8 {
    (light.clamp(0.0, 1.0).powf(1.0 / 2.2) * 255.0).round() as u8
}

pub fn to_png(picture: &RgbaImage) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture
        .write_to(&mut bytes, image::ImageFormat::Png)
        .expect("a picture in memory can be written to memory");
    bytes.into_inner()
}

pub fn colour_of(material: &Material) -> Vector3<f32> {
    match material.index() {
        Some(_) => Vector3::from_row_slice(&material.pbr_metallic_roughness().base_color_factor()[..3]),
        // glTF's own default is a glaring white.
        None => Vector3::repeat(0.6),
    }
}

/// Its texture, multiplied by its colour.
pub fn picture_of(source: &Source, material: &Material) -> Result<Option<RgbaImage>, BadInput> {
    let Some(texture) = material.pbr_metallic_roughness().base_color_texture() else { return Ok(None) };
    let (mut picture, tint) =
        (source.picture(texture.texture().source())?, colour_of(material).map(from_linear));
    for pixel in picture.pixels_mut() {
        (0..3).for_each(|channel| {
            pixel[channel] = (u32::from(pixel[channel]) * u32::from(tint[channel]) / 255) as u8
        });
    }
    Ok(Some(picture))
}

/// What `KHR_texture_transform` does to its texture coordinates.
pub fn placement_of(source: &Source, material: &Material) -> Matrix3<f32> {
    let texture = &source.json["materials"][material.index().unwrap_or_default()]["pbrMetallicRoughness"]
        ["baseColorTexture"];
    let transform = &texture["extensions"]["KHR_texture_transform"];
    let pair = |field: &str, usual: f64| {
        Vector2::from_fn(|axis, _| transform[field][axis].as_f64().unwrap_or(usual) as f32)
    };
    let turn = Matrix3::new_rotation(-transform["rotation"].as_f64().unwrap_or_default() as f32);
    Matrix3::new_translation(&pair("offset", 0.0))
        * turn
        * Matrix3::new_nonuniform_scaling(&pair("scale", 1.0))
}

/// A pixel for each plain colour.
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
