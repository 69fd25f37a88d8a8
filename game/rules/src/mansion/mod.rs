//! The Mansion: examine furniture to wake ghosts, and photograph them until none is left.

mod bot;
mod deal;
mod event;
mod footwork;
mod ghost;
mod hazard;
mod level;
mod photo;
mod player;
mod rooms;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod tuning;
mod zone;

pub use bot::{Bot, Sight};
pub use deal::{Deal, Find, Haunt, Quota};
pub use event::Event;
pub use footwork::{Footwork, Steps};
pub use ghost::{Ghost, GhostKind, Phase};
pub use hazard::{Hazard, Shape};
pub use level::{Emergence, House, Level, Piece, Room};
pub use photo::{Lens, Photo, Subject};
pub use player::Player;
pub use state::{Mansion, Score};
pub use tuning::{
    CameraTuning, FacingStep, GhostTuning, HauntingTuning, MansionTuning, PlayerTuning, RewardTuning,
};
pub use zone::Zone;
