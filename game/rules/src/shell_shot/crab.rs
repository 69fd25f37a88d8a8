//! A crab digs out, heads for the oyster, and stops for a while after touching it.

use super::{distance_field::DistanceField, Arena, CrabKind, Event};
use crate::{
    choice::choice,
    ground::{forward, turned_towards, unit, yaw_of, Vec2},
    ticks_in, STEP,
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// A crab's turn rate in radians per second. A crab can walk in any direction, whichever way it faces.
const TURN_RATE: f32 = 7.0;
/// The share of a current's speed that drags a walking crab, which has its feet in the sand.
const DRAG: f32 = 0.35;
/// A current's drag is capped at this fraction of the crab's speed, so that it always makes headway.
const MOST_DRAG: f32 = 0.6;

/// A shielded creature turns this many radians a second, so the oyster can get round it.
const SHIELDED_TURN_RATE: f32 = 0.6;
/// Seconds for which one that burrows lies in the open after its dash.
const EXPOSED: f32 = 2.4;

choice! {
    /// What a kind of creature does.
    Habit = "53eb81d5-b337-5cfd-b080-f0a4ef65104a" {
        /// It heads for the oyster.
        Chases,
        /// It never moves or breaks. A pearl bounces off it towards prey, with more pierce.
        Bounces,
        /// It breaks in a shock that hits every creature near it.
        Chains,
        /// It turns slowly, and blocks pearls from the front.
        Shielded,
        /// It fires a bubble in place of each dash.
        Shoots,
        /// It blows up when it breaks, and in place of a dash. The blast hits the oyster too.
        Explodes,
        /// It walks under the sand, out of reach, and comes up to dash.
        Burrows,
        /// It leaves three of its `offspring`.
        Hatches,
        /// It makes the moves of a dive's `boss`, and strides over rocks.
        Boss,
    }
}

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
    pub full_toughness: u32,
    pub gait: Gait,
    /// Steps left in this gait. While walking, it is the steps until the crab may dash.
    pub timer: u32,
}

impl Crab {
    pub fn can_pinch(&self, kind: &CrabKind) -> bool {
        !matches!(self.gait, Gait::Digging | Gait::Stopped) && !self.is_buried(kind)
    }

    pub fn is_buried(&self, kind: &CrabKind) -> bool {
        kind.habit == Habit::Burrows && self.gait == Gait::Walking
    }

    /// Whether breaking it brings the end of a dive nearer, and a pearl can.
    pub fn is_prey(&self, kind: &CrabKind) -> bool {
        kind.habit != Habit::Bounces && !self.is_buried(kind) && self.toughness > 0
    }

    pub fn blocks(&self, kind: &CrabKind, heading: Vec2) -> bool {
        kind.habit == Habit::Shielded && self.gait != Gait::Stopped && forward(self.yaw).dot(&heading) < -0.45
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
                Gait::WindingUp if kind.habit == Habit::Shoots => {
                    events.push(Event::Spat {
                        from: self.position,
                        velocity: forward(self.yaw) * kind.dash_speed,
                    });
                    self.begin(Gait::Walking, kind.dash_rest);
                }
                Gait::WindingUp if kind.habit == Habit::Explodes => self.toughness = 0,
                Gait::Dashing if kind.habit == Habit::Burrows => self.begin(Gait::Stopped, EXPOSED),
                Gait::WindingUp => self.begin(Gait::Dashing, kind.dash_range / kind.dash_speed),
                Gait::Digging | Gait::Stopped | Gait::Dashing => self.begin(Gait::Walking, kind.dash_rest),
                Gait::Walking => {}
            }
        }
        self.timer = self.timer.saturating_sub(1);
        match self.gait {
            Gait::Walking if kind.habit == Habit::Bounces => {}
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
        if kind.habit == Habit::Shoots && sees_it && distance < 0.8 * kind.dash_range {
            (self.yaw, self.velocity) =
                (turned_towards(self.yaw, yaw_of(straight), TURN_RATE * STEP), Vec2::zeros());
            return;
        }
        let way = match sees_it || kind.habit == Habit::Boss {
            true => straight,
            false => {
                distance_field.lead_to(oyster);
                distance_field.direction_from(self.position)
            }
        };
        let rate = if kind.habit == Habit::Shielded { SHIELDED_TURN_RATE } else { TURN_RATE };
        self.yaw = turned_towards(self.yaw, yaw_of(way), rate * STEP);
        self.velocity =
            way * self.speed + (arena.flow_at(self.position) * DRAG).cap_magnitude(self.speed * MOST_DRAG);
    }
}

/// Eases overlapping crabs apart, and out of the rocks. Those that stand still are not moved.
pub(super) fn spread(crabs: &mut [Crab], kinds: &[CrabKind], arena: &Arena) {
    const FIRMNESS: f32 = 0.2;
    let yields = |crab: &Crab| {
        f32::from(
            matches!(crab.gait, Gait::Walking | Gait::Dashing)
                && !matches!(kinds[crab.kind].habit, Habit::Bounces | Habit::Boss),
        )
    };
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
