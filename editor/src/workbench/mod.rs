//! The Fyrox editor with the game's scripts, menu and panels.

mod building;
mod edits;
mod field_filler;
mod file_dialog;
mod findings;
mod haunting;
mod inspector;
mod job;
mod layout;
mod menu;
mod outlines;
mod panel;
mod probe;
mod property_editors;
mod resave;
mod screen_preview;
mod waves;

pub use resave::resave;

use crate::tools::try_out;
use fyrox::{core::log::Log, event_loop::EventLoop, scene::camera::Camera};
use fyroxed_base::{
    scene::GameScene,
    settings::scene::{NodeInfo, SceneSettings},
    Editor, Message, StartupData,
};
use game::{
    app::{graphics_failure, headless_engine, no_display, GAMES},
    game_api::prelude::*,
    storage::{folders, level, panic_guard},
    ui::Screen,
    Failure, GamePlugin,
};
use std::path::PathBuf;

/// Opens the editor's window. If `state` is given, the screen is described in that file, for tests.
pub fn open(scene: Option<PathBuf>, state: Option<PathBuf>) -> Result<(), Failure> {
    let scene = scene.unwrap_or_else(|| GAMES[0].info().default_level().into());
    let (scene, first_view) = check_loadable(&scene, &headless_engine()?.1)?;
    Log::enable_writing_to_stdout(true);
    let event_loop = EventLoop::new().map_err(|_| no_display())?;

    let mut editor = editor_on(vec![scene.clone()])?;
    if editor.settings.scene_settings.is_empty() {
        // The outlines of a hundred lamps and a thousand colliders would hide the house.
        let debugging = &mut editor.settings.debugging;
        (debugging.show_light_bounds, debugging.show_physics, debugging.show_camera_bounds) =
            (false, false, false);
        (debugging.show_bounds, debugging.pictogram_size) = (false, 0.12);
        // A house has a hundred lamps, and the game casts no shadows from them either.
        let quality = &mut editor.settings.graphics.quality;
        (
            quality.point_shadows_enabled,
            quality.spot_shadows_enabled,
            quality.use_ssao,
            quality.light_scatter_enabled,
        ) = (false, false, false, false);
        (editor.settings.navmesh.vertex_radius, editor.settings.navmesh.draw_all) = (0.05, false);
    }
    editor.settings.scene_settings.entry(scene).or_insert(first_view);
    editor.add_editor_plugin(screen_preview::ScreenPreview);
    editor.add_editor_plugin(outlines::Outlines);
    layout::install(&mut editor);
    play_without_building(&mut editor);
    editor.add_editor_plugin(building::Building::default());
    editor.add_editor_plugin(inspector::InspectorLayout::new(&editor.property_editors));
    editor.add_editor_plugin(menu::MainMenu::default());
    editor.add_editor_plugin(findings::Findings::default());
    editor.add_editor_plugin(haunting::Haunting::default());
    editor.add_editor_plugin(waves::Waves::default());
    editor.add_editor_plugin(job::Jobs::default());
    state.into_iter().for_each(|file| editor.add_editor_plugin(probe::Probe::new(file)));
    let _sound = game::audio::Output::for_editor();
    panic_guard::guarded(|| editor.run(event_loop)).map_err(graphics_failure)
}

/// Points the editor's Play button at the game beside this program, in place of cargo.
fn play_without_building(editor: &mut Editor) {
    for profile in &mut editor.settings.build.profiles {
        let game = &mut profile.run_command;
        (game.command, game.skip_passthrough_marker) =
            (try_out::game_program().to_string_lossy().into(), true);
        game.args.clear();
        game.environment_variables.clear();
        // The editor refuses to play without a build step, so it is given one that ends at once.
        profile.build_commands = vec![game.clone()];
        profile.build_commands[0].args.push("--version".into());
    }
}

/// Creates an editor with every plugin that affects how a scene is loaded and saved.
fn editor_on(scenes: Vec<PathBuf>) -> Result<Editor, Failure> {
    let mut editor = Editor::new(Some(StartupData {
        working_directory: folders::enter_project()?,
        scenes,
        named_objects: false,
    }));
    editor.add_game_plugin(GamePlugin::default());
    editor.add_editor_plugin(field_filler::FieldFiller::default());
    property_editors::register(&editor.property_editors, &editor.message_sender);
    Ok(editor)
}

/// Checks that a file loads: the editor would only log a failure, and could save an empty scene over it.
/// Returns the file's path in the project, and the view to open it with.
fn check_loadable(file: &Path, assets: &Assets) -> Result<(PathBuf, SceneSettings), BadInput> {
    let view = match file.extension().is_some_and(|extension| extension == "ui") {
        true => Screen::read(file, assets).map(|_| SceneSettings::default())?,
        false => first_view(&level::load(file, assets)?.graph),
    };
    let outside = |_| {
        BadInput::new(file, "the editor opens only files in the project's folder", "Move it into `scenes`.")
    };
    Ok((fyrox::core::make_relative_path(file).map_err(outside)?, view))
}

/// Opens a level in a new tab. An unreadable one is still passed to the editor, which logs the error.
fn open_level(editor: &mut Editor, file: PathBuf) {
    if let Ok((path, view)) = check_loadable(&file, &Assets::of(&editor.engine)) {
        editor.settings.scene_settings.entry(path).or_insert(view);
    }
    editor.message_sender.send(Message::LoadScene(file));
}

/// The scene that is being edited, with the editor's own nodes in it.
fn open_scene(editor: &Editor) -> Option<&Scene> {
    editor
        .scenes
        .current_scene_controller_ref()
        .downcast_ref::<GameScene>()
        .map(|open| &editor.engine.scenes[open.scene])
}

fn open_level_mut(editor: &mut Editor) -> Option<(&mut GameScene, &mut Scene)> {
    let open = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>()?;
    let scene = &mut editor.engine.scenes[open.scene];
    Some((open, scene))
}

/// How a scene first opens: through its own camera, with its tree folded.
fn first_view(graph: &Graph) -> SceneSettings {
    let mut view = SceneSettings::default();
    if let Some(camera) =
        graph.linear_iter().find(|node| node.cast::<Camera>().is_some_and(Camera::is_enabled))
    {
        // The editor's camera orbits a point 3 m ahead of it. The extra 0.4 m gets past the torch's icon.
        view.camera_settings.position = camera.global_position() + camera.look_vector() * 3.4;
        view.camera_settings.pitch = -camera.look_vector().normalize().y.asin();
        view.camera_settings.yaw = rules::ground::yaw_of(camera.look_vector().xz());
    }
    let branches =
        graph.pair_iter().filter(|(handle, node)| *handle != graph.get_root() && !node.children().is_empty());
    view.node_infos = branches.map(|(handle, _)| (handle.into(), NodeInfo { is_expanded: false })).collect();
    view
}
