//! A house as its designer drew it: rooms, what opens their walls, and stairs. It is read from the scene's scripts.

use super::{
    outline::{self, footprints_overlap, inward, rounded, Outline, Region, TOUCH},
    transaction::yaw_of_node,
    NodeRef, Refusal,
};
use game::{
    game_api::prelude::*,
    games::mansion::scripts::{self, scripted, Door, RoomStyle, Staircase},
};
use rules::{
    ground::{distance_to_segment, forward, yaw_of, Footprint},
    mansion::{storey_at, Stairs, STOREY},
    polygon,
};
use std::ops::RangeInclusive;

/// The width of a wall module, and so of a door, an arch or a window.
pub const MODULE: f32 = 2.0;
/// The height of a wall module.
pub const USUAL_HEIGHT: f32 = 4.0;
pub const HEIGHTS: RangeInclusive<f32> = 3.0..=13.0;
/// Any higher, and the roof would show on the Paran-O-meter.
pub const STOREYS: RangeInclusive<i32> = -2..=4;
/// The wall's far side is looked for this many metres from its line.
const BEYOND: f32 = 0.2;

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub node: Handle<Node>,
    pub name: String,
    pub floor: f32,
    pub outline: Outline,
    pub height: f32,
    pub is_outdoor: bool,
    pub gallery_width: f32,
    pub style: RoomStyle,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OpeningKind {
    Door,
    Arch,
    Window,
    Secret,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Opening {
    pub node: Handle<Node>,
    pub kind: OpeningKind,
    pub middle: Vec2,
    pub facing: Vec2,
    pub storey: i32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    pub rooms: Vec<Room>,
    pub openings: Vec<Opening>,
    pub stairs: Vec<(Handle<Node>, Stairs)>,
}

impl Room {
    pub fn storey(&self) -> i32 {
        storey_at(self.floor)
    }

    /// The storeys that it takes up.
    pub fn storeys(&self) -> RangeInclusive<i32> {
        let above = if self.is_outdoor { 0.0 } else { ((self.height - USUAL_HEIGHT - 0.01) / STOREY).ceil() };
        self.storey()..=self.storey() + above as i32
    }

    pub fn contains(&self, spot: Vec2) -> bool {
        polygon::contains(&self.outline, spot)
    }

    pub fn edges(&self) -> impl Iterator<Item = [Vec2; 2]> + Clone + '_ {
        polygon::edges(&self.outline)
    }

    pub fn nearest_edge(&self, spot: Vec2) -> [Vec2; 2] {
        let gap = |[from, to]: &[Vec2; 2]| distance_to_segment(spot, *from, *to);
        self.edges().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap_or_default()
    }

    /// The rectangles that it is made of, the roomiest first.
    pub fn patches(&self) -> Vec<[Vec2; 2]> {
        let mut patches = polygon::rectangles(std::slice::from_ref(&self.outline));
        patches.sort_by(|a, b| (b[1] - b[0]).product().total_cmp(&(a[1] - a[0]).product()));
        patches
    }

    pub fn middle(&self) -> Vec2 {
        self.patches().first().map_or(Vec2::zeros(), |&patch| outline::middle(patch))
    }
}

impl Opening {
    pub fn ends(&self) -> [Vec2; 2] {
        let aside = Vec2::new(self.facing.y, -self.facing.x) * MODULE / 2.0;
        [self.middle - aside, self.middle + aside]
    }

    pub fn is_on(&self, [from, to]: [Vec2; 2]) -> bool {
        self.ends().iter().all(|&end| distance_to_segment(end, from, to) < TOUCH)
    }

    /// The floor on both sides of it that must stay free.
    pub fn clearance(&self) -> Footprint {
        Footprint { centre: self.middle, half_size: Vec2::new(0.85, 1.5), yaw: yaw_of(self.facing) }
    }
}

