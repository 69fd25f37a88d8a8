//! Attacks that have left their ghost: plates in the air and waves on the floor.

use super::{Event, GhostKind, MansionTuning, Player};
use crate::{
    ground::{raised, Vec2, Vec3},
    STEP,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Plate { direction: Vec2 },
    Wave,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hazard {
    pub shape: Shape,
    pub source: GhostKind,
    pub room: usize,
    pub origin: Vec3,
    /// Metres flown, or a wave's radius.
    pub travelled: f32,
    /// The value of `travelled` at which the hazard ends.
    pub reach: f32,
    /// True once the player has dodged it, so that it cannot hit them as the dodge ends.
    pub(super) dodged: bool,
}

impl Hazard {
    /// A plate's position, or a wave's centre.
    pub fn position(&self) -> Vec3 {
        match self.shape {
            Shape::Plate { direction } => self.origin + raised(direction * self.travelled, 0.0),
            Shape::Wave => self.origin,
        }
    }

    /// Moves the hazard by one step. Returns false once it has ended.
    pub(super) fn step(
        &mut self,
        player: &mut Player,
        tuning: &MansionTuning,
        events: &mut Vec<Event>,
    ) -> bool {
        let attack = tuning.ghost(self.source);
        self.travelled += attack.attack_speed * STEP;
        let distance = (player.spot() - self.position().xz()).norm();
        let gap = match self.shape {
            Shape::Plate { .. } => distance,
            Shape::Wave => (distance - self.travelled).abs(),
        };
        let touches = player.room == Some(self.room) && gap < attack.attack_radius;
        self.dodged |= touches && player.dodge > 0.0;
        let landed =
            touches && !self.dodged && player.hurt(attack.damage, self.origin.xz(), &tuning.player, events);
        let spent = self.travelled >= self.reach;
        if self.shape != Shape::Wave && (landed || spent) {
            events.push(Event::PlateBroke { at: self.position() });
            return false;
        }
        !spent
    }
}
