//! Reads a field out of a scene.

use super::scripts::{Bumper, Courtyard, Tile};
use crate::{
    game_api::prelude::*,
    horde::{frame_and_start, EnemyModel, EnemyModels},
    scripts::{check_range, fault, only, scripted},
};
use fyrox::resource::model::ModelResource;
use rules::ricochet::{Field, RicochetTuning};

const MOST_BUMPERS: usize = 64;

pub fn field(graph: &Graph, file: &Path) -> Result<Field, BadInput> {
    let (frame, start) = frame_and_start(graph, file)?;
    let (_, tile_node, tile) = only::<Tile>(graph, file)?;
    let bumpers = scripted::<Bumper>(graph).enumerate().map(|(index, (_, node, bumper))| {
        if index == MOST_BUMPERS {
            return Err(fault(
                file,
                node,
                format!("it is beyond the limit of {MOST_BUMPERS} bumpers"),
                "Remove some.",
            ));
        }
        let (middle, along) = (node.global_position().xz(), node.side_vector().xz());
        let length = check_range(file, node, "size", bumper.size.x * along.norm(), [0.1, 16.0])?;
        let width = check_range(file, node, "size", bumper.size.y * node.look_vector().norm(), [0.1, 16.0])?;
        let half = along.normalize() * (length - width).max(0.0) / 2.0;
        // Rounded, since the last bit of a sine differs between systems.
        let ends = [middle - half, middle + half].map(|end| end.map(|metres| (metres * 64.0).round() / 64.0));
        Ok(rules::ricochet::Bumper {
            ends,
            radius: (width * 32.0).round() / 64.0,
            bounces: (*bumper.bounces).min(4),
            is_lit: false,
        })
    });
    Ok(Field {
        frame,
        start,
        bumpers: bumpers.collect::<Result<_, _>>()?,
        tile: check_range(file, tile_node, "size", *tile.size, [16.0, 256.0])?,
    })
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
        let mut player = (*courtyard.player_prefab).clone().ok_or_else(no_player)?;
        for (index, own) in tuning.players.iter().enumerate().filter(|(_, own)| !own.prefab.is_empty()) {
            let (prefab, _) = models.need("players", index, &own.prefab)?;
            player = if own.name == tuning.player { prefab } else { player };
        }
        Ok(Self {
            player,
            enemies: models.find_all("enemies", tuning.enemies.iter().map(|enemy| &enemy.prefab))?,
            projectiles: models
                .find_all("projectiles", tuning.projectiles.iter().map(|projectile| &projectile.prefab))?,
            power_ups: models
                .find_all("power_ups", tuning.power_ups.iter().map(|power_up| &power_up.name))?,
        })
    }
}
