//! What the rules know of a house: read once from its scene.

use super::{GhostKind, Key, Passage};
use crate::ground::{Area, Footprint, Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Level {
    pub rooms: Vec<Room>,
    pub pieces: Vec<Piece>,
    /// The number of ghosts that the designer asked for. [`super::Quota`] corrects it.
    pub ghost_count: u32,
    pub start_eye: Vec3,
    pub start_yaw: f32,
    pub passages: Vec<Passage>,
    pub keys: Vec<Key>,
    /// Where the owner appears, if the house has one.
    pub owner_spot: Option<OwnerSpot>,
    /// The arcade machines. They hold no ghost.
    pub cabinets: Vec<Piece>,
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
    pub bounds: Footprint,
    pub floor_height: f32,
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
}

/// Where and how one type of ghost comes out of a piece, in world space.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Emergence {
    pub kind: GhostKind,
    pub position: Vec3,
    pub yaw: f32,
}

impl Level {
    pub fn room_at(&self, spot: Vec2) -> Option<usize> {
        self.rooms.iter().position(|room| room.bounds.contains(spot))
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

    /// The corners of a walk on the navmesh after `from`, ending as near to `to` as it allows.
    /// Given a room, the walk stays in it. Empty if there is no way.
    fn route(&self, room: Option<usize>, from: Vec2, to: Vec2) -> Vec<Vec2>;
}
