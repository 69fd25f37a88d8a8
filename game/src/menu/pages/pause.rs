//! Asks twice before a run is thrown away, since a mat's Start is easily trodden on.

use super::{floor_map, inventory, results::way_out, Asked, Behaviour, Command, Desk, View};

pub const WIDGETS: &[&str] = &["Back", "SkipLessons", "Retry", "Leave", "Best", "Suspend", "Books", "Board"];
/// The height of the board with no buttons, and of each row of them.
const BOARD_HEIGHTS: [f32; 2] = [520.0, 182.0];

#[derive(Default)]
pub struct Pause {
    asked_once: Option<Command>,
}

impl Behaviour for Pause {
    fn open(&mut self, _: &mut Desk) {
        self.asked_once = None;
    }

    fn allows(&mut self, command: Command) -> bool {
        let loses_a_run = matches!(command, Command::Retry | Command::Leave);
        !loses_a_run || self.asked_once.replace(command) == Some(command)
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let rows = [
            ("SkipLessons", desk.is_teaching),
            ("Books", desk.floor_plan.is_some()),
            ("Suspend", desk.run.can_suspend),
        ];
        rows.into_iter().for_each(|(name, is_shown)| _ = view.root.child(name).show(is_shown));
        view.root.child("Board").height(
            BOARD_HEIGHTS[0] + BOARD_HEIGHTS[1] * (4 + rows.iter().filter(|row| row.1).count()) as f32,
        );
        let map = view.root.child("Map").show(desk.floor_plan.is_some());
        desk.floor_plan.into_iter().for_each(|plan| floor_map::show(map, plan, desk.strings, view.seconds));
        inventory::show(view.root.child("Inventory"), desk.inventory);
        let best = desk.best.map_or(String::new(), |best| desk.strings.fill("menu.best", best));
        view.root.child("Best").show(!desk.is_teaching).text(&best);
        for (command, name, label) in
            [(Command::Retry, "Retry", "menu.restart"), (Command::Leave, "Leave", way_out(desk))]
        {
            let button = view.root.child(name);
            self.asked_once.take_if(|asked| *asked == command && view.focused != Some(button));
            button.child("Label").text(desk.strings.get(if self.asked_once == Some(command) {
                "menu.abandon"
            } else {
                label
            }));
        }
    }
}
