//! Coins, pools, prisms and dividers.

use super::{colour_of, in_world, DrawContext, FrameState};
use crate::{
    fx::{Crowd, Pose},
    game_api::prelude::*,
};
use rules::pathlight::{PathLight, What, DIVIDER};

const WATER: Color = Color::opaque(0x90, 0xe0, 0xf0);

pub struct Features {
    /// A coin, a pool, a prism and a divider.
    crowds: Vec<Crowd>,
}

impl Features {
    pub fn new(graph: &mut Graph, assets: &Assets) -> Result<Self, BadInput> {
        let crowds = ["coin", "pool", "prism", "divider"].map(|name| {
            Ok(Crowd::of_shipped(&format!("dungeon/{name}"), graph, assets)?.without_shadows(graph))
        });
        Ok(Self { crowds: crowds.into_iter().collect::<Result<_, BadInput>>()? })
    }

    pub(super) fn show(&mut self, game: &PathLight, now: &FrameState, draw: &mut DrawContext) -> GameResult {
        let spin = UnitQuaternion::from_euler_angles(0.0, draw.seconds * 3.0, 0.0);
        for thing in game.things.iter().filter(|thing| now.light_on(thing) > 0.0) {
            let (light, floor) = (now.light_on(thing), now.place_of(thing, 0.14));
            let pose = |height, scale| Pose { scale, glow: light, ..Pose::at(now.place_of(thing, height)) };
            match thing.what {
                What::Coin if !thing.is_spent => {
                    let rotation = UnitQuaternion::from_euler_angles(-0.7, 0.0, 0.0) * spin;
                    self.crowds[0].add(Pose { rotation, ..pose(0.7, Vector3::repeat(1.1)) });
                    draw.glow.spot(Mark::Blob, floor, 0.9, style::GOLD, 0.3 * light);
                }
                What::Pool => {
                    self.crowds[1].add(pose(0.1, Vector3::new(2.0 * thing.half_width, 1.0, 1.0)));
                    draw.glow.quad(
                        Mark::Solid,
                        floor + Vector3::y() * 0.05,
                        [Vector3::x() * thing.half_width, Vector3::z() * 0.7],
                        WATER,
                        0.16 * light,
                    );
                }
                What::Prism if !thing.is_spent => {
                    self.crowds[2].add(Pose { rotation: spin, ..pose(0.2, Vector3::repeat(1.4)) });
                    draw.glow.spot(Mark::Ring(0.0), floor, 1.2, Color::WHITE, 0.9 * light);
                    draw.glow.billboard(Mark::Star, now.place_of(thing, 1.9), 1.0, Color::WHITE, light);
                }
                What::Divider => self.crowds[3].add(pose(0.0, Vector3::new(1.0, 0.8, DIVIDER[0]))),
                _ => {}
            }
        }
        // A split runner throws the light of each slot ahead.
        for (primary, side) in game.slots.held.into_iter().zip([-1.0, 1.0]).filter(|_| game.slots.is_split) {
            let ends =
                [Vec2::zeros(), Vec2::new(1.6 * side, 5.0)].map(|offset| in_world(now.runner + offset, 0.6));
            draw.glow.strip(Mark::Streak, ends, 0.5, colour_of(primary.colour()), 1.2);
        }
        self.crowds.iter_mut().try_for_each(|crowd| crowd.present(draw.graph))
    }
}
