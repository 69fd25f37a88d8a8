//! Reads a level out of a scene. The editor uses this too, to show the designer what it finds.

use super::{
    event_reader::displaced_nodes,
    scripts::{scripted, Furniture, Ghost, Photographer, Room, SpawnManager},
};
use crate::{game_api::prelude::*, scripts::of_prefab};
use fyrox::{
    core::{algebra::Point3, math::TriangleDefinition},
    resource::model::ModelResource,
    scene::{
        collider::{Collider, ColliderShape},
        mesh::Mesh,
    },
    utils::navmesh::Navmesh,
};
use rules::{
    ground::{yaw_of, Area, Footprint},
    mansion::{self, storey_at, Emergence, GhostKind, Level, Piece, Quota},
};

pub use crate::scripts::{fault, only};

/// The names of the groups that the editor builds: a room's own walls, floor and ceiling, and what is seen from outdoors.
pub const SHELL: &str = "Shell";
pub const OUTSIDE: &str = "Outside";
/// The half-size of a piece that has no box collider.
const SMALL_PIECE: f32 = 0.3;

#[derive(Default)]
pub struct LevelData {
    pub level: Level,
    /// The scene node of each room, piece, key and cabinet, in the order of the level's lists.
    pub room_nodes: Vec<Handle<Node>>,
    pub piece_nodes: Vec<Handle<Node>>,
    pub key_nodes: Vec<Handle<Node>>,
    pub cabinet_nodes: Vec<Handle<Node>>,
    /// The door nodes, which match the level's first passages. The remaining passages are always open.
    pub door_nodes: Vec<Handle<Node>>,
    /// Furniture that stands in no room, and so cannot be examined.
    pub stray_pieces: Vec<Handle<Node>>,
    pub thing_nodes: Vec<Handle<Node>>,
    pub event_nodes: Vec<Handle<Node>>,
    pub resident_nodes: Vec<Handle<Node>>,
    pub mirror_nodes: Vec<Handle<Node>>,
    /// Each staircase with its passage.
    pub stair_nodes: Vec<(Handle<Node>, usize)>,
    /// Pairs of places that see each other with no way between them: a gallery and its hall, and all outdoors.
    pub sight_lines: Vec<[usize; 2]>,
}

impl LevelData {
    /// Reads the rooms and furniture without validating them, so it works on an unfinished level.
    pub fn of_furnishing(graph: &Graph) -> Self {
        let mut level_data = Self::default();
        level_data.level.ghost_count =
            scripted::<SpawnManager>(graph).next().map_or(0, |(.., manager)| *manager.ghost_count);
        for (handle, node, room) in scripted::<Room>(graph) {
            level_data.room_nodes.push(handle);
            level_data.level.rooms.push(mansion::Room {
                name: node.name_owned(),
                bounds: room.bounds(node),
                floor_height: node.global_position().y,
                outline: room.own_outline(node),
                is_outdoor: *room.is_outdoor,
                stairs: Vec::new(),
                wing: room.wing.trim().into(),
                is_closed: false,
                area: Area::default(),
                min_ghosts: *room.min_ghosts,
                max_ghosts: *room.max_ghosts,
            });
        }
        level_data.level.eye_height =
            scripted::<Photographer>(graph).next().map_or(0.0, |(.., player)| *player.eye_height);
        // Furniture that events move about is a thing, and holds no ghost.
        let displaced = displaced_nodes(graph);
        for (handle, node, furniture) in scripted::<Furniture>(graph).filter(|found| {
            graph.find_up(found.0, &mut |above| displaced.contains(&above.handle())).is_none()
        }) {
            let footprint = footprint_of(handle, graph);
            let Some(room) = level_data.level.room_at(raised(footprint.centre, node.global_position().y))
            else {
                level_data.stray_pieces.push(handle);
                continue;
            };
            let hidings = furniture.ghosts.iter().filter(|_| *furniture.may_be_haunted);
            let emergences = hidings.map(|hiding| Emergence {
                kind: hiding.kind,
                position: node.global_transform().transform_point(&Point3::from(hiding.position)).coords,
                yaw: yaw_of(
                    node.global_transform()
                        .transform_vector(&(hiding.rotation * rules::ground::Vec3::z()))
                        .xz(),
                ),
            });
            level_data.piece_nodes.push(handle);
            level_data.level.pieces.push(Piece {
                room,
                footprint,
                emergences: emergences.collect(),
                is_musical: *furniture.is_musical,
            });
        }
        level_data.add_progression(graph);
        level_data.add_optics(graph);
        level_data
    }

