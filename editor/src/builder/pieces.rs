//! Places, moves, copies and deletes the pieces of a house or an arena, and the player's start.

use super::{
    arena,
    migration::prefab_of,
    names,
    outline::check_spot,
    placement::{piece_nodes, pieces_in, Mount, Piece, Pose, Shape, Site},
    plan::{Plan, Room},
    within, NodeRef, Refusal, Transaction,
};
use game::{
    game_api::prelude::*,
    games::mansion::{
        event_reader::NOTE_LIMIT,
        scripts::{scripted, Note, Photographer, SpawnManager},
    },
};
use rules::{ground::yaw_of, polygon};
use serde::Deserialize;

const HIGHEST_OUTDOORS: f32 = 30.0;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub prefab: String,
    /// An arena has no rooms.
    pub room: Option<NodeRef>,
    pub near: Vec2,
    pub yaw: Option<f32>,
    pub name: Option<String>,
    /// Metres above the floor, for a piece that is on a wall or has no collider.
    pub height: Option<f32>,
    /// True for a piece that an event shows later.
    #[serde(default)]
    pub hidden: bool,
}

pub fn is_a_house(graph: &Graph) -> bool {
    scripted::<SpawnManager>(graph).next().is_some()
}

fn radians(degrees: Option<f32>) -> Result<Option<f32>, Refusal> {
    degrees.map(|degrees| within("yaw", degrees, -720.0..=720.0).map(f32::to_radians)).transpose()
}

/// Snaps a piece that is in the level into a room, or on to the ground of an arena.
pub fn drop_in(
    node: Handle<Node>,
    room: Option<&Room>,
    near: Vec2,
    yaw: Option<f32>,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (near, name) = (check_spot(near)?, level.graph()[node].name_owned());
    let (parent, pose) = match room {
        Some(room) => {
            if !room.contains(near) && polygon::distance_to_edge(&room.outline, near) > 1.0 {
                return Err(format!("[{}, {}] is not in `{}`", near.x, near.y, room.name));
            }
            let mut others = pieces_in(room, plan, level.graph(), level.root);
            others.retain(|other| other.node != node);
            let (pose, fault) =
                Site::new(room, plan, others).land(&Shape::of(node, level.graph()), near, yaw);
            fault
                .map_or(Ok((room.node, pose)), |fault| Err(format!("`{name}` does not fit there: {fault}")))?
        }
        None if is_a_house(level.graph()) => return Err("a piece of a house needs a `room`".into()),
        None => (
            arena::parent_at(near, level.graph(), level.root),
            Pose { place: raised(near, 0.0), yaw: yaw.unwrap_or(0.0) },
        ),
    };
    level.reparent(node, parent);
    level.put(node, pose.place, pose.yaw);
    Ok(node)
}

pub fn place(place: &Place, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let prefab = level.prefab(&place.prefab)?;
    if game::scripts::of_prefab::<game::games::mansion::scripts::Ghost>(&prefab).is_some() {
        return super::level_settings::cast(prefab, level);
    }
    let room = place.room.as_ref().map(|room| plan.room(room, level.graph())).transpose()?;
    let node = level.instantiate(&place.prefab, level.root)?;
    if piece_nodes(level.graph(), level.root).all(|piece| piece != node)
        || (room.is_some() && is_kit(&level.graph()[node], level.assets))
    {
        return Err(format!(
            "`{}` is not a piece to place; walls, doors, stairs, keys and the start have edits of their own",
            place.prefab
        ));
    }
    if let Some(name) = &place.name {
        level.rename(node, names::checked(name)?);
    }
    if place.hidden {
        level.set_visible(node, false);
    }
    drop_in(node, room, place.near, radians(place.yaw)?, plan, level)?;
    if let Some(height) = place.height {
        let Piece { shape, pose, .. } = Piece::of(node, level.graph());
        let room = room
            .filter(|_| shape.mount == Mount::Wall || shape.solid_height.is_none())
            .ok_or("only a piece that is on a wall or has no collider takes a `height`")?;
        let ceiling = if room.is_outdoor { HIGHEST_OUTDOORS } else { plan.wall_height(room) };
        let height = within("height", height, -shape.bounds[0].y..=ceiling - shape.bounds[1].y)?;
        level.put(node, raised(pose.place.xz(), room.floor + height), pose.yaw);
    }
    Ok(node)
}

/// The pieces of `data/prefabs/house` that stand in a room as furniture does.
pub const FITTINGS: [&str; 5] =
    ["house/fireplace", "house/stairs_wreck", "house/front_door", "house/pillar", "house/staircase"];

/// Whether a node is a part that the editor builds rooms of.
pub fn is_kit(node: &Node, assets: &Assets) -> bool {
    prefab_of(node, assets)
        .is_some_and(|prefab| prefab.starts_with("house/") && !FITTINGS.contains(&prefab.as_str()))
}

