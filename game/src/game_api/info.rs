//! Static facts about a game for shared code, and the high-score board that each menu selection counts for.

use super::RunStatus;
use crate::{
    input::Scheme,
    profile::Profile,
    scripts::LevelScript,
    storage::{assets::Assets, preset::Preset, ron_text::is_in_name},
    ui::Strings,
    BadInput,
};
use fyrox::{
    core::color::Color, engine::SerializationContext,
    gui::inspector::editors::PropertyEditorDefinitionContainer, resource::texture::TextureResource,
    scene::Scene,
};
use rules::{Difficulty, Outcome};
use std::{ops::Range, path::Path};
use strum::VariantArray;

/// A level or a preset that comes with the game.
pub struct Shipped {
    /// Stored in profiles, and translated by the text key `GAME.NAME`. Empty if the game offers no choice.
    pub name: &'static str,
    pub file: &'static str,
}

/// A way to play a game.
pub struct Mode {
    /// Its name in `--mode`.
    pub name: &'static str,
    /// False if its runs earn money, and set no record.
    pub has_scores: bool,
    /// Its place in the game's `presets`, and the places in `levels` that it is played on.
    pub preset: usize,
    pub levels: Range<usize>,
    /// Whether the daily challenge draws on it. Changing this changes the challenges of past days.
    pub is_daily: bool,
    /// Whether `--chapter` applies.
    pub has_chapters: bool,
    /// True for a series of dives, waves or depths, which the menu offers first.
    pub has_stages: bool,
    /// It is offered only to at least this many players.
    pub least_players: usize,
}

impl Mode {
    /// The first preset, on this many levels.
    pub const fn classic(levels: usize) -> Self {
        Self {
            name: "classic",
            has_scores: true,
            preset: 0,
            levels: 0..levels,
            is_daily: true,
            has_chapters: false,
            has_stages: false,
            least_players: 1,
        }
    }

    pub const fn staged(name: &'static str, preset: usize, levels: Range<usize>) -> Self {
        Self { name, preset, levels, is_daily: false, has_stages: true, ..Self::classic(0) }
    }
}

pub struct GameInfo {
    /// The game's name in `--game`, reports and saves.
    pub id: &'static str,
    /// The shipped levels. The first is the default, and links to the first preset.
    pub levels: &'static [Shipped],
    /// Released levels that have been replaced. They keep their top tens and their suspended runs, and a
    /// [`Selection`] counts them after the others.
    pub retired_levels: &'static [Shipped],
    /// The first is the usual one.
    pub modes: &'static [Mode],
    pub presets: &'static [Shipped],
    pub most_players: usize,
    /// True if two players share one character, so that the second can join and leave during a run.
    pub has_roles: bool,
    pub party_round: PartyRound,
    pub level_script: LevelScript,
    pub register_scripts: fn(&SerializationContext),
    pub register_property_editors: fn(&PropertyEditorDefinitionContainer),
    pub tutorial: Tutorial,
    /// The command-line flags that this game accepts in addition to the common ones.
    pub flags: &'static [Flag],
    /// Its controls, which the settings can rebind.
    pub scheme: Scheme,
    pub pointer: PointerUse,
    /// Asset folders to preload, which the view needs but the levels do not refer to.
    pub view_assets: &'static [&'static str],
    /// True if the level is seen whole from a distant camera, which needs different shadow settings.
    pub is_diorama: bool,
    /// True if the score counts however the run is left, and each board keeps its own record.
    pub is_score_attack: bool,
    pub menu_scene: MenuScene,
    /// The colour that the game's menus are tinted with. A game with a tint also plays its music behind them.
    pub tint: Option<Color>,
    pub fanfare: Fanfare,
    /// The folder of its menus' pictures.
    pub pictures: &'static str,
    /// The name of its first suspended run's file, without `.json`.
    pub suspended_file: &'static str,
    /// Goals that each win a keepsake, easiest first: meeting one implies meeting those before it.
    pub goals: &'static [Goal],
}

