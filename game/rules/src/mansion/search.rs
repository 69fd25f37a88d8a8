//! Furniture: which piece is in reach, what examining it does, and how a haunted one tells.

use super::{Event, Find, Ghost, House, Mansion, Phase};
use crate::{
    count_down,
    ground::{raised, turn_between, yaw_of},
};

/// Radians off the line of sight within which a piece counts as looked at.
const GLANCE: f32 = 0.75;

impl Mansion {
    pub(super) fn search(&mut self, pressed: bool, house: &dyn House, events: &mut Vec<Event>) {
        self.rattle(events);
        self.in_reach = self.piece_in_reach(house);
        let Some(piece) = self.in_reach.filter(|_| pressed) else { return };
        self.examined[piece] = true;
        self.in_reach = None;
        events.push(Event::Examined { piece });
        let hiding = self.dealt().position(|ghost| ghost.piece == piece && ghost.phase == Phase::Hidden);
        match hiding {
            Some(ghost) => self.with_ghost(ghost, house, events, Ghost::wake),
            None => self.collect(piece, events),
        }
    }

    fn piece_in_reach(&self, house: &dyn House) -> Option<usize> {
        let player = &self.player;
        let candidates = self.level.pieces.iter().enumerate().filter_map(|(index, piece)| {
            if self.examined[index] || player.room != Some(piece.room) {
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
        for ghost in
            self.ghosts.iter_mut().filter(|ghost| ghost.phase == Phase::Hidden && ghost.parent.is_none())
        {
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
