//! What an arcade game's own menu offers, and which high score each choice plays for.

use crate::{menu::Page, profile::Profile};
use fyrox::core::color::Color;
use rules::Difficulty;
use strum::VariantArray;

/// A level or a preset. Profiles keep its name, and the text table has it as `GAME.NAME`.
pub struct Shipped {
    pub name: &'static str,
    pub file: &'static str,
}

pub struct Cabinet {
    pub id: &'static str,
    /// The first is the game's shipped level, and the first preset is the one that it links to.
    pub levels: &'static [Shipped],
    pub presets: &'static [Shipped],
    pub has_tutorial: bool,
    /// It takes `--stress`, and a press anywhere, of a finger or the mouse, puts a stick there.
    pub is_horde: bool,
    /// The folder of its `logo.png` and, for a tally, its `backdrop.jpg`.
    pub pictures: &'static str,
    /// [`Page::Results`], [`Page::Tally`] or [`Page::Fallen`].
    pub ending: Page,
    /// What the menus are washed with.
    pub tint: Color,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    pub level: usize,
    pub preset: usize,
    pub difficulty: Difficulty,
}

impl Cabinet {
    /// The profile's key for a selection's record.
    pub fn board(&self, selection: Selection) -> String {
        let (level, preset) = (&self.levels[selection.level], &self.presets[selection.preset]);
        [self.id, level.name, preset.name, selection.difficulty.as_ref()].join("/")
    }

    /// Each pairing of a level and a preset.
    pub fn modes(&self) -> impl Iterator<Item = Selection> + '_ {
        (0..self.presets.len()).flat_map(|preset| {
            (0..self.levels.len()).map(move |level| Selection { level, preset, ..Default::default() })
        })
    }

    /// What the player chose last.
    pub fn selection(&self, profile: &Profile) -> Selection {
        let mut all = self.modes().flat_map(|mode| {
            Difficulty::VARIANTS.iter().map(move |&difficulty| Selection { difficulty, ..mode })
        });
        all.find(|&selection| profile.last_boards.get(self.id) == Some(&self.board(selection)))
            .unwrap_or_default()
    }

    pub fn select(&self, selection: Selection, profile: &mut Profile) {
        profile.last_boards.insert(self.id.into(), self.board(selection));
    }
}
