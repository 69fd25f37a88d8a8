//! What each page does beyond its plain buttons.

mod achievements;
mod album;
mod bindings;
mod challenge;
mod compendium;
mod fallen;
mod floor_map;
mod game_menu;
mod high_scores;
mod home;
mod inventory;
mod leafing;
mod level_up;
mod levels;
mod lexicon;
mod loading;
mod manor;
mod mat_setup;
mod pause;
mod results;
mod roster;
mod saved_runs;
mod settings;
mod shop;
mod tally;
mod tester;

pub use results::Summary;

use super::{focus::Gesture, Asked, Command, Desk};
use crate::{
    arcade::Cabinet,
    files::assets::Assets,
    games::GAMES,
    widgets::{Screen, Widget},
    BadInput,
};
use fyrox::{gui::UiContainer, resource::texture::TextureResource};
use std::collections::HashMap;
use strum_macros::{EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[non_exhaustive]
pub enum Page {
    Loading,
    Home,
    Pause,
    Results,
    Settings,
    Bindings,
    MatSetup,
    Tester,
    Credits,
    GameMenu,
    HighScores,
    LevelUp,
    Tally,
    Fallen,
    Shop,
    Levels,
    Manor,
    Album,
    Lexicon,
    Characters,
    Stages,
    Compendium,
    Achievements,
    SavedRuns,
}

/// What a page keeps from the usual steering of the focus in this step.
pub(super) enum Interception {
    Nothing,
    /// The pointer still works.
    Keys,
    Everything,
    Command(Command),
}

pub(super) struct View<'a> {
    pub root: Widget<'a>,
    pub focused: Option<Widget<'a>>,
    /// Since the page came to the top.
    pub seconds: f32,
}

pub(super) trait Behaviour {
    fn open(&mut self, _: &mut Desk) {}

    fn close(&mut self, _: &mut Desk) {}

    /// In place of the first item.
    fn first_focus<'a>(&self, _root: Widget<'a>) -> Option<Widget<'a>> {
        None
    }

    fn intercept(&mut self, _: &mut Desk, _: &mut Asked) -> Interception {
        Interception::Nothing
    }

    /// For an item that is named after a command.
    fn allows(&mut self, _: Command) -> bool {
        true
    }

    /// For an item whose name is no command.
    fn act(&mut self, _item: Widget, _: Gesture, _: &mut Desk) -> Option<Command> {
        None
    }

    fn show(&mut self, _: &View, _: &Desk, _: &mut Asked) {}
}

struct OnlyButtons;

impl Behaviour for OnlyButtons {}

