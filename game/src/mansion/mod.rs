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
        let linked = manager.tuning.as_ref().and_then(|preset| preset.data_ref().as_loaded_ref().cloned());
        linked.ok_or_else(|| {
            survey::fault(file, node, "`tuning` is empty", "Link a preset, such as data/tuning/mansion.ron.")
        })
    }

    fn dress(&self, scene: &mut Scene) {
        view::merge_scenery(&mut scene.graph);
    }

    fn start(
        &self,
        scene: &mut Scene,
        file: &Path,
        preset: &Preset,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput> {
        let Tuning::Mansion(tuning) = preset.tuning.clone();
        Ok(Box::new(MansionRun::start(scene, file, tuning, seed)?))
    }
}
