//! Shell Shot on a scene: its scripts, level reader, run, view and menus.

mod controls;
pub mod level_reader;
mod run;
pub mod scripts;
mod view;

pub use run::ShellShotRun;

use crate::{
    arcade::pages::{game_menu, level_up},
    fx::batching,
    game_api::{
        prelude::*, Fanfare, Game, GameInfo, Goal, MenuScene, PointerUse, Run, RunStart, Shipped, Tutorial,
    },
    menu::{
        pages::results::{self, Breakdown},
        GameMenus, GameWithMenus, Page,
    },
    scripts::LevelScript,
};
use scripts::{Oyster, Reef};

pub static INFO: GameInfo = GameInfo {
    id: "shell-shot",
    levels: &[
        Shipped { name: "lagoon", file: "scenes/shell_shot_lagoon.rgs" },
        Shipped { name: "wreck", file: "scenes/shell_shot_wreck.rgs" },
    ],
    presets: &[
        Shipped { name: "classic", file: "data/tuning/shell_shot_classic.ron" },
        Shipped { name: "riptide", file: "data/tuning/shell_shot_riptide.ron" },
    ],
    retired_levels: &[],
    modes: &[crate::game_api::Mode::CLASSIC],
    level_script: LevelScript::of::<Reef>(),
    register_scripts: scripts::register,
    register_property_editors: scripts::register_property_editors,
    tutorial: Tutorial::None,
    flags: &[],
    scheme: controls::SCHEME,
    pointer: PointerUse::Points,
    view_assets: &["data/audio/effects", "data/ui/shell_shot"],
    is_diorama: true,
    is_score_attack: true,
    menu_scene: MenuScene::Demo,
    tint: Some(Color::opaque(0x07, 0x3d, 0x4e)),
    fanfare: Fanfare::Record,
    pictures: "data/ui/shell_shot",
    suspended_file: "suspended_shell-shot",
    goals: &[Goal::Score(1_000), Goal::Score(6_000), Goal::Score(20_000)],
};

pub struct ShellShotGame;

impl Game for ShellShotGame {
    fn info(&self) -> &'static GameInfo {
        &INFO
    }

    fn prepare_for_drawing(&self, scene: &mut Scene) {
        let graph = &mut scene.graph;
        graph.update_hierarchical_data();
        let still = batching::still_meshes(graph, graph.get_root(), &|node| node.has_script::<Oyster>());
        batching::merge(graph, "Scenery", &still);
    }

    fn start(&self, scene: &mut Scene, start: &RunStart) -> Result<Box<dyn Run>, BadInput> {
        let (&RunStart { file, options, seed, .. }, tuning) = (start, start.tuning(INFO.id)?);
        scene.graph.update_hierarchical_data();

        let arena = level_reader::arena(&scene.graph, file, &tuning)?;
        Ok(Box::new(ShellShotRun::new(
            rules::shell_shot::ShellShot::new(arena, tuning, options.difficulty, seed),
            file,
        )))
    }
}

impl GameWithMenus for ShellShotGame {
    fn menus(&self) -> GameMenus {
        GameMenus {
            main: Page::GAME_MENU,
            ending: Page::RESULTS,
            pages: vec![
                game_menu::page(&INFO),
                level_up::page(ShellShotRun::offer),
                results::page(|run: &ShellShotRun, _| Breakdown {
                    rows: run.results(),
                    ..Breakdown::default()
                }),
            ],
        }
    }
}
