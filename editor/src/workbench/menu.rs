//! The Shutter Manor menu. Items that write files run the matching command-line command as a job.

use super::{
    file_dialog::FileDialog, findings::Findings, haunting::Haunting, job::Jobs, open_level, open_scene,
    waves::Waves,
};
use crate::builder::plan::Plan;
use crate::{
    builder::own_assets,
    tools::{check, import},
};
use fyrox::{
    core::Uuid,
    gui::{
        menu::{MenuItem, MenuItemMessage, MenuItemPlacement},
        message::UiMessage,
        stack_panel::StackPanel,
        widget::WidgetMessage,
        BuildContext,
    },
};
use fyroxed_base::{
    menu::{create_menu_item, create_root_menu_item},
    plugin::EditorPlugin,
    scene::GameScene,
    Editor, Message,
};
use game::{app::GAMES, game_api::prelude::*, storage::pack};
use rules::ground::yaw_of;
use rules::mansion::GhostKind;
use std::{ffi::OsString, path::PathBuf};

const OWN_LEVELS: &str = "data/own/levels";

#[derive(Clone)]
enum Action {
    Open(PathBuf),
    New { game: &'static str, is_empty: bool },
    SaveAs,
    Check { play: bool },
    PlayFromHere,

    Haunting,
    Waves,
    Import(Vec<String>),
    Pack,
    Unpack,
    Export(&'static str),
}

#[derive(Default)]
pub struct MainMenu {
    root: Handle<MenuItem>,
    levels: Handle<MenuItem>,
    actions: Vec<(Handle<MenuItem>, Action)>,
    dialog: Option<FileDialog<Action>>,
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
        let levels = [check::files_in(OWN_LEVELS, "rgs"), check::files_in("scenes", "rgs")]
            .concat()
            .into_iter()
            .filter(|path| !path.starts_with("scenes/released"));
        let items = levels
            .map(|path| {
                self.item(
                    &mut ui.build_ctx(),
                    &path
                        .strip_prefix("scenes")
                        .or(path.strip_prefix(own_assets::FOLDER))
                        .unwrap_or(&path)
                        .to_string_lossy(),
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
        let (title, folder, new_name, extensions): (_, _, _, &[&str]) = match action {
            Action::Open(path) => {
                open_level(editor, path);
                return Ok(());
            }
            Action::Check { play } => return Findings::ask(editor, play),
            Action::PlayFromHere => return play_from_here(editor),

            Action::Haunting => {
                editor.plugins.get::<Haunting>().panel.open(editor.engine.user_interfaces.first());
                return Ok(());
            }
            Action::Waves => {
                editor.plugins.get::<Waves>().panel.open(editor.engine.user_interfaces.first());
                return Ok(());
            }
            Action::New { .. } => ("New level", OWN_LEVELS, Some(Path::new("my_level")), &["rgs"]),
            Action::SaveAs => ("Save level as", OWN_LEVELS, Some(stem.as_ref()), &["rgs"]),
            Action::Import(_) => ("Import a model", ".", None, &["glb", "gltf"]),
            Action::Pack => ("Pack level as", ".", Some(stem.as_ref()), &[pack::EXTENSION]),
            Action::Unpack => ("Open a pack", ".", None, &[pack::EXTENSION]),
            Action::Export(_) => ("Export into", ".", None, &[]),
        };
        std::fs::create_dir_all(folder).map_err(|cause| format!("{folder}: {cause}"))?;
        self.dialog = Some(FileDialog::open(
            editor.engine.user_interfaces.first_mut(),
            title,
            folder.as_ref(),
            new_name,
            extensions,
            action,
        ));
        Ok(())
    }
}

/// Completes an action with the `path` that was chosen in the file dialog.
fn finish(action: &Action, path: &Path, editor: &mut Editor) -> Result<(), String> {
    let words = |words: &[&str]| Vec::from_iter(words.iter().map(OsString::from).chain([path.into()]));
    match *action {
        Action::New { game, is_empty } => Jobs::start(
            editor,
            words(&["new", game, "--empty"][..2 + usize::from(is_empty)]),
            Some(path.into()),
        ),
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
        Action::Import(ref role) => {
            let command = ["import", "--out", import::OWN_FOLDER, "--as"]
                .into_iter()
                .chain(role.iter().map(String::as_str));
            let prefab = Some(import::prefab_in(import::OWN_FOLDER.as_ref(), path));
            Jobs::start(editor, words(&Vec::from_iter(command)), prefab);
        }
        Action::Pack => {
            let level = save(editor)?;
            Jobs::start(editor, [words(&["pack", "--out"]), vec![level]].concat(), None);
        }
        Action::Unpack => {
            let level =
                Path::new(OWN_LEVELS).join(path.file_name().unwrap_or_default()).with_extension("rgs");
            std::fs::create_dir_all(OWN_LEVELS).map_err(|cause| format!("{OWN_LEVELS}: {cause}"))?;
            Jobs::start(
                editor,
                [words(&["unpack"]), vec!["--out".into(), level.clone().into()]].concat(),
                Some(level),
            );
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

/// Plays from where the editor's camera is, or from the spot that it looks at if it is not in a room.
fn play_from_here(editor: &mut Editor) -> Result<(), String> {
    let level = save(editor)?;
    let open = editor
        .scenes
        .current_scene_controller_ref()
        .downcast_ref::<GameScene>()
        .ok_or("Open a level first.")?;
    let graph = &editor.engine.scenes[open.scene].graph;
    let (camera, plan) = (&graph[open.camera_controller.camera], Plan::read(graph));
    let (eye, ahead) = (camera.global_position(), camera.look_vector().normalize());
    // The plan's camera hangs over a point on the floor of its storey.
    let is_plan = ahead.y < -0.999;
    let storey = plan
        .room_around(if is_plan { graph[open.camera_controller.pivot].global_position() } else { eye })
        .map(|room| room.storey());
    let spot = if storey.is_none() && ahead.y < -0.1 { eye - ahead * eye.y / ahead.y } else { eye };
    let yaw = if is_plan { 180.0 } else { yaw_of(ahead.xz()).to_degrees() };
    let place = [spot.x, spot.z, yaw].map(|figure| figure.to_string().into());
    Jobs::start(
        editor,
        [
            vec!["play".into(), level, format!("--storey={}", storey.unwrap_or(0)).into(), "--from".into()],
            place.into(),
        ]
        .concat(),
        None,
    );
    Ok(())
}

impl EditorPlugin for MainMenu {
    fn on_start(&mut self, editor: &mut Editor) {
        let (ui, strings) = (editor.engine.user_interfaces.first_mut(), Strings::load(false).ok());
        let context = &mut ui.build_ctx();
        let title = |id: &str| {
            strings.as_ref().and_then(|strings| strings.find(&format!("{id}.title"))).unwrap_or(id).to_owned()
        };
        self.levels = self.items(context, "Open level", [("", Action::Open(PathBuf::new()))]);
        let new_levels =
            GAMES.iter().map(|game| (title(game.id()), Action::New { game: game.id(), is_empty: false }));
        let plot = ("An empty plot".into(), Action::New { game: GAMES[0].id(), is_empty: true });
        let roles = [
            ("As furniture...", "furniture"),
            ("As a prop...", "prop"),
            ("As wall decor...", "decor"),
            ("As an arena's obstacle...", "obstacle"),
        ];
        let ghosts = GhostKind::ORDINARY.iter().map(|kind| {
            (
                format!("As a {} ghost...", kind.as_ref()),
                vec!["ghost".into(), format!("--behaviour={}", kind.as_ref().to_lowercase())],
            )
        });
        let roles = roles.into_iter().map(|(text, role)| (text.into(), vec![role.into()])).chain(ghosts);
        let mut items = vec![
            self.levels,
            self.items(context, "New level", [plot].into_iter().chain(new_levels)),
            self.item(context, "Open a pack...", Action::Unpack),
            self.item(context, "Save level as...", Action::SaveAs),
            self.item(context, "Haunting...", Action::Haunting),
            self.item(context, "Waves...", Action::Waves),
            self.items(context, "Import a model", roles.map(|(text, role)| (text, Action::Import(role)))),
            self.item(context, "Check level", Action::Check { play: false }),
            self.item(context, "Check, and let the bot play", Action::Check { play: true }),
            self.item(context, "Play from here", Action::PlayFromHere),
            self.item(context, "Pack level...", Action::Pack),
        ];
        // Exporting builds the game, which needs its source.
        if Path::new("Cargo.toml").is_file() {
            items.push(self.items(
                context,
                "Export the game",
                [("For Windows...", Action::Export("windows")), ("For Linux...", Action::Export("linux"))],
            ));
        }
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
        let answer = self.dialog.as_ref().and_then(|dialog| dialog.answer(message));
        let clicked = self.actions.iter().find(|(item, _)| {
            message.destination() == *item && matches!(message.data(), Some(MenuItemMessage::Click))
        });
        let outcome = match (answer, clicked) {
            (Some((action, path)), _) => {
                self.dialog = None;
                finish(&action, &path, editor)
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
