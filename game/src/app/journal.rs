//! The engine's log: kept in the user's folder, off standard output, and watched for errors.

use crate::{files::assets::damaged, BadInput};
use fyrox::core::log::{Log, LogMessage, MessageKind};
use std::{
    fs::{self, File},
    path::Path,
    sync::mpsc::{self, Receiver},
};

/// The engine logs this as an error, but the game is meant to play from a folder that it may not write to.
const HARMLESS: &str = "Unable to write the resource registry";

pub struct Journal {
    messages: Receiver<LogMessage>,
    errors: u32,
}

impl Journal {
    pub fn open(user_folder: &Path) -> Self {
        let logs = user_folder.join("logs");
        match fs::create_dir_all(&logs).and_then(|()| File::create(logs.join("game.log"))) {
            Ok(file) => Log::set_file(Some(file)),
            Err(cause) => eprintln!("warning: {}: no log can be kept here: {cause}", logs.display()),
        }
        Self::listen()
    }

    /// With no file.
    pub fn listen() -> Self {
        let (sender, messages) = mpsc::channel();
        Log::add_listener(sender);
        Self { messages, errors: 0 }
    }

    /// Refuses a scene if the engine has logged an error since they were last counted: it drops
    /// a script or a node that it cannot read, and carries on.
    pub fn check_loading(&mut self, scene: &Path) -> Result<(), BadInput> {
        self.new_errors()
            .next()
            .map_or(Ok(()), |cause| Err(damaged(scene, cause.lines().next().unwrap_or_default())))
    }

    /// The script, plugin and resource errors so far.
    pub fn count_errors(&mut self) -> u32 {
        self.errors += self.new_errors().count() as u32;
        self.errors
    }

    fn new_errors(&self) -> impl Iterator<Item = String> + '_ {
        let errors = self.messages.try_iter().filter(|message| message.kind == MessageKind::Error);
        errors.map(|message| message.content).filter(|content| !content.starts_with(HARMLESS))
    }
}
