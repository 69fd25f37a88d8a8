//! One folder for each game: its scripts, level reader, run, view, menu pages and section of the profile.
//! No game imports another.

pub mod mansion;
pub mod pathlight;
pub mod ricochet;
pub mod shell_shot;
pub mod survivors;
