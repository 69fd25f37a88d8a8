//! What follows every change to a level, whichever tool made it: walls are built again, and nothing is left in them.

use super::{
    arena, assembly, blueprint,
    placement::{pieces_in, Mount, Piece, Site},
    plan::Plan,
    Refusal, Transaction,
};
use game::{
    game_api::prelude::*,
    games::mansion::{
        level_reader::{LevelData, SHELL},
        scripts::{scripted, LevelEvent, Room},
    },
};
use rules::ground::Footprint;
use std::collections::HashMap;

/// A room's maximum of ghosts follows its furniture up to this number, until the designer sets another.
const USUAL_MOST_GHOSTS: u32 = 3;

/// What a level was like before a change.
#[derive(Default)]
pub struct Survey {
    pub plan: Plan,
    /// How many of each room's pieces may be haunted.
    hauntable: HashMap<Handle<Node>, u32>,
    playfield: Option<Footprint>,
}

impl Survey {
    pub fn of(graph: &Graph) -> Self {
        let data = LevelData::of_furnishing(graph);
        let hauntable = data
            .room_nodes
            .iter()
            .enumerate()
            .map(|(index, &node)| (node, data.level.hauntable(index).count() as u32));
        Self { plan: Plan::read(graph), hauntable: hauntable.collect(), playfield: arena::playfield(graph) }
    }
}

/// Brings the rest of the level into line with what has changed since `before`. Returns remarks for the designer.
pub fn settle(before: &Survey, level: &mut Transaction) -> Result<Vec<String>, Refusal> {
    let mut remarks = Vec::new();
    arena::follow_bounds(before.playfield, level);
    let mut plan = Plan::read(level.graph());
    if plan != before.plan {
        remarks.extend(drop_what_has_no_room(&before.plan, &plan, level));
        plan = Plan::read(level.graph());
        let known = before.plan.faults();
        // The newest room is blamed for an overlap, since that is the one being drawn.
        let mut faults = plan
            .faults()
            .into_iter()
            .filter(|fault| known.iter().all(|old| old.0 != fault.0))
            .collect::<Vec<_>>();
        faults.sort_by_key(|(node, _)| {
            before.plan.rooms.iter().any(|old| old.node == *node && plan.rooms.contains(old))
        });
        if let Some((node, fault)) = faults.first() {
            return Err(format!("`{}`: {fault}", level.graph()[*node].name()));
        }
        let [old, new] = [&before.plan, &plan].map(|plan| blueprint::of(plan, level.root));
        assembly::rebuild(&old, &new, level)?;
        for room in
            plan.rooms.iter().filter(|room| old.get(&(room.node, SHELL)) != new.get(&(room.node, SHELL)))
        {
            remarks.extend(refit(room.node, &before.plan, &plan, level)?);
        }
    }
    follow_furniture(before, level);
    remarks.extend(cut_loose_wires(level));
    Ok(remarks)
}

fn drop_what_has_no_room(before: &Plan, plan: &Plan, level: &mut Transaction) -> Vec<String> {
    let had_walls = |node| before.openings.iter().any(|old| old.node == node && before.holds(old));
    let openings = plan
        .openings
        .iter()
        .filter(|opening| !plan.holds(opening) && had_walls(opening.node))
        .map(|opening| opening.node);
    let is_gone = |node| plan.rooms.iter().all(|room| room.node != node);
    let stairs = plan
        .stairs
        .iter()
        .filter(|(_, stairs)| before.ends(stairs).iter().flatten().any(|room| is_gone(room.node)))
        .map(|stairs| stairs.0);
    let galleries = before
        .rooms
        .iter()
        .filter(|hall| is_gone(hall.node))
        .filter_map(|hall| Some(before.gallery_over(hall)?.node))
        .filter(|&gallery| !is_gone(gallery));
    let doomed = Vec::from_iter(openings.chain(stairs).chain(galleries));
    let remarks = doomed
        .iter()
        .map(|&node| {
            format!("`{}` is gone, with the wall or the room that it needed.", level.graph()[node].name())
        })
        .collect();
    for node in doomed {
        if level.graph().is_valid_handle(node) {
            level.remove(node);
        }
    }
    remarks
}

