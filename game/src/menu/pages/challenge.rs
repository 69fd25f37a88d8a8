//! How the menus word a daily challenge.

use super::{Desk, View};
use crate::{
    daily::{self, Challenge, Day},
    games,
    profile::Table,
    widgets::Strings,
};
use chrono::Datelike;

pub fn name_of_day(day: Day, strings: &Strings) -> String {
    let month = format!("month.{}", day.month());
    strings.fill_each("date", &[&day.day().to_string(), strings.get(&month), &day.year().to_string()])
}

/// Writes a game menu's `How` and `Best`, which tell of the challenge instead while it has the focus.
pub(super) fn caption(view: &View, desk: &Desk, how: &str, best: &str) {
    let daily = view.focused.filter(|item| item.name() == "Daily").and_then(|_| describe(desk));
    let (how, best) = daily.as_ref().map_or((how, best), |(how, best)| (how, best));
    view.root.child("How").text(how);
    view.root.child("Best").text(best);
}

/// Today's, of the game whose menu is open: what it is, and the best score at it so far.
fn describe(desk: &Desk) -> Option<(String, String)> {
    let (game, strings) = (games::by_id(desk.game?)?, desk.strings);
    let challenge = Challenge::of(game, daily::today());
    let characters = &desk.almanac.characters;
    let strain = challenge.strain.map(|strain| format!("pressure.{}", strain.as_ref()));
    let difficulty = format!("difficulty.{}", challenge.selection.difficulty.as_ref());
    let terms: Vec<&str> = (game.cabinet().into_iter())
        .flat_map(|cabinet| cabinet.names_of(challenge.selection, strings))
        .chain(characters.get(challenge.character(characters.len())).map(|own| own.card.title.as_str()))
        .chain(strain.as_deref().map(|key| strings.get(key)))
        .chain([strings.get(&difficulty)])
        .collect();
    let help = if desk.wares.is_empty() { "daily.help" } else { "daily.help.unaided" };
    let best = match desk.saves.top_ten.best(&Table::of_day(game.id(), challenge.day)) {
        0 => strings.get("daily.unplayed").into(),
        best => strings.fill("daily.best", best),
    };
    Some((strings.fill_each(help, &[&name_of_day(challenge.day, strings), &terms.join(", ")]), best))
}
