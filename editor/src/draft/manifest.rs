//! Reads the JSON manifests in which the Blender scripts describe each model.

use fyrox::core::{algebra::Vector3, color::Color};
use game::{
    storage::{assets::damaged, text},
    BadInput,
};
use serde::{de::DeserializeOwned, Deserialize};
use std::path::PathBuf;

#[derive(Deserialize)]
pub struct Manifest {
    pub title: String,
    pub max: Vector3<f32>,
    pub colliders: Vec<BoxCollider>,
    pub lights: Vec<Light>,
    pub motions: Vec<Motion>,
    pub emerge: Option<Vector3<f32>>,
}

#[derive(Deserialize)]
pub struct BoxCollider {
    pub center: Vector3<f32>,
    pub size: Vector3<f32>,
}

#[derive(Deserialize)]
pub struct Light {
    pub position: Vector3<f32>,
    pub color: Hex,
    pub radius: f32,
    pub intensity: f32,
}

#[derive(Deserialize)]
pub struct Motion {
    pub node: String,
    pub kind: String,
    pub rotation: Vector3<f32>,
    pub offset: Vector3<f32>,
}

fn read<T: DeserializeOwned>(name: &str) -> Result<T, BadInput> {
    let path = PathBuf::from(format!("editor/art/manifests/{name}.json"));
    serde_json::from_str(&text::read(&path, text::MEGABYTE)?).map_err(|cause| damaged(&path, cause))
}

/// A colour written as `#rrggbb`.
#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "String")]
pub struct Hex(pub Color);

impl TryFrom<String> for Hex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6);
        let number = digits
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .ok_or(format!("{text} is not #rrggbb"))?;
        let [_, red, green, blue] = number.to_be_bytes();
        Ok(Self(Color::opaque(red, green, blue)))
    }
}

impl Manifest {
    /// Reads the manifest of a model, named as in `furniture/wardrobe`.
    pub fn read(model: &str) -> Result<Self, BadInput> {
        read(model)
    }
}

/// The name of each node of a model, with the material names of its surfaces. The engine's
/// importer keeps the order but drops the names.
pub fn material_names(model: &str) -> Result<Vec<(String, Vec<String>)>, BadInput> {
    // A .glb starts with a header of 12 bytes, then the length and the type of its JSON chunk.
    const JSON_START: usize = 20;
    let path = PathBuf::from(format!("data/models/{model}.glb"));
    let bytes = std::fs::read(&path).map_err(|cause| damaged(&path, cause))?;
    let mut chunks =
        serde_json::Deserializer::from_slice(bytes.get(JSON_START..).unwrap_or_default()).into_iter();
    let gltf: serde_json::Value =
        chunks.next().and_then(Result::ok).ok_or_else(|| damaged(&path, "it has no JSON chunk"))?;
    let item =
        |list: &str, index: &serde_json::Value| &gltf[list][index.as_u64().unwrap_or_default() as usize];
    let name = |of: &serde_json::Value| of["name"].as_str().unwrap_or_default().to_owned();
    let nodes = gltf["nodes"].as_array().into_iter().flatten().map(|node| {
        let primitives = item("meshes", &node["mesh"])["primitives"].as_array().into_iter().flatten();
        (name(node), primitives.map(|primitive| name(item("materials", &primitive["material"]))).collect())
    });
    Ok(nodes.collect())
}
