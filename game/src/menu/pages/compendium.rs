//! Every character, enemy and spell, with its figures.

use super::{
    cycled,
    leafing::{show_likeness, show_particulars, Leaves},
    show_tabs, Asked, Behaviour, Command, Desk, Gesture, View,
};
use crate::{
    almanac::Entry,
    widgets::{Screen, Widget},
};
use fyrox::gui::UiContainer;

pub const WIDGETS: &[&str] =
    &["Tabs", "Entries", "Pages", "Likeness", "Name", "Detail", "Lock", "Figures", "Back"];
const TABS: [&str; 3] = ["almanac.characters", "almanac.enemies", "almanac.spells"];
const TILES: usize = 25;
const GRID_SIDE: f32 = 1180.0;
const FIGURES: usize = 12;

#[derive(Default)]
pub struct Compendium {
    tab: usize,
    leaves: Leaves<TILES>,
}

impl Compendium {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer) -> Self {
        screen.fill(interfaces, "Entries", TILES);
        screen.fill(interfaces, "Figures", FIGURES);
        Self::default()
    }

    fn entries<'a>(&self, desk: &Desk<'a>) -> &'a [Entry] {
        [&desk.almanac.characters, &desk.almanac.enemies, &desk.almanac.spells][self.tab]
    }
}

impl Behaviour for Compendium {
    fn open(&mut self, _: &mut Desk) {
        *self = Self::default();
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        match item.name() {
            "Tabs" => *self = Self { tab: cycled(self.tab, TABS.len(), gesture), ..Self::default() },
            "Pages" => self.leaves.turn(self.entries(desk).len(), gesture),
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let (root, entries) = (view.root, self.entries(desk));
        show_tabs(root.child("Tabs"), TABS.map(|key| desk.strings.get(key)), self.tab);
        // Few entries have larger tiles.
        let side = (GRID_SIDE / (entries.len().clamp(4, TILES) as f32).sqrt().ceil()).floor();
        for (tile, entry) in self.leaves.show(root, view.focused, entries) {
            show_likeness(tile.width(side).height(side), entry, desk);
        }
        let entry = entries.get(self.leaves.chosen);
        root.child("Particulars").show(entry.is_some());
        if let Some(entry) = entry {
            show_likeness(root.child("Likeness"), entry, desk);
            root.child("Name").text(&entry.card.title);
            show_particulars(root, entry, desk);
        }
    }
}
