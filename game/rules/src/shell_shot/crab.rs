//! A crab digs out, heads for the oyster, and stops for a while after touching it.

use super::{distance_field::DistanceField, Arena, CrabKind, Event};
use crate::{
    ground::{forward, turned_towards, unit, yaw_of, Vec2},
    ticks_in, STEP,
};
use serde::{Deserialize, Serialize};

/// A crab's turn rate in radians per second. It is only visual, as a crab can walk in any direction.
const TURN_RATE: f32 = 7.0;
/// The share of a current's speed that drags a walking crab, which has its feet in the sand.
const DRAG: f32 = 0.35;
/// A current's drag is capped at this fraction of the crab's speed, so that it always makes headway.
const MOST_DRAG: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Digging,
    Walking,
    Stopped,
    WindingUp,
    Dashing,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crab {
    /// A unique id that counts up through the run.
    pub id: u32,
    /// The crab's index in the preset's `crabs`.
    pub kind: usize,
    pub position: Vec2,
    pub velocity: Vec2,
    pub yaw: f32,
    pub speed: f32,
    pub toughness: u32,
    pub gait: Gait,
    /// Steps left in this gait. While walking, it is the steps until the crab may dash.
    pub timer: u32,
}

impl Crab {
    pub fn can_pinch(&self) -> bool {
        !matches!(self.gait, Gait::Digging | Gait::Stopped)
    }

    pub(super) fn begin(&mut self, gait: Gait, seconds: f32) {
        (self.gait, self.timer, self.velocity) = (gait, ticks_in(seconds), Vec2::zeros());
    }

    pub(super) fn step(
        &mut self,
        kind: &CrabKind,
        oyster: Vec2,
        arena: &Arena,
        distance_field: &mut DistanceField,
        events: &mut Vec<Event>,
    ) {
        if self.timer == 0 {
            match self.gait {
                Gait::WindingUp => self.begin(Gait::Dashing, kind.dash_range / kind.dash_speed),
                Gait::Digging | Gait::Stopped | Gait::Dashing => self.begin(Gait::Walking, kind.dash_rest),
                Gait::Walking => {}
            }
        }
        self.timer = self.timer.saturating_sub(1);
        match self.gait {
            Gait::Walking => self.walk(kind, oyster, arena, distance_field, events),
            Gait::Dashing => self.velocity = forward(self.yaw) * kind.dash_speed,
            Gait::Digging | Gait::Stopped | Gait::WindingUp => {}
        }
        self.position += self.velocity * STEP;
    }

    fn walk(
        &mut self,
        kind: &CrabKind,
        oyster: Vec2,
        arena: &Arena,
        distance_field: &mut DistanceField,
        events: &mut Vec<Event>,
    ) {
        let (straight, distance) = (unit(oyster - self.position), (oyster - self.position).norm());
        let sees_it = arena.clear_run(self.position, straight, kind.radius) >= distance - kind.radius;
        if sees_it && self.timer == 0 && distance < kind.dash_range {
            self.yaw = yaw_of(straight);
            self.begin(Gait::WindingUp, kind.dash_warning);
            return events.push(Event::WoundUp { crab: self.id });
        }
        let way = match sees_it {
            true => straight,
            false => {
                distance_field.lead_to(oyster);
                distance_field.direction_from(self.position)
            }
        };
        self.yaw = turned_towards(self.yaw, yaw_of(way), TURN_RATE * STEP);
        self.velocity =
            way * self.speed + (arena.flow_at(self.position) * DRAG).cap_magnitude(self.speed * MOST_DRAG);
    }
}

/// Eases overlapping crabs apart, and out of the rocks. Those that stand still are not moved.
pub(super) fn spread(crabs: &mut [Crab], kinds: &[CrabKind], arena: &Arena) {
    const FIRMNESS: f32 = 0.2;
    let yields = |crab: &Crab| f32::from(matches!(crab.gait, Gait::Walking | Gait::Dashing));
    let mut rest = crabs;
    while let Some((crab, others)) = rest.split_first_mut() {
        let radius = kinds[crab.kind].radius;
        for other in others.iter_mut() {
            let (apart, reach) = (other.position - crab.position, radius + kinds[other.kind].radius);
            if apart.norm_squared() < reach * reach {
                let push = apart.try_normalize(1e-6).unwrap_or(Vec2::x()) * (reach - apart.norm()) * FIRMNESS;
                crab.position -= push * yields(crab);
                other.position += push * yields(other);
            }
        }
        if yields(crab) > 0.0 {
            crab.position = arena.pushed_clear(crab.position, radius);
        }
        rest = others;
    }
}
