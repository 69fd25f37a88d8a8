//! Ricochet: the player only moves. Weapons fire by themselves, and their bolts bounce off the
//! edges of the view towards the horde.

mod belt;
mod bot;
mod event;
mod inspector_defaults;
mod projectile;

mod bounce_effect;
mod growth;
mod monster;
mod name_lookup;
mod spawner;
mod state;
#[cfg(test)]
mod tests;
mod tuning;

pub use crate::horde::ViewBounds;
pub use belt::Belt;
pub use bot::{Bot, Sight};
pub use bounce_effect::BounceEffect;
pub use event::Event;
pub use growth::{Growth, Reward, Stat};
pub use monster::{Habit, Monster, Spit};
pub use projectile::Projectile;
pub use state::{Field, Mage, PowerUpDrop, Ricochet, Tally};
pub use tuning::{
    EliteTuning, EnemyPreset, GrowthTuning, PlayerPreset, PowerUp, Pressure, ProjectilePreset,
    RicochetTuning, SpawnerPreset, Tome, WeaponPreset,
};
