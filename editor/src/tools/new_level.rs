//! A level to start from: one furnished room or a shipped arena with less in it, or only a level's managers.

use super::{title_of, write_new};
use crate::{
    builder::{migration, names::named_nodes},
    draft::nodes,
};
use fyrox::utils::navmesh::Navmesh;
use game::{
    app::{headless_engine, GAMES},
    game_api::{self, prelude::*},
    games::{
        mansion::scripts::{Room, SpawnManager},
        shell_shot::scripts::{Current, Shoal},
        survivors::scripts::Chunk,
    },
    storage::level,
    Failure,
};

const STARTER_HOUSE: &str = "scenes/templates/house.rgs";

pub fn write(id: &str, file: &Path, is_empty: bool) -> Result<(), Failure> {
    if file.extension().is_none_or(|extension| extension != "rgs") {
        return Err(
            BadInput::new(file, "the editor would not open a level of this name", "End it in .rgs.").into()
        );
    }
    let (_engine, assets) = headless_engine()?;
    let arena = game_api::by_id(GAMES, id).filter(|game| game.info().is_diorama);
    let mut scene =
        level::load(arena.map_or(STARTER_HOUSE.as_ref(), |game| game.info().default_level()), &assets)?;
    let (root, graph) = (scene.graph.get_root(), &mut scene.graph);
    graph[root].set_name(title_of(file));
    migration::update(graph, root, &assets);
    thin_out(graph);
    if is_empty {
        empty(graph);
    }
    nodes::give_stable_ids(graph, &title_of(file));
    write_new(file, level::to_text(&mut scene)?.as_bytes())?;
    println!("wrote {}", file.display());
    Ok(())
}

/// Keeps two of each kind of thing, to show how more are added.
fn thin_out(graph: &mut Graph) {
    let top = graph[graph.get_root()].children().to_vec();
    let groups =
        top.iter().filter(|&&group| ["Spawners", "Obstacles", "Shoals"].contains(&graph[group].name()));
    let chunks = top.iter().filter(|&&node| graph[node].has_script::<Chunk>());
    let spare = Vec::from_iter(
        groups.flat_map(|&group| graph[group].children().iter().skip(2)).chain(chunks.skip(2)).copied(),
    );
    spare.into_iter().for_each(|node| graph.remove_node(node));
}

fn empty(graph: &mut Graph) {
    let is_content = |node: &Node| {
        node.is_resource_instance_root()
            || node.has_script::<Room>()
            || node.has_script::<Shoal>()
            || node.has_script::<Current>()
    };
    for node in Vec::from_iter(named_nodes(graph, graph.get_root())) {
        if graph.try_get_node(node).is_ok_and(is_content) {
            graph.remove_node(node);
        }
    }
    super::navmesh::store(Navmesh::default(), graph);
    graph
        .linear_iter_mut()
        .filter_map(|node| node.try_get_script_mut::<SpawnManager>())
        .for_each(|manager| *manager.ghost_count = 1);
}
