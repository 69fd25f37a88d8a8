//! What the trials add to the ground: the rings of the pillars and mirrors, and the coins.

use super::{DrawContext, CYAN, GOLD};
use crate::{
    fx::{Crowd, Pose},
    game_api::prelude::*,
};
use rules::ricochet::Ricochet;

pub struct Arena {
    coins: Crowd,
}

impl Arena {
    pub fn new(graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        Ok(Self { coins: Crowd::of_shipped("courtyard/coin", graph, assets)?.without_shadows(graph) })
    }

    pub fn show(&mut self, game: &Ricochet, spots: &[Vec2], draw: &mut DrawContext) -> GameResult {
        for bumper in game.bumpers.iter().filter(|bumper| bumper.is_lit) {
            let (foot, pulse) = (raised(bumper.middle(), 0.2), (draw.seconds * 4.0).sin());
            draw.glow.spot(Mark::Blob, foot, bumper.radius + 3.5, GOLD, 0.3);
            draw.glow.spot(Mark::Arc(1.0), foot, bumper.radius + 0.7 + 0.08 * pulse, GOLD, 1.0);
            draw.glow.billboard(Mark::Star, raised(bumper.middle(), 4.4), 1.4 + 0.2 * pulse, GOLD, 1.0);
        }
        for (index, _) in rules::together::standing(&game.mages) {
            let (Some(bumper), player) = (game.target(index), spots[index]) else { continue };
            let (colour, touch) = (
                if bumper.is_lit || bumper.bounces > 1 { GOLD } else { CYAN },
                player - bumper.offset(player),
            );
            draw.glow.strip(
                Mark::Arrows(draw.seconds * 3.0),
                [player, touch].map(|end| raised(end, 0.2)),
                0.3,
                colour,
                0.55,
            );
        }
        for coin in &game.trial.dropped {
            let rotation = UnitQuaternion::from_euler_angles(
                0.0,
                0.7 * (draw.seconds * 4.0 + coin.position.x).sin(),
                0.0,
            );
            let scale = Vector3::repeat((1.1 + 0.1 * coin.value as f32).min(2.0));
            self.coins.add(Pose {
                rotation,
                scale,
                tint: GOLD,
                glow: 0.8,
                ..Pose::at(raised(coin.position, 0.5))
            });
        }
        self.coins.present(draw.graph)
    }
}