/// What a party night plays of a game.
pub struct PartyRound {
    /// The names of the modes for playing by turns, and together.
    pub modes: [&'static str; 2],
    pub difficulty: Difficulty,
    pub seconds: f32,
    /// True if the game's HUD has a clock, which then counts the round down.
    pub has_clock: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tutorial {
    None,
    /// An ordinary run starts with lessons.
    InRun,
    /// The tutorial is played on this level, on easy.
    Level(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Flag {
    Pressure,
    Stress,
    /// Stands for `--character` and `--stage`, in a mode with stages.
    Mage,
    /// Stands for `--autoplay masher`.
    Masher,
    /// Stands for `--character`, `--stage` and `--late-build`.
    Character,
}

/// What the mouse and fingers do during a run.
#[derive(Clone, Copy, PartialEq)]
pub enum PointerUse {
    /// The mouse is hidden and turns the view.
    Looks,
    Points,
    /// A click or touch anywhere places a virtual stick there.
    Stick,
    /// A touch places a virtual stick, while the mouse aims.
    Aims,
}

/// What lies behind a game's menu.
#[derive(Clone, Copy, PartialEq)]
pub enum MenuScene {
    /// The main menu's scene.
    Lobby,
    Own(&'static str),
    /// A bot plays the selected level.
    Demo,
}

/// Which run endings play the shared jingles.
#[derive(Clone, Copy, PartialEq)]
pub enum Fanfare {
    None,
    WinOrLoss,
    Record,
}

#[derive(Clone, Copy)]
pub enum Goal {
    Score(u32),
    /// This score in a mode without bosses, or this many bosses in a mode with them.
    ScoreOrBosses(u32, u32),
    Win,
    WinOnHard,
}

impl Goal {
    pub fn is_met(self, status: RunStatus, difficulty: Difficulty) -> bool {
        // An endless run is never won, so its first boss counts as a win.
        let has_won = status.outcome == Outcome::Won || status.bosses_beaten > Some(0);
        match self {
            Self::Score(mark) => status.score >= mark,
            Self::ScoreOrBosses(mark, bosses) => {
                status.bosses_beaten.map_or(status.score >= mark, |beaten| beaten >= bosses)
            }
            Self::Win => has_won,
            Self::WinOnHard => has_won && difficulty == Difficulty::Hard,
        }
    }

    pub fn describe(self, strings: &Strings) -> String {
        match self {
            Self::Score(mark) => strings.fill("goal.score", mark),
            Self::ScoreOrBosses(mark, bosses) => strings.fill(&format!("goal.boss.{bosses}"), mark),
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

impl GameInfo {
    pub fn default_level(&self) -> &'static Path {
        self.levels[0].file.as_ref()
    }

    pub fn all_levels(&self) -> impl Iterator<Item = &'static Shipped> {
        self.levels.iter().chain(self.retired_levels)
    }

    pub fn level(&self, selection: Selection) -> &'static Shipped {
        self.all_levels().nth(selection.level).unwrap_or(&self.levels[0])
    }

    /// The selection of each retired level.
    pub fn retired(&self) -> impl Iterator<Item = Selection> {
        (self.levels.len()..self.all_levels().count()).map(|level| Selection { level, ..Default::default() })
    }

    /// The preset that a level of this game links to.
    pub fn preset(&self, scene: &Scene, file: &Path) -> Result<Preset, BadInput> {
        (self.level_script.preset)(&scene.graph, file, self.presets[0].file)
    }

    /// Loads the picture that a preset names, or `stand_in` if there is none, as for a designer's own entry.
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

    /// The key of a selection's record and top ten: `game/level/preset/difficulty`, less the names that are empty.
    pub fn board(&self, selection: Selection) -> String {
        let (level, preset) = (self.level(selection), &self.presets[selection.preset]);
        let parts = [self.id, level.name, preset.name, selection.difficulty.as_ref()];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("/")
    }

    /// Returns the display names of a selection's preset and level, omitting any that has no alternative.
    pub fn names_of<'a>(&self, selection: Selection, strings: &'a Strings) -> Vec<&'a str> {
        let preset = (self.presets.len() > 1).then(|| self.presets[selection.preset].name);
        let chosen = preset
            .into_iter()
            .chain((self.mode(selection).levels.len() > 1).then(|| self.level(selection).name));
        chosen.map(|name| strings.find(&format!("{}.{name}", self.id)).unwrap_or(name)).collect()
    }

    /// Each pairing of a level and a preset that has scores.
    pub fn selections(&self) -> impl Iterator<Item = Selection> + '_ {
        let modes = self.modes.iter().filter(|mode| mode.has_scores);
        modes.flat_map(|mode| {
            mode.levels.clone().map(|level| Selection { level, preset: mode.preset, ..Default::default() })
        })
    }

    /// The place in `modes` of the mode that a selection plays.
    pub fn mode_index(&self, selection: Selection) -> usize {
        self.modes.iter().position(|mode| mode.preset == selection.preset).unwrap_or(0)
    }

    pub fn mode(&self, selection: Selection) -> &'static Mode {
        &self.modes[self.mode_index(selection)]
    }

    /// The selection with another preset, on a level of that preset's mode.
    pub fn with_preset(&self, selection: Selection, preset: usize) -> Selection {
        let levels = &self.mode(Selection { preset, ..selection }).levels;
        Selection {
            preset,
            level: if levels.contains(&selection.level) { selection.level } else { levels.start },
            ..selection
        }
    }

    /// The preset of the first mode that has stages, or that has none.
    pub fn first_preset(&self, has_stages: bool) -> usize {
        self.modes.iter().find(|mode| mode.has_stages == has_stages).map_or(0, |mode| mode.preset)
    }

    /// The reverse of [`Self::board`].
    pub fn selection_of(&self, board: &str) -> Option<Selection> {
        let mut all = self.selections().chain(self.retired()).flat_map(|mode| {
            Difficulty::VARIANTS.iter().map(move |&difficulty| Selection { difficulty, ..mode })
        });
        all.find(|&selection| board == self.board(selection))
    }

    /// Returns the level, preset and difficulty that the player chose last.
    pub fn selection(&self, profile: &Profile) -> Selection {
        let last = profile.last_boards.get(self.id).and_then(|board| self.selection_of(board));
        self.with_preset(last.unwrap_or_default(), last.map_or(self.first_preset(true), |last| last.preset))
    }

    pub fn select(&self, selection: Selection, profile: &mut Profile) {
        profile.last_boards.insert(self.id.into(), self.board(selection));
    }
}
