//! Decoration that any game can use. None of it reaches the rules.

mod backlog;
pub mod batching;
mod comfort;
mod crowd;
mod drift;
pub mod easing;
mod figure;
mod glow;
mod sparks;
mod wings;

pub use backlog::Backlog;
pub use comfort::Comfort;
pub use crowd::{Crowd, Pose};
pub use drift::Drift;
pub use figure::{Figure, Limb};
pub use glow::{Glow, Mark};
pub use sparks::{Burst, Sparks};
pub use wings::Branch;

/// The render layer of the world. A minimap's camera sees only [`MAP_LAYER`].
pub const WORLD_LAYER: u32 = 1;
pub const MAP_LAYER: u32 = 1 << 1;
