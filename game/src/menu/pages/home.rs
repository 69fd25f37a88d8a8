//! The main menu, with a card for each game.

use crate::{menu::prelude::*, profile::with_friends};

pub const WIDGETS: &[&str] = &["Party", "Cards", "Picture", "How", "Best", "Curtain"];

#[derive(Default)]
pub struct Home {
    /// What to focus on return: a card's index, or else another item's name.
    came_from: (Option<usize>, &'static str),
    own_cards: Vec<Option<TextureResource>>,
}

impl PageLogic for Home {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Cards", loader.games.len());
        for (card, game) in loader.screen.root(loader.interfaces).child("Cards").filled_with(loader.games) {
            card.child("Picture")
                .picture(Some(&loader.assets.load(format!("data/ui/cards/{}.jpg", game.id()))?));
        }
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        let name = context.situation.came_from;
        self.own_cards = context.games.iter().map(|game| game.own_card(context.saves)).collect();
        self.came_from = (context.games.iter().position(|game| game.id() == name), name);
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        match self.came_from {
            (Some(card), _) => root.child("Cards").children().nth(card),
            (None, name) => (!name.is_empty()).then(|| root.child(name)),
        }
    }

    fn act(&mut self, card: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        (gesture == Gesture::Confirm && card.index() < context.games.len())
            .then(|| Command::Play(card.index()))
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let strings = context.strings;
        let own = view.focused.and_then(|item| strings.find(&format!("menu.how.{}", item.name())));
        let mut how = own.unwrap_or(strings.get("menu.tagline")).to_owned();
        for (card, game) in view.root.child("Cards").filled_with(context.games) {
            card.child("Label").text(strings.get(&format!("{}.title", game.id())));
            if let Some(Some(picture)) = self.own_cards.get(card.index()) {
                card.child("Picture").picture(Some(picture));
            }
            if view.focused == Some(card) {
                how = strings.get(&format!("{}.how", game.id())).into();
            }
            let most = game.info().most_players;
            let key = with_friends(game.id(), context.input.seats.count(most) as u32 - 1);
            card.child("Best").text(&match context.saves.profile.record(&key) {
                record if record.runs == 0 && record.best_score == 0 => strings.fill("menu.players", most),
                record => strings.fill("menu.best", record.best_score),
            });
        }
        if let Some(game) = context.game.map(|game| game.id) {
            how = strings.fill("menu.demo", strings.get(&format!("{game}.title")));
        }
        view.root.child("How").text(&how);
        view.root.child("Curtain").fade(context.situation.curtain);
    }
}
