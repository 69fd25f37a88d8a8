//! The Palette window: the open game's pieces and swatches, with pictures and a search.

use super::{
    shelves::{self, prefab_path, Item, Shelf},
    thumbnail,
    tool::Tool,
};
use crate::{
    builder::{paint::Surface, placement::Shape, transaction::load},
    workbench::{
        open_scene,
        panel::{button, flow, mark_chosen, paragraph, stay_awake, PLAIN},
    },
};
use fyrox::{
    gui::{
        button::{ButtonBuilder, ButtonMessage},
        formatted_text::WrapMode,
        grid::{Column, GridBuilder, Row},
        image::{ImageBuilder, ImageMessage},
        message::UiMessage,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::StackPanelBuilder,
        text::{TextBuilder, TextMessage},
        text_box::{EmptyTextPlaceholder, TextBoxBuilder, TextCommitMode},
        widget::{WidgetBuilder, WidgetMessage},
        window::{WindowBuilder, WindowTitle},
        BuildContext, HorizontalAlignment, UiNode, UserInterface,
    },
    resource::model::Model,
};
use fyroxed_base::Editor;
use game::game_api::{prelude::*, Game};
use std::path::PathBuf;

pub const TITLE: &str = "Palette";
const TILE: f32 = 64.0;

pub enum Choice {
    /// An item is now in hand, and this is the tool that uses it.
    Item(Tool),
    OwnPicture(Surface),
}

#[derive(Default)]
pub struct Palette {
    kinds: Handle<UiNode>,
    search: Handle<UiNode>,
    grid: Handle<UiNode>,
    /// The picture and the caption of the item in hand.
    close_up: [Handle<UiNode>; 2],
    game: Option<&'static dyn Game>,
    shelves: Vec<Shelf>,
    shelf: usize,
    tabs: Vec<Handle<UiNode>>,
    /// Each tile's button and item. The tile for a picture of one's own has none.
    tiles: Vec<(Handle<UiNode>, Option<Item>)>,
    /// The images that still lack their picture. One is rendered in each update.
    blank: Vec<(Handle<UiNode>, Item)>,
    pictures: Vec<(Item, Option<TextureResource>)>,
    pub in_hand: Option<Item>,
    /// A prefab that has just been imported.
    pub imported: Option<PathBuf>,
}

fn image(context: &mut BuildContext, side: f32) -> Handle<UiNode> {
    ImageBuilder::new(WidgetBuilder::new().with_width(side).with_height(side).with_uniform_margin(2.0))
        .with_sync_with_texture_size(false)
        .with_keep_aspect_ratio(false)
        .build(context)
        .to_base()
}

fn tile(context: &mut BuildContext, name: &str) -> [Handle<UiNode>; 2] {
    let picture = image(context, TILE);
    let caption = TextBuilder::new(WidgetBuilder::new().with_height(28.0))
        .with_text(name)
        .with_wrap(WrapMode::Word)
        .with_font_size(11.0.into());
    let parts = [
        picture,
        caption.with_horizontal_text_alignment(HorizontalAlignment::Center).build(context).to_base(),
    ];
    let content = StackPanelBuilder::new(WidgetBuilder::new().with_children(parts)).build(context);
    [
        ButtonBuilder::new(WidgetBuilder::new().with_width(TILE + 14.0).with_uniform_margin(1.0))
            .with_content(content)
            .build(context)
            .to_base(),
        picture,
    ]
}

impl Palette {
    pub fn new(ui: &mut UserInterface) -> Self {
        let context = &mut ui.build_ctx();
        let search =
            TextBoxBuilder::new(WidgetBuilder::new().on_column(1).with_height(22.0).with_uniform_margin(1.0));
        let search = search
            .with_empty_text_placeholder(EmptyTextPlaceholder::Text("Find a piece"))
            .with_text_commit_mode(TextCommitMode::Immediate)
            .build(context)
            .to_base();
        let (kinds, grid, close_up) =
            (flow(context, []), flow(context, []), [image(context, 110.0), paragraph(context, "", PLAIN)]);
        let tiles = ScrollViewerBuilder::new(WidgetBuilder::new().on_row(1))
            .with_content(grid)
            .build(context)
            .to_base();
        let held =
            StackPanelBuilder::new(WidgetBuilder::new().on_row(1).on_column(1).with_children(close_up))
                .build(context)
                .to_base();
        let content = GridBuilder::new(WidgetBuilder::new().with_children([kinds, search, tiles, held]));
        let content = content
            .add_row(Row::auto())
            .add_row(Row::stretch())
            .add_column(Column::stretch())
            .add_column(Column::strict(130.0))
            .build(context);
        WindowBuilder::new(WidgetBuilder::new().with_name(TITLE))
            .with_title(WindowTitle::text(TITLE))
            .with_tab_label(TITLE)
            .can_close(false)
            .can_minimize(false)
            .with_content(content)
            .build(context);
        Self { kinds, search, grid, close_up, ..Self::default() }
    }

    /// Fills the shelves for a level's game.
    pub fn stock(&mut self, game: Option<&'static dyn Game>, editor: &mut Editor) {
        let assets = Assets::of(&editor.engine);
        self.shelves = game
            .zip(open_scene(editor))
            .map_or(Vec::new(), |(game, scene)| shelves::of(game, &scene.graph, &assets));
        (self.game, self.in_hand) = (game, None);
        let ui = editor.engine.user_interfaces.first_mut();
        self.tabs = self
            .shelves
            .iter()
            .map(|shelf| button(&mut ui.build_ctx(), shelf.name, 14.0 + 6.5 * shelf.name.len() as f32))
            .collect();
        ui.send(self.kinds, WidgetMessage::ReplaceChildren(self.tabs.clone()));
        ui.send(self.close_up[0], WidgetMessage::Visibility(false));
        ui.send(self.close_up[1], TextMessage::Text(String::new()));
        self.show(0, "", ui);
    }

