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
        root.child("Best").text(&standing_text(summary, strings));
        root.child("Revive").show(summary.can_revive);
    }
}
