//! A computer player. It gets a [`Sight`] and answers with the same actions that a person has.

mod chores;
mod collector;
mod feet;
mod fight;
mod sight;
mod sittings;
mod stands;

pub use sight::Sight;

use super::{storey_at, House, Lens, Piece, Steps};
use crate::{
    count_down,
    ground::{forward, seen_from, turn_between, unit, yaw_of, Vec2, Vec3},
    Actions, Button, Skill, STEP,
};
use chores::Chore;
use serde::{Deserialize, Serialize};

/// Seconds between fresh routes, which also frees the bot when a blow knocks it off its way.
const REPLAN_TIME: f32 = 1.0;
/// Seconds spent listening for rattles before opening things at random.
const LISTENING_TIME: f32 = 3.5;
/// Metres within which the bot has reached a spot that matters.
const ON_THE_SPOT: f32 = 0.5;
const STALL_TIME: f32 = 4.0;

/// Below this percentage it searches lit rooms too, for spare batteries.
const LOW_BATTERY: f32 = 55.0;

#[derive(Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    /// The pieces of furniture that the bot has heard rattling.
    suspects: Vec<usize>,
    errand: Option<usize>,
    /// A piece that the bot faced from within reach but could not examine, as something was in the way.
    obstructed: Option<usize>,
    route: Vec<Vec2>,
    replan: f32,
    last: Actions,
    feet: feet::Feet,
    /// Where the bot last made progress on its route, and the seconds since then.
    stall: (Vec2, f32),
    /// Seconds spent trying to frame things.
    #[serde(default)]
    posing: f32,
    /// Where its latest photographs of this fight were taken from, and the seconds that it has held a full charge.
    #[serde(default)]
    shot_from: Vec<Vec2>,
    #[serde(default)]
    aiming: f32,
    /// An event, and the spot that was worked out for its photograph.
    #[serde(default)]
    stand: Option<(usize, Option<Vec2>)>,
    /// What only the thorough bot keeps in mind.
    #[serde(default)]
    collector: Option<collector::Collector>,
}

impl Bot {
    pub fn new(skill: Skill) -> Self {
        Self {
            skill: if skill == Skill::Thorough { Skill::Skilled } else { skill },
            collector: (skill == Skill::Thorough).then(Default::default),
            suspects: Vec::new(),
            errand: None,
            obstructed: None,
            route: Vec::new(),
            replan: 0.0,
            last: Actions::default(),
            feet: feet::Feet::default(),
            stall: (Vec2::zeros(), 0.0),
            posing: 0.0,
            shot_from: Vec::new(),
            aiming: 0.0,
            stand: None,
        }
    }

    pub fn act(&mut self, sight: &Sight, house: &dyn House) -> Actions {
        if self.skill != Skill::Novice {
            self.suspects.extend(&sight.rattled);
        }
        self.suspects.retain(|&piece| !sight.examined[piece]);
        let skill = self.skill;
        self.last = match skill {
            Skill::Idle => Actions::default(),
            _ if let Some(actions) = self.collect(sight, house) => self.evading(actions, sight),
            _ if sight.blips.is_empty() => {
                self.shot_from.clear();
                let actions = self.search(sight, house);
                self.evading(actions, sight)
            }
            _ => {
                self.errand = None;
                self.fight(sight, house, None)
            }
        };
        self.last
    }

    /// Plays on a mat in place of [`Self::act`].
    pub fn dance(&mut self, sight: &Sight, house: &dyn House) -> Steps {
        let hands = self.act(sight, house);
        self.feet.steps(hands, sight.tuning.charge.time > 0.0)
    }

