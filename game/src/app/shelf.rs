//! All of an arcade game's levels and presets, loaded once for its menu and the runs from it.

use super::{Launch, Setup};
use crate::{
    arcade::{Cabinet, Selection},
    files::{assets::Assets, level, preset::Preset},
    BadInput,
};
use fyrox::scene::Scene;
use rules::{Skill, Terms};
use std::path::Path;

pub(super) struct Shelf {
    pub cabinet: &'static Cabinet,
    levels: Vec<Setup>,
    presets: Vec<Preset>,
    /// Copies of it are shown.
    pub title: Option<Scene>,
    /// False if the command line brought a preset of its own.
    pub is_ranked: bool,
}

impl Shelf {
    pub fn load(cabinet: &'static Cabinet, launch: &Launch, assets: &Assets) -> Result<Self, BadInput> {
        let levels = cabinet
            .levels
            .iter()
            .map(|level| Setup::load(&Launch { scene: Some(level.file.into()), ..launch.clone() }, assets));
        let presets = cabinet.presets.iter().map(|preset| {
            let path = launch.tuning.as_deref().unwrap_or(Path::new(preset.file));
            Preset::read(path).and_then(|preset| preset.check_game(cabinet.id, path).map(|()| preset))
        });
        Ok(Self {
            cabinet,
            levels: levels.collect::<Result<_, _>>()?,
            presets: presets.collect::<Result<_, _>>()?,
            title: cabinet.title_scene.map(|file| level::load(Path::new(file), assets)).transpose()?,
            is_ranked: launch.tuning.is_none(),
        })
    }

    pub fn first(&self) -> &Setup {
        &self.levels[0]
    }

    pub fn setup(&self, selection: Selection, tutorial: bool) -> Setup {
        Setup {
            preset: self.presets[selection.preset].clone(),
            terms: Terms::new(selection.difficulty, tutorial),
            is_ranked: self.is_ranked,
            selection: Some(selection),
            ..self.levels[selection.level].copy()
        }
    }

    /// What plays itself behind the menu.
    pub fn demo(&self, selection: Selection) -> Setup {
        Setup { autoplay: Some(Skill::Skilled), is_ranked: false, ..self.setup(selection, false) }
    }
}
