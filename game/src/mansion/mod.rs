//! The Mansion on the scene graph: its scripts, the survey that reads a level, the run, the view.

mod house;
mod routes;
mod run;
mod scheme;
pub mod scripts;
pub mod survey;
mod view;

pub use run::MansionRun;
pub use view::RADAR_ICON_HEIGHT;

use crate::{
    files::preset::{Preset, Tuning},
    games::{Game, Run},
    input::Scheme,
    BadInput,
};
use fyrox::{
    engine::SerializationContext, gui::inspector::editors::PropertyEditorDefinitionContainer, scene::Scene,
};
use rules::Terms;
use scripts::{scripted, SpawnManager};
use std::path::Path;

pub struct MansionGame;

impl Game for MansionGame {
    fn id(&self) -> &'static str {
        "mansion"
    }

    fn shipped_level(&self) -> &'static Path {
        Path::new("scenes/mansion.rgs")
    }

    fn scheme(&self) -> Scheme {
        scheme::SCHEME
    }

    fn view_assets(&self) -> &'static [&'static str] {
        &["data/audio/effects", "data/ui/mansion", "data/prefabs/gear"]
    }

    fn register_scripts(&self, context: &SerializationContext) {
        scripts::register(context);
    }

    fn register_property_editors(&self, editors: &PropertyEditorDefinitionContainer) {
        scripts::register_property_editors(editors);
    }

    fn owns(&self, scene: &Scene) -> bool {
        scripted::<SpawnManager>(&scene.graph).next().is_some()
    }

    fn preset(&self, scene: &Scene, file: &Path) -> Result<Preset, BadInput> {
        let (_, node, manager) = survey::only::<SpawnManager>(&scene.graph, file)?;
        crate::scripts::linked_preset(&manager.tuning, file, node, "data/tuning/mansion.ron")
    }

    fn dress(&self, scene: &mut Scene) {
        view::merge_scenery(&mut scene.graph);
    }

    fn warnings(&self, scene: &Scene, _: &Path, _: &Preset, _: Terms) -> Vec<String> {
        survey::Survey::of_furnishing(&scene.graph).warnings(&scene.graph)
    }

    fn start_on(
        &self,
        scene: &mut Scene,
        file: &Path,
        preset: &Preset,
        _: Terms,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput> {
        let Tuning::Mansion(tuning) = preset.tuning.clone() else {
            return Err(preset.is_not_for(self.id(), file));
        };
        Ok(Box::new(MansionRun::start(scene, file, tuning, seed)?))
    }
}
