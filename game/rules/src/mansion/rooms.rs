//! Which room the player is in, which rooms are clear, and where the meter points.

use super::{storey_at, Event, KeyState, Mansion};
use crate::STEP;

impl Mansion {
    pub(super) fn track_room(&mut self, events: &mut Vec<Event>) {
        let room = self.level.room_at(self.feet());
        self.player.seconds_in_room += STEP;
        if room != self.player.room {
            self.player.room = room;
            self.player.seconds_in_room = 0.0;
            room.into_iter().for_each(|room| self.visited[room] = true);
            events.extend(room.map(|room| Event::EnteredRoom { room }));
        }
    }

    pub(super) fn watch_rooms(&mut self, events: &mut Vec<Event>) {
        for room in 0..self.cleared.len() {
            if self.cleared[room] || self.remaining().any(|ghost| ghost.room == room) {
                continue;
            }
            // A room that was never haunted is cleared only after the player has spent some time in it.
            let inspected = !self.is_story()
                && self.player.room == Some(room)
                && self.player.seconds_in_room >= self.tuning.haunting.empty_room_time;
            if inspected || self.was_haunted(room) {
                self.cleared[room] = true;
                events.push(Event::RoomCleared { room });
                // A story has no wardens to restore the battery.
                if self.is_story() {
                    self.player.charge_battery(self.tuning.rewards.battery_charge);
                }
            }
        }
        self.update_hint(events);
    }

    pub fn was_haunted(&self, room: usize) -> bool {
        self.dealt().any(|ghost| ghost.room == room)
            || self.level.residents.iter().any(|resident| resident.post.room == room)
    }

    fn update_hint(&mut self, events: &mut Vec<Event>) {
        // A ghost left behind in another room must not silence the meter.
        if self.is_fighting() {
            self.quiet_seconds = 0.0;
            self.hint = None;
            return;
        }
        self.quiet_seconds += STEP;
        // A story's goal names a room that the player may never have seen, so the meter always shows the way.
        if self.is_story() {
            if self.ticks.is_multiple_of(crate::TICKS_PER_SECOND / 2) {
                self.hint = self.next_goal();
            }
            return;
        }
        // Nothing is left to search for, so the way to the owner is shown at once.
        let owner_spot =
            self.level.owner_spot.filter(|_| self.is_owner_due()).map(|owner_spot| owner_spot.room);
        let is_stale = owner_spot.is_some()
            && self.hint != owner_spot
            && (0..self.level.keys.len()).all(|key| self.locks.has(key) || self.level.keys[key].is_spare);
        if is_stale || (self.hint.is_none() && self.quiet_seconds >= self.tuning.haunting.hint_delay) {
            self.hint = self.next_goal().or(owner_spot);
            events.extend(self.hint.map(|room| Event::Hinted { room }));
        }
    }

    /// The nearest room that can be reached and has a key lying in it, or else a ghost, a key to come or a task.
    fn next_goal(&self) -> Option<usize> {
        let open = self.open_rooms();
        if self.is_story() {
            return Some(self.next_task(&open)?.0);
        }
        let distance =
            |room: usize| self.level.rooms[room].bounds.distance_to(self.player.spot()) + self.climb_to(room);
        let nearest = |rooms: &mut dyn Iterator<Item = usize>| {
            rooms.filter(|&room| open[room]).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
        };
        let keys = |state| {
            self.level
                .keys
                .iter()
                .zip(&self.locks.keys)
                .filter(move |(key, &own)| own == state && !key.is_spare)
                .map(|(key, _)| key.room)
        };
        let mut haunted = self
            .remaining()
            .filter(|ghost| !ghost.is_owner() || ghost.phase.is_active())
            .map(|ghost| ghost.room);
        nearest(&mut keys(KeyState::Dropped))
            .or_else(|| nearest(&mut haunted))
            .or_else(|| nearest(&mut keys(KeyState::Withheld)))
            .or_else(|| Some(self.next_task(&open)?.0))
    }

    /// How many storeys a room is above the player's.
    pub fn storeys_up_to(&self, room: usize) -> i32 {
        let storey = |room: usize| storey_at(self.level.rooms[room].floor_height);
        storey(room) - self.player.room.map_or(storey_at(self.feet().y), storey)
    }

    /// A guess at the extra metres that it takes to walk to a room on another storey.
    pub(super) fn climb_to(&self, room: usize) -> f32 {
        30.0 * self.storeys_up_to(room).abs() as f32
    }
}
