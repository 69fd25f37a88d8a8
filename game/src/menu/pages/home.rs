//! The main menu, with a card for each game.

use super::{Asked, Behaviour, Command, Desk, Gesture, View};
use crate::{
    files::assets::Assets,
    games::GAMES,
    widgets::{Screen, Widget},
    BadInput,
};
use fyrox::gui::UiContainer;

pub const WIDGETS: &[&str] = &["Cards", "Picture", "How", "Best", "Curtain"];

pub struct Home {
    came_from: &'static str,
}

impl Home {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer, assets: &Assets) -> Result<Self, BadInput> {
        screen.fill(interfaces, "Cards", GAMES.len());
        for (card, game) in screen.root(interfaces).child("Cards").filled_with(GAMES) {
            card.child("Picture").picture(Some(&assets.load(format!("data/ui/cards/{}.jpg", game.id()))?));
        }
        Ok(Self { came_from: "" })
    }
}

impl Behaviour for Home {
    fn open(&mut self, desk: &mut Desk) {
        self.came_from = desk.came_from;
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        match GAMES.iter().position(|game| game.id() == self.came_from) {
            Some(card) => root.child("Cards").children().nth(card),
            None => (!self.came_from.is_empty()).then(|| root.child(self.came_from)),
        }
    }

    fn act(&mut self, card: Widget, gesture: Gesture, _: &mut Desk) -> Option<Command> {
        (gesture == Gesture::Confirm && card.index() < GAMES.len()).then(|| Command::Play(card.index()))
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let (strings, mut how) = (desk.strings, desk.strings.get("menu.tagline").to_owned());
        for (card, game) in view.root.child("Cards").filled_with(GAMES) {
            card.child("Label").text(strings.get(&format!("{}.title", game.id())));
            if view.focused == Some(card) {
                how = strings.get(&format!("{}.how", game.id())).into();
            }
            card.child("Best").text(&match desk.saves.profile.record(game.id()) {
                record if record.runs == 0 && record.best_score == 0 => strings.get("menu.unplayed").into(),
                record => strings.fill("menu.best", record.best_score),
            });
        }
        if let Some(game) = desk.game {
            how = strings.fill("menu.matinee", strings.get(&format!("{game}.title")));
        }
        view.root.child("How").text(&how);
        view.root.child("Curtain").fade(desk.curtain);
    }
}
