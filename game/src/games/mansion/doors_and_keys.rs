//! The part of the level reader that reads the doors and keys, the owner's spot and the arcade cabinets.

use super::{
    level_reader::{fault, footprint_of, only, LevelData},
    scripts::{scripted, ArcadeMachine, Door, Finale, Ghost, Key},
};
use crate::{
    game_api::{prelude::*, Game, GameList},
    scripts::of_prefab,
};
use fyrox::{resource::model::ModelResource, utils::navmesh::Navmesh};
use rules::{
    ground::{distance_to_segment, unit, yaw_of},
    mansion::{self, Level, LevelIds, OwnerSpot, Passage, Piece},
};

/// A navmesh edge within this many metres of a door counts as passing through that door.
const DOORWAY_RADIUS: f32 = 1.0;
const INTO_A_ROOM: &str = "Move it into a room.";

/// The index of the room that contains a spot, or `rooms.len()` if it is outside every room.
pub fn place_of(spot: Vec2, level: &Level) -> usize {
    level.room_at(spot).unwrap_or(level.rooms.len())
}

pub fn owner_prefab(graph: &Graph) -> Option<ModelResource> {
    let (.., finale) = scripted::<Finale>(graph).next()?;
    (*finale.owner).clone().filter(|prefab| of_prefab::<Ghost>(prefab).is_some())
}

impl LevelData {
    /// Reads the keys, doors, cabinets and owner's spot. All but doors are skipped if they are in no room.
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
        level.owner_spot = scripted::<Finale>(graph).next().and_then(|(_, node, _)| {
            let spot = node.global_position().xz();
            Some(OwnerSpot { room: level.room_at(spot)?, spot, yaw: yaw_of(node.look_vector().xz()) })
        });
    }

    /// Adds a passage for each pair of rooms that the navmesh joins with no door between them.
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

    /// Looks up the arcade game that each cabinet starts.
    pub(super) fn cabinet_games(
        &self,
        graph: &Graph,
        games: GameList,
        file: &Path,
    ) -> Result<Vec<&'static dyn Game>, BadInput> {
        let playable = games.iter().copied().filter(|game| game.info().is_score_attack);
        scripted::<ArcadeMachine>(graph)
            .map(|(_, node, machine)| {
                playable.clone().find(|game| game.id() == *machine.game).ok_or_else(|| {
                    let ids = Vec::from_iter(playable.clone().map(|game| game.id())).join(", ");
                    fault(
                        file,
                        node,
                        format!("`game` is \"{}\", which is no arcade game", *machine.game),
                        &format!("Use one of {ids}."),
                    )
                })
            })
            .collect()
    }

    /// Collects the node ids that snapshots use. The editor keeps an id when its node is moved or renamed.
    pub(super) fn ids(&self, graph: &Graph) -> LevelIds {
        let ids = |nodes: &[Handle<Node>]| {
            nodes.iter().map(|&node| graph[node].instance_id().0.to_string()).collect()
        };
        LevelIds {
            rooms: ids(&self.room_nodes),
            pieces: ids(&self.piece_nodes),
            keys: ids(&self.key_nodes),
            doors: ids(&self.door_nodes),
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
        for (handle, node, _) in scripted::<ArcadeMachine>(graph) {
            if !self.cabinet_nodes.contains(&handle) {
                return Err(fault(file, node, "this cabinet is in no room", INTO_A_ROOM));
            }
        }
        if scripted::<Finale>(graph).next().is_some() {
            let (_, node, _) = only::<Finale>(graph, file)?;
            if level.owner_spot.is_none_or(|owner_spot| level.rooms[owner_spot.room].area.0.is_empty()) {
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
            let cause =
                match level.owner_spot.is_some_and(|owner_spot| owner_spot.room == level.keys[key].room) {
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