    fn search(&mut self, sight: &Sight, house: &dyn House) -> Actions {
        let player = sight.player;
        if let Some(&key) = sight.keys.first() {
            return self.travel(key, sight, house);
        }
        self.errand = self
            .suspects
            .first()
            .copied()
            .or(self.errand)
            .filter(|&piece| self.is_worth_opening(piece, sight));
        self.errand = self.errand.or_else(|| self.nearest_piece(sight, house));
        let Some(piece) = self.errand else {
            // Nothing is left to open, so an event is waiting, or else a roaming ghost or the owner.
            let visit = sight.hint.map(Chore::Visit);
            return sight
                .chore
                .as_ref()
                .or(visit.as_ref())
                .map_or_else(Actions::default, |chore| self.do_chore(chore, sight, house));
        };
        let sure = self.skill == Skill::Novice
            || !self.suspects.is_empty()
            || player.seconds_in_room > LISTENING_TIME;
        self.examine(
            &sight.level.pieces[piece],
            piece,
            sight.in_reach.filter(|&piece| !sight.examined[piece]).map(|_| sure),
            sight,
            house,
        )
    }

    fn do_chore(&mut self, chore: &Chore, sight: &Sight, house: &dyn House) -> Actions {
        let actions = match chore {
            Chore::Examine { place, is_in_reach } => {
                let is_in_reach = *is_in_reach || sight.in_reach.is_some_and(|piece| !sight.examined[piece]);
                self.examine(place, usize::MAX, is_in_reach.then_some(true), sight, house)
            }
            Chore::Photograph(sitting) => {
                return with_lens(self.photograph(sitting, sight, house), sitting.lens, sight)
            }
            Chore::Timed(timed) => return with_lens(self.use_timer(timed, sight, house), Lens::Timer, sight),
            &Chore::Stand(spot) if (spot - sight.feet).norm() > ON_THE_SPOT => {
                self.travel(spot, sight, house)
            }
            Chore::Stand(_) => Actions::default(),
            &Chore::Visit(room) => {
                let room = &sight.level.rooms[room];
                self.travel(room.on_floor(room.middle(sight.level)), sight, house)
            }
        };
        with_lens(actions, Lens::Plain, sight)
    }

    /// Walks up to something and faces it. Once it is in reach, `presses` says whether to examine it.
    fn examine(
        &mut self,
        place: &Piece,
        id: usize,
        presses: Option<bool>,
        sight: &Sight,
        house: &dyn House,
    ) -> Actions {
        let (player, footprint, room) = (sight.player, place.footprint, &sight.level.rooms[place.room]);
        let front = footprint.spot(Vec2::new(0.0, footprint.half_size.y + 0.5));
        let is_beside = player.room == Some(place.room) && room.floor_at(player.spot()) == room.floor_height;
        if is_beside && footprint.distance_to(player.spot()) < sight.tuning.player.reach - 0.2 {
            let facing = self.looking_at(footprint.centre, 0.0, sight);
            if let Some(presses) = presses {
                return self.tapping(facing, Button::Interact, presses);
            }
            // A mat cannot make very small turns, so the bot would wait for ever to face it exactly.
            let is_facing =
                facing.look().x.abs() <= if self.skill == Skill::Mat { feet::TURN_ABOVE } else { 0.0 };
            if is_facing {
                self.obstructed = Some(id);
            } else if self.obstructed != Some(id) || (front - player.spot()).norm() < 0.4 {
                return facing;
            }
        }
        self.travel(room.on_floor(front), sight, house)
    }

    fn is_worth_opening(&self, piece: usize, sight: &Sight) -> bool {
        let room = sight.level.pieces[piece].room;
        if sight.is_story {
            // A story's ghosts come out as it is told, so only a want of batteries is a reason to search.
            let is_wanted = sight.player.battery < LOW_BATTERY || self.suspects.contains(&piece);
            return !sight.examined[piece]
                && sight.player.room == Some(room)
                && is_wanted
                && sight.hazards.is_empty();
        }
        !sight.examined[piece]
            && sight.open[room]
            && (!sight.cleared[room] || sight.player.battery < LOW_BATTERY)
    }

