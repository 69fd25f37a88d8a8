//! The Builder window: a button for each tool, and the fields of the one in use.

use super::{
    plan_view::PlanView,
    tool::{Tool, OPENERS},
};
use crate::{
    builder::{words_of, Edit, Refusal},
    workbench::{
        open_level_mut,
        panel::{button, flow, label, mark_chosen, row, Panel, PLAIN},
    },
};
use fyrox::gui::{
    button::ButtonMessage,
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    formatted_text::WrapMode,
    message::UiMessage,
    text::{Text, TextMessage},
    text_box::{TextBox, TextBoxBuilder, TextCommitMode},
    utils::make_dropdown_list_option,
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, UiNode, UserInterface,
};
use fyroxed_base::Editor;
use game::{
    game_api::{prelude::*, Game},
    games::{mansion::scripts::SpawnManager, shell_shot::scripts::Bounds},
    scripts::{scripted, About},
};
use rules::mansion::{StairsShape, Verb, When};
use std::str::FromStr;
use strum::VariantArray;
use strum_macros::{AsRefStr, VariantArray};

pub const TITLE: &str = "Builder";
const FIELD_WIDTH: f32 = 140.0;

#[derive(Clone, Copy, PartialEq, AsRefStr, VariantArray)]
pub enum Field {
    Name,
    By,
    Shape,
    Height,
    #[strum(serialize = "Width")]
    GalleryWidth,
    Opener,
    Key,
    When,
    Delay,
    Needs,
    Do,
    Text,
    Seconds,
    Title,
    Author,
    Description,
    Ghosts,
    Width,
    Depth,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Press {
    Tool(Tool),
    Plan,
    Up,
    Down,
    Sound,
    Apply,
    Cover,
    Music,
}

#[derive(Default)]
pub struct Toolbox {
    buttons: Vec<(Handle<UiNode>, Press)>,
    storey: Handle<UiNode>,
    /// Each field's row and its text box or list.
    fields: Vec<[Handle<UiNode>; 2]>,
    is_a_house: bool,
    has_bounds: bool,
}

/// Reads what the designer has typed and chosen.
pub struct Form<'a> {
    toolbox: &'a Toolbox,
    ui: &'a UserInterface,
}

impl Form<'_> {
    pub fn has(&self, field: Field) -> bool {
        self.ui[self.toolbox.fields[field as usize][0]].visibility()
    }

    pub fn text(&self, field: Field) -> String {
        self.ui
            .try_get_of_type::<TextBox>(self.toolbox.input(field))
            .map_or(String::new(), |input| input.text().trim().into())
    }

    pub fn number<T: FromStr>(&self, field: Field) -> Result<T, Refusal> {
        self.text(field).replace(',', ".").parse().map_err(|_| format!("{} must be a number", field.as_ref()))
    }

    pub fn choice(&self, field: Field) -> usize {
        self.ui
            .try_get_of_type::<DropdownList>(self.toolbox.input(field))
            .ok()
            .and_then(|list| *list.selection)
            .unwrap_or(0)
    }

    pub fn when(&self) -> When {
        When::VARIANTS[self.choice(Field::When)]
    }

    pub fn verb(&self) -> Verb {
        Verb::VARIANTS[self.choice(Field::Do)]
    }
}

fn choices<T: VariantArray + AsRef<str>>() -> Vec<String> {
    T::VARIANTS.iter().map(|choice| words_of(choice.as_ref(), ' ')).collect()
}

