//! The Haunting window: each room's limits and furniture, the corrected total, and the deal for any seed.

use super::{
    edits::change_script,
    open_scene,
    panel::{button, label, paragraph, row, Panel, DOUBTFUL, GOOD, PLAIN},
};
use fyrox::{
    engine::ApplicationLoopController,
    gui::{
        button::ButtonMessage,
        check_box::{CheckBoxBuilder, CheckBoxMessage},
        message::UiMessage,
        numeric::{NumericUpDownBuilder, NumericUpDownMessage},
        widget::WidgetBuilder,
        BuildContext, Thickness, UiNode,
    },
};
use fyroxed_base::{plugin::EditorPlugin, Editor};
use game::{
    game_api::prelude::*,
    games::mansion::{
        level_reader::LevelData,
        scripts::{Furniture, Room, SpawnManager},
        INFO,
    },
    scripts::scripted,
};
use rules::{
    dice::Dice,
    mansion::{Deal, MansionTuning, Quota},
};

#[derive(Clone, Copy, PartialEq)]
enum Field {
    Total,
    Least,
    Most,
    MayBeHaunted,
}

/// One line of the window. The window is rebuilt whenever its lines change.
#[derive(PartialEq)]
enum Line {
    Remark(String, fyrox::core::color::Color),
    Figures { node: Handle<Node>, name: String, figures: Vec<(&'static str, Field, u32)> },
    Piece { node: Handle<Node>, name: String, may_be_haunted: bool, holds: String },
}

#[derive(Default)]
pub struct Haunting {
    pub panel: Panel,
    seed_field: Handle<UiNode>,
    seed: u32,
    lines: Vec<Line>,
    /// Each button or box, and the value that it gives to a node's field.
    controls: Vec<(Handle<UiNode>, Handle<Node>, Field, u32)>,
}

fn describe(scene: &Scene, seed: u32) -> Option<Vec<Line>> {
    let graph = &scene.graph;
    let (manager, ..) = scripted::<SpawnManager>(graph).next()?;
    let LevelData { level, room_nodes, piece_nodes, .. } = LevelData::of_furnishing(graph);
    let preset = INFO.preset(scene, Path::new("")).unwrap_or_default();
    let tuning = preset.tuning.of::<MansionTuning>()?;
    let (quota, deal) = (
        Quota::of(&level),
        Deal::new(&level.clone().on(&tuning.medium), &tuning.rewards, &mut Dice::new(seed.into())),
    );
    let mut lines = vec![
        Line::Figures {
            node: manager,
            name: "The whole house".into(),
            figures: vec![("Ghosts", Field::Total, level.ghost_count)],
        },
        Line::Remark(format!("A run has {} ghosts.", quota.total), GOOD),
    ];
    lines.extend(quota.corrections.into_iter().map(|correction| Line::Remark(correction, DOUBTFUL)));
    for (index, (room, node)) in level.rooms.iter().zip(room_nodes).enumerate() {
        lines.push(Line::Figures {
            node,
            name: room.name.clone(),
            figures: vec![("Least", Field::Least, room.min_ghosts), ("Most", Field::Most, room.max_ghosts)],
        });
        for (piece, &node) in
            piece_nodes.iter().enumerate().filter(|&(piece, _)| level.pieces[piece].room == index)
        {
            let ghost = deal
                .haunts
                .iter()
                .find(|haunt| haunt.piece == piece)
                .map(|haunt| format!("Ghost: {:?}", haunt.emergence.kind));
            lines.push(Line::Piece {
                node,
                name: graph[node].name_owned(),
                may_be_haunted: graph[node]
                    .try_get_script::<Furniture>()
                    .is_some_and(|piece| *piece.may_be_haunted),
                holds: ghost.or(deal.finds[piece].map(|find| format!("{find:?}"))).unwrap_or_default(),
            });
        }
    }
    Some(lines)
}

impl Haunting {
    fn build(&mut self, line: &Line, context: &mut BuildContext) -> Handle<UiNode> {
        match line {
            Line::Remark(text, colour) => paragraph(context, text, *colour),
            Line::Figures { node, name, figures } => {
                let mut parts = vec![label(context, name, DOUBTFUL, 150.0)];
                for &(title, field, value) in figures {
                    let [less, more] = [("-", value.saturating_sub(1)), ("+", value.saturating_add(1))].map(
                        |(sign, value)| {
                            let button = button(context, sign, 22.0);
                            self.controls.push((button, *node, field, value));
                            button
                        },
                    );
                    parts.extend([label(context, &format!("  {title} {value}"), PLAIN, 76.0), less, more]);
                }
                row(context, parts)
            }
            Line::Piece { node, name, may_be_haunted, holds } => {
                let text = label(context, name, PLAIN, 170.0);
                let toggle = CheckBoxBuilder::new(WidgetBuilder::new().with_margin(Thickness::left(16.0)))
                    .checked(Some(*may_be_haunted))
                    .with_content(text)
                    .build(context)
                    .to_base();
                self.controls.push((toggle, *node, Field::MayBeHaunted, u32::from(!may_be_haunted)));
                let holds =
                    label(context, holds, if holds.starts_with("Ghost") { GOOD } else { PLAIN }, 160.0);
                row(context, [toggle, holds])
            }
        }
    }
}

impl EditorPlugin for Haunting {
    fn on_start(&mut self, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        self.seed = 1;
        self.seed_field = NumericUpDownBuilder::new(WidgetBuilder::new().with_width(110.0).with_height(22.0))
            .with_value(self.seed)
            .build(context)
            .to_base();
        let parts = [label(context, "Show the deal of seed", PLAIN, 160.0), self.seed_field];
        let heading = row(context, parts);
        self.panel = Panel::new(ui, "Haunting", Vector2::new(460.0, 480.0), [heading]);
    }

    fn on_update(&mut self, editor: &mut Editor, _: ApplicationLoopController) {
        if !self.panel.is_open(editor.engine.user_interfaces.first()) {
            return;
        }
        let lines = open_scene(editor).and_then(|scene| describe(scene, self.seed));
        let lines = lines.unwrap_or_else(|| vec![Line::Remark("Open a mansion level.".into(), PLAIN)]);
        if lines != self.lines {
            let ui = editor.engine.user_interfaces.first_mut();
            self.controls.clear();
            let rows = lines.iter().map(|line| self.build(line, &mut ui.build_ctx())).collect();
            self.panel.fill(ui, rows);
            self.lines = lines;
        }
    }

    fn on_ui_message(&mut self, message: &mut UiMessage, editor: &mut Editor) {
        if let Some(&NumericUpDownMessage::<u32>::Value(seed)) = message.data_from(self.seed_field) {
            self.seed = seed;
        }
        let is_used = |widget| {
            matches!(message.data_from(widget), Some(ButtonMessage::Click))
                || matches!(message.data_from(widget), Some(CheckBoxMessage::Check(_)))
        };
        let Some((&(_, node, field, value), Scene { graph, .. })) =
            self.controls.iter().find(|control| is_used(control.0)).zip(open_scene(editor))
        else {
            return;
        };
        let command = match field {
            Field::Total => {
                change_script(graph, node, |manager: &mut SpawnManager| *manager.ghost_count = value)
            }
            Field::Least => change_script(graph, node, |room: &mut Room| *room.min_ghosts = value),
            Field::Most => change_script(graph, node, |room: &mut Room| *room.max_ghosts = value),
            Field::MayBeHaunted => {
                change_script(graph, node, |piece: &mut Furniture| *piece.may_be_haunted = value > 0)
            }
        };
        command.into_iter().for_each(|command| editor.message_sender.send_command(command));
    }
}
