//! The part of the level reader that reads doors, keys, stairs, the owner's spot and the arcade cabinets.

use super::{
    level_reader::{fault, footprint_of, only, LevelData},
    scripts::{scripted, ArcadeMachine, Door, Finale, Ghost, Key, Opening, Room, Staircase},
};
use crate::{
    game_api::{prelude::*, Game, GameList},
    scripts::of_prefab,
};
use fyrox::{resource::model::ModelResource, utils::navmesh::Navmesh};
use rules::{
    ground::{distance_to_segment, unit, yaw_of},
    mansion::{self, storey_at, Level, LevelIds, OwnerSpot, Passage, Piece, STOREY},
    polygon,
};

/// A navmesh edge within this many metres of a door counts as passing through that door.
const DOORWAY_RADIUS: f32 = 1.0;
const INTO_A_ROOM: &str = "Move it into a room.";

/// The index of the room that contains a spot, or `rooms.len()` if it is outside every room.
pub fn place_of(point: Vec3, level: &Level) -> usize {
    level.room_at(point).unwrap_or(level.rooms.len())
}

pub fn owner_prefab(graph: &Graph) -> Option<ModelResource> {
    let (.., finale) = scripted::<Finale>(graph).next()?;
    (*finale.owner).clone().filter(|prefab| of_prefab::<Ghost>(prefab).is_some())
}

/// The passage at a node that stands in a wall and faces through it.
fn doorway(node: &Node, level: &Level) -> Passage {
    let (place, through) = (node.global_position(), unit(node.look_vector().xz()));
    let sides = [through, -through].map(|way| place_of(place + raised(way, 0.0), level));
    Passage { sides, middle: place.xz(), floor_height: place.y, through: Some(through), ..Passage::default() }
}

impl LevelData {
    /// Reads the keys, doors, cabinets and owner's spot. All but doors are skipped if they are in no room.
    pub(super) fn add_progression(&mut self, graph: &Graph) {
        let level = &mut self.level;
        for (handle, node, key) in scripted::<Key>(graph) {
            let spot = node.global_position().xz();
            let Some(room) = level.room_at(node.global_position()) else { continue };
            level.keys.push(mansion::Key {
                name: node.name_owned(),
                room,
                spot,
                has_warden: *key.has_warden,
                ..mansion::Key::default()
            });
            self.key_nodes.push(handle);
        }
        for (handle, node, door) in scripted::<Door>(graph) {
            let key = self.key_nodes.iter().position(|&key| key == *door.key);
            level.passages.push(Passage {
                key,
                is_locked: *door.is_locked,
                is_secret: *door.is_secret,
                ..doorway(node, level)
            });
            self.door_nodes.push(handle);
        }
        for (_, node, _) in scripted::<Opening>(graph).filter(|(.., opening)| !*opening.is_window) {
            level.passages.push(doorway(node, level));
        }
        for (handle, node, _) in scripted::<ArcadeMachine>(graph) {
            let footprint = footprint_of(handle, graph);
            let Some(room) = level.room_at(raised(footprint.centre, node.global_position().y)) else {
                continue;
            };
            level.cabinets.push(Piece { room, footprint, ..Piece::default() });
            self.cabinet_nodes.push(handle);
        }
        level.owner_spot = scripted::<Finale>(graph).next().and_then(|(_, node, _)| {
            let spot = node.global_position().xz();
            Some(OwnerSpot {
                room: level.room_at(node.global_position())?,
                spot,
                yaw: yaw_of(node.look_vector().xz()),
            })
        });
        self.add_stairs_and_sight_lines(graph);
    }

    fn add_stairs_and_sight_lines(&mut self, graph: &Graph) {
        let level = &mut self.level;
        for (handle, node, staircase) in scripted::<Staircase>(graph) {
            let stairs = staircase.stairs(node);
            let [on, off] = stairs.crossing();
            let top = raised(off, stairs.foot.y + STOREY);
            let Some(lower) = level.room_at(raised(on, stairs.foot.y)) else { continue };
            level.rooms[lower].stairs.push(stairs);
            self.stair_nodes.push((handle, level.passages.len()));
            level.passages.push(Passage {
                sides: [lower, place_of(top, level)],
                middle: off,
                floor_height: top.y,
                ..Passage::default()
            });
        }
        for (index, (room, &node)) in level.rooms.iter().zip(&self.room_nodes).enumerate() {
            if room.is_outdoor {
                self.sight_lines.push([index, level.rooms.len()]);
            }
            if graph.try_get_script_of::<Room>(node).is_ok_and(|script| *script.gallery_width > 0.0) {
                let inside = polygon::rectangles(&[room.corners()])
                    .first()
                    .map_or(room.bounds.centre, |[least, most]| (least + most) / 2.0);
                self.sight_lines.push([index, place_of(raised(inside, room.floor_height - STOREY), level)]);
            }
        }
    }

    /// Adds a passage for each pair of rooms that the navmesh joins with no door between them.
    pub(super) fn add_archways(&mut self, navmesh: &Navmesh) {
        for edge in navmesh.triangles().iter().flat_map(|triangle| triangle.edges()) {
            let [Some(from), Some(to)] =
                [edge.a, edge.b].map(|corner| navmesh.vertices().get(corner as usize).copied())
            else {
                continue;
            };
            let sides = [place_of(from, &self.level), place_of(to, &self.level)];
            let covers = |known: &Passage| match known.through {
                Some(_) => {
                    storey_at(known.floor_height - from.y) == 0
                        && distance_to_segment(known.middle, from.xz(), to.xz()) < DOORWAY_RADIUS
                }
                None => known.sides == sides,
            };
            if sides[0] != sides[1] && !self.level.passages.iter().any(covers) {
                self.level.passages.push(Passage {
                    sides,
                    middle: (from + to).xz() / 2.0,
                    floor_height: from.y,
                    ..Passage::default()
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
            things: ids(&self.thing_nodes),
            events: ids(&self.event_nodes),
        }
    }

    /// A route shuts a wing by its doors, so nothing else may lead from one wing to another.
    pub(super) fn check_wings(&self, graph: &Graph, file: &Path) -> Result<(), BadInput> {
        let level = &self.level;
        let leak = (self.door_nodes.len()..level.passages.len())
            .find_map(|passage| Some((passage, level.wings_at(passage)?)));
        leak.map_or(Ok(()), |(passage, [one, other])| {
            let cause = format!("an arch or stairs lead from its wing `{one:.40}` to the wing `{other:.40}`");
            Err(fault(
                file,
                &graph[self.room_nodes[level.passages[passage].sides[0]]],
                cause,
                "Put both rooms in one wing, or a door between them.",
            ))
        })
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
