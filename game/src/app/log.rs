//! The engine's log: kept in the user's folder, off standard output, and watched for errors.

use crate::{storage::assets::damaged, BadInput};
use fyrox::core::log::{Log, LogMessage, MessageKind};
use std::{
    fs::{self, File},
    path::Path,
    sync::mpsc::{self, Receiver},
};

/// This engine error is ignored, because the game must be playable from a read-only folder.
const HARMLESS: &str = "Unable to write the resource registry";

pub struct ErrorLog {
    messages: Receiver<LogMessage>,
    errors: u32,
}

impl ErrorLog {
    pub fn open(user_folder: &Path) -> Self {
        let logs = user_folder.join("logs");
        match fs::create_dir_all(&logs).and_then(|()| File::create(logs.join("game.log"))) {
            Ok(file) => Log::set_file(Some(file)),
            Err(cause) => eprintln!("warning: {}: no log can be kept here: {cause}", logs.display()),
        }
        Self::listen()
    }

    /// Watches the log for errors without writing it to a file.
    pub fn listen() -> Self {
        let (sender, messages) = mpsc::channel();
        Log::add_listener(sender);
        Self { messages, errors: 0 }
    }

    /// Refuses a scene if the engine has logged an error since the last count. The engine itself just drops a
    /// script or node that it cannot read and carries on.
    pub fn check_loading(&mut self, scene: &Path) -> Result<(), BadInput> {
        self.new_errors()
            .next()
            .map_or(Ok(()), |cause| Err(damaged(scene, cause.lines().next().unwrap_or_default())))
    }

    /// Returns the number of script, plugin and resource errors logged so far.
    pub fn count_errors(&mut self) -> u32 {
        self.errors += self.new_errors().count() as u32;
        self.errors
    }

    fn new_errors(&self) -> impl Iterator<Item = String> + '_ {
        let errors = self.messages.try_iter().filter(|message| message.kind == MessageKind::Error);
        errors.map(|message| message.content).filter(|content| !content.starts_with(HARMLESS))
    }
}
