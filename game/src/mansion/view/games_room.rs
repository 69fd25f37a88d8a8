//! The arcade machines, and the keepsakes that the player has won from them.

use super::{scenery::set_shown, Cast, Shot};
use crate::{
    effects::{Burst, Mark},
    mansion::scripts::ArcadeMachine,
    widgets::theme,
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use rules::ground::Vec3;

const GLEAM: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 0.25, radius: 0.05, seconds: 0.7, lift: 0.1, strength: 1.0 };

/// By cabinet of the level.
pub struct GamesRoom(pub Vec<ArcadeMachine>);

impl GamesRoom {
    pub fn find(graph: &Graph, cast: &Cast) -> Self {
        Self(
            cast.survey
                .cabinet_nodes
                .iter()
                .map(|&node| graph.try_get_script_of(node).cloned().unwrap_or_default())
                .collect(),
        )
    }

    pub fn show(&self, shot: &mut Shot) {
        for (machine, cabinet) in self.0.iter().zip(&shot.mansion.level.cabinets) {
            let won = shot.frame.profile.keepsakes(&machine.game);
            for (goal, &keepsake) in machine.keepsakes.iter().enumerate() {
                let Ok(keepsake) = shot.graph.try_get_mut(keepsake) else { continue };
                set_shown(keepsake, goal < won);
                if goal < won && shot.mansion.player.room == Some(cabinet.room) {
                    shot.sparks.trickle(
                        GLEAM,
                        keepsake.global_position() + Vec3::y() * 0.3,
                        theme::GOLD,
                        2.0,
                        shot.frame.dt,
                    );
                }
            }
        }
    }
}
