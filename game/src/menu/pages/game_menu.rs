//! An arcade game's own menu: what to play, and the high score that it is played for.

use super::{challenge, cycled, Asked, Behaviour, Command, Desk, Gesture, Pictures, View};
use crate::{arcade::Shipped, widgets::Widget};
use rules::Difficulty;
use strum::VariantArray;

pub const WIDGETS: &[&str] =
    &["Logo", "Best", "How", "Start", "Daily", "Tutorial", "Level", "Preset", "Difficulty"];

/// Of each button in the first row, by how many there are.
const WAY_WIDTHS: [f32; 3] = [1032.0, 500.0, 322.0];

pub struct GameMenu {
    pub logos: Pictures,
    pub has_suspended_run: bool,
}

impl Behaviour for GameMenu {
    fn open(&mut self, desk: &mut Desk) {
        self.has_suspended_run = !desk.suspended_runs().is_empty();
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        let cabinet = desk.cabinet()?;
        let mut selection = cabinet.selection(&desk.saves.profile);
        match item.name() {
            "Level" => selection.level = cycled(selection.level, cabinet.levels.len(), gesture),
            "Preset" => selection.preset = cycled(selection.preset, cabinet.presets.len(), gesture),
            "Difficulty" => {
                selection.difficulty = Difficulty::VARIANTS
                    [cycled(selection.difficulty as usize, Difficulty::VARIANTS.len(), gesture)]
            }
            _ => return None,
        }
        desk.saves.profile.change(move |profile| cabinet.select(selection, profile));
        (item.name() != "Difficulty").then_some(Command::Preview)
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let Some(cabinet) = desk.cabinet() else { return };
        let (root, strings, id) = (view.root, desk.strings, cabinet.id);
        let selection = cabinet.selection(&desk.saves.profile);
        root.child("Logo").picture(self.logos.get(id)).scale(1.0 + 0.015 * (view.seconds * 2.0).sin());
        let best = match desk.saves.profile.record(&cabinet.board(selection)).best_score {
            _ if desk.has_own_preset => strings.get("menu.own_preset").into(),
            0 => strings.get("menu.unplayed").into(),
            best => strings.fill("menu.best", best),
        };
        let (has_roster, play) = (
            !desk.almanac.characters.is_empty(),
            strings.get(if self.has_suspended_run { "menu.new_game" } else { "menu.play" }),
        );
        let width = WAY_WIDTHS[usize::from(self.has_suspended_run) + usize::from(!desk.has_own_preset)];
        root.child("Continue").show(self.has_suspended_run).width(width);
        root.child("Daily").show(!desk.has_own_preset).width(width);
        for (name, is_shown) in [("Start", !has_roster), ("Characters", has_roster)] {
            root.child(name).show(is_shown).width(width).child("Label").text(play);
        }
        root.child("Books").show(has_roster);
        root.child("Tutorial").show(cabinet.has_tutorial);
        root.child("Leave").child("Label").text(strings.get(if desk.is_visiting {
            "menu.walk_away"
        } else {
            "menu.leave"
        }));
        root.child("Shop").show(!desk.wares.is_empty());

        let choice = |choices: &[Shipped], chosen: usize| {
            (choices.len() > 1).then(|| format!("{id}.{}", choices[chosen].name))
        };
        let mut help = None;
        for (name, key) in [
            ("Level", choice(cabinet.levels, selection.level).filter(|_| !has_roster)),
            ("Preset", choice(cabinet.presets, selection.preset).filter(|_| !desk.has_own_preset)),
            ("Difficulty", Some(format!("difficulty.{}", selection.difficulty.as_ref()))),
        ] {
            let row = root.child(name).show(key.is_some());
            row.child("Choice").text(key.as_deref().map_or("", |key| strings.get(key)));
            help = help.or(key
                .filter(|_| view.focused == Some(row))
                .and_then(|key| strings.find(&format!("{key}.help"))));
        }
        challenge::caption(view, desk, help.unwrap_or(strings.get(&format!("{id}.how"))), &best);
    }
}
