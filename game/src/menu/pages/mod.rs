//! The pages that all games share, and the parts that games make their own pages of.

mod bindings;
pub mod challenge;
pub mod high_scores;
mod home;
mod levels;
mod loading;
mod mat_setup;
mod messages;
mod party;
mod party_photo;
pub mod pause;
pub mod players;
pub mod results;
mod saved_runs;
mod settings;
pub mod shop;
mod tester;

use super::{Gesture, Page, PageLogic, PageSpec};
use crate::ui::Widget;

struct OnlyButtons;

impl PageLogic for OnlyButtons {}

pub(super) fn common() -> Vec<PageSpec> {
    vec![
        PageSpec {
            way_back: None,
            ..PageSpec::new(Page::LOADING, "loading", loading::WIDGETS, loading::Loading)
        },
        PageSpec {
            way_back: None,
            ..PageSpec::new(Page::HOME, "main_menu", home::WIDGETS, home::Home::default())
        },
        pause::page(&[], OnlyButtons),
        PageSpec::new(Page::SETTINGS, "settings", settings::WIDGETS, settings::SettingsPage::default()),
        PageSpec::new(Page::BINDINGS, "bindings", bindings::WIDGETS, bindings::Bindings::default()),
        PageSpec::new(Page::MAT_SETUP, "mat_setup", mat_setup::WIDGETS, mat_setup::MatSetupPage::default()),
        PageSpec::new(Page::TESTER, "test_controls", tester::WIDGETS, tester::Tester),
        PageSpec::new(Page::CREDITS, "credits", &["Back"], OnlyButtons),
        PageSpec::new(
            Page::HIGH_SCORES,
            "high_scores",
            high_scores::WIDGETS,
            high_scores::HighScores::default(),
        ),
        PageSpec::new(Page::LEVELS, "levels", levels::WIDGETS, levels::Levels::default()),
        PageSpec::new(Page::SAVED_RUNS, "saved_runs", saved_runs::WIDGETS, saved_runs::SavedRuns::default()),
        PageSpec::new(Page::PLAYERS, "players", players::WIDGETS, players::Players::default()),
        PageSpec::new(Page::MESSAGES, "messages", messages::WIDGETS, messages::Messages::default()),
        PageSpec {
            way_back: None,
            ..PageSpec::new(Page::PARTY, "party", party::WIDGETS, party::Party::default())
        },
    ]
}

/// Returns the index that a gesture selects in a list that wraps around.
pub fn cycled(index: usize, count: usize, gesture: Gesture) -> usize {
    match gesture {
        Gesture::Pick(picked) => picked.min(count - 1),
        Gesture::Turn(false) => (index + count - 1) % count,
        Gesture::Turn(true) | Gesture::Confirm => (index + 1) % count,
        Gesture::Slide(_) => index,
    }
}

/// Labels a row of tabs, and marks the chosen one.
pub fn show_tabs<'a>(tabs: Widget, labels: impl IntoIterator<Item = &'a str>, chosen: usize) {
    for (index, (cell, label)) in tabs.child("Cells").filled_with(labels).enumerate() {
        cell.child("Chosen").show(index == chosen);
        let colour = if index == chosen { crate::ui::style::INK } else { crate::ui::style::CREAM };
        cell.child("Caption").text(label).tint(colour);
    }
}
