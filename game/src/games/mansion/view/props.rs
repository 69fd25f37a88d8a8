//! Finds and gifts, which float up to the player's eye.

use super::DrawContext;
use crate::{
    fx::{easing::spring, Branch},
    game_api::prelude::*,
};
use fyrox::resource::model::{Model, ModelResourceExtension};
use rules::{
    ground::forward,
    mansion::{Event, Find},
};

const FIND_SECONDS: f32 = 1.3;

const SPARKLE: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 0.9, radius: 0.05, seconds: 0.6, lift: 0.0, strength: 1.0 };

struct Prize {
    /// With none it is a lens.
    find: Option<Find>,
    model: Branch,
    from: Vector3<f32>,
    seconds: f32,
}

pub struct Props {
    prizes: Vec<Prize>,
}

impl Props {
    pub fn pool(scene: &mut Scene, assets: &Assets) -> Result<Self, BadInput> {
        let mut spawn = |name: &str| {
            let prefab = assets.load::<Model>(format!("data/prefabs/gear/{name}.rgs"));
            prefab.map(|prefab| {
                Branch::new(super::lighting::light_evenly(prefab.instantiate(scene), &mut scene.graph))
            })
        };

        let prizes = [
            (Some(Find::Battery), "battery"),
            (Some(Find::Coin), "coin"),
            (Some(Find::Page), "page"),
            (None, "lens"),
        ]
        .into_iter()
        .map(|(find, name)| {
            Ok(Prize { find, model: spawn(name)?, from: Vector3::zeros(), seconds: f32::INFINITY })
        });
        Ok(Self { prizes: prizes.collect::<Result<_, BadInput>>()? })
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        for event in draw.events {
            match *event {
                Event::GotLens(_) => {
                    for prize in self.prizes.iter_mut().filter(|prize| prize.find.is_none()) {
                        (prize.from, prize.seconds) =
                            (draw.vantage.eye + raised(forward(draw.vantage.yaw) * 3.0, 0.0), 0.0);
                    }
                }
                Event::Found { piece, find: Some(find) } => {
                    for prize in self.prizes.iter_mut().filter(|prize| prize.find == Some(find)) {
                        prize.from = raised(
                            draw.mansion.level.pieces[piece].footprint.centre,
                            draw.vantage.eye.y - 0.7,
                        );
                        prize.seconds = 0.0;
                    }
                }
                _ => {}
            }
        }

        self.float_prizes(draw);
    }

    fn float_prizes(&mut self, draw: &mut DrawContext) {
        for prize in &mut self.prizes {
            prize.seconds += draw.frame.dt;
            if let Some(node) = prize.model.staged(prize.seconds < FIND_SECONDS, draw.graph) {
                let before_the_eye = draw.vantage.eye
                    + raised(forward(draw.vantage.yaw) * 0.85, 0.85 * draw.vantage.pitch.sin());
                let position = prize.from.lerp(&before_the_eye, ease_out(prize.seconds / 0.6));
                node.set_position(position);
                node.set_rotation_y(draw.vantage.yaw + prize.seconds * 6.0);
                node.set_uniform_scale(
                    (0.8 * spring(prize.seconds) * ease_out((FIND_SECONDS - prize.seconds) / 0.3)).max(0.01),
                );
                draw.sparks.trickle(SPARKLE, position, style::GOLD, 25.0, draw.frame.dt);
            }
        }
    }
}
