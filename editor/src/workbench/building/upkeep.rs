//! Runs edits as the editor's commands, and keeps the walls, the navmesh and the check up with every change.

use crate::builder::names::named_nodes;
use crate::{
    builder::{
        self, migration,
        settling::{settle, Survey},
        transaction, Edit, Refusal,
    },
    tools::navmesh::{self, Floors},
    workbench::{findings::Findings, open_level_mut},
};
use fyrox::{core::Uuid, utils::navmesh::Navmesh};
use fyroxed_base::settings::scene::NodeInfo;
use fyroxed_base::{
    command::{Command, CommandGroup},
    scene::{commands::ChangeSelectionCommand, Selection},
    world::selection::GraphSelection,
    Editor, Message,
};
use game::{
    app::GAMES,
    game_api::{self, prelude::*, Game},
};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// The check needs a copy of the scene, so it waits for a pause of this long between edits.
const CHECK_DELAY: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Upkeep {
    /// The open tab, its scene, and the game that it is a level of.
    tab: Uuid,
    scene: Handle<Scene>,
    pub game: Option<&'static dyn Game>,
    /// The level as the last command left it.
    pub survey: Survey,
    /// The next command is an edit, which needs no following up.
    expects_edit: bool,
    needs_follow_up: bool,
    has_changed: bool,
    /// What the navmesh was baked from, or is being baked from.
    floors: Floors,
    baking: Option<JoinHandle<Navmesh>>,
    check_at: Option<Instant>,
}

pub fn selected(editor: &Editor) -> Option<Handle<Node>> {
    editor.scenes.current_scene_entry_ref().selection.as_graph()?.nodes().first().copied()
}

pub fn select(node: Handle<Node>, editor: &Editor) {
    editor
        .message_sender
        .do_command(ChangeSelectionCommand::new(Selection::new(GraphSelection::single_or_empty(node))));
}

impl Upkeep {
    pub fn is_a_house(&self) -> bool {
        self.game.is_some_and(|game| !game.info().is_diorama)
    }

    pub fn is_busy(&self) -> bool {
        self.has_changed || self.baking.is_some() || self.check_at.is_some()
    }

    /// Returns whether another tab has come to the front.
    pub fn notice_other_scene(&mut self, editor: &mut Editor) -> bool {
        let (tab, assets) = (editor.scenes.current_scene_entry_ref().id, Assets::of(&editor.engine));
        if tab == self.tab {
            return false;
        }
        self.finish_baking(editor);
        *self = Self { tab, ..Self::default() };
        if let Some((open, scene)) = open_level_mut(editor) {
            (self.scene, self.game) = (open.scene, game_api::of_level(GAMES, scene, Path::new("")).ok());
            if self.game.is_some() {
                migration::update(&mut scene.graph, open.scene_content_root, &assets);
                (self.survey, self.floors, self.check_at) =
                    (Survey::of(&scene.graph), Floors::read(&scene.graph), Some(Instant::now()));
                editor.message_sender.send(Message::ForceSync);
            }
        }
        true
    }

    /// Makes an edit, and returns its remarks.
    pub fn make(&mut self, edit: &Edit, editor: &mut Editor) -> Result<Vec<String>, Refusal> {
        let assets = Assets::of(&editor.engine);
        let (open, scene) = open_level_mut(editor).ok_or("no level is open")?;
        let builder::Applied { mut change, node, remarks } =
            builder::apply(edit, (scene, open.scene_content_root), &assets)?;
        let (graph, root) = (&scene.graph, open.scene_content_root);
        let branches = named_nodes(graph, root)
            .chain([root])
            .flat_map(|node| graph[node].children())
            .filter(|&&node| !graph[node].children().is_empty());
        let branches = Vec::from_iter(branches.copied());
        // It is taken back, because the editor runs each command that it is given.
        change.toggle(&mut scene.graph);
        editor.message_sender.do_command(change.selecting(node));
        self.expects_edit = true;
        // New branches start folded in the World Viewer, where a room's walls would fill pages.
        if let Some(path) = editor.scenes.current_scene_entry_ref().path.clone() {
            let folds = &mut editor.settings.scene_settings.entry(path).or_default().node_infos;
            branches
                .into_iter()
                .for_each(|node| _ = folds.entry(node.into()).or_insert(NodeInfo { is_expanded: false }));
        }
        Ok(remarks)
    }

    pub fn hear(&mut self, message: &Message, editor: &mut Editor) {
        match message {
            _ if self.game.is_none() => {}
            Message::DoCommand(command) if command.is_significant() => {
                self.needs_follow_up |= !std::mem::take(&mut self.expects_edit);
                self.has_changed = true;
            }
            Message::UndoCurrentSceneCommand | Message::RedoCurrentSceneCommand => self.has_changed = true,
            Message::SaveScene { .. } | Message::SwitchToBuildMode { .. } | Message::SwitchMode => {
                self.finish_baking(editor)
            }
            _ => {}
        }
    }

    /// Settles the level after one of Fyrox's own commands, as part of that command. One that breaks the house is undone.
    pub fn follow_up(&mut self, editor: &mut Editor) -> Option<Result<Vec<String>, Refusal>> {
        let assets = Assets::of(&editor.engine);
        let (open, scene) = open_level_mut(editor).filter(|_| self.has_changed)?;
        let settled = std::mem::take(&mut self.needs_follow_up).then(|| {
            transaction::change("Rebuild", (scene, open.scene_content_root), &assets, |level| {
                settle(&self.survey, level)
            })
        });
        scene.graph.update_hierarchical_data();
        self.survey = Survey::of(&scene.graph);
        let entry = editor.scenes.current_scene_entry_mut();
        Some(match settled? {
            Ok((change, remarks)) if change.is_empty() => Ok(remarks),
            Ok((mut change, remarks)) => {
                change.set_selection(entry.selection.clone());
                let top = &mut entry.command_stack.commands[entry.command_stack.top?];
                let first = std::mem::replace(top, Command::new(CommandGroup::default()));
                *top = Command::new(CommandGroup::from(vec![first, Command::new(change)]));
                editor.message_sender.send(Message::ForceSync);
                Ok(remarks)
            }
            Err(refusal) => {
                editor.message_sender.send(Message::UndoCurrentSceneCommand);
                Err(refusal)
            }
        })
    }

    /// Starts a new bake on another thread if the floors have changed. The last one's result is then of no use.
    fn bake_if_needed(&mut self, editor: &Editor) {
        let Ok(scene) = editor.engine.scenes.try_get(self.scene) else { return };
        if std::mem::take(&mut self.has_changed) {
            let floors = Floors::read(&scene.graph);
            self.check_at = Some(Instant::now() + CHECK_DELAY);
            if floors != self.floors {
                self.floors = floors.clone();
                self.baking = Some(std::thread::spawn(move || floors.bake()));
            }
        }
    }

    fn finish_baking(&mut self, editor: &mut Editor) {
        self.bake_if_needed(editor);
        if let Some((navmesh, scene)) = self
            .baking
            .take()
            .and_then(|baking| baking.join().ok())
            .zip(editor.engine.scenes.try_get_mut(self.scene).ok())
        {
            navmesh::store(navmesh, &mut scene.graph);
        }
    }

    pub fn update(&mut self, editor: &mut Editor) {
        self.bake_if_needed(editor);
        if self.baking.as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_baking(editor);
        } else if self.baking.is_none() && !self.expects_edit {
            self.check_at.take_if(|time| *time <= Instant::now() && Findings::refresh(editor));
        }
    }
}
