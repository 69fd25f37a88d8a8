//! Keys that drop in cleared rooms, and the doors that they open.

use super::{Event, Level, Mansion};
use crate::ground::Vec2;
use serde::{Deserialize, Serialize};

/// Metres at which a key is picked up.
pub const KEY_REACH: f32 = 1.1;
/// A lock opens or rattles within the first distance, and may rattle again after the second, in metres.
const LOCK_REACH: [f32; 2] = [1.9, 3.0];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Key {
    pub name: String,
    pub room: usize,
    pub spot: Vec2,
    /// True if a warden must be beaten before the key drops.
    pub has_warden: bool,
}

/// A door or an archway.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passage {
    /// The two rooms that it joins. The index after the last room means anywhere outside the rooms.
    pub sides: [usize; 2],
    pub middle: Vec2,
    /// The direction through it, if it has a door.
    pub through: Option<Vec2>,
    /// The key that it is locked with.
    pub key: Option<usize>,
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
    /// The lock that the player last walked up to without its key.
    pub(super) tried: Option<usize>,
}

impl Locks {
    pub(super) fn of(level: &Level) -> Self {
        let shut = (0..level.passages.len()).filter(|&passage| level.passages[passage].key.is_some());
        Self { keys: vec![KeyState::Withheld; level.keys.len()], shut: shut.collect(), tried: None }
    }

    pub fn has(&self, key: usize) -> bool {
        self.keys[key] == KeyState::Taken
    }
}

impl Level {
    /// Returns, for each room, whether it can be reached from the start with these keys.
    pub fn open_rooms(&self, has_key: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut open = vec![self.passages.iter().all(|passage| passage.key.is_none()); self.rooms.len() + 1];
        let mut waiting = Vec::from_iter(self.room_at(self.start_eye.xz()));
        while let Some(room) = waiting.pop() {
            if !std::mem::replace(&mut open[room], true) {
                let ways = self
                    .passages
                    .iter()
                    .filter(|passage| passage.sides.contains(&room) && passage.key.is_none_or(&has_key));
                waiting.extend(ways.flat_map(|passage| passage.sides));
            }
        }
        open
    }

    /// Returns the first key that no player could get. A key in the owner's room would drop too late.
    pub fn unobtainable_key(&self) -> Option<usize> {
        let mut held = vec![false; self.keys.len()];
        for _ in 0..self.keys.len() {
            let open = self.open_rooms(|key| held[key]);
            held = self
                .keys
                .iter()
                .map(|key| {
                    open[key.room] && self.owner_spot.is_none_or(|owner_spot| owner_spot.room != key.room)
                })
                .collect();
        }
        held.iter().position(|&held| !held)
    }
}

impl Mansion {
    pub(super) fn work_locks(&mut self, events: &mut Vec<Event>) {
        let (here, Locks { keys, shut, tried }) = (self.player.spot(), &mut self.locks);
        for (key, (state, place)) in keys.iter_mut().zip(&self.level.keys).enumerate() {
            let is_at_hand = self.player.room == Some(place.room) && (place.spot - here).norm() < KEY_REACH;
            let (next, event) = match state {
                KeyState::Withheld if self.cleared[place.room] => {
                    (KeyState::Dropped, Event::KeyDropped { key })
                }
                KeyState::Dropped if is_at_hand => (KeyState::Taken, Event::KeyTaken { key }),
                _ => continue,
            };
            *state = next;
            events.push(event);
            (self.hint, self.quiet_seconds) = (None, 0.0);
        }
        let distance = |passage: usize| (self.level.passages[passage].middle - here).norm();
        tried.take_if(|passage| distance(*passage) > LOCK_REACH[1]);
        shut.retain(|&passage| {
            let is_near = distance(passage) < LOCK_REACH[0];
            let opens =
                is_near && self.level.passages[passage].key.is_some_and(|key| keys[key] == KeyState::Taken);
            if opens {
                events.push(Event::Unlocked { passage });
            } else if is_near && tried.is_none() {
                *tried = Some(passage);
                events.push(Event::Barred { passage });
            }
            !opens
        });
    }
}
