//! The Mansion on the scene graph: its scripts, level reader, run, view and menus.

mod blockers;
mod controls;
mod decor;
mod doors_and_keys;
pub mod event_reader;
mod house;
mod key_names;
pub mod level_reader;
pub mod pages;
mod photos;
mod routes;
mod run;
mod save;
pub mod scripts;
pub mod story_reader;
mod view;
mod wall_colliders;

pub use run::MansionRun;
pub use save::MansionSave;
pub use view::{FACES, RADAR_ICON_HEIGHT};

use crate::{
    game_api::{
        daily::Challenge, prelude::*, ChosenBy, Fanfare, Flag, Game, GameInfo, MenuScene, Mode,
        OptionsRequest, PartyRound, PointerUse, Run, RunStart, Shipped, Tutorial,
    },
    menu::{GameMenus, GameWithMenus, Page},
    profile::{picture_of, Saves},
    scripts::LevelScript,
    storage::preset::Preset,
};
use rules::{
    mansion::{MansionTuning, PressureOption},
    RunOptions,
};
use scripts::SpawnManager;
use strum::VariantArray;

pub static INFO: GameInfo = GameInfo {
    id: "mansion",
    levels: &[Shipped { name: "villa", file: "scenes/mansion.rgs" }],
    retired_levels: &[Shipped { name: "", file: "scenes/released/c92b99d4fbcae37c.rgs" }],
    modes: &[
        Mode { name: "haunting", ..Mode::classic(1) },
        Mode { name: "story", has_scores: false, has_chapters: true, ..Mode::classic(1) },
    ],
    presets: &[Shipped { name: "", file: "data/tuning/mansion.ron" }],
    most_players: 2,
    has_roles: true,
    party_round: PartyRound {
        modes: ["haunting"; 2],
        difficulty: rules::Difficulty::Easy,
        seconds: 120.0,
        has_clock: false,
    },
    level_script: LevelScript::of::<SpawnManager>(),
    register_scripts: scripts::register,
    register_property_editors: scripts::register_property_editors,
    tutorial: Tutorial::Level("scenes/gatehouse.rgs"),
    flags: &[Flag::Pressure, Flag::Masher],
    scheme: controls::SCHEME,
    pointer: PointerUse::Looks,
    view_assets: &["data/audio/effects", "data/ui/mansion", "data/ui/lexicon", "data/prefabs/gear"],
    is_diorama: false,
    is_score_attack: false,
    menu_scene: MenuScene::Lobby,
    tint: None,
    fanfare: Fanfare::WinOrLoss,
    pictures: "data/ui/mansion",
    suspended_file: "suspended",
    goals: &[],
};

pub struct MansionGame;

/// Picks the daily challenge's pressure option. Each option has a turn, and so does having none.
fn daily_pressure(challenge: &Challenge) -> Option<PressureOption> {
    PressureOption::VARIANTS.get(challenge.pick(PressureOption::VARIANTS.len() + 1)).copied()
}

impl Game for MansionGame {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn prepare_for_drawing(&self, scene: &mut Scene) {
        view::merge_scenery(&mut scene.graph);
    }

    fn warnings(&self, scene: &Scene, _: &Path, _: &Preset, _: RunOptions) -> Vec<String> {
        level_reader::LevelData::of_furnishing(&scene.graph).warnings(&scene.graph)
    }

    fn options(&self, request: &OptionsRequest) -> Result<RunOptions, BadInput> {
        let pressure = match request.chosen_by {
            // A challenge ignores shop upgrades, so that it is the same for everyone.
            ChosenBy::Challenge(challenge) => {
                return Ok(RunOptions {
                    pressure: daily_pressure(challenge).into_iter().collect(),
                    ..request.options
                })
            }
            ChosenBy::Menu => request.profile.section::<MansionSave>().pressure,
            ChosenBy::CommandLine { .. } | ChosenBy::LevelList => request.options.pressure,
        };
        let (wallet, boons) = (
            request.profile.wallet(INFO.id),
            request.preset.tuning.of::<MansionTuning>().into_iter().flat_map(|tuning| &tuning.boons),
        );
        // A story has no clock, and its ghosts come out as it is told.
        let pressure =
            if request.options.mode == rules::mansion::STORY_MODE { Default::default() } else { pressure };
        Ok(RunOptions {
            pressure,
            boons: boons.map(|boon| wallet.level(&boon.name) as u32).collect(),
            ..request.options
        })
    }

    fn own_card(&self, saves: &Saves) -> Option<TextureResource> {
        picture_of(photos::wedding_photograph(&saves.album)?, &saves.album.folder())
    }

    fn start(&self, scene: &mut Scene, start: &RunStart) -> Result<Box<dyn Run>, BadInput> {
        Ok(Box::new(MansionRun::start(scene, start.tuning(INFO.id)?, start)?))
    }
}

impl GameWithMenus for MansionGame {
    fn menus(&self) -> GameMenus {
        GameMenus { main: pages::MANOR, ending: Page::RESULTS, pages: pages::all() }
    }
}
