//! PathLight on a scene: its scripts, level reader, run, view and menus.

mod chart;
mod controls;
pub mod level_reader;
mod run;
pub mod scripts;
mod tally_page;
mod view;

pub use run::PathLightRun;
pub use tally_page::TALLY;
pub use view::{colour_of, BLOCKS};

use crate::{
    arcade::pages::{game_menu, inventory, level_up},
    game_api::{
        prelude::*, Fanfare, Game, GameInfo, Goal, MenuScene, Mode, OptionsRequest, PartyRound, PointerUse,
        Run, RunStart, Shipped, Tutorial,
    },
    menu::{GameMenus, GameWithMenus, Page},
    scripts::LevelScript,
    storage::preset::{Preset, Tuning},
};
use level_reader::LevelData;
use rules::RunOptions;
use scripts::Dungeon;

pub static INFO: GameInfo = GameInfo {
    id: "pathlight",
    levels: &[
        Shipped { name: "dungeon", file: "scenes/pathlight.rgs" },
        Shipped { name: "depths", file: "scenes/pathlight_descent.rgs" },
    ],
    presets: &[
        Shipped { name: "classic", file: "data/tuning/pathlight.ron" },
        Shipped { name: "descent", file: "data/tuning/pathlight_descent.ron" },
    ],
    retired_levels: &[],
    modes: &[Mode::classic(1), Mode { has_chapters: true, ..Mode::staged("descent", 1, 1..2) }],
    most_players: 2,
    has_roles: false,
    party_round: PartyRound {
        modes: ["classic"; 2],
        difficulty: rules::Difficulty::Medium,
        seconds: 75.0,
        has_clock: false,
    },
    level_script: LevelScript::of::<Dungeon>(),
    register_scripts: scripts::register,
    register_property_editors: scripts::register_property_editors,
    tutorial: Tutorial::InRun,
    flags: &[],
    scheme: controls::SCHEME,
    pointer: PointerUse::Points,
    view_assets: &["data/audio/effects", "data/ui/pathlight"],
    is_diorama: true,
    is_score_attack: true,
    menu_scene: MenuScene::Demo,
    tint: Some(Color::opaque(0x1e, 0x12, 0x0c)),
    fanfare: Fanfare::Record,
    pictures: "data/ui/pathlight",
    suspended_file: "suspended_pathlight",
    goals: &[Goal::ScoreOrBosses(4_000, 1), Goal::ScoreOrBosses(25_000, 2), Goal::ScoreOrBosses(70_000, 3)],
};

pub struct PathLightGame;

impl Game for PathLightGame {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn prepare_for_drawing(&self, scene: &mut Scene) {
        view::merge_pieces(scene);
    }

    fn warnings(&self, scene: &Scene, file: &Path, preset: &Preset, options: RunOptions) -> Vec<String> {
        match (&preset.tuning, LevelData::of(&scene.graph, file)) {
            (Tuning::PathLight(tuning), Ok(level_data)) => level_data
                .unfair_patterns(tuning, options)
                .into_iter()
                .chain(level_data.short_sight(tuning))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// A player's first run starts with the lessons.
    fn options(&self, request: &OptionsRequest) -> Result<RunOptions, BadInput> {
        let is_first_run = request.ranked_level.is_some()
            && !request.is_headless
            && !request.profile.taught.contains(INFO.id);
        Ok(RunOptions {
            tutorial: request.options.tutorial || is_first_run,
            chapter: chart::first_depth(request)?,
            ..request.options
        })
    }

    fn start(&self, scene: &mut Scene, start: &RunStart) -> Result<Box<dyn Run>, BadInput> {
        let (&RunStart { file, options, seed, .. }, tuning) = (start, start.tuning(INFO.id)?);
        scene.graph.update_hierarchical_data();

        let level_data = LevelData::of(&scene.graph, file)?;
        if let rules::pathlight::PathLightTuning { descent: Some(descent), .. } = &tuning {
            descent.check_level(&level_data.dungeon).map_err(|cause| {
                BadInput::new(file, cause, "Add that pattern to the Dungeon, or correct the preset.")
            })?;
        }
        Ok(Box::new(PathLightRun::new(level_data, file, tuning, options, seed)))
    }
}

impl GameWithMenus for PathLightGame {
    fn menus(&self) -> GameMenus {
        GameMenus {
            main: Page::GAME_MENU,
            ending: TALLY,
            pages: vec![
                game_menu::page(&INFO),
                tally_page::page(),
                chart::page(),
                level_up::page(PathLightRun::offer),
                inventory::pause_page(PathLightRun::inventory),
            ],
        }
    }
}
