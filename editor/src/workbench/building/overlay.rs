//! Shows a sketch over the scene view.

use super::{aim::Lens, sketch::Sketch};
use fyrox::gui::{
    border::BorderBuilder,
    brush::Brush,
    formatted_text::WrapMode,
    grid::{Column, GridBuilder, Row},
    text::TextBuilder,
    vector_image::{Primitive, VectorImageBuilder},
    widget::{WidgetBuilder, WidgetMessage},
    BuildContext, HorizontalAlignment, Thickness, UiNode, UserInterface,
};
use game::game_api::prelude::*;

/// The room that a label is given for each letter, in pixels.
const LETTER_SIZE: Vec2 = Vec2::new(7.0, 17.0);

#[derive(Default)]
pub struct Overlay {
    layers: Handle<UiNode>,
    /// What is on show. An unchanged overlay sends no message, so that the editor can sleep.
    sketch: Sketch,
    pub lens: Option<Lens>,
}

/// The mouse must reach the scene view under it.
fn layer() -> WidgetBuilder {
    WidgetBuilder::new().with_hit_test_visibility(false)
}

/// A dark backing, on which words can be read over any scene.
fn plate(widget: WidgetBuilder, context: &mut BuildContext) -> Handle<UiNode> {
    let widget = widget.with_background(Brush::Solid(Color::from_rgba(0x14, 0x12, 0x1c, 0xd8)).into());
    BorderBuilder::new(widget).with_stroke_thickness(Thickness::zero().into()).build(context).to_base()
}

impl Overlay {
    pub fn new(view: Handle<UiNode>, ui: &mut UserInterface) -> Self {
        let layers = GridBuilder::new(layer())
            .add_row(Row::stretch())
            .add_column(Column::stretch())
            .build(&mut ui.build_ctx())
            .to_base();
        ui.send(layers, WidgetMessage::LinkWith(view));
        Self { layers, ..Self::default() }
    }

    pub fn show(&mut self, sketch: Sketch, lens: Option<Lens>, ui: &mut UserInterface) {
        if sketch != self.sketch || lens != self.lens {
            let layers = lens.map_or(Vec::new(), |lens| layers(&sketch, &lens, &mut ui.build_ctx()));
            ui.send(self.layers, WidgetMessage::ReplaceChildren(layers));
            (self.sketch, self.lens) = (sketch, lens);
        }
    }
}

fn layers(sketch: &Sketch, lens: &Lens, context: &mut BuildContext) -> Vec<Handle<UiNode>> {
    let lines = sketch.lines.iter().filter_map(|&(ends, colour, thickness)| {
        lens.project_line(ends).map(|[begin, end]| (colour, Primitive::Line { begin, end, thickness }))
    });
    let dots = sketch.dots.iter().filter_map(|&(place, colour)| {
        Some((colour, Primitive::Circle { center: lens.project(place)?, radius: 7.0, segments: 16 }))
    });
    // An image has one colour, so neighbours of one colour share it.
    let marks = Vec::from_iter(lines.chain(dots));
    let mut layers = Vec::from_iter(marks.chunk_by(|a, b| a.0 == b.0).map(|marks| {
        let image = VectorImageBuilder::new(layer().with_foreground(Brush::Solid(marks[0].0).into()));
        image.with_primitives(marks.iter().map(|mark| mark.1.clone()).collect()).build(context).to_base()
    }));
    let labels = sketch.labels.iter().filter_map(|(place, text, colour)| {
        let size = Vec2::new(LETTER_SIZE.x * (text.chars().count() + 2) as f32, LETTER_SIZE.y);
        let corner =
            lens.project(*place).filter(|&pixel| lens.frame.contains(pixel + lens.frame.position))?
                - size / 2.0;
        let words = TextBuilder::new(layer().with_foreground(Brush::Solid(*colour).into()))
            .with_text(text)
            .with_horizontal_text_alignment(HorizontalAlignment::Center)
            .build(context);
        Some(plate(
            layer().with_desired_position(corner).with_width(size.x).with_height(size.y).with_child(words),
            context,
        ))
    });
    let labels = Vec::from_iter(labels);
    layers
        .push(fyrox::gui::canvas::CanvasBuilder::new(layer().with_children(labels)).build(context).to_base());
    let mut captions = Vec::new();
    for ((text, colour), row) in
        sketch.captions.iter().zip([0, 2]).filter_map(|(caption, row)| Some((caption.as_ref()?, row)))
    {
        let words =
            TextBuilder::new(layer().with_uniform_margin(5.0).with_foreground(Brush::Solid(*colour).into()))
                .with_text(text)
                .with_wrap(WrapMode::Word)
                .build(context);
        // The margin leaves room for the editor's own axes in the corner.
        let margin = Thickness::right(if row == 0 { 90.0 } else { 0.0 });
        captions.push(plate(layer().on_row(row).with_margin(margin).with_child(words), context));
    }
    let rows = vec![Row::auto(), Row::stretch(), Row::auto()];
    layers.push(
        GridBuilder::new(layer().with_children(captions))
            .add_rows(rows)
            .add_column(Column::stretch())
            .build(context)
            .to_base(),
    );
    layers
}
