//! A page for each type of ghost, sealed until it has been photographed.

use super::{album::spoilt_picture, cycled, Asked, Behaviour, Command, Desk, Gesture, View};
use crate::{files::assets::Assets, menu::Cue, profile::picture_of, widgets::Widget, BadInput};
use fyrox::{core::color::Color, resource::texture::TextureResource};

pub const WIDGETS: &[&str] = &[
    "Pages",
    "Tally",
    "Card",
    "Seal",
    "Name",
    "Description",
    "Known",
    "Attack",
    "Whereabouts",
    "Portrait",
    "PortraitCaption",
    "Back",
];
/// What is left of a sealed page's picture.
const SHADOW: Color = Color::opaque(0x16, 0x10, 0x14);

pub struct Lexicon {
    spoilt: TextureResource,
    page: usize,
    /// The best photograph of the ghost, with its points.
    best: Option<(TextureResource, u32)>,
    unsealed: usize,
    has_turned: bool,
}

impl Lexicon {
    pub fn new(assets: &Assets) -> Result<Self, BadInput> {
        Ok(Self { spoilt: spoilt_picture(assets)?, page: 0, best: None, unsealed: 0, has_turned: false })
    }

    fn turn_to(&mut self, page: usize, desk: &Desk) {
        let album = &desk.saves.album;
        let best = desk.lexicon.get(page).and_then(|page| album.best_of(&page.ghost));
        self.best = best
            .map(|print| (picture_of(print, &album.folder()).unwrap_or(self.spoilt.clone()), print.points()));
        (self.page, self.has_turned) = (page, true);
    }
}

impl Behaviour for Lexicon {
    fn open(&mut self, desk: &mut Desk) {
        let known = Vec::from_iter(
            (0..desk.lexicon.len())
                .filter(|&page| desk.saves.album.best_of(&desk.lexicon[page].ghost).is_some()),
        );
        self.unsealed = known.len();
        self.turn_to(known.first().copied().unwrap_or(0), desk);
    }

    fn act(&mut self, _: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        self.turn_to(cycled(self.page, desk.lexicon.len().max(1), gesture), desk);
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, asked: &mut Asked) {
        let (root, strings, is_known) = (view.root, desk.strings, self.best.is_some());
        let Some(page) = desk.lexicon.get(self.page) else { return };
        asked.cues.extend(std::mem::take(&mut self.has_turned).then_some(Cue::PageTurn));
        let count = desk.lexicon.len().to_string();
        root.child("Pages").child("Label").text(&format!("{} / {count}", self.page + 1));
        root.child("Tally").text(&strings.fill_each("lexicon.tally", &[&self.unsealed.to_string(), &count]));
        root.child("Card").picture(Some(&page.card)).tint(if is_known { Color::WHITE } else { SHADOW });
        root.child("Seal").show(!is_known);
        let [name, description] = match is_known {
            true => [format!("ghost.{}", page.ghost), format!("lexicon.{}", page.ghost)],
            false => ["lexicon.unknown".into(), "lexicon.sealed".into()],
        };
        root.child("Name").text(strings.get(&name));
        root.child("Description").text(strings.get(&description));
        root.child("Whereabouts").text(&page.whereabouts);
        let known = root.child("Known").show(is_known);
        if let Some((picture, points)) = &self.best {
            known.child("Attack").text(&page.attack);
            known.child("Portrait").picture(Some(picture));
            known.child("PortraitCaption").text(&strings.fill("lexicon.best", points));
        }
    }
}
