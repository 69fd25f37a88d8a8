//! PathLight on a scene: its scripts, the survey that reads a level, the run, the view.

mod run;
mod scheme;
pub mod scripts;
pub mod survey;
mod view;

pub use run::PathLightRun;
pub use view::{colour_of, BLOCKS};

use crate::{
    arcade::{listing, Cabinet, Goal, Shipped},
    files::preset::{Preset, Tuning},
    games::{Game, Run},
    menu::Page,
    BadInput,
};
use fyrox::{core::color::Color, scene::Scene};
use rules::Terms;
use scripts::Dungeon;
use std::path::Path;
use survey::Survey;

pub static CABINET: Cabinet = Cabinet {
    id: "pathlight",
    levels: &[Shipped { name: "dungeon", file: "scenes/pathlight.rgs" }],
    presets: &[Shipped { name: "classic", file: "data/tuning/pathlight.ron" }],
    has_tutorial: true,
    is_horde: false,
    aims_by_mouse: false,
    title_scene: None,
    has_record_fanfare: true,
    pictures: "data/ui/pathlight",
    ending: Page::Tally,
    tint: Color::opaque(0x1e, 0x12, 0x0c),
    goals: [Goal::Score(4_000), Goal::Score(25_000), Goal::Score(70_000)],
};

pub struct PathLightGame;

impl Game for PathLightGame {
    listing!(root: Dungeon, scheme: scheme::SCHEME, view_assets: &["data/audio/effects", "data/ui/pathlight"]);

    fn dress(&self, scene: &mut Scene) {
        view::merge_pieces(scene);
    }

    fn warnings(&self, scene: &Scene, file: &Path, preset: &Preset, terms: Terms) -> Vec<String> {
        match (&preset.tuning, Survey::of(&scene.graph, file)) {
            (Tuning::PathLight(tuning), Ok(survey)) => survey
                .unfair_patterns(tuning, terms.difficulty)
                .into_iter()
                .chain(survey.short_sight(tuning))
                .collect(),
            _ => Vec::new(),
        }
    }

    fn start_on(
        &self,
        scene: &mut Scene,
        file: &Path,
        preset: &Preset,
        terms: Terms,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput> {
        let Tuning::PathLight(tuning) = preset.tuning.clone() else {
            return Err(preset.is_not_for(self.id(), file));
        };
        scene.graph.update_hierarchical_data();
        Ok(Box::new(PathLightRun::new(Survey::of(&scene.graph, file)?, file, tuning, terms, seed)))
    }
}
