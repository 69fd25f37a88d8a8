//! Ricochet on a scene: its scripts, the survey that reads a level, the run, the view.

mod run;
pub mod scripts;
pub mod survey;
mod view;

pub use run::RicochetRun;

use crate::{
    arcade::{listing, Cabinet, Goal, Shipped},
    files::preset::{Preset, Tuning},
    games::{Game, Run},
    horde::walking,
    input::{Scheme, PAUSE},
    menu::Page,
    BadInput,
};
use fyrox::{core::color::Color, scene::Scene};
use rules::{ricochet::Ricochet, Terms};
use scripts::Courtyard;
use std::path::Path;

pub static CABINET: Cabinet = Cabinet {
    id: "ricochet",
    levels: &[Shipped { name: "courtyard", file: "scenes/ricochet.rgs" }],
    presets: &[Shipped { name: "classic", file: "data/tuning/ricochet.ron" }],
    has_tutorial: false,
    is_horde: true,
    aims_by_mouse: false,
    title_scene: None,
    has_record_fanfare: true,
    pictures: "data/ui/ricochet",
    ending: Page::Fallen,
    tint: Color::opaque(0x10, 0x12, 0x2b),
    goals: [Goal::Score(400), Goal::Score(1_800), Goal::Score(4_000)],
};

const SCHEME: Scheme = Scheme {
    scope: "ricochet",
    defaults: &[walking::UP, walking::DOWN, walking::LEFT, walking::RIGHT, PAUSE],
};

pub struct RicochetGame;

impl Game for RicochetGame {
    listing!(root: Courtyard, scheme: SCHEME, view_assets: &["data/audio/effects", "data/ui/ricochet"]);

    fn dress(&self, scene: &mut Scene) {
        view::repeat_ground(&mut scene.graph);
    }

    fn warnings(&self, _: &Scene, _: &Path, preset: &Preset, _: Terms) -> Vec<String> {
        match &preset.tuning {
            Tuning::Ricochet(tuning) => tuning.warnings(),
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
        let Tuning::Ricochet(tuning) = preset.tuning.clone() else {
            return Err(preset.is_not_for(self.id(), file));
        };
        scene.graph.update_hierarchical_data();
        let field = survey::field(&scene.graph, file)?;
        // So that a level is refused with no window just as it is with one.
        survey::Cast::find(&scene.graph, file, &tuning)?;
        let game = Ricochet::new(field, tuning, terms, seed)
            .map_err(|cause| BadInput::new(file, cause, "Correct its preset."))?;
        Ok(Box::new(RicochetRun::new(game, file)))
    }
}
