//! Shell Shot on a scene: its scripts, the survey that reads a level, the run, the view.

mod run;
mod scheme;
pub mod scripts;
pub mod survey;
mod view;

pub use run::ShellShotRun;

use crate::{
    arcade::{Cabinet, Goal, Shipped},
    effects::batching,
    files::preset::{Preset, Tuning},
    games::{Game, Run},
    input::Scheme,
    menu::Page,
    scripts::{linked_preset, only, scripted},
    BadInput,
};
use fyrox::{
    core::color::Color, engine::SerializationContext,
    gui::inspector::editors::PropertyEditorDefinitionContainer, scene::Scene,
};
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
    fn id(&self) -> &'static str {
        CABINET.id
    }

    fn shipped_level(&self) -> &'static Path {
        Path::new(CABINET.levels[0].file)
    }

    fn cabinet(&self) -> Option<&'static Cabinet> {
        Some(&CABINET)
    }

    fn scheme(&self) -> Scheme {
        scheme::SCHEME
    }

    fn view_assets(&self) -> &'static [&'static str] {
        &["data/audio/effects", "data/ui/shell_shot"]
    }

    fn register_scripts(&self, context: &SerializationContext) {
        scripts::register(context);
    }

    fn register_property_editors(&self, editors: &PropertyEditorDefinitionContainer) {
        scripts::register_property_editors(editors);
    }

    fn owns(&self, scene: &Scene) -> bool {
        scripted::<Reef>(&scene.graph).next().is_some()
    }

    fn preset(&self, scene: &Scene, file: &Path) -> Result<Preset, BadInput> {
        let (_, node, reef) = only::<Reef>(&scene.graph, file)?;
        linked_preset(&reef.tuning, file, node, CABINET.presets[0].file)
    }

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
