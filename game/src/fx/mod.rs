//! Visual effects that any game can use. None of them affects the rules.

mod accessibility;
pub mod batching;
mod crowd;
mod detached_branch;
mod drift;
pub mod easing;
mod event_queue;
mod figure;
mod glow;
mod packed_vertex;
mod sparks;

pub use accessibility::Accessibility;
pub use crowd::{Crowd, Pose};
pub use detached_branch::Branch;
pub use drift::Drift;
pub use event_queue::EventQueue;
pub use figure::{Figure, Limb};
pub use glow::{Glow, Mark};
pub use sparks::{Burst, Sparks};

/// The render layer of the world. A minimap's camera sees only [`MAP_LAYER`].
pub const WORLD_LAYER: u32 = 1;
pub const MAP_LAYER: u32 = 1 << 1;
