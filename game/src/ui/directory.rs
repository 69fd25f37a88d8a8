//! Caches widget lookups by name, for screens too large to search in every frame.

use super::Widget;
use fyrox::{core::pool::Handle, fxhash::FxHashMap};
use fyrox_ui::UiNode;

pub struct Directory(FxHashMap<&'static str, Handle<UiNode>>);

impl Directory {
    pub fn of(root: Widget, names: &[&'static str]) -> Self {
        Self(names.iter().map(|&name| (name, root.child(name).handle())).collect())
    }

    /// Works like `root.child(name)`. `root` must be the widget that the directory was built from.
    pub fn find<'a>(&self, root: Widget<'a>, name: &str) -> Widget<'a> {
        self.0.get(name).map_or_else(|| root.child(name), |&handle| root.beside(handle))
    }
}
