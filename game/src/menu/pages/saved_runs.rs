//! The choice among a game's suspended runs, when it has more than one.

use super::{cycled, Asked, Behaviour, Command, Desk, Gesture, View};
use crate::{
    files::replay::Replay,
    widgets::{clock, Screen, Widget},
};
use chrono::{DateTime, Local};
use fyrox::gui::UiContainer;
use std::{path::PathBuf, time::SystemTime};

pub const WIDGETS: &[&str] = &["Rows", "Kind", "Pages", "Back"];
const ROWS: usize = 6;

#[derive(Default)]
pub struct SavedRuns {
    runs: Vec<(PathBuf, SystemTime)>,
    page: usize,
    /// Of those on this page.
    descriptions: Vec<String>,
}

impl SavedRuns {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer) -> Self {
        screen.fill(interfaces, "Rows", ROWS);
        Self::default()
    }

    fn pages(&self) -> usize {
        self.runs.len().div_ceil(ROWS).max(1)
    }

    fn turn_to(&mut self, page: usize, desk: &Desk) {
        let strings = desk.strings;
        let describe = |(file, _): &(PathBuf, _)| match Replay::read(file) {
            Ok(run) => {
                let difficulty = format!("difficulty.{}", run.terms.difficulty.as_ref());
                strings.fill_each("suspended.run", &[&clock(run.ticks() as u32), strings.get(&difficulty)])
            }
            // Choosing it says why, and may restore it.
            Err(_) => file.file_name().unwrap_or_default().to_string_lossy().into(),
        };
        (self.page, self.descriptions) =
            (page, self.runs.iter().skip(page * ROWS).take(ROWS).map(describe).collect());
    }
}

impl Behaviour for SavedRuns {
    fn open(&mut self, desk: &mut Desk) {
        self.runs = desk.suspended_runs();
        self.turn_to(0, desk);
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        if item.name() == "Pages" {
            self.turn_to(cycled(self.page, self.pages(), gesture), desk);
            return None;
        }
        let (file, _) =
            self.runs.get(self.page * ROWS + item.index()).filter(|_| gesture == Gesture::Confirm)?;
        *desk.chosen_run = Some(file.clone());
        Some(Command::ContinueChosen)
    }

    fn show(&mut self, view: &View, _: &Desk, _: &mut Asked) {
        let runs = self.descriptions.iter().zip(self.runs.iter().skip(self.page * ROWS));
        for (row, (description, &(_, saved))) in view.root.child("Rows").filled_with(runs) {
            row.child("Label").text(description);
            row.child("Kind").text(&DateTime::<Local>::from(saved).format("%F  %R").to_string());
        }
        let pages = view.root.child("Pages").show(self.pages() > 1);
        pages.child("Label").text(&format!("{} / {}", self.page + 1, self.pages()));
    }
}
