//! Reads a field out of a scene.

use super::scripts::{Courtyard, Tile};
use crate::{
    game_api::prelude::*,
    horde::{frame_and_start, EnemyModel, EnemyModels},
    scripts::{check_range, fault, only},
};
use fyrox::resource::model::ModelResource;
use rules::ricochet::{Field, RicochetTuning};

pub fn field(graph: &Graph, file: &Path) -> Result<Field, BadInput> {
    let (frame, start) = frame_and_start(graph, file)?;
    let (_, tile_node, tile) = only::<Tile>(graph, file)?;
    Ok(Field { frame, start, tile: check_range(file, tile_node, "size", *tile.size, [16.0, 256.0])? })
}

/// The prefabs that the view draws with, in the order of the preset's lists.
pub struct Prefabs {
    pub player: ModelResource,
    pub enemies: Vec<EnemyModel>,
    pub projectiles: Vec<EnemyModel>,
    pub power_ups: Vec<EnemyModel>,
}

impl Prefabs {
    pub fn find(graph: &Graph, file: &Path, tuning: &RicochetTuning) -> Result<Self, BadInput> {
        let (_, node, courtyard) = only::<Courtyard>(graph, file)?;
        let models = EnemyModels { prefabs: &courtyard.prefabs, node, file };
        let no_player =
            || fault(file, node, "`player_prefab` is empty", "Link data/prefabs/courtyard/mage.rgs.");
        Ok(Self {
            player: (*courtyard.player_prefab).clone().ok_or_else(no_player)?,
            enemies: models.find_all("enemies", tuning.enemies.iter().map(|enemy| &enemy.prefab))?,
            projectiles: models
                .find_all("projectiles", tuning.projectiles.iter().map(|projectile| &projectile.prefab))?,
            power_ups: models
                .find_all("power_ups", tuning.power_ups.iter().map(|power_up| &power_up.name))?,
        })
    }
}
