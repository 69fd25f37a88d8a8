//! A small panel over the quiet field: revive, or a new game.

use super::{
    results::{show_rows, standing_text, way_out},
    Asked, Behaviour, Desk, View,
};

pub const WIDGETS: &[&str] = &["Heading", "Rows", "Best", "Revive", "Retry"];

pub struct Fallen;

impl Behaviour for Fallen {
    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let Some((game, summary)) = desk.game.zip(desk.summary) else { return };
        let (root, strings) = (view.root, desk.strings);
        root.child("Leave").child("Label").text(strings.get(way_out(desk)));
        root.child("Heading").text(strings.get(&format!("{game}.lost")));
        show_rows(root, summary, strings);
        let is_warned =
            view.focused.is_some_and(|item| item.name() == "Revive") && summary.best_before.is_some();
        let warning = if is_warned { strings.get("menu.revive.help") } else { "" };
        root.child("Best").text(&(standing_text(summary, strings) + warning));
        root.child("Revive").show(summary.can_revive);
    }
}
