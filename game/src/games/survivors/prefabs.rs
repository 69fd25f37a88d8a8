//! Finds the prefab for each Look that a preset names.

use super::scripts::Wasteland;
use crate::{
    game_api::prelude::*,
    horde::{EnemyModel, EnemyModels, Look},
    scripts::{check_range, fault, of_prefab, only},
    storage::ron_text::is_in_name,
};
use fyrox::resource::model::ModelResource;
use rules::survivors::SurvivorsTuning;
use std::path::PathBuf;

/// The folder of prefabs that every level has without listing them, so older levels work with newer presets.
pub const COMMON_PREFABS: &str = "data/prefabs/warband";

/// The prefabs that the view draws with. Headless runs look them up too, so they refuse the same levels.
pub struct Prefabs {
    pub hero: ModelResource,
    pub sword: ModelResource,
    pub chunk_size: f32,
    pub level: Wasteland,
}

fn common(look: &str) -> Option<PathBuf> {
    Some(Path::new(COMMON_PREFABS).join(format!("{look}.rgs")))
        .filter(|path| look.chars().all(is_in_name) && path.is_file())
}

impl Prefabs {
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
        let models = EnemyModels { prefabs: &wasteland.prefabs, node, file };
        for (list, index, look) in enemies
            .map(|(index, own)| ("enemies", index, &own.prefab))
            .chain(characters.filter(|own| !own.2.is_empty()))
            .chain(spells)
        {
            if common(look).is_none() {
                models.need(list, index, look)?;
            }
        }
        let chunk_size = check_range(file, node, "chunk_size", *wasteland.chunk_size, [8.0, 128.0])?;
        Ok(Self { hero, sword, chunk_size, level: wasteland.clone() })
    }

    /// Finds the prefab and colour for a look: the level's own if it has one, or else a common one.
    pub fn model(&self, look: &str, assets: &Assets) -> Result<Option<EnemyModel>, BadInput> {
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

    /// Like `model`, but falls back to `usual`. `look` must be empty, or already checked by `find`.
    pub fn model_or(
        &self,
        look: &str,
        usual: &ModelResource,
        assets: &Assets,
    ) -> Result<EnemyModel, BadInput> {
        Ok(self.model(look, assets)?.unwrap_or((usual.clone(), Color::opaque(0xc8, 0xdc, 0xf0))))
    }
}
