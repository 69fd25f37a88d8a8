//! Asks twice before a run is thrown away, since a mat's Start is easily trodden on.

use super::{results::way_out, Asked, Behaviour, Command, Desk, View};

pub const WIDGETS: &[&str] = &["Back", "SkipLessons", "Retry", "Leave", "Best"];

#[derive(Default)]
pub struct Pause {
    asked_once: Option<Command>,
}

impl Behaviour for Pause {
    fn open(&mut self, _: &mut Desk) {
        self.asked_once = None;
    }

    fn allows(&mut self, command: Command) -> bool {
        !matches!(command, Command::Retry | Command::Leave)
            || self.asked_once.replace(command) == Some(command)
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        view.root.child("SkipLessons").show(desk.is_teaching);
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
