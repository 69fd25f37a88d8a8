//! What can go wrong with a saved file. None of it stops play.

use std::{fmt, path::PathBuf};
use strum_macros::AsRefStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr)]
#[strum(serialize_all = "snake_case")]
pub enum TroubleKind {
    /// Damaged or missing, and the last good copy was used.
    Restored,
    /// Damaged, with no good copy.
    Lost,
    Newer,
    Unreadable,
    Unwritable,
    /// One value was refused.
    Value,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trouble {
    pub kind: TroubleKind,
    pub file: PathBuf,
    pub detail: String,
}

impl fmt::Display for Trouble {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let consequence = match self.kind {
            TroubleKind::Restored => "The last good copy is used.",
            TroubleKind::Lost => "There is no good copy, so it starts afresh.",
            TroubleKind::Newer => {
                "It is left as it is, and nothing is saved to it. Update the game to use it."
            }
            TroubleKind::Unreadable => {
                "It is left as it is, and nothing is saved to it until it can be read."
            }
            TroubleKind::Unwritable => "Play goes on, and saving is tried again with the next change.",
            TroubleKind::Value => "The rest of the file is used.",
        };
        write!(formatter, "{}: {}. {consequence}", self.file.display(), self.detail)
    }
}
