//! A small playable level to start from: one furnished room, or a shipped arena with less in it.

use super::{title_of, write_new};
use crate::draft::{house, nodes, Drafter};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use game::{app::headless_engine, game_api, storage::level, BadInput, Failure};
use std::path::Path;

pub fn write(id: &str, file: &Path) -> Result<(), Failure> {
    if file.extension().is_none_or(|extension| extension != "rgs") {
        return Err(
            BadInput::new(file, "the editor would not open a level of this name", "End it in .rgs.").into()
        );
    }
    let (_engine, assets) = headless_engine()?;
    let mut scene = match game_api::by_id(game::app::GAMES, id).filter(|game| game.info().is_diorama) {
        Some(game) => level::load(game.info().default_level(), &assets)?,
        None => house::starter(&Drafter::without_record(assets), "")?,
    };
    let root = scene.graph.get_root();
    scene.graph[root].set_name(title_of(file));
    thin_out(&mut scene.graph);
    nodes::give_stable_ids(&mut scene.graph, &title_of(file));
    write_new(file, level::to_text(&mut scene)?.as_bytes())?;
    println!("wrote {}", file.display());
    Ok(())
}

/// Keeps two of each kind of thing, to show how more are added.
fn thin_out(graph: &mut Graph) {
    let top = graph[graph.get_root()].children().to_vec();
    let groups =
        top.iter().filter(|&&group| ["Spawners", "Obstacles", "Shoals"].contains(&graph[group].name()));
    let chunks =
        top.iter().filter(|&&node| graph[node].has_script::<game::games::survivors::scripts::Chunk>());
    let spare = Vec::from_iter(
        groups.flat_map(|&group| graph[group].children().iter().skip(2)).chain(chunks.skip(2)).copied(),
    );
    spare.into_iter().for_each(|node| graph.remove_node(node));
}
