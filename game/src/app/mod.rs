//! The program around the games: the plugin, the window, and one stack of states.
//!
//! [`App`] knows nothing of the window, so a test can run it frame by frame with made-up devices.

mod benchmark;
mod commands;
mod control_test;
mod cursor;
mod demo;
mod display;
mod front;
mod graphics_fit;
mod loading;
mod log;
mod photo_readback;
mod plugin;
mod saving;
mod startup;
mod states;
mod suspension;
mod tour;
mod update;
mod window;

pub use control_test::test_controls;
pub use front::FrontEnd;
pub use loading::LOBBY;
pub use log::ErrorLog;
pub use plugin::GamePlugin;
pub use startup::{graphics_failure, headless_engine, no_display, run};
pub use update::{App, AppStatus, EngineParts};

use crate::{
    game_api::{Game, GameList},
    games,
    menu::GameWithMenus,
};

/// The games, in the order of the main menu. Nothing else outside their own folders names them.
const WITH_MENUS: &[&dyn GameWithMenus] = &[
    &games::mansion::MansionGame,
    &games::shell_shot::ShellShotGame,
    &games::pathlight::PathLightGame,
    &games::ricochet::RicochetGame,
    &games::survivors::SurvivorsGame,
];

/// The same list, for the layers that know nothing of menus.
pub const GAMES: GameList = &{
    let (mut list, mut index) = ([WITH_MENUS[0] as &dyn Game; WITH_MENUS.len()], 0);
    while index < list.len() {
        list[index] = WITH_MENUS[index];
        index += 1;
    }
    list
};
