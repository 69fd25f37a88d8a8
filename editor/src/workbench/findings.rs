//! The Check window, which follows every change. A click on a finding selects its node.

use super::panel::{paragraph, stay_awake, Panel, BAD, DOUBTFUL, GOOD, PLAIN};
use crate::tools::check::{self, Finding, Severity};
use fyrox::{
    core::{algebra::Vector3, pool::Handle, Uuid},
    engine::ApplicationLoopController,
    gui::{
        button::{ButtonBuilder, ButtonMessage},
        message::UiMessage,
        widget::WidgetBuilder,
        UiNode,
    },
    scene::node::Node,
};
use fyroxed_base::{plugin::EditorPlugin, scene::GameScene, Editor, Message};
use std::thread::JoinHandle;

pub const TITLE: &str = "Check";

#[derive(Default)]
pub struct Findings {
    panel: Panel,
    /// The scene that was checked, and the node of each row.
    scene: Uuid,
    rows: Vec<(Handle<UiNode>, Handle<Node>)>,
    checking: Option<JoinHandle<Vec<Finding>>>,
}

impl Findings {
    /// Starts checking the open scene in the background, including its unsaved changes.
    fn start(editor: &mut Editor, play: bool) -> Option<()> {
        let entry = editor.scenes.current_scene_entry_ref();
        let open = entry.controller.downcast_ref::<GameScene>()?;
        // The copy keeps the node handles, so the findings also apply to the open scene.
        let (scene, file) =
            (open.make_purified_scene(&mut editor.engine), entry.path.clone().unwrap_or_default());
        let own = editor.plugins.get_mut::<Self>();
        (own.scene, own.checking) =
            (entry.id, Some(std::thread::spawn(move || check::level(&scene, &file, play))));
        Some(())
    }

    /// Checks the level again. Returns false if the last check must end first.
    pub fn refresh(editor: &mut Editor) -> bool {
        let is_idle = !Self::is_busy(editor);
        is_idle.then(|| Self::start(editor, false));
        is_idle
    }

    pub fn is_busy(editor: &Editor) -> bool {
        editor.plugins.get::<Self>().checking.is_some()
    }

    /// Checks the level because the designer asked, and says so meanwhile.
    pub fn ask(editor: &mut Editor, play: bool) -> Result<(), String> {
        Self::start(editor, play).ok_or("Open a level first.")?;
        let (own, ui) = (editor.plugins.get::<Self>(), editor.engine.user_interfaces.first_mut());
        let waiting =
            paragraph(&mut ui.build_ctx(), if play { "The bot is playing..." } else { "Checking..." }, PLAIN);
        own.panel.fill(ui, vec![waiting]);
        Ok(())
    }
}

impl EditorPlugin for Findings {
    fn on_start(&mut self, editor: &mut Editor) {
        self.panel = Panel::docked(editor.engine.user_interfaces.first_mut(), TITLE, []);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        self.checking.iter().for_each(|_| stay_awake(editor.engine.user_interfaces.first()));
        let Some(thread) = self.checking.take_if(|thread| thread.is_finished()) else { return };
        let ui = editor.engine.user_interfaces.first_mut();
        let (findings, context) = (thread.join(), &mut ui.build_ctx());
        let count =
            |severity| findings.iter().flatten().filter(|finding| finding.severity == severity).count();
        let summary = match (findings.is_ok(), count(Severity::Error), count(Severity::Warning)) {
            (false, ..) => paragraph(context, "The check crashed. The terminal says why.", BAD),
            (_, 0, 0) => paragraph(context, "No faults.", GOOD),
            (_, errors, warnings) => paragraph(
                context,
                &format!("Errors: {errors}. Warnings: {warnings}. Click one to select its node."),
                PLAIN,
            ),
        };
        self.rows =
            Vec::from_iter(findings.iter().flatten().map(|Finding { severity, node, cause, remedy }| {
                let text = paragraph(
                    context,
                    format!("{severity:?}: {cause}\n{remedy}").trim_end(),
                    [BAD, DOUBTFUL, GOOD][*severity as usize],
                );
                (
                    ButtonBuilder::new(WidgetBuilder::new().with_uniform_margin(2.0))
                        .with_content(text)
                        .build(context)
                        .to_base(),
                    *node,
                )
            }));
        self.panel.fill(ui, [summary].into_iter().chain(self.rows.iter().map(|row| row.0)).collect());
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        let clicked =
            self.rows.iter().find(|(row, _)| matches!(message.data_from(*row), Some(ButtonMessage::Click)));
        let exists = |node| {
            super::open_scene(editor)
                .is_some_and(|scene| fyrox::graph::SceneGraph::is_valid_handle(&scene.graph, node))
        };
        if let Some(&(_, node)) =
            clicked.filter(|row| editor.scenes.current_scene_entry_ref().id == self.scene && exists(row.1))
        {
            editor.message_sender.send(Message::SelectObject { handle: node.into() });
            editor.message_sender.send(Message::LocateObject { handle: node.into() });
            look_at(editor, node);
        }
    }
}

/// Points the camera at a node. The editor's own focus would back out of the house to fit a lamp's radius.
fn look_at(editor: &mut Editor, node: Handle<Node>) {
    const CHEST_HEIGHT: f32 = 1.3;
    if let Some(open) = editor.scenes.current_scene_controller_ref().downcast_ref::<GameScene>() {
        let graph = &mut editor.engine.scenes[open.scene].graph;
        let place = graph[node].global_position() + Vector3::y() * CHEST_HEIGHT;
        graph[open.camera_controller.pivot].set_position(place);
    }
}
