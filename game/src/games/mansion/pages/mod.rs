//! The Mansion's menu pages.

mod album;
mod floor_map;
mod lexicon;
mod main;
mod notebook;
mod photo_view;
mod story_slots;

use super::MansionRun;
use crate::{
    game_api::Run,
    menu::{
        pages::{
            pause,
            results::{self, Breakdown},
            shop::{self, ShopItem},
        },
        prelude::*,
    },
    ui::clock,
};
use rules::mansion::{Boon, MansionTuning, Role};

pub const MANOR: Page = Page("Manor");
pub const ALBUM: Page = Page("Album");
pub const LEXICON: Page = Page("Lexicon");
pub const STORY: Page = Page("Story");
pub const NOTEBOOK: Page = Page("Notebook");

pub(super) fn all() -> Vec<PageSpec> {
    vec![
        PageSpec::new(MANOR, "manor", main::WIDGETS, main::MainPage::default()).leaving(),
        PageSpec::new(ALBUM, "album", album::WIDGETS, album::AlbumPage::default()),
        PageSpec::new(STORY, "story_slots", story_slots::WIDGETS, story_slots::StorySlots::default()),
        PageSpec::new(NOTEBOOK, "notebook", notebook::WIDGETS, notebook::Notebook::default()),
        PageSpec::new(LEXICON, "lexicon", lexicon::WIDGETS, lexicon::Lexicon::default()),
        shop::page(shop_items, "data/ui/mansion/coin.png", Cue::FindCoin),
        pause::page(floor_map::WIDGETS, floor_map::FloorMap::default()),
        results::page(breakdown),
    ]
}

fn shop_items(content: &GameContent) -> Result<Vec<ShopItem>, BadInput> {
    let boons = content.preset.tuning.of::<MansionTuning>().into_iter().flat_map(|tuning| &tuning.boons);
    boons
        .map(|boon| {
            let card = shop_card(boon, content.strings, content.assets)?;
            let lock = Some((boon.cabinet.clone(), boon.goal as usize))
                .filter(|lock| !lock.0.is_empty() && lock.1 > 0)
                .map(|(game, goal)| {
                    let words = content.strings.fill_each(
                        &format!("mansion.locked.{goal}"),
                        &[&card.detail, content.strings.get(&format!("{game}.title"))],
                    );
                    (game, goal, words)
                });
            Ok(ShopItem { name: boon.name.clone(), prices: boon.prices().collect(), card, lock })
        })
        .collect()
}

fn shop_card(boon: &Boon, strings: &Strings, assets: &Assets) -> Result<Card, BadInput> {
    let gear = boon.gear.as_ref().to_lowercase();
    Ok(Card {
        picture: Some(assets.load(format!("data/ui/mansion/boon_{gear}.png"))?),
        title: strings.find(&format!("mansion.boon.{}", boon.name)).unwrap_or(&boon.name).into(),
        detail: strings.fill(&format!("mansion.gear.{gear}"), boon.gain),
    })
}

fn breakdown(run: &MansionRun, _: &Strings) -> Breakdown {
    let (mansion, score, stats) = (&run.mansion, run.mansion.score, run.stats());
    if mansion.is_story() {
        let share = |role| {
            format!(
                "{} / {}",
                mansion.events_of(role).filter(|event| event.1).count(),
                mansion.events_of(role).count()
            )
        };
        let rows = vec![
            ("results.residents", mansion.story.residents_won.len().to_string()),
            ("results.time", clock(mansion.ticks)),
            ("results.poses", mansion.poses.len().to_string()),
            ("results.requests", share(Role::Request)),
            ("results.secrets", share(Role::Secret)),
            ("results.shillings", mansion.earnings().to_string()),
        ];
        let is_told = mansion.story.chapter as usize == mansion.level.chapters.len();
        return Breakdown {
            ending: if is_told { "told" } else { "chapter" },
            rows,
            offers_album: true,
            ..Breakdown::default()
        };
    }
    let mut rows = vec![
        ("results.banished", format!("{} / {}", stats["ghosts_banished"], stats["ghosts_total"])),
        ("results.time", clock(mansion.ticks)),
        ("results.photos", format!("+{}", score.photos)),
        ("results.finds", format!("+{}", score.finds)),
    ];
    if mansion.outcome == Outcome::Won {
        rows.extend([
            ("results.battery", format!("+{}", score.battery)),
            ("results.speed", format!("+{}", score.speed)),
        ]);
    }
    rows.extend((score.pressure > 0).then(|| ("results.pressure", format!("+{}", score.pressure))));
    let ending = match mansion.outcome {
        _ if run.has_passed_tutorial() => "taught",
        Outcome::Won => "won",
        _ if mansion.player.battery > 0.0 => "late",
        _ => "lost",
    };
    Breakdown {
        ending,
        rows,
        has_graduated: run.has_passed_tutorial(),
        offers_album: true,
        ..Breakdown::default()
    }
}
