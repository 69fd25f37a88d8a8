//! The depths that a descent has reached, at which a later one may start.

use super::INFO;
use crate::{
    arcade::pages::chart::{self, Chart, Entry, Lock},
    game_api::{OptionsRequest, ProgressReport},
    menu::prelude::*,
    profile::Profile,
};
use rules::pathlight::{Depth, PathLight, PathLightTuning};

/// The milestone that all the stars add up to. A depth's stars are the hearts left at its end.
const STARS: &str = "pathlight/stars";

fn stars_of(depth: &Depth) -> String {
    format!("{STARS}/{}", depth.name)
}

/// Looks up `pathlight.KIND.NAME`, falling back to the name so that a designer's own entry needs no text.
pub fn title<'a>(kind: &str, name: &'a str, strings: &'a Strings) -> &'a str {
    strings.find(&format!("pathlight.{kind}.{name}")).unwrap_or(name)
}

pub fn briefing<'a>(depth: &Depth, strings: &'a Strings) -> Option<&'a str> {
    strings.find(&format!("pathlight.depth.{}.help", depth.name))
}

pub fn page() -> PageSpec {
    let progress =
        |profile: &Profile, strings: &Strings| strings.fill("pathlight.stars", profile.milestone(STARS));
    chart::page(Chart { page: Page::CHART, list, progress, choose: |_, _| {}, next: Command::Start })
}

fn list(content: &GameContent) -> Result<Vec<Entry>, BadInput> {
    let descent = content.preset.tuning.of::<PathLightTuning>().and_then(|tuning| tuning.descent.as_ref());
    let (depths, strings) = (descent.map_or(&[][..], |descent| &descent.depths), content.strings);
    let entries = depths.iter().enumerate().map(|(index, depth)| {
        let card = Card {
            picture: Some(INFO.picture(&format!("depths/{}", depth.name), "depths/crypt", content.assets)?),
            title: title("depth", &depth.name, strings).into(),
            detail: briefing(depth, strings).unwrap_or_default().into(),
        };
        let above = depths[..index].last();
        let lock = above.map(|above| Lock {
            milestone: stars_of(above),
            least: 1,
            words: strings.fill("pathlight.locked", title("depth", &above.name, strings)),
        });
        Ok(Entry { card, stars: Some(stars_of(depth)), lock })
    });
    entries.collect()
}

/// The run's `chapter`.
pub fn first_depth(request: &OptionsRequest) -> Result<u32, BadInput> {
    let descent = request.preset.tuning.of::<PathLightTuning>().and_then(|tuning| tuning.descent.as_ref());
    descent.map_or(Ok(request.options.chapter), |descent| {
        chart::first_stage(INFO.id, &Vec::from_iter(descent.depths.iter().map(stars_of)), request)
    })
}

pub fn report(game: &PathLight, report: &mut ProgressReport) {
    if let Some(depth) = game.depth().filter(|_| game.descent.landing.is_some()) {
        let lost = game.most_hearts().saturating_sub(game.descent.hearts);
        report.reach(stars_of(depth), 3 - lost.min(2));
    }
}
