//! Shell Shot on a scene: its scripts, level reader, run, view and menus.

mod chart;
mod controls;
pub mod level_reader;
mod run;
pub mod scripts;
mod view;

pub use run::ShellShotRun;

use crate::{
    arcade::pages::{game_menu, inventory, level_up},
    fx::batching,
    game_api::{
        prelude::*, Fanfare, Game, GameInfo, Goal, MenuScene, Mode, OptionsRequest, PartyRound, PointerUse,
        Run, RunStart, Shipped, Tutorial,
    },
    menu::{pages::results, GameMenus, GameWithMenus, Page},
    scripts::LevelScript,
};
use scripts::{Oyster, Reef};

pub static INFO: GameInfo = GameInfo {
    id: "shell-shot",
    levels: &[
        Shipped { name: "lagoon", file: "scenes/shell_shot_lagoon.rgs" },
        Shipped { name: "wreck", file: "scenes/shell_shot_wreck.rgs" },
        Shipped { name: "open_sea", file: "scenes/shell_shot_voyage.rgs" },
    ],
    presets: &[
        Shipped { name: "classic", file: "data/tuning/shell_shot_classic.ron" },
        Shipped { name: "riptide", file: "data/tuning/shell_shot_riptide.ron" },
        Shipped { name: "voyage", file: "data/tuning/shell_shot_voyage.ron" },
        Shipped { name: "duel", file: "data/tuning/shell_shot_duel.ron" },
    ],
    retired_levels: &[],
    modes: &[
        Mode::classic(2),
        Mode { name: "riptide", preset: 1, ..Mode::classic(2) },
        Mode { has_chapters: true, ..Mode::staged("voyage", 2, 2..3) },
        Mode { name: "duel", preset: 3, is_daily: false, least_players: 2, ..Mode::classic(2) },
    ],
    most_players: rules::MOST_PLAYERS,
    has_roles: false,
    party_round: PartyRound {
        modes: ["riptide", "duel"],
        difficulty: rules::Difficulty::Medium,
        seconds: 75.0,
        has_clock: false,
    },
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
    goals: &[Goal::ScoreOrBosses(1_000, 1), Goal::ScoreOrBosses(6_000, 2), Goal::ScoreOrBosses(20_000, 3)],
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
        // Each arena is a mesh of its own, so that those out of view are not drawn.
        let mut arenas = std::collections::BTreeMap::<_, Vec<_>>::new();
        still.into_iter().for_each(|mesh| {
            arenas
                .entry(level_reader::bounds_near(graph, graph[mesh].global_position()))
                .or_default()
                .push(mesh)
        });
        arenas.values().for_each(|meshes| batching::merge(graph, "Scenery", meshes));
    }

    fn options(&self, request: &OptionsRequest) -> Result<rules::RunOptions, BadInput> {
        chart::options(request)
    }

    fn start(&self, scene: &mut Scene, start: &RunStart) -> Result<Box<dyn Run>, BadInput> {
        let (&RunStart { file, options, seed, .. }, tuning) = (start, start.tuning(INFO.id)?);
        scene.graph.update_hierarchical_data();

        let arenas = level_reader::arenas(&scene.graph, file, &tuning)?;
        Ok(Box::new(ShellShotRun::new(
            rules::shell_shot::ShellShot::across(arenas, tuning, options, seed),
            file,
            seed,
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
                chart::page(),
                inventory::pause_page(ShellShotRun::inventory),
                level_up::page(ShellShotRun::offer),
                results::page(ShellShotRun::breakdown),
            ],
        }
    }
}
