//! Where a piece lands when it is dropped in a room, and whether it fits there.

use super::{
    blueprint::PAPER_DEPTH,
    names::named_nodes,
    outline::{self, around, footprints_overlap, inward, is_convex},
    plan::{floor_for, OpeningKind, Plan, Room},
    transaction::yaw_of_node,
};
use fyrox::resource::model::ModelResource;
use game::{
    game_api::prelude::*,
    games::mansion::{
        level_reader::{bounds_of, box_of, footprint_of},
        scripts::{Door, Ghost, Key, Photographer},
    },
};
use rules::{
    ground::{distance_to_segment, seen_from, unit, yaw_of, Footprint},
    polygon,
};
use std::f32::consts::FRAC_PI_2;

/// Metres from a room's edge to the front of its wainscot.
const WALL_DEPTH: f32 = 0.24;
/// A piece that is dropped within this many metres of a wall backs on to it.
const WALL_PULL: f32 = 0.9;
/// How far a piece may be nudged to make it fit, and in what steps, in metres.
const NUDGES: (f32, f32) = (2.0, 0.25);
const DOORWAY: &str = "it would block a doorway";
const WINDOW: &str = "it would cover a window";
const TABLE_HEIGHTS: std::ops::Range<f32> = 0.4..1.05;

/// What a piece rests on. It is told from where the model lies about its origin.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mount {
    Floor,
    /// The floor, or the top of a table.
    Table,
    Wall,
    Ceiling,
    /// Where two walls meet the ceiling.
    Corner,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub mount: Mount,
    /// The box around what is seen of it.
    pub bounds: [Vec3; 2],
    /// The floor that it takes up, as x to its right and y ahead: the box around its colliders, if it has any.
    base: [Vec2; 2],
    /// The height of its colliders. A piece with none is walked through.
    pub solid_height: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub place: Vec3,
    pub yaw: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Piece {
    pub node: Handle<Node>,
    pub shape: Shape,
    pub pose: Pose,
}

impl Shape {
    pub fn of(root: Handle<Node>, graph: &Graph) -> Self {
        let (bounds @ [least, most], node) = (bounds_of(root, graph), &graph[root]);
        let tops = graph
            .traverse_iter(root)
            .filter_map(|(_, part)| Some(box_of(part)?.1[1] - node.global_position().y));
        let solid_height = tops.reduce(f32::max);
        let mut base = [Vec2::new(-most.x, least.z), Vec2::new(-least.x, most.z)];
        if solid_height.is_some() {
            let footprint = footprint_of(root, graph);
            let middle = seen_from(footprint.yaw, footprint.centre - node.global_position().xz());
            base = [middle - footprint.half_size, middle + footprint.half_size];
        }
        let mount = match least.y < -0.1 {
            true if least.x > 0.1 && least.z > 0.1 => Mount::Corner,
            true if most.y > 0.25 || least.z > -0.01 => Mount::Wall,
            true => Mount::Ceiling,
            false if solid_height.is_none() && (most - least).max() < 1.2 && most.y > 0.05 => Mount::Table,
            false => Mount::Floor,
        };
        Self { mount, bounds, base, solid_height }
    }

    pub fn of_prefab(prefab: &ModelResource) -> Self {
        let model = prefab.data_ref();
        let graph = &model.get_scene().graph;
        Self::of(graph.get_root(), graph)
    }

    pub fn footprint(&self, pose: Pose) -> Footprint {
        let origin = Footprint {
            centre: pose.place.xz(),
            half_size: (self.base[1] - self.base[0]) / 2.0,
            yaw: pose.yaw,
        };
        Footprint { centre: origin.spot(outline::middle(self.base)), ..origin }
    }

    fn heights(&self, pose: Pose) -> [f32; 2] {
        [self.bounds[0].y, self.solid_height.unwrap_or(self.bounds[1].y)].map(|height| pose.place.y + height)
    }

    /// A rug or a false ceiling lies under or over other things.
    fn is_flat(&self) -> bool {
        self.solid_height.is_none()
            && (self.mount == Mount::Floor
                || (self.mount == Mount::Ceiling && (self.base[1] - self.base[0]).min() > 3.0))
    }
}

