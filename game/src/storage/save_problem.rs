//! What can go wrong with a saved file. None of it stops play.

use std::{fmt, path::PathBuf};
use strum_macros::AsRefStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum SaveProblemKind {
    /// The file was damaged or missing, and the last good copy was used.
    Restored,
    /// The file was damaged, and there is no good copy.
    Lost,
    Newer,
    Unreadable,
    Unwritable,
    /// One value was refused.
    Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SaveProblem {
    pub kind: SaveProblemKind,
    pub file: PathBuf,
    pub detail: String,
}

impl fmt::Display for SaveProblem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let consequence = match self.kind {
            SaveProblemKind::Restored => "The last good copy is used.",
            SaveProblemKind::Lost => "There is no good copy, so it starts afresh.",
            SaveProblemKind::Newer => {
                "It is left as it is, and nothing is saved to it. Update the game to use it."
            }
            SaveProblemKind::Unreadable => {
                "It is left as it is, and nothing is saved to it until it can be read."
            }
            SaveProblemKind::Unwritable => "Play goes on, and saving is tried again with the next change.",
            SaveProblemKind::Value => "The rest of the file is used.",
        };
        write!(formatter, "{}: {}. {consequence}", self.file.display(), self.detail)
    }
}
