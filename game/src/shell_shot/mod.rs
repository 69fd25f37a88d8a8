//! Shell Shot on a scene: its scripts, the survey that reads a level, the run, the view.

mod run;
mod scheme;
pub mod scripts;
pub mod survey;
mod view;

pub use run::ShellShotRun;

use crate::{
    arcade::{listing, Cabinet, Goal, Shipped},
    effects::batching,
    files::preset::{Preset, Tuning},
    games::{Game, Run},
    menu::Page,
    BadInput,
};
use fyrox::{core::color::Color, scene::Scene};
use rules::Terms;
use scripts::{Oyster, Reef};
use std::path::Path;

pub static CABINET: Cabinet = Cabinet {
    id: "shell-shot",
    levels: &[
        Shipped { name: "lagoon", file: "scenes/shell_shot_lagoon.rgs" },
        Shipped { name: "wreck", file: "scenes/shell_shot_wreck.rgs" },
    ],
    presets: &[
        Shipped { name: "classic", file: "data/tuning/shell_shot_classic.ron" },
        Shipped { name: "riptide", file: "data/tuning/shell_shot_riptide.ron" },
    ],
    has_tutorial: false,
    is_horde: false,
    aims_by_mouse: false,
    title_scene: None,
    has_record_fanfare: true,
    pictures: "data/ui/shell_shot",
    ending: Page::Results,
    tint: Color::opaque(0x07, 0x3d, 0x4e),
    goals: [Goal::Score(1_000), Goal::Score(6_000), Goal::Score(20_000)],
};

pub struct ShellShotGame;

impl Game for ShellShotGame {
    listing!(root: Reef, scheme: scheme::SCHEME, view_assets: &["data/audio/effects", "data/ui/shell_shot"]);

    fn dress(&self, scene: &mut Scene) {
        let graph = &mut scene.graph;
        graph.update_hierarchical_data();
        let still = batching::still_meshes(graph, graph.get_root(), &|node| node.has_script::<Oyster>());
        batching::merge(graph, "Scenery", &still);
    }

    fn start_on(
        &self,
        scene: &mut Scene,
        file: &Path,
        preset: &Preset,
        terms: Terms,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput> {
        let Tuning::ShellShot(tuning) = preset.tuning.clone() else {
            return Err(preset.is_not_for(self.id(), file));
        };
        scene.graph.update_hierarchical_data();
        let arena = survey::arena(&scene.graph, file, &tuning)?;
        Ok(Box::new(ShellShotRun::new(
            rules::shell_shot::ShellShot::new(arena, tuning, terms.difficulty, seed),
            file,
        )))
    }
}
