//! Picks the part of a house that one Haunting is played in: a chain of wings, each with the key to the next.

use super::{Key, Level};
use crate::dice::Dice;

impl Key {
    pub(super) fn put_away(&mut self) {
        (self.is_spare, self.has_warden) = (true, false);
    }
}

impl Level {
    fn wing_of(&self, room: usize) -> &str {
        self.rooms.get(room).map_or("", |room| &room.wing)
    }

    /// The two wings that a passage joins, if they differ and it is not a secret.
    pub fn wings_at(&self, passage: usize) -> Option<[&str; 2]> {
        let passage = &self.passages[passage];
        let wings = passage.sides.map(|room| self.wing_of(room));
        (wings[0] != wings[1] && !wings.contains(&"") && !passage.is_secret).then_some(wings)
    }

    /// The wing of the start, then about `count` others, then the owner's. Empty if the start is in no wing.
    fn pick_wings(&self, count: usize, dice: &mut Dice) -> Vec<String> {
        let first = self.room_at(self.start_feet()).map_or("", |room| self.wing_of(room));
        let last = self.owner_spot.map_or(first, |owner| self.wing_of(owner.room));
        let has_key = |wing: &str| self.keys.iter().any(|key| self.wing_of(key.room) == wing);
        let mut route = Vec::from_iter((!first.is_empty()).then_some(first));
        loop {
            let borders = (0..self.passages.len()).filter_map(|passage| self.wings_at(passage));
            let mut next = Vec::from_iter(
                borders
                    .filter(|wings| wings.iter().any(|wing| route.contains(wing)))
                    .flatten()
                    .filter(|wing| !route.contains(wing)),
            );
            next.sort_unstable();
            next.dedup();
            let can_end = last == first || next.contains(&last);
            next.retain(|&wing| wing != last && has_key(wing));
            match dice.draw(&mut next).filter(|_| route.len() <= count || !can_end) {
                Some(wing) => route.push(wing),
                None => {
                    route.extend((can_end && last != first).then_some(last));
                    return route.into_iter().map(String::from).collect();
                }
            }
        }
    }

    /// Locks the doors between the wings of a route with their keys, and shuts the other wings for good.
    pub(super) fn on_route(mut self, count: usize, dice: &mut Dice) -> Self {
        self.route = self.pick_wings(if count == 0 { usize::MAX } else { count }, dice);
        if self.route.is_empty() {
            return self;
        }
        let place_of = |wing: &str| self.route.iter().position(|other| other == wing);
        let keys = Vec::from_iter(self.route.windows(2).map(|pair| {
            dice.draw(
                &mut (0..self.keys.len())
                    .filter(|&key| self.wing_of(self.keys[key].room) == pair[0])
                    .collect(),
            )
        }));
        let places = Vec::from_iter(
            (0..self.passages.len()).map(|passage| Some(self.wings_at(passage)?.map(place_of))),
        );
        for (passage, places) in self.passages.iter_mut().zip(places) {
            match places {
                Some([Some(one), Some(other)]) => passage.key = keys[one.max(other) - 1],
                Some(_) => passage.is_locked = true,
                None => {}
            }
        }
        for (index, key) in self.keys.iter_mut().enumerate() {
            match keys.iter().position(|&picked| picked == Some(index)) {
                Some(place) => key.opens.clone_from(&self.route[place + 1]),
                None if self.passages.iter().all(|passage| passage.key != Some(index)) => key.put_away(),
                None => {}
            }
        }
        for room in
            self.rooms.iter_mut().filter(|room| !room.wing.is_empty() && !self.route.contains(&room.wing))
        {
            (room.min_ghosts, room.max_ghosts, room.is_closed) = (0, 0, true);
        }
        self.pieces
            .iter_mut()
            .filter(|piece| self.rooms[piece.room].is_closed)
            .for_each(|piece| piece.emergences.clear());
        self
    }
}
