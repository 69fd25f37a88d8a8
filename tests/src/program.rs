//! Runs the real programs, each test in a folder of its own.

use crate::project_file;
use fyrox::walkdir::WalkDir;
use game::{session::Report, storage::folders::ROOT_VARIABLE};
use std::{
    env::consts::EXE_SUFFIX,
    fs,
    path::{Path, PathBuf},
    process::Command,
};
use tempfile::TempDir;

pub const GAME: &str = "shutter-manor";
pub const EDITOR: &str = "shutter-manor-editor";

/// The working directory and the user's folder of the programs that a test starts.
pub struct Sandbox {
    folder: TempDir,
    project: PathBuf,
}

pub struct Exit {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Default for Sandbox {
    fn default() -> Self {
        // The name has spaces and non-ASCII letters, so that every test also tries an awkward path.
        Self { folder: TempDir::with_prefix("Zoë 幽霊 ").unwrap(), project: project_file("") }
    }
}

impl Sandbox {
    /// A sandbox with a copy of `data` and `scenes` under `project`, for the test to damage.
    pub fn with_own_project() -> Self {
        let mut sandbox = Self::default();
        sandbox.project = sandbox.path("project");
        sandbox.copy_project(&["data", "scenes", "editor/shipped.json"]);
        sandbox
    }

    /// Copies these files and folders of the project to under `project`.
    pub fn copy_project(&self, paths: &[&str]) {
        let original = project_file("");
        for entry in paths.iter().flat_map(|path| WalkDir::new(original.join(path))).flatten() {
            let copy = self.path("project").join(entry.path().strip_prefix(&original).unwrap());
            // The registry is skipped, because the engine rewrites it while other tests run.
            if entry.file_type().is_file() && !copy.ends_with("resources.registry") {
                fs::create_dir_all(copy.parent().unwrap())
                    .and_then(|()| fs::copy(entry.path(), copy))
                    .unwrap();
            }
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    /// Copies a file into the sandbox, keeping its name.
    pub fn fetch(&self, file: &Path) {
        fs::copy(file, self.folder.path().join(file.file_name().unwrap())).unwrap();
    }

    /// `arguments` are split at spaces. There is no display unless the test adds one.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(built(program));
        command.current_dir(self.folder.path()).env(ROOT_VARIABLE, &self.project);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").args(arguments.split_whitespace());
        if program == GAME {
            command.args(["--user-dir", "user"]);
        }
        command
    }

    pub fn game(&self, arguments: &str) -> Exit {
        Exit::of(&mut self.command(GAME, arguments))
    }

    pub fn editor(&self, arguments: &str) -> Exit {
        Exit::of(&mut self.command(EDITOR, arguments))
    }

    /// The report of a headless run, which must succeed.
    pub fn report(&self, arguments: &str) -> Report {
        let exit = self.game(&format!("--headless --report - {arguments}"));
        assert_eq!(exit.status, Some(0), "{}", exit.stderr);
        serde_json::from_str(&exit.stdout).expect("standard output holds the report and nothing else")
    }
}

impl Exit {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        Self { status: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }

    /// Asserts an orderly exit with that status, and a message with all of these words.
    #[track_caller]
    pub fn assert_ends(&self, status: i32, words: &[&str]) {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        assert!(!self.stderr.contains("panicked"), "{}", self.stderr);
        for word in words {
            assert!(self.stderr.contains(word), "`{word}` is not in: {}", self.stderr);
        }
    }
}

/// Finds a built program. Cargo builds both for their own packages' tests, in the folder above the tests.
pub fn built(program: &str) -> PathBuf {
    let this = std::env::current_exe().unwrap();
    let mut candidates = this.ancestors().take(3).map(|folder| folder.join(format!("{program}{EXE_SUFFIX}")));
    candidates.find(|path| path.is_file()).expect("run `cargo build` first, or test the whole workspace")
}
