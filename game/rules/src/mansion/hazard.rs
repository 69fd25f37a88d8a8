//! Attacks that have left their ghost, such as plates in the air and waves on the floor.

use super::{Event, GhostTuning, House, Player, PlayerTuning};
use crate::{
    ground::{distance_to_segment, forward, raised, turn_between, turned_towards, yaw_of, Vec2, Vec3},
    STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Radians a second by which soot turns after the player.
const SOOT_TURN: f32 = 0.6;
/// Radians from the middle of a stave's gap to its edge.
const HALF_GAP: f32 = 0.42;
const WARNING_SECONDS: f32 = 0.8;
/// The time that a person takes to react, plus most of a dodge.
const CUE_SECONDS: f32 = 0.5;
/// Radians that a beam sweeps through.
pub const SWEEP: f32 = 1.25 * TAU;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Missile {
    Shard,
    Gust,
    Cork,
    Pearl,
    Block,
    Frame,
    Planet,
    Suitcase,
    Bouquet,
    Lightning,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Plate {
        direction: Vec2,
    },
    Wave,
    /// Flies out for half its reach, and comes back.
    Parasol {
        direction: Vec2,
    },
    /// Drifts after the player.
    Soot {
        direction: Vec2,
    },
    /// Turns about its origin like the hand of a clock, starting at `yaw`.
    Beam {
        yaw: f32,
        length: f32,
    },
    /// Bounces off walls and furniture.
    Ball {
        direction: Vec2,
    },
    /// Falls on its origin from the height of its reach.
    Dish,
    Chair {
        direction: Vec2,
    },
    Sheet {
        direction: Vec2,
    },
    Barrel {
        direction: Vec2,
    },
    /// A wave with an opening, at this yaw from its origin.
    Stave {
        gap: f32,
    },
    /// Flies straight.
    Thrown {
        missile: Missile,
        direction: Vec2,
    },
    /// Lands on its origin. It sets out `from` there, and turns about it by `curl` radians on the way.
    Lobbed {
        missile: Missile,
        from: Vec2,
        curl: f32,
    },
    /// Dancers who circle their origin. With a negative radius they go the other way.
    Couple {
        yaw: f32,
        radius: f32,
    },
}

impl Shape {
    /// Whether it hurts only where it comes down.
    pub fn lands(self) -> bool {
        matches!(self, Self::Dish | Self::Lobbed { .. })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hazard {
    pub shape: Shape,
    /// The ghost that made it, if one did.
    pub ghost: Option<usize>,
    pub room: usize,
    /// Where it set out from. Soot and a ball move this along with them.
    pub origin: Vec3,
    /// Metres flown, a wave's radius, or the way that a beam's tip has gone. Below 0 it has yet to set out.
    pub travelled: f32,
    /// The value of `travelled` at which the hazard ends.
    pub reach: f32,
    pub speed: f32,
    pub radius: f32,
    pub(super) damage: f32,
    /// True once the player has dodged it, so that it cannot hit them as the dodge ends.
    pub(super) dodged: bool,
}

impl Hazard {
    pub(super) fn new(shape: Shape, room: usize, origin: Vec3, reach: f32, attack: &GhostTuning) -> Self {
        let &GhostTuning { attack_speed: speed, attack_radius: radius, damage, .. } = attack;
        Self { shape, ghost: None, room, origin, travelled: 0.0, reach, speed, radius, damage, dodged: false }
    }

    /// Where it is, or the centre of a wave or a beam.
    pub fn position(&self) -> Vec3 {
        match self.shape {
            Shape::Plate { direction }
            | Shape::Chair { direction }
            | Shape::Sheet { direction }
            | Shape::Thrown { direction, .. }
            | Shape::Barrel { direction } => self.origin + raised(direction * self.travelled, 0.0),
            Shape::Lobbed { from, curl, .. } => {
                let left = (1.0 - self.travelled / self.reach).max(0.0);
                self.origin
                    + raised(
                        forward(yaw_of(from) + curl * left) * from.norm() * left,
                        0.4 + left + 5.0 * left * (1.0 - left) * f32::from(curl == 0.0),
                    )
            }
            Shape::Couple { yaw, radius } => {
                self.origin + raised(forward(yaw + self.travelled / radius) * radius.abs(), 0.0)
            }
            Shape::Parasol { direction } => {
                self.origin + raised(direction * self.travelled.min(self.reach - self.travelled), 0.0)
            }
            Shape::Dish => self.origin + Vec3::y() * (self.reach - self.travelled),
            Shape::Stave { .. }
            | Shape::Wave
            | Shape::Soot { .. }
            | Shape::Beam { .. }
            | Shape::Ball { .. } => self.origin,
        }
    }

    /// The way that a missile is going.
    pub fn heading(&self) -> Option<Vec2> {
        match self.shape {
            Shape::Parasol { direction } if self.travelled > self.reach / 2.0 => Some(-direction),
            Shape::Plate { direction }
            | Shape::Parasol { direction }
            | Shape::Soot { direction }
            | Shape::Ball { direction }
            | Shape::Sheet { direction }
            | Shape::Barrel { direction }
            | Shape::Thrown { direction, .. }
            | Shape::Chair { direction } => Some(direction),
            Shape::Couple { yaw, radius } => {
                Some(forward(yaw + self.travelled / radius + radius.signum() * TAU / 4.0))
            }
            Shape::Stave { .. } | Shape::Wave | Shape::Beam { .. } | Shape::Dish | Shape::Lobbed { .. } => {
                None
            }
        }
    }

    /// Whether it is about to hit someone who stays at this spot.
    pub fn threatens(&self, spot: Vec2) -> bool {
        let here = self.position().xz();
        let gap = match (self.shape, self.heading()) {
            (_, Some(heading)) => {
                distance_to_segment(spot, here, here + heading * self.speed * WARNING_SECONDS)
            }
            (shape, _) if shape.lands() => (spot - self.origin.xz()).norm(),
            _ => return false,
        };
        gap < self.radius
    }

    /// Whether a dodge that began now would carry someone at this spot through it.
    pub fn calls_for_a_dodge(&self, spot: Vec2) -> bool {
        let (origin, distance) = (self.origin.xz(), (spot - self.position().xz()).norm());
        match self.shape {
            Shape::Beam { .. } => (1..=10u8).any(|tenth| {
                distance_to_segment(spot, origin, self.tip(CUE_SECONDS * f32::from(tenth) / 10.0))
                    < self.radius
            }),
            _ if self.is_in_the_gap(spot) => false,
            Shape::Wave | Shape::Stave { .. } => {
                distance < self.reach + self.radius
                    && (0.0..self.speed * CUE_SECONDS).contains(&(distance - self.travelled))
            }
            shape if shape.lands() => self.threatens(spot),
            _ => self.threatens(spot) && distance < self.speed * CUE_SECONDS + self.radius,
        }
    }

    pub(super) fn outlasts_a_blast(&self) -> bool {
        matches!(self.shape, Shape::Couple { .. } | Shape::Lobbed { missile: Missile::Lightning, .. })
    }

    pub fn is_in_the_gap(&self, spot: Vec2) -> bool {
        matches!(self.shape, Shape::Stave { gap } if turn_between(gap, yaw_of(spot - self.origin.xz())).abs() < HALF_GAP)
    }

    /// Where the end of a beam is after so many more seconds.
    pub fn tip(&self, seconds: f32) -> Vec2 {
        let Shape::Beam { yaw, length } = self.shape else { return self.position().xz() };
        self.origin.xz() + forward(yaw + (self.travelled + self.speed * seconds) / length) * length
    }

    /// Moves the hazard by one step. Returns false once it has ended.
    pub(super) fn step(
        &mut self,
        player: &mut Player,
        tuning: &PlayerTuning,
        house: &dyn House,
        events: &mut Vec<Event>,
    ) -> bool {
        self.travelled += self.speed * STEP;
        self.steer(player.spot(), house, events);
        let (distance, spent) = ((player.spot() - self.position().xz()).norm(), self.travelled >= self.reach);
        let gap = match self.shape {
            _ if self.travelled < 0.0 || self.is_in_the_gap(player.spot()) => f32::INFINITY,
            Shape::Wave | Shape::Stave { .. } => (distance - self.travelled).abs(),
            Shape::Beam { .. } => distance_to_segment(player.spot(), self.origin.xz(), self.tip(0.0)),
            shape if shape.lands() && !spent => f32::INFINITY,
            _ => distance,
        };
        let touches = player.room == Some(self.room) && gap < self.radius;
        let comes_again = matches!(
            self.shape,
            Shape::Parasol { .. } | Shape::Beam { .. } | Shape::Ball { .. } | Shape::Couple { .. }
        );
        self.dodged = (self.dodged && (touches || !comes_again)) || (touches && player.dodge > 0.0);
        let landed = touches && !self.dodged && player.hurt(self.damage, self.origin.xz(), tuning, events);
        let breaks = match self.shape {
            Shape::Stave { .. }
            | Shape::Wave
            | Shape::Beam { .. }
            | Shape::Couple { .. }
            | Shape::Parasol { .. } => false,
            _ => landed || spent,
        };
        events.extend(breaks.then_some(Event::Broke { shape: self.shape, at: self.position() }));
        !(breaks || spent)
    }

    fn steer(&mut self, player: Vec2, house: &dyn House, events: &mut Vec<Event>) {
        let (origin, stride) = (self.origin, self.speed * STEP);
        let direction = match &mut self.shape {
            Shape::Soot { direction } => {
                *direction = forward(turned_towards(
                    yaw_of(*direction),
                    yaw_of(player - origin.xz()),
                    SOOT_TURN * STEP,
                ));
                *direction
            }
            Shape::Ball { direction } => {
                for axis in 0..2 {
                    let mut ahead = Vec2::zeros();
                    ahead[axis] = direction[axis].signum() * (0.3 + stride);
                    if house.obstacle(origin, origin + raised(ahead, 0.0)).is_some() {
                        direction[axis] = -direction[axis];
                        events.push(Event::Bounced { at: origin });
                    }
                }
                *direction
            }
            _ => return,
        };
        self.origin += raised(direction * stride, 0.0);
    }
}
