//! Small pooled models: plates in flight, and finds that float up out of the furniture.

use super::Shot;
use crate::{
    effects::{
        easing::{ease_out, spring},
        Branch, Burst, Mark,
    },
    files::assets::Assets,
    widgets::theme,
    BadInput,
};
use fyrox::{
    core::{algebra::Vector3, color::Color},
    resource::model::{Model, ModelResourceExtension},
    scene::Scene,
};
use rules::{
    ground::{forward, raised},
    mansion::{Event, Find, Shape},
    STEP,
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

pub struct Trinkets {
    plates: Vec<Branch>,
    prizes: Vec<Prize>,
}

impl Trinkets {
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

    pub fn show(&mut self, shot: &mut Shot) {
        for event in shot.events {
            match *event {
                Event::PlateBroke { at } => shot.sparks.burst(SHARDS, at, Color::WHITE),
                Event::Found { piece, find: Some(find) } => {
                    for prize in self.prizes.iter_mut().filter(|prize| prize.find == find) {
                        prize.from =
                            raised(shot.mansion.level.pieces[piece].footprint.centre, shot.lens.eye.y - 0.7);
                        prize.seconds = 0.0;
                    }
                }
                _ => {}
            }
        }
        self.fly_plates(shot);
        self.float_prizes(shot);
    }

    fn fly_plates(&mut self, shot: &mut Shot) {
        let behind = (1.0 - shot.frame.blend) * shot.mansion.tuning.thrower.attack_speed * STEP;
        let mut flying = shot.mansion.hazards.iter().filter_map(|hazard| match hazard.shape {
            Shape::Plate { direction } => Some(hazard.position() - raised(direction * behind, 0.0)),
            Shape::Wave => None,
        });
        for plate in &mut self.plates {
            let position = flying.next();
            if let Some((node, position)) = plate.staged(position.is_some(), shot.graph).zip(position) {
                node.set_position(position);
                node.set_rotation_angles(0.9, shot.seconds * 16.0, 0.0);
                shot.glow.billboard(Mark::Blob, position, 0.45, theme::ALARM, 0.5);
            }
        }
    }

    fn float_prizes(&mut self, shot: &mut Shot) {
        for prize in &mut self.prizes {
            prize.seconds += shot.frame.dt;
            if let Some(node) = prize.model.staged(prize.seconds < FIND_SECONDS, shot.graph) {
                let before_the_eye =
                    shot.lens.eye + raised(forward(shot.lens.yaw) * 0.85, 0.85 * shot.lens.pitch.sin());
                let position = prize.from.lerp(&before_the_eye, ease_out(prize.seconds / 0.6));
                node.set_position(position);
                node.set_rotation_y(shot.lens.yaw + prize.seconds * 6.0);
                node.set_uniform_scale(
                    (0.8 * spring(prize.seconds) * ease_out((FIND_SECONDS - prize.seconds) / 0.3)).max(0.01),
                );
                shot.sparks.trickle(SPARKLE, position, theme::GOLD, 25.0, shot.frame.dt);
            }
        }
    }
}
