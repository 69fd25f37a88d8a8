//! Checks a mansion level's rooms, their ghost limits and their furniture.

use super::{floors, Finding, Severity};
use crate::{builder::plan::Plan, tools::navmesh::Floors};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use game::{
    games::mansion::{
        level_reader::{self, LevelData},
        scripts::{Photographer, SpawnManager},
    },
    scripts::scripted,
};
use rules::{
    ground::{Area, Footprint},
    mansion::{MansionTuning, Quota, KEY_REACH},
    Difficulty,
};
use std::path::Path;
use strum::VariantArray;

/// How far in metres a player can go beyond the navmesh, whose clearance is wider than their body.
const LEEWAY: f32 = 0.1;

pub fn findings(graph: &Graph, file: &Path, tuning: &MansionTuning) -> Vec<Finding> {
    let (level_data, baked) = (LevelData::of_furnishing(graph), Floors::read(graph).bake());
    let floors = Vec::from_iter(level_data.level.rooms.iter().map(|room| floors::within(&baked, room)));
    let plan = Plan::read(graph);
    let faults = plan
        .faults()
        .into_iter()
        .map(|(node, fault)| Finding::error(graph, node, fault, "Move it, or change its shape."));
    let mut findings = Vec::from_iter(faults);
    let others = rooms(graph, &level_data, &floors).into_iter();
    findings
        .extend(Vec::from_iter(others.filter(|other| findings.iter().all(|known| known.node != other.node))));
    findings.extend(super::pieces::findings(graph, &plan));
    findings.extend(super::events::findings(graph, file, &floors, tuning, tuning.player.reach + LEEWAY));
    findings.extend(furniture(graph, &level_data, &floors, tuning.player.reach));
    findings.extend(progression(graph, &level_data, &floors, tuning));
    for (handle, node, _) in scripted::<Photographer>(graph) {
        let feet = Footprint { centre: node.global_position().xz(), ..Footprint::default() };
        if level_data
            .level
            .room_at(node.global_position())
            .is_some_and(|room| !floors[room].0.is_empty() && floors::gap(&floors[room], &feet) > 0.3)
        {
            findings.push(Finding::error(
                graph,
                handle,
                "the player starts inside a wall or a piece of furniture",
                "Move it onto open floor.",
            ));
        }
    }
    if let (Ok(stored), Some((manager, _, script))) =
        (level_reader::navmesh_of(graph, file), scripted::<SpawnManager>(graph).next())
    {
        findings.extend(floors::findings(graph, script.navmesh.to_base(), &stored, &level_data, &floors));
        let total = Quota::of(&level_data.level)
            .corrections
            .into_iter()
            .filter(|correction| correction.starts_with("The ghost count"));
        findings.extend(total.map(|cause| {
            Finding::error(graph, manager, cause, "Change `ghost_count`, or the rooms' limits.")
                .into_warning()
        }));
    }
    findings
}

fn rooms(graph: &Graph, LevelData { level, room_nodes, .. }: &LevelData, floors: &[Area]) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (index, (room, &node)) in level.rooms.iter().zip(room_nodes).enumerate() {
        let fault = |cause: String, remedy| Finding::error(graph, node, cause, remedy);
        let (least, most, pieces) = (room.min_ghosts, room.max_ghosts, level.hauntable(index).count() as u32);
        if least > most {
            findings.push(fault(
                format!("its minimum of {least} ghosts is above its maximum of {most}"),
                "Lower `min_ghosts`, or raise `max_ghosts`.",
            ));
        } else if most > pieces {
            findings.push(
                fault(
                    format!("its maximum is {most} ghosts, and only {pieces} of its pieces may be haunted"),
                    "Add furniture, or lower `max_ghosts`.",
                )
                .into_warning(),
            );
        }
        if floors[index].0.is_empty() {
            findings.push(fault(
                "no way leads between it and the rest of the house".into(),
                "Put a door in a wall that it shares, or stairs to it, and clear the floor on both sides.",
            ));
        }
    }
    findings
}

