//! What an arcade game's own menu offers, and which high score each choice plays for.

use crate::{
    files::{assets::Assets, ron_text::is_in_name},
    games::Standing,
    menu::Page,
    profile::Profile,
    widgets::Strings,
    BadInput,
};
use fyrox::{core::color::Color, resource::texture::TextureResource};
use rules::{Difficulty, Outcome};
use std::path::Path;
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
    /// It takes `--stress`, and a press anywhere puts a stick there: a finger's, or the mouse's unless that aims.
    pub is_horde: bool,
    pub aims_by_mouse: bool,
    /// What lies behind its menu. With none, a bot plays there.
    pub title_scene: Option<&'static str>,
    /// A record ends a run with the shared fanfare, in place of the game's own tune.
    pub has_record_fanfare: bool,
    /// The folder of its `logo.png` and, for a tally, its `backdrop.jpg`.
    pub pictures: &'static str,
    /// [`Page::Results`], [`Page::Tally`] or [`Page::Fallen`].
    pub ending: Page,
    /// What the menus are washed with.
    pub tint: Color,
    /// Each puts a keepsake in the mansion's games room, and whoever meets one has met those before it.
    pub goals: [Goal; 3],
}

#[derive(Clone, Copy)]
pub enum Goal {
    Score(u32),
    Win,
    WinOnHard,
}

impl Goal {
    pub fn is_met(self, standing: Standing, difficulty: Difficulty) -> bool {
        match self {
            Self::Score(mark) => standing.score >= mark,
            Self::Win => standing.outcome == Outcome::Won,
            Self::WinOnHard => standing.outcome == Outcome::Won && difficulty == Difficulty::Hard,
        }
    }

    pub fn describe(self, strings: &Strings) -> String {
        match self {
            Self::Score(mark) => strings.fill("goal.score", mark),
            Self::Win => strings.get("goal.win").into(),
            Self::WinOnHard => strings.get("goal.win_on_hard").into(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Selection {
    pub level: usize,
    pub preset: usize,
    pub difficulty: Difficulty,
}

impl Cabinet {
    /// One of its pictures, by a name from a preset. A designer's own entry needs none.
    pub fn picture(&self, name: &str, stand_in: &str, assets: &Assets) -> Result<TextureResource, BadInput> {
        let [own, stand_in] = [name, stand_in].map(|name| format!("{}/{name}.png", self.pictures));
        assets.load(
            if name.split('/').all(|part| !part.is_empty() && part.chars().all(is_in_name))
                && Path::new(&own).is_file()
            {
                own
            } else {
                stand_in
            },
        )
    }

    /// The profile's key for a selection's record.
    pub fn board(&self, selection: Selection) -> String {
        let (level, preset) = (&self.levels[selection.level], &self.presets[selection.preset]);
        [self.id, level.name, preset.name, selection.difficulty.as_ref()].join("/")
    }

    /// Those of a selection's preset and level, where there is a choice.
    pub fn names_of<'a>(&self, selection: Selection, strings: &'a Strings) -> Vec<&'a str> {
        let choices = [(self.presets, selection.preset), (self.levels, selection.level)];
        let chosen = choices.into_iter().filter(|(all, _)| all.len() > 1).map(|(all, index)| all[index].name);
        chosen.map(|name| strings.find(&format!("{}.{name}", self.id)).unwrap_or(name)).collect()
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
