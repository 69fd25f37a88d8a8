//! A `.ui` file on screen. Code finds widgets by name; their look and place belong to the file.

use super::{style::CANVAS, Strings, Widget};
use crate::{
    storage::assets::{damaged, Assets, RESTORE},
    BadInput,
};
use fyrox::{
    core::{
        algebra::{Matrix3, Vector2},
        futures::executor::block_on,
        pool::Handle,
    },
    graph::SceneGraph,
};
use fyrox_ui::{text::Text, UiContainer, UserInterface};
use std::path::{Path, PathBuf};

/// Marks a text in a `.ui` file as a key of the text table.
const KEY_MARK: char = '@';

pub struct Screen {
    path: PathBuf,
    interface: Handle<UserInterface>,
}

impl Screen {
    pub fn read(path: &Path, assets: &Assets) -> Result<UserInterface, BadInput> {
        if !path.is_file() {
            return Err(BadInput::new(path, "this screen is missing", RESTORE));
        }
        let Assets { widgets, dyn_types, manager, .. } = assets.clone();
        assets.guarded(path, || {
            let loaded = block_on(UserInterface::load_from_file(path, widgets, dyn_types, manager));
            let (interface, _) = loaded.map_err(|cause| damaged(path, cause))?;
            assets.wait(path).map(|()| interface)
        })
    }

    /// Loads a screen and fills in its texts. Screens are drawn in the order in which they were opened.
    pub fn open(
        path: &str,
        interfaces: &mut UiContainer,
        strings: &Strings,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let path = PathBuf::from(path);
        let interface = Self::read(&path, assets)?;
        for (handle, node) in interface.pair_iter() {
            if let Some(key) =
                node.cast::<Text>().map(Text::text).as_deref().and_then(|text| text.strip_prefix(KEY_MARK))
            {
                Widget::root_of(&interface).beside(handle).text(strings.get(key));
            }
        }
        Ok(Self { path, interface: interfaces.add(interface) })
    }

    /// Takes the place of another screen, in the order of drawing too.
    pub fn in_place_of(self, other: Handle<UserInterface>, interfaces: &mut UiContainer) -> Self {
        let blank = UserInterface::new(Vector2::zeros());
        interfaces[other] = std::mem::replace(&mut interfaces[self.interface], blank);
        interfaces.remove(self.interface);
        Self { interface: other, ..self }
    }

    /// Fails if a widget that the code drives has been renamed or deleted in the editor.
    pub fn require(&self, interfaces: &UiContainer, names: &[&str]) -> Result<(), BadInput> {
        match names.iter().find(|name| !self.root(interfaces).child(name).exists()) {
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
        let (parent, present) = (panel.handle(), panel.children().count());
        let Some(template) = panel.children().next().map(Widget::handle) else { return };
        let interface = &mut interfaces[self.interface];
        for _ in present..count {
            let copy = interface.copy_node(template);
            interface.link_nodes(copy, parent, false);
        }
    }

    pub fn root<'a>(&self, interfaces: &'a UiContainer) -> Widget<'a> {
        Widget::root_of(&interfaces[self.interface])
    }

    pub fn scale_to(interface: &UserInterface, window: Vector2<f32>) {
        let scaling = Matrix3::new_scaling(1.0 / Self::units_per_pixel(window));
        // Scale the root's children, since scaled bounds on the root itself would clip everything.
        Widget::root_of(interface).children().for_each(|screen| _ = screen.transform(scaling));
    }

    /// Canvas units per pixel of a window of this size.
    pub fn units_per_pixel(window: Vector2<f32>) -> f32 {
        CANVAS.component_div(&window.sup(&Vector2::repeat(1.0))).max()
    }
}
