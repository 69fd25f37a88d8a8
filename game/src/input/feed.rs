//! Where controller events come from, and the log that they are copied to.

use super::{hardware::Hardware, read_log, RawEvent};
use crate::BadInput;
use std::{
    collections::VecDeque,
    fs::File,
    io::Write,
    path::{Path, PathBuf},
};

pub struct ControllerFeed {
    hardware: Option<Hardware>,
    playback: VecDeque<RawEvent>,
    log: Option<(PathBuf, File)>,
}

impl ControllerFeed {
    /// A log to play back takes the place of the real controllers.
    pub fn open(playback: Option<&Path>, log: Option<&Path>) -> Result<Self, BadInput> {
        let events = playback.map(read_log).transpose()?;
        let create = |path: &Path| {
            if playback.is_some_and(|playback| playback.canonicalize().ok() == path.canonicalize().ok()) {
                return Err(BadInput::new(
                    path,
                    "is the log being played",
                    "Name another file to record to.",
                ));
            }
            let file = File::create(path)
                .map_err(|cause| BadInput::new(path, cause, "Name a file that may be written to."))?;
            Ok((path.to_path_buf(), file))
        };
        Ok(Self {
            log: log.map(create).transpose()?,
            hardware: if events.is_none() { Hardware::connect() } else { None },
            playback: events.unwrap_or_default().into(),
        })
    }

    /// Returns the events up to `now`, which is in milliseconds.
    pub fn events(&mut self, now: u64) -> Vec<RawEvent> {
        let mut events: Vec<_> =
            std::iter::from_fn(|| self.playback.pop_front_if(|event| event.time <= now)).collect();
        events.extend(self.hardware.iter_mut().flat_map(|hardware| hardware.events(now)));
        // The write is unbuffered, so that the log is complete however the game ends.
        if let Some((path, file)) = self.log.as_mut().filter(|_| !events.is_empty()) {
            let lines: String = events.iter().map(|event| event.to_line() + "\n").collect();
            if let Err(cause) = file.write_all(lines.as_bytes()) {
                eprintln!(
                    "warning: {}: the log stops here, as it cannot be written: {cause}",
                    path.display()
                );
                self.log = None;
            }
        }
        events
    }

    pub fn rumble(&mut self, strength: f32, seconds: f32) {
        self.hardware.iter_mut().for_each(|hardware| hardware.rumble(strength, seconds));
    }
}
