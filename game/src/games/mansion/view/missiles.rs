//! The pooled models of what flies at the player: plates, chairs, barrels and the like.

use super::{lighting::light_evenly, DrawContext};
use crate::{fx::Branch, game_api::prelude::*};
use fyrox::resource::model::{Model, ModelResourceExtension};
use rules::{
    ground::yaw_of,
    mansion::{Event, Hazard, Missile, Shape},
};

/// Each prefab in `data/prefabs`, with how many can be seen at once.
const POOLS: [(&str, usize); 16] = [
    ("gear/plate", 12),
    ("gear/parasol", 3),
    ("gear/ball", 6),
    ("gear/falling_dish", 12),
    ("gear/runaway_chair", 16),
    ("gear/wet_sheet", 2),
    ("gear/rolling_barrel", 4),
    ("gear/mirror_shard", 6),
    ("gear/cork", 2),
    ("gear/pearl", 7),
    ("gear/alphabet_block", 4),
    ("gear/gilt_frame", 7),
    ("gear/planet", 3),
    ("gear/suitcase", 2),
    ("gear/bouquet", 4),
    ("guests/dancers", 10),
];
const SHARDS: Burst =
    Burst { mark: Mark::Star, count: 12, speed: 3.5, radius: 0.06, seconds: 0.6, lift: -9.0, strength: 1.0 };
const SOOT: Burst =
    Burst { mark: Mark::Wisp, count: 1, speed: 0.7, radius: 0.35, seconds: 0.8, lift: 0.3, strength: 0.5 };
const EMBER: Color = Color::opaque(0xff, 0x6a, 0x30);

const ARMS_LENGTH: f32 = 1.1;
const BOLT_SECONDS: f32 = 0.35;
const BOLT_COLOUR: Color = Color::opaque(0xd0, 0xe4, 0xff);

/// The pools, and the lightning that has struck, each bolt with the second at which it did.
pub struct Missiles(Vec<Vec<Branch>>, Vec<(Vec3, f32)>);

fn pool_of(shape: Shape) -> Option<usize> {
    match shape {
        Shape::Plate { .. } => Some(0),
        Shape::Parasol { .. } => Some(1),
        Shape::Ball { .. } => Some(2),
        Shape::Dish => Some(3),
        Shape::Chair { .. } => Some(4),
        Shape::Sheet { .. } => Some(5),
        Shape::Barrel { .. } => Some(6),
        Shape::Thrown { missile, .. } | Shape::Lobbed { missile, .. } => match missile {
            Missile::Shard => Some(7),
            Missile::Cork => Some(8),
            Missile::Pearl => Some(9),
            Missile::Block => Some(10),
            Missile::Frame => Some(11),
            Missile::Planet => Some(12),
            Missile::Suitcase => Some(13),
            Missile::Bouquet => Some(14),
            Missile::Gust | Missile::Lightning => None,
        },
        Shape::Couple { .. } => Some(15),
        Shape::Stave { .. } | Shape::Wave | Shape::Soot { .. } | Shape::Beam { .. } => None,
    }
}

