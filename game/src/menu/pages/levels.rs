//! The level packs in the user's folder, beside what the chosen one says of itself and its top ten.
//! The list follows the folder while the page is open.

use crate::{
    menu::{pages::cycled, prelude::*},
    profile::{texture_of, Table, PLACES},
    storage::{
        level,
        pack::{self, Label},
    },
};
use fyrox::resource::texture::TextureResource;
use rules::Difficulty;
use std::{fs, path::PathBuf, time::SystemTime};
use strum::VariantArray;

pub const WIDGETS: &[&str] = &[
    "Rows",
    "Kind",
    "Remove",
    "Pages",
    "Difficulty",
    "Details",
    "Picture",
    "Author",
    "Description",
    "Scores",
    "Help",
    "Back",
    "Folder",
    "Question",
    "Keep",
    "Erase",
];
const ROWS: usize = 6;
/// Steps between rescans of the folder.
const GLANCE_STEPS: u32 = 60;

#[derive(Default)]
pub struct Levels {
    /// Each file with its size, which changes while it is being copied, and when it was written.
    files: Vec<(PathBuf, u64, SystemTime)>,
    /// The labels of the packs on the current page.
    labels: Vec<Result<Label, BadInput>>,
    paging: Paging<ROWS>,
    difficulty: Difficulty,
    details: Details,
    is_asking: bool,
    /// Why a pack was not removed, or the folder not opened.
    trouble: Option<String>,
    steps: u32,
}

/// What is read of the chosen pack alone.
#[derive(Default)]
struct Details {
    file: PathBuf,
    fingerprint: String,
    picture: Option<TextureResource>,
}

fn folder(context: &MenuContext) -> PathBuf {
    pack::folder_in(&context.saves.profile.folder())
}

fn one_line(text: &str, letters: usize) -> String {
    format!("{:.letters$}", text.replace(char::is_control, " "))
}

impl Levels {
    fn glance(&mut self, context: &MenuContext) {
        let paths = fs::read_dir(folder(context)).into_iter().flatten().flatten().map(|entry| entry.path());
        let mut files = Vec::from_iter(paths.filter(|path| pack::is_pack(path)).filter_map(|path| {
            let facts = path.metadata().ok()?;
            Some((path, facts.len(), facts.modified().ok()?))
        }));
        files.sort_by_cached_key(|(path, ..)| path.to_string_lossy().to_lowercase());
        if files != self.files {
            self.paging.chosen = self.paging.chosen.min(files.len().saturating_sub(1));
            (self.files, self.details, self.is_asking) = (files, Details::default(), false);
            self.read_labels();
        }
    }

    fn read_labels(&mut self) {
        self.labels = self.paging.of(&self.files).iter().map(|(path, ..)| Label::read(path)).collect();
    }

    fn show_details(&mut self, panel: Widget, context: &MenuContext) {
        let label = self.labels.get(self.paging.chosen % ROWS).and_then(|label| label.as_ref().ok());
        let Some((label, (file, ..))) = label.zip(self.files.get(self.paging.chosen)) else {
            panel.show(false);
            return;
        };
        if self.details.file != *file {
            let picture = pack::picture(file).and_then(|png| texture_of(&png));
            self.details = Details {
                file: file.clone(),
                fingerprint: level::fingerprint_of(file).unwrap_or_default(),
                picture,
            };
        }
        let (strings, table) =
            (context.strings, Table::of_pack(&label.game, &self.details.fingerprint, self.difficulty));
        panel
            .show(true)
            .child("Picture")
            .show(self.details.picture.is_some())
            .picture(self.details.picture.as_ref());
        panel
            .child("Author")
            .show(!label.author.is_empty())
            .text(&strings.fill("levels.author", one_line(&label.author, 60)));
        panel.child("Description").text(&one_line(&label.description, 300));
        let entries = context.saves.top_ten.entries(&table);
        for (place, (cell, entry)) in (1..).zip(panel.child("Scores").filled_with(entries)) {
            cell.text(&format!("{place}.  {}", entry.score));
        }
        panel.child("Unplayed").show(entries.is_empty());
    }
}

