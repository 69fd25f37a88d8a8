//! What a voyage's stars open: the dives to start at, and further charms.

use super::INFO;
use crate::{
    arcade::pages::chart::{self, Chart, Entry, Lock},
    game_api::{OptionsRequest, ProgressReport, RunEvent},
    menu::prelude::*,
};
use rules::{
    shell_shot::{Dive, ShellShot, ShellShotTuning, VoyageTuning},
    RunOptions,
};

/// The milestone that all the stars add up to.
const STARS: &str = "shell-shot/stars";

fn stars_of(dive: &Dive) -> String {
    format!("{STARS}/{}", dive.name)
}

fn voyage_of(preset: &crate::storage::preset::Preset) -> Option<&VoyageTuning> {
    preset.tuning.of::<ShellShotTuning>()?.voyage.as_ref()
}

/// Looks up `shell-shot.KIND.NAME`, falling back to the name so that a designer's own entry needs no text.
pub fn title<'a>(kind: &str, name: &'a str, strings: &'a Strings) -> &'a str {
    strings.find(&format!("shell-shot.{kind}.{name}")).unwrap_or(name)
}

pub fn briefing<'a>(dive: &Dive, strings: &'a Strings) -> Option<&'a str> {
    strings.find(&format!("shell-shot.dive.{}.help", dive.name))
}

pub fn page() -> PageSpec {
    let progress = |profile: &crate::profile::Profile, strings: &Strings| {
        strings.fill("shell-shot.stars", profile.milestone(STARS))
    };
    chart::page(Chart { page: Page::CHART, list, progress, choose: |_, _| {}, next: Command::Start })
}

fn list(content: &GameContent) -> Result<Vec<Entry>, BadInput> {
    let (dives, strings) =
        (voyage_of(content.preset).map_or(&[][..], |voyage| &voyage.dives), content.strings);
    let entries = dives.iter().enumerate().map(|(index, dive)| {
        let picture = Some(INFO.picture(&format!("dives/{}", dive.name), "crab", content.assets)?);
        let lock = index.checked_sub(1).map(|before| Lock {
            milestone: stars_of(&dives[before]),
            least: 1,
            words: strings.fill("shell-shot.locked", title("dive", &dives[before].name, strings)),
        });
        let detail = strings.fill_each(
            "shell-shot.dive.stars",
            &[briefing(dive, strings).unwrap_or_default(), &dive.par.to_string()],
        );
        Ok(Entry {
            card: Card { picture, title: title("dive", &dive.name, strings).into(), detail },
            stars: Some(stars_of(dive)),
            lock,
        })
    });
    entries.collect()
}

pub fn options(request: &OptionsRequest) -> Result<RunOptions, BadInput> {
    let Some(voyage) = voyage_of(request.preset) else { return Ok(request.options) };
    let stars = request.ranked_level.map_or(u32::MAX, |_| request.profile.milestone(STARS));
    Ok(RunOptions {
        chapter: chart::first_stage(INFO.id, &Vec::from_iter(voyage.dives.iter().map(stars_of)), request)?,
        locked: (0..).zip(&voyage.charms).map(|(place, charm)| u64::from(charm.stars > stars) << place).sum(),
        ..request.options
    })
}

/// Saves the stars of the last dive, and announces the charms that they unlock.
pub fn report(game: &ShellShot, report: &mut ProgressReport) {
    let Some((voyage, &(dive, stars))) = game.tuning.voyage.as_ref().zip(game.voyage.stars.last()) else {
        return;
    };
    let before = report.saves.profile.milestone(STARS);
    voyage.dives.get(dive).into_iter().for_each(|dive| report.reach(stars_of(dive), stars));
    let gained = before + 1..=report.saves.profile.milestone(STARS);
    for charm in voyage.charms.iter().filter(|charm| gained.contains(&charm.stars)) {
        let words =
            report.strings.fill("shell-shot.charm.unlocked", title("charm", &charm.name, report.strings));
        report.events.push(RunEvent::AchievementEarned(words));
    }
}