impl Missiles {
    pub fn pool(scene: &mut Scene, has_a_waltz: bool, assets: &Assets) -> Result<Self, BadInput> {
        let pools = POOLS.iter().map(|&(name, count)| {
            let prefab = assets.load::<Model>(format!("data/prefabs/{name}.rgs"))?;
            let count = if has_a_waltz || name.starts_with("gear") { count } else { 0 };
            Ok((0..count)
                .map(|_| Branch::new(light_evenly(prefab.instantiate(scene), &mut scene.graph)))
                .collect())
        });
        pools.collect::<Result<_, _>>().map(|pools| Self(pools, Vec::new()))
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        for event in draw.events {
            if let &Event::Broke { at, shape } = event {
                draw.sparks.burst(SHARDS, at, Color::WHITE);
                self.1.extend(
                    matches!(shape, Shape::Lobbed { missile: Missile::Lightning, .. })
                        .then_some((at, draw.seconds)),
                );
            }
        }
        self.1.retain(|&(at, second)| draw_bolt(at, second, draw));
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
                    Shape::Couple { .. } => (floor + gait.sin().abs() * 0.05, 0.0, gait),
                    Shape::Thrown { missile: Missile::Frame, .. } => (position.y, 0.1 * gait.sin(), yaw),
                    Shape::Thrown { .. } | Shape::Lobbed { .. } => (position.y, spin / 3.0, yaw + spin / 5.0),
                    _ => (position.y, 0.9, spin),
                };
                let position = raised(position.xz(), height);
                node.set_position(position);
                // One that passes through the eye would fill the screen.
                node.set_uniform_scale(
                    ((position - draw.vantage.eye).xz().norm() / ARMS_LENGTH).clamp(0.01, 1.0),
                );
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
                    let spot = if hazard.shape.lands() { hazard.origin } else { position }.xz();
                    let fill = if hazard.shape.lands() { hazard.travelled / hazard.reach } else { 1.0 };
                    draw.glow.spot(
                        Mark::Ring(fill),
                        raised(spot, floor + 0.05),
                        hazard.radius,
                        style::ALARM,
                        0.7,
                    );
                }
            }
        }
        for hazard in &mansion.hazards {
            match hazard.shape {
                Shape::Thrown { missile: Missile::Gust, .. } => {
                    for ring in (0..3u8).map(f32::from) {
                        let behind = raised(hazard.heading().unwrap_or_default() * 0.5 * ring, 0.0);
                        draw.glow.billboard(
                            Mark::Ring(0.0),
                            place(hazard) - behind,
                            hazard.radius - 0.2 * ring,
                            style::ALARM,
                            0.8,
                        );
                    }
                    draw.sparks.trickle(
                        Burst { speed: 2.0, strength: 0.2, ..SOOT },
                        place(hazard),
                        BOLT_COLOUR,
                        40.0,
                        draw.frame.dt,
                    );
                }
                Shape::Lobbed { missile: Missile::Lightning, .. } => draw.glow.spot(
                    Mark::Ring(hazard.travelled / hazard.reach),
                    hazard.origin + Vec3::y() * 0.1,
                    hazard.radius,
                    BOLT_COLOUR,
                    0.7,
                ),
                _ => {}
            }
        }
        for soot in mansion.hazards.iter().filter(|hazard| matches!(hazard.shape, Shape::Soot { .. })) {
            draw.glow.billboard(Mark::Cloud, place(soot), soot.radius, Color::opaque(0x20, 0x14, 0x20), 0.9);
            draw.sparks.trickle(SOOT, place(soot), EMBER, 30.0, draw.frame.dt);
        }
    }
}

/// Returns false once it has faded. It is a thin line, so it needs no leave from the flash limiter.
fn draw_bolt(at: Vec3, second: f32, draw: &mut DrawContext) -> bool {
    let (left, mut dice) =
        (1.0 - (draw.seconds - second) / BOLT_SECONDS, rules::dice::Dice::new(second.to_bits().into()));
    let mut from = at - Vec3::y() * 0.4;
    for _ in (0..12).filter(|_| left > 0.0) {
        let to = from + Vec3::new(dice.between(-0.5, 0.5), 1.2, dice.between(-0.5, 0.5));
        let across = (from - draw.vantage.eye).cross(&Vec3::y()).try_normalize(1e-3).unwrap_or_default();
        draw.glow.quad(
            Mark::Solid,
            (from + to) / 2.0,
            [across * 0.05, (to - from) / 2.0],
            Color::WHITE,
            left,
        );
        draw.glow.billboard(Mark::Blob, to, 0.9, BOLT_COLOUR, 0.3 * left);
        from = to;
    }
    left > 0.0
}
