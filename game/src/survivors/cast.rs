//! Finds the prefab for each Look that a preset names.

use super::scripts::Wasteland;
use crate::{
    files::{assets::Assets, ron_text::is_in_name},
    horde::{Costume, Look, Wardrobe},
    scripts::{check_range, fault, of_prefab, only},
    BadInput,
};
use fyrox::{core::color::Color, resource::model::ModelResource, scene::graph::Graph};
use rules::survivors::SurvivorsTuning;
use std::path::{Path, PathBuf};

/// Every level has these without listing them, so that one made for an earlier preset plays with the present one.
pub const COMMON_PREFABS: &str = "data/prefabs/warband";

/// What the view draws with. It is found for every run, so a level is refused with no window just as it is with one.
pub struct Cast {
    pub hero: ModelResource,
    pub sword: ModelResource,
    pub chunk_size: f32,
    pub level: Wasteland,
}

fn common(look: &str) -> Option<PathBuf> {
    Some(Path::new(COMMON_PREFABS).join(format!("{look}.rgs")))
        .filter(|path| look.chars().all(is_in_name) && path.is_file())
}

impl Cast {
    pub fn find(graph: &Graph, file: &Path, tuning: &SurvivorsTuning) -> Result<Self, BadInput> {
        let (_, node, wasteland) = only::<Wasteland>(graph, file)?;
        let linked = |prefab: &Option<ModelResource>, field: &str, example: &str| {
            let remedy = format!("Link data/prefabs/wasteland/{example}.rgs.");
            prefab.clone().ok_or_else(|| fault(file, node, format!("`{field}` is empty"), &remedy))
        };
        let (hero, sword) = (
            linked(&wasteland.hero_prefab, "hero_prefab", "knight")?,
            linked(&wasteland.sword_prefab, "sword_prefab", "longsword")?,
        );
        let staged = tuning.clone().on_stage(&wasteland.stage).map_err(|cause| {
            fault(file, node, cause, "Name one of its preset's stages, or clear the field.")
        })?;
        let enemies = staged.enemies.iter().enumerate().filter(|(_, enemy)| staged.brings(&enemy.name));
        let characters = tuning
            .characters
            .iter()
            .enumerate()
            .flat_map(|(index, own)| [&own.prefab, &own.missile].map(|look| ("characters", index, look)));
        let spells =
            tuning.spells.iter().enumerate().flat_map(|(index, own)| {
                [&own.prefab, &own.evolved_prefab].map(|look| ("spells", index, look))
            });
        let wardrobe = Wardrobe { prefabs: &wasteland.prefabs, node, file };
        for (list, index, look) in enemies
            .map(|(index, own)| ("enemies", index, &own.prefab))
            .chain(characters.filter(|own| !own.2.is_empty()))
            .chain(spells)
        {
            if common(look).is_none() {
                wardrobe.need(list, index, look)?;
            }
        }
        let chunk_size = check_range(file, node, "chunk_size", *wasteland.chunk_size, [8.0, 128.0])?;
        Ok(Self { hero, sword, chunk_size, level: wasteland.clone() })
    }

    /// The level's own, or else a common one.
    pub fn costume(&self, look: &str, assets: &Assets) -> Result<Option<Costume>, BadInput> {
        let own = self
            .level
            .prefabs
            .iter()
            .flatten()
            .find(|prefab| of_prefab::<Look>(prefab).is_some_and(|own| *own.look == look));
        let prefab = own.cloned().map(Ok).or_else(|| Some(assets.load(common(look)?))).transpose()?;
        Ok(prefab.map(|prefab| {
            let colour = of_prefab::<Look>(&prefab).map_or(Color::WHITE, |own| *own.colour);
            (prefab, colour)
        }))
    }

    /// For a look that has been checked, or is empty.
    pub fn costume_or(
        &self,
        look: &str,
        usual: &ModelResource,
        assets: &Assets,
    ) -> Result<Costume, BadInput> {
        Ok(self.costume(look, assets)?.unwrap_or((usual.clone(), Color::opaque(0xc8, 0xdc, 0xf0))))
    }
}
