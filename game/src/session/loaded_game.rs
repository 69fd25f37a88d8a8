//! All of a game's shipped levels and presets, loaded once for its menu and the runs that start from it.

use super::{Launch, Setup};
use crate::{
    game_api::{Game, GameList, MenuScene, Selection},
    storage::{assets::Assets, level, preset::Preset},
    BadInput,
};
use fyrox::core::parking_lot::MutexGuard;
use fyrox::scene::Scene;
use rules::{RunOptions, Skill};
use std::path::Path;

pub struct LoadedGame {
    pub game: &'static dyn Game,
    levels: Vec<Setup>,
    presets: Vec<Preset>,
    /// The scene behind the game's menu, if it has one of its own. It is cloned for display.
    pub menu_scene: Option<Scene>,
    /// True if the command line gave a preset, in which case no run counts for the profile.
    pub has_own_preset: bool,
}

impl LoadedGame {
    pub fn load(
        game: &'static dyn Game,
        launch: &Launch,
        games: GameList,
        assets: &Assets,
    ) -> Result<Self, BadInput> {
        let info = game.info();
        let levels = info.levels.iter().map(|level| {
            Setup::load(&Launch { scene: Some(level.file.into()), ..launch.clone() }, games, assets)
        });
        let presets = info.presets.iter().map(|preset| {
            let path = launch.tuning.as_deref().unwrap_or(Path::new(preset.file));
            Preset::read(path).and_then(|preset| preset.check_game(info.id, path).map(|()| preset))
        });
        Ok(Self {
            game,
            levels: levels.collect::<Result<_, _>>()?,
            presets: presets.collect::<Result<_, _>>()?,
            menu_scene: match info.menu_scene {
                MenuScene::Own(file) => Some(level::load(Path::new(file), assets)?),
                MenuScene::Lobby | MenuScene::Demo => None,
            },
            has_own_preset: launch.tuning.is_some(),
        })
    }

    pub fn level_and_preset(&self, selection: Selection) -> (MutexGuard<'_, Scene>, &Preset) {
        (self.levels[selection.level].scene.lock(), &self.presets[selection.preset])
    }

    pub fn setup(&self, selection: Selection, tutorial: bool) -> Setup {
        Setup {
            preset: self.presets[selection.preset].clone(),
            options: RunOptions {
                mode: self.game.info().mode_index(selection) as u32,
                ..RunOptions::new(selection.difficulty, tutorial)
            },
            ranked: (!self.has_own_preset).then_some(selection),
            is_worth_keeping: !self.has_own_preset,
            ..self.levels[selection.level].copy()
        }
    }

    /// Returns the setup for the demo that bots play behind the menu.
    pub fn demo(&self, selection: Selection, players: usize) -> Setup {
        let mut setup = self.setup(selection, false);
        setup.options.friends = players.max(self.game.info().mode(selection).least_players) as u32 - 1;
        Setup { autoplay: Some(Skill::Skilled), ranked: None, ..setup }
    }
}
