//! Last Survivors' menu pages.

mod achievements;
mod compendium;
mod entries;
mod roster;

use super::{cards, curses, SurvivorsRun, INFO};
use crate::{
    arcade::pages::{game_menu, inventory, level_up},
    menu::{
        pages::{
            results::{self, Breakdown},
            shop::{self, ShopItem},
        },
        prelude::*,
    },
};
use rules::survivors::SurvivorsTuning;

pub const CHARACTERS: Page = Page("Characters");
pub const STAGES: Page = Page("Stages");
pub const COMPENDIUM: Page = Page("Compendium");
pub const ACHIEVEMENTS: Page = Page("Achievements");

pub(super) fn all() -> Vec<PageSpec> {
    vec![
        game_menu::page_with_unlocks(&INFO, true, character_titles),
        PageSpec::new(CHARACTERS, "roster", roster::WIDGETS, roster::Roster::new(CHARACTERS)),
        PageSpec::new(STAGES, "roster", roster::WIDGETS, roster::Roster::new(STAGES)),
        PageSpec::new(COMPENDIUM, "compendium", compendium::WIDGETS, compendium::Compendium::default()),
        PageSpec::new(
            ACHIEVEMENTS,
            "achievements",
            achievements::WIDGETS,
            achievements::Achievements::default(),
        ),
        curses::page(),
        shop::page(shop_items, "data/ui/survivors/blood.png", Cue::BloodSpent),
        level_up::page(SurvivorsRun::offer),
        inventory::pause_page(SurvivorsRun::inventory),
        results::page(|run: &SurvivorsRun, strings| Breakdown {
            rows: run.results(),
            shares: run.shares(strings),
            ..Breakdown::default()
        }),
    ]
}

fn character_titles(content: &GameContent) -> Vec<String> {
    let characters =
        content.preset.tuning.of::<SurvivorsTuning>().into_iter().flat_map(|tuning| &tuning.characters);
    characters.map(|own| cards::title("", &own.name, content.strings)).collect()
}

fn shop_items(content: &GameContent) -> Result<Vec<ShopItem>, BadInput> {
    let boons = content.preset.tuning.of::<SurvivorsTuning>().into_iter().flat_map(|tuning| &tuning.boons);
    boons
        .map(|boon| {
            let card = cards::of_boon(boon, content.strings, content.assets)?;
            Ok(ShopItem { name: boon.name.clone(), prices: boon.prices().collect(), card, lock: None })
        })
        .collect()
}
