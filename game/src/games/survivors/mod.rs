//! Last Survivors on a scene: its scripts, level reader, run, view, menus and campfire title scene.

mod achievements;
mod camp;
mod cards;
mod catalog;
mod catalog_text;
mod controls;
mod curses;
pub mod level_reader;
pub mod pages;
mod prefabs;
mod run;
mod save;
pub mod scripts;
pub mod unlocks;
mod view;

pub use curses::CURSES;
pub use prefabs::COMMON_PREFABS;
pub use run::SurvivorsRun;
pub use save::SurvivorsSave;

use crate::{
    game_api::{
        prelude::*, Fanfare, Flag, Game, GameInfo, Goal, MenuScene, Mode, OptionsRequest, PartyRound,
        PointerUse, Run, RunStart, Shipped, Tutorial,
    },
    menu::{GameMenus, GameWithMenus, Page, Title},
    scripts::LevelScript,
};
use rules::{
    survivors::{Survivors, SurvivorsTuning, FIRST_STAGE},
    RunOptions,
};
use scripts::Wasteland;

pub const CAMP: &str = "scenes/survivors_camp.rgs";

pub static INFO: GameInfo = GameInfo {
    id: "survivors",
    levels: &[
        Shipped { name: FIRST_STAGE, file: "scenes/survivors.rgs" },
        Shipped { name: "mire", file: "scenes/survivors_mire.rgs" },
        Shipped { name: "frostkeep", file: "scenes/survivors_frostkeep.rgs" },
    ],
    presets: &[
        Shipped { name: "classic", file: "data/tuning/survivors.ron" },
        Shipped { name: "endless", file: "data/tuning/survivors.ron" },
    ],
    retired_levels: &[],
    modes: &[Mode::classic(3), Mode { name: "endless", preset: 1, is_daily: false, ..Mode::classic(3) }],
    most_players: rules::MOST_PLAYERS,
    has_roles: false,
    party_round: PartyRound {
        modes: ["classic"; 2],
        difficulty: rules::Difficulty::Medium,
        seconds: 75.0,
        has_clock: true,
    },
    level_script: LevelScript::of::<Wasteland>(),
    register_scripts: scripts::register,
    register_property_editors: scripts::register_property_editors,
    tutorial: Tutorial::None,
    flags: &[Flag::Stress, Flag::Character],
    scheme: controls::SCHEME,
    pointer: PointerUse::Aims,
    view_assets: &["data/audio/effects", "data/ui/survivors", COMMON_PREFABS],
    is_diorama: true,
    is_score_attack: true,
    menu_scene: MenuScene::Own(CAMP),
    tint: Some(Color::opaque(0x24, 0x1c, 0x22)),
    fanfare: Fanfare::None,
    pictures: "data/ui/survivors",
    suspended_file: "suspended_survivors",
    goals: &[Goal::Score(2_000), Goal::Win, Goal::WinOnHard],
};

pub struct SurvivorsGame;

impl Game for SurvivorsGame {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn prepare_for_drawing(&self, scene: &mut Scene) {
        view::merge_chunks(&mut scene.graph);
    }

    fn options(&self, request: &OptionsRequest) -> Result<RunOptions, BadInput> {
        request
            .preset
            .tuning
            .of::<SurvivorsTuning>()
            .map_or(Ok(request.options), |tuning| unlocks::options(tuning, request))
    }

    fn start(&self, scene: &mut Scene, start: &RunStart) -> Result<Box<dyn Run>, BadInput> {
        let (&RunStart { file, options, seed, .. }, tuning) = (start, start.tuning(INFO.id)?);
        scene.graph.update_hierarchical_data();

        let stage = level_reader::stage(&scene.graph, file)?;
        let cast = level_reader::Prefabs::find(&scene.graph, file, &tuning)?;
        let game = Survivors::on(stage, level_reader::field(&scene.graph, file)?, tuning, options, seed)
            .map_err(|cause| BadInput::new(file, cause, "Correct its preset."))?;
        Ok(Box::new(SurvivorsRun::new(game, cast, file)))
    }
}

impl GameWithMenus for SurvivorsGame {
    fn menus(&self) -> GameMenus {
        GameMenus { main: Page::GAME_MENU, ending: Page::RESULTS, pages: pages::all() }
    }

    fn open_title(
        &self,
        context: &mut ViewContext,
        assets: &Assets,
    ) -> Result<Option<Box<dyn Title>>, BadInput> {
        Ok(Some(Box::new(camp::Camp::open(&mut context.scene.graph, assets)?)))
    }
}
