//! Small pooled models: plates in flight, and finds that float up out of the furniture.

use super::DrawContext;
use crate::{
    fx::{easing::spring, Branch},
    game_api::prelude::*,
};
use fyrox::resource::model::{Model, ModelResourceExtension};
use rules::{
    ground::forward,
    mansion::{Event, Find, Shape},
};

const PLATES: usize = 12;
const FIND_SECONDS: f32 = 1.3;
const SHARDS: Burst =
    Burst { mark: Mark::Star, count: 12, speed: 3.5, radius: 0.06, seconds: 0.6, lift: -9.0, strength: 1.0 };
const SPARKLE: Burst =
    Burst { mark: Mark::Star, count: 1, speed: 0.9, radius: 0.05, seconds: 0.6, lift: 0.0, strength: 1.0 };

struct Prize {
    find: Find,
    model: Branch,
    from: Vector3<f32>,
    seconds: f32,
}

pub struct Props {
    plates: Vec<Branch>,
    prizes: Vec<Prize>,
}

impl Props {
    pub fn pool(scene: &mut Scene, assets: &Assets) -> Result<Self, BadInput> {
        let mut spawn = |name: &str| {
            let prefab = assets.load::<Model>(format!("data/prefabs/gear/{name}.rgs"));
            prefab.map(|prefab| Branch::new(prefab.instantiate(scene)))
        };
        let plates = (0..PLATES).map(|_| spawn("plate")).collect::<Result<_, _>>()?;
        let prizes = [(Find::Battery, "battery"), (Find::Coin, "coin"), (Find::Page, "page")]
            .into_iter()
            .map(|(find, name)| {
                Ok(Prize { find, model: spawn(name)?, from: Vector3::zeros(), seconds: f32::INFINITY })
            });
        Ok(Self { plates, prizes: prizes.collect::<Result<_, BadInput>>()? })
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        for event in draw.events {
            match *event {
                Event::PlateBroke { at } => draw.sparks.burst(SHARDS, at, Color::WHITE),
                Event::Found { piece, find: Some(find) } => {
                    for prize in self.prizes.iter_mut().filter(|prize| prize.find == find) {
                        prize.from =
                            raised(draw.mansion.level.pieces[piece].footprint.centre, draw.lens.eye.y - 0.7);
                        prize.seconds = 0.0;
                    }
                }
                _ => {}
            }
        }
        self.fly_plates(draw);
        self.float_prizes(draw);
    }

    fn fly_plates(&mut self, draw: &mut DrawContext) {
        let behind = (1.0 - draw.frame.blend) * draw.mansion.tuning.thrower.attack_speed * STEP;
        let mut flying = draw.mansion.hazards.iter().filter_map(|hazard| match hazard.shape {
            Shape::Plate { direction } => Some(hazard.position() - raised(direction * behind, 0.0)),
            Shape::Wave => None,
        });
        for plate in &mut self.plates {
            let position = flying.next();
            if let Some((node, position)) = plate.staged(position.is_some(), draw.graph).zip(position) {
                node.set_position(position);
                node.set_rotation_angles(0.9, draw.seconds * 16.0, 0.0);
                draw.glow.billboard(Mark::Blob, position, 0.45, style::ALARM, 0.5);
            }
        }
    }

    fn float_prizes(&mut self, draw: &mut DrawContext) {
        for prize in &mut self.prizes {
            prize.seconds += draw.frame.dt;
            if let Some(node) = prize.model.staged(prize.seconds < FIND_SECONDS, draw.graph) {
                let before_the_eye =
                    draw.lens.eye + raised(forward(draw.lens.yaw) * 0.85, 0.85 * draw.lens.pitch.sin());
                let position = prize.from.lerp(&before_the_eye, ease_out(prize.seconds / 0.6));
                node.set_position(position);
                node.set_rotation_y(draw.lens.yaw + prize.seconds * 6.0);
                node.set_uniform_scale(
                    (0.8 * spring(prize.seconds) * ease_out((FIND_SECONDS - prize.seconds) / 0.3)).max(0.01),
                );
                draw.sparks.trickle(SPARKLE, position, style::GOLD, 25.0, draw.frame.dt);
            }
        }
    }
}
