//! Scene-side code that the horde games share: scripts, the level reader, controls and parts of the view.

mod corpses;
mod level_reader;
mod scripts;
pub mod walking;

pub use corpses::{turned_to, Corpses};
pub use level_reader::{frame_and_start, EnemyModel, EnemyModels};
pub use scripts::{Look, Start};
