//! Keeps the pieces of the wall kit on a grid of whole metres and quarter turns, however they are placed.

use fyrox::core::algebra::Point3;
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor};
use game::game_api::prelude::*;
use rules::ground::yaw_of;
use std::f32::consts::FRAC_PI_2;

pub struct Snapping;

/// The name in `data/prefabs/house` of the prefab that a node is an instance of.
pub fn kit_name(node: &Node, assets: &Assets) -> Option<String> {
    let path = assets.manager.resource_path(node.resource().filter(|_| node.is_resource_instance_root())?)?;
    Some(path.strip_prefix("data/prefabs/house").ok()?.file_stem()?.to_string_lossy().into())
}

impl EditorPlugin for Snapping {
    // This runs after each command, so a dragged node only snaps when the drag ends.
    fn on_sync_to_model(&mut self, editor: &mut Editor) {
        let (entry, assets) = (editor.scenes.current_scene_entry_ref(), Assets::of(&editor.engine));
        let Some((open, selection)) =
            entry.controller.downcast_ref::<GameScene>().zip(entry.selection.as_graph())
        else {
            return;
        };
        let graph = &mut editor.engine.scenes[open.scene].graph;
        for &handle in selection.nodes() {
            let is_kit = |node: &&Node| {
                kit_name(node, &assets).is_some_and(|name| name.contains("wall") || name == "door")
            };
            let Some(node) = graph.try_get_node(handle).ok().filter(is_kit) else { continue };
            let Ok(parent) = graph.try_get_node(node.parent()) else { continue };
            let (own, to_world) = (node.local_transform(), parent.global_transform());
            let place = to_world.transform_point(&Point3::from(**own.position())).map(f32::round);
            let position = to_world.try_inverse().unwrap_or_default().transform_point(&place).coords;
            let turns = (yaw_of((**own.rotation() * Vector3::z()).xz()) / FRAC_PI_2).round();
            let rotation = UnitQuaternion::from_axis_angle(&Vector3::y_axis(), turns * FRAC_PI_2);
            if (position - **own.position()).norm() > 1e-4 || rotation.angle_to(own.rotation()) > 1e-3 {
                graph[handle].local_transform_mut().set_position(position).set_rotation(rotation);
                editor.message_sender.send(fyroxed_base::Message::ForceSync);
            }
        }
    }
}
