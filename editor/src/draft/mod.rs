//! Drafts the shipped materials, prefabs and screens through the engine's API.
//!
//! The files that it writes are the source of truth: the game never runs this code, and a file
//! that has been edited since it was drafted is left alone. Levels are not drafted: see `builder`.

mod actors;
mod cabinets;
mod courtyard;
mod draft_record;
mod dungeon;
mod furnishings;
mod kit;
mod manifest;
mod materials;
pub mod nodes;
mod reef;
mod screens;
mod survivors_looks;
mod wasteland;

use draft_record::DraftRecord;
use fyrox::{
    asset::{Resource, TypedResourceData},
    core::visitor::{Visit, Visitor},
    scene::Scene,
};
use game::{
    app::headless_engine,
    storage::{assets::Assets, level},
    BadInput, Failure,
};
use std::{collections::HashMap, path::Path};

pub fn everything() -> Result<(), Failure> {
    let (_engine, assets) = headless_engine()?;
    let mut drafter = Drafter { assets, record: DraftRecord::open()? };
    // Each stage may refer to the files of those before it.
    let stages = [
        materials::draft,
        furnishings::draft,
        actors::draft,
        actors::draft_residents,
        screens::draft,
        reef::draft_prefabs,
        dungeon::draft_prefabs,
        courtyard::draft_prefabs,
        survivors_looks::draft,
        wasteland::draft_prefabs,
    ];
    for stage in stages {
        stage(&mut drafter)?;
        // Gives the new files their ids, so that the next stage can refer to them.
        drafter.assets.manager.update_or_load_registry();
    }
    Ok(())
}

pub struct Drafter {
    assets: Assets,
    record: DraftRecord,
}

impl Drafter {
    /// A drafter for tools that only build scenes in memory, and so need no draft record.
    pub fn without_record(assets: Assets) -> Self {
        Self { assets, record: DraftRecord::default() }
    }

    /// Loads an asset. `path` is relative to `data`.
    pub fn load<T: TypedResourceData>(&self, path: &str) -> Result<Resource<T>, BadInput> {
        self.assets.load(format!("data/{path}"))
    }

    fn save_scene(&mut self, path: &str, scene: &mut Scene) -> Result<(), Failure> {
        nodes::give_stable_ids(&mut scene.graph, path);
        self.record.write(Path::new(path), &level::to_text(scene)?)
    }

    fn save(&mut self, path: &str, region: &str, content: &mut impl Visit) -> Result<(), Failure> {
        let mut visitor = Visitor::new();
        content.visit(region, &mut visitor).map_err(|cause| Failure::System(format!("{path}: {cause}")))?;
        self.record.write(Path::new(path), &with_stable_embedded_ids(visitor.save_ascii_to_string(), path))
    }
}

/// Strips a file's indentation, which is a quarter of it and which the engine's reader ignores.
pub fn unindented(text: &str) -> String {
    Vec::from_iter(text.split('\n').map(|line| line.trim_start_matches('\t'))).join("\n")
}

/// The sorted names, without `extension`, of the files in a folder that end in it.
fn stems(folder: &str, extension: &str) -> Result<Vec<String>, BadInput> {
    let entries = std::fs::read_dir(folder)
        .map_err(|cause| BadInput::new(Path::new(folder), cause, "Run editor/art/build first."))?;
    let names = entries.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned());
    let mut stems: Vec<String> =
        names.filter_map(|name| Some(name.strip_suffix(extension)?.into())).collect();
    stems.sort();
    Ok(stems)
}

/// Replaces the random ids of widgets' embedded materials, which would make every draft differ.
fn with_stable_embedded_ids(text: String, file: &str) -> String {
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    let mut seen = HashMap::new();
    for index in 2..lines.len() {
        let is_embedded = lines[index].trim_start().starts_with("Embedded[");
        if let Some((start, random)) = lines[index - 2].split_once("[Uuid<uuid:").filter(|_| is_embedded) {
            let id =
                *seen.entry(random.to_owned()).or_insert_with(|| nodes::stable_id(&format!("{file}{index}")));
            lines[index - 2] = format!("{start}[Uuid<uuid:{id}>]");
        }
    }
    lines.join("\n")
}
