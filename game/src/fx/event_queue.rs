//! The events that the rules have reported and no frame has shown yet.

use rules::TICKS_PER_SECOND;
use std::collections::VecDeque;

/// An event that no frame has shown within this many ticks was skipped over, and is dropped.
const STALE_TICKS: u32 = TICKS_PER_SECOND / 4;

pub struct EventQueue<Event>(VecDeque<(u32, Event)>);

impl<Event> Default for EventQueue<Event> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<Event> EventQueue<Event> {
    pub fn add(&mut self, tick: u32, events: &[Event])
    where
        Event: Clone,
    {
        self.0.extend(events.iter().map(|event| (tick, event.clone())));
        while self.0.front().is_some_and(|(reported, _)| tick - reported > STALE_TICKS) {
            self.0.pop_front();
        }
    }

    pub fn take(&mut self) -> Vec<Event> {
        self.0.drain(..).map(|(_, event)| event).collect()
    }
}
