//! The advice and the story's lines of this run, one at a time. It also opens by itself, if text is to wait for the reader.

use crate::menu::{pages::cycled, prelude::*};

pub const WIDGETS: &[&str] = &["MessageText", "Pages", "Next"];
/// Presses are ignored for this many steps, since the fire button may also be the confirm button.
const DEAF_STEPS: u32 = 20;

#[derive(Default)]
pub struct Messages {
    shown: usize,
    steps: u32,
}

impl PageLogic for Messages {
    fn open(&mut self, context: &mut MenuContext) {
        let unread = if context.saves.settings.patient_text { context.transcript.unread } else { 0 };
        (self.shown, self.steps) = (context.transcript.lines.len().saturating_sub(unread.max(1)), 0);
        context.transcript.unread = 0;
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        Some(root.child("Next"))
    }

    fn intercept(&mut self, _: &mut MenuContext, _: &mut PageEffects) -> Interception {
        self.steps += 1;
        if self.steps <= DEAF_STEPS {
            Interception::Everything
        } else {
            Interception::Nothing
        }
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let count = context.transcript.lines.len();
        if item.name() == "Next" && self.shown + 1 >= count {
            return Some(Command::Back);
        }
        self.shown = cycled(self.shown, count.max(1), gesture);
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, strings, lines) = (view.root, context.strings, &context.transcript.lines);
        root.child("MessageText")
            .text(lines.get(self.shown).map_or(strings.get("messages.none"), String::as_str));
        root.child("Pages").show(lines.len() > 1).child("Label").text(&format!(
            "{} / {}",
            self.shown + 1,
            lines.len()
        ));
        root.child("Next").child("Label").text(strings.get(if self.shown + 1 < lines.len() {
            "messages.next"
        } else {
            "menu.continue"
        }));
    }
}