    /// Reads and validates the whole level. The error is the first reason why it cannot be played.
    pub fn of_playable(graph: &Graph, file: &Path) -> Result<Self, BadInput> {
        let mut level_data = Self::of_furnishing(graph);
        level_data.add_events(graph, file)?;
        let (_, manager_node, manager) = only::<SpawnManager>(graph, file)?;
        let (_, start, photographer) =
            only::<Photographer>(graph, file).map_err(|fault| {
                match scripted::<Photographer>(graph).next() {
                    Some(_) => fault,
                    None => BadInput::new(file, fault.cause, "Add one with the Builder's Start tool."),
                }
            })?;
        rules::limits::check(photographer)
            .map_err(|cause| fault(file, start, cause, "Correct it in the Inspector."))?;
        // Furniture can hold types that a level from before their time has no prefab for.
        let has_prefab = |emergence: &Emergence| ghost_prefab(manager, emergence.kind).is_some();
        for piece in
            level_data.level.pieces.iter_mut().filter(|piece| piece.emergences.iter().any(has_prefab))
        {
            piece.emergences.retain(|emergence| has_prefab(emergence) || emergence.kind < GhostKind::Guarder);
        }
        level_data.add_chapters(graph, file)?;
        let level = &mut level_data.level;
        let feet = graph
            .try_get(*photographer.body)
            .map_err(|_| fault(file, start, "`body` is not a rigid body", "Use the photographer prefab."))?;
        level.start_eye = feet.global_position() + rules::ground::Vec3::y() * *photographer.eye_height;
        level.start_yaw = yaw_of(start.look_vector().xz());
        if level.room_at(level.start_feet()).is_none() {
            return Err(fault(file, start, "the player starts outside every room", "Move it into a room."));
        }

        let navmesh = navmesh_of(graph, file)?;
        let quota = Quota::of(level);
        if quota.total == 0 && !level.has_own_ending() {
            let remedy = "Raise `ghost_count`, and put furniture that may be haunted in a room whose maximum is above 0.";
            return Err(fault(file, manager_node, "the house would hold no ghost", remedy));
        }
        for ((room, &node), limits) in level.rooms.iter_mut().zip(&level_data.room_nodes).zip(&quota.rooms) {
            let corners = |triangle: TriangleDefinition| {
                triangle.0.map(|corner| navmesh.vertices()[corner as usize].xz())
            };
            room.area = Area(triangles_within(&navmesh, room).map(corners).collect());
            if room.area.0.is_empty() && *limits.end() > 0 {
                return Err(fault(
                    file,
                    &graph[node],
                    "no triangle of the navmesh lies in this room",
                    "Bake the navmesh.",
                ));
            }
        }
        for (piece, &node) in level.pieces.iter().zip(&level_data.piece_nodes) {
            for emergence in &piece.emergences {
                if !emergence.position.iter().all(|figure| figure.is_finite())
                    || !level.rooms[piece.room].contains(emergence.position.xz())
                {
                    return Err(fault(
                        file,
                        &graph[node],
                        "a ghost would emerge outside the room",
                        "Move the piece, or correct `position` in its `ghosts`.",
                    ));
                }
                if ghost_prefab(manager, emergence.kind).is_none() {
                    let cause = format!(
                        "`ghost_prefabs` has no {:?}, which `{}` can hold",
                        emergence.kind,
                        graph[node].name()
                    );
                    return Err(fault(file, manager_node, cause, "Add that ghost's prefab to the list."));
                }
            }
        }
        level_data.add_archways(&navmesh);
        level_data.check_progression(graph, file)?;
        level_data.check_wings(graph, file)?;
        Ok(level_data)
    }

    /// Lists problems that the designer should know of, but that do not stop the level from playing.
    pub fn warnings(&self, graph: &Graph) -> Vec<String> {
        let strays = self
            .stray_pieces
            .iter()
            .map(|&piece| format!("{} stands in no room, so it cannot be examined.", graph[piece].name()));
        Quota::of(&self.level).corrections.into_iter().chain(strays).collect()
    }
}

