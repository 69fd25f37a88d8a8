//! Decoration that any game can use. None of it reaches the rules.

pub mod batching;
mod comfort;
mod drift;
pub mod easing;
mod glow;
mod sparks;

pub use comfort::Comfort;
pub use drift::Drift;
pub use glow::{Glow, Mark};
pub use sparks::{Burst, Sparks};

/// The render layer of the world. A minimap's camera sees only [`MAP_LAYER`].
pub const WORLD_LAYER: u32 = 1;
pub const MAP_LAYER: u32 = 1 << 1;
