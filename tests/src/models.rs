//! Test glTF models with the quirks that are common in free asset packs.

use crate::program::Sandbox;
use serde_json::{json, Value};

/// Two meshes in one buffer: a unit square that faces +z, with texture coordinates, and a triangle.
pub fn buffer() -> Vec<u8> {
    let positions = [0., 0., 0., 1., 0., 0., 1., 1., 0., 0., 1., 0.0f32];
    let spots = [0., 1., 1., 1., 1., 0., 0., 0.0f32];
    positions
        .iter()
        .chain(&spots)
        .flat_map(|number| number.to_le_bytes())
        .chain([0u16, 1, 2, 0, 2, 3].into_iter().flat_map(u16::to_le_bytes))
        .collect()
}

/// A model of five triangles, 3 by 2 by 1 m. Its meshes are out of node order, one is shared and mirrored,
/// and one has no material.
pub fn model(texture: &str) -> Value {
    json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [
            { "mesh": 1, "children": [1, 2], "translation": [5, 5, 5] },
            { "mesh": 0, "translation": [0, 0, 1], "scale": [1, 2, 1] },
            { "mesh": 0, "scale": [-2, 1, 1] },
        ],
        "meshes": [
            { "primitives": [{ "attributes": { "POSITION": 0, "TEXCOORD_0": 1 }, "indices": 2, "material": 0 }] },
            { "primitives": [{ "attributes": { "POSITION": 3 } }] },
        ],
        "materials": [{ "pbrMetallicRoughness": { "baseColorTexture": { "index": 0 } } }],
        "textures": [{ "source": 0 }],
        "images": [{ "uri": texture }],
        "buffers": [{ "byteLength": 92 }],
        "bufferViews": [
            { "buffer": 0, "byteLength": 48 },
            { "buffer": 0, "byteOffset": 48, "byteLength": 32 },
            { "buffer": 0, "byteOffset": 80, "byteLength": 12 },
        ],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0] },
            { "bufferView": 1, "componentType": 5126, "count": 4, "type": "VEC2" },
            { "bufferView": 2, "componentType": 5123, "count": 6, "type": "SCALAR" },
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0] },
        ],
    })
}

pub fn as_glb(model: &Value) -> Vec<u8> {
    let mut text = model.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let chunk = |kind: &[u8], bytes: &[u8]| [&(bytes.len() as u32).to_le_bytes(), kind, bytes].concat();
    let chunks = [chunk(b"JSON", &text), chunk(b"BIN\0", &buffer())].concat();
    [b"glTF".as_slice(), &2u32.to_le_bytes(), &(12 + chunks.len() as u32).to_le_bytes(), &chunks].concat()
}

/// Writes the model as `kit/NAME`, with a single-colour texture in a folder beside it.
pub fn write_kit(sandbox: &Sandbox, name: &str, colour: [u8; 3]) {
    sandbox.write(&format!("kit/{name}"), as_glb(&model("Textures/colour%20map.png")));
    sandbox.write("kit/Textures/colour map.png", "");
    image::RgbImage::from_pixel(4, 4, colour.into())
        .save(sandbox.path("kit/Textures/colour map.png"))
        .unwrap();
}
