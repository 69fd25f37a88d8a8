//! Builds the menu text that describes a daily challenge.

use crate::{
    game_api::daily::{self, Challenge, Day},
    menu::{MenuContext, View},
    profile::Table,
    ui::Strings,
};
use chrono::Datelike;

pub fn name_of_day(day: Day, strings: &Strings) -> String {
    let month = format!("month.{}", day.month());
    strings.fill_each("date", &[&day.day().to_string(), strings.get(&month), &day.year().to_string()])
}

/// Today's challenge, while its button in a game's menu has the focus.
pub fn focused(view: &View, context: &MenuContext) -> Option<Challenge> {
    view.focused
        .filter(|item| item.name() == "Daily")
        .and(context.game)
        .map(|game| Challenge::of(game, daily::today()))
}

/// Returns a challenge's description and best score. `twist` is what the game adds to level and difficulty.
pub fn describe(
    challenge: Challenge,
    twist: Option<&str>,
    has_shop: bool,
    context: &MenuContext,
) -> (String, String) {
    let strings = context.strings;
    let difficulty = format!("difficulty.{}", challenge.selection.difficulty.as_ref());
    let mode = context.game.into_iter().flat_map(|game| game.names_of(challenge.selection, strings));
    let parts = Vec::from_iter(mode.chain(twist).chain([strings.get(&difficulty)]));
    let help = if has_shop { "daily.help.unaided" } else { "daily.help" };
    let best = match context.saves.top_ten.best(&Table::of_day(context.game_id(), challenge.day)) {
        0 => strings.get("daily.unplayed").into(),
        best => strings.fill("daily.best", best),
    };
    (strings.fill_each(help, &[&name_of_day(challenge.day, strings), &parts.join(", ")]), best)
}
