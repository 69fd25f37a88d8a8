//! A replay is what set a run up, and its actions. Playing those again gives the same run.

use super::{
    check_version,
    preset::Preset,
    text::{self, MEGABYTE},
    Versioned,
};
use crate::{BadInput, Failure};
use rules::{horde::MOST_ENEMIES, Actions, Terms, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};
use std::{
    iter::repeat_n,
    path::{Path, PathBuf},
};

/// Version 1 had no `terms`, and version 2 no character or spells in them.
const VERSION: u32 = 3;
/// A version, a level that has changed since, and where it is kept as it was then.
const ARCHIVE: [(u32, &str, &str); 2] = [
    (1, "scenes/mansion.rgs", "scenes/archive/mansion_1.manor"),
    (2, "scenes/mansion.rgs", "scenes/archive/mansion_2.manor"),
];

const HOUR_LIMIT: u64 = 24;
const RECORD_AGAIN: &str = "Name a file written by --record.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    version: u32,
    pub game: String,
    /// Relative to the project if it is inside it, so that the replay plays on other machines.
    pub level: PathBuf,
    pub seed: u64,
    pub preset: Preset,
    #[serde(default)]
    pub terms: Terms,
    /// How the recorded run ended, which shows whether a later playing kept in step.
    pub state_hash: String,
    /// In a suspended run, what its photographs have in common.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub roll: u64,
    /// Each action with the number of ticks in a row that it was held.
    actions: Vec<(u32, Actions)>,
}

impl Replay {
    pub const SIZE_LIMIT: u64 = 64 * MEGABYTE;

    pub fn new(game: &str, level: &Path, seed: u64, preset: Preset) -> Self {
        let inside_project =
            std::env::current_dir().ok().and_then(|project| level.strip_prefix(project).ok());
        let level =
            inside_project.map_or(level.into(), |path| path.to_string_lossy().replace('\\', "/").into());
        Self {
            version: VERSION,
            game: game.into(),
            level,
            seed,
            preset,
            terms: Terms::default(),
            state_hash: String::new(),
            roll: 0,
            actions: Vec::new(),
        }
    }

    pub fn read(path: &Path) -> Result<Self, BadInput> {
        Self::parse(path, &text::read(path, Self::SIZE_LIMIT)?)
    }

    /// `path` is only for messages.
    pub fn parse(path: &Path, source: &str) -> Result<Self, BadInput> {
        let malformed = |cause| BadInput::new(path, format!("is not a whole replay: {cause}"), RECORD_AGAIN);
        let Versioned { version } = serde_json::from_str(source).map_err(malformed)?;
        check_version(path, version, VERSION)?;
        let mut replay: Self = serde_json::from_str(source).map_err(malformed)?;
        if let Some((.., kept)) =
            ARCHIVE.iter().find(|(own, level, _)| *own == version && replay.level == Path::new(level))
        {
            replay.level = kept.into();
        }
        replay.preset.check(path)?;
        if replay.terms.stress > MOST_ENEMIES {
            return Err(BadInput::new(
                path,
                format!("`terms.stress` is beyond the limit of {MOST_ENEMIES} enemies"),
                RECORD_AGAIN,
            ));
        }
        if replay.ticks() > HOUR_LIMIT * 3600 * u64::from(TICKS_PER_SECOND) {
            return Err(BadInput::new(
                path,
                format!("`actions` last beyond the limit of {HOUR_LIMIT} hours"),
                RECORD_AGAIN,
            ));
        }
        Ok(replay)
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        Ok((serde_json::to_string(self)? + "\n").into_bytes())
    }

    pub fn write(&self, path: &Path) -> Result<(), Failure> {
        let bytes =
            self.to_bytes().map_err(|cause| Failure::System(format!("{}: {cause}", path.display())))?;
        super::write_whole(path, &bytes)
    }

    pub fn push(&mut self, actions: Actions) {
        match self.actions.last_mut() {
            Some((ticks, last)) if *last == actions => *ticks += 1,
            _ => self.actions.push((1, actions)),
        }
    }

    pub fn ticks(&self) -> u64 {
        self.actions.iter().map(|&(ticks, _)| u64::from(ticks)).sum()
    }

    /// One per tick.
    pub fn actions(&self) -> impl Iterator<Item = Actions> + '_ {
        self.actions.iter().flat_map(|&(ticks, actions)| repeat_n(actions, ticks as usize))
    }
}

fn is_zero(number: &u64) -> bool {
    *number == 0
}
