//! One versioned RON file in the user's folder, with a last good copy beside it.
//!
//! A change is a function. Saving takes the folder's lock, reads the file again and applies the
//! function to that, so a second running copy adds to the first one's progress.

use super::{
    ron_text,
    text::{self, MEGABYTE},
    FolderLock, SaveProblem, SaveProblemKind,
};
use crate::BadInput;
use serde::Serialize;
use std::{
    fs::File,
    io::{self, Read},
    ops::Deref,
    path::{Path, PathBuf},
};

pub trait Stored: Clone + Default + Serialize + 'static {
    const FILE: &str;
    const VERSION: u32;
    /// Whether a missing file is restored. If not, deleting it is the way to reset it.
    const OUTLIVES_DELETION: bool;
    const SIZE_LIMIT: u64 = MEGABYTE;

    /// Returns the value, and a complaint for each part of it that fell back to its default.
    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput>;
}

type Change<T> = Box<dyn Fn(&mut T)>;

pub struct Store<T: Stored> {
    path: PathBuf,
    /// The value as last read or written. `current` is the same with the unsaved changes applied.
    saved: T,
    current: T,
    unsaved: Vec<Change<T>>,
    problems: Vec<SaveProblem>,
    problems_taken: usize,
    /// True if there was no file until this store was opened, which writes one.
    pub is_new: bool,
}

enum Found<T> {
    Good {
        value: T,
        source: String,
        complaints: Vec<String>,
    },
    Missing,
    Damaged(String),
    /// The file is newer or unreadable. It may be intact, so it must not be replaced.
    Untouchable(SaveProblemKind, String),
}

impl<T: Stored> Deref for Store<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.current
    }
}

/// Saves pending changes, even while a panic unwinds.
impl<T: Stored> Drop for Store<T> {
    fn drop(&mut self) {
        self.save();
    }
}

impl<T: Stored> Store<T> {
    pub fn open(folder: &Path) -> Self {
        let mut store = Self {
            path: folder.join(T::FILE),
            saved: T::default(),
            current: T::default(),
            unsaved: Vec::new(),
            problems: Vec::new(),
            problems_taken: 0,
            is_new: !folder.join(T::FILE).exists(),
        };
        store.reconcile();
        store
    }

    pub fn folder(&self) -> PathBuf {
        self.path.with_file_name("")
    }

