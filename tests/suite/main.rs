//! End-to-end tests: real scenes, the real programs and, on Linux, a real window.

mod access;
mod album;
mod arcade_bots;
mod arcade_controls;
mod arcade_levels;
mod arcade_walkthrough;
#[cfg(target_os = "linux")]
mod arcade_window;
mod bad_input;
mod builder;
mod built_houses;
#[cfg(target_os = "linux")]
mod desktop_window;
mod devices;
mod editor_checks;
mod editor_commands;
mod editor_imports;
#[cfg(target_os = "linux")]
mod editor_walkthrough;
#[cfg(target_os = "linux")]
mod editor_window;
mod endurance;
mod exports;
mod formats;
#[cfg(target_os = "linux")]
mod front_end_window;
mod games_room;
mod inventory;
mod joining;
mod layers;
mod mansion_bots;
mod mansion_hud;
mod mansion_scenes;
mod mansion_view;
#[cfg(target_os = "linux")]
mod mansion_window;
mod mat_offers;
mod mats;
mod newcomers;
mod packs;
#[cfg(target_os = "linux")]
mod real_controllers;
mod released;
mod saves;
mod snapshots;
#[cfg(target_os = "linux")]
mod sound_output;
mod staged_modes;
mod story;
mod survivors_campaign;
mod survivors_full;
mod suspension;
mod together;
mod top_ten;
mod user_files;
mod walkthrough;

/// The tests use the same allocator as the game's own program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
