//! The Shutter Manor menu. Items that write files run the matching command-line command as a job.

use super::{
    edits, findings::Findings, haunting::Haunting, job::Jobs, open_level, open_scene, rooms, waves::Waves,
};
use crate::tools::{check, navmesh};
use fyrox::{
    core::Uuid,
    gui::{
        file_browser::{
            FileSelector, FileSelectorBuilder, FileSelectorMessage, FileSelectorMode, FileType, PathFilter,
        },
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        stack_panel::StackPanel,
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
        BuildContext,
    },
};
use fyroxed_base::{
    menu::{create_menu_item, create_root_menu_item},
    plugin::EditorPlugin,
    scene::GameScene,
    Editor, Message,
};
use game::{
    app::GAMES, game_api::prelude::*, games::mansion::scripts::SpawnManager, scripts::scripted, storage::pack,
};
use rules::ground::yaw_of;
use std::{ffi::OsString, path::PathBuf};

#[derive(Clone)]
enum Action {
    Open(PathBuf),
    New(&'static str),
    SaveAs,
    Check { play: bool },
    PlayFromHere,
    Build(Option<Vec2>),
    Bake,
    Haunting,
    Waves,
    Import(&'static str),
    Pack,
    Export(&'static str),
}

#[derive(Default)]
pub struct MainMenu {
    root: Handle<MenuItem>,
    levels: Handle<MenuItem>,
    actions: Vec<(Handle<MenuItem>, Action)>,
    /// The open file dialog, and what it asks for.
    asking: Option<(Handle<FileSelector>, Action)>,
}

impl MainMenu {
    fn item(&mut self, context: &mut BuildContext, text: &str, action: Action) -> Handle<MenuItem> {
        let item = create_menu_item(text, Uuid::new_v4(), Vec::new(), context);
        self.actions.push((item, action));
        item
    }

    fn items(
        &mut self,
        context: &mut BuildContext,
        text: &str,
        entries: impl IntoIterator<Item = (impl AsRef<str>, Action)>,
    ) -> Handle<MenuItem> {
        let items =
            entries.into_iter().map(|(text, action)| self.item(context, text.as_ref(), action)).collect();
        create_menu_item(text, Uuid::new_v4(), items, context)
    }

    fn list_levels(&mut self, editor: &mut Editor) {
        self.actions.retain(|(_, action)| !matches!(action, Action::Open(_)));
        let ui = editor.engine.user_interfaces.first_mut();
        let levels = check::files_in("scenes", "rgs").into_iter();
        let items = levels
            .map(|path| {
                self.item(
                    &mut ui.build_ctx(),
                    &path.strip_prefix("scenes").unwrap_or(&path).to_string_lossy(),
                    Action::Open(path.clone()),
                )
            })
            .collect();
        ui.send(self.levels, MenuItemMessage::Items(items));
    }

    fn begin(&mut self, action: Action, editor: &mut Editor) -> Result<(), String> {
        let stem = editor
            .scenes
            .current_scene_entry_ref()
            .path
            .as_deref()
            .and_then(Path::file_stem)
            .unwrap_or_default()
            .to_owned();
        let save_as = |name: &std::ffi::OsStr| FileSelectorMode::Save { default_file_name: name.into() };
        let (title, folder, mode, extensions): (_, _, _, &[&str]) = match action {
            Action::Open(path) => {
                open_level(editor, path);
                return Ok(());
            }
            Action::Check { play } => return Findings::start(editor, play),
            Action::PlayFromHere => return play_from_here(editor),
            Action::Build(way) => return rooms::build(editor, way),
            Action::Bake => return bake(editor),
            Action::Haunting => {
                editor.plugins.get::<Haunting>().panel.open(editor.engine.user_interfaces.first());
                return Ok(());
            }
            Action::Waves => {
                editor.plugins.get::<Waves>().panel.open(editor.engine.user_interfaces.first());
                return Ok(());
            }
            Action::New(_) => ("New level", "scenes", save_as("my_level".as_ref()), &["rgs"]),
            Action::SaveAs => ("Save level as", "scenes", save_as(&stem), &["rgs"]),
            Action::Import(_) => ("Import a model", ".", FileSelectorMode::Open, &["glb", "gltf"]),
            Action::Pack => ("Pack level as", ".", save_as(&stem), &[pack::EXTENSION]),
            Action::Export(_) => ("Export into", ".", FileSelectorMode::Open, &[]),
        };
        let filter = match extensions {
            [] => PathFilter::folder(),
            _ => extensions.iter().fold(PathFilter::new(), |filter, extension| {
                filter.with_file_type(FileType::new_extension(extension).with_description(title))
            }),
        };
        let window = WindowBuilder::new(WidgetBuilder::new().with_width(520.0).with_height(460.0))
            .with_title(WindowTitle::text(title));
        let mut selector = FileSelectorBuilder::new(window.open(false).with_remove_on_close(true))
            .with_mode(mode)
            .with_filter(filter);
        let folder = std::path::absolute(folder).map_err(|cause| cause.to_string())?;
        // With no type chosen, the dialog refuses a name that lacks its extension.
        if extensions.len() == 1 {
            selector = selector.with_selected_file_type(0);
        }
        if extensions == ["rgs"] {
            selector = selector.with_root(folder.clone());
        }
        let ui = editor.engine.user_interfaces.first_mut();
        let selector = selector.with_path(folder).build(&mut ui.build_ctx());
        ui.send(
            selector,
            WindowMessage::Open { alignment: WindowAlignment::Center, modal: true, focus_content: true },
        );
        self.asking = Some((selector, action));
        Ok(())
    }
}

/// Completes an action with the `path` that was chosen in the file dialog.
fn finish(action: &Action, path: &Path, editor: &mut Editor) -> Result<(), String> {
    let words = |words: &[&str]| Vec::from_iter(words.iter().map(OsString::from).chain([path.into()]));
    match *action {
        Action::New(game) => Jobs::start(editor, words(&["new", game]), Some(path.into())),
        Action::SaveAs => {
            open_scene(editor).ok_or("Open a level first.")?;
            // Create the file first: saving can only find the project-relative path of a file that exists.
            std::fs::File::options()
                .append(true)
                .create(true)
                .open(path)
                .map_err(|cause| format!("{}: {cause}", path.display()))?;
            editor.message_sender.send(Message::SaveScene {
                id: editor.scenes.current_scene_entry_ref().id,
                path: path.into(),
            });
        }
        Action::Import(role) => Jobs::start(editor, words(&["import", "--as", role]), None),
        Action::Pack => {
            let level = save(editor)?;
            Jobs::start(editor, [words(&["pack", "--out"]), vec![level]].concat(), None);
        }
        Action::Export(target) => {
            editor.message_sender.send(Message::SaveAllScenes);
            Jobs::start(editor, words(&["export", "--target", target, "--out"]), None);
        }
        _ => {}
    }
    Ok(())
}

/// Saves the open level if it has changed, and returns its path.
fn save(editor: &Editor) -> Result<OsString, String> {
    let entry = editor.scenes.current_scene_entry_ref();
    let path = open_scene(editor).and(entry.path.clone()).ok_or("Open a level first, or save this one.")?;
    if entry.has_unsaved_changes {
        editor.message_sender.send(Message::SaveScene { id: entry.id, path: path.clone() });
    }
    Ok(path.into())
}

/// Plays from below the editor's camera, or from the spot it looks at if it is above the ceilings.
fn play_from_here(editor: &mut Editor) -> Result<(), String> {
    const CEILING: f32 = 4.0;
    let level = save(editor)?;
    let open = editor
        .scenes
        .current_scene_controller_ref()
        .downcast_ref::<GameScene>()
        .ok_or("Open a level first.")?;
    let camera = &editor.engine.scenes[open.scene].graph[open.camera_controller.camera];
    let (eye, ahead) = (camera.global_position(), camera.look_vector().normalize());
    let spot = if eye.y > CEILING && ahead.y < -0.1 { eye - ahead * eye.y / ahead.y } else { eye };
    let place = [spot.x, spot.z, yaw_of(ahead.xz()).to_degrees()].map(|figure| figure.to_string().into());
    Jobs::start(editor, [vec!["play".into(), level, "--from".into()], place.into()].concat(), None);
    Ok(())
}

fn bake(editor: &Editor) -> Result<(), String> {
    let graph = &open_scene(editor).ok_or("Open a mansion level first.")?.graph;
    let node = scripted::<SpawnManager>(graph)
        .map(|(.., manager)| *manager.navmesh)
        .find(|&node| graph.try_get(node).is_ok());
    let node = node.ok_or("Only a mansion level has a navmesh, which its Spawn manager must link to.")?;
    editor.message_sender.send_command(edits::replace_navmesh(node, navmesh::bake(graph)));
    Ok(())
}

impl EditorPlugin for MainMenu {
    fn on_start(&mut self, editor: &mut Editor) {
        let (ui, strings) = (editor.engine.user_interfaces.first_mut(), Strings::load().ok());
        let context = &mut ui.build_ctx();
        let title = |id: &str| {
            strings.as_ref().and_then(|strings| strings.find(&format!("{id}.title"))).unwrap_or(id).to_owned()
        };
        let ways = [
            ("Towards +X", Vec2::x()),
            ("Towards -X", -Vec2::x()),
            ("Towards +Z", Vec2::y()),
            ("Towards -Z", -Vec2::y()),
        ];
        self.levels = self.items(context, "Open level", [("", Action::Open(PathBuf::new()))]);
        let items = vec![
            self.levels,
            self.items(
                context,
                "New level",
                GAMES.iter().map(|game| (title(game.id()), Action::New(game.id()))),
            ),
            self.item(context, "Save level as...", Action::SaveAs),
            self.items(context, "Add a room", ways.map(|(text, way)| (text, Action::Build(Some(way))))),
            self.item(context, "Rebuild the room's walls", Action::Build(None)),
            self.item(context, "Bake the navmesh", Action::Bake),
            self.item(context, "Haunting...", Action::Haunting),
            self.item(context, "Waves...", Action::Waves),
            self.items(
                context,
                "Import a model",
                [("As furniture...", Action::Import("furniture")), ("As a prop...", Action::Import("prop"))],
            ),
            self.item(context, "Check level", Action::Check { play: false }),
            self.item(context, "Check, and let the bot play", Action::Check { play: true }),
            self.item(context, "Play from here", Action::PlayFromHere),
            self.item(context, "Pack level...", Action::Pack),
            self.items(
                context,
                "Export the game",
                [("For Windows...", Action::Export("windows")), ("For Linux...", Action::Export("linux"))],
            ),
        ];
        self.root = create_root_menu_item("Shutter Manor", Uuid::new_v4(), items, context);
        // The menu bar has no message for adding an item, so the item is linked into its panel directly.
        ui[self.root].placement.set_value_and_mark_modified(MenuItemPlacement::Bottom);
        let bar = ui.find_handle(editor.menu.menu, &mut |node| node.cast::<StackPanel>().is_some());
        ui.send(self.root, WidgetMessage::LinkWith(bar));
        // The editor's own export is hidden, because it empties its destination and leaves out the levels.
        ui.send(editor.menu.file_menu.export_project, WidgetMessage::Visibility(false));
        self.list_levels(editor);
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let answer = self.asking.as_ref().and_then(|(selector, action)| {
            Some((
                message.data::<FileSelectorMessage>().filter(|_| message.destination() == *selector)?,
                action,
            ))
        });
        let clicked = self.actions.iter().find(|(item, _)| {
            message.destination() == *item && matches!(message.data(), Some(MenuItemMessage::Click))
        });
        let outcome = match (answer, clicked) {
            (Some((FileSelectorMessage::Commit(path), action)), _) => {
                let outcome = finish(action, path, editor);
                self.asking = None;
                outcome
            }
            (_, Some((_, action))) => self.begin(action.clone(), editor),
            _ => Ok(()),
        };
        outcome.unwrap_or_else(|reason| Jobs::refuse(editor, &reason));
        if message.destination() == self.root && matches!(message.data(), Some(MenuItemMessage::Open)) {
            self.list_levels(editor);
        }
    }
}
