//! Furniture: which piece is in reach, what examining it does, and when a haunted one rattles.

use super::{Event, Find, Ghost, House, Mansion, Phase, Piece};
use crate::{
    count_down,
    ground::{raised, turn_between, yaw_of},
};

/// Radians off the line of sight within which a piece counts as looked at.
const GLANCE: f32 = 0.75;

impl Mansion {
    pub(super) fn search(&mut self, pressed: bool, house: &dyn House, events: &mut Vec<Event>) {
        self.rattle(events);
        self.in_reach = self.nearest_in_reach(&self.level.pieces, |piece| !self.examined[piece], house);
        self.at_thing = self.thing_in_reach(house);
        // Arcade machines cannot be used while a ghost is out in the room.
        let is_quiet =
            !self.ghosts.iter().any(|ghost| ghost.phase.is_active() && self.player.room == Some(ghost.room));
        self.at_cabinet = self.nearest_in_reach(
            &self.level.cabinets,
            |_| is_quiet && self.in_reach.or(self.at_thing).is_none(),
            house,
        );
        events.extend(self.at_cabinet.filter(|_| pressed).map(|cabinet| Event::UsedCabinet { cabinet }));
        events.extend(self.at_thing.filter(|_| pressed).map(|thing| Event::ExaminedThing { thing }));
        events.extend((pressed && !self.has_something_in_reach()).then_some(Event::Refused));
        let Some(piece) = self.in_reach.take_if(|_| pressed) else { return };
        self.examine_as_thing(piece, events);
        let hiding = self.dealt().position(|ghost| ghost.piece == piece && ghost.phase == Phase::Hidden);
        match hiding {
            Some(ghost) => self.release(ghost, house, events),
            None => {
                self.open(piece, events);
                self.collect(piece, events);
            }
        }
    }

    /// Lets a hidden ghost out, and the rest of its formation after it.
    pub(super) fn release(&mut self, first: usize, house: &dyn House, events: &mut Vec<Event>) {
        for ghost in Vec::from_iter([first].into_iter().chain(self.formation_of(first))) {
            if self.ghosts[ghost].phase == Phase::Hidden {
                self.open(self.ghosts[ghost].piece, events);
                self.with_ghost(ghost, house, events, Ghost::wake);
            }
        }
    }

    fn open(&mut self, piece: usize, events: &mut Vec<Event>) {
        self.examined[piece] = true;
        events.push(Event::Examined { piece });
    }

    pub(super) fn nearest_in_reach(
        &self,
        pieces: &[Piece],
        is_wanted: impl Fn(usize) -> bool,
        house: &dyn House,
    ) -> Option<usize> {
        let player = &self.player;
        let is_up_the_stairs = player.room.is_some_and(|room| {
            let room = &self.level.rooms[room];
            room.floor_at(player.spot()) > room.floor_height + 1.0
        });
        let candidates = pieces.iter().enumerate().filter_map(|(index, piece)| {
            if !is_wanted(index) || player.room != Some(piece.room) || is_up_the_stairs {
                return None;
            }
            let gap = piece.footprint.distance_to(player.spot());
            let towards = piece.footprint.centre - player.spot();
            let off_axis = turn_between(player.yaw, yaw_of(towards)).abs();
            // Whatever the ray meets nearer than the piece itself stands between them.
            let unobstructed = || {
                let centre = raised(piece.footprint.centre, player.eye.y);
                house.obstacle(player.eye, centre).is_none_or(|distance| distance >= gap - 0.05)
            };
            (gap <= self.tuning.player.reach && off_axis <= GLANCE && unobstructed())
                .then_some((index, off_axis))
        });
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    fn collect(&mut self, piece: usize, events: &mut Vec<Event>) {
        let rewards = &self.tuning.rewards;
        let find = self.finds[piece].take();
        match find {
            Some(Find::Battery) => self.player.charge_battery(rewards.battery_charge),
            Some(Find::Coin) => {
                self.coins += 1;
                self.score.finds += rewards.coin_points;
            }
            Some(Find::Page) => {
                self.pages += 1;
                self.score.finds += rewards.page_points;
            }
            None => {}
        }
        events.push(Event::Found { piece, find });
    }

    fn rattle(&mut self, events: &mut Vec<Event>) {
        let interval = self.tuning.haunting.tell_interval;
        for ghost in self.ghosts.iter_mut().filter(|ghost| ghost.phase == Phase::Hidden && ghost.is_dealt()) {
            if self.player.room != Some(ghost.room) {
                ghost.timer = 0.0;
            } else if ghost.timer == 0.0 {
                // The first rattle comes sooner, before an empty room would have lit up.
                ghost.timer = self.dice.around(interval / 2.0);
            } else if count_down(&mut ghost.timer) {
                ghost.timer = self.dice.around(interval);
                events.push(Event::Rattled { piece: ghost.piece });
            }
        }
    }
}