/// The furniture and the decoration of a level.
pub fn piece_nodes(graph: &Graph, root: Handle<Node>) -> impl Iterator<Item = Handle<Node>> + '_ {
    named_nodes(graph, root).filter(|&node| {
        let node = &graph[node];
        node.is_resource_instance_root()
            && !(node.has_script::<Door>()
                || node.has_script::<Key>()
                || node.has_script::<Photographer>()
                || node.has_script::<Ghost>())
    })
}

impl Piece {
    pub fn of(node: Handle<Node>, graph: &Graph) -> Self {
        Self {
            node,
            shape: Shape::of(node, graph),
            pose: Pose { place: graph[node].global_position(), yaw: yaw_of_node(&graph[node]) },
        }
    }

    /// The room that it is in. The origin of a piece may be in a wall or on a ceiling, but its middle is not.
    pub fn room<'a>(&self, plan: &'a Plan) -> Option<&'a Room> {
        let height = if self.shape.mount == Mount::Floor {
            self.pose.place.y + 0.3
        } else {
            self.shape.heights(self.pose).iter().sum::<f32>() / 2.0
        };
        plan.room_around(raised(self.shape.footprint(self.pose).centre, height))
    }
}

pub fn pieces_in(room: &Room, plan: &Plan, graph: &Graph, root: Handle<Node>) -> Vec<Piece> {
    let is_near = |&node: &Handle<Node>| {
        let spot = graph[node].global_position().xz();
        room.contains(spot) || polygon::distance_to_edge(&room.outline, spot) < 0.5
    };
    let pieces = piece_nodes(graph, root).filter(is_near).map(|node| Piece::of(node, graph));
    pieces.filter(|piece| piece.room(plan).is_some_and(|own| own.node == room.node)).collect()
}

/// A room, with all that a piece must keep clear of in it.
pub struct Site<'a> {
    room: &'a Room,
    plan: &'a Plan,
    ceiling: f32,
    floor_holes: Vec<Footprint>,
    ceiling_holes: Vec<Footprint>,
    /// The stairs, and the floor at their ends.
    stairs: Vec<Footprint>,
    pub others: Vec<Piece>,
}

impl<'a> Site<'a> {
    pub fn new(room: &'a Room, plan: &'a Plan, others: Vec<Piece>) -> Self {
        let squares = |holes: Vec<outline::Outline>| {
            let patches = holes.into_iter().flat_map(|hole| polygon::rectangles(&[hole]));
            patches
                .map(|[least, most]| Footprint {
                    centre: (least + most) / 2.0,
                    half_size: (most - least) / 2.0,
                    yaw: 0.0,
                })
                .collect()
        };
        let stairs = (0..2)
            .flat_map(|end| plan.stairs_at(room, end).flat_map(move |stairs| floor_for(stairs)[end].clone()));
        Self {
            room,
            plan,
            ceiling: room.floor + plan.wall_height(room),
            floor_holes: squares(plan.holes_in(room)),
            ceiling_holes: squares(plan.holes_over(room)),
            stairs: stairs.collect(),
            others,
        }
    }

    /// Finds the nearest pose at which a piece fits. If there is none, the fault comes with the first that was tried.
    /// Given a yaw, a piece on the floor faces that way and no wall pulls it.
    pub fn land(&self, shape: &Shape, near: Vec2, yaw: Option<f32>) -> (Pose, Option<String>) {
        let poses = self.poses(shape, near, yaw);
        let first = poses.first().copied().unwrap_or(Pose { place: raised(near, self.room.floor), yaw: 0.0 });
        poses
            .into_iter()
            .find(|&pose| self.fault(shape, pose).is_none())
            .map_or_else(|| (first, self.fault(shape, first)), |pose| (pose, None))
    }

