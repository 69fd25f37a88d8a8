//! The level packs in the user's folder. The list follows the folder while the page is open.

use crate::{
    menu::prelude::*,
    storage::pack::{self, Label},
};
use std::{fs, path::PathBuf};

pub const WIDGETS: &[&str] = &["Rows", "Kind", "Pages", "Help", "Back"];
const ROWS: usize = 6;
/// Steps between rescans of the folder.
const GLANCE_STEPS: u32 = 60;

#[derive(Default)]
pub struct Levels {
    /// Each file with its size, which changes while it is being copied.
    files: Vec<(PathBuf, u64)>,
    /// The labels of the packs on the current page.
    labels: Vec<Result<Label, BadInput>>,
    paging: Paging<ROWS>,
    steps: u32,
}

fn folder(context: &MenuContext) -> PathBuf {
    context.saves.profile.folder().join("levels")
}

impl Levels {
    fn glance(&mut self, context: &MenuContext) {
        let paths = fs::read_dir(folder(context)).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files = Vec::from_iter(
            paths
                .filter(|path| pack::is_pack(path))
                .filter_map(|path| Some((path.clone(), path.metadata().ok()?.len()))),
        );
        files.sort_by_cached_key(|(path, _)| path.to_string_lossy().to_lowercase());
        if files != self.files {
            self.paging.chosen = self.paging.chosen.min(files.len().saturating_sub(1));
            self.files = files;
            self.read_labels();
        }
    }

    fn read_labels(&mut self) {
        self.labels = self.paging.of(&self.files).iter().map(|(path, _)| Label::read(path)).collect();
    }
}

impl PageLogic for Levels {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Rows", ROWS);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        // If the folder cannot be created, the list is empty and the page still shows its path.
        let _ = fs::create_dir_all(folder(context));
        self.files.clear();
        self.labels.clear();
        self.glance(context);
    }

    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        self.steps += 1;
        if self.steps.is_multiple_of(GLANCE_STEPS) {
            self.glance(context);
        }
        Interception::Nothing
    }

    fn act(&mut self, item: Widget, gesture: Gesture, _: &mut MenuContext) -> Option<Command> {
        if item.name() == "Pages" {
            self.paging.turn(self.files.len(), gesture);
            self.read_labels();
            return None;
        }
        self.labels.get(item.index()).filter(|label| label.is_ok() && gesture == Gesture::Confirm)?;
        Some(Command::PlayPack(self.files[self.paging.place_of(item)].0.clone()))
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, strings) = (view.root, context.strings);
        let mut help = strings.fill("levels.help", folder(context).display());
        for (row, (label, (path, _))) in
            root.child("Rows").filled_with(self.labels.iter().zip(self.paging.of(&self.files)))
        {
            let (title, kind, colour) = match label {
                Ok(label) => (
                    label.title.clone(),
                    strings.find(&format!("{}.title", label.game)).unwrap_or(&label.game),
                    style::MINT,
                ),
                Err(_) => (
                    path.file_name().unwrap_or_default().to_string_lossy().into(),
                    strings.get("levels.refused"),
                    style::ALARM,
                ),
            };
            row.child("Label").text(&format!("{:.36}", title.replace(char::is_control, " ")));
            row.child("Kind").text(&format!("{kind:.20}")).tint(colour);
            if let (Err(refusal), true) = (label, view.focused == Some(row)) {
                help = strings
                    .fill_each("levels.refusal", &[&format!("{:.160}", refusal.cause), &refusal.remedy]);
            }
        }
        root.child("Empty").show(self.files.is_empty());
        self.paging.show_number(root, self.files.len());
        root.child("Help").text(&help);
    }
}