/// Moves each piece that fitted a room before it changed, and no longer does, to the nearest place where it fits.
fn refit(
    node: Handle<Node>,
    before: &Plan,
    plan: &Plan,
    level: &mut Transaction,
) -> Result<Vec<String>, Refusal> {
    let [Some(old), Some(room)] = [before, plan].map(|plan| plan.rooms.iter().find(|room| room.node == node))
    else {
        return Ok(Vec::new());
    };
    let (old_site, mut site) = (Site::new(old, before, Vec::new()), Site::new(room, plan, Vec::new()));
    let mut pieces = pieces_in(old, before, level.graph(), level.root);
    // A piece that a wall has carried along may now stand where this room used to be.
    pieces.retain(|piece| {
        piece.room(plan).is_none_or(|now| now.node == node || level.graph()[piece.node].parent() != now.node)
    });
    let arrived = pieces_in(room, plan, level.graph(), level.root);
    pieces.extend(Vec::from_iter(
        arrived.into_iter().filter(|piece| pieces.iter().all(|old| old.node != piece.node)),
    ));
    let has_been_displaced = |piece: &Piece| {
        old_site.house_fault(&piece.shape, piece.pose).is_none()
            && site.house_fault(&piece.shape, piece.pose).is_some()
    };
    let (displaced, others): (Vec<_>, _) = pieces.into_iter().partition(has_been_displaced);
    site.others = others;
    let mut remarks = Vec::new();
    for piece in displaced {
        let (from, name) = (piece.pose.place.xz(), level.graph()[piece.node].name_owned());
        let kept_yaw = (piece.shape.mount == Mount::Ceiling).then_some(piece.pose.yaw);
        let tries = (0..=4)
            .map(|quarter| from.lerp(&room.middle(), quarter as f32 / 4.0))
            .chain(room.outline.iter().copied());
        match tries.map(|near| site.land(&piece.shape, near, kept_yaw)).find(|(_, fault)| fault.is_none()) {
            Some((pose, _)) => {
                level.put(piece.node, pose.place, pose.yaw);
                site.others.push(Piece { pose, ..piece });
            }
            None if piece.shape.solid_height.is_some() => {
                return Err(format!("there would be no room left for `{name}`; move or delete it first"))
            }
            None => {
                level.remove(piece.node);
                remarks.push(format!("`{name}` is gone, since there is no place left for it."));
            }
        }
    }
    Ok(remarks)
}

fn follow_furniture(before: &Survey, level: &mut Transaction) {
    let data = LevelData::of_furnishing(level.graph());
    for (index, (room, &node)) in data.level.rooms.iter().zip(&data.room_nodes).enumerate() {
        let [was, is] =
            [before.hauntable.get(&node).copied().unwrap_or(0), data.level.hauntable(index).count() as u32]
                .map(|pieces| pieces.min(USUAL_MOST_GHOSTS));
        if was != is && room.max_ghosts == was {
            level.change_script(node, |room: &mut Room| {
                (*room.min_ghosts, *room.max_ghosts) = ((*room.min_ghosts).min(is), is)
            });
        }
    }
}

/// Empties each wire to a deleted node. Once saved, its handle could come to mean a node that is added later.
fn cut_loose_wires(level: &mut Transaction) -> Vec<String> {
    let graph = level.graph();
    let is_loose = |node: &Handle<Node>| node.is_some() && !graph.is_valid_handle(*node);
    let events = scripted::<LevelEvent>(graph).filter_map(|(handle, node, event)| {
        let (mut mended, mut count) = (event.clone(), 0);
        let (subjects, actions) =
            (mended.subjects.get_value_mut_silent(), mended.actions.get_value_mut_silent());
        for wire in subjects.iter_mut().filter(|wire| is_loose(wire)) {
            (*wire, count) = (Handle::NONE, count + 1);
        }
        for list in [&mut mended.after, &mut mended.until] {
            count += list.get_value_mut_silent().extract_if(.., |wire| is_loose(wire)).count();
        }
        // An action with no target would mean something else, such as a blackout of the whole house.
        count += actions.extract_if(.., |action| is_loose(&action.target) || is_loose(&action.path)).count();
        (count > 0).then(|| {
            (
                handle,
                mended,
                format!("The event `{}` has lost a wire to a node that was deleted.", node.name()),
            )
        })
    });
    let mended = Vec::from_iter(events).into_iter().map(|(node, mended, remark)| {
        level.change_script(node, |event: &mut LevelEvent| *event = mended);
        remark
    });
    mended.collect()
}
