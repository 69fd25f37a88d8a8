//! The Fyrox editor with the game's plugin, and the commands that make and mend levels.

mod draft;
mod navmesh;
mod outlines;
mod screen_preview;
mod surveyor;
mod workbench;

use clap::{Parser, Subcommand};
use game::Failure;
use std::{path::PathBuf, process::ExitCode};

#[derive(Parser)]
#[command(name = "shutter-manor-editor", version, about, args_conflicts_with_subcommands = true)]
struct Flags {
    /// The scene or the .ui screen to open [default: the mansion]
    scene: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Rebuild a mansion level's navmesh around its walls and furniture
    Bake { scene: PathBuf },
    /// Draft the shipped materials, prefabs, screens and scenes again from editor/art, keeping any edited since
    Draft,
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    // Made absolute before the working directory moves to the project.
    let absolute = |path: PathBuf| std::path::absolute(&path).unwrap_or(path);
    let result: Result<(), Failure> = match flags.command {
        Some(Command::Bake { scene }) => navmesh::bake_file(&absolute(scene)),
        Some(Command::Draft) => draft::everything(),
        None => workbench::open(flags.scene.map(absolute)),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
