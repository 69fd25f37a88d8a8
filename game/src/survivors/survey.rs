//! Reads a stage out of a scene.

use super::scripts::Wasteland;
use crate::{
    horde::{frame_and_start, Costume, Wardrobe},
    scripts::{check_range, fault, only},
    BadInput,
};
use fyrox::{resource::model::ModelResource, scene::graph::Graph};
use rules::survivors::{Stage, SurvivorsTuning};
use std::path::Path;

pub fn stage(graph: &Graph, file: &Path) -> Result<Stage, BadInput> {
    frame_and_start(graph, file).map(|(frame, start)| Stage { frame, start })
}

/// What the view draws with. It is found for every run, so a level is refused with no window just as it is with one.
pub struct Cast {
    pub hero: ModelResource,
    pub sword: ModelResource,
    /// In the order of the preset's enemies.
    pub enemies: Vec<Costume>,
    pub casting: Vec<Option<Costume>>,
    pub chunk_size: f32,
}

impl Cast {
    pub fn find(graph: &Graph, file: &Path, tuning: &SurvivorsTuning) -> Result<Self, BadInput> {
        let (_, node, wasteland) = only::<Wasteland>(graph, file)?;
        let (wardrobe, names) = (
            Wardrobe { prefabs: &wasteland.prefabs, node, file },
            tuning.enemies.iter().map(|enemy| &enemy.prefab),
        );
        let linked = |prefab: &Option<ModelResource>, field: &str, example: &str| {
            let remedy = format!("Link data/prefabs/wasteland/{example}.rgs.");
            prefab.clone().ok_or_else(|| fault(file, node, format!("`{field}` is empty"), &remedy))
        };
        Ok(Self {
            hero: linked(&wasteland.hero_prefab, "hero_prefab", "knight")?,
            sword: linked(&wasteland.sword_prefab, "sword_prefab", "longsword")?,
            enemies: wardrobe.find_all("enemies", names.clone())?,
            casting: names.map(|name| wardrobe.find(&format!("{name}_casting"))).collect(),
            chunk_size: check_range(file, node, "chunk_size", *wasteland.chunk_size, [8.0, 128.0])?,
        })
    }
}
