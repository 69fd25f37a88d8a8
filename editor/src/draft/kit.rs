//! The widget kit: the few kinds of widget that every screen is drafted from, in the house style.
//! Sizes are canvas units, two to a pixel at 1080p.

use super::{nodes::stable_id, Drafter};
use fyrox::core::{math::Rect, reflect::Reflect};
use fyrox_ui::{
    border::BorderBuilder,
    brush::Brush,
    font::{BUILT_IN_BOLD, BUILT_IN_ITALIC},
    formatted_text::WrapMode,
    grid::GridBuilder,
    image::ImageBuilder,
    nine_patch::{NinePatchBuilder, StretchMode},
    screen::ScreenBuilder,
    stack_panel::StackPanelBuilder,
    text::TextBuilder,
    widget::{Widget, WidgetBuilder},
    wrap_panel::WrapPanelBuilder,
    HorizontalAlignment, Orientation, Thickness, UiNode, UserInterface, VerticalAlignment,
};
use game::{game_api::prelude::*, ui::style::CANVAS, Failure};
use std::cell::RefCell;

pub type Node = Handle<UiNode>;

/// Font sizes. The smallest is 23 pixels at 1080p.
pub const SMALL: f32 = 46.0;
pub const BODY: f32 = 56.0;
pub const LARGE: f32 = 80.0;
pub const HUGE: f32 = 124.0;

/// A nine-slice picture in `data/ui/kit`, with its margin.
#[derive(Clone, Copy)]
pub struct Border(&'static str, u32);

pub const PANEL: Border = Border("panel", 80);
/// A white copy of the panel's face, for tinting.
pub const WASH: Border = Border("wash", 80);
pub const PLAQUE: Border = Border("plaque", 40);
pub const PLAQUE_WASH: Border = Border("plaque_wash", 40);
pub const PAPER: Border = Border("paper", 64);
pub const CHOSEN: Border = Border("chosen", 40);
pub const HIGHLIGHT: Border = Border("highlight", 40);
pub const GROOVE: Border = Border("groove", 18);
pub const BUTTON: Border = Border("button", 40);
pub const BUTTON_FOCUS: Border = Border("button_focus", 40);
const KEYCAP: Border = Border("keycap", 28);

/// A widget's name, size and place in its parent. It fills the parent unless told otherwise.
pub struct Place(WidgetBuilder);

pub fn named(name: &str) -> Place {
    // Views move and scale widgets beyond their layout, and the menus do their own hit tests.
    Place(WidgetBuilder::new().with_name(name).with_clip_to_bounds(false).with_hit_test_visibility(false))
}

impl Place {
    /// Sets the size and centres the widget. A later call such as `left` can move it to an edge.
    pub fn sized(self, width: f32, height: f32) -> Self {
        Self(self.0.with_width(width).with_height(height)).centred()
    }

    pub fn centred(self) -> Self {
        Self(
            self.0
                .with_horizontal_alignment(HorizontalAlignment::Center)
                .with_vertical_alignment(VerticalAlignment::Center),
        )
    }

    pub fn wide(self, width: f32) -> Self {
        Self(self.0.with_width(width))
    }

    /// Limits the width. Below the limit, the widget is as wide as its content.
    pub fn at_most(self, width: f32) -> Self {
        Self(self.0.with_max_size(Vector2::new(width, f32::INFINITY)))
    }

    pub fn tall(self, height: f32) -> Self {
        Self(self.0.with_height(height))
    }

    pub fn inset(self, margin: f32) -> Self {
        Self(self.0.with_uniform_margin(margin))
    }

    pub fn left(mut self, gap: f32) -> Self {
        self.0.margin.left = gap;
        Self(self.0.with_horizontal_alignment(HorizontalAlignment::Left))
    }

    pub fn right(mut self, gap: f32) -> Self {
        self.0.margin.right = gap;
        Self(self.0.with_horizontal_alignment(HorizontalAlignment::Right))
    }

    pub fn top(mut self, gap: f32) -> Self {
        self.0.margin.top = gap;
        Self(self.0.with_vertical_alignment(VerticalAlignment::Top))
    }

    pub fn bottom(mut self, gap: f32) -> Self {
        self.0.margin.bottom = gap;
        Self(self.0.with_vertical_alignment(VerticalAlignment::Bottom))
    }

    /// Moves the widget from the middle of its parent, `x` to the right and `y` down.
    pub fn offset(mut self, x: f32, y: f32) -> Self {
        self.0.margin = Thickness {
            left: x.max(0.0) * 2.0,
            right: (-x).max(0.0) * 2.0,
            top: y.max(0.0) * 2.0,
            bottom: (-y).max(0.0) * 2.0,
        };
        self
    }

    pub fn hidden(self) -> Self {
        Self(self.0.with_visibility(false))
    }

    fn coloured(self, colour: Color) -> WidgetBuilder {
        self.0.with_background(Brush::Solid(colour).into()).with_foreground(Brush::Solid(colour).into())
    }
}

/// Builds one screen. Its methods nest freely, and the first missing picture is reported at the end.
pub struct Kit<'a> {
    drafter: &'a Drafter,
    interface: RefCell<UserInterface>,
    missing: RefCell<Option<BadInput>>,
}

