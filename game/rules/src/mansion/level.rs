//! What the rules know of a house: read once from its scene.

use super::{
    storey_at, Chapter, GhostKind, Key, LevelEvent, Mirror, Passage, Resident, Stairs, Thing, Window,
};
use crate::{
    ground::{raised, Area, Footprint, Vec2, Vec3},
    polygon,
};
use serde::{Deserialize, Serialize};

/// Something this many metres below a floor still counts as standing on it.
const SUNKEN: f32 = 0.2;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Level {
    pub rooms: Vec<Room>,
    pub pieces: Vec<Piece>,
    /// The number of ghosts that the designer asked for. [`super::Quota`] corrects it.
    pub ghost_count: u32,
    pub start_eye: Vec3,
    pub start_yaw: f32,
    /// Metres from the feet to the eye.
    pub eye_height: f32,
    pub passages: Vec<Passage>,
    pub keys: Vec<Key>,
    /// Where the owner appears, if the house has one.
    pub owner_spot: Option<OwnerSpot>,
    /// The arcade machines. They hold no ghost.
    pub cabinets: Vec<Piece>,
    pub things: Vec<Thing>,
    pub events: Vec<LevelEvent>,
    pub mirrors: Vec<Mirror>,
    pub windows: Vec<Window>,
    pub residents: Vec<Resident>,
    pub chapters: Vec<Chapter>,
    /// The wings that this run is played in, in the order that they open.
    pub route: Vec<String>,
    /// The resident who stands for each of the preset's wardens in this run. Empty if none does.
    pub warden_names: Vec<String>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct OwnerSpot {
    pub room: usize,
    pub spot: Vec2,
    pub yaw: f32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Room {
    pub name: String,
    /// The rectangle around the room.
    pub bounds: Footprint,
    /// The room's corners. Empty if it fills `bounds`.
    pub outline: Vec<Vec2>,
    pub floor_height: f32,
    pub is_outdoor: bool,
    /// The group of rooms that a Haunting opens together. Empty for none.
    pub wing: String,
    /// True if this run's route leaves its wing out.
    pub is_closed: bool,
    /// The stairs that rise from this room.
    pub stairs: Vec<Stairs>,
    /// Where this room's ghosts may go.
    pub area: Area,
    pub min_ghosts: u32,
    pub max_ghosts: u32,
}

/// A piece of furniture that can be examined.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Piece {
    pub room: usize,
    pub footprint: Footprint,
    /// The ghosts that it can hold. Empty if it may not be haunted.
    pub emergences: Vec<Emergence>,
    /// True if examining it plays music, which ghosts dance to.
    pub is_musical: bool,
}

/// Where and how one type of ghost comes out of a piece, in world space.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emergence {
    pub kind: GhostKind,
    pub position: Vec3,
    pub yaw: f32,
}

impl Room {
    pub fn contains(&self, spot: Vec2) -> bool {
        self.bounds.contains(spot) && (self.outline.is_empty() || polygon::contains(&self.outline, spot))
    }

    pub fn corners(&self) -> Vec<Vec2> {
        if self.outline.is_empty() {
            self.bounds.corners().into()
        } else {
            self.outline.clone()
        }
    }

    /// Rectangles that together cover the room, for drawing it on a map.
    pub fn patches(&self) -> Vec<Footprint> {
        if self.outline.is_empty() {
            return vec![self.bounds];
        }
        let patch = |[least, most]: [Vec2; 2]| Footprint {
            centre: (least + most) / 2.0,
            half_size: (most - least) / 2.0,
            yaw: 0.0,
        };
        polygon::rectangles(std::slice::from_ref(&self.outline)).into_iter().map(patch).collect()
    }

    /// The height of the floor, or of the steps, at a spot.
    pub fn floor_at(&self, spot: Vec2) -> f32 {
        self.stairs.iter().find_map(|stairs| stairs.height_at(spot)).unwrap_or(self.floor_height)
    }

    pub fn on_floor(&self, spot: Vec2) -> Vec3 {
        raised(spot, self.floor_height)
    }

    /// The centre of a plain room. In any other that may be no floor, so it is the middle of the widest open floor.
    pub fn middle(&self, level: &Level) -> Vec2 {
        let size = |[a, b, c]: &&[Vec2; 3]| (b - a).perp(&(c - a)).abs();
        let middle = |[a, b, c]: &[Vec2; 3]| (a + b + c) / 3.0;
        let level_floor =
            self.area.0.iter().filter(|triangle| self.floor_at(middle(triangle)) == self.floor_height);
        let is_plain = self.outline.is_empty() && level.rooms.iter().all(|room| room.stairs.is_empty());
        match level_floor.max_by(|a, b| size(a).total_cmp(&size(b))) {
            Some(widest) if !is_plain => middle(widest),
            _ => self.bounds.centre,
        }
    }
}

impl Level {
    /// The room that something at this point is in: the highest one that it is above, or else the lowest.
    pub fn room_at(&self, point: Vec3) -> Option<usize> {
        let rank = |room: &Room| {
            let rise = point.y + SUNKEN - room.floor_height;
            if rise >= 0.0 {
                (0, -storey_at(room.floor_height))
            } else {
                (1, storey_at(room.floor_height))
            }
        };
        (0..self.rooms.len())
            .filter(|&room| self.rooms[room].contains(point.xz()))
            .min_by_key(|&room| rank(&self.rooms[room]))
    }

    pub fn start_feet(&self) -> Vec3 {
        self.feet_below(self.start_eye)
    }

    pub fn feet_below(&self, eye: Vec3) -> Vec3 {
        eye - Vec3::y() * self.eye_height
    }

    /// The height of the steps that feet at this point stand on, if they are on stairs.
    pub fn steps_under(&self, feet: Vec3) -> Option<f32> {
        let mut heights =
            self.rooms.iter().flat_map(|room| &room.stairs).filter_map(|stairs| stairs.height_at(feet.xz()));
        heights.find(|height| (height - feet.y).abs() < 1.0)
    }

    /// The indices of a room's pieces that may be haunted.
    pub fn hauntable(&self, room: usize) -> impl Iterator<Item = usize> + '_ {
        (0..self.pieces.len()).filter(move |&index| {
            self.pieces[index].room == room && !self.pieces[index].emergences.is_empty()
        })
    }
}

/// The questions that only the scene can answer.
pub trait House {
    /// How far along the line from `from` to `to` the first wall or piece of furniture is.
    fn obstacle(&self, from: Vec3, to: Vec3) -> Option<f32>;

    /// The corners of a walk within one room after `from`, ending as near to `to` as its floor allows.
    fn route_in(&self, room: usize, from: Vec2, to: Vec2) -> Vec<Vec2>;

    /// The same across the house, up and down its stairs. Each end has its floor's height. Empty if there is no way.
    fn route(&self, from: Vec3, to: Vec3) -> Vec<Vec2>;
}
