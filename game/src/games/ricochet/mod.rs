//! Ricochet on a scene: its scripts, level reader, run, view and menus.

mod chart;
mod controls;
mod game_over_page;
pub mod level_reader;
mod run;
pub mod scripts;
mod view;

pub use chart::ARENAS;
pub use game_over_page::GAME_OVER;
pub use run::RicochetRun;

use crate::{
    arcade::pages::{game_menu, inventory, level_up},
    game_api::{
        prelude::*, Fanfare, Flag, Game, GameInfo, Goal, MenuScene, Mode, OptionsRequest, PartyRound,
        PointerUse, Run, RunStart, Shipped, Tutorial,
    },
    menu::{
        pages::results::{self, Breakdown},
        GameMenus, GameWithMenus, Page,
    },
    scripts::LevelScript,
};
use rules::ricochet::Ricochet;
use scripts::Courtyard;

pub static INFO: GameInfo = GameInfo {
    id: "ricochet",
    levels: &[
        Shipped { name: "courtyard", file: "scenes/ricochet.rgs" },
        Shipped { name: "cloister", file: "scenes/ricochet_cloister.rgs" },
        Shipped { name: "observatory", file: "scenes/ricochet_observatory.rgs" },
        Shipped { name: "caldera", file: "scenes/ricochet_caldera.rgs" },
    ],
    presets: &[
        Shipped { name: "classic", file: "data/tuning/ricochet.ron" },
        Shipped { name: "trials", file: "data/tuning/ricochet_trials.ron" },
    ],
    retired_levels: &[],
    modes: &[Mode::classic(1), Mode::staged("trials", 1, 1..4)],
    most_players: rules::MOST_PLAYERS,
    has_roles: false,
    party_round: PartyRound {
        modes: ["classic"; 2],
        difficulty: rules::Difficulty::Medium,
        seconds: 75.0,
        has_clock: true,
    },
    level_script: LevelScript::of::<Courtyard>(),
    register_scripts: scripts::register,
    register_property_editors: scripts::register_property_editors,
    tutorial: Tutorial::None,
    flags: &[Flag::Stress, Flag::Mage],
    scheme: controls::SCHEME,
    pointer: PointerUse::Stick,
    view_assets: &["data/audio/effects", "data/ui/ricochet"],
    is_diorama: true,
    is_score_attack: true,
    menu_scene: MenuScene::Demo,
    tint: Some(Color::opaque(0x10, 0x12, 0x2b)),
    fanfare: Fanfare::Record,
    pictures: "data/ui/ricochet",
    suspended_file: "suspended_ricochet",
    goals: &[Goal::ScoreOrBosses(400, 1), Goal::ScoreOrBosses(1_800, 2), Goal::ScoreOrBosses(4_000, 3)],
};

pub struct RicochetGame;

impl Game for RicochetGame {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn prepare_for_drawing(&self, scene: &mut Scene) {
        view::repeat_ground(&mut scene.graph);
    }

    fn options(&self, request: &OptionsRequest) -> Result<rules::RunOptions, BadInput> {
        chart::options(request)
    }

    fn start(&self, scene: &mut Scene, start: &RunStart) -> Result<Box<dyn Run>, BadInput> {
        let (&RunStart { file, options, seed, .. }, tuning) = (start, start.tuning(INFO.id)?);
        scene.graph.update_hierarchical_data();

        let field = level_reader::field(&scene.graph, file)?;
        // Only the view needs the prefabs, but checking here makes a headless run refuse the same levels.
        level_reader::Prefabs::find(&scene.graph, file, &tuning)?;
        let game = Ricochet::new(field, tuning, options, seed)
            .map_err(|cause| BadInput::new(file, cause, "Correct its preset."))?;
        Ok(Box::new(RicochetRun::new(game, file, seed)))
    }
}

impl GameWithMenus for RicochetGame {
    fn menus(&self) -> GameMenus {
        GameMenus {
            main: Page::GAME_MENU,
            ending: GAME_OVER,
            pages: vec![
                game_menu::page(&INFO),
                level_up::page(RicochetRun::offer),
                inventory::pause_page(RicochetRun::inventory),
                game_over_page::page(),
                chart::mages(),
                chart::arenas(),
                results::page(|run: &RicochetRun, _| Breakdown {
                    rows: run.results(),
                    ..Breakdown::default()
                }),
            ],
        }
    }
}
