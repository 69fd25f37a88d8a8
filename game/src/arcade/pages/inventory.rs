//! Lists what a run has gained so far, beside the pause menu.

use crate::{
    game_api::Run,
    menu::{pages::pause, prelude::*},
};

const COLUMNS: usize = 3;
const MOST_ROWS: usize = 12;
/// The height of the board with no rows, and the height that each row adds.
const HEIGHTS: [f32; 2] = [280.0, 144.0];

pub fn pause_page<R: Run>(list: fn(&R, &Strings) -> Vec<Card>) -> PageSpec {
    pause::page(&["Inventory", "Gains"], Inventory { list, cards: Vec::new() })
}

struct Inventory<R> {
    list: fn(&R, &Strings) -> Vec<Card>,
    cards: Vec<Card>,
}

impl<R: Run> PageLogic for Inventory<R> {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Gains", COLUMNS * MOST_ROWS);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.cards = context.run_of().map_or_else(Vec::new, |run| (self.list)(run, context.strings));
    }

    fn show(&mut self, view: &View, _: &MenuContext, _: &mut PageEffects) {
        let (board, cards) = (view.root.child("Inventory"), &self.cards);
        let rows = cards.len().div_ceil(COLUMNS).min(MOST_ROWS);
        board.show(rows > 0).height(HEIGHTS[0] + HEIGHTS[1] * rows as f32);
        for (entry, card) in board.child("Gains").filled_with(cards) {
            entry.child("Icon").picture(card.picture.as_ref());
            entry.child("Caption").text(&card.title);
            entry.child("Detail").text(&card.detail);
        }
    }
}
