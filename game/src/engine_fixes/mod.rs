//! Workarounds for faults and costs of Fyrox 1.0.1. Check each of them again when the engine is updated.

mod detached_nodes;
pub mod gpu_warmup;
pub mod hierarchy;
mod linking;
pub mod navmesh;
pub mod physics;

pub use detached_nodes::Detached;
pub use linking::link_in_place;
