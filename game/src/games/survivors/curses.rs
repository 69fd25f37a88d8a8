//! The levels of curse: each win opens the next.

use super::{cards::picture, INFO};
use crate::{
    arcade::pages::chart::{self, Chart, Entry, Lock},
    game_api::{OptionsRequest, ProgressReport, RunEvent},
    menu::prelude::*,
    profile::Profile,
    storage::Stored,
};
use rules::survivors::{Survivors, SurvivorsTuning};

pub const CURSES: Page = Page("Curses");
/// The milestone of the highest level that is open.
const OPEN: &str = "survivors/curse";

pub fn is_any_open(profile: &Profile) -> bool {
    profile.milestone(OPEN) > 0
}

pub fn page() -> PageSpec {
    chart::page(Chart {
        page: CURSES,
        list,
        progress: |_, _| String::new(),
        choose: |_, _| {},
        next: Command::Start,
    })
}

fn list(content: &GameContent) -> Result<Vec<Entry>, BadInput> {
    let (strings, more) = (content.strings, |factor: f32| format!("{:.0}", (factor - 1.0) * 100.0));
    let none = Card {
        picture: Some(picture("longsword", content.assets)?),
        title: strings.get("survivors.curse.none").into(),
        detail: strings.get("survivors.curse.none.help").into(),
    };
    let mut entries = vec![Entry { card: none, stars: None, lock: None }];
    for (level, curse) in
        (1..).zip(content.preset.tuning.of::<SurvivorsTuning>().into_iter().flat_map(|tuning| &tuning.curses))
    {
        let [numbers, pace, damage, reward] =
            [curse.numbers, curse.pace, curse.damage, curse.reward].map(more);
        let detail = strings.fill_named(
            "survivors.curse.help",
            &[("numbers", &numbers), ("pace", &pace), ("damage", &damage), ("reward", &reward)],
        );
        entries.push(Entry {
            card: Card {
                picture: Some(picture("curse", content.assets)?),
                title: strings.fill("survivors.curse", level),
                detail,
            },
            stars: None,
            lock: Some(Lock {
                milestone: OPEN.into(),
                least: level,
                words: strings.fill("survivors.curse.locked", level - 1),
            }),
        });
    }
    Ok(entries)
}

/// The level that a run is played at. It is refused if a person has not opened it.
pub fn level(tuning: &SurvivorsTuning, request: &OptionsRequest) -> Result<u32, BadInput> {
    let open = request.profile.milestone(OPEN);
    if request.ranked_level.is_some() && request.options.curse > open {
        let cause = format!("curse {} is locked until the one before it is won", request.options.curse);
        return Err(BadInput::new(
            &request.profile.folder().join(Profile::FILE),
            cause,
            "Earn it first, or watch a bot play it with --autoplay.",
        ));
    }
    Ok(request
        .options
        .curse
        .max(chart::picked(INFO.id, CURSES, request).min(open).min(tuning.curses.len() as u32)))
}

pub fn report(game: &Survivors, report: &mut ProgressReport) {
    let next = game.curse + 1;
    if (game.outcome == Outcome::Won || game.tally.laps > 0)
        && next as usize <= game.tuning.curses.len()
        && next > report.saves.profile.milestone(OPEN)
    {
        report.reach(OPEN.into(), next);
        report.events.push(RunEvent::AchievementEarned(report.strings.fill("survivors.curse.opened", next)));
    }
}
