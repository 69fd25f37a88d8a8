//! Reduces whatever a mat sends to switches that are on or off, and debounces them.

use crate::input::Change;
use fyrox::keyboard::KeyCode;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// Half an axis goes on above the first figure and off below the second, so noise cannot flutter it.
const AXIS_POINTS: [f32; 2] = [0.45, 0.3];
/// More than any controller has. It bounds the work that a made-up log can cause.
const SWITCH_LIMIT: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Switch {
    Button(u32),
    /// An axis and the sign of its half.
    Axis(u32, i8),
    /// 0 for x or 1 for y, and the sign.
    Hat(u8, i8),
    /// Some mats appear as keyboards, and a key can stand in for a missing Start.
    Key(KeyCode),
}

impl Switch {
    fn opposite(self) -> Option<Self> {
        match self {
            Self::Axis(code, sign) => Some(Self::Axis(code, -sign)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Edge {
    pub time: u64,
    pub switch: Switch,
    pub down: bool,
    /// The other half of the axis, if that is where it is now.
    pub flipped_to: Option<Switch>,
}

#[derive(Default)]
struct State {
    sensed: bool,
    reported: bool,
    /// Changes before this time wait for it.
    quiet_until: u64,
}

#[derive(Default)]
pub struct Switchboard(BTreeMap<Switch, State>);

impl Switchboard {
    pub fn feed(&mut self, change: &Change, now: u64) {
        match *change {
            Change::Button { code, down, .. } => self.set(Switch::Button(code), down, now),
            Change::Axis { code, value, .. } => {
                for sign in [-1, 1] {
                    let half = Switch::Axis(code, sign);
                    self.set(
                        half,
                        value * f32::from(sign) > AXIS_POINTS[usize::from(self.senses(half))],
                        now,
                    );
                }
            }
            Change::Hat(hat) => {
                for (axis, sign) in [(0, -1), (0, 1), (1, -1), (1, 1)] {
                    self.set(Switch::Hat(axis, sign), hat[usize::from(axis)] == sign, now);
                }
            }
            Change::Connect(_) | Change::Disconnect => {}
        }
    }

    pub fn set(&mut self, switch: Switch, down: bool, now: u64) {
        if self.0.len() < SWITCH_LIMIT || self.0.contains_key(&switch) {
            let state = self.0.entry(switch).or_default();
            state.sensed = down;
            state.quiet_until = state.quiet_until.max(now);
        }
    }

    pub fn senses(&self, switch: Switch) -> bool {
        self.0.get(&switch).is_some_and(|state| state.sensed)
    }

    /// The earliest change that is due, releases first. A first edge is due at once and a later
    /// one when the window has passed, so a bounce vanishes and a short tap survives.
    pub fn next_edge(&mut self, now: u64, window: u64) -> Option<Edge> {
        let due =
            self.0.iter_mut().filter(|(_, state)| state.sensed != state.reported && state.quiet_until <= now);
        let (&switch, state) = due.min_by_key(|(_, state)| (state.quiet_until, state.sensed))?;
        let (time, down) = (state.quiet_until, state.sensed);
        (state.reported, state.quiet_until) = (down, time + window);
        Some(Edge { time, switch, down, flipped_to: switch.opposite().filter(|&half| self.senses(half)) })
    }
}
