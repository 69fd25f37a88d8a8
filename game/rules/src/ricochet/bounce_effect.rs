//! What a bounce does to a projectile. To add an effect, add a variant here and its match arms below.

use super::Projectile;
use crate::{choice::choice, ground::Vec2};
use fyrox_core::reflect::prelude::*;

/// After this many bounces an effect adds no more, which limits the number and size of projectiles.
const MOST_SPLITS: u32 = 3;
const MOST_GAINS: u32 = 6;

choice! {
    BounceEffect = "ab57e1c9-3d02-4f68-91b4-6e8c0d27f5a3" {
        Plain,
        /// Each bounce adds a copy that flies `strength` radians to one side.
        Splits,
        /// Each bounce raises size, damage and pierce by the fraction `strength`.
        Grows,
        /// Each bounce raises speed and damage by the fraction `strength`.
        Quickens,
        /// The bolt passes through enemies until it bounces. Then each hit has a blast of `strength` metres.
        Bursts,
        /// Each hit leaps to one more enemy within `strength` metres for every bounce.
        Arcs,
        /// Each hit takes the fraction `strength` off the enemy's speed, down to half.
        Chills,
        /// Each bounce is a blast of `strength` metres.
        Echoes,
    }
}

impl BounceEffect {
    /// Applies the effect after the bolt has turned. Returns the headings that a copy may take, best first.
    pub(super) fn on_bounce(self, bolt: &mut Projectile, strength: f32) -> Option<[Vec2; 2]> {
        let gain = if bolt.bounces <= MOST_GAINS { 1.0 + strength } else { 1.0 };
        match self {
            Self::Splits if bolt.bounces <= MOST_SPLITS => {
                let (ahead, aside) = (
                    bolt.heading * libm::cosf(strength),
                    Vec2::new(-bolt.heading.y, bolt.heading.x) * libm::sinf(strength),
                );
                return Some([ahead + aside, ahead - aside]);
            }
            Self::Grows => {
                (bolt.radius, bolt.damage) = ((bolt.radius * gain).min(3.0), bolt.damage * gain);
                bolt.pierce = (bolt.pierce as f32 * gain).ceil() as u32;
            }
            Self::Quickens => (bolt.speed, bolt.damage) = (bolt.speed * gain, bolt.damage * gain),
            Self::Plain | Self::Splits | Self::Bursts | Self::Arcs | Self::Chills | Self::Echoes => {}
        }
        None
    }

    pub fn is_armed(self, bolt: &Projectile) -> bool {
        self != Self::Bursts || bolt.bounces > 0
    }

    /// Metres around a hit within which every enemy is hurt.
    pub(super) fn blast(self, strength: f32) -> Option<f32> {
        (self == Self::Bursts).then_some(strength)
    }
}
