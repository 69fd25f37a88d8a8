//! A `.ui` file on screen. Code finds widgets by name; their look and place belong to the file.

use super::{theme::CANVAS, Strings};
use crate::{
    files::assets::{damaged, Assets, RESTORE},
    BadInput,
};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        color::Color,
        futures::executor::block_on,
        pool::Handle,
    },
    graph::SceneGraph,
    resource::texture::TextureResource,
};
use fyrox_ui::{
    brush::Brush,
    image::ImageMessage,
    message::MessageData,
    text::{Text, TextMessage},
    widget::WidgetMessage,
    UiContainer, UiNode, UserInterface,
};
use std::path::PathBuf;

/// Marks a text in a `.ui` file as a key of the text table.
const KEY_MARK: char = '@';

pub struct Screen {
    path: PathBuf,
    interface: Handle<UserInterface>,
}

impl Screen {
    /// Screens are drawn in the order in which they were opened.
    pub fn open(
        path: &str,
        interfaces: &mut UiContainer,
        strings: &Strings,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let path = PathBuf::from(path);
        if !path.is_file() {
            return Err(BadInput::new(&path, "this screen is missing", RESTORE));
        }
        let Assets { widgets, dyn_types, manager, .. } = assets.clone();
        let interface = assets.guarded(&path, || {
            let loaded = block_on(UserInterface::load_from_file(&path, widgets, dyn_types, manager));
            let (interface, _) = loaded.map_err(|cause| damaged(&path, cause))?;
            assets.wait(&path).map(|()| interface)
        })?;
        for (handle, node) in interface.pair_iter() {
            if let Some(key) =
                node.cast::<Text>().map(Text::text).as_deref().and_then(|text| text.strip_prefix(KEY_MARK))
            {
                interface.send(handle, TextMessage::Text(strings.get(key).into()));
            }
        }
        Ok(Self { path, interface: interfaces.add(interface) })
    }

    /// Fails if a widget that the code drives has been renamed or deleted in the editor.
    pub fn require(&self, interfaces: &UiContainer, names: &[&str]) -> Result<(), BadInput> {
        match names.iter().find(|name| self.root(interfaces).child(name).handle.is_none()) {
            Some(name) => Err(BadInput::new(
                &self.path,
                format!("there is no widget named `{name}`"),
                "Give it that name again in the editor.",
            )),
            None => Ok(()),
        }
    }

    /// Copies the first child of the named panel until it has `count` of them.
    pub fn fill(&self, interfaces: &mut UiContainer, panel: &str, count: usize) {
        let panel = self.root(interfaces).child(panel);
        let (parent, present) = (panel.handle, panel.children().count());
        let Some(template) = panel.children().next().map(|child| child.handle) else { return };
        let interface = &mut interfaces[self.interface];
        for _ in present..count {
            let copy = interface.copy_node(template);
            interface.link_nodes(copy, parent, false);
        }
    }

    pub fn root<'a>(&self, interfaces: &'a UiContainer) -> Widget<'a> {
        let interface = &interfaces[self.interface];
        Widget { interface, handle: interface.root() }
    }

    /// Canvas units per pixel of a window of this size.
    pub fn units_per_pixel(window: Vector2<f32>) -> f32 {
        CANVAS.component_div(&window.sup(&Vector2::repeat(1.0))).max()
    }

    /// Scales every screen to the window and applies this frame's changes. The engine would do
    /// the latter only at its next step, a frame late.
    pub fn present_all(interfaces: &mut UiContainer, window: Vector2<f32>) {
        let scaling = Matrix3::new_scaling(1.0 / Self::units_per_pixel(window));
        for interface in interfaces.iter_mut() {
            // Not the root itself, whose scaled bounds would clip everything.
            Widget { interface, handle: interface.root() }
                .children()
                .for_each(|screen| _ = screen.transform(scaling));
            while interface.poll_message().is_some() {}
            interface.update(window, 0.0, &Default::default());
        }
    }
}

/// A widget of a screen. Setters do nothing if the value is unchanged, so views call them freely.
#[derive(Clone, Copy)]
pub struct Widget<'a> {
    interface: &'a UserInterface,
    handle: Handle<UiNode>,
}

impl<'a> Widget<'a> {
    /// The descendant of that name.
    pub fn child(self, name: &str) -> Self {
        Self { handle: self.interface.find_handle(self.handle, &mut |node| node.name() == name), ..self }
    }

    pub fn children(self) -> impl Iterator<Item = Widget<'a>> {
        self.node().into_iter().flat_map(|node| node.children()).map(move |&handle| Self { handle, ..self })
    }

    pub fn name(self) -> &'a str {
        self.node().map_or("", |node| node.name())
    }

    pub fn covers(self, pixel: Vector2<f32>) -> bool {
        self.node().is_some_and(|node| node.screen_bounds().contains(pixel))
    }

    pub fn show(self, shown: bool) -> Self {
        self.send_if(|node| node.visibility() != shown, WidgetMessage::Visibility(shown))
    }

    /// Hides it altogether at zero.
    pub fn fade(self, opacity: f32) -> Self {
        let opacity = opacity.clamp(0.0, 1.0);
        // Opacity is not inherited past a child that has its own, so full opacity is left unset.
        let setting = (opacity < 1.0).then_some(opacity);
        self.show(opacity > 0.0).send_if(|node| node.opacity() != setting, WidgetMessage::Opacity(setting))
    }

    pub fn text(self, text: &str) -> Self {
        self.send_if(
            |node| node.cast::<Text>().is_some_and(|label| label.text() != text),
            TextMessage::Text(text.into()),
        )
    }

    /// Colours a text's letters, or multiplies a picture.
    pub fn tint(self, colour: Color) -> Self {
        let brush = Brush::Solid(colour);
        self.send_if(|node| node.foreground() != brush, WidgetMessage::Foreground(brush.clone().into()))
            .send_if(|node| node.background() != brush, WidgetMessage::Background(brush.clone().into()))
    }

    pub fn picture(self, texture: Option<&TextureResource>) -> Self {
        let differs = |node: &UiNode| {
            node.cast::<fyrox_ui::image::Image>().is_some_and(|image| image.texture.as_ref() != texture)
        };
        self.send_if(differs, ImageMessage::Texture(texture.cloned()))
    }

    pub fn width(self, width: f32) -> Self {
        self.send_if(|node| node.width() != width, WidgetMessage::Width(width))
    }

    pub fn height(self, height: f32) -> Self {
        self.send_if(|node| node.height() != height, WidgetMessage::Height(height))
    }

    /// Moves it from its place in the layout, and scales and turns it clockwise about its middle.
    pub fn pose(self, shift: Vector2<f32>, scale: f32, radians: f32) -> Self {
        let middle = self.node().map_or(Vector2::zeros(), |node| node.actual_local_size() / 2.0);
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

    fn transform(self, matrix: Matrix3<f32>) -> Self {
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