/// The floor that stairs need on their lower and on their upper storey: their well, and room to step on or off.
pub fn floor_for(stairs: &Stairs) -> [Vec<Footprint>; 2] {
    let square = |[least, most]: [Vec2; 2]| Footprint {
        centre: (least + most) / 2.0,
        half_size: (most - least) / 2.0,
        yaw: 0.0,
    };
    let well = polygon::rectangles(&[outline::tidied(stairs.well())]).into_iter().map(square);
    [stairs.approach(), stairs.crossing()[1]]
        .map(|end| well.clone().chain([square([end.add_scalar(-0.75), end.add_scalar(0.75)])]).collect())
}

impl Plan {
    pub fn read(graph: &Graph) -> Self {
        let rooms = scripted::<scripts::Room>(graph).map(|(handle, node, room)| Room {
            node: handle,
            name: node.name_owned(),
            floor: node.global_position().y,
            outline: outline::tidied(if room.outline.is_empty() {
                room.bounds(node).corners().into()
            } else {
                room.own_outline(node)
            }),
            height: room.height.clamp(*HEIGHTS.start(), *HEIGHTS.end()),
            is_outdoor: *room.is_outdoor,
            gallery_width: *room.gallery_width,
            style: room.style.clone(),
        });
        let doors = scripted::<Door>(graph).map(|(_, node, door)| {
            (node, if *door.is_secret { OpeningKind::Secret } else { OpeningKind::Door })
        });
        let others = scripted::<scripts::Opening>(graph).map(|(_, node, opening)| {
            (node, if *opening.is_window { OpeningKind::Window } else { OpeningKind::Arch })
        });
        let openings = doors.chain(others).map(|(node, kind)| Opening {
            node: node.handle(),
            kind,
            middle: rounded(node.global_position().xz()),
            facing: forward(yaw_of_node(node)).map(|part| (part * 1e4).round() / 1e4),
            storey: storey_at(node.global_position().y),
        });
        let stairs =
            scripted::<Staircase>(graph).map(|(handle, node, staircase)| (handle, staircase.stairs(node)));
        Self { rooms: rooms.collect(), openings: openings.collect(), stairs: stairs.collect() }
    }

    /// The height of a storey's floor. A house from before there were storeys may stand at any height.
    pub fn floor_of(&self, storey: i32) -> f32 {
        self.rooms.first().map_or(0.0, |room| room.floor - room.storey() as f32 * STOREY)
            + storey as f32 * STOREY
    }

    pub fn room(&self, room: &NodeRef, graph: &Graph) -> Result<&Room, Refusal> {
        let node = room.among(self.rooms.iter().map(|room| room.node), graph, "room")?;
        self.rooms.iter().find(|room| room.node == node).ok_or_else(Refusal::new)
    }

    pub fn on(&self, storey: i32) -> impl Iterator<Item = &Room> + Clone {
        self.rooms.iter().filter(move |room| room.storey() == storey)
    }

    /// The room whose floor is at this spot of a storey.
    pub fn room_at(&self, spot: Vec2, storey: i32) -> Option<&Room> {
        self.on(storey).find(|room| room.contains(spot))
    }

    /// The room that takes up this spot of a storey, even if its floor is lower.
    pub fn room_through(&self, spot: Vec2, storey: i32) -> Option<&Room> {
        self.room_at(spot, storey).or_else(|| {
            self.rooms.iter().find(|room| room.storeys().contains(&storey) && room.contains(spot))
        })
    }

    /// The room that something at this point is in.
    pub fn room_around(&self, point: Vec3) -> Option<&Room> {
        self.room_through(point.xz(), storey_at(point.y + 0.2 - STOREY / 2.0))
    }

    /// The room on the other side of a stretch of wall.
    pub fn beyond(&self, stretch: [Vec2; 2], storey: i32) -> Option<&Room> {
        self.room_through(outline::middle(stretch) - inward(stretch) * BEYOND, storey)
    }

    /// Splits a wall wherever what is behind it may change.
    pub fn stretches(&self, edge: [Vec2; 2], storey: i32) -> Vec<[Vec2; 2]> {
        let rooms = self.rooms.iter().filter(|room| room.storeys().contains(&storey));
        outline::split(edge, rooms.flat_map(|room| room.outline.iter().copied()))
    }