pub fn draft_screen(drafter: &mut Drafter, name: &str, layout: fn(&Kit) -> Node) -> Result<(), Failure> {
    let kit = Kit {
        drafter,
        interface: RefCell::new(UserInterface::new(Vector2::new(CANVAS.y * 16.0 / 9.0, CANVAS.y))),
        missing: RefCell::new(None),
    };
    let content = layout(&kit);
    let mut interface = kit.interface.into_inner();
    kit.missing.into_inner().map_or(Ok(()), Err)?;
    ScreenBuilder::new(named("Screen").0.with_child(content)).build(&mut interface.build_ctx());
    for (index, widget) in interface.linear_iter_mut().enumerate() {
        widget.id = stable_id(&format!("{index}{name}"));
        leave_out_defaults(widget);
    }
    drafter.save(&format!("data/ui/{name}.ui"), "Ui", &mut interface)
}

/// Marks fields that hold their default as unmodified, which halves the size of a screen's file.
/// The engine writes only modified fields, and a new widget has them all marked as modified.
fn leave_out_defaults(widget: &mut Widget) {
    Widget::default().fields_ref(&mut |defaults| {
        widget.fields_mut(&mut |fields| {
            for (field, default) in fields.iter_mut().zip(defaults) {
                // Every widget gets its own copy of the same default material, so that is never written.
                let is_material = field.name == "material";
                field.value.field_value_as_reflect_mut().as_inheritable_variable_mut(&mut |mut own| {
                    default.value.field_value_as_reflect().as_inheritable_variable(&mut |default| {
                        if let Some((own, _)) = own
                            .as_deref_mut()
                            .zip(default)
                            .filter(|(own, default)| is_material || own.value_equals(*default))
                        {
                            own.reset_modified_flag();
                        }
                    })
                });
            }
        })
    });
}