    /// Applies a change at once. It is written by the next [`Self::save`].
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.current);
        self.unsaved.push(Box::new(change));
    }

    /// Writes pending changes. If that fails, they are kept for the next try.
    pub fn save(&mut self) {
        if !self.unsaved.is_empty() {
            self.reconcile();
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn take_problems(&mut self) -> Vec<SaveProblem> {
        self.problems[std::mem::replace(&mut self.problems_taken, self.problems.len())..].to_vec()
    }

    fn reconcile(&mut self) {
        let lock = FolderLock::take(&self.folder());
        let copy_path = self.path.with_added_extension("bak");
        let (found, copy) = (read::<T>(&self.path), read::<T>(&copy_path));
        if let (false, Found::Good { value, .. }) =
            (matches!(found, Found::Missing) && !T::OUTLIVES_DELETION, &copy)
        {
            self.saved = value.clone();
        }
        let writable = self.adopt(&found, &copy, lock.as_ref().ok());
        self.current = self.saved.clone();
        self.unsaved.iter().for_each(|change| change(&mut self.current));
        if !writable {
            return;
        }

        let written = match found {
            // With nothing to save, leave the file alone, with the comments and typos of whoever edited it.
            Found::Good { source, .. } if self.unsaved.is_empty() => match lock {
                Ok(lock) => refresh_copy(&lock, &copy_path, &copy, &source),
                Err(_) => Ok(()),
            },
            _ => lock.and_then(|lock| {
                let style = ron::ser::PrettyConfig::new().new_line("\n").depth_limit(2);
                let source =
                    ron::ser::to_string_pretty(&self.current, style).map_err(io::Error::other)? + "\n";
                lock.write(&self.path, source.as_bytes())?;
                self.saved = self.current.clone();
                self.unsaved.clear();
                refresh_copy(&lock, &copy_path, &copy, &source)
            }),
        };
        if let Err(cause) = written {
            self.complain(SaveProblemKind::Unwritable, format!("cannot be written: {cause}"));
        }
    }

    /// Takes what was found as the saved value, if it can. Returns whether the file may be written.
    fn adopt(&mut self, found: &Found<T>, copy: &Found<T>, lock: Option<&FolderLock>) -> bool {
        let has_copy = matches!(copy, Found::Good { .. });
        match found {
            Found::Good { value, complaints, .. } => {
                self.saved = value.clone();
                complaints
                    .iter()
                    .for_each(|complaint| self.complain(SaveProblemKind::Value, complaint.clone()));
                true
            }
            Found::Untouchable(kind, detail) => {
                self.complain(*kind, detail.clone());
                false
            }
            // Starting afresh would hide the backup from the newer release that can restore it.
            _ if matches!(copy, Found::Untouchable(SaveProblemKind::Newer, _)) && T::OUTLIVES_DELETION => {
                self.complain(SaveProblemKind::Newer, "its last good copy is from a newer release".into());
                false
            }
            Found::Missing => {
                if has_copy && T::OUTLIVES_DELETION {
                    self.complain(SaveProblemKind::Restored, "is missing".into());
                }
                true
            }
            Found::Damaged(cause) => {
                let aside = lock.and_then(|lock| lock.set_aside(&self.path).ok());
                let place = aside.as_ref().map_or("where it is".into(), |name| format!("as {name}"));
                let kind = if has_copy { SaveProblemKind::Restored } else { SaveProblemKind::Lost };
                self.complain(
                    kind,
                    format!("is damaged ({:.90}) and is kept {place}", cause.replace(char::is_control, "")),
                );
                aside.is_some()
            }
        }
    }

    fn complain(&mut self, kind: SaveProblemKind, detail: String) {
        let problem = SaveProblem { kind, file: self.path.clone(), detail };
        if !self.problems.contains(&problem) {
            eprintln!("warning: {problem}");
            self.problems.push(problem);
        }
    }
}

fn read<T: Stored>(path: &Path) -> Found<T> {
    // Read only up to the limit, which is enough to tell a newer release's large file from a damaged one.
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(T::SIZE_LIMIT + 1).read_to_end(&mut bytes)) {
        Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Found::Missing
        }
        Err(cause) => {
            return Found::Untouchable(SaveProblemKind::Unreadable, format!("cannot be read: {cause}"))
        }
        Ok(_) => {}
    }
    let source = text::decode(&bytes);
    if let Some(version) = ron_text::version_of(&source).filter(|&version| version > u64::from(T::VERSION)) {
        let detail = format!("is version {version}, and this release reads up to {}", T::VERSION);
        return Found::Untouchable(SaveProblemKind::Newer, detail);
    }
    if bytes.len() as u64 > T::SIZE_LIMIT {
        return Found::Damaged(format!("it is larger than the limit of {} MB", T::SIZE_LIMIT / MEGABYTE));
    }
    match T::parse(path, &source) {
        Ok((value, complaints)) => Found::Good { value, source, complaints },
        Err(refusal) => Found::Damaged(refusal.cause),
    }
}

fn refresh_copy<T>(lock: &FolderLock, path: &Path, found: &Found<T>, wanted: &str) -> io::Result<()> {
    match found {
        Found::Good { source, .. } if source == wanted => Ok(()),
        Found::Untouchable(..) => Ok(()),
        Found::Damaged(_) => lock.set_aside(path).and_then(|_| lock.write(path, wanted.as_bytes())),
        Found::Good { .. } | Found::Missing => lock.write(path, wanted.as_bytes()),
    }
}
