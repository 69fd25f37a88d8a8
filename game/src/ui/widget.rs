//! Finds the widgets of a screen, and changes them.

use super::{fallback_fonts::load_fonts_for, text_fitter};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        math::Rect,
        pool::Handle,
    },
    graph::SceneGraph,
    resource::texture::TextureResource,
};
use fyrox_ui::{
    brush::Brush,
    image::{Image, ImageMessage},
    message::MessageData,
    text::{Text, TextMessage},
    widget::WidgetMessage,
    UiNode, UserInterface,
};

/// The longest text in bytes. No widget on any screen has room for more.
const TEXT_LIMIT: usize = 4096;

/// A widget of a screen. Setters do nothing if the value is unchanged, so views call them freely.
/// They compare with the last frame, so a value that is set twice in one frame flickers.
#[derive(Clone, Copy)]
pub struct Widget<'a> {
    interface: &'a UserInterface,
    handle: Handle<UiNode>,
}

impl PartialEq for Widget<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.handle == other.handle
    }
}

impl<'a> Widget<'a> {
    pub fn root_of(interface: &'a UserInterface) -> Self {
        Self { interface, handle: interface.root() }
    }

    pub fn handle(self) -> Handle<UiNode> {
        self.handle
    }

    /// Returns another widget of the same screen, by its handle.
    pub(super) fn beside(self, handle: Handle<UiNode>) -> Self {
        Self { handle, ..self }
    }

    /// False for a child that was not found. Other methods can still be called on it, and do nothing.
    pub fn exists(self) -> bool {
        self.node().is_some()
    }

    pub fn parent(self) -> Self {
        Self { handle: self.node().map_or(Handle::NONE, |node| node.parent()), ..self }
    }

    /// Returns this widget's index among its parent's children.
    pub fn index(self) -> usize {
        self.parent().children().position(|sibling| sibling == self).unwrap_or(0)
    }

    /// Returns this widget and all its descendants that are not hidden, parents first.
    pub fn shown_descendants(self) -> Vec<Self> {
        let (mut found, mut waiting) = (Vec::new(), vec![self]);
        while let Some(widget) = waiting.pop() {
            if let Some(node) = widget.node().filter(|node| node.visibility()) {
                found.push(widget);
                waiting.extend(node.children().iter().rev().map(|&handle| Self { handle, ..self }));
            }
        }
        found
    }

    /// Pairs its children with these entries, and hides the children that are left over.
    pub fn filled_with<T>(self, entries: impl IntoIterator<Item = T>) -> std::vec::IntoIter<(Self, T)> {
        let mut entries = entries.into_iter().fuse();
        let pairs = self.children().filter_map(|child| {
            let entry = entries.next();
            Some((child.show(entry.is_some()), entry?))
        });
        pairs.collect::<Vec<_>>().into_iter()
    }

