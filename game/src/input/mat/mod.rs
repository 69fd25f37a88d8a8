//! Dance mats. Neither name nor id fixes a mat's layout, so each is learned from steps on it.

mod presets;
mod setup;
mod steps;
mod switches;

pub use presets::{presets_for, Preset};
pub use setup::{MatSetup, Remark};
pub use switches::{Edge, Switch, Switchboard};

use super::Panel;
use std::collections::BTreeMap;

/// The switches under each panel. Some mats send an axis and a button for one step.
pub type Layout = BTreeMap<Panel, Vec<Switch>>;

pub fn panel_of(layout: &Layout, switch: Switch) -> Option<Panel> {
    layout.iter().find(|(_, switches)| switches.contains(&switch)).map(|(&panel, _)| panel)
}
