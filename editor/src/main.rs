//! The Fyrox editor with the game's plugin, and the commands that make, check and ship levels.

mod builder;
mod draft;
mod tools;
mod workbench;

use clap::{
    builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser},
    Parser, Subcommand,
};
use game::{app::GAMES, Failure};
use std::{path::PathBuf, process::ExitCode};
use tools::{
    benchmark, catalogue, check, describe, edit_file, export, import, navmesh, new_level, packing, try_out,
};

/// Reading a scene is mostly small allocations, which the system's allocator is slower at.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
#[command(name = "shutter-manor-editor", version, about, args_conflicts_with_subcommands = true)]
struct Flags {
    /// The scene or the .ui screen to open [default: the mansion]
    #[arg(value_parser = absolute())]
    scene: Option<PathBuf>,

    /// Rewrite this file with the texts on screen and their places, as JSON, for tests
    #[arg(long, value_name = "FILE", value_parser = absolute())]
    state: Option<PathBuf>,

    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Write a small playable level to start from; it never overwrites
    New {
        #[arg(value_parser = PossibleValuesParser::new(GAMES.iter().map(|game| game.id())))]
        game: String,
        #[arg(value_parser = absolute())]
        file: PathBuf,
        /// Leave out everything but the level's managers
        #[arg(long)]
        empty: bool,
    },
    /// Run each line of a file as an edit of a level, and save it
    Edit {
        #[arg(value_parser = absolute())]
        scene: PathBuf,
        /// A file with one JSON edit to a line; - is standard input
        edits: PathBuf,
    },
    /// Print a level's rooms, openings, stairs, pieces and events as JSON
    Describe {
        #[arg(value_parser = absolute())]
        scene: PathBuf,
    },
    /// Time the building tools on a house of 40 furnished rooms
    Benchmark,
    /// Look for faults in levels, packs and presets [default: all in scenes and data/tuning]
    Check {
        #[arg(value_parser = absolute())]
        files: Vec<PathBuf>,
        /// Also have the skilled bot play each level
        #[arg(long)]
        play: bool,
    },
    /// Play a level
    #[command(allow_negative_numbers = true)]
    Play {
        #[arg(value_parser = absolute())]
        scene: PathBuf,
        /// Start at this place, facing so many degrees from +z (the Mansion and Shell Shot)
        #[arg(long, num_args = 3, value_names = ["X", "Z", "YAW"])]
        from: Option<Vec<f32>>,
        /// The storey that --from is on
        #[arg(long, default_value = "0", requires = "from")]
        storey: i32,
        /// Flags for the game
        #[arg(last = true)]
        flags: Vec<String>,
    },
    /// Make a prefab from a .glb or .gltf model
    Import(import::Order),
    /// Make one file of a level and whatever it needs beyond the shipped assets
    Pack {
        #[arg(value_parser = absolute())]
        scene: PathBuf,
        #[arg(long, value_name = "FILE", value_parser = absolute())]
        out: PathBuf,
    },
    /// Turn a pack back into a level, with its assets in data/own
    Unpack {
        #[arg(value_parser = absolute())]
        pack: PathBuf,
        #[arg(long, value_name = "FILE", value_parser = absolute())]
        out: PathBuf,
    },
    /// Make a zip of the whole game, which a player unpacks and starts
    Export(export::Order),
    /// Rebuild a mansion level's navmesh around its walls and furniture
    Bake {
        #[arg(value_parser = absolute())]
        scene: PathBuf,
    },
    /// Open scenes and screens of the project in the editor, with no window, and save them again
    Resave {
        #[arg(required = true, value_parser = absolute())]
        files: Vec<PathBuf>,
    },
    /// Draft the shipped materials, prefabs and screens again from editor/art, keeping any edited since
    Draft,
    /// Record all that is in data as shipped, so that packs leave it out
    Catalogue,
}

/// Parses a path and makes it absolute, because the working directory later changes to the project.
fn absolute() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(std::path::absolute)
}

fn main() -> ExitCode {
    let flags = Flags::parse();
    let result: Result<(), Failure> = match flags.command {
        Some(Command::New { game, file, empty }) => new_level::write(&game, &file, empty),
        Some(Command::Edit { scene, edits }) => edit_file::run(
            &scene,
            (edits.as_os_str() != "-").then(|| std::path::absolute(&edits).unwrap_or(edits)).as_deref(),
        ),
        Some(Command::Describe { scene }) => describe::print(&scene),
        Some(Command::Benchmark) => benchmark::run(),
        Some(Command::Check { files, play }) => check::report_on(files, play),
        Some(Command::Play { scene, from, storey, flags }) => {
            try_out::play(&scene, from.and_then(|place| place.try_into().ok()), storey, &flags)
        }
        Some(Command::Import(order)) => import::run(&order),
        Some(Command::Pack { scene, out }) => packing::write(&scene, &out),
        Some(Command::Unpack { pack, out }) => tools::unpacking::write(&pack, &out),
        Some(Command::Export(order)) => export::run(&order),
        Some(Command::Bake { scene }) => navmesh::bake_file(&scene),
        Some(Command::Resave { files }) => workbench::resave(files),
        Some(Command::Draft) => draft::everything(),
        Some(Command::Catalogue) => catalogue::write(),
        None => workbench::open(flags.scene, flags.state),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
