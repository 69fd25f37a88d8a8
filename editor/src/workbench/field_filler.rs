//! Keeps the self-filling script fields up to date while a level is edited.

use fyrox::{core::log::Log, engine::ApplicationLoopController, scene::Scene};
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor, Message};
use game::games::mansion::{
    level_reader::LevelData,
    scripts::{scripted, Room, SpawnManager},
};

/// How many updates to wait after an edit, so that the engine can recompute the nodes' positions.
const SETTLING_UPDATES: u32 = 2;

#[derive(Default)]
pub struct FieldFiller {
    updates_until_fill: Option<u32>,
}

impl EditorPlugin for FieldFiller {
    fn on_sync_to_model(&mut self, _: &mut Editor) {
        self.updates_until_fill = Some(SETTLING_UPDATES);
    }

    fn on_scene_changed(&mut self, _: &mut Editor) {
        self.updates_until_fill = Some(SETTLING_UPDATES);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>() else {
            return;
        };
        let scene = &mut editor.engine.scenes[open.scene];

        let due = self.updates_until_fill == Some(0);
        self.updates_until_fill = self.updates_until_fill.and_then(|updates| updates.checked_sub(1));
        if due && fill_in(scene) {
            editor.message_sender.send(Message::ForceSync);
        }
    }
}

/// Refreshes the rooms' furniture lists and the spawn manager's corrections. Returns whether any changed.
fn fill_in(scene: &mut Scene) -> bool {
    let graph = &mut scene.graph;
    let level_data = LevelData::of_furnishing(graph);
    let mut changed = false;
    for (index, &node) in level_data.room_nodes.iter().enumerate() {
        let pieces: Vec<_> =
            level_data.level.hauntable(index).map(|piece| level_data.piece_nodes[piece]).collect();
        if let Ok(room) = graph.try_get_script_of_mut::<Room>(node) {
            changed |= room.hauntable_furniture != pieces;
            room.hauntable_furniture = pieces;
        }
    }
    let warnings = level_data.warnings(graph);
    let manager = scripted::<SpawnManager>(graph).next().map(|(node, ..)| node);
    if let Some(manager) = manager.and_then(|node| graph.try_get_script_of_mut::<SpawnManager>(node).ok()) {
        warnings.iter().filter(|warning| !manager.corrections.contains(*warning)).for_each(Log::warn);
        let corrections = warnings.join("\n");
        changed |= manager.corrections != corrections;
        manager.corrections = corrections;
    }
    changed
}
