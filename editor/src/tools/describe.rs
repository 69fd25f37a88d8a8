//! Describes a level as JSON, with the names and the measures that edits take.

use crate::builder::{
    migration::{self, prefab_of},
    outline::rounded,
    placement::{piece_nodes, Piece},
    plan::{OpeningKind, Plan},
    words_of,
};
use game::{
    app::headless_engine,
    game_api::prelude::*,
    games::{
        mansion::scripts::{Door, Photographer, Room, SpawnManager},
        shell_shot::scripts::Bounds,
    },
    scripts::scripted,
    storage::level,
    Failure,
};
use serde_json::{json, Value};

/// Rounds to hundredths, so that no noise from the conversion to `f64` is printed.
fn figure(number: f32) -> Value {
    json!((f64::from(number) * 100.0).round() / 100.0 + 0.0)
}

fn point(spot: Vec2) -> Value {
    json!([figure(rounded(spot).x), figure(rounded(spot).y)])
}

pub fn print(file: &Path) -> Result<(), Failure> {
    let (_engine, assets) = headless_engine()?;
    let mut scene = level::load_playable(file, &assets)?;
    let (game, root) = (super::game_of(&scene, file)?, scene.graph.get_root());
    migration::update(&mut scene.graph, root, &assets);
    let (graph, plan) = (&scene.graph, Plan::read(&scene.graph));
    let name = |node: Handle<Node>| graph.try_get_node(node).ok().map(|node| node.name());
    let pieces = Vec::from_iter(piece_nodes(graph, root).map(|node| Piece::of(node, graph)));
    let pieces_of = |room: Option<Handle<Node>>| {
        Vec::from_iter(pieces.iter().filter(|piece| piece.room(&plan).map(|room| room.node) == room).map(|piece| {
            let Piece { node, pose, .. } = *piece;
            let above = pose.place.y - piece.room(&plan).map_or(0.0, |room| room.floor);
            json!({ "name": name(node), "prefab": prefab_of(&graph[node], &assets), "at": point(pose.place.xz()), "above_floor": figure(above), "yaw": figure(pose.yaw.to_degrees().round().rem_euclid(360.0)) })
        }))
    };
    let mut description = json!({ "game": game, "title": name(root), "pieces": pieces_of(None) });
    if let Some((.., bounds)) = scripted::<Bounds>(graph).next() {
        description["bounds"] = point(*bounds.size);
    }
    if let Some((.., manager)) = scripted::<SpawnManager>(graph).next() {
        description["ghosts"] = json!(*manager.ghost_count);
        description["start"] = json!(scripted::<Photographer>(graph).next().map(|(_, node, _)| {
            json!({ "room": plan.room_around(node.global_position()).map(|room| &room.name), "at": point(node.global_position().xz()) })
        }));
        description["rooms"] = Value::from_iter(plan.rooms.iter().map(|room| {
            let limits = graph[room.node].try_get_script::<Room>().map(|script| [*script.min_ghosts, *script.max_ghosts]);
            json!({
                "name": room.name, "storey": room.storey(), "outline": Value::from_iter(room.outline.iter().copied().map(point)),
                "height": figure(room.height), "outdoor": room.is_outdoor, "gallery_width": figure(room.gallery_width),
                "trim": room.style.trim, "ghosts": limits, "pieces": pieces_of(Some(room.node)),
            })
        }));
        description["openings"] = Value::from_iter(plan.openings.iter().map(|opening| {
            let rooms = plan.sides(opening).into_iter().take(if opening.kind == OpeningKind::Window { 1 } else { 2 }).flatten();
            json!({
                "name": name(opening.node), "kind": format!("{:?}", opening.kind).to_lowercase(), "at": point(opening.middle),
                "rooms": Vec::from_iter(rooms.map(|room| &room.name)), "key": graph[opening.node].try_get_script::<Door>().and_then(|door| name(*door.key)),
            })
        }));
        description["stairs"] = Value::from_iter(plan.stairs.iter().map(|(node, stairs)| {
            let [from, to] = plan.ends(stairs).map(|room| room.map(|room| &room.name));
            json!({ "name": name(*node), "from": from, "to": to, "foot": point(stairs.foot.xz()), "shape": words_of(stairs.shape.as_ref(), '_') })
        }));
        description["events"] = Value::from_iter(game::games::mansion::event_reader::in_order(graph).into_iter().map(|(_, node, event)| {
            let actions = event.actions.iter().map(|action| json!({ "do": words_of(action.verb.as_ref(), '_'), "target": name(action.target), "text": action.text, "wait": figure(action.wait) }));
            json!({
                "name": node.name(), "when": words_of(event.when.as_ref(), '_'),
                "subjects": Vec::from_iter(event.subjects.iter().map(|&subject| name(subject))), "actions": Value::from_iter(actions),
                "chapter": *event.chapter, "role": words_of(event.role.as_ref(), '_'), "goal": *event.goal,
                "after": Vec::from_iter(event.after.iter().map(|&other| name(other))),
                "until": Vec::from_iter(event.until.iter().map(|&other| name(other))),
            })
        }));
    }
    println!("{description}");
    Ok(())
}
