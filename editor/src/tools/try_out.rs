//! Plays a level, from its start or from a place in it.

use crate::builder::plan::Plan;
use game::{
    app::headless_engine,
    game_api::prelude::*,
    games::{mansion::scripts::Photographer, shell_shot::scripts::Oyster},
    scripts::scripted,
    storage::{self, level},
    Failure,
};
use std::{env, process::Command};

/// The game is shipped and built beside the editor.
pub fn game_program() -> std::path::PathBuf {
    env::current_exe().unwrap_or_default().with_file_name(format!("shutter-manor{}", env::consts::EXE_SUFFIX))
}

/// Starts the game on a level. `from` is x, z and yaw in degrees. The level's own file is not changed.
pub fn play(file: &Path, from: Option<[f32; 3]>, storey: i32, flags: &[String]) -> Result<(), Failure> {
    let system = |cause: std::io::Error| Failure::System(format!("The game cannot be started: {cause}"));
    let ((_engine, assets), folder) = (headless_engine()?, tempfile::tempdir().map_err(system)?);
    let mut played = file.to_owned();
    if let Some(from) = from {
        if !from.iter().all(|figure| figure.abs() < 10_000.0) {
            return Err(BadInput::new(
                file,
                "`--from` is not a place in the level",
                "Give x and z in metres, and a yaw in degrees.",
            )
            .into());
        }
        let mut scene = level::load(file, &assets)?;
        move_start(&mut scene.graph, from, storey);
        played = folder.path().join(file.file_name().unwrap_or_default());
        storage::write_whole(&played, level::to_text(&mut scene)?.as_bytes())?;
    }
    if !game_program().is_file() {
        return Err(BadInput::new(
            &game_program(),
            "is missing",
            "Keep the game beside the editor. In a checkout, run `cargo build --workspace`.",
        )
        .into());
    }
    match Command::new(game_program()).arg("--scene").arg(played).args(flags).status().map_err(system)?.code()
    {
        Some(0) => Ok(()),
        Some(2) => Err(BadInput::new(file, "the game refused it", "Correct what it says above.").into()),
        _ => Err(Failure::System("The game did not end well.".into())),
    }
}

/// Moves the player's start in the Mansion or Shell Shot. The other games are endless and alike everywhere.
fn move_start(graph: &mut Graph, [x, z, yaw]: [f32; 3], storey: i32) {
    let start = scripted::<Photographer>(graph)
        .map(|found| found.0)
        .chain(scripted::<Oyster>(graph).map(|found| found.0))
        .next();
    if let Some(start) = start {
        let plan = Plan::read(graph);
        let height =
            if plan.rooms.is_empty() { graph[start].global_position().y } else { plan.floor_of(storey) };
        graph.link_nodes(start, graph.get_root());
        graph[start].set_position(Vec3::new(x, height, z));
        graph[start].set_rotation_y(yaw.to_radians());
    }
}
