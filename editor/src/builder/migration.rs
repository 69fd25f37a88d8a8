//! Readies a level of release 0.1.0 for the building tools. It changes nothing in how it plays.

use super::{names::named_nodes, paint::WALLS, plan::Plan, transaction::child_named};
use crate::draft::nodes::{attach, named, pivot};
use fyrox::scene::mesh::Mesh;
use game::{
    game_api::prelude::*,
    games::{
        mansion::{
            level_reader::SHELL,
            scripts::{Opening, Room, RoomStyle},
        },
        shell_shot::scripts::Obstacle,
    },
    scripts::scripted,
};

/// The path in `data/prefabs` of the prefab that a node is an instance of, without its extension.
pub fn prefab_of(node: &Node, assets: &Assets) -> Option<String> {
    let path = assets
        .manager
        .resource_path(node.resource().filter(|_| node.is_resource_instance_root())?)?
        .with_extension("");
    Some(path.strip_prefix("data/prefabs").unwrap_or(&path).to_string_lossy().replace('\\', "/"))
}

pub fn update(graph: &mut Graph, root: Handle<Node>, assets: &Assets) {
    graph.update_hierarchical_data();
    let rooms = Vec::from_iter(
        scripted::<Room>(graph).filter(|(.., room)| room.style.trim.is_empty()).map(|found| found.0),
    );
    rooms.into_iter().for_each(|room| read_shell(room, graph, assets));
    give_obstacles_their_shade(graph, root, assets);
    graph.update_hierarchical_data();
}

/// The release kept a room's style, windows and doorless doorways only in the walls that it had built.
fn read_shell(room: Handle<Node>, graph: &mut Graph, assets: &Assets) {
    let shell = child_named(graph, room, SHELL).map_or(Vec::new(), |shell| graph[shell].children().to_vec());
    let kit = Vec::from_iter(
        shell
            .into_iter()
            .filter_map(|node| Some((node, prefab_of(&graph[node], assets)?.replace("house/", "")))),
    );
    let material = |piece: &dyn Fn(&str) -> bool, part: &str| {
        let (node, _) = kit.iter().find(|(_, name)| piece(name))?;
        Some(
            graph
                .try_get_of_type::<Mesh>(named(graph, *node, part))
                .ok()?
                .surfaces()
                .first()?
                .material()
                .clone(),
        )
    };
    let style = RoomStyle {
        trim: kit
            .iter()
            .map(|(_, name)| name.as_str())
            .find(|name| WALLS.contains(name))
            .unwrap_or(WALLS[0])
            .into(),
        paper: material(&|name| WALLS.contains(&name), "Paper"),
        floor: material(&|name| name == "floor", "Body"),
        ceiling: material(&|name| name == "ceiling", "Body"),
    };
    graph.try_get_script_of_mut::<Room>(room).into_iter().for_each(|script| script.style = style.clone());
    for (module, name) in kit {
        let (place, is_window) = (graph[module].global_position(), name.ends_with("_window"));
        let is_known =
            || Plan::read(graph).openings.iter().any(|opening| (opening.middle - place.xz()).norm() < 0.5);
        if is_window || (name.ends_with("wall_door") && !is_known()) {
            let mut node =
                pivot(&format!("{} {}", graph[room].name(), if is_window { "window" } else { "arch" }));
            node.add_script(Opening { is_window: is_window.into() });
            node.set_local_transform(graph[module].local_transform().clone());
            let node = attach(graph, room, node);
            graph.update_hierarchical_data_for_descendants(node);
        }
    }
}

/// The shade under a rock was a piece of its own, which stayed behind when the rock was moved or deleted.
fn give_obstacles_their_shade(graph: &mut Graph, root: Handle<Node>, assets: &Assets) {
    let is_shade =
        |&node: &Handle<Node>| prefab_of(&graph[node], assets).is_some_and(|name| name.ends_with("_shade"));
    for shade in Vec::from_iter(named_nodes(graph, root).filter(is_shade)) {
        let spot = graph[shade].global_position().xz();
        let owner = scripted::<Obstacle>(graph)
            .find(|(_, node, _)| (node.global_position().xz() - spot).norm() < 0.3)
            .map(|found| found.0);
        match owner {
            Some(owner) => game::engine_fixes::link_in_place(shade, owner, graph),
            None => graph.remove_node(shade),
        }
    }
}
