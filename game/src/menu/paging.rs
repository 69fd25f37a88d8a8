//! A list that is shown a page at a time, with a `Pages` item that turns it.

use super::{pages::cycled, Gesture};
use crate::ui::Widget;

/// A list with `ROOM` entries to a page.
#[derive(Default)]
pub struct Paging<const ROOM: usize> {
    /// The entry that had the focus last. Its page is the one that is shown.
    pub chosen: usize,
}

impl<const ROOM: usize> Paging<ROOM> {
    pub fn turn(&mut self, count: usize, gesture: Gesture) {
        self.chosen = ROOM * cycled(self.chosen / ROOM, count.div_ceil(ROOM).max(1), gesture);
    }

    /// Returns the index in the whole list of the entry that a widget shows.
    pub fn place_of(&self, widget: Widget) -> usize {
        self.chosen / ROOM * ROOM + widget.index()
    }

    /// The entries of the page that is shown.
    pub fn of<'a, T>(&self, entries: &'a [T]) -> &'a [T] {
        entries.chunks(ROOM).nth(self.chosen / ROOM).unwrap_or_default()
    }

    pub fn show_number(&self, root: Widget, count: usize) {
        let (page, pages) = (self.chosen / ROOM + 1, count.div_ceil(ROOM));
        root.child("Pages").show(pages > 1).child("Label").text(&format!("{page} / {pages}"));
    }

    /// Pairs the widgets of the `Entries` panel with this page's entries, and follows the focus.
    pub fn show<'a, 'b, T>(
        &mut self,
        root: Widget<'a>,
        focused: Option<Widget>,
        entries: &'b [T],
    ) -> impl Iterator<Item = (Widget<'a>, &'b T)> {
        let panel = root.child("Entries");
        self.show_number(root, entries.len());
        if let Some(item) = focused.filter(|item| item.parent() == panel) {
            self.chosen = self.place_of(item);
        }
        panel.filled_with(self.of(entries))
    }
}
