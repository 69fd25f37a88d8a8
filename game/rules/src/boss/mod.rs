//! What the arcade games' bosses share: phases of moves, each marked on the ground before it strikes.

mod duel;
mod telegraph;
mod tuning;

pub use duel::{Act, Duel, Stance};
pub use telegraph::Telegraph;
pub use tuning::{Boss, BossPhase, Move, MoveKind};

pub(crate) const MOST_TELEGRAPHS: usize = 128;
/// Seconds for which a boss stands between two phases.
pub(crate) const ROAR: f32 = 1.6;
pub(crate) const CHARGE_SPEED: f32 = 18.0;
/// The length of a ray and of a shot's flight, in metres.
pub(crate) const RAY: f32 = 34.0;
