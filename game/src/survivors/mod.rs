//! Last Survivors on a scene: its scripts, the survey that reads a level, the run, the view, the camp.

mod camp;
mod cards;
mod cast;
mod lore;
mod run;
mod scheme;
pub mod scripts;
pub mod survey;
mod view;

pub use cast::COMMON_PREFABS;
pub use run::SurvivorsRun;

use crate::{
    almanac::Almanac,
    arcade::{listing, Cabinet, Goal, Shipped},
    files::{
        assets::Assets,
        preset::{Preset, Tuning},
    },
    games::{Card, Game, Run, Stage, Title},
    menu::Page,
    profile::Chronicle,
    widgets::Strings,
    BadInput,
};
use fyrox::{core::color::Color, scene::Scene};
use rules::{
    survivors::{Boon, Survivors, SurvivorsTuning, FIRST_STAGE},
    Terms,
};
use scripts::Wasteland;
use std::path::Path;

pub const CAMP: &str = "scenes/survivors_camp.rgs";

pub static CABINET: Cabinet = Cabinet {
    id: "survivors",
    levels: &[
        Shipped { name: FIRST_STAGE, file: "scenes/survivors.rgs" },
        Shipped { name: "mire", file: "scenes/survivors_mire.rgs" },
        Shipped { name: "frostkeep", file: "scenes/survivors_frostkeep.rgs" },
    ],
    presets: &[Shipped { name: "classic", file: "data/tuning/survivors.ron" }],
    has_tutorial: false,
    is_horde: true,
    aims_by_mouse: true,
    title_scene: Some(CAMP),
    has_record_fanfare: false,
    pictures: "data/ui/survivors",
    ending: Page::Results,
    tint: Color::opaque(0x24, 0x1c, 0x22),
    goals: [Goal::Score(2_000), Goal::Win, Goal::WinOnHard],
};

pub struct SurvivorsGame;

fn tuning_of(preset: &Preset) -> Option<&SurvivorsTuning> {
    match &preset.tuning {
        Tuning::Survivors(tuning) => Some(tuning),
        _ => None,
    }
}

fn boons(preset: &Preset) -> &[Boon] {
    tuning_of(preset).map_or(&[], |tuning| &tuning.boons)
}

impl Game for SurvivorsGame {
    listing!(root: Wasteland, scheme: scheme::SCHEME, view_assets: &["data/audio/effects", "data/ui/survivors", COMMON_PREFABS]);

    fn dress(&self, scene: &mut Scene) {
        view::merge_chunks(&mut scene.graph);
    }

    fn warnings(&self, _: &Scene, _: &Path, preset: &Preset, _: Terms) -> Vec<String> {
        tuning_of(preset).map_or_else(Vec::new, SurvivorsTuning::warnings)
    }

    fn almanac(&self, preset: &Preset, strings: &Strings, assets: &Assets) -> Result<Almanac, BadInput> {
        tuning_of(preset).map_or(Ok(Almanac::default()), |tuning| lore::almanac(tuning, strings, assets))
    }

    fn characters(&self, preset: &Preset) -> Vec<String> {
        tuning_of(preset).iter().flat_map(|tuning| &tuning.characters).map(|own| own.name.clone()).collect()
    }

    fn admit(
        &self,
        preset: &Preset,
        level: &str,
        mut terms: Terms,
        chronicle: &Chronicle,
    ) -> Result<Terms, String> {
        let Some(tuning) = tuning_of(preset) else { return Ok(terms) };
        let lock = |name: &str| {
            let keys = tuning.keys_to(name);
            keys.first().copied().filter(|_| !keys.iter().any(|key| chronicle.has(&key.name, key.mark)))
        };
        for name in tuning
            .characters
            .get(terms.character as usize)
            .map(|own| own.name.as_str())
            .into_iter()
            .chain([level])
        {
            lock(name).map_or(Ok(()), |key| {
                Err(format!("\"{name}\" is locked until the achievement \"{}\" is earned", key.name))
            })?;
        }
        terms.locked_spells = (0..)
            .zip(&tuning.spells)
            .map(|(place, spell)| u64::from(lock(&spell.name).is_some()) << place)
            .sum();
        Ok(terms)
    }

    fn can_suspend(&self) -> bool {
        true
    }

    fn price_list(&self, preset: &Preset) -> Vec<(String, Vec<u32>)> {
        boons(preset).iter().map(|boon| (boon.name.clone(), boon.prices().collect())).collect()
    }

    fn coin(&self) -> Option<&'static str> {
        Some("data/ui/survivors/blood.png")
    }

    fn shop_cards(&self, preset: &Preset, strings: &Strings, assets: &Assets) -> Result<Vec<Card>, BadInput> {
        boons(preset).iter().map(|boon| cards::of_boon(boon, strings, assets)).collect()
    }

    fn open_title(&self, stage: &mut Stage, assets: &Assets) -> Result<Option<Box<dyn Title>>, BadInput> {
        Ok(Some(Box::new(camp::Camp::open(&mut stage.scene.graph, assets)?)))
    }

    fn start_on(
        &self,
        scene: &mut Scene,
        file: &Path,
        preset: &Preset,
        terms: Terms,
        seed: u64,
    ) -> Result<Box<dyn Run>, BadInput> {
        let Tuning::Survivors(tuning) = preset.tuning.clone() else {
            return Err(preset.is_not_for(self.id(), file));
        };
        scene.graph.update_hierarchical_data();
        let stage = survey::stage(&scene.graph, file)?;
        let cast = survey::Cast::find(&scene.graph, file, &tuning)?;
        let game = Survivors::on(stage, survey::field(&scene.graph, file)?, tuning, terms, seed)
            .map_err(|cause| BadInput::new(file, cause, "Correct its preset."))?;
        Ok(Box::new(SurvivorsRun::new(game, cast, file)))
    }
}