    fn nearest_piece(&self, sight: &Sight, house: &dyn House) -> Option<usize> {
        let here = sight.player.spot();
        let mut pieces: Vec<usize> =
            (0..sight.examined.len()).filter(|&piece| self.is_worth_opening(piece, sight)).collect();
        let distance = |piece: usize| {
            let place = &sight.level.pieces[piece];
            let storeys = storey_at(sight.level.rooms[place.room].floor_height) - storey_at(sight.feet.y);
            place.footprint.distance_to(here)
                + if sight.player.room == Some(place.room) {
                    0.0
                } else {
                    100.0 + 30.0 * storeys.abs() as f32
                }
        };
        pieces.sort_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        let walk = |piece: usize| {
            let place = &sight.level.pieces[piece];
            let route =
                house.route(sight.feet, sight.level.rooms[place.room].on_floor(place.footprint.centre));
            route.iter().fold((here, distance(piece)), |(from, sum), &to| (to, sum + (to - from).norm())).1
        };
        // A piece just behind a wall can be a long walk away.
        pieces
            .into_iter()
            .take(5)
            .map(|piece| (piece, walk(piece)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(piece, _)| piece)
    }

    fn travel(&mut self, goal: Vec3, sight: &Sight, house: &dyn House) -> Actions {
        let (mut way, player) =
            (self.way_to(goal.xz(), sight, || house.route(sight.feet, goal)), sight.player);
        self.stall = if (player.spot() - self.stall.0).norm() > 0.5 {
            (player.spot(), 0.0)
        } else {
            (self.stall.0, self.stall.1 + STEP)
        };
        // A dodge can end off the navmesh, so a stalled bot tries one direction after another.
        if self.stall.1 > STALL_TIME {
            way = forward(yaw_of(way) + 0.9 * (self.stall.1 - STALL_TIME).ceil());
        }
        self.looking_at(player.spot() + way, 0.0, sight).moving(seen_from(player.yaw, way))
    }

    /// The world direction to walk in.
    fn way_to(&mut self, goal: Vec2, sight: &Sight, route: impl FnOnce() -> Vec<Vec2>) -> Vec2 {
        let here = sight.player.spot();
        if count_down(&mut self.replan) {
            self.route = route();
            self.replan = REPLAN_TIME;
        }
        while self.route.first().is_some_and(|corner| (corner - here).norm() < 0.25) {
            self.route.remove(0);
        }
        unit(self.route.first().unwrap_or(&goal) - here)
    }

    /// Turns towards a spot and a pitch, no faster than a hand would.
    fn looking_at(&self, spot: Vec2, pitch: f32, sight: &Sight) -> Actions {
        let player = sight.player;
        let degrees_a_second = if self.skill == Skill::Novice { 140.0 } else { 360.0 };
        let wanted = Vec2::new(-turn_between(player.yaw, yaw_of(spot - player.spot())), pitch - player.pitch);
        Actions::default()
            .looking((wanted.map(f32::to_degrees) * 0.25).cap_magnitude(degrees_a_second * STEP))
    }

    /// Winds the flash up while there is a subject, and lets it go when it is full and the shot is good.
    fn shooting(&self, actions: Actions, has_subject: bool, is_good: bool, sight: &Sight) -> Actions {
        let is_ready = sight.player.recharge == 0.0;
        if sight.tuning.charge.time == 0.0 {
            return self.tapping(actions, Button::Fire, is_good && is_ready);
        }
        let is_winding = sight.camera.charge > 0.0 || (has_subject && is_ready);
        actions.holding(Button::Fire, is_winding && !(is_good && sight.camera.is_full()))
    }

    /// Presses a button, releasing it between presses. On a mat, `Feet` does the releasing.
    fn tapping(&self, actions: Actions, button: Button, wanted: bool) -> Actions {
        actions.holding(button, wanted && (self.skill == Skill::Mat || !self.last.holds(button)))
    }
}

fn with_lens(actions: Actions, lens: Lens, sight: &Sight) -> Actions {
    if sight.camera.lens == lens {
        actions
    } else {
        actions.choosing(lens as usize)
    }
}
