//! Which room the player is in, which rooms are clear, and where the meter points.

use super::{Event, Mansion};
use crate::STEP;

impl Mansion {
    pub(super) fn track_room(&mut self, events: &mut Vec<Event>) {
        let room = self.level.room_at(self.player.spot());
        self.player.seconds_in_room += STEP;
        if room != self.player.room {
            self.player.room = room;
            self.player.seconds_in_room = 0.0;
            events.extend(room.map(|room| Event::EnteredRoom { room }));
        }
    }

    pub(super) fn watch_rooms(&mut self, events: &mut Vec<Event>) {
        for room in 0..self.cleared.len() {
            if self.cleared[room] || self.remaining().any(|ghost| ghost.room == room) {
                continue;
            }
            // A room that was never haunted keeps its secret until the player has had a look.
            let inspected = self.player.room == Some(room)
                && self.player.seconds_in_room >= self.tuning.haunting.empty_room_time;
            if inspected || self.dealt().any(|ghost| ghost.room == room) {
                self.cleared[room] = true;
                events.push(Event::RoomCleared { room });
            }
        }
        self.update_hint(events);
    }

    fn update_hint(&mut self, events: &mut Vec<Event>) {
        // A ghost left behind in another room must not silence the meter.
        if self.ghosts.iter().any(|ghost| ghost.phase.is_active() && self.player.room == Some(ghost.room)) {
            self.quiet_seconds = 0.0;
            self.hint = None;
            return;
        }
        self.quiet_seconds += STEP;
        if self.hint.is_none() && self.quiet_seconds >= self.tuning.haunting.hint_delay {
            let distance = |room: usize| self.level.rooms[room].bounds.distance_to(self.player.spot());
            self.hint =
                self.remaining().map(|ghost| ghost.room).min_by(|&a, &b| distance(a).total_cmp(&distance(b)));
            events.extend(self.hint.map(|room| Event::Hinted { room }));
        }
    }
}
