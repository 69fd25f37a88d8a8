//! The story's notebook: the next goal, its hints one at a time, and the party's requests.

use crate::{
    games::mansion::{key_names::with_keys, MansionRun},
    menu::prelude::*,
};
use rules::mansion::Role;

pub const WIDGETS: &[&str] = &["Goal", "Hints", "Hint", "Entries", "Pages", "Tally", "Empty", "Back"];
const REQUESTS_A_PAGE: usize = 7;

#[derive(Default)]
pub struct Notebook {
    /// The run and the goal that hints have been asked for, and how many.
    asked: ((u64, Option<usize>), usize),
    paging: Paging<REQUESTS_A_PAGE>,
    requests: Vec<(usize, bool)>,
}

impl PageLogic for Notebook {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Hints", 3);
        loader.fill("Entries", REQUESTS_A_PAGE);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        let Some((run, id)) = context.run_of::<MansionRun>().zip(context.run.map(|run| run.id)) else {
            return;
        };
        let (mansion, subject) = (&run.mansion, (id, run.mansion.goal()));
        self.asked = (subject, if self.asked.0 == subject { self.asked.1 } else { 0 });
        self.requests = mansion
            .events_of(Role::Request)
            .filter(|&(event, is_done)| is_done || mansion.is_armed(event))
            .collect();
        self.requests.sort_by_key(|request| request.1);
        self.paging.chosen = 0;
    }

    fn act(&mut self, item: Widget, gesture: Gesture, _: &mut MenuContext) -> Option<Command> {
        match item.name() {
            "Pages" => self.paging.turn(self.requests.len(), gesture),
            _ => self.asked.1 += usize::from(gesture == Gesture::Confirm),
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let Some(run) = context.run_of::<MansionRun>() else { return };
        let (root, strings, prompts) = (view.root, context.strings, context.prompts());
        let (goal, hints) =
            self.asked.0 .1.map_or((run.lull(), &[][..]), |goal| (&run.goals[goal].0, &run.goals[goal].1));
        root.child("Goal").text(&with_keys(goal, prompts));
        for (line, hint) in root.child("Hints").filled_with(hints.iter().take(self.asked.1)) {
            line.text(&with_keys(hint, prompts));
        }
        let left = hints.len().saturating_sub(self.asked.1);
        root.child("Hint").child("Label").text(&strings.fill("notebook.hint", left));
        for (row, &(event, is_done)) in self.paging.show(root, None, &self.requests) {
            row.child("Tick").show(is_done);
            row.child("Caption").text(&with_keys(&run.goals[event].0, prompts));
            row.child("Figure").text(&run.mansion.level.events[event].reward.to_string());
        }
        root.child("Empty").show(self.requests.is_empty());
        let secrets = Vec::from_iter(run.mansion.events_of(Role::Secret));
        let found = secrets.iter().filter(|secret| secret.1).count();
        root.child("Tally")
            .text(&strings.fill_each("notebook.tally", &[&found.to_string(), &secrets.len().to_string()]));
    }
}
