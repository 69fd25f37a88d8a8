//! The Mansion: examine furniture to wake ghosts, and photograph them until none is left.

mod boons;
mod bot;
mod deal;
mod difficulty;
mod event;
mod feats;
mod finale;
mod footwork;
mod formation;
mod ghost;
mod hazard;
mod level;
mod locks;
mod photo;
mod player;
mod pressure;
mod rooms;
mod search;
mod shutter;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod wardens;
mod zone;

pub use boons::{Boon, Gear};
pub use bot::{Bot, Sight};
pub use deal::{Deal, Find, Haunt, Quota};
pub use difficulty::DifficultyTuning;
pub use event::Event;
pub use feats::{Feat, FeatTuning};
pub use finale::{OwnerPhase, OwnerTuning, Reign};
pub use footwork::{Footwork, Steps};
pub use formation::{Figure, Formation, Post};
pub use ghost::{Ghost, GhostKind, Phase};
pub use hazard::{Hazard, Shape};
pub use level::{Emergence, House, Level, Piece, Room, Throne};
pub use locks::{Key, KeyState, Locks, Passage, KEY_REACH};
pub use photo::{Lens, Photo, Subject};
pub use player::Player;
pub use pressure::{Pressure, PressureTuning, Strain};
pub use state::{Mansion, Score};
pub use tuning::{
    CameraTuning, FacingStep, GhostTuning, HauntingTuning, MansionTuning, PlayerTuning, RewardTuning,
};
pub use zone::Zone;