    /// The rooms that an opening faces and has behind it, if it is wholly in their walls.
    pub fn sides(&self, opening: &Opening) -> [Option<&Room>; 2] {
        [1.0, -1.0].map(|way| {
            let room = self.room_at(opening.middle + opening.facing * way * BEYOND, opening.storey);
            room.filter(|room| room.edges().any(|edge| opening.is_on(edge)))
        })
    }

    /// Whether an opening still has the walls that it needs.
    pub fn holds(&self, opening: &Opening) -> bool {
        match (opening.kind, self.sides(opening)) {
            (OpeningKind::Window, [room, _]) => room.is_some_and(|room| !room.is_outdoor),
            (OpeningKind::Secret, [Some(one), Some(other)]) => !one.is_outdoor && !other.is_outdoor,
            (_, sides) => sides.iter().all(Option::is_some),
        }
    }

    /// The rooms that stairs rise from and to.
    pub fn ends(&self, stairs: &Stairs) -> [Option<&Room>; 2] {
        let storey = storey_at(stairs.foot.y);
        [storey, storey + 1].map(|storey| self.room_at(stairs.crossing()[0], storey))
    }

    pub fn gallery_over(&self, room: &Room) -> Option<&Room> {
        self.on(room.storey() + 1)
            .find(|above| above.gallery_width > 0.0 && outline::overlaps(&above.outline, &room.outline))
    }

    /// The holes in a room's floor: the wells of stairs, and the middle of a gallery.
    pub fn holes_in(&self, room: &Room) -> Vec<Outline> {
        let opening = if room.gallery_width > 0.0 {
            outline::inset(&room.outline, room.gallery_width)
        } else {
            Vec::new()
        };
        self.wells(room, 1).chain(opening).collect()
    }

    pub fn holes_over(&self, room: &Room) -> Vec<Outline> {
        self.gallery_over(room)
            .map_or_else(|| self.wells(room, 0).collect(), |gallery| self.holes_in(gallery))
    }

    fn wells<'a>(&'a self, room: &'a Room, end: usize) -> impl Iterator<Item = Outline> + 'a {
        self.stairs_at(room, end).map(|stairs| outline::tidied(stairs.well()))
    }

    /// The stairs whose lower (0) or upper (1) end is in a room.
    pub fn stairs_at<'a>(&'a self, room: &'a Room, end: usize) -> impl Iterator<Item = &'a Stairs> {
        let is_here = move |stairs: &&Stairs| {
            storey_at(stairs.foot.y) + end as i32 == room.storey() && room.contains(stairs.crossing()[0])
        };
        self.stairs.iter().map(|(_, stairs)| stairs).filter(is_here)
    }

    pub fn floor_in(&self, room: &Room) -> Vec<Region> {
        outline::minus(&room.outline, &self.holes_in(room))
    }

    /// The height of a room's own walls. Those of a hall end under its gallery.
    pub fn wall_height(&self, room: &Room) -> f32 {
        if self.gallery_over(room).is_some() {
            USUAL_HEIGHT
        } else {
            room.height
        }
    }

    /// The room that this one would enter, if any.
    pub fn obstacle_to(&self, room: &Room) -> Option<&Room> {
        let is_gallery_of =
            |above: &Room, hall: &Room| above.gallery_width > 0.0 && above.storey() == hall.storey() + 1;
        self.rooms.iter().find(|other| {
            let shares_a_storey = room.storeys().any(|storey| other.storeys().contains(&storey));
            other.node != room.node
                && shares_a_storey
                && !is_gallery_of(room, other)
                && !is_gallery_of(other, room)
                && outline::overlaps(&room.outline, &other.outline)
        })
    }

