//! What the trials' waves open: mages and arenas.

use super::INFO;
use crate::{
    arcade::pages::chart::{self, Chart, Entry, Lock},
    game_api::{ChosenBy, OptionsRequest, ProgressReport, RunEvent, Selection},
    menu::prelude::*,
    profile::Profile,
    storage::Stored,
};
use rules::{
    limits::find_name,
    ricochet::{PlayerPreset, Ricochet, RicochetTuning},
    RunOptions,
};

pub const ARENAS: Page = Page("Arenas");
/// The milestone that the best wave of each arena adds up to.
const WAVES: &str = "ricochet/waves";
/// The waves that make a star. An arena opens with stars in the one before it.
const WAVES_A_STAR: u32 = 5;

/// Looks up `ricochet.NAME`, falling back to the name so that a designer's own entry needs no text.
pub fn title(name: &str, strings: &Strings) -> String {
    strings.find(&format!("ricochet.{name}")).unwrap_or(name).into()
}

fn card(name: &str, content: &GameContent) -> Result<Card, BadInput> {
    Ok(Card {
        picture: Some(INFO.picture(&format!("portraits/{name}"), "portraits/mage", content.assets)?),
        title: title(name, content.strings),
        detail: content.strings.find(&format!("ricochet.{name}.help")).unwrap_or_default().into(),
    })
}

fn mage_lock(player: &PlayerPreset) -> Lock {
    Lock { milestone: WAVES.into(), least: player.unlock_waves, words: String::new() }
}

/// `level` is a place in the game's levels. The first arena of the trials has no lock.
fn arena_lock(level: usize) -> Option<Lock> {
    let before = level.checked_sub(1).filter(|before| INFO.modes[1].levels.contains(before))?;
    Some(Lock {
        milestone: format!("{WAVES}/{}", INFO.levels[before].name),
        least: WAVES_A_STAR * before as u32,
        words: String::new(),
    })
}

fn progress(profile: &Profile, strings: &Strings) -> String {
    strings.fill("ricochet.waves_cleared", profile.milestone(WAVES))
}

pub fn mages() -> PageSpec {
    let list = |content: &GameContent| {
        let players =
            content.preset.tuning.of::<RicochetTuning>().into_iter().flat_map(|tuning| &tuning.players);
        let entries = players.map(|player| {
            let lock = Lock {
                words: content.strings.fill("ricochet.locked.mage", player.unlock_waves),
                ..mage_lock(player)
            };
            Ok(Entry { card: card(&player.name, content)?, stars: None, lock: Some(lock) })
        });
        entries.collect()
    };
    chart::page(Chart { page: Page::CHART, list, progress, choose: |_, _| {}, next: Command::Open(ARENAS) })
}

pub fn arenas() -> PageSpec {
    let list = |content: &GameContent| {
        let entries = INFO.modes[1].levels.clone().map(|level| {
            let words = |least: u32| {
                content.strings.fill_each(
                    "ricochet.locked.arena",
                    &[&least.to_string(), &title(INFO.levels[level - 1].name, content.strings)],
                )
            };
            let (name, lock) = (
                INFO.levels[level].name,
                arena_lock(level).map(|lock| Lock { words: words(lock.least), ..lock }),
            );
            Ok(Entry { card: card(name, content)?, stars: Some(format!("ricochet/stars/{name}")), lock })
        });
        entries.collect()
    };
    let choose = |place, profile: &mut Profile| {
        INFO.select(
            Selection { level: INFO.modes[1].levels.start + place, ..INFO.selection(profile) },
            profile,
        )
    };
    chart::page(Chart { page: ARENAS, list, progress, choose, next: Command::Start })
}

pub fn options(request: &OptionsRequest) -> Result<RunOptions, BadInput> {
    let Some(tuning) = request.preset.tuning.of::<RicochetTuning>().filter(|tuning| tuning.trials.is_some())
    else {
        return Ok(request.options);
    };
    let character = match request.chosen_by {
        ChosenBy::CommandLine { character: Some(name) } => {
            find_name("--character", name, "players", tuning.players.iter().map(|own| &own.name))
                .map_err(|cause| BadInput::new(request.preset_file, cause, "Name one of those."))?
        }
        _ => (chart::picked(INFO.id, Page::CHART, request) as usize).min(tuning.players.len() - 1),
    };
    if let (Some(name), ChosenBy::CommandLine { .. }) = (request.ranked_level, request.chosen_by) {
        let arena = INFO.levels.iter().position(|level| level.name == name).and_then(arena_lock);
        let locks = [
            (tuning.players[character].name.as_str(), Some(mage_lock(&tuning.players[character]))),
            (name, arena),
        ];
        if let Some((name, _)) =
            locks.iter().find(|(_, lock)| lock.as_ref().is_some_and(|lock| lock.is_shut(request.profile)))
        {
            let file = request.profile.folder().join(Profile::FILE);
            return Err(BadInput::new(
                &file,
                format!("\"{name}\" is locked until more waves are cleared"),
                "Earn it first, or watch a bot play it with --autoplay.",
            ));
        }
    }
    Ok(RunOptions { character: character as u32, ..request.options })
}

/// Saves the waves cleared, and announces the mages and arenas that they open.
pub fn report(game: &Ricochet, report: &mut ProgressReport) {
    let (waves, milestone) = (game.trial.waves_cleared, format!("{WAVES}/{}", report.level));
    if waves <= report.saves.profile.milestone(&milestone) {
        return;
    }
    let mages = game.tuning.players.iter().map(|player| (player.name.as_str(), mage_lock(player)));
    let arenas =
        INFO.levels.iter().enumerate().filter_map(|(level, own)| Some((own.name, arena_lock(level)?)));
    let shut = Vec::from_iter(mages.chain(arenas).filter(|(_, lock)| lock.is_shut(&report.saves.profile)));
    report.reach(milestone, waves);
    report.reach(format!("ricochet/stars/{}", report.level), waves / WAVES_A_STAR);
    let opened = shut.into_iter().filter(|(_, lock)| !lock.is_shut(&report.saves.profile));
    report.events.extend(opened.map(|(name, _)| {
        RunEvent::AchievementEarned(report.strings.fill("ricochet.unlocked", title(name, report.strings)))
    }));
}