    fn poses(&self, shape: &Shape, near: Vec2, yaw: Option<f32>) -> Vec<Pose> {
        let (room, steps) = (self.room, (NUDGES.0 / NUDGES.1) as i32);
        let grid = (near / NUDGES.1).map(f32::round) * NUDGES.1;
        let by_distance = |mut poses: Vec<Pose>| {
            poses.sort_by(|a, b| (a.place.xz() - near).norm().total_cmp(&(b.place.xz() - near).norm()));
            poses
        };
        let on_walls = |depth: f32, height: f32, reach: f32| {
            let edges = room.edges().filter(|&[from, to]| distance_to_segment(near, from, to) < reach);
            by_distance(Vec::from_iter(edges.flat_map(|edge @ [from, to]| {
                let along = unit(to - from);
                let nudged =
                    (-steps..=steps).map(move |step| (grid - from).dot(&along) + step as f32 * NUDGES.1);
                nudged.map(move |distance| Pose {
                    place: raised(from + along * distance + inward(edge) * depth, height),
                    yaw: yaw_of(inward(edge)),
                })
            })))
        };
        let in_the_open = |height: &dyn Fn(Vec2) -> f32| {
            let facing = yaw.unwrap_or_else(|| {
                if (room.middle() - near).norm() < 1.0 {
                    0.0
                } else {
                    (yaw_of(room.middle() - near) / FRAC_PI_2).round() * FRAC_PI_2
                }
            });
            let spots = (-steps..=steps)
                .flat_map(|x| (-steps..=steps).map(move |z| grid + Vec2::new(x as f32, z as f32) * NUDGES.1));
            by_distance(spots.map(|spot| Pose { place: raised(spot, height(spot)), yaw: facing }).collect())
        };
        let [least, most] = shape.bounds;
        match shape.mount {
            Mount::Wall => {
                // A small thing hangs at eye level, and a picture above the wainscot.
                let height = if (most - least).max() < 0.6 {
                    1.7
                } else {
                    2.35f32.min(self.ceiling - room.floor - 0.3 - most.y)
                };
                on_walls(
                    PAPER_DEPTH,
                    room.floor + height,
                    NUDGES.0 + polygon::distance_to_edge(&room.outline, near),
                )
            }
            Mount::Corner => {
                let corners = (0..room.outline.len())
                    .map(|corner| around(&room.outline, corner))
                    .filter(|&turn| is_convex(turn));
                by_distance(
                    corners
                        .map(|[_, here, after]| Pose {
                            place: raised(here, self.ceiling),
                            yaw: yaw_of(inward([here, after])),
                        })
                        .collect(),
                )
            }
            Mount::Ceiling => in_the_open(&|_| self.ceiling),
            Mount::Table => in_the_open(&|spot| self.table_at(spot).unwrap_or(room.floor)),
            Mount::Floor if shape.is_flat() || yaw.is_some() => in_the_open(&|_| room.floor),
            Mount::Floor => {
                // A tree's crown may hang over a hedge, but a wardrobe's cornice must not enter the wall.
                let depth = WALL_DEPTH - least.z.max(shape.base[0].y - 0.2).min(shape.base[0].y);
                [on_walls(depth, room.floor, depth + WALL_PULL), in_the_open(&|_| room.floor)].concat()
            }
        }
    }

    /// The nearest spot where the player could stand.
    pub fn standing_room(&self, near: Vec2) -> Option<Vec2> {
        let half = Vec2::repeat(0.45);
        let body = Shape {
            mount: Mount::Floor,
            bounds: [raised(-half, 0.0), raised(half, 1.8)],
            base: [-half, half],
            solid_height: Some(1.8),
        };
        let exact = Pose { place: raised(near, self.room.floor), yaw: 0.0 };
        let is_free = |pose: &Pose| {
            self.fault(&body, *pose).is_none_or(|fault| [DOORWAY, WINDOW].contains(&fault.as_str()))
        };
        [exact]
            .into_iter()
            .chain(self.poses(&body, near, Some(0.0)))
            .find(is_free)
            .map(|pose| pose.place.xz())
    }

    /// The height of the table that stands at a spot.
    pub fn table_at(&self, spot: Vec2) -> Option<f32> {
        self.others.iter().find_map(|other| {
            let top = other.shape.solid_height.filter(|height| TABLE_HEIGHTS.contains(height))?;
            other.shape.footprint(other.pose).contains(spot).then_some(other.pose.place.y + top)
        })
    }