impl Kit<'_> {
    /// A container whose children lie on top of each other, in order.
    pub fn group(&self, place: Place, children: impl IntoIterator<Item = Node>) -> Node {
        GridBuilder::new(place.0.with_children(children))
            .build(&mut self.interface.borrow_mut().build_ctx())
            .to_base()
    }

    pub fn column(&self, place: Place, children: impl IntoIterator<Item = Node>) -> Node {
        self.stack(place, Orientation::Vertical, children)
    }

    pub fn row(&self, place: Place, children: impl IntoIterator<Item = Node>) -> Node {
        self.stack(place, Orientation::Horizontal, children)
    }

    /// A row that wraps.
    pub fn flow(&self, place: Place, children: impl IntoIterator<Item = Node>) -> Node {
        let panel =
            WrapPanelBuilder::new(place.0.with_children(children)).with_orientation(Orientation::Horizontal);
        panel.build(&mut self.interface.borrow_mut().build_ctx()).to_base()
    }

    /// An image widget. `file` is relative to `data/ui`, and is a PNG unless it has an extension.
    pub fn picture(&self, place: Place, file: &str) -> Node {
        self.tinted(place, file, Color::WHITE)
    }

    pub fn tinted(&self, place: Place, file: &str, colour: Color) -> Node {
        self.image(ImageBuilder::new(place.coloured(colour)).with_opt_texture(self.texture(file)))
    }

    /// An image widget for a camera's output. It is flipped, because that output is stored bottom up.
    pub fn monitor(&self, place: Place) -> Node {
        self.image(ImageBuilder::new(place.coloured(Color::WHITE)).with_flip(true))
    }

    pub fn fill(&self, place: Place, colour: Color) -> Node {
        let border =
            BorderBuilder::new(place.coloured(colour)).with_stroke_thickness(Thickness::zero().into());
        border.build(&mut self.interface.borrow_mut().build_ctx()).to_base()
    }

    /// A nine-slice border. It fills all the space it is offered, so its place or its parent needs a size.
    pub fn frame(&self, place: Place, frame: Border) -> Node {
        self.tinted_frame(place, frame, Color::WHITE)
    }

    pub fn tinted_frame(&self, place: Place, Border(file, margin): Border, colour: Color) -> Node {
        let mut patch = NinePatchBuilder::new(place.coloured(colour));
        patch.texture = self.texture(&format!("kit/{file}"));
        // An empty region means the whole picture; the default is 200 pixels of it.
        let patch = patch
            .with_texture_region(Rect::default())
            .with_left_margin(margin)
            .with_right_margin(margin)
            .with_top_margin(margin)
            .with_bottom_margin(margin);
        patch
            .with_stretch_mode(StretchMode::Stretch)
            .build(&mut self.interface.borrow_mut().build_ctx())
            .to_base()
    }

    pub fn framed(&self, place: Place, frame: Border, children: impl IntoIterator<Item = Node>) -> Node {
        self.group(place, [self.frame(named("Backing"), frame)].into_iter().chain(children))
    }

    /// A single line of text. A text that starts with `@` is a key into the text table.
    pub fn label(&self, place: Place, text: &str, size: f32, colour: Color) -> Node {
        self.text(self.text_fitter(place, text, size, colour))
    }

    /// A label with no shadow, for text that the game may turn dark.
    pub fn plain_label(&self, place: Place, text: &str, size: f32, colour: Color) -> Node {
        self.text(self.text_fitter(place, text, size, colour).with_shadow(false))
    }

    /// A label with a dark outline, for text that is drawn directly over the scene.
    pub fn outlined_label(&self, place: Place, text: &str, size: f32, colour: Color) -> Node {
        let text_fitter = self.text_fitter(place, text, size, colour).with_shadow_dilation(7.0);
        self.text(text_fitter.with_shadow_offset(Vector2::new(0.0, 3.0)))
    }

    pub fn paragraph(&self, place: Place, text: &str, size: f32, colour: Color) -> Node {
        self.text(self.text_fitter(place, text, size, colour).with_wrap(WrapMode::Word))
    }

    /// A wrapping paragraph in dark ink, for use on paper.
    pub fn print(&self, place: Place, text: &str, size: f32) -> Node {
        self.paragraph(place, text, size, style::INK)
    }

    pub fn handwriting(&self, place: Place, text: &str) -> Node {
        self.text(
            self.text_fitter(place, text, BODY, style::INK)
                .with_font(BUILT_IN_ITALIC.resource())
                .with_wrap(WrapMode::Word),
        )
    }

    /// A row with a label on the left and its value on the right.
    pub fn entry(&self, name: &str, size: f32) -> Node {
        let label = self.label(named("Label").right(size * 2.6).left(0.0), "Label", size, style::CREAM);
        self.group(
            named(name).tall(size * 1.4),
            [label, self.label(named("Figure").right(0.0), "0", size, style::GOLD)],
        )
    }

    pub fn button(&self, name: &str, text: &str, width: f32) -> Node {
        let parts = [
            self.frame(named("Focus").hidden(), BUTTON_FOCUS),
            self.label(named("Label").inset(26.0), text, 66.0, style::CREAM),
        ];
        self.framed(named(name).sized(width, 150.0).inset(16.0), BUTTON, parts)
    }

    pub fn keycap(&self, place: Place, label: &str) -> Node {
        self.framed(
            place,
            KEYCAP,
            [self.label(named(label).centred().offset(0.0, -5.0), "E", SMALL, style::INK)],
        )
    }

    pub fn stars(&self, place: Place, size: f32) -> Node {
        let star = || {
            let faces =
                [self.picture(named("Empty"), "kit/star_empty"), self.picture(named("Lit"), "kit/star")];
            self.group(named("Star").sized(size, size), faces)
        };
        self.row(place, [star(), star(), star()])
    }

    fn stack(
        &self,
        place: Place,
        orientation: Orientation,
        children: impl IntoIterator<Item = Node>,
    ) -> Node {
        let panel = StackPanelBuilder::new(place.0.with_children(children)).with_orientation(orientation);
        panel.build(&mut self.interface.borrow_mut().build_ctx()).to_base()
    }

    fn image(&self, image: ImageBuilder) -> Node {
        let image = image.with_sync_with_texture_size(false).with_keep_aspect_ratio(false);
        image.build(&mut self.interface.borrow_mut().build_ctx()).to_base()
    }

    fn text_fitter(&self, place: Place, text: &str, size: f32, colour: Color) -> TextBuilder {
        // The engine's text claims all the room that it is offered, so the place aligns the
        // letters as well as the widget. A column of labels needs a width for the same reason.
        let widget = place.coloured(colour);
        let across = match widget.horizontal_alignment {
            HorizontalAlignment::Stretch => HorizontalAlignment::Center,
            side => side,
        };
        let down = match widget.vertical_alignment {
            VerticalAlignment::Stretch => VerticalAlignment::Center,
            side => side,
        };
        TextBuilder::new(widget)
            .with_text(text)
            .with_font(BUILT_IN_BOLD.resource())
            .with_font_size(size.into())
            .with_horizontal_text_alignment(across)
            .with_vertical_text_alignment(down)
            .with_trim_text(false)
            .with_shadow(colour != style::INK)
            .with_shadow_brush(Brush::Solid(style::INK))
            .with_shadow_offset(Vector2::new(3.0, 4.0))
    }

    fn text(&self, text: TextBuilder) -> Node {
        let mut interface = self.interface.borrow_mut();
        let text = text.build(&mut interface.build_ctx());
        let mut formatted = interface[text].formatted_text.borrow_mut();
        // The engine's lines have no room for descenders, which crowds them and sets them low.
        let descent = (**formatted.font_size() * 0.2).round();
        formatted.set_line_space(descent);
        formatted.padding.set_value_and_mark_modified(Thickness::bottom(descent));
        text.to_base()
    }

    fn texture(&self, file: &str) -> Option<TextureResource> {
        self.drafter
            .load(&format!("ui/{file}{}", if file.contains('.') { "" } else { ".png" }))
            .map_err(|missing| _ = self.missing.borrow_mut().get_or_insert(missing))
            .ok()
    }
}
