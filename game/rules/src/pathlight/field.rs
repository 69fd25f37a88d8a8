//! Movement and collisions. The game, the solver and the bots all use this code, so they agree exactly.

use super::{Colour, Primary, RunnerTuning, Slots, Span};
use crate::{ground::Vec2, STEP};
use serde::{Deserialize, Serialize};

/// The depth of a block along the corridor, in metres.
pub const BLOCK_DEPTH: f32 = 1.2;
/// The closest that the runner's centre gets to a wall, in metres.
const ELBOW_ROOM: f32 = 0.5;
/// The length of one piece of a divider, and the metres that it keeps the runner from its middle.
pub const DIVIDER: [f32; 2] = [4.2, 0.7];
/// Metres that the corridor scrolls while a sliding block goes there and back.
const SLIDE_CYCLE: f32 = 18.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum What {
    Pickup(Primary),
    Block(Span, Colour),
    Beam(Colour),
    Coin,
    /// Water, which washes the marked slot to the other's colour.
    Pool,
    Prism,
    /// A low wall along the corridor, which only turns the runner aside.
    Divider,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thing {
    pub what: What,
    pub across: f32,
    /// Metres from the start of the corridor, which grows too long for an `f32`.
    pub along: f64,
    pub half_width: f32,
    /// True once the pickup is taken, the block broken or the beam crossed.
    pub is_spent: bool,
    /// Metres that it slides to either side. The sign says which way it is going as it arrives.
    pub slide: f32,
    /// A colour that it shows by turns with its own, until it is near.
    pub disguise: Option<Colour>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Contact {
    /// The runner touched a pickup, or a block or beam that accepts its colour.
    Match,
    /// The runner crossed a beam of another colour.
    Miss,
    Crash,
}

impl Thing {
    pub fn colour(&self) -> Colour {
        match self.what {
            What::Pickup(primary) => primary.colour(),
            What::Block(_, colour) | What::Beam(colour) => colour,
            What::Coin | What::Pool | What::Prism | What::Divider => Colour::Omni,
        }
    }

    pub fn is_full_block(&self) -> bool {
        matches!(self.what, What::Block(Span::Full, _))
    }

    /// Whether a bot goes out of its way to match it.
    pub(super) fn is_prize(&self) -> bool {
        matches!(self.what, What::Block(..) | What::Beam(_) | What::Coin | What::Prism)
    }

    /// Returns the metres from the runner's rear limit to this thing, at the given scroll distance.
    pub fn ahead(&self, scrolled: f64) -> f32 {
        (self.along - scrolled) as f32
    }

    /// Its place across the corridor. A slide follows the scroll, so that it is the same at every speed.
    pub fn across_at(&self, scrolled: f64) -> f32 {
        if self.slide == 0.0 {
            return self.across;
        }
        let phase = (self.ahead(scrolled) / SLIDE_CYCLE + 0.125).rem_euclid(1.0);
        self.across + self.slide * (4.0 * (phase - 0.5).abs() - 1.0)
    }

    /// The runner's position once this has turned them aside, if it is a divider.
    pub(super) fn deflected(&self, runner: Vec2, scrolled: f64) -> Vec2 {
        let aside = runner.x - self.across;
        let is_inside = self.what == What::Divider
            && aside.abs() < DIVIDER[1]
            && (self.ahead(scrolled) - runner.y).abs() < DIVIDER[0] / 2.0;
        Vec2::new(if is_inside { self.across + DIVIDER[1].copysign(aside) } else { runner.x }, runner.y)
    }

    /// Returns the metres from the runner to the nearest point of this thing.
    pub fn distance_from(&self, runner: Vec2, scrolled: f64) -> f32 {
        let half_depth = if matches!(self.what, What::Block(..)) { BLOCK_DEPTH / 2.0 } else { 0.0 };
        let across = ((self.across_at(scrolled) - runner.x).abs() - self.half_width).max(0.0);
        let along = ((self.ahead(scrolled) - runner.y).abs() - half_depth).max(0.0);
        (across * across + along * along).sqrt()
    }

    pub(super) fn contact(
        &self,
        runner: Vec2,
        scrolled: f64,
        slots: Slots,
        figures: &RunnerTuning,
    ) -> Option<Contact> {
        let within = |radius: f32| self.distance_from(runner, scrolled) < radius;
        match self.what {
            What::Pickup(_) | What::Coin | What::Prism => {
                within(figures.pickup_radius).then_some(Contact::Match)
            }
            What::Pool => within(figures.smash_radius).then_some(Contact::Match),
            What::Divider => None,
            What::Block(_, own) if slots.matches(own) => {
                within(figures.smash_radius).then_some(Contact::Match)
            }
            What::Block(..) => within(figures.body_radius).then_some(Contact::Crash),
            What::Beam(_) if self.ahead(scrolled) > runner.y => None,
            What::Beam(own) => Some(if slots.matches(own) { Contact::Match } else { Contact::Miss }),
        }
    }
}

/// The furthest that the runner gets from the middle of a corridor this wide.
pub(super) fn side_room(width: f32) -> f32 {
    width / 2.0 - ELBOW_ROOM
}

pub(super) fn moved(runner: Vec2, movement: Vec2, width: f32, figures: &RunnerTuning) -> Vec2 {
    let next = runner + movement * figures.speed * STEP;
    Vec2::new(next.x.clamp(-side_room(width), side_room(width)), next.y.clamp(0.0, figures.lead))
}
