//! Opens walls with doors, arches, windows and secret panels, and locks doors.

use super::{
    names,
    outline::{self, check_spot, footprints_overlap, inward},
    placement::{pieces_in, Piece},
    plan::{floor_for, Opening, OpeningKind, Plan, Room, MODULE},
    NodeRef, Refusal, Transaction,
};
use crate::draft::nodes::pivot;
use game::{
    game_api::prelude::*,
    games::mansion::scripts::{self, Door, EventAction, Key, LevelEvent},
};
use rules::{
    ground::{unit, yaw_of, Footprint},
    mansion::{Verb, When},
};
use serde::Deserialize;

/// An opening goes at most this many metres from where it was asked for.
const REACH: f32 = 3.0;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NewOpening {
    pub between: Option<[NodeRef; 2]>,
    pub room: Option<NodeRef>,
    pub near: Option<Vec2>,
    pub name: Option<String>,
    /// True for a door that only an event opens.
    #[serde(default)]
    pub locked: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    pub door: NodeRef,
    /// The key's name. A new key needs a room and a spot to drop at.
    pub key: String,
    pub room: Option<NodeRef>,
    pub near: Option<Vec2>,
    #[serde(default)]
    pub warden: bool,
}

/// Finds the free place for an opening in a room's walls that is nearest to `near`, or else to the middle of its
/// wall. It faces the room. `moved` is the opening's own node, if it is already in the plan.
pub fn slot(
    kind: OpeningKind,
    [room, other]: [Option<&Room>; 2],
    near: Option<Vec2>,
    moved: Handle<Node>,
    plan: &Plan,
) -> Vec<Opening> {
    let Some(room) = room else { return Vec::new() };
    let storey = room.storey();
    let mut slots = Vec::new();
    for stretch @ [from, to] in room.edges().flat_map(|edge| plan.stretches(edge, storey)) {
        let (beyond, length) = (plan.beyond(stretch, storey), (to - from).norm());
        let is_suitable = match kind {
            OpeningKind::Window => beyond.is_none_or(|beyond| beyond.is_outdoor) && storey >= 0,
            _ => beyond.is_some_and(|beyond| other.is_none_or(|other| other.node == beyond.node)),
        };
        let distances =
            (0..=(length - MODULE + 0.01).floor() as i32).map(|metres| MODULE / 2.0 + metres as f32);
        for middle in distances
            .filter(|_| is_suitable)
            .map(|distance| outline::rounded(from + unit(to - from) * distance))
        {
            let gap = near.map_or((middle - outline::middle(stretch)).norm() - length / 100.0, |near| {
                (middle - near).norm()
            });
            slots.push((gap, Opening { node: moved, kind, middle, facing: inward(stretch), storey }));
        }
    }
    slots.retain(|(gap, slot)| {
        let is_taken = |other: &Opening| {
            other.node != moved
                && other.storey == storey
                && footprints_overlap(&in_the_wall(other), &in_the_wall(slot))
        };
        let rooms = plan.sides(slot).into_iter().flatten();
        let mut wells = rooms.flat_map(|room| {
            (0..2).flat_map(move |end| {
                plan.stairs_at(room, end).flat_map(move |stairs| {
                    floor_for(stairs)[end].split_last().map_or(Vec::new(), |parts| parts.1.to_vec())
                })
            })
        });
        let needed = if kind == OpeningKind::Window { in_the_wall(slot) } else { slot.clearance() };
        (near.is_none() || *gap <= REACH)
            && plan.holds(slot)
            && !plan.openings.iter().any(is_taken)
            && !wells.any(|well| footprints_overlap(&well, &needed))
    });
    slots.sort_by(|a, b| a.0.total_cmp(&b.0));
    slots.into_iter().map(|(_, slot)| slot).collect()
}

fn in_the_wall(opening: &Opening) -> Footprint {
    Footprint { half_size: Vec2::new(MODULE / 2.0 - 0.02, 0.2), ..opening.clearance() }
}

pub fn no_slot(kind: OpeningKind) -> &'static str {
    match kind {
        OpeningKind::Window => "a window needs 2 m of free outside wall, above the ground",
        OpeningKind::Secret => "a secret panel needs 2 m of free wall that two indoor rooms share",
        _ => "a doorway needs 2 m of free wall that two rooms share",
    }
}