impl Page {
    /// Its name in `data/ui`.
    pub fn file(self) -> &'static str {
        match self {
            Self::Loading => "loading",
            Self::Home => "main_menu",
            Self::Pause => "pause",
            Self::Results => "results",
            Self::Settings => "settings",
            Self::Bindings => "bindings",
            Self::MatSetup => "mat_setup",
            Self::Tester => "test_controls",
            Self::Credits => "credits",
            Self::GameMenu => "game_menu",
            Self::HighScores => "high_scores",
            Self::LevelUp => "level_up",
            Self::Tally => "tally",
            Self::Fallen => "fallen",
            Self::Shop => "shop",
            Self::Levels => "levels",
            Self::SavedRuns => "saved_runs",
            Self::Manor => "manor",
            Self::Album => "album",
            Self::Lexicon => "lexicon",
            Self::Characters | Self::Stages => "roster",
            Self::Compendium => "compendium",
            Self::Achievements => "achievements",
        }
    }

    /// What Esc does. Not on the results, where the button that dodged a moment ago would leave.
    pub(super) fn way_back(self) -> Option<Command> {
        match self {
            Self::Loading | Self::Home | Self::Results | Self::Tally | Self::Fallen | Self::LevelUp => None,
            Self::GameMenu | Self::Manor => Some(Command::Leave),
            _ => Some(Command::Back),
        }
    }

    pub(super) fn behaviour(
        self,
        screen: &Screen,
        interfaces: &mut UiContainer,
        assets: &Assets,
    ) -> Result<Box<dyn Behaviour>, BadInput> {
        let (behaviour, widgets): (Box<dyn Behaviour>, &[&str]) = match self {
            Self::Loading => (Box::new(loading::Loading), loading::WIDGETS),
            Self::Home => (Box::new(home::Home::new(screen, interfaces, assets)?), home::WIDGETS),
            Self::Results => (Box::new(results::Results::new(screen, interfaces)), results::WIDGETS),
            Self::Settings => (Box::<settings::SettingsPage>::default(), settings::WIDGETS),
            Self::Bindings => (Box::<bindings::Bindings>::default(), bindings::WIDGETS),
            Self::MatSetup => (Box::<mat_setup::MatSetupPage>::default(), mat_setup::WIDGETS),
            Self::Tester => (Box::new(tester::Tester), tester::WIDGETS),
            Self::Pause => {
                screen.require(interfaces, &[floor_map::WIDGETS, inventory::WIDGETS].concat())?;
                floor_map::stock(screen, interfaces);
                inventory::stock(screen, interfaces);
                (Box::<pause::Pause>::default(), pause::WIDGETS)
            }
            Self::Manor => (Box::<manor::Manor>::default(), manor::WIDGETS),
            Self::Album => (Box::new(album::AlbumPage::new(screen, interfaces, assets)?), album::WIDGETS),
            Self::Lexicon => (Box::new(lexicon::Lexicon::new(assets)?), lexicon::WIDGETS),
            Self::Characters | Self::Stages => {
                (Box::new(roster::Roster::new(self, screen, interfaces)), roster::WIDGETS)
            }
            Self::Compendium => {
                (Box::new(compendium::Compendium::new(screen, interfaces)), compendium::WIDGETS)
            }
            Self::Achievements => {
                (Box::new(achievements::Achievements::new(screen, interfaces)), achievements::WIDGETS)
            }
            Self::Credits => (Box::new(OnlyButtons), &["Back"]),
            Self::GameMenu => (
                Box::new(game_menu::GameMenu {
                    logos: pictures("logo.png", |_| true, assets)?,
                    has_suspended_run: false,
                }),
                game_menu::WIDGETS,
            ),
            Self::HighScores => {
                (Box::new(high_scores::HighScores::new(screen, interfaces)), high_scores::WIDGETS)
            }
            Self::Fallen => (Box::new(fallen::Fallen), fallen::WIDGETS),
            Self::Shop => (Box::new(shop::Shop::new(screen, interfaces, assets)?), shop::WIDGETS),
            Self::Levels => (Box::new(levels::Levels::new(screen, interfaces)), levels::WIDGETS),
            Self::SavedRuns => {
                (Box::new(saved_runs::SavedRuns::new(screen, interfaces)), saved_runs::WIDGETS)
            }
            Self::LevelUp => (Box::<level_up::LevelUp>::default(), level_up::WIDGETS),
            Self::Tally => {
                let backdrops = pictures("backdrop.jpg", |cabinet| cabinet.ending == self, assets)?;
                (Box::new(tally::Tally { backdrops, ticks_heard: 0 }), tally::WIDGETS)
            }
        };
        screen.require(interfaces, widgets).map(|()| behaviour)
    }
}

/// By game id.
type Pictures = HashMap<&'static str, TextureResource>;

fn pictures(file: &str, wanted: impl Fn(&Cabinet) -> bool, assets: &Assets) -> Result<Pictures, BadInput> {
    let cabinets = GAMES.iter().filter_map(|game| game.cabinet()).filter(|cabinet| wanted(cabinet));
    cabinets.map(|cabinet| Ok((cabinet.id, assets.load(format!("{}/{file}", cabinet.pictures))?))).collect()
}

/// The entry after or before `index` in a list that goes round.
fn cycled(index: usize, count: usize, gesture: Gesture) -> usize {
    match gesture {
        Gesture::Pick(picked) => picked.min(count - 1),
        Gesture::Turn(false) => (index + count - 1) % count,
        Gesture::Turn(true) | Gesture::Confirm => (index + 1) % count,
        Gesture::Slide(_) => index,
    }
}

/// Labels a row of tabs, and marks the chosen one.
fn show_tabs<'a>(tabs: Widget, labels: impl IntoIterator<Item = &'a str>, chosen: usize) {
    for (index, (cell, label)) in tabs.child("Cells").filled_with(labels).enumerate() {
        cell.child("Chosen").show(index == chosen);
        let colour = if index == chosen { crate::widgets::theme::INK } else { crate::widgets::theme::CREAM };
        cell.child("Caption").text(label).tint(colour);
    }
}
