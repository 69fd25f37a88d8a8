//! The main menu, with a card for each game.

use super::{Asked, Behaviour, Command, Desk, Gesture, View};
use crate::{
    files::assets::Assets,
    games::GAMES,
    widgets::{Screen, Widget},
    BadInput,
};
use fyrox::{core::algebra::Vector2, gui::UiContainer};

pub const WIDGETS: &[&str] = &["Cards", "Picture", "How", "Best"];
/// Cards that the narrowest screen holds. Beyond them the row slides.
const CARDS_IN_VIEW: usize = 2;

pub struct Home {
    first_in_view: usize,
}

impl Home {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer, assets: &Assets) -> Result<Self, BadInput> {
        screen.fill(interfaces, "Cards", GAMES.len());
        for (card, game) in screen.root(interfaces).child("Cards").filled_with(GAMES) {
            card.child("Picture").picture(Some(&assets.load(format!("data/ui/cards/{}.png", game.id()))?));
        }
        Ok(Self { first_in_view: 0 })
    }
}

impl Behaviour for Home {
    fn act(&mut self, card: Widget, gesture: Gesture, _: &mut Desk) -> Option<Command> {
        (gesture == Gesture::Confirm && card.index() < GAMES.len()).then(|| Command::Play(card.index()))
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let (cards, strings) = (view.root.child("Cards"), desk.strings);
        for (index, (card, game)) in cards.filled_with(GAMES).enumerate() {
            card.child("Label").text(strings.get(&format!("{}.title", game.id())));
            card.child("How").text(strings.get(&format!("{}.how", game.id())));
            card.child("Best").text(&match desk.saves.profile.record(game.id()) {
                record if record.runs == 0 => strings.get("menu.unplayed").into(),
                record => strings.fill("menu.best", record.best_score),
            });
            if view.focused == Some(card) {
                self.first_in_view =
                    self.first_in_view.clamp((index + 1).saturating_sub(CARDS_IN_VIEW), index);
                cards.shift(Vector2::new(-card.size().x * self.first_in_view as f32, 0.0));
            }
        }
    }
}
