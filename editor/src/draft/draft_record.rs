//! Remembers what each file held when it was drafted, so that an edit is never drafted over.

use game::{
    storage::{self, fingerprint, text},
    BadInput, Failure,
};
use std::{collections::BTreeMap, fs, path::Path};

const RECORD_FILE: &str = "editor/drafted.json";

#[derive(Default)]
pub struct DraftRecord(BTreeMap<String, String>);

impl DraftRecord {
    pub fn open() -> Result<Self, BadInput> {
        let path = Path::new(RECORD_FILE);
        let entries = serde_json::from_str(&text::read(path, text::MEGABYTE)?);
        entries.map(Self).map_err(|cause| storage::assets::damaged(path, cause))
    }

    pub fn write(&mut self, path: &Path, content: &str) -> Result<(), Failure> {
        let key = path.to_string_lossy().into_owned();
        let content = super::unindented(content);
        let present = fs::read(path).ok().map(|bytes| fingerprint(&bytes));
        if present.is_some() && present.as_ref() != self.0.get(&key) {
            eprintln!("kept {key}: it has been edited since it was drafted. Delete it to draft it again.");
            return Ok(());
        }
        let drafted = fingerprint(content.as_bytes());
        if present.as_ref() == Some(&drafted) {
            return Ok(());
        }
        // An error is ignored here, because the write then fails with a better message.
        let _ = path.parent().map(fs::create_dir_all);
        storage::write_whole(path, content.as_bytes())?;
        eprintln!("wrote {key}");
        self.0.insert(key, drafted);
        storage::write_whole(Path::new(RECORD_FILE), format!("{:#}\n", serde_json::json!(self.0)).as_bytes())
    }
}
