//! The level packs in the user's folder. The list follows the folder while the page is open.

use super::{cycled, Asked, Behaviour, Command, Desk, Gesture, Interception, View};
use crate::{
    files::pack::{self, Label},
    widgets::{theme, Screen, Widget},
    BadInput,
};
use fyrox::gui::UiContainer;
use std::{fs, path::PathBuf};

pub const WIDGETS: &[&str] = &["Rows", "Kind", "Pages", "Help", "Back"];
const ROWS: usize = 6;
/// Steps between looks at the folder.
const GLANCE_STEPS: u32 = 60;

#[derive(Default)]
pub struct Levels {
    /// Each file with its size, which changes while it is being copied.
    files: Vec<(PathBuf, u64)>,
    /// Of those on this page.
    labels: Vec<Result<Label, BadInput>>,
    page: usize,
    steps: u32,
}

fn folder(desk: &Desk) -> PathBuf {
    desk.saves.profile.folder().join("levels")
}

impl Levels {
    pub fn new(screen: &Screen, interfaces: &mut UiContainer) -> Self {
        screen.fill(interfaces, "Rows", ROWS);
        Self::default()
    }

    fn pages(&self) -> usize {
        self.files.len().div_ceil(ROWS).max(1)
    }

    fn glance(&mut self, desk: &Desk) {
        let paths = fs::read_dir(folder(desk)).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files = Vec::from_iter(
            paths
                .filter(|path| pack::is_pack(path))
                .filter_map(|path| Some((path.clone(), path.metadata().ok()?.len()))),
        );
        files.sort_by_cached_key(|(path, _)| path.to_string_lossy().to_lowercase());
        if files != self.files {
            self.files = files;
            self.turn_to(self.page);
        }
    }

    fn turn_to(&mut self, page: usize) {
        self.page = page.min(self.pages() - 1);
        self.labels =
            self.files.iter().skip(self.page * ROWS).take(ROWS).map(|(path, _)| Label::read(path)).collect();
    }
}

impl Behaviour for Levels {
    fn open(&mut self, desk: &mut Desk) {
        // If it cannot be made, the list is empty, and the page still says where it would be.
        let _ = fs::create_dir_all(folder(desk));
        self.files.clear();
        self.labels.clear();
        self.glance(desk);
    }

    fn intercept(&mut self, desk: &mut Desk, _: &mut Asked) -> Interception {
        self.steps += 1;
        if self.steps.is_multiple_of(GLANCE_STEPS) {
            self.glance(desk);
        }
        Interception::Nothing
    }

    fn act(&mut self, item: Widget, gesture: Gesture, desk: &mut Desk) -> Option<Command> {
        if item.name() == "Pages" {
            self.turn_to(cycled(self.page, self.pages(), gesture));
            return None;
        }
        self.labels.get(item.index()).filter(|label| label.is_ok() && gesture == Gesture::Confirm)?;
        *desk.pack = Some(self.files[self.page * ROWS + item.index()].0.clone());
        Some(Command::PlayPack)
    }

    fn show(&mut self, view: &View, desk: &Desk, _: &mut Asked) {
        let (root, strings) = (view.root, desk.strings);
        let mut help = strings.fill("levels.help", folder(desk).display());
        for (row, (label, (path, _))) in
            root.child("Rows").filled_with(self.labels.iter().zip(&self.files[self.page * ROWS..]))
        {
            let (title, kind, colour) = match label {
                Ok(label) => (
                    label.title.clone(),
                    strings.find(&format!("{}.title", label.game)).unwrap_or(&label.game),
                    theme::MINT,
                ),
                Err(_) => (
                    path.file_name().unwrap_or_default().to_string_lossy().into(),
                    strings.get("levels.refused"),
                    theme::ALARM,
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
        root.child("Pages").show(self.pages() > 1).child("Label").text(&format!(
            "{} / {}",
            self.page + 1,
            self.pages()
        ));
        root.child("Help").text(&help);
    }
}
