//! A replay holds a run's setup and its actions. Playing those again gives the same run.
//!
//! A suspended run is a replay with a [`Snapshot`] of its last tick, from which it resumes without playing
//! the actions.

use super::{
    check_version, fingerprint, migration,
    preset::Preset,
    text::{self, MEGABYTE},
    Versioned,
};
use crate::{BadInput, Failure};
use chrono::NaiveDate;
use rules::{
    horde::MOST_ENEMIES, Actions, AllActions, Outcome, RunOptions, RunStatus, SavedState, MOST_PLAYERS,
    TICKS_PER_SECOND,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::{
    iter::repeat_n,
    path::{Path, PathBuf},
};

const VERSION: u32 = 4;
const OLDEST_VERSION: u32 = 3;
const HOUR_LIMIT: u64 = 24;
/// The most resumes in a replay. They are limited because playback restores the run once for each.
const RESUME_LIMIT: usize = 1000;
const RECORD_AGAIN: &str = "Name a file written by --record or --suspend.";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    version: u32,
    pub game: String,
    /// The level's path, relative to the project if inside it, so that the replay plays on other machines.
    pub level: PathBuf,
    /// The fingerprint of the level's file when the run was played.
    #[serde(default)]
    pub fingerprint: String,
    pub seed: u64,
    pub preset: Preset,
    #[serde(rename = "terms")]
    pub options: RunOptions,
    /// Identifies a suspended run.
    #[serde(default, rename = "roll")]
    pub run_id: u64,
    #[serde(default)]
    pub checkpoints: Vec<Checkpoint>,
    #[serde(default)]
    pub resumes: Vec<Resume>,
    pub snapshot: Option<Snapshot>,
    actions: Track,
    /// The actions of the players after the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    friends: Vec<Track>,
}

/// One player's actions, each with the number of steps in a row that it was held.
type Track = Vec<(u32, Actions)>;

/// The visible state after `step` steps, used to check that a playback matches the recording.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Checkpoint {
    pub step: u64,
    pub ticks: u32,
    pub score: u32,
    pub outcome: Outcome,
    /// The player's position in centimetres.
    pub position: [i32; 2],
}

/// Marks a step before which the run was resumed. That resets physics contacts, so playback must do the same.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resume {
    pub step: u64,
    /// The new preset, if the run was resumed with a different one.
    pub preset: Option<Preset>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// The high-score board or the daily challenge that the run counts for.
    pub board: Option<String>,
    pub daily: Option<NaiveDate>,
    #[serde(default)]
    pub has_had_stand_ins: bool,
    pub state: SavedState,
    /// Detects edits to the state or the preset, since the state refers to the preset's lists by index.
    pub checksum: String,
}

/// The parts of a file that its checksum covers, as plain JSON, so that the layout of its text does not matter.
#[derive(Serialize, Deserialize)]
struct Checked {
    game: Value,
    preset: Value,
    terms: Value,
    resumes: Value,
    snapshot: CheckedSnapshot,
}

#[derive(Serialize, Deserialize)]
struct CheckedSnapshot {
    state: Value,
}

fn checksum(source: &str) -> serde_json::Result<String> {
    Ok(fingerprint(&serde_json::to_vec(&serde_json::from_str::<Checked>(source)?)?))
}

fn ticks_of(track: &Track) -> u64 {
    track.iter().map(|&(ticks, _)| u64::from(ticks)).sum()
}

fn unrolled(track: &Track) -> impl Iterator<Item = Actions> + '_ {
    track.iter().flat_map(|&(ticks, actions)| repeat_n(actions, ticks as usize))
}

impl Checkpoint {
    pub fn of(step: u64, RunStatus { ticks, score, outcome, position, .. }: RunStatus) -> Self {
        Self {
            step,
            ticks,
            score,
            outcome,
            position: [position.x, position.y].map(|metres| (metres * 100.0).round() as i32),
        }
    }
}

impl Replay {
    pub const SIZE_LIMIT: u64 = 64 * MEGABYTE;

    pub fn new(game: &str, level: &Path, seed: u64, preset: Preset) -> Self {
        let mut replay = Self {
            version: VERSION,
            game: game.into(),
            level: PathBuf::new(),
            fingerprint: String::new(),
            seed,
            preset,
            options: RunOptions::default(),
            run_id: 0,
            checkpoints: Vec::new(),
            resumes: Vec::new(),
            snapshot: None,
            actions: Vec::new(),
            friends: Vec::new(),
        };
        replay.set_level(level);
        replay
    }

    pub fn set_level(&mut self, level: &Path) {
        let inside_project =
            std::env::current_dir().ok().and_then(|project| level.strip_prefix(project).ok());
        self.level =
            inside_project.map_or(level.into(), |path| path.to_string_lossy().replace('\\', "/").into());
    }

