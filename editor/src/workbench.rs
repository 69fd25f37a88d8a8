//! Opens the Fyrox editor on a scene.

use crate::{outlines::Outlines, screen_preview::ScreenPreview, surveyor::Surveyor};
use fyrox::{
    core::log::Log,
    event_loop::EventLoop,
    graph::SceneGraph,
    gui::inspector::editors::inherit::InheritablePropertyEditorDefinition,
    scene::{camera::Camera, graph::Graph},
};
use fyroxed_base::{
    plugins::inspector::editors::resource::ResourceFieldPropertyEditorDefinition,
    settings::scene::{NodeInfo, SceneSettings},
    Editor, StartupData,
};
use game::{
    app::{graphics_failure, headless_engine, no_display},
    files::{
        folders, level, panic_guard,
        preset::{Preset, PresetResource, Tuning},
    },
    games::GAMES,
    widgets::Screen,
    Failure, GamePlugin,
};
use std::path::PathBuf;

pub fn open(scene: Option<PathBuf>) -> Result<(), Failure> {
    let scene = scene.unwrap_or_else(|| GAMES[0].shipped_level().into());
    // The editor would only log a failure, and show an empty scene that could be saved over this one.
    let first_view = match (scene.extension(), headless_engine()?.1) {
        (Some(extension), assets) if extension == "ui" => {
            Screen::read(&scene, &assets).map(|_| SceneSettings::default())?
        }
        (_, assets) => first_view(&level::load(&scene, &assets)?.graph),
    };
    Log::enable_writing_to_stdout(true);
    let project = folders::enter_project()?;
    let scene = scene.strip_prefix(&project).map_or(scene.clone(), PathBuf::from);
    let event_loop = EventLoop::new().map_err(|_| no_display())?;

    let mut editor = Editor::new(Some(StartupData {
        working_directory: project,
        scenes: vec![scene.clone()],
        named_objects: false,
    }));
    if editor.settings.scene_settings.is_empty() {
        // The outlines of a hundred lamps and a thousand colliders would hide the house.
        let debugging = &mut editor.settings.debugging;
        (debugging.show_light_bounds, debugging.show_physics, debugging.show_camera_bounds) =
            (false, false, false);
        (debugging.show_bounds, debugging.pictogram_size) = (false, 0.12);
        editor.settings.navmesh.vertex_radius = 0.05;
    }
    editor.settings.scene_settings.entry(scene).or_insert(first_view);
    editor.add_game_plugin(GamePlugin::default());
    editor.add_editor_plugin(Surveyor::default());
    editor.add_editor_plugin(ScreenPreview);
    editor.add_editor_plugin(Outlines);
    let editors = &editor.property_editors;
    editors.insert(ResourceFieldPropertyEditorDefinition::<Preset>::new(editor.message_sender.clone()));
    editors.insert(InheritablePropertyEditorDefinition::<Option<PresetResource>>::new());
    editors.register_inheritable_inspectable::<Tuning>();
    panic_guard::guarded(|| editor.run(event_loop)).map_err(graphics_failure)
}

/// How a scene first opens: through its own camera, with its tree folded.
fn first_view(graph: &Graph) -> SceneSettings {
    let mut view = SceneSettings::default();
    if let Some(camera) =
        graph.linear_iter().find(|node| node.cast::<Camera>().is_some_and(Camera::is_enabled))
    {
        // The editor's camera orbits a point three metres ahead of it. A step more clears the torch's icon.
        view.camera_settings.position = camera.global_position() + camera.look_vector() * 3.4;
        view.camera_settings.pitch = -camera.look_vector().normalize().y.asin();
        view.camera_settings.yaw = rules::ground::yaw_of(camera.look_vector().xz());
    }
    let branches =
        graph.pair_iter().filter(|(handle, node)| *handle != graph.get_root() && !node.children().is_empty());
    view.node_infos = branches.map(|(handle, _)| (handle.into(), NodeInfo { is_expanded: false })).collect();
    view
}
