//! The game-over panel, shown over the stopped field, which offers a revive or a new game.

use super::RicochetRun;
use crate::menu::{
    pages::results::{show_rows, standing_text},
    prelude::*,
};

pub const GAME_OVER: Page = Page("Fallen");
const WIDGETS: &[&str] = &["Heading", "Rows", "Best", "Revive", "Retry"];

pub fn page() -> PageSpec {
    PageSpec::new(GAME_OVER, "fallen", WIDGETS, GameOver).interrupting()
}

struct GameOver;

impl PageLogic for GameOver {
    /// The trials have no revive, and more to tell.
    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        match context.run_of::<RicochetRun>().is_some_and(|run| run.game.tuning.trials.is_some()) {
            true => Interception::Command(Command::Open(Page::RESULTS)),
            false => Interception::Nothing,
        }
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let Some((game, summary)) = context.game.map(|game| game.id).zip(context.summary()) else { return };
        let (root, strings) = (view.root, context.strings);
        root.child("Leave").child("Label").text(strings.get(context.situation.way_out.label()));
        root.child("Heading").text(strings.get(&format!("{game}.lost")));
        show_rows(root, &context.run_of().map_or_else(Vec::new, RicochetRun::results), strings);
        let is_warned =
            view.focused.is_some_and(|item| item.name() == "Revive") && summary.best_before.is_some();
        let warning = if is_warned { strings.get("menu.revive.help") } else { "" };
        root.child("Best").text(&(standing_text(summary, strings) + warning));
        root.child("Revive").show(summary.status.can_revive && context.run.is_some_and(|run| run.is_live));
    }
}
