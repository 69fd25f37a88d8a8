//! Every character, enemy and spell, with its figures.

use super::entries::{show_details, show_portrait, Unlocks};
use crate::{
    games::survivors::catalog::{Catalog, Entry},
    menu::{
        pages::{cycled, show_tabs},
        prelude::*,
    },
};

pub const WIDGETS: &[&str] =
    &["Tabs", "Entries", "Pages", "Likeness", "Name", "Detail", "Lock", "Figures", "Back"];
const TABS: [&str; 3] = ["catalog.characters", "catalog.enemies", "catalog.spells"];
const TILES: usize = 25;
const GRID_SIDE: f32 = 1180.0;
const FIGURES: usize = 12;

#[derive(Default)]
pub struct Compendium {
    tab: usize,
    paging: Paging<TILES>,
    unlocks: Unlocks,
}

fn on_tab(catalog: &Catalog, tab: usize) -> &[Entry] {
    [&catalog.characters, &catalog.enemies, &catalog.spells][tab]
}

impl PageLogic for Compendium {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Entries", TILES);
        loader.fill("Figures", FIGURES);
        Ok(())
    }

    fn read_content(&mut self, content: &GameContent) -> Result<(), BadInput> {
        self.unlocks.read_content(content)
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.unlocks.read_profile(context);
        (self.tab, self.paging) = Default::default();
    }

    fn act(&mut self, item: Widget, gesture: Gesture, _: &mut MenuContext) -> Option<Command> {
        match item.name() {
            "Tabs" => (self.tab, self.paging) = (cycled(self.tab, TABS.len(), gesture), Paging::default()),
            "Pages" => self.paging.turn(on_tab(&self.unlocks.catalog, self.tab).len(), gesture),
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, entries) = (view.root, on_tab(&self.unlocks.catalog, self.tab));
        show_tabs(root.child("Tabs"), TABS.map(|key| context.strings.get(key)), self.tab);
        // Tiles are larger when there are few entries.
        let side = (GRID_SIDE / (entries.len().clamp(4, TILES) as f32).sqrt().ceil()).floor();
        for (tile, entry) in self.paging.show(root, view.focused, entries) {
            show_portrait(tile.width(side).height(side), entry, &self.unlocks);
        }
        let entry = entries.get(self.paging.chosen);
        root.child("Particulars").show(entry.is_some());
        if let Some(entry) = entry {
            show_portrait(root.child("Likeness"), entry, &self.unlocks);
            root.child("Name").text(&entry.card.title);
            show_details(root, entry, &self.unlocks, context.strings);
        }
    }
}