    pub fn read(path: &Path) -> Result<Self, BadInput> {
        Self::parse(path, &text::read(path, Self::SIZE_LIMIT)?)
    }

    /// Parses a replay. `path` is only used in error messages.
    pub fn parse(path: &Path, source: &str) -> Result<Self, BadInput> {
        let malformed = |cause| BadInput::new(path, format!("is not a whole replay: {cause}"), RECORD_AGAIN);
        let Versioned { version } = serde_json::from_str(source).map_err(malformed)?;
        check_version(path, version, OLDEST_VERSION..=VERSION)?;
        let replay = match version {
            VERSION => serde_json::from_str(source),
            _ => serde_json::from_str(source).map(migration::replay_3).and_then(serde_json::from_value),
        };
        let replay = Self { version: VERSION, ..replay.map_err(malformed)? };
        for preset in replay.resumes.iter().flat_map(|resume| &resume.preset).chain([&replay.preset]) {
            preset.check(path)?;
        }
        replay.fault(source).map_or(Ok(replay), |cause| Err(BadInput::new(path, cause, RECORD_AGAIN)))
    }

    fn fault(&self, source: &str) -> Option<String> {
        let mut later_presets = self.resumes.iter().flat_map(|resume| &resume.preset);
        Some(if self.options.stress > MOST_ENEMIES {
            format!("`terms.stress` is beyond the limit of {MOST_ENEMIES} enemies")
        } else if self.friends.len().max(self.options.friends as usize) >= MOST_PLAYERS {
            format!("`friends` is beyond the limit of {MOST_PLAYERS} players")
        } else if self
            .friends
            .iter()
            .chain([&self.actions])
            .any(|track| ticks_of(track) > HOUR_LIMIT * 3600 * u64::from(TICKS_PER_SECOND))
        {
            format!("a player's `actions` last beyond the limit of {HOUR_LIMIT} hours")
        } else if self.resumes.len() > RESUME_LIMIT {
            format!("`resumes` has more than the limit of {RESUME_LIMIT} entries")
        } else if !later_presets.all(|later| later.has_same_entries(&self.preset)) {
            "a preset in `resumes` has other entries than `preset`".into()
        } else if checksum(source).ok().as_ref() != Some(&self.snapshot.as_ref()?.checksum) {
            "`snapshot` does not match its checksum: the file has been damaged or edited".into()
        } else {
            return None;
        })
    }

    /// Records that the run is being resumed from its snapshot with this preset.
    pub fn note_resume(&mut self, preset: &Preset) {
        let step = self.ticks();
        self.resumes.pop_if(|last| last.step == step);
        let preset = (preset != self.latest_preset()).then(|| preset.clone());
        // Past the limit the replay may diverge, which is better than a run that cannot be resumed.
        if self.resumes.len() < RESUME_LIMIT {
            self.resumes.push(Resume { step, preset });
        }
    }

    /// The preset that the run was last played with.
    pub fn latest_preset(&self) -> &Preset {
        self.resumes.iter().rev().find_map(|resume| resume.preset.as_ref()).unwrap_or(&self.preset)
    }

    pub fn to_bytes(&self) -> serde_json::Result<Vec<u8>> {
        let mut signed = self.clone();
        if let Some(snapshot) = &mut signed.snapshot {
            snapshot.checksum = checksum(&serde_json::to_string(self)?)?;
        }
        Ok((serde_json::to_string(&signed)? + "\n").into_bytes())
    }

    pub fn write(&self, path: &Path) -> Result<(), Failure> {
        let bytes =
            self.to_bytes().map_err(|cause| Failure::System(format!("{}: {cause}", path.display())))?;
        super::write_whole(path, &bytes)
    }

    pub fn push(&mut self, all: impl Into<AllActions>) {
        let AllActions(all) = all.into();
        let friends = all.iter().rposition(|&actions| actions != Actions::default()).unwrap_or(0);
        if friends > self.friends.len() {
            // A player who first acts now has done nothing so far.
            self.friends.resize(friends, vec![(self.ticks() as u32, Actions::default())]);
        }
        for (track, actions) in [&mut self.actions].into_iter().chain(&mut self.friends).zip(all) {
            match track.last_mut() {
                Some((ticks, last)) if *last == actions => *ticks += 1,
                _ => track.push((1, actions)),
            }
        }
    }

    pub fn ticks(&self) -> u64 {
        ticks_of(&self.actions)
    }

    /// Returns the actions of each tick in turn.
    pub fn actions(&self) -> impl Iterator<Item = AllActions> + '_ {
        let mut friends = Vec::from_iter(self.friends.iter().map(unrolled));
        unrolled(&self.actions).map(move |first| {
            [first]
                .into_iter()
                .chain(friends.iter_mut().map(|track| track.next().unwrap_or_default()))
                .collect()
        })
    }
}
