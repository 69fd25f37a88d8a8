//! The story's three save slots. An empty one starts a new story.

use crate::{
    games::mansion::INFO,
    menu::prelude::*,
    storage::{name_of, replay::Replay, SlotClaim, SuspendedRuns},
    ui::clock,
};
use rules::mansion::{Story, STORY_MODE};
use std::path::PathBuf;

pub const WIDGETS: &[&str] = &["Rows", "Slot", "Erase", "Detail", "Help", "Back"];
pub const SLOTS: u32 = 3;

#[derive(Default)]
pub struct StorySlots {
    /// The latest file in each slot, with its title and its details.
    slots: Vec<Option<(PathBuf, [String; 2])>>,
    /// The slot that the player has asked once to erase.
    doomed: Option<usize>,
    failure: Option<String>,
}

fn describe(file: &Path, strings: &Strings) -> Option<[String; 2]> {
    let (run, mut story) = (Replay::read(file).ok()?, Story::default());
    run.snapshot.as_ref()?.state.take("story", &mut story).ok()?;
    let difficulty = format!("difficulty.{}", run.options.difficulty.as_ref());
    let details =
        [&story.residents_won.len().to_string(), &clock(run.ticks() as u32), strings.get(&difficulty)];
    Some([strings.fill("slots.chapter", story.chapter), strings.fill_each("slots.detail", &details)])
}

/// Newest first. A slot has several if two copies of the game have played it at once.
fn files_in(slot: u32, context: &MenuContext) -> Vec<PathBuf> {
    let runs = SuspendedRuns::of_save_slot(INFO.suspended_file, slot, &context.saves.profile.folder());
    runs.list().into_iter().map(|found| found.0).collect()
}

impl PageLogic for StorySlots {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Rows", SLOTS as usize);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        let slot = |slot| {
            let file = files_in(slot, context).into_iter().next()?;
            // An unreadable story is listed by its file. Choosing it shows the reason, and may restore it.
            let words = describe(&file, context.strings).unwrap_or_else(|| [name_of(&file), String::new()]);
            Some((file, words))
        };
        (self.slots, self.doomed) = ((1..=SLOTS).map(slot).collect(), None);
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let index = Some(item.parent().index()).filter(|_| gesture == Gesture::Confirm)?;
        match (item.name(), self.slots.get(index)?) {
            ("Slot", Some((file, _))) => return Some(Command::Resume(file.clone())),
            ("Slot", None) => return Some(Command::StartInSlot { mode: STORY_MODE, slot: index as u32 + 1 }),
            (_, Some(_)) if self.doomed.replace(index) == Some(index) => {
                let files = files_in(index as u32 + 1, context);
                let erased =
                    files.iter().try_for_each(|file| SlotClaim::take(file).and_then(SlotClaim::discard));
                self.failure = erased.err().map(|cause| cause.to_string());
                self.open(context);
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, asked: &mut PageEffects) {
        let strings = context.strings;
        asked.notices.extend(self.failure.take().map(|cause| strings.fill("slots.unerasable", cause)));
        for (index, (row, slot)) in view.root.child("Rows").filled_with(&self.slots).enumerate() {
            let (title, erase) = (row.child("Slot"), row.child("Erase").show(slot.is_some()));
            title.child("Number").text(&(index + 1).to_string());
            title.child("Label").text(slot.as_ref().map_or(strings.get("slots.new"), |slot| &slot.1[0]));
            title.child("Detail").text(slot.as_ref().map_or("", |slot| &slot.1[1]));
            self.doomed.take_if(|doomed| *doomed == index && view.focused != Some(erase));
            erase.child("Label").text(strings.get(if self.doomed == Some(index) {
                "slots.really"
            } else {
                "slots.erase"
            }));
        }
        let difficulty = format!("difficulty.{}", INFO.selection(&context.saves.profile).difficulty.as_ref());
        view.root.child("Help").text(&strings.fill("slots.help", strings.get(&difficulty)));
    }
}
