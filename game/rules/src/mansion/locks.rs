//! Keys that drop in cleared rooms, and the doors that they open.

use super::{Event, Level, Mansion, STOREY};
use crate::ground::Vec2;
use serde::{Deserialize, Serialize};

/// Metres at which a key is picked up.
pub const KEY_REACH: f32 = 1.1;
/// A lock opens or rattles within the first distance, and may rattle again after the second, in metres.
const LOCK_REACH: [f32; 2] = [1.9, 3.0];
/// A door does not lock while the player is within this many metres of it.
const DOORWAY: f32 = 1.3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Key {
    pub name: String,
    pub room: usize,
    pub spot: Vec2,
    /// True if a warden must be beaten before the key drops.
    pub has_warden: bool,
    /// The wing that it opens on this run's route, if any.
    pub opens: String,
    /// True if it does not drop in this run. An event may still give it.
    pub is_spare: bool,
}

/// A door, an archway, a stairwell or the opening in a gallery.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Passage {
    /// The two rooms that it joins. The index after the last room means anywhere outside the rooms.
    pub sides: [usize; 2],
    pub middle: Vec2,
    pub floor_height: f32,
    /// The direction through it, if it is a door or an arch.
    pub through: Option<Vec2>,
    /// The key that it is locked with.
    pub key: Option<usize>,
    /// True if it starts locked, and only an event opens it.
    pub is_locked: bool,
    /// True if it looks like a wall until it opens.
    pub is_secret: bool,
}

impl Passage {
    pub fn starts_shut(&self) -> bool {
        self.key.is_some() || self.is_locked
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum KeyState {
    /// The key has not dropped, because its room is still haunted.
    Withheld,
    Dropped,
    Taken,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Locks {
    pub keys: Vec<KeyState>,
    /// The passages that are still locked.
    pub shut: Vec<usize>,
    /// The passages that only an event opens, each with the room that the player was in when it was locked.
    #[serde(default)]
    pub(super) held: Vec<(usize, Option<usize>)>,
    /// The lock that the player last walked up to without its key.
    pub(super) tried: Option<usize>,
}

impl Locks {
    pub(super) fn of(level: &Level) -> Self {
        let all = 0..level.passages.len();
        Self {
            keys: vec![KeyState::Withheld; level.keys.len()],
            shut: all.clone().filter(|&passage| level.passages[passage].starts_shut()).collect(),
            held: all
                .filter(|&passage| level.passages[passage].is_locked)
                .map(|passage| (passage, None))
                .collect(),
            tried: None,
        }
    }

    pub fn has(&self, key: usize) -> bool {
        self.keys[key] == KeyState::Taken
    }

    pub fn is_held(&self, passage: usize) -> bool {
        self.held.iter().any(|hold| hold.0 == passage)
    }

    pub(super) fn hold(&mut self, passage: usize, players_room: Option<usize>) {
        self.held.extend((!self.is_held(passage)).then_some((passage, players_room)));
    }

    pub(super) fn open(&mut self, passage: usize, events: &mut Vec<Event>) {
        self.held.retain(|hold| hold.0 != passage);
        events.extend(
            self.shut.extract_if(.., |shut| *shut == passage).map(|passage| Event::Unlocked { passage }),
        );
    }
}

impl Mansion {
    pub(super) fn work_locks(&mut self, events: &mut Vec<Event>) {
        let (here, feet) = (self.player.spot(), self.level.feet_below(self.player.eye).y);
        let Locks { keys, shut, held, tried } = &mut self.locks;
        for (key, (state, place)) in keys.iter_mut().zip(&self.level.keys).enumerate() {
            let is_at_hand = self.player.room == Some(place.room) && (place.spot - here).norm() < KEY_REACH;
            let (next, event) = match state {
                KeyState::Withheld if self.cleared[place.room] && !place.is_spare => {
                    (KeyState::Dropped, Event::KeyDropped { key })
                }
                KeyState::Dropped if is_at_hand => (KeyState::Taken, Event::KeyTaken { key }),
                _ => continue,
            };
            *state = next;
            events.push(event);
            (self.hint, self.quiet_seconds) = (None, 0.0);
        }
        let passages = &self.level.passages;
        let distance = |passage: usize| match (passages[passage].floor_height - feet).abs() < STOREY / 2.0 {
            true => (passages[passage].middle - here).norm(),
            false => f32::INFINITY,
        };
        for &(passage, room) in held.iter() {
            // A door that is locked behind the player waits until they are through, so that it cannot lock them out.
            let is_through =
                self.player.room == room || room.is_none_or(|room| !passages[passage].sides.contains(&room));
            if !shut.contains(&passage) && is_through && distance(passage) > DOORWAY {
                shut.push(passage);
                events.push(Event::Locked { passage });
            }
        }
        tried.take_if(|passage| distance(*passage) > LOCK_REACH[1]);
        let is_behind = |passage: usize| {
            (passages[passage].middle - here).dot(&crate::ground::forward(self.player.yaw)) < 0.0
        };
        shut.retain(|&passage| {
            let is_near = distance(passage) < LOCK_REACH[0];
            let opens = is_near
                && held.iter().all(|hold| hold.0 != passage)
                && passages[passage].key.is_some_and(|key| keys[key] == KeyState::Taken);
            if opens {
                events.push(Event::Unlocked { passage });
            } else if is_near && !is_behind(passage) && tried.is_none() && !passages[passage].is_secret {
                *tried = Some(passage);
                events.push(Event::Barred { passage });
            }
            !opens
        });
    }
}