/// Finds obstacles to finishing a level. The game itself refuses others, such as a key behind its own lock.
fn progression(
    graph: &Graph,
    level_data: &LevelData,
    floors: &[Area],
    tuning: &MansionTuning,
) -> Vec<Finding> {
    let (level, mut findings) = (&level_data.level, Vec::new());
    let is_beyond = |room: usize, thing: &Footprint, reach: f32| {
        !floors[room].0.is_empty() && floors::gap(&floors[room], thing) > reach
    };
    for (index, (key, &node)) in level.keys.iter().zip(&level_data.key_nodes).enumerate() {
        if is_beyond(key.room, &Footprint { centre: key.spot, ..Footprint::default() }, KEY_REACH / 2.0) {
            findings.push(Finding::error(
                graph,
                node,
                "this key would drop where the player cannot get to it",
                "Move it onto open floor.",
            ));
        } else if level.rooms[key.room].wing.is_empty()
            && level.passages.iter().all(|passage| passage.key != Some(index))
        {
            findings.push(
                Finding::error(graph, node, "this key opens no door", "Drag it into a Door script's `key`.")
                    .into_warning(),
            );
        }
    }
    let leads_outside = level
        .passages
        .iter()
        .zip(&level_data.door_nodes)
        .filter(|(passage, _)| passage.sides.contains(&level.rooms.len()));
    for (_, &node) in leads_outside.filter(|_| !level.keys.is_empty()) {
        findings.push(
            Finding::error(
                graph,
                node,
                "this door leads out of every room, where it cannot be told what the keys open",
                "Give the floor beyond it a Room.",
            )
            .into_warning(),
        );
    }
    for (cabinet, &node) in level.cabinets.iter().zip(&level_data.cabinet_nodes) {
        if is_beyond(cabinet.room, &cabinet.footprint, tuning.player.reach + LEEWAY) {
            findings.push(Finding::error(
                graph,
                node,
                "the player cannot get to this cabinet",
                "Move it, or what stands in front of it.",
            ));
        }
    }
    let Some((manager, ..)) = scripted::<SpawnManager>(graph).next().filter(|_| Quota::of(level).total > 0)
    else {
        return findings;
    };
    let (mut unformed, shared) = (Vec::new(), Quota::of(level).corrections);
    for &difficulty in Difficulty::VARIANTS {
        let (name, figures) = (difficulty.as_ref(), tuning.difficulty(difficulty));
        let quota = Quota::of(&level.clone().on(figures));
        if quota.total == 0 {
            findings.push(
                Finding::error(
                    graph,
                    manager,
                    format!("on {name} the house would hold no ghost"),
                    "Add furniture that can hold one of that difficulty's `types`.",
                )
                .into_warning(),
            );
        }
        // Corrections that the level needs regardless of difficulty are reported at their own nodes.
        let mut own = quota.corrections.iter().filter(|correction| !shared.contains(correction));
        if let Some(total) =
            own.next_back().filter(|last| quota.total > 0 && last.starts_with("The ghost count"))
        {
            findings.push(Finding::new(
                Severity::Note,
                format!("on {name}, t{}", total[1..].trim_end_matches('.')),
                "",
            ));
        }
        let most = quota.rooms.iter().map(|limits| *limits.end()).max().unwrap_or(0);
        let crowded = figures.formations.iter().filter(|formation| formation.members > most);
        unformed.extend(crowded.map(|formation| format!("{:?} on {name}", formation.figure)));
    }
    if !unformed.is_empty() {
        findings.push(Finding::new(
            Severity::Note,
            format!("no room holds enough ghosts for these formations: {}", unformed.join(", ")),
            "",
        ));
    }
    findings
}

fn furniture(graph: &Graph, level_data: &LevelData, floors: &[Area], reach: f32) -> Vec<Finding> {
    let strays = level_data.stray_pieces.iter().map(|&node| {
        Finding::error(graph, node, "it stands in no room, so it cannot be examined", "Move it into a room.")
    });
    let boxes = Vec::from_iter(
        graph
            .pair_iter()
            .filter(|(_, node)| node.is_globally_enabled())
            .filter_map(|(handle, node)| Some((handle, level_reader::box_of(node)?))),
    );
    let mut findings = Vec::from_iter(strays);
    for (piece, &node) in level_data.level.pieces.iter().zip(&level_data.piece_nodes) {
        let (room, floor) = (&level_data.level.rooms[piece.room], &floors[piece.room]);
        let fault = |cause: String, remedy| {
            Finding::error(graph, node, format!("in `{}`, {cause}", room.name), remedy)
        };
        if !floor.0.is_empty() && floors::gap(floor, &piece.footprint) > reach + LEEWAY {
            findings.push(fault(
                format!("the player cannot get within {reach} m of it"),
                "Move it, or what stands in front of it.",
            ));
        }
        let blocked = piece.emergences.iter().find_map(|emergence| {
            let (spot, height) = (emergence.position.xz(), emergence.position.y);
            let is_foreign =
                |collider| graph.find_up(collider, &mut |above| above.handle() == node).is_none();
            let blocker = boxes.iter().find(|&&(collider, (footprint, [bottom, top]))| {
                footprint.contains(spot) && (bottom..top).contains(&height) && is_foreign(collider)
            });
            let place =
                blocker.map(|&(collider, _)| format!("inside `{}`", graph[graph[collider].parent()].name()));
            Some(format!(
                "its {:?} would emerge {}",
                emergence.kind,
                place.or((!room.contains(spot)).then(|| "outside the room".into()))?
            ))
        });
        findings.extend(
            blocked.map(|cause| fault(cause, "Move the piece, or correct `position` in its `ghosts`.")),
        );
    }
    findings
}
