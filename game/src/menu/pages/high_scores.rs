//! An arcade game's high scores, and a reset that asks first.

use super::{Asked, Behaviour, Command, Desk, Gesture, View};
use crate::{
    arcade::{Selection, Shipped},
    widgets::{theme, Widget},
};
use rules::Difficulty;
use strum::VariantArray;

pub const WIDGETS: &[&str] = &["Rows", "Choices", "Reset", "Question", "Keep", "Erase"];

#[derive(Default)]
pub struct HighScores {
    is_asking: bool,
}

impl Behaviour for HighScores {
    fn open(&mut self, _: &mut Desk) {
        self.is_asking = false;
    }

    fn act(&mut self, item: Widget, _: Gesture, desk: &mut Desk) -> Option<Command> {
        let game = desk.game?;
        if std::mem::replace(&mut self.is_asking, item.name() == "Reset") && item.name() == "Erase" {
            desk.saves.profile.change(move |profile| profile.reset_best(game));
            desk.saves.profile.save();
        }
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let Some(cabinet) = desk.cabinet() else { return };
        let (root, strings, profile) = (view.root, desk.strings, &desk.saves.profile);
        root.child("Choices").show(!self.is_asking);
        root.child("Question").show(self.is_asking);
        for (row, mode) in root.child("Rows").filled_with(cabinet.modes()) {
            let name = |choices: &[Shipped], chosen: usize| {
                (choices.len() > 1)
                    .then(|| strings.get(&format!("{}.{}", cabinet.id, choices[chosen].name)).to_owned())
            };
            let names: Vec<_> = [name(cabinet.presets, mode.preset), name(cabinet.levels, mode.level)]
                .into_iter()
                .flatten()
                .collect();
            let title = if names.is_empty() {
                strings.get(&format!("{}.title", cabinet.id)).into()
            } else {
                names.join(", ")
            };
            row.child("Caption").text(&title);
            for (cell, &difficulty) in row.child("Figures").filled_with(Difficulty::VARIANTS) {
                match profile.record(&cabinet.board(Selection { difficulty, ..mode })).best_score {
                    0 => cell.text("\u{2013}").tint(theme::CREAM),
                    best => cell.text(&best.to_string()).tint(theme::MINT),
                };
            }
        }
    }
}
