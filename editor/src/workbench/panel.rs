//! A window of the editor, and the few widgets that ours are filled with.

use fyrox::{
    core::{algebra::Vector2, color::Color, pool::Handle},
    graph::SceneGraph,
    gui::{
        brush::Brush,
        button::{Button, ButtonBuilder},
        decorator::DecoratorMessage,
        formatted_text::WrapMode,
        scroll_viewer::ScrollViewerBuilder,
        stack_panel::{StackPanel, StackPanelBuilder},
        text::TextBuilder,
        widget::{WidgetBuilder, WidgetMessage},
        window::{Window, WindowAlignment, WindowBuilder, WindowMessage, WindowTitle},
        wrap_panel::WrapPanelBuilder,
        BuildContext, Orientation, UiNode, UserInterface, VerticalAlignment,
    },
};

pub const PLAIN: Color = Color::opaque(0xdc, 0xdc, 0xdc);
pub const BAD: Color = Color::opaque(0xff, 0x8c, 0x80);
pub const DOUBTFUL: Color = Color::opaque(0xff, 0xd2, 0x6e);
pub const GOOD: Color = Color::opaque(0x8d, 0xff, 0xd8);

#[derive(Default)]
pub struct Panel {
    window: Handle<Window>,
    list: Handle<StackPanel>,
}

impl Panel {
    /// Creates a closed window. The `heading` widgets stay in place when the list below them is refilled.
    pub fn new(
        ui: &mut UserInterface,
        title: &str,
        size: Vector2<f32>,
        heading: impl IntoIterator<Item = Handle<UiNode>>,
    ) -> Self {
        Self::build(
            ui,
            title,
            WindowBuilder::new(WidgetBuilder::new().with_width(size.x).with_height(size.y)).open(false),
            heading,
        )
    }

    /// Creates a window that the editor's layout docks by its title.
    pub fn docked(
        ui: &mut UserInterface,
        title: &str,
        heading: impl IntoIterator<Item = Handle<UiNode>>,
    ) -> Self {
        Self::build(
            ui,
            title,
            WindowBuilder::new(WidgetBuilder::new().with_name(title)).can_close(false).can_minimize(false),
            heading,
        )
    }

    fn build(
        ui: &mut UserInterface,
        title: &str,
        window: WindowBuilder,
        heading: impl IntoIterator<Item = Handle<UiNode>>,
    ) -> Self {
        let context = &mut ui.build_ctx();
        let list = StackPanelBuilder::new(WidgetBuilder::new()).build(context);
        let column = WidgetBuilder::new().with_uniform_margin(4.0).with_children(heading).with_child(list);
        let content = ScrollViewerBuilder::new(WidgetBuilder::new())
            .with_content(StackPanelBuilder::new(column).build(context))
            .build(context);
        Self {
            window: window
                .with_title(WindowTitle::text(title))
                .with_tab_label(title)
                .with_content(content)
                .build(context),
            list,
        }
    }

    pub fn open(&self, ui: &UserInterface) {
        let alignment = if self.is_open(ui) { WindowAlignment::None } else { WindowAlignment::Center };
        ui.send(self.window, WindowMessage::Open { alignment, modal: false, focus_content: false });
        ui.send(self.window, WidgetMessage::Topmost);
    }

    pub fn close(&self, ui: &UserInterface) {
        ui.send(self.window, WindowMessage::Close);
    }

    pub fn is_open(&self, ui: &UserInterface) -> bool {
        ui.try_get(self.window).is_ok_and(|window| window.visibility())
    }

    pub fn fill(&self, ui: &UserInterface, rows: Vec<Handle<UiNode>>) {
        ui.send(self.list, WidgetMessage::ReplaceChildren(rows));
    }
}

/// A text widget that wraps at word boundaries.
pub fn paragraph(context: &mut BuildContext, text: &str, colour: Color) -> Handle<UiNode> {
    let widget = WidgetBuilder::new().with_uniform_margin(3.0).with_foreground(Brush::Solid(colour).into());
    TextBuilder::new(widget).with_text(text).with_wrap(WrapMode::Word).build(context).to_base()
}

pub fn label(context: &mut BuildContext, text: &str, colour: Color, width: f32) -> Handle<UiNode> {
    let widget = WidgetBuilder::new()
        .with_uniform_margin(2.0)
        .with_width(width)
        .with_height(20.0)
        .with_foreground(Brush::Solid(colour).into());
    TextBuilder::new(widget)
        .with_text(text)
        .with_vertical_text_alignment(VerticalAlignment::Center)
        .build(context)
        .to_base()
}

pub fn button(context: &mut BuildContext, text: &str, width: f32) -> Handle<UiNode> {
    ButtonBuilder::new(WidgetBuilder::new().with_uniform_margin(1.0).with_width(width).with_height(22.0))
        .with_text(text)
        .build(context)
        .to_base()
}

pub fn row(context: &mut BuildContext, parts: impl IntoIterator<Item = Handle<UiNode>>) -> Handle<UiNode> {
    StackPanelBuilder::new(WidgetBuilder::new().with_children(parts))
        .with_orientation(Orientation::Horizontal)
        .build(context)
        .to_base()
}

/// A row that wraps.
pub fn flow(context: &mut BuildContext, parts: impl IntoIterator<Item = Handle<UiNode>>) -> Handle<UiNode> {
    WrapPanelBuilder::new(WidgetBuilder::new().with_children(parts).with_uniform_margin(2.0))
        .with_orientation(Orientation::Horizontal)
        .build(context)
        .to_base()
}

/// Lights a button up, as the chosen one of its group.
pub fn mark_chosen(ui: &UserInterface, button: Handle<UiNode>, is_chosen: bool) {
    if let Ok(button) = ui.try_get_of_type::<Button>(button) {
        ui.send(*button.decorator, DecoratorMessage::Select(is_chosen));
    }
}

/// Sends a message that changes nothing, because an idle editor sleeps until its interface gets one.
pub fn stay_awake(ui: &UserInterface) {
    ui.send(ui.root(), WidgetMessage::Visibility(true));
}
