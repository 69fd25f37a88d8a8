//! The attacks that are patterns of thrown and lobbed missiles.

use super::{Ghost, GhostKind, Phase, Surroundings};
use crate::{
    ground::{forward, raised, right, unit, yaw_of, Vec2, Vec3},
    mansion::{Hazard, Missile, Shape},
};
use std::f32::consts::TAU;

/// Metres between the frames of a row.
const FRAME_SPACING: f32 = 1.25;
/// Radians that a planet turns through on its way in, and the metres from which it starts.
const SPIRAL: (f32, f32) = (5.0, 3.2);

impl Ghost {
    pub(super) fn fire_volley(&mut self, around: &mut Surroundings) {
        let (aim, yaw) = (self.aim, yaw_of(self.aim - self.spot()));
        let doubles = around.habit.ring_of_doubles(self.position, around.room.bounds.centre);
        let figures = Vec::from_iter([self.position].into_iter().chain(doubles));
        match self.kind {
            GhostKind::Faceless => [-0.4, 0.0, 0.4]
                .into_iter()
                .for_each(|turn| throw(Missile::Shard, self.position, yaw + turn, 0.0, around)),
            GhostKind::Guster => throw(Missile::Gust, self.position, yaw, 0.0, around),
            GhostKind::Crasher => throw(Missile::Cork, self.position, yaw, 0.0, around),
            GhostKind::Stringer => {
                let way = if self.is_flipped { 0.17 } else { -0.17 };
                for pearl in (0..7u8).map(f32::from) {
                    throw(Missile::Pearl, self.position, yaw + way * (pearl - 3.0), 0.6 * pearl, around);
                }
            }
            GhostKind::Tumbler => figures
                .into_iter()
                .for_each(|from| throw(Missile::Block, from, yaw_of(aim - from.xz()), 0.0, around)),
            GhostKind::Framer => {
                let gap = [-1, 1][usize::from(around.dice.between(0.0, 1.0) < 0.5)];
                for place in (-3..=3i8).filter(|&place| place != gap) {
                    let from = self.position + raised(right(yaw) * f32::from(place) * FRAME_SPACING, 0.0);
                    if around.room.contains(from.xz()) {
                        throw(Missile::Frame, from, yaw, 0.0, around);
                    }
                }
            }
            GhostKind::Orbiter | GhostKind::Lobber => {
                let first = around.dice.between(0.0, TAU);
                let count = if self.kind == GhostKind::Orbiter { 3 } else { figures.len() };
                for (place, figure) in figures.iter().cycle().take(count).enumerate() {
                    let way = forward(first + place as f32 * 2.1);
                    let (spot, delay) = (aim + way * 1.9 * f32::from(place > 0), place as f32 * 0.35);
                    let shape = match self.kind {
                        GhostKind::Orbiter => {
                            Shape::Lobbed { missile: Missile::Planet, from: way * SPIRAL.1, curl: SPIRAL.0 }
                        }
                        _ => Shape::Lobbed { missile: Missile::Bouquet, from: figure.xz() - spot, curl: 0.0 },
                    };
                    lob(shape, spot, around.own.attack_reach / around.own.attack_speed + delay, around);
                }
            }
            _ => {}
        }
    }

    /// Runs the longest way that there is across the player's view.
    pub(super) fn bolt(&mut self, around: &mut Surroundings) {
        let (here, sight) = (self.spot(), unit(self.spot() - around.player.spot()));
        lob(
            Shape::Lobbed { missile: Missile::Suitcase, from: here - self.aim, curl: 0.0 },
            self.aim,
            1.3,
            around,
        );
        let runs = (0..12u8).map(|twelfth| forward(f32::from(twelfth) * TAU / 12.0));
        let runs = runs.map(|way| way * around.room.area.clear_run(here, way, around.own.attack_reach));
        let merit = |run: &Vec2| sight.perp(run).abs() - 0.4 * sight.dot(run).max(0.0);
        let run = runs.max_by(|a, b| merit(a).total_cmp(&merit(b))).unwrap_or_default();
        (self.aim, self.habit_state.angle) = (here + run, yaw_of(run));
        self.begin(Phase::Lunging, (run.norm() / around.own.attack_speed).max(1.5));
    }
}

/// `wait` is the metres by which it follows the first of its volley.
fn throw(missile: Missile, from: Vec3, yaw: f32, wait: f32, around: &mut Surroundings) {
    let (direction, most) = (forward(yaw), around.own.attack_reach);
    let origin = raised(from.xz(), around.room.floor_at(from.xz()) + around.tuning.haunting.float_height);
    let reach = around.house.obstacle(origin, origin + raised(direction * most, 0.0)).unwrap_or(most);
    launch(
        Hazard {
            travelled: -wait,
            ..Hazard::new(Shape::Thrown { missile, direction }, 0, origin, reach, around.own)
        },
        around,
    );
}

fn lob(shape: Shape, spot: Vec2, seconds: f32, around: &mut Surroundings) {
    launch(
        Hazard::new(shape, 0, around.room.on_floor(spot), seconds * around.own.attack_speed, around.own),
        around,
    );
}

fn launch(hazard: Hazard, around: &mut Surroundings) {
    around.hazards.push(Hazard { ghost: Some(around.index), room: around.room_index, ..hazard });
}