    pub fn fault(&self, shape: &Shape, pose: Pose) -> Option<String> {
        self.house_fault(shape, pose).map(String::from).or_else(|| {
            let (footprint, [bottom, top]) = (shape.footprint(pose), shape.heights(pose));
            let mut others = self.others.iter().filter(|other| !shape.is_flat() && !other.shape.is_flat());
            others
                .any(|other| {
                    let [other_bottom, other_top] = other.shape.heights(other.pose);
                    bottom < other_top - 0.05
                        && other_bottom < top - 0.05
                        && footprints_overlap(&footprint, &other.shape.footprint(other.pose))
                })
                .then(|| "another piece is in the way".into())
        })
    }

    /// Says what of the house itself keeps a piece from being there.
    pub fn house_fault(&self, shape: &Shape, pose: Pose) -> Option<&'static str> {
        let (room, footprint, [_, top]) = (self.room, shape.footprint(pose), shape.heights(pose));
        let meets = |zones: &[Footprint]| zones.iter().any(|zone| footprints_overlap(&footprint, zone));
        let is_overhead = matches!(shape.mount, Mount::Ceiling | Mount::Corner);
        // A false ceiling may reach into the walls, and a thing on a wall touches it.
        let margin = match shape.mount {
            Mount::Ceiling if shape.is_flat() => -0.3,
            Mount::Wall | Mount::Corner => -0.1,
            _ => WALL_DEPTH - 0.04,
        };
        let outer = Footprint {
            half_size: footprint.half_size.add_scalar(margin).sup(&Vec2::repeat(0.01)),
            ..footprint
        };
        let is_inside = outer.corners().iter().all(|&corner| room.contains(corner))
            && !room.outline.iter().any(|&corner| outer.contains(corner));
        let wall = room.nearest_edge(pose.place.xz());
        let hangs_on_a_wall = distance_to_segment(pose.place.xz(), wall[0], wall[1]) < PAPER_DEPTH + 0.1;
        let openings = self.plan.openings.iter().filter(|opening| opening.storey == room.storey());
        let (windows, doors): (Vec<&super::plan::Opening>, Vec<_>) = openings
            .filter(|opening| (opening.middle - footprint.centre).norm() < 8.0)
            .partition(|opening| opening.kind == OpeningKind::Window);
        let is_in_the_way = shape.solid_height.is_some() || shape.mount == Mount::Wall;
        let depth = if shape.mount == Mount::Wall { 0.3 } else { 0.8 };
        Some(if !is_inside {
            "it is too large for that part of the room"
        } else if is_overhead && room.is_outdoor {
            "there is no ceiling outdoors"
        } else if is_overhead && (pose.place.y - self.ceiling).abs() > 0.05 {
            "it is not on the ceiling"
        } else if is_overhead {
            return meets(&self.ceiling_holes).then_some("there is a hole in the ceiling");
        } else if shape.mount == Mount::Wall
            && (!hangs_on_a_wall
                || (room.is_outdoor
                    && self
                        .plan
                        .room_at(pose.place.xz() - inward(wall) * 0.5, room.storey())
                        .is_none_or(|other| other.is_outdoor)))
        {
            "there is no wall to hang it on"
        } else if !room.is_outdoor
            && top > self.ceiling + 0.05
            && !self.ceiling_holes.iter().any(|hole| hole.contains(footprint.centre))
        {
            "it is too tall for the room"
        } else if shape.mount != Mount::Wall && meets(&self.floor_holes) {
            "there is no floor there"
        } else if (is_in_the_way || shape.mount == Mount::Table) && meets(&self.stairs) {
            "it would be in the way of the stairs"
        } else if is_in_the_way
            && meets(&Vec::from_iter(doors.iter().map(|door| door.clearance())))
            && (shape.mount != Mount::Wall || doors.iter().any(|door| door.is_on(wall)))
        {
            DOORWAY
        } else if is_in_the_way
            && top > room.floor + 1.4
            && meets(&Vec::from_iter(
                windows
                    .iter()
                    .map(|window| Footprint { half_size: Vec2::new(0.85, depth), ..window.clearance() }),
            ))
        {
            WINDOW
        } else {
            return None;
        })
    }
}
