//! The pause menu. It asks before a run is thrown away, since a mat's Start is easily stepped on.

use crate::menu::prelude::*;

const WIDGETS: &[&str] =
    &["Back", "SkipLessons", "Retry", "Leave", "Best", "Suspend", "Board", "Notebook", "Messages", "Players"];
/// The parts of the screen that are hidden unless a game uses them. The first is a row of buttons.
const OPTIONAL: [&str; 3] = ["Extras", "Map", "Inventory"];
/// The height of the board with no buttons, and of each row of them.
const BOARD_HEIGHTS: [f32; 2] = [550.0, 182.0];

/// Builds the pause page. `side` draws the optional parts that `used` names.
pub fn page(used: &'static [&'static str], side: impl PageLogic + 'static) -> PageSpec {
    PageSpec::new(Page::PAUSE, "pause", WIDGETS, Pause { asked_once: None, used, side })
}

struct Pause<Side> {
    asked_once: Option<Command>,
    used: &'static [&'static str],
    side: Side,
}

impl<Side: PageLogic> PageLogic for Pause<Side> {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.screen.require(loader.interfaces, self.used)?;
        self.side.load(loader)
    }

    fn open(&mut self, context: &mut MenuContext) {
        self.asked_once = None;
        self.side.open(context);
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        self.side.act(item, gesture, context)
    }

    fn allows(&mut self, command: &Command) -> bool {
        let loses_a_run = matches!(command, Command::Retry | Command::Leave);
        !loses_a_run || self.asked_once.replace(command.clone()).as_ref() == Some(command)
    }

    fn show(&mut self, view: &View, context: &MenuContext, effects: &mut PageEffects) {
        let Some(run) = context.run else { return };
        let is_teaching = run.is_live && run.run.status().is_teaching;
        let rows = [
            ("SkipLessons", is_teaching),
            (OPTIONAL[0], self.used.contains(&OPTIONAL[0])),
            ("Suspend", run.can_suspend),
            ("Retry", !run.has_save_slot && run.ticks_left.is_none()),
            ("Leave", !run.has_save_slot),
        ];
        rows.into_iter().for_each(|(name, is_shown)| _ = view.root.child(name).show(is_shown));

        let has_players = run.is_live && (run.can_be_joined || context.input.seats.playing > 1);
        view.root.child("Players").show(has_players);
        view.root.child("Messages").width(if has_players { 354.0 } else { 740.0 });
        for name in OPTIONAL[1..].iter().filter(|name| !self.used.contains(name)) {
            view.root.child(name).show(false);
        }
        if !self.used.contains(&"Notebook") {
            view.root.child("Notebook").show(false);
        }
        self.side.show(view, context, effects);
        let count =
            3 + rows.iter().filter(|row| row.1).count() + usize::from(view.root.child("Notebook").is_shown());
        view.root.child("Board").height(BOARD_HEIGHTS[0] + BOARD_HEIGHTS[1] * count as f32);
        let best = run.best.map_or(String::new(), |best| context.strings.fill("menu.best", best));
        view.root.child("Best").show(!is_teaching).text(&best);
        for (command, name, label) in [
            (Command::Retry, "Retry", "menu.restart"),
            (
                Command::Leave,
                "Leave",
                if run.can_suspend { "menu.give_up" } else { context.situation.way_out.label() },
            ),
        ] {
            let button = view.root.child(name);
            self.asked_once.take_if(|asked| *asked == command && view.focused != Some(button));
            button.child("Label").text(context.strings.get(if self.asked_once == Some(command) {
                if run.ticks_left.is_some() {
                    "party.really"
                } else {
                    "menu.abandon"
                }
            } else {
                label
            }));
        }
    }
}
