//! What the almanac's pages share: a list that is leafed through, and the words for a locked entry.

use super::{cycled, Desk, Gesture};
use crate::{
    almanac::{Entry, Feat},
    profile::Chronicle,
    widgets::Widget,
};
use fyrox::core::color::Color;

/// What is left of a locked entry's picture.
const SHADOW: Color = Color::opaque(0x30, 0x28, 0x34);

/// A list with `ROOM` entries to a leaf.
#[derive(Default)]
pub struct Leaves<const ROOM: usize> {
    leaf: usize,
    /// The entry that had the focus last.
    pub chosen: usize,
}

impl<const ROOM: usize> Leaves<ROOM> {
    pub fn at(chosen: usize) -> Self {
        Self { leaf: chosen / ROOM, chosen }
    }

    pub fn turn(&mut self, count: usize, gesture: Gesture) {
        *self = Self::at(ROOM * cycled(self.leaf, count.div_ceil(ROOM).max(1), gesture));
    }

    /// The place in the whole list of the entry that a widget shows.
    pub fn place_of(&self, widget: Widget) -> usize {
        self.leaf * ROOM + widget.index()
    }

    /// Pairs the widgets of the `Entries` panel with this leaf's entries, and follows the focus.
    pub fn show<'a, 'b, T>(
        &mut self,
        root: Widget<'a>,
        focused: Option<Widget>,
        entries: &'b [T],
    ) -> impl Iterator<Item = (Widget<'a>, &'b T)> {
        let (panel, leaves) = (root.child("Entries"), entries.len().div_ceil(ROOM));
        root.child("Pages").show(leaves > 1).child("Label").text(&format!("{} / {leaves}", self.leaf + 1));
        if let Some(item) = focused.filter(|item| item.parent() == panel) {
            self.chosen = self.place_of(item);
        }
        panel.filled_with(entries.iter().skip(self.leaf * ROOM))
    }
}

impl Desk<'_> {
    pub(super) fn chronicle(&self) -> &Chronicle {
        self.saves.profile.chronicle(self.game.unwrap_or_default())
    }

    /// A preset from the command line has nothing locked, since its runs earn nothing.
    pub(super) fn lock(&self, entry: &Entry) -> Option<&Feat> {
        self.almanac.lock(entry, self.chronicle()).filter(|_| !self.has_own_preset)
    }

    pub(super) fn progress_of(&self, feat: &Feat) -> u32 {
        let chronicle = self.chronicle();
        if chronicle.has(&feat.name, feat.mark) {
            feat.mark
        } else {
            chronicle.progress(&feat.name)
        }
    }
}

/// On a widget with a `Picture` and a `Padlock`.
pub fn show_likeness(widget: Widget, entry: &Entry, desk: &Desk) {
    let is_locked = desk.lock(entry).is_some();
    widget.child("Picture").picture(entry.card.picture.as_ref()).tint(if is_locked {
        SHADOW
    } else {
        Color::WHITE
    });
    widget.child("Padlock").show(is_locked);
}

/// Fills a page's `Detail`, `Lock` and `Figures`.
pub fn show_particulars(root: Widget, entry: &Entry, desk: &Desk) {
    let lock = desk.lock(entry).map(|feat| {
        desk.strings.fill_each(
            "almanac.locked",
            &[&feat.card.detail, &desk.progress_of(feat).to_string(), &feat.mark.to_string()],
        )
    });
    root.child("Detail").text(&entry.card.detail);
    root.child("Lock").text(&lock.unwrap_or_default());
    for (row, (label, figure)) in root.child("Figures").filled_with(&entry.figures) {
        row.child("Label").text(label);
        row.child("Figure").text(figure);
    }
}
