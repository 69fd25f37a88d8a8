//! Ricochet: the player only moves. Weapons fire by themselves, and their bolts bounce off the
//! edges of the view towards the horde.

mod belt;
mod bot;
mod bounce_effect;
mod bumper;
mod event;
mod growth;
mod inspector_defaults;
mod mage;
mod monster;
mod name_lookup;
mod projectile;
mod shooting;
mod shop;
mod spawner;
mod state;
#[cfg(test)]
mod tests;
mod trials;
mod trials_tuning;
mod tuning;

pub use crate::horde::ViewBounds;
pub use belt::Belt;
pub use bot::{Bot, Sight};
pub use bounce_effect::BounceEffect;
pub use bumper::Bumper;
pub use event::{Event, Surface};
pub use growth::{Growth, Reward, Stat};
pub use mage::Mage;
pub use monster::{Habit, Monster, Spit};
pub use projectile::{Projectile, SHELL_BOUNCES};
pub use shop::{Order, Shop, Ware, BELT_SLOTS, WARES};
pub use state::{Field, PowerUpDrop, Ricochet, Tally};
pub use trials::{Coin, Trial};
pub use trials_tuning::{TrialsTuning, Wave};
pub use tuning::{
    EliteTuning, EnemyPreset, GrowthTuning, PlayerPreset, PowerUp, Pressure, ProjectilePreset,
    RicochetTuning, SpawnerPreset, Tome, WeaponPreset,
};
