//! The mansion's own menu: the suspended run, the difficulty and the pressure options.

use crate::{
    game_api::Selection,
    games::mansion::{daily_pressure, MansionSave, INFO},
    menu::{
        pages::{challenge, cycled, high_scores, players},
        prelude::*,
    },
    profile::with_friends,
    storage::SuspendedRuns,
};
use rules::{mansion::PressureOption, Difficulty};
use strum::VariantArray;

pub const WIDGETS: &[&str] = &[
    "Best",
    "Story",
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
    "Players",
];

#[derive(Default)]
pub struct MainPage {
    has_suspended_run: bool,
    is_new: bool,
    /// The story was saved more lately than any Haunting.
    plays_the_story: bool,
}

impl PageLogic for MainPage {
    fn open(&mut self, context: &mut MenuContext) {
        self.has_suspended_run = !context.suspended_runs().is_empty();
        let folder = context.saves.profile.folder();
        let latest =
            |slot| Some(SuspendedRuns::of_save_slot(INFO.suspended_file, slot, &folder).list().first()?.1);
        self.plays_the_story = (1..=super::story_slots::SLOTS).map(latest).max().flatten() > latest(0);
        let (profile, game) = (&context.saves.profile, context.game_id());
        self.is_new =
            !profile.taught.contains(game) && profile.record(game).runs == 0 && !self.has_suspended_run;
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        Some(root.child(match self.has_suspended_run {
            _ if (self.is_new || self.plays_the_story) && root.child("Story").is_shown() => "Story",
            true => "Continue",
            _ => "Start",
        }))
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let profile = &mut context.saves.profile;
        if let Ok(option) = item.name().parse() {
            let chosen = profile.section::<MansionSave>().pressure;
            let pressure = chosen.with(option, !chosen.has(option));
            profile.change(move |profile| {
                profile.change_section(|save: &mut MansionSave| save.pressure = pressure)
            });
        } else {
            let (all, selection) = (Difficulty::VARIANTS, INFO.selection(profile));
            let difficulty = all[cycled(selection.difficulty as usize, all.len(), gesture)];
            profile.change(move |profile| INFO.select(Selection { difficulty, ..selection }, profile));
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, strings, profile) = (view.root, context.strings, &context.saves.profile);
        root.child("Continue").show(self.has_suspended_run);
        root.child("Start").child("Label").text(strings.get("menu.haunting"));
        root.child("Story").show(!context.situation.has_own_preset);
        root.child("Daily").show(!context.situation.has_own_preset && context.friends() == 0);
        root.child("Players").child("Label").text(&players::button_text(context));
        root.child("Shop").show(!context.situation.has_own_preset);
        let best = match profile
            .record(&with_friends(&INFO.board(INFO.selection(profile)), context.friends()))
            .best_score
        {
            _ if context.situation.has_own_preset => strings.get("menu.own_preset").into(),
            0 if let Some((old, _)) = INFO
                .retired()
                .find_map(|level| high_scores::best_on(level, &INFO, context))
                .filter(|_| context.friends() == 0) =>
            {
                strings.fill("mansion.retired_best", old)
            }
            0 => strings.get("menu.unplayed").into(),
            best => strings.fill("menu.best", best),
        };
        let (difficulty, pressure) =
            (INFO.selection(profile).difficulty, profile.section::<MansionSave>().pressure);
        root.child("Difficulty")
            .child("Choice")
            .text(strings.get(&format!("difficulty.{}", difficulty.as_ref())));
        for &option in PressureOption::VARIANTS {
            let is_on = pressure.has(option);
            root.child(option.as_ref())
                .child("Choice")
                .text(strings.get(&format!("value.{is_on}")))
                .tint(if is_on { style::MINT } else { style::GOLD });
        }
        let help = match view.focused.map_or("", Widget::name) {
            "Difficulty" => format!("manor.{}", difficulty.as_ref()),
            "Story" if self.is_new => "manor.new_here".into(),
            "Players" => "mansion.together".into(),
            item => format!("manor.{item}"),
        };
        let (how, best) = match challenge::focused(view, context) {
            Some(daily) => {
                let twist = daily_pressure(&daily).map(|option| format!("pressure.{}", option.as_ref()));
                challenge::describe(daily, twist.as_deref().map(|key| strings.get(key)), true, context)
            }
            None => (strings.find(&help).unwrap_or(strings.get("mansion.how")).into(), best),
        };
        root.child("How").text(&how);
        root.child("Best").text(&best);
    }
}