impl PageLogic for Levels {
    fn load(&mut self, loader: &mut PageLoader) -> Result<(), BadInput> {
        loader.fill("Rows", ROWS);
        loader.fill("Scores", PLACES);
        Ok(())
    }

    fn open(&mut self, context: &mut MenuContext) {
        // If the folder cannot be created, the list is empty and the page still shows its path.
        let _ = fs::create_dir_all(folder(context));
        (self.files, self.labels, self.trouble, self.is_asking) = Default::default();
        self.glance(context);
        if context.situation.has_installed {
            self.paging.chosen = (0..self.files.len()).max_by_key(|&index| self.files[index].2).unwrap_or(0);
            self.read_labels();
        }
    }

    fn first_focus<'a>(&self, root: Widget<'a>) -> Option<Widget<'a>> {
        root.child("Rows").children().nth(self.paging.chosen % ROWS).map(|line| line.child("Row"))
    }

    fn intercept(&mut self, context: &mut MenuContext, _: &mut PageEffects) -> Interception {
        self.steps += 1;
        if self.steps.is_multiple_of(GLANCE_STEPS) {
            self.glance(context);
        }
        Interception::Nothing
    }

    fn act(&mut self, item: Widget, gesture: Gesture, context: &mut MenuContext) -> Option<Command> {
        let was_asking = std::mem::replace(&mut self.is_asking, item.name() == "Remove");
        self.trouble = None;
        match item.name() {
            "Pages" => {
                self.paging.turn(self.files.len(), gesture);
                self.read_labels();
            }
            "Difficulty" => {
                self.difficulty = Difficulty::VARIANTS
                    [cycled(self.difficulty as usize, Difficulty::VARIANTS.len(), gesture)]
            }
            "Folder" => {
                self.trouble = open::that_detached(folder(context)).err().map(|cause| cause.to_string())
            }
            "Remove" => self.paging.chosen = self.paging.place_of(item.parent()),
            "Erase" if was_asking => {
                self.trouble = fs::remove_file(&self.files.get(self.paging.chosen)?.0)
                    .err()
                    .map(|cause| cause.to_string());
                self.glance(context);
            }
            "Row" if self.labels.get(item.parent().index())?.is_ok() => {
                self.paging.chosen = self.paging.place_of(item.parent());
                return Some(Command::PlayPack(self.files[self.paging.chosen].0.clone(), self.difficulty));
            }
            _ => {}
        }
        None
    }

    fn show(&mut self, view: &View, context: &MenuContext, _: &mut PageEffects) {
        let (root, strings) = (view.root, context.strings);
        let mut help = self.trouble.as_ref().map_or_else(
            || strings.fill("levels.help", folder(context).display()),
            |cause| strings.fill("levels.trouble", cause),
        );
        let mut chosen = self.paging.chosen;
        for (line, (label, (path, ..))) in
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
            line.child("Label").text(&one_line(&title, 36));
            line.child("Remove").child("Label").text(strings.get("levels.remove"));
            line.child("Kind").text(&format!("{kind:.20}")).tint(colour);
            let has_focus = !self.is_asking && view.focused.is_some_and(|item| item.parent() == line);
            if has_focus {
                chosen = self.paging.place_of(line);
            }
            if let (Err(refusal), true) = (label, has_focus) {
                help = strings
                    .fill_each("levels.refusal", &[&format!("{:.160}", refusal.cause), &refusal.remedy]);
            }
            if self.is_asking && self.paging.place_of(line) == chosen {
                root.child("Warning").text(&strings.fill("levels.question", one_line(&title, 36)));
            }
        }
        self.paging.chosen = chosen;
        root.child("Question").show(self.is_asking);
        root.child("Listing").show(!self.is_asking);
        root.child("Choices").show(!self.is_asking);
        root.child("Empty").show(self.files.is_empty());
        self.paging.show_number(root, self.files.len());
        let difficulty = root.child("Difficulty").show(!self.files.is_empty());
        difficulty.child("Choice").text(strings.get(&format!("difficulty.{}", self.difficulty.as_ref())));
        self.show_details(root.child("Details"), context);
        root.child("Help").show(!self.is_asking).text(&help);
    }
}
