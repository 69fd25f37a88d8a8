//! The Mansion: examine furniture to wake ghosts, and photograph them until none is left.

mod boons;
mod bot;
mod deal;
mod difficulty;
mod event;
mod finale;
mod formation;
mod ghost;
mod hazard;
mod level;
mod level_events;
mod locks;
mod mat_controls;
mod photo;
mod player;
mod pressure;
mod reach;
mod rooms;
mod search;
mod shutter;
mod skill_shots;
mod snapshot;
mod stairs;
mod state;
#[cfg(test)]
mod tests;
mod things;
mod tuning;
mod wardens;
mod wiring;
mod zone;

pub use boons::{Boon, Gear};
pub use bot::{Bot, Sight};
pub use deal::{Deal, Find, Haunt, Quota};
pub use difficulty::DifficultyTuning;
pub use event::Event;
pub use finale::{BossState, OwnerPhase, OwnerTuning};
pub use formation::{Formation, FormationShape, Post};
pub use ghost::{Ghost, GhostKind, Phase};
pub use hazard::{Hazard, Shape};
pub use level::{Emergence, House, Level, OwnerSpot, Piece, Room};
pub use level_events::{Action, EventProgress, Happened, LevelEvent, Trigger, BATTERY};
pub use locks::{Key, KeyState, Locks, Passage, KEY_REACH};
pub use mat_controls::{MatControls, Steps};
pub use photo::{Lens, Photo, Subject};
pub use player::Player;
pub use pressure::{Pressure, PressureOption, PressureTuning};
pub use reach::{Reach, Task};
pub use skill_shots::{SkillShot, SkillShotTuning};
pub use snapshot::{LevelIds, Restored};
pub use stairs::{storey_at, Stairs, StairsShape, STOREY};
pub use state::{Mansion, Score};
pub use things::{Thing, ThingState};
pub use tuning::{
    CameraTuning, FacingStep, GhostTuning, HauntingTuning, MansionTuning, PlayerTuning, RewardTuning,
};
pub use wiring::{Verb, When};
pub use zone::Zone;
