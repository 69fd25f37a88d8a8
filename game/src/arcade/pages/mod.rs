//! Pages that an arcade game fills with its own content.

pub mod chart;
pub mod game_menu;
pub mod inventory;
pub mod level_up;
