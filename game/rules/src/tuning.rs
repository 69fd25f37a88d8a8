//! The tuning values of any one game, as a preset holds them.

use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use std::any::Any;

macro_rules! games {
    ($($variant:ident($figures:ty) = $id:literal,)+) => {
        #[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
        #[expect(clippy::large_enum_variant, reason = "a handful exist at once, and the Inspector cannot edit a box")]
        pub enum Tuning { $($variant($figures)),+ }

        impl Tuning {
            /// The id of the game that it is for.
            pub fn game(&self) -> &'static str {
                match self { $(Self::$variant(_) => $id),+ }
            }

            /// The figures, if they are of this type.
            pub fn of<T: Any>(&self) -> Option<&T> {
                match self { $(Self::$variant(figures) => (figures as &dyn Any).downcast_ref()),+ }
            }

            /// Reports the first value that makes the game unplayable.
            pub fn check(&self) -> Result<(), String> {
                match self { $(Self::$variant(figures) => figures.check()),+ }
            }
        }
    };
}

games! {
    Mansion(crate::mansion::MansionTuning) = "mansion",
    ShellShot(crate::shell_shot::ShellShotTuning) = "shell-shot",
    PathLight(crate::pathlight::PathLightTuning) = "pathlight",
    Ricochet(crate::ricochet::RicochetTuning) = "ricochet",
    Survivors(crate::survivors::SurvivorsTuning) = "survivors",
}

impl Tuning {
    /// Lists values that are playable but probably not meant.
    pub fn warnings(&self) -> Vec<String> {
        match self {
            Self::Ricochet(figures) => figures.warnings(),
            Self::Survivors(figures) => figures.warnings(),
            _ => Vec::new(),
        }
    }

    /// Whether a run is a series of dives, waves or depths.
    pub fn has_stages(&self) -> bool {
        match self {
            Self::ShellShot(figures) => figures.voyage.is_some(),
            Self::PathLight(figures) => figures.descent.is_some(),
            Self::Ricochet(figures) => figures.trials.is_some(),
            _ => false,
        }
    }

    /// Reports the first values that are playable but contradict each other.
    pub fn check_order(&self) -> Result<(), String> {
        match self {
            Self::Mansion(figures) => figures.check_order(),
            _ => Ok(()),
        }
    }
}
