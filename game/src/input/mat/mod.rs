//! Dance mats. Neither name nor id fixes a mat's layout, so each is learned from steps on it.

mod presets;
mod setup;
mod steps;
mod switches;

pub use crate::settings::{Layout, Switch};
pub use presets::{presets_for, Preset};
pub use setup::{MatSetup, Remark};
pub use switches::{Edge, Switchboard};

use super::Panel;

pub fn panel_of(layout: &Layout, switch: Switch) -> Option<Panel> {
    layout.iter().find(|(_, switches)| switches.contains(&switch)).map(|(&panel, _)| panel)
}
