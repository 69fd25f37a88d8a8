//! The mansion's own menu: the suspended run, the difficulty and the pressure options.

use super::{challenge, cycled, Asked, Behaviour, Command, Desk, Gesture, View};
use crate::widgets::{theme, Widget};
use rules::{mansion::Strain, Difficulty};
use strum::VariantArray;

pub const WIDGETS: &[&str] = &[
    "Best",
    "How",
    "Continue",
    "Start",
    "Daily",
    "Tutorial",
    "Difficulty",
    "deadline",
    "relapse",
    "ambush",
    "Shop",
];

#[derive(Default)]
pub struct Manor {
    has_suspended_run: bool,
    is_new: bool,
}

impl Behaviour for Manor {
    fn open(&mut self, desk: &mut Desk) {
        self.has_suspended_run = !desk.suspended_runs().is_empty();
        let (profile, game) = (&desk.saves.profile, desk.game.unwrap_or_default());
        self.is_new =
            !profile.taught.contains(game) && profile.record(game).runs == 0 && !self.has_suspended_run;
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        self.is_new.then(|| root.child("Tutorial"))
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        let mut chosen = desk.saves.profile.haunting;
        match item.name().parse() {
            Ok(strain) => chosen.pressure = chosen.pressure.with(strain, !chosen.pressure.has(strain)),
            Err(_) => {
                chosen.difficulty = Difficulty::VARIANTS
                    [cycled(chosen.difficulty as usize, Difficulty::VARIANTS.len(), gesture)]
            }
        }
        desk.saves.profile.change(move |profile| profile.haunting = chosen);
        None
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let (root, strings, profile, game) =
            (view.root, desk.strings, &desk.saves.profile, desk.game.unwrap_or_default());
        root.child("Continue").show(self.has_suspended_run);
        root.child("Start").child("Label").text(strings.get(if self.has_suspended_run {
            "menu.new_game"
        } else {
            "menu.play"
        }));
        root.child("Daily").show(!desk.has_own_preset);
        root.child("Shop").show(!desk.wares.is_empty());
        let best = match profile.record(game).best_score {
            _ if desk.has_own_preset => strings.get("menu.own_preset").into(),
            0 => strings.get("menu.unplayed").into(),
            best => strings.fill("menu.best", best),
        };
        let difficulty = profile.haunting.difficulty;
        root.child("Difficulty")
            .child("Choice")
            .text(strings.get(&format!("difficulty.{}", difficulty.as_ref())));
        for &strain in Strain::VARIANTS {
            let is_on = profile.haunting.pressure.has(strain);
            root.child(strain.as_ref())
                .child("Choice")
                .text(strings.get(&format!("value.{is_on}")))
                .tint(if is_on { theme::MINT } else { theme::GOLD });
        }
        let help = match view.focused.map_or("", Widget::name) {
            "Difficulty" => format!("manor.{}", difficulty.as_ref()),
            "Start" | "Tutorial" if self.is_new => "manor.new_here".into(),
            "Start" => "mansion.how".into(),
            item => format!("manor.{item}"),
        };
        challenge::caption(view, desk, strings.find(&help).unwrap_or(strings.get("mansion.how")), &best);
    }
}
