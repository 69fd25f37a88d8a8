//! The arcade machines, and the keepsakes that the player has won from them.

use super::{scenery::set_shown, DrawContext, LevelParts};
use crate::{game_api::prelude::*, games::mansion::scripts::ArcadeMachine};

const GLEAM: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 0.25, radius: 0.05, seconds: 0.7, lift: 0.1, strength: 1.0 };

/// The script of each of the level's cabinets, in the level's order.
pub struct GamesRoom(pub Vec<ArcadeMachine>);

impl GamesRoom {
    pub fn find(graph: &Graph, parts: &LevelParts) -> Self {
        Self(
            parts
                .level_data
                .cabinet_nodes
                .iter()
                .map(|&node| graph.try_get_script_of(node).cloned().unwrap_or_default())
                .collect(),
        )
    }

    pub fn show(&self, draw: &mut DrawContext) {
        for (machine, cabinet) in self.0.iter().zip(&draw.mansion.level.cabinets) {
            let won = draw.frame.profile.keepsakes(&machine.game);
            for (goal, &keepsake) in machine.keepsakes.iter().enumerate() {
                let Ok(keepsake) = draw.graph.try_get_mut(keepsake) else { continue };
                set_shown(keepsake, goal < won);
                if goal < won && draw.mansion.player.room == Some(cabinet.room) {
                    draw.sparks.trickle(
                        GLEAM,
                        keepsake.global_position() + Vec3::y() * 0.3,
                        style::GOLD,
                        2.0,
                        draw.frame.dt,
                    );
                }
            }
        }
    }
}
