//! What the horde games share on the scene's side: scripts, their survey, controls and parts of the view.

mod fallen;
mod scripts;
mod survey;
pub mod walking;

pub use fallen::{turned_to, Fallen};
pub use scripts::{Look, Start};
pub use survey::{frame_and_start, Costume, Wardrobe};
