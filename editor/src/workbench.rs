//! Opens the Fyrox editor on a scene.

use crate::surveyor::Surveyor;
use fyrox::{
    core::log::Log, event_loop::EventLoop,
    gui::inspector::editors::inherit::InheritablePropertyEditorDefinition,
};
use fyroxed_base::{
    plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition, Editor, StartupData,
};
use game::{
    app::{graphics_failure, headless_engine, no_display},
    files::{
        folders, level, panic_guard,
        preset::{Preset, PresetResource, Tuning},
    },
    games::GAMES,
    Failure, GamePlugin,
};
use std::path::PathBuf;

pub fn open(scene: Option<PathBuf>) -> Result<(), Failure> {
    let scene = scene.unwrap_or_else(|| GAMES[0].shipped_level().into());
    // The editor would only log a failure, and show an empty scene that could be saved over this one.
    level::load(&scene, &headless_engine()?.1)?;
    Log::enable_writing_to_stdout(true);
    let project = folders::enter_project()?;
    let scene = scene.strip_prefix(&project).map_or(scene.clone(), PathBuf::from);
    let event_loop = EventLoop::new().map_err(|_| no_display())?;

    let mut editor = Editor::new(Some(StartupData {
        working_directory: project,
        scenes: vec![scene],
        named_objects: false,
    }));
    editor.add_game_plugin(GamePlugin::default());
    editor.add_editor_plugin(Surveyor::default());
    let editors = &editor.property_editors;
    editors.insert(ResourceFieldPropertyEditorDefinition::<Preset>::new(editor.message_sender.clone()));
    editors.insert(InheritablePropertyEditorDefinition::<Option<PresetResource>>::new());
    editors.register_inheritable_inspectable::<Tuning>();
    panic_guard::guarded(|| editor.run(event_loop)).map_err(graphics_failure)
}
