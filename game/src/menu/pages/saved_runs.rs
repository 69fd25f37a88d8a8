//! The choice among a game's suspended runs, when it has more than one.

use crate::{menu::prelude::*, storage::replay::Replay, ui::clock};
use chrono::{DateTime, Local};
use std::{path::PathBuf, time::SystemTime};

pub const WIDGETS: &[&str] = &["Rows", "Kind", "Pages", "Back"];
const ROWS: usize = 6;

#[derive(Default)]
pub struct SavedRuns {
    runs: Vec<(PathBuf, SystemTime)>,
    paging: Paging<ROWS>,
    /// The descriptions of the runs on the current page.
    descriptions: Vec<String>,
}

impl SavedRuns {
    fn describe_page(&mut self, context: &MenuContext) {
        let strings = context.strings;
        let describe = |(file, _): &(PathBuf, _)| match Replay::read(file) {
            Ok(run) => {
                let difficulty = format!("difficulty.{}", run.options.difficulty.as_ref());
                strings.fill_each("suspended.run", &[&clock(run.ticks() as u32), strings.get(&difficulty)])
            }
            // An unreadable run is listed by file name. Choosing it shows the reason, and may restore it.
            Err(_) => file.file_name().unwrap_or_default().to_string_lossy().into(),
        };
        self.descriptions = self.paging.of(&self.runs).iter().map(describe).collect();
    }
}

impl PageLogic for SavedRuns {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Rows", ROWS);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        (self.runs, self.paging.chosen) = (context.suspended_runs(), 0);
        self.describe_page(context);
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        if item.name() == "Pages" {
            self.paging.turn(self.runs.len(), gesture);
            self.describe_page(context);
            return None;
        }
        let (file, _) = self.runs.get(self.paging.place_of(item)).filter(|_| gesture == Gesture::Confirm)?;
        Some(Command::Resume(file.clone()))
    }

    fn show(&mut self, view: &View, _: &MenuContext, _: &mut PageEffects) {
        let runs = self.descriptions.iter().zip(self.paging.of(&self.runs));
        for (row, (description, &(_, saved))) in view.root.child("Rows").filled_with(runs) {
            row.child("Label").text(description);
            row.child("Kind").text(&DateTime::<Local>::from(saved).format("%F  %R").to_string());
        }
        self.paging.show_number(view.root, self.runs.len());
    }
}
