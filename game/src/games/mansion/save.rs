//! The Mansion's section of the profile.

use crate::profile::Section;
use rules::mansion::Pressure;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct MansionSave {
    /// The pressure options last chosen in the Mansion's menu.
    pub pressure: Pressure,
}

impl Section for MansionSave {
    const GAME: &str = "mansion";
}
