//! PathLight on a scene: its scripts, level reader, run, view and menus.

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
    arcade::pages::game_menu,
    game_api::{
        prelude::*, Fanfare, Game, GameInfo, Goal, MenuScene, OptionsRequest, PointerUse, Run, RunStart,
        Shipped, Tutorial,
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
    levels: &[Shipped { name: "dungeon", file: "scenes/pathlight.rgs" }],
    presets: &[Shipped { name: "classic", file: "data/tuning/pathlight.ron" }],
    retired_levels: &[],
    modes: &[crate::game_api::Mode::CLASSIC],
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
    goals: &[Goal::Score(4_000), Goal::Score(25_000), Goal::Score(70_000)],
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
                .unfair_patterns(tuning, options.difficulty)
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
        Ok(RunOptions { tutorial: request.options.tutorial || is_first_run, ..request.options })
    }

    fn start(&self, scene: &mut Scene, start: &RunStart) -> Result<Box<dyn Run>, BadInput> {
        let (&RunStart { file, options, seed, .. }, tuning) = (start, start.tuning(INFO.id)?);
        scene.graph.update_hierarchical_data();

        Ok(Box::new(PathLightRun::new(LevelData::of(&scene.graph, file)?, file, tuning, options, seed)))
    }
}

impl GameWithMenus for PathLightGame {
    fn menus(&self) -> GameMenus {
        GameMenus {
            main: Page::GAME_MENU,
            ending: TALLY,
            pages: vec![game_menu::page(&INFO), tally_page::page()],
        }
    }
}
