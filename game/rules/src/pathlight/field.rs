//! Movement and collisions. The game, the solver and the bots all use this code, so they agree exactly.

use super::{Colour, Primary, RunnerTuning, Span};
use crate::{ground::Vec2, STEP};
use serde::{Deserialize, Serialize};

/// The depth of a block along the corridor, in metres.
pub const BLOCK_DEPTH: f32 = 1.2;
/// The closest that the runner's centre gets to a wall, in metres.
const ELBOW_ROOM: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum What {
    Pickup(Primary),
    Block(Span, Colour),
    Beam(Colour),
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
        }
    }

    pub fn is_full_block(&self) -> bool {
        matches!(self.what, What::Block(Span::Full, _))
    }

    /// Returns the metres from the runner's rear limit to this thing, at the given scroll distance.
    pub fn ahead(&self, scrolled: f64) -> f32 {
        (self.along - scrolled) as f32
    }

    /// Returns the metres from the runner to the nearest point of this thing.
    pub fn distance_from(&self, runner: Vec2, scrolled: f64) -> f32 {
        let half_depth = if matches!(self.what, What::Block(..)) { BLOCK_DEPTH / 2.0 } else { 0.0 };
        let across = ((self.across - runner.x).abs() - self.half_width).max(0.0);
        let along = ((self.ahead(scrolled) - runner.y).abs() - half_depth).max(0.0);
        (across * across + along * along).sqrt()
    }

    pub(super) fn contact(
        &self,
        runner: Vec2,
        scrolled: f64,
        colour: Colour,
        figures: &RunnerTuning,
    ) -> Option<Contact> {
        let within = |radius: f32| self.distance_from(runner, scrolled) < radius;
        match self.what {
            What::Pickup(_) => within(figures.pickup_radius).then_some(Contact::Match),
            What::Block(_, own) if own.admits(colour) => {
                within(figures.smash_radius).then_some(Contact::Match)
            }
            What::Block(..) => within(figures.body_radius).then_some(Contact::Crash),
            What::Beam(_) if self.ahead(scrolled) > runner.y => None,
            What::Beam(own) => Some(if own.admits(colour) { Contact::Match } else { Contact::Miss }),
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
