//! What a projectile makes of its bounces. A new behaviour is a variant here, and its arms below.

use super::Bolt;
use crate::ground::Vec2;
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantNames};

/// Bounces after which a knack adds no more, so that neither numbers nor sizes run away.
const MOST_SPLITS: u32 = 3;
const MOST_GAINS: u32 = 6;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Reflect,
    Serialize,
    Deserialize,
    AsRefStr,
    EnumString,
    VariantNames,
)]
pub enum Knack {
    #[default]
    Plain,
    /// A twin leaves each bounce, `strength` radians to one side.
    Splits,
    /// Each bounce adds `strength` of its size, damage and pierce.
    Grows,
    /// Each bounce adds `strength` of its speed and damage.
    Quickens,
    /// It passes through enemies until it has bounced. Then it bursts where it hits, `strength` metres wide of it.
    Bursts,
}

uuid_provider!(Knack = "ab57e1c9-3d02-4f68-91b4-6e8c0d27f5a3");

impl Knack {
    /// The bolt has its new heading. Returns the headings that a twin might take, the better first.
    pub(super) fn on_bounce(self, bolt: &mut Bolt, strength: f32) -> Option<[Vec2; 2]> {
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
            Self::Plain | Self::Splits | Self::Bursts => {}
        }
        None
    }

    pub fn is_armed(self, bolt: &Bolt) -> bool {
        self != Self::Bursts || bolt.bounces > 0
    }

    /// Metres around a hit within which every enemy is hurt.
    pub(super) fn blast(self, strength: f32) -> Option<f32> {
        (self == Self::Bursts).then_some(strength)
    }
}
