//! The engine's log: kept in the user's folder, off standard output, and watched for errors.

use super::Setup;
use crate::{
    files::{assets::damaged, folders},
    BadInput,
};
use fyrox::core::log::{Log, LogMessage, MessageKind};
use std::{
    fs::{self, File},
    path::Path,
    sync::mpsc::{self, Receiver},
};

/// The engine logs this as an error, but playing on in silence is intended.
const NO_SOUND_DEVICE: &str = "Unable to initialize audio output device";

pub struct Journal {
    messages: Receiver<LogMessage>,
    errors: u32,
}

impl Journal {
    pub fn open(user_folder: Option<&Path>) -> Self {
        Log::enable_writing_to_stdout(false);
        if let Some(folder) = user_folder.map(Path::to_path_buf).or_else(folders::default_user_folder) {
            let logs = folder.join("logs");
            match fs::create_dir_all(&logs).and_then(|()| File::create(logs.join("game.log"))) {
                Ok(file) => Log::set_file(Some(file)),
                Err(cause) => eprintln!("warning: {}: no log can be kept here: {cause}", logs.display()),
            }
        }
        let (sender, messages) = mpsc::channel();
        Log::add_listener(sender);
        Self { messages, errors: 0 }
    }

    /// Loads a level, and refuses it if the engine logged an error meanwhile: the engine drops a
    /// script or a node that it cannot read, and carries on.
    pub fn check_loading(
        &mut self,
        load: impl FnOnce() -> Result<Setup, BadInput>,
    ) -> Result<Setup, BadInput> {
        self.new_errors().for_each(drop);
        let setup = load()?;
        match self.new_errors().next() {
            Some(cause) => Err(damaged(&setup.level, cause.lines().next().unwrap_or_default())),
            None => Ok(setup),
        }
    }

    /// The script, plugin and resource errors so far.
    pub fn count_errors(&mut self) -> u32 {
        self.errors += self.new_errors().count() as u32;
        self.errors
    }

    fn new_errors(&self) -> impl Iterator<Item = String> + '_ {
        let errors = self.messages.try_iter().filter(|message| message.kind == MessageKind::Error);
        errors.map(|message| message.content).filter(|content| !content.starts_with(NO_SOUND_DEVICE))
    }
}
