//! Detects steps from the on and off edges of switches that have no known meaning yet.
//!
//! A step is a switch that goes on and then off, with any others that do so at the same time. Times are in
//! milliseconds.

use super::{Edge, Switch};
use crate::input::Identity;
use std::collections::HashMap;

/// Two switches that go on within this time belong to one step.
const TOGETHER: u64 = 100;
/// How long a step waits for the rest of its switches to go off.
const STRAGGLING: u64 = 200;
/// How long a switch must stay off to count as released. An axis may be on its way to its other end.
const SETTLING: u64 = 50;
const AXIS_SETTLING: u64 = 150;
/// An axis that is on for no longer than this has only overshot or glitched, and is ignored.
const BLIP: u64 = 25;

pub struct Step {
    pub from: Identity,
    pub switch: Switch,
}

struct Press {
    from: Identity,
    switch: Switch,
    began: u64,
    ended: Option<u64>,
}

#[derive(Default)]
pub struct StepFinder {
    presses: Vec<Press>,
    /// When each switch last went off.
    released: HashMap<Switch, u64>,
}

fn settling(switch: Switch) -> u64 {
    if switch.opposite().is_some() {
        AXIS_SETTLING
    } else {
        SETTLING
    }
}

impl StepFinder {
    /// Returns when the latest held button went down. Axes do not count, as one may rest in the on position.
    pub fn button_held_since(&self) -> Option<u64> {
        let held = self
            .presses
            .iter()
            .filter(|press| press.ended.is_none() && matches!(press.switch, Switch::Button(_)));
        held.map(|press| press.began).max()
    }

    /// Forgets the switches that are held, since an unplugged mat never reports their release.
    pub fn forget_held(&mut self) {
        self.presses.retain(|press| press.ended.is_some());
    }

    pub fn feed(&mut self, from: &Identity, Edge { time, switch, down }: Edge) {
        let latest =
            |switch| self.presses.iter().rposition(|press| press.switch == switch && press.from == *from);
        let just_ended =
            |&index: &usize| self.presses[index].ended.is_some_and(|ended| time <= ended + settling(switch));
        let (own, other_half) = (latest(switch), switch.opposite().and_then(latest).filter(just_ended));
        if !down {
            self.released.insert(switch, time);
            match own.filter(|&index| self.presses[index].ended.is_none()) {
                Some(index) if switch.opposite().is_some() && time <= self.presses[index].began + BLIP => {
                    _ = self.presses.remove(index)
                }
                Some(index) => self.presses[index].ended = Some(time),
                None => {}
            }
        } else if other_half.is_some_and(|index| self.was_left_for(switch, self.presses[index].began)) {
            // The axis went from this end to the other and back, so it rests here, as a pedal does.
            self.presses.retain(|press| press.switch != switch);
        } else if let Some(bounced) = own.filter(just_ended) {
            self.presses[bounced].ended = None;
        } else {
            self.presses.push(Press { from: from.clone(), switch, began: time, ended: None });
        }
    }

    fn was_left_for(&self, switch: Switch, other_began: u64) -> bool {
        self.released.get(&switch).is_some_and(|&left| left.abs_diff(other_began) <= AXIS_SETTLING)
    }

    /// Returns the switches of the next finished step, in the order that they were released.
    pub fn next_step(&mut self, now: u64) -> Option<Vec<Step>> {
        let is_settled =
            |press: &Press| press.ended.is_some_and(|ended| now > ended + settling(press.switch));
        // An axis that has moved on to its other end may still turn out to rest at this one.
        let is_in_doubt = |press: &Press| {
            let follows = |other: &&Press| {
                Some(other.switch) == press.switch.opposite()
                    && press.ended.is_some_and(|ended| ended.abs_diff(other.began) <= AXIS_SETTLING)
            };
            !self.presses.iter().filter(follows).all(is_settled)
        };
        let over = self
            .presses
            .iter()
            .filter(|press| press.ended.is_some() && !(is_in_doubt(press) && self.is_stale(press)));
        let first = over.min_by_key(|press| press.ended)?;
        if !is_settled(first) || is_in_doubt(first) {
            return None;
        }
        let (began, ended, switch) = (first.began, first.ended?, first.switch);
        let belongs = |press: &Press| {
            let end = press.ended.unwrap_or(now);
            let shared = end.min(ended).saturating_sub(press.began.max(began));
            let overlaps = 2 * shared >= (end - press.began).max(ended - began).max(1);
            Some(press.switch) != switch.opposite()
                && press.began <= ended
                && (press.began.abs_diff(began) <= TOGETHER || overlaps)
        };
        if now < ended + STRAGGLING
            && self.presses.iter().any(|press| belongs(press) && press.ended.is_none())
        {
            return None;
        }
        let mut step: Vec<_> = self
            .presses
            .extract_if(.., |press| belongs(press))
            .filter(|press| press.ended.is_some())
            .collect();
        step.sort_by_key(|press| press.ended);
        // Whatever has been on since before this step is not the answer to the next prompt.
        self.presses.retain(|press| press.began >= began);
        Some(step.into_iter().map(|Press { from, switch, .. }| Step { from, switch }).collect())
    }

    /// Returns whether another input has made a whole step since, which waiting for this press would block.
    fn is_stale(&self, press: &Press) -> bool {
        let is_unrelated =
            |other: &Press| other.switch != press.switch && Some(other.switch) != press.switch.opposite();
        let open_half = self
            .presses
            .iter()
            .any(|other| Some(other.switch) == press.switch.opposite() && other.ended.is_none());
        open_half
            && self
                .presses
                .iter()
                .any(|other| is_unrelated(other) && other.ended.is_some() && Some(other.began) > press.ended)
    }
}