pub fn add(
    kind: OpeningKind,
    new: &NewOpening,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Handle<Node>, Refusal> {
    let find = |room: &NodeRef| plan.room(room, level.graph());
    let rooms = match (&new.between, &new.room, new.near.map(check_spot).transpose()?) {
        (Some([one, other]), None, _) => [Some(find(one)?), Some(find(other)?)],
        (None, Some(room), Some(_)) => [Some(find(room)?), None],
        _ => return Err("give either `between`, with two rooms, or `room` and `near`".into()),
    };
    let slots = slot(kind, rooms, new.near, Handle::NONE, plan);
    // With no place asked for, one is preferred where no furniture has to move.
    let pieces = Vec::from_iter(
        rooms
            .iter()
            .flatten()
            .filter(|_| new.near.is_none())
            .flat_map(|room| pieces_in(room, plan, level.graph(), level.root)),
    );
    let is_clear = |slot: &&Opening| {
        !pieces.iter().any(|piece: &Piece| {
            piece.shape.solid_height.is_some()
                && footprints_overlap(&piece.shape.footprint(piece.pose), &slot.clearance())
        })
    };
    let opening = slots.iter().find(is_clear).or(slots.first()).ok_or(no_slot(kind))?;
    let [Some(room), other] = plan.sides(opening) else { return Err(no_slot(kind).into()) };
    let between = |what: &str| format!("{} to {} {what}", room.name, other.map_or("", |other| &other.name));

    let doors = if kind == OpeningKind::Window { room.node } else { level.group(level.root, "Doors") };
    let (node, name) = match kind {
        OpeningKind::Door => (level.instantiate("house/door", doors)?, between("door")),
        OpeningKind::Arch => {
            (level.add_scripted("Arch", scripts::Opening::default(), doors), between("arch"))
        }
        OpeningKind::Window => (
            level.add_scripted("Window", scripts::Opening { is_window: true.into() }, doors),
            format!("{} window", room.name),
        ),
        OpeningKind::Secret => (secret_panel(doors, level)?, "Loose panel".into()),
    };
    let name = new.name.as_deref().map_or_else(|| Ok(level.unused_name(&name)), names::checked)?;
    level.rename(node, name.clone());
    level.put(node, raised(opening.middle, room.floor), yaw_of(opening.facing));
    if new.locked {
        level.change_script(node, |door: &mut Door| *door.is_locked = true);
    } else if kind == OpeningKind::Secret {
        let open = EventAction { verb: Verb::Open, target: node, ..Default::default() };
        let event = LevelEvent {
            when: When::Examined.into(),
            subjects: vec![node].into(),
            actions: vec![open].into(),
            ..Default::default()
        };
        super::events::put(&format!("{name} opens"), event, level);
    }
    Ok(node)
}

/// A door whose one leaf is the wall itself, hinged at its side.
fn secret_panel(parent: Handle<Node>, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let node = level.add(pivot(""), parent);
    let leaf = level.add(pivot("Leaf"), node);
    level.scene.graph[leaf].set_position(-Vec3::x() * MODULE / 2.0);
    level.scene.graph[node].add_script(Door {
        left_leaf: leaf.into(),
        is_locked: true.into(),
        is_secret: true.into(),
        ..Door::default()
    });
    level.instantiate("house/secret_frame", node)?;
    Ok(node)
}

pub fn lock(lock: &Lock, plan: &Plan, level: &mut Transaction) -> Result<Handle<Node>, Refusal> {
    let doors =
        plan.openings.iter().filter(|opening| opening.kind == OpeningKind::Door).map(|door| door.node);
    let (door, name) = (lock.door.among(doors, level.graph(), "door")?, names::checked(&lock.key)?);
    let key = match (&lock.room, lock.near) {
        (Some(room), Some(near)) => super::story::key(&name, room, near, lock.warden, plan, level)?,
        _ => {
            let keys = scripts::scripted::<Key>(level.graph()).map(|found| found.0);
            NodeRef::Name(name)
                .among(keys, level.graph(), "key")
                .map_err(|fault| format!("{fault}; for a new key, give `room` and `near`"))?
        }
    };
    level.change_script(door, |door: &mut Door| *door.key = key);
    Ok(key)
}
