//! Furniture: which piece is in reach, what examining it does, and when a haunted one rattles.

use super::{Event, Find, Ghost, House, Mansion, Phase, Piece};
use crate::{
    count_down,
    ground::{raised, turn_between, yaw_of},
};

/// Radians off the line of sight within which a piece counts as looked at.
const GLANCE: f32 = 0.75;
/// Music works again after this many times the length of a dance.
const CHARM_REST: f32 = 4.0;

impl Mansion {
    pub(super) fn search(&mut self, pressed: bool, house: &dyn House, events: &mut Vec<Event>) {
        self.rattle(events);
        count_down(&mut self.charm_wait);
        self.in_reach = self.nearest_in_reach(&self.level.pieces, |piece| self.can_examine(piece), house);
        self.at_thing = self.thing_in_reach(house);
        // Arcade machines cannot be used while a ghost is out in the room.
        let is_quiet = !self.is_fighting();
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
        if self.can_charm(piece) {
            self.charm(piece, events);
        }
        if self.examined[piece] {
            return;
        }
        let hiding = self.dealt().position(|ghost| ghost.piece == piece && ghost.phase == Phase::Hidden);
        match hiding.filter(|_| !self.is_saved_for_later(piece)) {
            Some(ghost) => {
                self.release(ghost, house, events);
                self.make_room_for(ghost);
            }
            None => {
                self.open(piece, events);
                self.collect(piece, events);
            }
        }
    }

    /// Furniture is searched once. After that it may still play its music, or be wanted by an event.
    pub fn can_examine(&self, piece: usize) -> bool {
        let is_awaited = || {
            self.level
                .things
                .iter()
                .position(|thing| thing.piece == Some(piece))
                .is_some_and(|thing| self.is_examinable(thing))
        };
        let is_here = self.player.room == Some(self.level.pieces[piece].room);
        !self.examined[piece] || (is_here && (self.can_charm(piece) || is_awaited()))
    }

    fn can_charm(&self, piece: usize) -> bool {
        self.level.pieces[piece].is_musical
            && self.tuning.charge.dance_time > 0.0
            && self.charm_wait == 0.0
            && self.is_fighting()
    }

    /// Bosses are above dancing.
    fn charm(&mut self, piece: usize, events: &mut Vec<Event>) {
        let seconds = self.tuning.charge.dance_time;
        self.charm_wait = CHARM_REST * seconds;
        let hearers = self
            .ghosts
            .iter_mut()
            .filter(|ghost| self.player.room == Some(ghost.room) && ghost.boss_state.is_none());
        for ghost in hearers.filter(|ghost| ghost.phase.is_visible() && ghost.phase != Phase::Emerging) {
            ghost.begin(Phase::Dancing, seconds);
            ghost.stay_visible(seconds);
        }
        events.push(Event::Charmed { piece });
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
        let (rewards, find) = (self.tuning.rewards.clone(), self.finds[piece].take());
        match find {
            Some(Find::Battery) => self.take_battery(),
            Some(Find::Coin) => {
                self.coins += 1;
                self.shillings += rewards.coin_shillings;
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

    /// A battery that would mostly go to waste is carried instead, if there is room.
    pub(super) fn take_battery(&mut self) {
        let rewards = &self.tuning.rewards;
        if self.player.battery + rewards.battery_charge / 2.0 > 100.0 && self.spares < rewards.spares {
            self.spares += 1;
        } else {
            self.player.charge_battery(rewards.battery_charge);
        }
    }

    pub(super) fn use_spare(&mut self, events: &mut Vec<Event>) {
        if self.spares > 0 && self.player.battery <= self.tuning.rewards.battery_charge {
            self.spares -= 1;
            self.player.charge_battery(self.tuning.rewards.battery_charge);
            events.push(Event::UsedSpare);
        }
    }

    fn rattle(&mut self, events: &mut Vec<Event>) {
        let interval = self.tuning.haunting.tell_interval;
        for index in 0..self.haunts.len() {
            let is_heard = self.player.room == Some(self.ghosts[index].room)
                && !self.is_saved_for_later(self.ghosts[index].piece);
            let ghost = &mut self.ghosts[index];
            if ghost.phase != Phase::Hidden {
                continue;
            } else if !is_heard {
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
