//! The two choices before a run: a character, and then a stage.

use super::{
    leafing::{show_likeness, show_particulars, Leaves},
    Asked, Behaviour, Command, Desk, Gesture, Page, View,
};
use crate::{
    almanac::Entry,
    arcade::Selection,
    menu::Cue,
    widgets::{Screen, Widget},
};
use fyrox::{core::algebra::Vector2, gui::UiContainer};

pub const WIDGETS: &[&str] =
    &["Heading", "Entries", "Picture", "Padlock", "Pages", "Detail", "Lock", "Figures", "Back"];
const CARDS: usize = 4;
const FIGURES: usize = 12;
/// Of the row of cards, and of a character's and a stage's picture.
const ROW_WIDTH: f32 = 2560.0;
const PICTURE_WIDTHS: [f32; 2] = [440.0, 748.0];

pub struct Roster {
    page: Page,
    leaves: Leaves<CARDS>,
    has_refused: bool,
}

impl Roster {
    pub fn new(page: Page, screen: &Screen, interfaces: &mut UiContainer) -> Self {
        screen.fill(interfaces, "Entries", CARDS);
        screen.fill(interfaces, "Figures", FIGURES);
        Self { page, leaves: Leaves::default(), has_refused: false }
    }

    fn entries<'a>(&self, desk: &Desk<'a>) -> &'a [Entry] {
        if self.page == Page::Stages {
            &desk.almanac.stages
        } else {
            &desk.almanac.characters
        }
    }
}

impl Behaviour for Roster {
    fn open(&mut self, desk: &mut Desk) {
        let last = match desk.cabinet().filter(|_| self.page == Page::Stages) {
            Some(cabinet) => cabinet.levels[cabinet.selection(&desk.saves.profile).level].name,
            None => &desk.chronicle().character,
        };
        self.leaves = Leaves::at(self.entries(desk).iter().position(|entry| entry.name == last).unwrap_or(0));
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        root.child("Entries").children().nth(self.leaves.chosen % CARDS)
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        if item.name() == "Pages" {
            self.leaves.turn(self.entries(desk).len(), gesture);
            return None;
        }
        let (cabinet, place) = (desk.cabinet()?, self.leaves.place_of(item));
        let entry = self.entries(desk).get(place)?;
        self.has_refused = desk.lock(entry).is_some();
        let (name, page) = (entry.name.clone(), self.page);
        if self.has_refused {
            return None;
        }
        let level = cabinet.levels.iter().position(|level| level.name == name);
        desk.saves.profile.change(move |profile| match page {
            Page::Stages => {
                cabinet.select(Selection { level: level.unwrap_or(0), ..cabinet.selection(profile) }, profile)
            }
            _ => profile.chronicle_mut(cabinet.id).character = name.clone(),
        });
        Some(if page == Page::Stages { Command::Start } else { Command::Open(Page::Stages) })
    }

    fn show(&mut self, view: &View, desk: &Desk, asked: &mut Asked) {
        let (root, entries, is_stages) = (view.root, self.entries(desk), self.page == Page::Stages);
        asked.cues.extend(std::mem::take(&mut self.has_refused).then_some(Cue::NotReady));
        root.child("Heading").text(desk.strings.get(if is_stages {
            "almanac.choose_stage"
        } else {
            "almanac.choose_character"
        }));
        for (card, entry) in self.leaves.show(root, view.focused, entries) {
            let is_lively = view.focused == Some(card) && !is_stages;
            let bob = f32::from(is_lively) * (view.seconds * 4.0).sin();
            show_likeness(
                card.width((ROW_WIDTH / entries.len().clamp(3, CARDS) as f32).floor()),
                entry,
                desk,
            );
            card.child("Picture").width(PICTURE_WIDTHS[usize::from(is_stages)]).pose(
                Vector2::y() * 8.0 * bob,
                if is_lively { 1.1 } else { 1.0 },
                0.03 * bob,
            );
            card.child("Label").text(&entry.card.title);
        }
        entries.get(self.leaves.chosen).into_iter().for_each(|entry| show_particulars(root, entry, desk));
    }
}