fn input(field: Field, context: &mut BuildContext) -> Handle<UiNode> {
    let is_long = matches!(field, Field::Text | Field::Description);
    let widget = WidgetBuilder::new()
        .with_width(FIELD_WIDTH)
        .with_height(if is_long { 76.0 } else { 22.0 })
        .with_uniform_margin(1.0);
    let (choices, chosen, text) = match field {
        Field::Shape => (choices::<StairsShape>(), 0, ""),
        Field::Opener => (OPENERS.map(String::from).into(), 0, ""),
        Field::When => (choices::<When>(), When::Entered as usize, ""),
        Field::Do => (choices::<Verb>(), Verb::LightsOff as usize, ""),
        Field::By | Field::GalleryWidth => (vec![], 0, "2"),
        Field::Height => (vec![], 0, "6"),
        Field::Key => (vec![], 0, "Brass key"),
        Field::Delay => (vec![], 0, "0"),
        Field::Seconds => (vec![], 0, "8"),
        _ => (vec![], 0, ""),
    };
    if choices.is_empty() {
        let input =
            TextBoxBuilder::new(widget).with_text(text).with_text_commit_mode(TextCommitMode::Immediate);
        return input
            .with_multiline(is_long)
            .with_wrap(if is_long { WrapMode::Word } else { WrapMode::NoWrap })
            .build(context)
            .to_base();
    }
    let items = choices.iter().map(|choice| make_dropdown_list_option(context, choice)).collect();
    DropdownListBuilder::new(widget)
        .with_items(items)
        .with_selected(chosen)
        .with_close_on_selection(true)
        .build(context)
        .to_base()
}

impl Toolbox {
    pub fn new(ui: &mut UserInterface) -> Self {
        let (mut own, context) = (Self::default(), &mut ui.build_ctx());
        own.storey = label(context, "", PLAIN, 62.0);
        let mut buttons = |presses: &[(&str, Press)], width: f32, context: &mut BuildContext| {
            let made =
                Vec::from_iter(presses.iter().map(|&(text, press)| (button(context, text, width), press)));
            own.buttons.extend(&made);
            Vec::from_iter(made.into_iter().map(|(button, _)| button))
        };
        let view = buttons(&[("Plan", Press::Plan), ("Up", Press::Up), ("Down", Press::Down)], 48.0, context);
        let tools = buttons(
            &Vec::from_iter(Tool::VARIANTS.iter().map(|tool| (tool.as_ref(), Press::Tool(*tool)))),
            70.0,
            context,
        );
        let last = buttons(
            &[
                ("Sound...", Press::Sound),
                ("Apply", Press::Apply),
                ("Picture...", Press::Cover),
                ("Music...", Press::Music),
            ],
            70.0,
            context,
        );
        own.fields = Vec::from_iter(Field::VARIANTS.iter().map(|&field| {
            let parts = [label(context, field.as_ref(), PLAIN, 72.0), input(field, context)];
            [row(context, parts), parts[1]]
        }));
        let mut rows = vec![flow(context, view.into_iter().chain([own.storey])), flow(context, tools)];
        rows.extend(own.fields.iter().map(|field| field[0]).chain([flow(context, last)]));
        Panel::docked(ui, TITLE, rows);
        own
    }

    pub fn form<'a>(&'a self, ui: &'a UserInterface) -> Form<'a> {
        Form { toolbox: self, ui }
    }

    fn input(&self, field: Field) -> Handle<UiNode> {
        self.fields[field as usize][1]
    }

    /// Offers the tools of a level's game.
    pub fn stock(&mut self, game: Option<&dyn Game>, editor: &mut Editor) {
        self.is_a_house = game.is_some_and(|game| !game.info().is_diorama);
        self.has_bounds = open_level_mut(editor)
            .is_some_and(|(_, scene)| scripted::<Bounds>(&scene.graph).next().is_some());
        for &(button, press) in &self.buttons {
            let is_offered = match press {
                Press::Tool(tool) => self.is_a_house || (game.is_some() && tool.is_for_arenas()),
                _ => self.is_a_house,
            };
            editor.engine.user_interfaces.first().send(button, WidgetMessage::Visibility(is_offered));
        }
    }

    fn fields_of(&self, tool: Tool, verb: Verb) -> Vec<Field> {
        let action = [
            (Field::Do, true),
            (Field::Text, matches!(verb, Verb::Say | Verb::Give | Verb::Act)),
            (
                Field::Seconds,
                matches!(verb, Verb::Move | Verb::LightsOff | Verb::Lure | Verb::Walk | Verb::Act),
            ),
        ];
        let action = action.into_iter().filter(|field| field.1).map(|field| field.0);
        match tool {
            Tool::Room | Tool::Garden => vec![Field::Name],
            Tool::Chamfer => vec![Field::By],
            Tool::Lock => vec![Field::Opener, Field::Key],
            Tool::Stairs => vec![Field::Shape],
            Tool::Height => vec![Field::Height],
            Tool::Gallery => vec![Field::GalleryWidth],
            Tool::Note => vec![Field::Text],
            Tool::Event => [Field::When, Field::Delay, Field::Needs].into_iter().chain(action).collect(),
            Tool::Then => action.collect(),
            Tool::Level => {
                let own: &[Field] = if self.is_a_house {
                    &[Field::Ghosts]
                } else if self.has_bounds {
                    &[Field::Width, Field::Depth]
                } else {
                    &[]
                };
                [&[Field::Title, Field::Author, Field::Description], own].concat()
            }
            _ => Vec::new(),
        }
    }

