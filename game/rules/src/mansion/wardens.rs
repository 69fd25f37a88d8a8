//! Wardens: a key's keeper, who rises once the rest of its room is banished. Each is a one-phase owner.

use super::{Emergence, Event, Ghost, House, Mansion, OwnerPhase, Phase, Reign};
use crate::ground::raised;

/// Seconds of quiet in its room before one rises.
const SUSPENSE: f32 = 2.0;

pub(super) fn default_wardens() -> Vec<OwnerPhase> {
    vec![OwnerPhase::default()]
}

impl Mansion {
    /// The key that this ghost keeps.
    pub fn charge_of(&self, warden: &Ghost) -> Option<usize> {
        let kept = |key: &super::Key| key.has_warden && key.room == warden.room;
        self.level.keys.iter().position(kept).filter(|_| warden.is_warden())
    }

    /// Puts each into the pool, with its guests after it.
    pub(super) fn pool_wardens(&mut self) {
        for (place, key) in self.level.keys.iter().filter(|key| key.has_warden).enumerate() {
            let phase = place.min(self.tuning.wardens.len() - 1);
            let figures = &self.tuning.wardens[phase];
            let position =
                raised(key.spot, self.level.rooms[key.room].floor_height + self.tuning.haunting.float_height);
            let waiting =
                |kind| Ghost::waiting(Emergence { kind, position, yaw: 0.0 }, key.room, &self.tuning);
            let warden = self.ghosts.len();
            self.ghosts.push(waiting(figures.tricks[0]));
            self.ghosts[warden]
                .take_up(Reign { phase, turn: 0, warden: Some(figures.tricks[0]) }, &self.tuning);
            self.ghosts
                .extend(figures.guests.iter().map(|&kind| waiting(kind).into_guest_of(warden, &self.tuning)));
        }
    }

    pub(super) fn await_wardens(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        let Some(room) =
            self.player.room.filter(|_| self.quiet_seconds.min(self.player.seconds_in_room) >= SUSPENSE)
        else {
            return;
        };
        let waits = |ghost: &Ghost| ghost.is_warden() && ghost.phase == Phase::Hidden;
        let Some(warden) = self.ghosts.iter().position(|ghost| ghost.room == room && waits(ghost)) else {
            return;
        };
        if self.remaining().all(|ghost| ghost.room != room || waits(ghost)) {
            events.push(Event::WardenRose { ghost: warden });
            for ghost in warden..self.ghosts.len() {
                if ghost == warden || self.ghosts[ghost].parent == Some(warden) {
                    self.with_ghost(ghost, house, events, Ghost::rise);
                }
            }
        }
    }
}
