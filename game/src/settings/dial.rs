//! The kinds of setting: what values each allows, and how it is turned up and down.

use crate::settings::Quality;
use serde::{de::DeserializeOwned, Deserialize, Serialize};
use std::fmt::Debug;

/// How a setting shows on screen.
pub struct Reading {
    /// A number, or the last part of a text key.
    pub text: String,
    /// Where a slider stands, from 0 to 1.
    pub share: Option<f32>,
}

pub trait Dial {
    /// Steps to the next value up or down.
    fn turn(&mut self, up: bool);
    /// Drags a slider. Other kinds ignore it.
    fn slide(&mut self, share: f32);
    fn reading(&self) -> Reading;
    fn to_ron(&self) -> String;
    /// Sets the value from RON. If that is invalid, keeps the old value and says what is allowed.
    fn set_from_ron(&mut self, source: &str) -> Result<(), String>;
}

trait Value: Copy + PartialOrd + Serialize + DeserializeOwned + Debug {
    const IS_SLIDER: bool = false;

    /// The values that the settings page offers, in rising order. The file may hold values between them.
    fn notches() -> Vec<Self>;

    fn is_allowed(self) -> bool {
        true
    }

    fn allowed() -> String {
        format!(
            "one of {}",
            Self::notches().iter().map(|notch| format!("{notch:?}")).collect::<Vec<_>>().join(", ")
        )
    }

    fn text(self) -> String {
        format!("{self:?}")
    }
}

impl<T: Value> Dial for T {
    fn turn(&mut self, up: bool) {
        let mut notches = Self::notches();
        if !up {
            notches.reverse();
        }
        let next = notches.iter().find(|&&notch| if up { notch > *self } else { notch < *self });
        // A list wraps around, while a slider stops at its end.
        *self = *next.or(notches.first().filter(|_| !Self::IS_SLIDER)).unwrap_or(self);
    }

    fn slide(&mut self, share: f32) {
        let notches = Self::notches();
        if Self::IS_SLIDER {
            *self = notches[(share.clamp(0.0, 1.0) * (notches.len() - 1) as f32).round() as usize];
        }
    }

    fn reading(&self) -> Reading {
        let notches = Self::notches();
        let below = notches.iter().filter(|&notch| notch < self).count();
        Reading {
            text: self.text(),
            share: Self::IS_SLIDER.then(|| below as f32 / (notches.len() - 1) as f32),
        }
    }

    fn to_ron(&self) -> String {
        ron::to_string(self).unwrap_or_default()
    }

    fn set_from_ron(&mut self, source: &str) -> Result<(), String> {
        *self =
            ron::from_str(source).ok().filter(|value: &Self| value.is_allowed()).ok_or_else(Self::allowed)?;
        Ok(())
    }
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ranged<const LEAST: u32, const MOST: u32, const NOTCH: usize>(pub u32);

impl<const LEAST: u32, const MOST: u32, const NOTCH: usize> Ranged<LEAST, MOST, NOTCH> {
    /// Converts a percentage to a factor, so that 100 gives 1.
    pub fn factor(self) -> f32 {
        self.0 as f32 / 100.0
    }
}

impl<const LEAST: u32, const MOST: u32, const NOTCH: usize> Value for Ranged<LEAST, MOST, NOTCH> {
    const IS_SLIDER: bool = true;

    fn notches() -> Vec<Self> {
        (LEAST..=MOST).step_by(NOTCH).map(Self).collect()
    }

    fn is_allowed(self) -> bool {
        (LEAST..=MOST).contains(&self.0)
    }

    fn allowed() -> String {
        format!("a whole number from {LEAST} to {MOST}")
    }

    fn text(self) -> String {
        self.0.to_string()
    }
}

impl Value for bool {
    fn notches() -> Vec<Self> {
        vec![false, true]
    }
}

impl Value for Quality {
    fn notches() -> Vec<Self> {
        vec![Self::Low, Self::Medium, Self::High]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub enum WindowMode {
    Windowed,
    /// Covers the screen at the desktop's resolution.
    Borderless,
    /// Covers the screen, and draws the scene at the chosen resolution. The monitor's own mode is never
    /// changed: winit keeps such a window above all others, and panics if the driver refuses the mode.
    Fullscreen,
}

impl Value for WindowMode {
    fn notches() -> Vec<Self> {
        vec![Self::Windowed, Self::Borderless, Self::Fullscreen]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Resolution(pub u32, pub u32);

impl Value for Resolution {
    fn notches() -> Vec<Self> {
        let sizes = [
            (1024, 768),
            (1280, 720),
            (1280, 800),
            (1600, 900),
            (1920, 1080),
            (2560, 1080),
            (2560, 1440),
            (3440, 1440),
            (3840, 2160),
        ];
        sizes.map(|(width, height)| Self(width, height)).into()
    }

    fn is_allowed(self) -> bool {
        [self.0, self.1].iter().all(|side| (360..=8192).contains(side))
    }

    fn allowed() -> String {
        "a size such as (1280, 720), each side from 360 to 8192".into()
    }

    fn text(self) -> String {
        format!("{} \u{d7} {}", self.0, self.1)
    }
}

/// Frames a second, or 0 for no limit.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FrameLimit(pub u32);

impl Value for FrameLimit {
    fn notches() -> Vec<Self> {
        [0, 30, 60, 90, 120, 144, 165, 240].map(Self).into()
    }

    fn is_allowed(self) -> bool {
        self.0 == 0 || (15..=1000).contains(&self.0)
    }

    fn allowed() -> String {
        "0 for no limit, or from 15 to 1000".into()
    }

    fn text(self) -> String {
        if self.0 == 0 {
            "unlimited".into()
        } else {
            self.0.to_string()
        }
    }
}
