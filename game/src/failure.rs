//! The reasons for which a program stops early, worded for the person who started it.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    process::ExitCode,
};

/// Describes a file that cannot be used: its path, what is wrong with it, and how to fix it.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}: {cause}\n{remedy}", file.display())]
pub struct BadInput {
    pub file: PathBuf,
    /// What is wrong, starting with the position in the file if there is one.
    pub cause: String,
    pub remedy: String,
}

impl BadInput {
    pub fn new(file: &Path, cause: impl Display, remedy: &str) -> Self {
        Self { file: file.into(), cause: cause.to_string(), remedy: remedy.into() }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    BadInput(#[from] BadInput),
    /// The machine lacks something, such as a display or room on the disk.
    #[error("{0}")]
    System(String),
    /// A bug in the program itself.
    #[error("Shutter Manor crashed: {0}")]
    Crash(String),
}

impl Failure {
    /// Prints the failure, and returns the status that the program should exit with.
    pub fn report(self) -> ExitCode {
        eprintln!("error: {self}");
        if crate::system::is_stderr_invisible() {
            crate::system::message_box(&self.to_string());
        }
        ExitCode::from(match self {
            Self::BadInput(_) => 2,
            Self::System(_) | Self::Crash(_) => 1,
        })
    }
}