pub fn navmesh_of(graph: &Graph, file: &Path) -> Result<Navmesh, BadInput> {
    let (_, node, manager) = only::<SpawnManager>(graph, file)?;
    let linked = graph
        .try_get(*manager.navmesh)
        .map_err(|_| fault(file, node, "`navmesh` is empty", "Link the level's navmesh."))?;
    let navmesh = linked.navmesh_ref().clone();
    if !navmesh.vertices().iter().flatten().all(|number| number.abs() < crate::storage::level::WORLD_LIMIT) {
        return Err(fault(
            file,
            node,
            "a vertex of its navmesh is not a number, or is beyond 10 km",
            "Bake the navmesh again.",
        ));
    }
    Ok(navmesh)
}

pub fn triangles_within<'a>(
    navmesh: &'a Navmesh,
    room: &'a mansion::Room,
) -> impl Iterator<Item = TriangleDefinition> + 'a {
    let is_inside = |&corner: &u32| {
        navmesh
            .vertices()
            .get(corner as usize)
            .is_some_and(|vertex| room.contains(vertex.xz()) && storey_at(vertex.y - room.floor_height) == 0)
    };
    navmesh.triangles().iter().copied().filter(move |triangle| triangle.0.iter().all(is_inside))
}

pub fn ghost_prefab(manager: &SpawnManager, kind: GhostKind) -> Option<&ModelResource> {
    manager
        .ghost_prefabs
        .iter()
        .flatten()
        .find(|prefab| of_prefab::<Ghost>(prefab).is_some_and(|ghost| *ghost.kind == kind))
}

/// The floor that a box collider covers, and the heights of its bottom and top.
pub fn box_of(node: &Node) -> Option<(Footprint, [f32; 2])> {
    let ColliderShape::Cuboid(cuboid) =
        node.cast::<Collider>().filter(|collider| !collider.is_sensor())?.shape()
    else {
        return None;
    };
    let (centre, half) = (node.global_position(), cuboid.half_extents);
    let footprint =
        Footprint { centre: centre.xz(), half_size: half.xz(), yaw: yaw_of(node.look_vector().xz()) };
    Some((footprint, [centre.y - half.y, centre.y + half.y]))
}

/// The rectangle around all of a piece's box colliders, aligned with the piece's own axes.
pub fn footprint_of(piece: Handle<Node>, graph: &Graph) -> Footprint {
    let node = &graph[piece];
    let origin = Footprint {
        centre: node.global_position().xz(),
        half_size: Vec2::repeat(SMALL_PIECE),
        yaw: yaw_of(node.look_vector().xz()),
    };
    let corners = graph
        .traverse_iter(piece)
        .filter_map(|(_, part)| box_of(part))
        .flat_map(|(footprint, _)| footprint.corners());
    let local = corners.map(|corner| rules::ground::seen_from(origin.yaw, corner - origin.centre));
    match local.map(|corner| (corner, corner)).reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1))) {
        Some((least, most)) => {
            Footprint { centre: origin.spot((least + most) / 2.0), half_size: (most - least) / 2.0, ..origin }
        }
        None => origin,
    }
}

/// The box around all the meshes of a branch, along the axes of its root and at the world's scale.
pub fn bounds_of(root: Handle<Node>, graph: &Graph) -> [Vec3; 2] {
    let (origin, yaw) = (graph[root].global_position(), yaw_of(graph[root].look_vector().xz()));
    let meshes = graph
        .traverse_iter(root)
        .filter(|(_, node)| node.cast::<Mesh>().is_some_and(|mesh| !mesh.surfaces().is_empty()));
    let corners = meshes.flat_map(|(_, mesh)| {
        mesh.local_bounding_box()
            .corners()
            .map(|corner| mesh.global_transform().transform_point(&corner.into()).coords - origin)
    });
    let local = corners.map(|corner| {
        let level = rules::ground::seen_from(yaw, corner.xz());
        [Vec3::new(-level.x, corner.y, level.y); 2]
    });
    local.reduce(|one, other| [one[0].inf(&other[0]), one[1].sup(&other[1])]).unwrap_or_default()
}
