//! Reads a field out of a scene.

use super::scripts::{Courtyard, Look, Start, Tile};
use crate::{
    arcade::Lens,
    scripts::{self, check_range, fault, of_prefab, only},
    BadInput,
};
use fyrox::{core::color::Color, resource::model::ModelResource, scene::graph::Graph};
use rules::ricochet::{Field, Frame, RicochetTuning};
use std::path::Path;

/// Metres from the start to the nearest edge of the view, and to its furthest corner.
const VIEW_RANGE: [f32; 2] = [3.0, 100.0];

pub fn field(graph: &Graph, file: &Path) -> Result<Field, BadInput> {
    let start = scripts::start::<Start>(graph, file, "a node with a Start script")?.1.global_position().xz();
    let (_, tile_node, tile) = only::<Tile>(graph, file)?;
    // Rounded, since the last bit of a tangent differs between systems.
    let corners = Lens::find(graph, file)?
        .corners_at(0.0)
        .map(|corner| (corner - start).map(|metres| (metres * 16.0).round() / 16.0));
    let frame = Frame::new(corners);
    let turns = [0, 1, 2, 3].map(|corner| corners[corner].perp(&corners[(corner + 1) % 4]) > 0.0);
    if turns.contains(&!turns[0])
        || frame.beyond(Default::default()) > -VIEW_RANGE[0]
        || frame.reach() > VIEW_RANGE[1]
    {
        let cause = format!(
            "the camera must see the ground from {} to {} m on every side of the start",
            VIEW_RANGE[0], VIEW_RANGE[1]
        );
        return Err(BadInput::new(file, cause, "Aim it down at the start, with no horizon in view."));
    }
    Ok(Field { frame, start, tile: check_range(file, tile_node, "size", *tile.size, [16.0, 256.0])? })
}

/// The prefabs that the view draws with, each with its colour, in the order of the preset's lists.
pub struct Cast {
    pub player: ModelResource,
    pub enemies: Vec<(ModelResource, Color)>,
    pub projectiles: Vec<(ModelResource, Color)>,
    pub power_ups: Vec<(ModelResource, Color)>,
}

impl Cast {
    pub fn find(graph: &Graph, file: &Path, tuning: &RicochetTuning) -> Result<Self, BadInput> {
        let (_, node, courtyard) = only::<Courtyard>(graph, file)?;
        let looks: Vec<_> = courtyard
            .prefabs
            .iter()
            .flatten()
            .filter_map(|prefab| Some((prefab, of_prefab::<Look>(prefab)?)))
            .collect();
        let find = |list: &str, names: Vec<&String>| {
            let found = names.into_iter().enumerate().map(|(index, name)| {
                let look = looks
                    .iter()
                    .find(|(_, look)| *look.look == *name)
                    .map(|(prefab, look)| ((*prefab).clone(), *look.colour));
                look.ok_or_else(|| {
                    let cause =
                        format!("`prefabs` has no `{name}`, which the preset's `{list}[{index}]` names");
                    fault(
                        file,
                        node,
                        cause,
                        "Add a prefab with that Look to the list, or correct the name in the preset.",
                    )
                })
            });
            found.collect::<Result<Vec<_>, _>>()
        };
        let no_player =
            || fault(file, node, "`player_prefab` is empty", "Link data/prefabs/courtyard/mage.rgs.");
        Ok(Self {
            player: (*courtyard.player_prefab).clone().ok_or_else(no_player)?,
            enemies: find("enemies", tuning.enemies.iter().map(|enemy| &enemy.prefab).collect())?,
            projectiles: find(
                "projectiles",
                tuning.projectiles.iter().map(|projectile| &projectile.prefab).collect(),
            )?,
            power_ups: find("power_ups", tuning.power_ups.iter().map(|power_up| &power_up.name).collect())?,
        })
    }
}