    /// Says why stairs do not fit. `node` is theirs, if they are already in the plan.
    pub fn stairs_fault(&self, node: Handle<Node>, stairs: &Stairs) -> Option<String> {
        let [Some(lower), Some(upper)] = self.ends(stairs) else {
            return Some("they need a room around their top step on both storeys".into());
        };
        if self.wall_height(lower) > USUAL_HEIGHT {
            return Some(format!("`{}` is too high", lower.name));
        }
        for (end, (room, needed)) in [lower, upper].into_iter().zip(floor_for(stairs)).enumerate() {
            let meets = |other: &Footprint| needed.iter().any(|own| footprints_overlap(own, other));
            let others = self.stairs.iter().filter(|other| other.0 != node);
            let mut taken = others.flat_map(|(_, other)| {
                (0..)
                    .zip(floor_for(other))
                    .filter(|(rise, _)| storey_at(other.foot.y) + rise == room.storey())
                    .flat_map(|(_, floor)| floor)
            });
            let mut doorways = self
                .openings
                .iter()
                .filter(|opening| opening.kind != OpeningKind::Window && opening.storey == room.storey());
            let opening = if room.gallery_width > 0.0 {
                outline::inset(&room.outline, room.gallery_width)
            } else {
                Vec::new()
            };
            let landing = [stairs.approach(), stairs.crossing()[1]][end];
            let fault = if !needed
                .iter()
                .all(|part| outline::covers(&room.outline, &outline::tidied(part.corners())))
            {
                "they and 1.6 m of floor at each end must be inside"
            } else if taken.any(|part| meets(&part)) {
                "other stairs are in the way in"
            } else if doorways.any(|door| {
                needed[..needed.len() - 1].iter().any(|well| footprints_overlap(well, &door.clearance()))
            }) {
                "they would block a doorway of"
            } else if opening.iter().any(|hole| {
                polygon::contains(hole, landing) || polygon::distance_to_edge(hole, landing) < 0.6
            }) {
                "they would end over the opening of"
            } else {
                continue;
            };
            return Some(format!("{fault} `{}`", room.name));
        }
        None
    }

    /// Lists what cannot be built as it is drawn, each with its node.
    pub fn faults(&self) -> Vec<(Handle<Node>, String)> {
        let rooms = self.rooms.iter().filter_map(|room| {
            let hall = self.room_at(room.middle(), room.storey() - 1);
            let fault = if let Some(fault) = outline::fault(&room.outline) {
                format!("its outline {fault}")
            } else if let Some(other) = self.obstacle_to(room) {
                format!("it overlaps the room `{}`", other.name)
            } else if !STOREYS.contains(&room.storey()) || !STOREYS.contains(room.storeys().end()) {
                format!("it is beyond the storeys from {} to {}", STOREYS.start(), STOREYS.end())
            } else if (room.floor - self.floor_of(room.storey())).abs() > TOUCH {
                format!("its floor is between two storeys, which are {STOREY} m apart")
            } else if room.is_outdoor && room.storey() < 0 {
                "an outdoor room cannot be below the ground".into()
            } else if room.gallery_width > 0.0
                && !hall.is_some_and(|hall| {
                    outline::covers(&hall.outline, &room.outline)
                        && outline::covers(&room.outline, &hall.outline)
                })
            {
                "a gallery needs a room of its own shape below it".into()
            } else {
                return None;
            };
            Some((room.node, fault))
        });
        let stairs = self.stairs.iter().filter_map(|(node, stairs)| {
            Some((*node, format!("the stairs do not fit: {}", self.stairs_fault(*node, stairs)?)))
        });
        let openings = self.openings.iter().enumerate().filter_map(|(index, opening)| {
            let is_too_near = |other: &Opening| {
                other.storey == opening.storey
                    && (other.middle - opening.middle).norm() < MODULE - TOUCH
                    && other.facing.dot(&opening.facing).abs() > 0.99
                    && (other.middle - opening.middle).dot(&opening.facing).abs() < TOUCH
            };
            self.openings[..index]
                .iter()
                .any(is_too_near)
                .then(|| (opening.node, "it overlaps another door, arch or window".into()))
        });
        rooms.chain(stairs).chain(openings).collect()
    }
}
