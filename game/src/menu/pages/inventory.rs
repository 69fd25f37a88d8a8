//! What a run has gained so far, beside the pause menu.

use crate::{
    games::Card,
    widgets::{Screen, Widget},
};
use fyrox::gui::UiContainer;

pub const WIDGETS: &[&str] = &["Inventory", "Gains"];
const COLUMNS: usize = 3;
const MOST_ROWS: usize = 12;
/// Of the board with no rows, and of each.
const HEIGHTS: [f32; 2] = [280.0, 144.0];

pub fn stock(screen: &Screen, interfaces: &mut UiContainer) {
    screen.fill(interfaces, "Gains", COLUMNS * MOST_ROWS);
}

pub fn show(board: Widget, cards: &[Card]) {
    let rows = cards.len().div_ceil(COLUMNS).min(MOST_ROWS);
    board.show(rows > 0).height(HEIGHTS[0] + HEIGHTS[1] * rows as f32);
    for (entry, card) in board.child("Gains").filled_with(cards) {
        entry.child("Icon").picture(card.picture.as_ref());
        entry.child("Caption").text(&card.title);
        entry.child("Detail").text(&card.detail);
    }
}
