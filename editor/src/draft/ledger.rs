//! Remembers what each file held when it was drafted, so that an edit is never drafted over.

use game::{
    files::{self, fingerprint, text},
    BadInput, Failure,
};
use std::{collections::BTreeMap, fs, path::Path};

const LEDGER: &str = "editor/drafted.json";

#[derive(Default)]
pub struct Ledger(BTreeMap<String, String>);

impl Ledger {
    pub fn open() -> Result<Self, BadInput> {
        let path = Path::new(LEDGER);
        let entries = serde_json::from_str(&text::read(path, text::MEGABYTE)?);
        entries.map(Self).map_err(|cause| files::assets::damaged(path, cause))
    }

    pub fn write(&mut self, path: &Path, content: &str) -> Result<(), Failure> {
        let key = path.to_string_lossy().into_owned();
        // The engine's indentation is a quarter of a file, and its reader has no use for it.
        let content =
            content.split('\n').map(|line| line.trim_start_matches('\t')).collect::<Vec<_>>().join("\n");
        let present = fs::read(path).ok().map(|bytes| fingerprint(&bytes));
        if present.is_some() && present.as_ref() != self.0.get(&key) {
            eprintln!("kept {key}: it has been edited since it was drafted. Delete it to draft it again.");
            return Ok(());
        }
        let drafted = fingerprint(content.as_bytes());
        if present.as_ref() == Some(&drafted) {
            return Ok(());
        }
        // If this fails, so does the write, with the better message.
        let _ = path.parent().map(fs::create_dir_all);
        files::write_whole(path, content.as_bytes())?;
        eprintln!("wrote {key}");
        self.0.insert(key, drafted);
        files::write_whole(Path::new(LEDGER), format!("{:#}\n", serde_json::json!(self.0)).as_bytes())
    }
}