    fn show_fields(&self, tool: Tool, ui: &UserInterface) {
        let verb = self.form(ui).verb();
        let shown = self.fields_of(tool, verb);
        for (field, [row, _]) in Field::VARIANTS.iter().zip(&self.fields) {
            ui.send(*row, WidgetMessage::Visibility(shown.contains(field)));
        }
        for &(button, press) in &self.buttons {
            match press {
                Press::Tool(own) => mark_chosen(ui, button, own == tool),
                Press::Sound => ui.send(
                    button,
                    WidgetMessage::Visibility(
                        shown.contains(&Field::Do) && matches!(verb, Verb::Sound | Verb::Music),
                    ),
                ),
                Press::Apply | Press::Cover => {
                    ui.send(button, WidgetMessage::Visibility(tool == Tool::Level))
                }
                Press::Music => {
                    ui.send(button, WidgetMessage::Visibility(tool == Tool::Level && self.is_a_house))
                }
                Press::Plan | Press::Up | Press::Down => {}
            }
        }
    }

    pub fn show_tool(&self, tool: Tool, editor: &mut Editor) {
        let mut known = Vec::new();
        if let Some((open, Scene { graph, .. })) = open_level_mut(editor).filter(|_| tool == Tool::Level) {
            let about = scripted::<About>(graph).next().map(|found| found.2.clone()).unwrap_or_default();
            known.extend([
                (Field::Title, graph[open.scene_content_root].name_owned()),
                (Field::Author, (*about.author).clone()),
                (Field::Description, (*about.description).clone()),
            ]);
            known.extend(
                scripted::<SpawnManager>(graph)
                    .map(|(.., manager)| (Field::Ghosts, manager.ghost_count.to_string())),
            );
            known.extend(scripted::<Bounds>(graph).flat_map(|(.., bounds)| {
                [(Field::Width, bounds.size.x.to_string()), (Field::Depth, bounds.size.y.to_string())]
            }));
        }
        let ui = editor.engine.user_interfaces.first();
        known.into_iter().for_each(|(field, text)| ui.send(self.input(field), TextMessage::Text(text)));
        self.show_fields(tool, ui);
        if tool == Tool::Note {
            ui.send(self.input(Field::Text), WidgetMessage::Focus);
        }
    }

    pub fn show_view(&self, view: &PlanView, ui: &UserInterface) {
        let text = if view.is_on { format!("Storey {}", view.storey) } else { String::new() };
        if ui.try_get_of_type::<Text>(self.storey).is_ok_and(|label| label.text() != text) {
            ui.send(self.storey, TextMessage::Text(text));
            self.buttons
                .iter()
                .filter(|(_, press)| *press == Press::Plan)
                .for_each(|&(button, _)| mark_chosen(ui, button, view.is_on));
        }
    }

    /// Empties the field that only one edit can use.
    pub fn clear_after(&self, edit: &Edit, ui: &UserInterface) {
        match edit {
            Edit::Room(_) => ui.send(self.input(Field::Name), TextMessage::Text(String::new())),
            Edit::Note { .. } | Edit::Event(_) | Edit::Then { .. } => {
                ui.send(self.input(Field::Text), TextMessage::Text(String::new()))
            }
            _ => {}
        }
    }

    pub fn hear(&self, message: &UiMessage, tool: Tool) -> Option<Press> {
        let is_chosen =
            |field| matches!(message.data_from(self.input(field)), Some(DropdownListMessage::Selection(_)));
        if is_chosen(Field::Do) || is_chosen(Field::When) {
            return Some(Press::Tool(tool));
        }
        self.buttons
            .iter()
            .find(|(button, _)| matches!(message.data_from(*button), Some(ButtonMessage::Click)))
            .map(|&(_, press)| press)
    }
}