    fn show(&mut self, shelf: usize, words: &str, ui: &mut UserInterface) {
        let (is_search, own) = (!words.trim().is_empty(), self.shelves.get(shelf));
        let items = if is_search {
            shelves::search(&self.shelves, words.trim())
        } else {
            own.iter().flat_map(|shelf| &shelf.items).collect()
        };
        let context = &mut ui.build_ctx();
        (self.shelf, self.blank) = (shelf, Vec::new());
        self.tiles = Vec::from_iter(
            own.filter(|shelf| shelf.surface.is_some() && !is_search)
                .map(|_| (tile(context, "Own picture...")[0], None)),
        );
        for item in items {
            let [button, picture] = tile(context, &item.name());
            self.tiles.push((button, Some(item.clone())));
            self.blank.insert(0, (picture, item.clone()));
        }
        ui.send(self.grid, WidgetMessage::ReplaceChildren(self.tiles.iter().map(|tile| tile.0).collect()));
        self.tabs
            .iter()
            .enumerate()
            .for_each(|(index, &tab)| mark_chosen(ui, tab, index == shelf && !is_search));
    }

    /// Turns to the shelves that a tool uses.
    pub fn follow(&mut self, tool: Tool, editor: &mut Editor) {
        let is_paint = |shelf: &Shelf| shelf.items.first().is_some_and(|item| !item.is_a_piece());
        let is_in_hand = self.in_hand.as_ref().is_some_and(|item| item.is_a_piece() == (tool == Tool::Place));
        if matches!(tool, Tool::Place | Tool::Paint)
            && !is_in_hand
            && self.shelves.get(self.shelf).is_some_and(|shelf| is_paint(shelf) != (tool == Tool::Paint))
        {
            let shelf = self.shelves.iter().position(|shelf| is_paint(shelf) == (tool == Tool::Paint));
            self.show(shelf.unwrap_or(0), "", editor.engine.user_interfaces.first_mut());
        }
    }

    /// Puts an item into the designer's hand. One that is new to the project is put on its shelf too.
    pub fn hold(&mut self, item: Item, editor: &mut Editor) {
        if self.shelves.iter().all(|shelf| !shelf.items.contains(&item)) {
            self.stock(self.game, editor);
            let shelf = self.shelves.iter().position(|shelf| shelf.items.contains(&item));
            self.show(shelf.unwrap_or(0), "", editor.engine.user_interfaces.first_mut());
        }
        let mut caption = item.name();
        if let Item::Piece(name) = &item {
            if let Ok([least, most]) = load::<Model>(prefab_path(name), &Assets::of(&editor.engine))
                .map(|prefab| Shape::of_prefab(&prefab).bounds)
            {
                caption += &format!("\n{:.1} m wide, {:.1} m tall", most.x - least.x, most.y - least.y);
            }
        }
        let (picture, ui) =
            (thumbnail::of(&item, true, &mut editor.engine), editor.engine.user_interfaces.first());
        ui.send(self.close_up[0], WidgetMessage::Visibility(true));
        ui.send(self.close_up[0], ImageMessage::Texture(picture));
        ui.send(self.close_up[1], TextMessage::Text(caption));
        self.tiles.iter().for_each(|(button, own)| mark_chosen(ui, *button, own.as_ref() == Some(&item)));
        self.in_hand = Some(item);
    }

    pub fn hear(&mut self, message: &UiMessage, editor: &mut Editor) -> Option<Choice> {
        let (ui, is_clicked) = (editor.engine.user_interfaces.first_mut(), |button| {
            matches!(message.data_from(button), Some(ButtonMessage::Click))
        });
        if let Some(TextMessage::Text(words)) = message.data_from(self.search) {
            self.show(self.shelf, words, ui);
        } else if let Some(shelf) = self.tabs.iter().position(|&tab| is_clicked(tab)) {
            self.show(shelf, "", ui);
        }
        let Some(item) = self.tiles.iter().find(|tile| is_clicked(tile.0))?.1.clone() else {
            return self.shelves[self.shelf].surface.map(Choice::OwnPicture);
        };
        let tool = if item.is_a_piece() { Tool::Place } else { Tool::Paint };
        self.hold(item, editor);
        Some(Choice::Item(tool))
    }

    /// Returns whether an imported piece has been put in hand.
    pub fn update(&mut self, editor: &mut Editor) -> bool {
        let is_on_show = editor.engine.user_interfaces.first()[self.grid].is_globally_visible();
        while let Some((image, item)) = self.blank.pop_if(|_| is_on_show) {
            let known = self.pictures.iter().find(|known| known.0 == item).map(|known| known.1.clone());
            let picture = known.clone().unwrap_or_else(|| thumbnail::of(&item, false, &mut editor.engine));
            let ui = editor.engine.user_interfaces.first();
            ui.send(image, ImageMessage::Texture(picture.clone()));
            if known.is_none() {
                self.pictures.push((item, picture));
                stay_awake(ui);
                break;
            }
        }
        self.imported.take().map(|file| self.hold(Item::of_prefab(&file), editor)).is_some()
    }
}
