//! Reads the view's bounds and the enemy prefabs from a level.

use super::{Look, Start};
use crate::{
    arcade::DioramaCamera,
    game_api::prelude::*,
    scripts::{self, fault, of_prefab},
};
use fyrox::resource::model::ModelResource;
use rules::horde::ViewBounds;

/// The minimum metres from the start to the view's nearest edge, and the maximum to its furthest corner.
const VIEW_RANGE: [f32; 2] = [3.0, 100.0];

pub fn frame_and_start(graph: &Graph, file: &Path) -> Result<(ViewBounds, Vec2), BadInput> {
    let start = scripts::start::<Start>(graph, file, "a node with a Start script")?.1.global_position().xz();
    // Rounded, since the last bit of a tangent differs between systems.
    let corners = DioramaCamera::find(graph, file)?
        .corners_at(0.0)
        .map(|corner| (corner - start).map(|metres| (metres * 16.0).round() / 16.0));
    let frame = ViewBounds::new(corners);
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
    Ok((frame, start))
}

/// A prefab, and the colour in its Look script.
pub type EnemyModel = (ModelResource, Color);

/// The `prefabs` field of a level's main script.
pub struct EnemyModels<'a> {
    pub prefabs: &'a [Option<ModelResource>],
    pub node: &'a Node,
    pub file: &'a Path,
}

impl EnemyModels<'_> {
    pub fn find(&self, name: &str) -> Option<EnemyModel> {
        self.prefabs.iter().flatten().find_map(|prefab| {
            of_prefab::<Look>(prefab)
                .filter(|look| *look.look == name)
                .map(|look| (prefab.clone(), *look.colour))
        })
    }

    /// Finds the prefab that entry `index` of a preset's list names, or reports that it is missing.
    pub fn need(&self, list: &str, index: usize, name: &str) -> Result<EnemyModel, BadInput> {
        self.find(name).ok_or_else(|| {
            let cause = format!("`prefabs` has no `{name}`, which the preset's `{list}[{index}]` names");
            fault(
                self.file,
                self.node,
                cause,
                "Add a prefab with that Look to the list, or correct the name in the preset.",
            )
        })
    }

    /// Calls `need` for each entry of a list.
    pub fn find_all<'a>(
        &self,
        list: &str,
        names: impl Iterator<Item = &'a String>,
    ) -> Result<Vec<EnemyModel>, BadInput> {
        names.enumerate().map(|(index, name)| self.need(list, index, name)).collect()
    }
}