    pub fn as_text(self) -> Option<&'a Text> {
        self.node()?.cast()
    }

    pub fn texture(self) -> Option<TextureResource> {
        (*self.node()?.cast::<Image>()?.texture).clone()
    }

    /// Returns the widget's bounds on screen, in pixels.
    pub fn bounds(self) -> Rect<f32> {
        self.node().map_or(Rect::default(), |node| node.screen_bounds())
    }

    /// Returns the widget's size in canvas units.
    pub fn size(self) -> Vector2<f32> {
        self.node().map_or(Vector2::zeros(), |node| node.actual_local_size())
    }

    /// Finds the descendant with this name, at any depth.
    pub fn child(self, name: &str) -> Self {
        Self { handle: self.interface.find_handle(self.handle, &mut |node| node.name() == name), ..self }
    }

    pub fn descendants_named(self, name: &'a str) -> impl Iterator<Item = Widget<'a>> {
        let named = self.interface.traverse_iter(self.handle).filter(move |(_, node)| node.name() == name);
        named.map(move |(handle, _)| Self { handle, ..self })
    }

    pub fn children(self) -> impl Iterator<Item = Widget<'a>> {
        self.node().into_iter().flat_map(|node| node.children()).map(move |&handle| Self { handle, ..self })
    }

    pub fn name(self) -> &'a str {
        self.node().map_or("", |node| node.name())
    }

    pub fn is_shown(self) -> bool {
        self.node().is_some_and(|node| node.visibility())
    }

    pub fn covers(self, pixel: Vector2<f32>) -> bool {
        self.is_shown() && self.bounds().contains(pixel)
    }

    pub fn show(self, shown: bool) -> Self {
        self.send_if(|node| node.visibility() != shown, WidgetMessage::Visibility(shown))
    }

    /// Sets the opacity, and hides the widget altogether at zero.
    pub fn fade(self, opacity: f32) -> Self {
        let opacity = opacity.clamp(0.0, 1.0);
        // Opacity is not inherited past a child that has its own, so full opacity is left unset.
        let setting = (opacity < 1.0).then_some(opacity);
        if self.node().is_some_and(|node| node.opacity() != setting) {
            // The engine keeps each widget's drawing, with the opacity of its parents baked in.
            self.interface.traverse_iter(self.handle).for_each(|(_, node)| node.invalidate_visual());
        }
        self.show(opacity > 0.0).send_if(|node| node.opacity() != setting, WidgetMessage::Opacity(setting))
    }

    pub fn text(self, text: &str) -> Self {
        let text = &text[..text.floor_char_boundary(TEXT_LIMIT)];
        if self.as_text().is_some_and(|label| !text_fitter::shows(label, text)) {
            load_fonts_for(text);
            self.interface.send(self.handle, TextMessage::Text(text.into()));
        }
        self
    }

    /// Colours a text's letters, or multiplies a picture.
    pub fn tint(self, colour: Color) -> Self {
        let brush = Brush::Solid(colour);
        self.send_if(|node| node.foreground() != brush, WidgetMessage::Foreground(brush.clone().into()))
            .send_if(|node| node.background() != brush, WidgetMessage::Background(brush.clone().into()))
    }

    /// Works like `tint`, but keeps the widget's own alpha.
    pub fn recolour(self, colour: Color) -> Self {
        match self.node().map(|node| node.background()) {
            Some(Brush::Solid(own)) => self.tint(colour.with_new_alpha(own.a)),
            _ => self,
        }
    }

    pub fn picture(self, texture: Option<&TextureResource>) -> Self {
        self.send_if(|_| self.texture().as_ref() != texture, ImageMessage::Texture(texture.cloned()))
    }

    /// Tiles a square picture `times` times side by side, in one draw call instead of one for each widget.
    pub fn repeat(self, times: usize) -> Self {
        let part = Rect::new(0.0, 0.0, times as f32, 1.0);
        let differs = |node: &UiNode| node.cast::<Image>().is_some_and(|image| *image.uv_rect != part);
        let side = self.node().map_or(0.0, |node| node.height());
        self.show(times > 0).width(side * times as f32).send_if(differs, ImageMessage::UvRect(part))
    }

    pub fn width(self, width: f32) -> Self {
        self.send_if(|node| node.width() != width, WidgetMessage::Width(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.send_if(|node| node.height() != height, WidgetMessage::Height(height))
    }

    /// Offsets the widget from its layout position, and scales and turns it clockwise about its middle.
    pub fn pose(self, shift: Vector2<f32>, scale: f32, radians: f32) -> Self {
        let has_text =
            || self.interface.find(self.handle, &mut |node| node.cast::<Text>().is_some()).is_some();
        let scale = if scale != 1.0 && has_text() { text_fitter::stepped(scale) } else { scale };
        let middle = self.size() / 2.0;
        // A widget that was just shown has no size yet, so it would grow from its corner.
        let scale = if middle == Vector2::zeros() { scale.min(1.0) } else { scale };
        let about_middle =
            Matrix3::new_rotation(radians) * Matrix3::new_scaling(scale) * Matrix3::new_translation(&-middle);
        self.transform(Matrix3::new_translation(&(shift + middle)) * about_middle)
    }

    pub fn shift(self, shift: Vector2<f32>) -> Self {
        self.pose(shift, 1.0, 0.0)
    }

    pub fn scale(self, scale: f32) -> Self {
        self.pose(Vector2::zeros(), scale, 0.0)
    }

    pub(super) fn transform(self, matrix: Matrix3<f32>) -> Self {
        self.send_if(|node| *node.render_transform() != matrix, WidgetMessage::RenderTransform(matrix))
    }

    fn node(self) -> Option<&'a UiNode> {
        self.interface.try_get_node(self.handle).ok()
    }

    fn send_if(self, differs: impl FnOnce(&UiNode) -> bool, message: impl MessageData) -> Self {
        if self.node().is_some_and(differs) {
            self.interface.send(self.handle, message);
        }
        self
    }
}
