//! What the settings keep about controls: the player's bindings, and the layouts of their mats.

use super::{Device, Panel, Source};
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::RangeInclusive};
use strum_macros::AsRefStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr)]
pub enum Control {
    StepForward,
    StepBack,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Fire,
    Interact,
    Dodge,
    NextLens,
    Pause,
    MenuUp,
    MenuDown,
    MenuLeft,
    MenuRight,
    Confirm,
    Back,
    PreviousTab,
    NextTab,
    ReadOn,
}

/// The player's choice for one control on one device.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Binding {
    pub scope: String,
    pub device: Device,
    pub control: Control,
    pub sources: Vec<Source>,
}

/// Records whether a controller model is a mat or a gamepad. It is per system, since their codes differ.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KnownController {
    pub system: String,
    pub model: String,
    /// The mat's layout, or `None` for a gamepad.
    pub mat: Option<Layout>,
}

/// The switches under each panel. Some mats send an axis and a button for one step.
pub type Layout = BTreeMap<Panel, Vec<Switch>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Switch {
    Button(u32),
    /// One half of an axis, given by the axis code and a sign.
    Axis(u32, i8),
    /// One direction of the hat: 0 for x or 1 for y, and a sign.
    Hat(u8, i8),
    /// Some mats appear as keyboards, and a key can stand in for a missing Start.
    Key(KeyCode),
}

/// The lower halves of the four highest codes, which gilrs gives to the D-pad of a Windows gamepad.
pub const WINDOWS_DPAD_BUTTONS: RangeInclusive<u32> = 0xfffc..=0xffff;
