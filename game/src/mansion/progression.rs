//! The part of the survey that orders a house: its doors and keys, the owner, and the games room.

use super::{
    scripts::{scripted, ArcadeMachine, Door, Finale, Ghost, Key},
    survey::{fault, footprint_of, only, Survey},
};
use crate::{games, scripts::of_prefab, BadInput};
use fyrox::{
    graph::SceneGraph, resource::model::ModelResource, scene::graph::Graph, utils::navmesh::Navmesh,
};
use rules::{
    ground::{distance_to_segment, unit, yaw_of, Vec2},
    mansion::{self, Level, Passage, Piece, Throne},
};
use std::path::Path;

/// A navmesh edge this near to a door passes through it.
const DOORWAY_RADIUS: f32 = 1.0;
const INTO_A_ROOM: &str = "Move it into a room.";

/// Rooms are numbered as in the level, and one more number stands for everywhere else.
pub fn place_of(spot: Vec2, level: &Level) -> usize {
    level.room_at(spot).unwrap_or(level.rooms.len())
}

pub fn owner_prefab(graph: &Graph) -> Option<ModelResource> {
    let (.., finale) = scripted::<Finale>(graph).next()?;
    (*finale.owner).clone().filter(|prefab| of_prefab::<Ghost>(prefab).is_some())
}

impl Survey {
    /// What stands in no room is left out.
    pub(super) fn add_progression(&mut self, graph: &Graph) {
        let level = &mut self.level;
        for (handle, node, key) in scripted::<Key>(graph) {
            let spot = node.global_position().xz();
            let Some(room) = level.room_at(spot) else { continue };
            level.keys.push(mansion::Key {
                name: node.name_owned(),
                room,
                spot,
                has_warden: *key.has_warden,
            });
            self.key_nodes.push(handle);
        }
        for (handle, node, door) in scripted::<Door>(graph) {
            let (middle, through) = (node.global_position().xz(), unit(node.look_vector().xz()));
            let sides = [middle + through, middle - through].map(|spot| place_of(spot, level));
            let key = self.key_nodes.iter().position(|&key| key == *door.key);
            level.passages.push(Passage { sides, middle, through: Some(through), key });
            self.door_nodes.push(handle);
        }
        for (handle, ..) in scripted::<ArcadeMachine>(graph) {
            let footprint = footprint_of(handle, graph);
            let Some(room) = level.room_at(footprint.centre) else { continue };
            level.cabinets.push(Piece { room, footprint, emergences: Vec::new() });
            self.cabinet_nodes.push(handle);
        }
        level.throne = scripted::<Finale>(graph).next().and_then(|(_, node, _)| {
            let spot = node.global_position().xz();
            Some(Throne { room: level.room_at(spot)?, spot, yaw: yaw_of(node.look_vector().xz()) })
        });
    }

    /// Pairs of rooms that the navmesh joins with no door between them.
    pub(super) fn add_archways(&mut self, navmesh: &Navmesh) {
        for edge in navmesh.triangles().iter().flat_map(|triangle| triangle.edges()) {
            let [Some(from), Some(to)] =
                [edge.a, edge.b].map(|corner| Some(navmesh.vertices().get(corner as usize)?.xz()))
            else {
                continue;
            };
            let sides = [place_of(from, &self.level), place_of(to, &self.level)];
            let covers = |known: &Passage| match known.through {
                Some(_) => distance_to_segment(known.middle, from, to) < DOORWAY_RADIUS,
                None => known.sides == sides,
            };
            if sides[0] != sides[1] && !self.level.passages.iter().any(covers) {
                self.level.passages.push(Passage {
                    sides,
                    middle: (from + to) / 2.0,
                    through: None,
                    key: None,
                });
            }
        }
    }

    pub(super) fn check_progression(&self, graph: &Graph, file: &Path) -> Result<(), BadInput> {
        let level = &self.level;
        if let Some((_, node, _)) =
            scripted::<Key>(graph).find(|(handle, ..)| !self.key_nodes.contains(handle))
        {
            return Err(fault(file, node, "this key is in no room", INTO_A_ROOM));
        }
        // A key that has been deleted leaves its doors unlocked.
        let is_wrong =
            |door: &Door| graph.is_valid_handle(*door.key) && !graph[*door.key].has_script::<Key>();
        if let Some((_, node, _)) = scripted::<Door>(graph).find(|(.., door)| is_wrong(door)) {
            return Err(fault(
                file,
                node,
                "`key` is not a node with a Key script",
                "Link a key, or clear the field.",
            ));
        }
        for (handle, node, machine) in scripted::<ArcadeMachine>(graph) {
            if games::by_id(&machine.game).and_then(|game| game.cabinet()).is_none() {
                return Err(fault(
                    file,
                    node,
                    format!("`game` is \"{}\", which is no arcade game", *machine.game),
                    "Use shell-shot, pathlight, ricochet or survivors.",
                ));
            } else if !self.cabinet_nodes.contains(&handle) {
                return Err(fault(file, node, "this cabinet is in no room", INTO_A_ROOM));
            }
        }
        if scripted::<Finale>(graph).next().is_some() {
            let (_, node, _) = only::<Finale>(graph, file)?;
            if level.throne.is_none_or(|throne| level.rooms[throne.room].area.0.is_empty()) {
                return Err(fault(
                    file,
                    node,
                    "the owner would appear in no room that has a navmesh",
                    "Move it into a room, and bake the navmesh.",
                ));
            } else if owner_prefab(graph).is_none() {
                return Err(fault(
                    file,
                    node,
                    "`owner` is not a prefab with a Ghost script",
                    "Link data/prefabs/ghosts/owner.rgs.",
                ));
            }
        }
        level.unobtainable_key().map_or(Ok(()), |key| {
            let cause = match level.throne.is_some_and(|throne| throne.room == level.keys[key].room) {
                true => "this key is in the owner's room, which is cleared only as the run ends",
                false => "this key is behind its own lock, or one whose key is",
            };
            Err(fault(
                file,
                &graph[self.key_nodes[key]],
                cause,
                "Move it to a room that can be reached and cleared without it.",
            ))
        })
    }
}
