use super::{Asked, Behaviour, Desk, Interception, View};
use crate::{
    effects::easing::{ease_out, pop},
    games::{Share, Standing, TallyLine},
    menu::Cue,
    widgets::{Screen, Strings, Widget},
};
use fyrox::gui::UiContainer;

pub const WIDGETS: &[&str] = &["Heading", "Epilogue", "Rows", "Score", "Best", "Retry"];
const MOST_SHARES: usize = 8;
/// Of the sheet, without the shares and with them.
const WIDTHS: [f32; 2] = [2000.0, 2760.0];
const MARGIN: f32 = 90.0;
const COUNT_UP_SECONDS: f32 = 1.2;
const TICKS_A_SECOND: f32 = 14.0;
/// Steps for which a button of the fight that is still being mashed does not also choose. One clear press does.
const WARY_STEPS: u32 = 120;

/// How a run ended.
pub struct Summary {
    pub standing: Standing,
    /// As the text table has it after the game's id.
    pub ending: &'static str,
    /// A key of the text table, and its figure.
    pub rows: Vec<(&'static str, String)>,
    pub tally: Vec<TallyLine>,
    /// Of its damage, the greatest first.
    pub shares: Vec<Share>,
    pub can_revive: bool,
    /// For the shop.
    pub earned: u32,
    /// The best score before this run. `None` if the run does not count for the profile.
    pub best_before: Option<u32>,
    /// In its top ten, from 0.
    pub place: Option<usize>,
}

#[derive(Default)]
pub struct Results {
    ticks_heard: u32,
    steps: u32,
}

impl Results {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer) -> Self {
        screen.fill(interfaces, "Shares", MOST_SHARES);
        Self::default()
    }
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
            (share.amount / shares[0].amount) as f32 * ease_out(view.seconds / COUNT_UP_SECONDS),
        );
        bar.width((bar.parent().size().x * length).ceil());
    }
}

impl Behaviour for Results {
    fn open(&mut self, _: &mut Desk) {
        self.steps = 0;
    }

    fn intercept(&mut self, desk: &mut Desk, _: &mut Asked) -> Interception {
        self.steps += 1;
        if self.steps < WARY_STEPS && desk.input.controls.is_mashing() {
            Interception::Everything
        } else {
            Interception::Nothing
        }
    }

    fn show(&mut self, view: &View, desk: &Desk, asked: &mut Asked) {
        let Some((game, summary)) = desk.game.zip(desk.summary) else { return };
        let (root, strings, score) = (view.root, desk.strings, summary.standing.score);
        let ending = summary.ending;
        root.child("Heading").text(strings.get(&format!("{game}.{ending}")));
        root.child("Epilogue").text(strings.get(&format!("{game}.{ending}.epilogue")));
        root.child("Leave").child("Label").text(strings.get(way_out(desk)));
        let is_graduating = ending == "taught" && desk.has_game_menu;
        root.child("Start").show(is_graduating);
        root.child("Retry").show(!is_graduating);
        root.child("Quit").show(desk.cabinet().is_some());
        root.child("Album").show(desk.cabinet().is_none());
        show_rows(root, summary, strings);
        show_shares(view, &summary.shares);

        let counted = (f64::from(score) * f64::from(ease_out(view.seconds / COUNT_UP_SECONDS))).round();
        root.child("Score").text(&counted.to_string());
        let wages = strings
            .find(&format!("{game}.earned"))
            .filter(|_| summary.best_before.is_some())
            .map(|text| text.replace("{}", &summary.earned.to_string()));
        root.child("Best")
            .show(view.seconds > COUNT_UP_SECONDS)
            .scale(pop(view.seconds - COUNT_UP_SECONDS))
            .text(&(standing_text(summary, strings) + &wages.unwrap_or_default()));
        let ticks = (view.seconds.min(COUNT_UP_SECONDS) * TICKS_A_SECOND) as u32;
        if std::mem::replace(&mut self.ticks_heard, ticks) < ticks {
            asked.cues.push(Cue::CountTick);
        }
    }
}

/// How the score stands against the best.
pub(super) fn standing_text(summary: &Summary, strings: &Strings) -> String {
    match summary.best_before {
        Some(best) if summary.standing.score > best => strings.get("results.new_best").into(),
        Some(best) => match summary.place {
            Some(place) => strings.fill_each("results.place", &[&(place + 1).to_string(), &best.to_string()]),
            None => strings.fill("menu.best", best),
        },
        None => strings.get("results.unranked").into(),
    }
}

/// The label of the button that leaves a run.
pub(super) fn way_out(desk: &Desk) -> &'static str {
    if desk.pack.is_some() {
        "menu.levels"
    } else if desk.cabinet().is_some() || desk.has_game_menu {
        "menu.game_menu"
    } else {
        "menu.leave"
    }
}

pub(super) fn show_rows(root: Widget, summary: &Summary, strings: &Strings) {
    for (row, (key, figure)) in root.child("Rows").filled_with(&summary.rows) {
        row.child("Label").text(strings.get(key));
        row.child("Figure").text(figure);
    }
}
