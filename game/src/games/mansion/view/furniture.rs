//! Furniture that rattles when haunted and reacts when examined.

use super::{DrawContext, LevelParts};
use crate::{
    game_api::prelude::*,
    games::mansion::scripts::{Furniture, Motion, Movement},
};
use fyrox::scene::transform::Transform;
use rules::mansion::Event;

const RATTLE_SECONDS: f32 = 0.9;
const COLD_BREATH: Burst =
    Burst { mark: Mark::Wisp, count: 12, speed: 1.1, radius: 0.3, seconds: 1.9, lift: 0.7, strength: 0.22 };
const DUST_PUFF: Burst =
    Burst { mark: Mark::Wisp, count: 10, speed: 1.6, radius: 0.2, seconds: 0.8, lift: 0.2, strength: 0.08 };
const GLINT: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 0.0, radius: 0.09, seconds: 0.6, lift: 0.1, strength: 0.9 };

/// A node with the transform that the designer left it in.
struct Part {
    node: Handle<Node>,
    rest: Transform,
}

impl Part {
    fn find(node: Handle<Node>, graph: &Graph) -> Option<Self> {
        graph.try_get(node).ok().map(|found| Self { node, rest: found.local_transform().clone() })
    }

    /// Moves the part from its rest pose. Does nothing while the part's room is out of the graph.
    fn pose(&self, offset: Vector3<f32>, radians: Vector3<f32>, graph: &mut Graph) {
        let rotation =
            **self.rest.rotation() * UnitQuaternion::from_euler_angles(radians.x, radians.y, radians.z);
        if let Ok(node) = graph.try_get_mut(self.node) {
            node.local_transform_mut().set_position(**self.rest.position() + offset).set_rotation(rotation);
        }
    }
}

struct Piece {
    script: Furniture,
    model: Option<Part>,
    moving: Vec<(Part, Motion)>,
    /// The point just in front of the piece, at hand height.
    front: Vector3<f32>,
    since_examined: f32,
    since_rattled: f32,
}

pub struct Pieces(Vec<Piece>);

impl Pieces {
    pub fn find(graph: &Graph, parts: &LevelParts) -> Self {
        let level = &parts.level_data.level;
        let pieces = parts.level_data.piece_nodes.iter().zip(&level.pieces).map(|(&node, piece)| {
            let script = graph.try_get_script_of::<Furniture>(node).cloned().unwrap_or_default();
            let moving = script
                .reaction
                .iter()
                .filter_map(|motion| Some((Part::find(motion.part, graph)?, motion.clone())));
            let front = piece.footprint.spot([0.0, piece.footprint.half_size.y + 0.05].into());
            Piece {
                model: Part::find(*script.model, graph),
                moving: moving.collect(),
                front: raised(front, level.rooms[piece.room].floor_height + 1.0),
                since_examined: 0.0,
                since_rattled: f32::INFINITY,
                script,
            }
        });
        Self(pieces.collect())
    }

    /// Returns a piece's title and the position for its prompt.
    pub fn label(&self, piece: usize) -> (&str, Vector3<f32>) {
        (&self.0[piece].script.title, self.0[piece].front)
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        for event in draw.events {
            match *event {
                Event::Rattled { piece } => {
                    self.0[piece].since_rattled = 0.0;
                    draw.sparks.burst(COLD_BREATH, self.0[piece].front, style::MINT);
                }
                Event::Hid { ghost, .. } => self.0[draw.mansion.ghosts[ghost].piece].since_rattled = 0.0,
                Event::Charmed { piece } => {
                    (self.0[piece].since_rattled, self.0[piece].since_examined) = (0.0, 0.0);
                    draw.sparks.burst(
                        Burst { count: 24, speed: 2.5, lift: 1.0, seconds: 2.0, ..GLINT },
                        self.0[piece].front,
                        style::GOLD,
                    );
                }
                Event::Examined { piece } => {
                    let piece = &mut self.0[piece];
                    (piece.since_rattled, piece.since_examined) = (RATTLE_SECONDS / 2.0, 0.0);
                    draw.sparks.burst(DUST_PUFF, piece.front, Color::WHITE);
                    draw.mixer.play(piece.script.sound.as_ref(), Some(piece.front));
                }
                _ => {}
            }
        }

        let (dt, mansion) = (draw.frame.dt, draw.mansion);
        for (index, piece) in self.0.iter_mut().enumerate() {
            let examined = mansion.examined[index];
            // A glint tells furniture that can be examined from the props around it.
            if mansion.can_examine(index) && mansion.player.room == Some(mansion.level.pieces[index].room) {
                draw.sparks.trickle(GLINT, piece.front, style::GOLD, 1.5, dt);
            }
            let opening = examined && piece.since_examined < Movement::LENGTH;
            if !opening && piece.since_rattled >= RATTLE_SECONDS {
                continue;
            }
            piece.since_rattled += dt;
            piece.since_examined += if examined { dt } else { 0.0 };
            let violence = (1.0 - piece.since_rattled / RATTLE_SECONDS).max(0.0);
            let tremor = (draw.seconds * 34.0).sin() * violence;
            if let Some(model) = &piece.model {
                model.pose(Vector3::y() * tremor.abs() * 0.035, Vector3::z() * tremor * 0.035, draw.graph);
            }
            for (part, motion) in &piece.moving {
                let chatter = if motion.movement == Movement::Spin { 0.005 } else { 0.07 } * tremor.abs();
                let share = if examined { motion.movement.share(piece.since_examined) } else { chatter };
                part.pose(motion.offset * share, motion.rotation.map(f32::to_radians) * share, draw.graph);
            }
        }
    }
}
