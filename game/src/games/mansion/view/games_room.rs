//! The arcade machines' screens, and the keepsakes that the player has won from them.

use super::{lighting::materials_under, scenery::set_shown, DrawContext, LevelParts};
use crate::{game_api::prelude::*, games::mansion::scripts::ArcadeMachine};
use fyrox::material::MaterialResource;

const GLEAM: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 0.25, radius: 0.05, seconds: 0.7, lift: 0.1, strength: 1.0 };

const FRAMES_A_SECOND: f32 = 10.0;

/// The script of each of the level's cabinets, in the level's order, and the materials of their screens.
pub struct GamesRoom(pub Vec<ArcadeMachine>, Vec<MaterialResource>);

impl GamesRoom {
    pub fn find(graph: &Graph, parts: &LevelParts) -> Self {
        let nodes = &parts.level_data.cabinet_nodes;
        let screens = nodes
            .iter()
            .filter_map(|&node| graph.find_by_name(node, "Screen"))
            .flat_map(|screen| materials_under(screen.0, graph));
        Self(
            nodes.iter().map(|&node| graph.try_get_script_of(node).cloned().unwrap_or_default()).collect(),
            screens.cloned().collect(),
        )
    }

    pub fn show(&self, draw: &mut DrawContext) {
        let frame = |seconds: f32| (seconds * FRAMES_A_SECOND).floor();
        for screen in self.1.iter().filter(|_| frame(draw.seconds) != frame(draw.seconds - draw.frame.dt)) {
            // The half keeps the shader's rounding from picking a neighbour.
            screen.data_ref().set_property("frame", frame(draw.seconds % 3600.0) + 0.5);
        }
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
