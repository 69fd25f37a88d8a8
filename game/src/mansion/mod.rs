//! The Mansion on the scene graph: its scripts, the survey that reads a level, the run, the view.

mod bolts;
mod books;
mod decor;
mod house;
mod masonry;
mod progression;
mod routes;
mod run;
mod scheme;
pub mod scripts;
pub mod survey;
mod view;

pub use run::MansionRun;
pub use view::RADAR_ICON_HEIGHT;

use crate::{
    estate::{Estate, LexiconPage},
    files::{
        assets::Assets,
        preset::{Preset, Tuning},
    },
    games::{Card, Game, Run},
    input::Scheme,
    widgets::Strings,
    BadInput,
};
use fyrox::{
    engine::SerializationContext, gui::inspector::editors::PropertyEditorDefinitionContainer, scene::Scene,
};
use rules::{mansion::MansionTuning, Terms};
use scripts::{scripted, SpawnManager};
use std::path::Path;

pub struct MansionGame;

fn figures(preset: &Preset) -> Option<&MansionTuning> {
    match &preset.tuning {
        Tuning::Mansion(tuning) => Some(tuning),
        _ => None,
    }
}

impl Game for MansionGame {
    fn id(&self) -> &'static str {
        "mansion"
    }

    fn shipped_level(&self) -> &'static Path {
        Path::new("scenes/mansion.rgs")
    }

    fn estate(&self) -> Option<&'static Estate> {
        Some(&Estate { tutorial_level: "scenes/gatehouse.rgs" })
    }

    fn lexicon(
        &self,
        scene: &Scene,
        preset: &Preset,
        strings: &Strings,
        assets: &Assets,
    ) -> Result<Vec<LexiconPage>, BadInput> {
        figures(preset).map_or(Ok(Vec::new()), |tuning| books::lexicon(&scene.graph, tuning, strings, assets))
    }

    fn price_list(&self, preset: &Preset) -> Vec<(String, Vec<u32>)> {
        figures(preset)
            .into_iter()
            .flat_map(|tuning| &tuning.boons)
            .map(|boon| (boon.name.clone(), boon.prices().collect()))
            .collect()
    }

    fn coin(&self) -> Option<&'static str> {
        Some("data/ui/mansion/coin.png")
    }

    fn shop_cards(&self, preset: &Preset, strings: &Strings, assets: &Assets) -> Result<Vec<Card>, BadInput> {
        figures(preset)
            .into_iter()
            .flat_map(|tuning| &tuning.boons)
            .map(|boon| books::shop_card(boon, strings, assets))
            .collect()
    }

    fn scheme(&self) -> Scheme {
        scheme::SCHEME
    }

    fn view_assets(&self) -> &'static [&'static str] {
        &["data/audio/effects", "data/ui/mansion", "data/ui/lexicon", "data/prefabs/gear"]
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
        terms: Terms,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput> {
        let tuning = figures(preset).ok_or_else(|| preset.is_not_for(self.id(), file))?;
        Ok(Box::new(MansionRun::start_on(scene, file, tuning.clone(), terms, seed)?))
    }
}
