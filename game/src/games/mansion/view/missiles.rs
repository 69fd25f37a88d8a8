//! The pooled models of what flies at the player: plates, chairs, barrels and the like.

use super::{lighting::light_evenly, DrawContext};
use crate::{fx::Branch, game_api::prelude::*};
use fyrox::resource::model::{Model, ModelResourceExtension};
use rules::{
    ground::yaw_of,
    mansion::{Event, Hazard, Shape},
};

/// Each prefab in `data/prefabs/gear`, with how many can be seen at once.
const POOLS: [(&str, usize); 7] = [
    ("plate", 12),
    ("parasol", 3),
    ("ball", 6),
    ("falling_dish", 12),
    ("runaway_chair", 16),
    ("wet_sheet", 2),
    ("rolling_barrel", 4),
];
const SHARDS: Burst =
    Burst { mark: Mark::Star, count: 12, speed: 3.5, radius: 0.06, seconds: 0.6, lift: -9.0, strength: 1.0 };
const SOOT: Burst =
    Burst { mark: Mark::Wisp, count: 1, speed: 0.7, radius: 0.35, seconds: 0.8, lift: 0.3, strength: 0.5 };
const EMBER: Color = Color::opaque(0xff, 0x6a, 0x30);

pub struct Missiles(Vec<Vec<Branch>>);

fn pool_of(shape: Shape) -> Option<usize> {
    match shape {
        Shape::Plate { .. } => Some(0),
        Shape::Parasol { .. } => Some(1),
        Shape::Ball { .. } => Some(2),
        Shape::Dish => Some(3),
        Shape::Chair { .. } => Some(4),
        Shape::Sheet { .. } => Some(5),
        Shape::Barrel { .. } => Some(6),
        Shape::Stave { .. } | Shape::Wave | Shape::Soot { .. } | Shape::Beam { .. } => None,
    }
}

impl Missiles {
    pub fn pool(scene: &mut Scene, assets: &Assets) -> Result<Self, BadInput> {
        let pools = POOLS.iter().map(|&(name, count)| {
            let prefab = assets.load::<Model>(format!("data/prefabs/gear/{name}.rgs"))?;
            Ok((0..count)
                .map(|_| Branch::new(light_evenly(prefab.instantiate(scene), &mut scene.graph)))
                .collect())
        });
        pools.collect::<Result<_, _>>().map(Self)
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        for event in draw.events {
            if let &Event::Broke { at, .. } = event {
                draw.sparks.burst(SHARDS, at, Color::WHITE);
            }
        }
        let mansion = draw.mansion;
        let place = |hazard: &Hazard| {
            hazard.position()
                - raised(
                    hazard.heading().unwrap_or_default() * hazard.speed * STEP * (1.0 - draw.frame.blend),
                    0.0,
                )
        };
        for (pool, models) in self.0.iter_mut().enumerate() {
            let mut flying = mansion
                .hazards
                .iter()
                .filter(|hazard| pool_of(hazard.shape) == Some(pool) && hazard.travelled >= 0.0);
            for model in models {
                let hazard = flying.next();
                let Some((node, hazard)) = model.staged(hazard.is_some(), draw.graph).zip(hazard) else {
                    continue;
                };
                let (floor, spin, gait) = (
                    mansion.level.rooms[hazard.room].floor_height,
                    draw.seconds * 16.0,
                    hazard.travelled * 2.2 + hazard.origin.z,
                );
                let (position, yaw) = (place(hazard), yaw_of(hazard.heading().unwrap_or(Vec2::y())));
                let (height, pitch, yaw) = match hazard.shape {
                    Shape::Chair { .. } => (floor + gait.sin().abs() * 0.25, (gait * 2.0).sin() * 0.18, yaw),
                    Shape::Ball { .. } => {
                        (floor + 0.25 + (hazard.travelled * 1.1).sin().abs() * 1.2, spin, yaw)
                    }
                    Shape::Sheet { .. } => (position.y + 0.1 * gait.sin(), 0.3 * gait.cos(), yaw),
                    Shape::Barrel { .. } => (floor + 0.45, hazard.travelled / 0.45, yaw),
                    Shape::Dish => (position.y + 0.2, 0.2, spin / 3.0),
                    _ => (position.y, 0.9, spin),
                };
                let position = raised(position.xz(), height);
                node.set_position(position);
                node.set_rotation(UnitQuaternion::from_euler_angles(pitch, yaw, 0.0));
                let is_chair = matches!(hazard.shape, Shape::Chair { .. });
                draw.glow.billboard(
                    Mark::Blob,
                    position + Vec3::y() * 0.6 * f32::from(is_chair),
                    0.45,
                    style::ALARM,
                    0.35,
                );
                if pool >= 2 {
                    let fill =
                        if hazard.shape == Shape::Dish { hazard.travelled / hazard.reach } else { 1.0 };
                    draw.glow.spot(
                        Mark::Ring(fill),
                        raised(position.xz(), floor + 0.05),
                        hazard.radius,
                        style::ALARM,
                        0.7,
                    );
                }
            }
        }
        for soot in mansion.hazards.iter().filter(|hazard| matches!(hazard.shape, Shape::Soot { .. })) {
            draw.glow.billboard(Mark::Cloud, place(soot), soot.radius, Color::opaque(0x20, 0x14, 0x20), 0.9);
            draw.sparks.trickle(SOOT, place(soot), EMBER, 30.0, draw.frame.dt);
        }
    }
}
