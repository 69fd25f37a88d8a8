//! Describes the editor's screen in a file, so that a test can click on words and wait on state.

use super::{building::Building, findings::Findings};
use fyrox::{
    core::log::Log,
    engine::ApplicationLoopController,
    graph::SceneGraph,
    gui::{text::Text, text_box::TextBox},
};
use fyroxed_base::{plugin::EditorPlugin, Editor};
use serde_json::json;
use std::path::PathBuf;

pub struct Probe {
    file: PathBuf,
    updates: u64,
}

impl Probe {
    pub fn new(file: PathBuf) -> Self {
        Self { file, updates: 0 }
    }
}

impl EditorPlugin for Probe {
    fn on_post_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.updates += 1;
        super::panel::stay_awake(editor.engine.user_interfaces.first());
        let ui = editor.engine.user_interfaces.first();
        // Walk down the tree, since the engine's own visibility flag is stale in a popup that never opened.
        let mut waiting = vec![ui.root()];
        let shown = std::iter::from_fn(|| {
            let node = ui.try_get_node(waiting.pop()?).ok()?;
            waiting.extend(node.children().iter().rev().filter(|&&child| {
                ui[child].visibility() && ui[child].screen_bounds().y() < ui.screen_size().y
            }));
            Some(node)
        });
        let texts = shown.filter_map(|node| {
            let text =
                node.cast::<Text>().map(Text::text).or_else(|| node.cast::<TextBox>().map(TextBox::text))?;
            let bounds = node.screen_bounds();
            Some(json!({ "text": text, "at": [bounds.x() + bounds.w().min(16.0) / 2.0, bounds.center().y] }))
        });
        let open = editor.scenes.current_scene_entry_ref();
        let state = json!({ "frame": self.updates, "scene": open.path, "plan": Building::plan_on_screen(editor), "is_busy": Building::is_busy(editor), "is_playing": !editor.mode.is_edit(), "is_checking": Building::awaits_check(editor) || Findings::is_busy(editor), "is_saved": !open.has_unsaved_changes, "texts": Vec::from_iter(texts) });
        Log::verify(game::storage::write_unsynced(&self.file, state.to_string().as_bytes()));
    }
}