/// A note is pinned to a wall that is near, and otherwise stands on a lectern.
pub fn note(
    room: &NodeRef,
    near: Vec2,
    text: &str,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (room, letters) = (plan.room(room, level.graph())?, text.trim().chars().count());
    if !(1..=NOTE_LIMIT).contains(&letters) {
        return Err(format!("the note has {letters} letters; it must have from 1 to {NOTE_LIMIT}"));
    }
    let is_pinned = !room.is_outdoor && polygon::distance_to_edge(&room.outline, near) < 0.6;
    let name = level.unused_name("Note");
    let node =
        level.instantiate(if is_pinned { "decor/pinned_note" } else { "props/lectern_note" }, room.node)?;
    level.rename(node, name);
    level.change_script(node, |note: &mut Note| *note.text = text.trim().into());
    drop_in(node, Some(room), near, None, plan, level)
}

fn piece(node: &NodeRef, level: &Transaction) -> Result<Piece, Refusal> {
    Ok(Piece::of(node.among(piece_nodes(level.graph(), level.root), level.graph(), "piece")?, level.graph()))
}

pub fn shift(
    node: &NodeRef,
    room: Option<&NodeRef>,
    near: Vec2,
    yaw: Option<f32>,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let piece = piece(node, level)?;
    let room = room.map(|room| plan.room(room, level.graph())).transpose()?.or(piece.room(plan));
    drop_in(piece.node, room, near, radians(yaw)?.or(room.is_none().then_some(piece.pose.yaw)), plan, level)
}

pub fn rotate(
    node: &NodeRef,
    by: f32,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let piece = piece(node, level)?;
    let room = piece.room(plan);
    if room.is_some() && matches!(piece.shape.mount, Mount::Wall | Mount::Corner) {
        return Err("a piece on a wall faces away from it, and cannot be turned".into());
    }
    drop_in(
        piece.node,
        room,
        piece.pose.place.xz(),
        radians(Some(by))?.map(|by| piece.pose.yaw + by),
        plan,
        level,
    )
}

pub fn duplicate(
    node: &NodeRef,
    near: Option<Vec2>,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let piece = piece(node, level)?;
    let name = level.unused_name(
        level.graph()[piece.node].name().trim_end_matches(|letter: char| letter.is_ascii_digit()).trim_end(),
    );
    let (copy, room) = (level.copy(piece.node, level.root, &|_| true), piece.room(plan));
    level.rename(copy, name);
    let beside = piece.shape.footprint(piece.pose);
    let near = near.unwrap_or(if room.is_some() {
        piece.pose.place.xz()
    } else {
        beside.spot(Vec2::x() * beside.half_size.x * 2.0)
    });
    drop_in(copy, room, near, room.is_none().then_some(piece.pose.yaw), plan, level)
}

pub fn delete(node: &NodeRef, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let node = level.find(node)?;
    let is_manager = |part| {
        game::app::GAMES.iter().any(|game| (game.info().level_script.nodes)(level.graph()).contains(&part))
    };
    if is_manager(node) || level.graph()[node].cast::<fyrox::scene::navmesh::NavigationalMesh>().is_some() {
        return Err(format!("the level cannot do without `{}`", level.graph()[node].name()));
    }
    // A secret panel's own event would be left with nothing to watch or to do.
    let is_only_about_it = |event: &game::games::mansion::scripts::LevelEvent| {
        *event.subjects == [node] && event.actions.iter().all(|action| action.target == node)
    };
    let events = Vec::from_iter(
        scripted(level.graph())
            .filter(|found| found.0 != node && is_only_about_it(found.2))
            .map(|found| found.0),
    );
    events.into_iter().chain([node]).for_each(|node| level.remove(node));
    Ok(Handle::NONE)
}

pub fn start(
    room: Option<&NodeRef>,
    at: Vec2,
    yaw: Option<f32>,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let (at, yaw) = (check_spot(at)?, radians(yaw)?);
    if !is_a_house(level.graph()) {
        return arena::start(at, yaw, level);
    }
    let room = plan.room(room.ok_or("the start needs a `room`")?, level.graph())?;
    let site = Site::new(room, plan, pieces_in(room, plan, level.graph(), level.root));
    let spot = site
        .standing_room(at)
        .filter(|_| room.contains(at))
        .ok_or_else(|| format!("`{}` has no free floor at [{}, {}]", room.name, at.x, at.y))?;
    let known = scripted::<Photographer>(level.graph()).next().map(|found| found.0);
    let node = known.map_or_else(|| level.instantiate("photographer", level.root), Ok)?;
    level.put(node, raised(spot, room.floor), yaw.unwrap_or(yaw_of(room.middle() - spot)));
    Ok(node)
}
