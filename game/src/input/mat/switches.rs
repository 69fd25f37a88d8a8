//! Reduces whatever a mat sends to switches that are on or off, and debounces them.

use super::Switch;
use crate::input::Change;
use std::collections::BTreeMap;

/// Half an axis goes on beyond this threshold. Each change also takes `AXIS_TRAVEL` of movement, so noise
/// cannot toggle it, wherever the axis rests.
const AXIS_THRESHOLD: f32 = 0.45;
const AXIS_TRAVEL: f32 = 0.4;
/// The most switches tracked. No real controller has as many; it bounds the work that a fake log can cause.
const SWITCH_LIMIT: usize = 512;

impl Switch {
    pub(super) fn opposite(self) -> Option<Self> {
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
}

#[derive(Default)]
struct State {
    sensed: bool,
    reported: bool,
    /// Changes are held back until this time, for debouncing.
    quiet_until: u64,
    /// For half an axis: its furthest value while on, or its nearest while off.
    extreme: f32,
}

#[derive(Default)]
pub struct Switchboard(BTreeMap<Switch, State>);

impl Switchboard {
    pub fn feed(&mut self, change: &Change, now: u64) {
        match *change {
            Change::Button { code, down, .. } => self.set(Switch::Button(code), down, now),
            Change::Axis { code, value, .. } => {
                [-1, 1]
                    .into_iter()
                    .for_each(|sign| self.tilt(Switch::Axis(code, sign), value * f32::from(sign), now));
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

    fn tilt(&mut self, half: Switch, value: f32, now: u64) {
        let (was_on, extreme) = self.0.get(&half).map_or((false, 0.0), |state| (state.sensed, state.extreme));
        let on = if was_on {
            value > extreme - AXIS_TRAVEL
        } else {
            value > AXIS_THRESHOLD.max(extreme + AXIS_TRAVEL)
        };
        self.set(half, on, now);
        if let Some(state) = self.0.get_mut(&half) {
            state.extreme = match (was_on, on) {
                (true, true) => extreme.max(value),
                (false, false) => extreme.min(value),
                _ => value,
            };
        }
    }

    /// Returns the earliest change that is due, releases first. A first edge is due at once and a later one
    /// after `window`, so a bounce is dropped but a short tap is kept.
    pub fn next_edge(&mut self, now: u64, window: u64) -> Option<Edge> {
        let due =
            self.0.iter_mut().filter(|(_, state)| state.sensed != state.reported && state.quiet_until <= now);
        let (&switch, state) = due.min_by_key(|(_, state)| (state.quiet_until, state.sensed))?;
        let (time, down) = (state.quiet_until, state.sensed);
        (state.reported, state.quiet_until) = (down, time + window);
        Some(Edge { time, switch, down })
    }
}
