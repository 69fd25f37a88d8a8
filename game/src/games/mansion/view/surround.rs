//! Tells the mixer how the player's room rings, and where each sound is from their ears.

use super::{DrawContext, LevelParts};
use crate::{audio::Heard, game_api::prelude::*, games::mansion::scripts::Room};
use rules::{ground::seen_from, polygon};

/// Sabine's constant, in seconds a metre, and the share of the sound that panelled and stone rooms absorb.
const SABINE: f32 = 0.161;
const ABSORPTION: [f32; 2] = [0.22, 0.08];

pub struct Surround {
    /// The seconds for which each room rings.
    rings: Vec<f32>,
    /// The pairs of places with no wall between them.
    open: Vec<[usize; 2]>,
    room: Option<usize>,
}

impl Surround {
    pub fn new(graph: &Graph, parts: &LevelParts) -> Self {
        let data = parts.level_data;
        let rings = data.level.rooms.iter().zip(&data.room_nodes).map(|(room, &node)| {
            let (script, corners) =
                (graph.try_get_script_of::<Room>(node).cloned().unwrap_or_default(), room.corners());
            let (floor, around) = (
                polygon::signed_area(&corners).abs(),
                polygon::edges(&corners).map(|[from, to]| (to - from).norm()).sum::<f32>(),
            );
            let absorbed = (2.0 * floor + around * *script.height)
                * ABSORPTION[usize::from(script.style.trim == "stone_wall")];
            if room.is_outdoor {
                0.0
            } else {
                (SABINE * floor * *script.height / absorbed.max(1.0)).min(4.0)
            }
        });
        let arches = data.level.passages[data.door_nodes.len()..].iter().map(|passage| passage.sides);
        Self {
            rings: rings.collect(),
            open: arches.chain(data.sight_lines.iter().copied()).collect(),
            room: None,
        }
    }

    pub fn place(&mut self, draw: &mut DrawContext) {
        let (level, ear, here) = (&draw.mansion.level, draw.vantage, draw.mansion.player.room);
        if std::mem::replace(&mut self.room, here) != here {
            draw.mixer.set_reverb(here.map_or(0.0, |room| self.rings[room]), draw.graph);
        }
        draw.mixer.place(|at| {
            // A door is in the wall itself, so a sound counts from a little nearer.
            let (offset, there) = (at - ear.eye, level.room_at(at + (ear.eye - at).cap_magnitude(0.4)));
            let is_open = |(here, there)| {
                here == there || self.open.contains(&[here, there]) || self.open.contains(&[there, here])
            };
            match seen_from(ear.yaw, offset.xz()) {
                _ if !here.zip(there).is_none_or(is_open) => Heard::ThroughAWall,
                level if offset.y > 1.5 + level.norm() * 0.3 => Heard::Above,
                level if level.y < -0.3 * level.norm() => Heard::Behind,
                _ => Heard::Ahead,
            }
        });
    }
}
