//! Widgets that are found once, for a screen so large that searching it in every frame would show.

use super::Widget;
use fyrox::{core::pool::Handle, fxhash::FxHashMap};
use fyrox_ui::UiNode;

pub struct Directory(FxHashMap<&'static str, Handle<UiNode>>);

impl Directory {
    pub fn of(root: Widget, names: &[&'static str]) -> Self {
        Self(names.iter().map(|&name| (name, root.child(name).handle())).collect())
    }

    /// As `root.child(name)`, for the root that it was made of.
    pub fn find<'a>(&self, root: Widget<'a>, name: &str) -> Widget<'a> {
        self.0.get(name).map_or_else(|| root.child(name), |&handle| root.beside(handle))
    }
}
