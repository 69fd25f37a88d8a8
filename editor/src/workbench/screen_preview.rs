//! Scales an open `.ui` screen to the preview, as the game scales it to the window.

use fyrox::engine::ApplicationLoopController;
use fyroxed_base::{plugin::EditorPlugin, ui_scene::UiScene, Editor};
use game::ui::Screen;

pub struct ScreenPreview;

impl EditorPlugin for ScreenPreview {
    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<UiScene>() {
            Screen::scale_to(&open.ui, open.ui.screen_size());
        }
    }
}
