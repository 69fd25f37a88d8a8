//! The standard results page: a run's statistics, and its score counting up.

use crate::{
    game_api::{Run, Summary},
    menu::{prelude::*, WayOut},
};

const WIDGETS: &[&str] = &["Heading", "Epilogue", "Rows", "Score", "Best", "Retry"];
const MOST_SHARES: usize = 8;
/// The sheet's width without the damage shares, and with them.
const WIDTHS: [f32; 2] = [2000.0, 2760.0];
const MARGIN: f32 = 90.0;
const COUNT_UP_SECONDS: f32 = 1.2;
const TICKS_A_SECOND: f32 = 14.0;
/// For this many steps, a combat button that is still being mashed is ignored. One clear press still works.
const WARY_STEPS: u32 = 120;

/// A game's own details for the results page.
#[derive(Default)]
pub struct Breakdown {
    /// The ending's text key, which follows the game's id. If empty, `won` or `lost` is used.
    pub ending: &'static str,
    /// The statistics to list, each as a text key and a value.
    pub rows: Vec<(&'static str, String)>,
    /// The sources of the damage that the player dealt, greatest first.
    pub shares: Vec<Share>,
    /// True if a tutorial was passed, so that a real run is offered instead of a retry.
    pub has_graduated: bool,
    /// The album's button takes the place of Quit.
    pub offers_album: bool,
}

pub struct Share {
    pub card: Card,
    pub amount: f64,
}

pub fn page<R: Run>(describe: fn(&R, &Strings) -> Breakdown) -> PageSpec {
    let logic = Results { describe, breakdown: Breakdown::default(), ticks_heard: 0, steps: 0 };
    PageSpec::new(Page::RESULTS, "results", WIDGETS, logic).interrupting()
}

struct Results<R> {
    describe: fn(&R, &Strings) -> Breakdown,
    breakdown: Breakdown,
    ticks_heard: u32,
    steps: u32,
}

fn show_shares(view: &View, shares: &[Share]) {
    let width = WIDTHS[usize::from(!shares.is_empty())];
    view.root.child("Sheet").width(width).child("Content").width(width - 2.0 * MARGIN);
    for (row, share) in view.root.child("Damage").show(!shares.is_empty()).child("Shares").filled_with(shares)
    {
        row.child("Icon").picture(share.card.picture.as_ref());
        row.child("Caption").text(&share.card.title);
        row.child("Amount").text(&share.card.detail);
        let (bar, length) = (
            row.child("Progress"),
            (share.amount / shares[0].amount.max(1.0)) as f32 * ease_out(view.seconds / COUNT_UP_SECONDS),
        );
        bar.width((bar.parent().size().x * length).ceil());
    }
}

impl<R: Run> PageLogic for Results<R> {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Shares", MOST_SHARES);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.breakdown =
            context.run_of().map_or_else(Breakdown::default, |run| (self.describe)(run, context.strings));
        self.steps = 0;
    }

    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        self.steps += 1;
        if self.steps < WARY_STEPS && context.input.controls.is_mashing() {
            Interception::Everything
        } else {
            Interception::Nothing
        }
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let Some((game, summary)) = context.game.map(|game| game.id).zip(context.summary()) else { return };
        let (root, strings, score) = (view.root, context.strings, summary.status.score);
        let Breakdown { ending, rows, shares, has_graduated, offers_album } = &self.breakdown;
        let ending = match (*ending, summary.status.outcome) {
            ("", Outcome::Won) => "won",
            ("", _) => "lost",
            (own, _) => own,
        };
        root.child("Heading").text(strings.get(&format!("{game}.{ending}")));
        root.child("Epilogue").text(strings.get(&format!("{game}.{ending}.epilogue")));
        root.child("Leave").child("Label").text(strings.get(context.situation.way_out.label()));
        let is_graduating = *has_graduated && context.situation.way_out == WayOut::GameMenu;
        root.child("Start").show(is_graduating);
        let has_save_slot = context.run.is_some_and(|run| run.has_save_slot);
        root.child("Revive").show(summary.status.can_revive && summary.status.outcome == Outcome::Won);
        root.child("Retry").show(!is_graduating && !summary.status.can_revive);
        root.child("Suspend").show(has_save_slot);
        root.child("Leave").show(!has_save_slot);
        root.child("Quit").show(!offers_album);
        root.child("Album").show(*offers_album);
        show_rows(root, rows, strings);
        show_shares(view, shares);

        let counted = (f64::from(score) * f64::from(ease_out(view.seconds / COUNT_UP_SECONDS))).round();
        root.child("Score").text(&counted.to_string());
        let key = format!("{game}.earned");
        let wages =
            strings.find(&key).and(summary.best_before).map(|_| strings.fill(&key, summary.status.earnings));
        root.child("Best")
            .show(view.seconds > COUNT_UP_SECONDS && !summary.status.can_revive)
            .scale(pop(view.seconds - COUNT_UP_SECONDS))
            .text(&(standing_text(summary, strings) + &wages.unwrap_or_default()));
        let ticks = (view.seconds.min(COUNT_UP_SECONDS) * TICKS_A_SECOND) as u32;
        if std::mem::replace(&mut self.ticks_heard, ticks) < ticks {
            asked.cues.push(Cue::CountTick);
        }
    }
}

/// Returns a line that compares the score with the previous best.
pub fn standing_text(summary: Summary, strings: &Strings) -> String {
    match summary.best_before {
        Some(best) if summary.status.score > best => strings.get("results.new_best").into(),
        Some(best) => match summary.place {
            Some(place) => strings.fill_each("results.place", &[&(place + 1).to_string(), &best.to_string()]),
            None => strings.fill("menu.best", best),
        },
        None => strings.get("results.unranked").into(),
    }
}

pub fn show_rows(root: Widget, rows: &[(&str, String)], strings: &Strings) {
    for (row, (key, figure)) in root.child("Rows").filled_with(rows) {
        row.child("Label").text(strings.get(key));
        row.child("Figure").text(figure);
    }
}
