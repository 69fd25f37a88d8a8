//! One versioned RON file in the user's folder, with a last good copy beside it.
//!
//! A change is a function. Saving takes the folder's lock, reads the file again and applies the
//! function to that, so a second running copy adds to the first one's progress.

use super::{Trouble, TroubleKind};
use crate::{
    files::{
        ron_text,
        text::{self, MEGABYTE},
        FolderLock,
    },
    BadInput,
};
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

    /// The value, and a complaint for each part of it that had to fall back.
    fn parse(path: &Path, source: &str) -> Result<(Self, Vec<String>), BadInput>;
}

type Change<T> = Box<dyn Fn(&mut T)>;

pub struct Store<T: Stored> {
    path: PathBuf,
    /// As last read or written, and the same with the unsaved changes.
    saved: T,
    current: T,
    unsaved: Vec<Change<T>>,
    troubles: Vec<Trouble>,
    troubles_taken: usize,
}

enum Found<T> {
    Good {
        value: T,
        source: String,
        complaints: Vec<String>,
    },
    Missing,
    Damaged(String),
    /// It may be whole, so it must not be replaced.
    Untouchable(TroubleKind, String),
}

impl<T: Stored> Deref for Store<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.current
    }
}

/// Also runs while a crash unwinds.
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
            troubles: Vec::new(),
            troubles_taken: 0,
        };
        store.reconcile();
        store
    }

    pub fn folder(&self) -> PathBuf {
        self.path.with_file_name("")
    }

    /// Takes effect at once, and is written by the next [`Self::save`].
    pub fn change(&mut self, change: impl Fn(&mut T) + 'static) {
        change(&mut self.current);
        self.unsaved.push(Box::new(change));
    }

    /// If it fails, the changes are kept for the next try.
    pub fn save(&mut self) {
        if !self.unsaved.is_empty() {
            self.reconcile();
        }
    }

    pub fn is_saved(&self) -> bool {
        self.unsaved.is_empty()
    }

    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        self.troubles[std::mem::replace(&mut self.troubles_taken, self.troubles.len())..].to_vec()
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
            // Kept as it is, with the comments and typos of whoever edited it.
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
            self.complain(TroubleKind::Unwritable, format!("cannot be written: {cause}"));
        }
    }

    /// Takes what was found as the saved value, if it can. Returns whether the file may be written.
    fn adopt(&mut self, found: &Found<T>, copy: &Found<T>, lock: Option<&FolderLock>) -> bool {
        let has_copy = matches!(copy, Found::Good { .. });
        match found {
            Found::Good { value, complaints, .. } => {
                self.saved = value.clone();
                complaints.iter().for_each(|complaint| self.complain(TroubleKind::Value, complaint.clone()));
                true
            }
            Found::Untouchable(kind, detail) => {
                self.complain(*kind, detail.clone());
                false
            }
            // Starting afresh would hide the copy from the release that can restore it.
            _ if matches!(copy, Found::Untouchable(TroubleKind::Newer, _)) && T::OUTLIVES_DELETION => {
                self.complain(TroubleKind::Newer, "its last good copy is from a newer release".into());
                false
            }
            Found::Missing => {
                if has_copy && T::OUTLIVES_DELETION {
                    self.complain(TroubleKind::Restored, "is missing".into());
                }
                true
            }
            Found::Damaged(cause) => {
                let aside = lock.and_then(|lock| lock.set_aside(&self.path).ok());
                let place = aside.as_ref().map_or("where it is".into(), |name| format!("as {name}"));
                let kind = if has_copy { TroubleKind::Restored } else { TroubleKind::Lost };
                self.complain(
                    kind,
                    format!("is damaged ({:.90}) and is kept {place}", cause.replace(char::is_control, "")),
                );
                aside.is_some()
            }
        }
    }

    fn complain(&mut self, kind: TroubleKind, detail: String) {
        let trouble = Trouble { kind, file: self.path.clone(), detail };
        if !self.troubles.contains(&trouble) {
            eprintln!("warning: {trouble}");
            self.troubles.push(trouble);
        }
    }
}

fn read<T: Stored>(path: &Path) -> Found<T> {
    // No more than the limit, which is enough to tell a newer release's large file from damage.
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(T::SIZE_LIMIT + 1).read_to_end(&mut bytes)) {
        Err(cause) if matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
            return Found::Missing
        }
        Err(cause) => return Found::Untouchable(TroubleKind::Unreadable, format!("cannot be read: {cause}")),
        Ok(_) => {}
    }
    let source = text::decode(&bytes);
    if let Some(version) = ron_text::version_of(&source).filter(|&version| version > u64::from(T::VERSION)) {
        let detail = format!("is version {version}, and this release reads up to {}", T::VERSION);
        return Found::Untouchable(TroubleKind::Newer, detail);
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
