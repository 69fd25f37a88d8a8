//! The wedding party. A resident is busy until an event makes them look up, fights a duel, and then waits with the others.

use super::{BossState, Emergence, Event, Ghost, GhostKind, House, Mansion, OwnerPhase, Phase};
use crate::{
    count_down,
    ground::{raised, turned_towards, yaw_of, Vec2, Vec3},
    STEP,
};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// Seconds from being won to turning up among the party.
const PARTING_SECONDS: f32 = 4.0;
/// Seconds that a resident takes to look up, which is time enough for a portrait.
const DOUBLE_TAKE_SECONDS: f32 = 3.0;
const ERRAND_SPEED: f32 = 3.0;
const DASH_SPEED: f32 = 6.0;
const TURN_SPEED: f32 = 4.0;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Resident {
    /// The name of their duel in the preset, and of their subject in a photograph.
    pub name: String,
    /// The thing that stands for them in events.
    pub thing: usize,
    pub post: Station,
    /// Where they wait once they are won.
    pub seat: Station,
    pub habit: super::Habit,
    /// The thing that the habit needs.
    pub prop: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Station {
    pub room: usize,
    /// On the floor, or on the step that they stand on.
    pub place: Vec3,
    pub yaw: f32,
}

/// Something that a busy resident has gone to see to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Errand {
    pub(super) spot: Vec2,
    pub(super) yaw: f32,
    pub(super) seconds: f32,
}

/// How one resident fights.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Duel {
    /// The name in the resident's script.
    pub name: String,
    /// Whether they keep a guard up between attacks, which only a full charge breaks.
    pub guards: bool,
    /// The phases of the duel, in order.
    pub phases: Vec<OwnerPhase>,
}
uuid_provider!(Duel = "e0b47c29-83f6-4a1d-b9c5-16d2a7e8f340");

impl Default for Duel {
    fn default() -> Self {
        Self { name: "Resident".into(), guards: false, phases: vec![OwnerPhase::default()] }
    }
}

impl Mansion {
    /// The name by which photographs and requests know a ghost.
    pub fn name_of(&self, ghost: usize) -> &str {
        let ghost = &self.ghosts[ghost];
        ghost.resident().map_or(self.warden_name(ghost).unwrap_or(ghost.name()), |resident| {
            &self.level.residents[resident].name
        })
    }

    pub fn ghost_of(&self, resident: usize) -> Option<usize> {
        self.ghosts.iter().position(|ghost| ghost.resident() == Some(resident))
    }

    /// Adds each resident to `ghosts`, followed by the guests of their phases.
    pub(super) fn add_residents(&mut self) {
        for resident in 0..self.level.residents.len() {
            let party = self.fresh_party(resident, self.ghosts.len());
            self.ghosts.extend(party);
        }
    }

    pub(super) fn fresh_party(&self, resident: usize, index: usize) -> Vec<Ghost> {
        let Resident { name, post, .. } = &self.level.residents[resident];
        let Some(duel) = self.tuning.duels.iter().position(|duel| duel.name == *name) else {
            return Vec::new();
        };
        let position = post.place + Vec3::y() * self.tuning.haunting.float_height;
        let waiting =
            |kind| Ghost::waiting(Emergence { kind, position, yaw: post.yaw }, post.room, &self.tuning);
        let mut host = waiting(GhostKind::default());
        host.take_up(BossState { resident: Some((resident, duel)), ..BossState::default() }, &self.tuning);
        host.phase = Phase::Busy;
        let guests = self.tuning.duels[duel].phases.iter().flat_map(|phase| &phase.guests);
        [host]
            .into_iter()
            .chain(guests.map(|&kind| waiting(kind).into_guest_of(index, &self.tuning)))
            .collect()
    }

    /// Starts a duel. One who has been won goes back to their room for another sitting.
    pub(super) fn rouse(&mut self, resident: usize, house: &dyn House, events: &mut Vec<Event>) {
        let Some(ghost) = self.ghost_of(resident).filter(|&ghost| self.ghosts[ghost].phase.is_peaceful())
        else {
            return;
        };
        if self.ghosts[ghost].phase == Phase::Waiting {
            for (index, fresh) in (ghost..).zip(self.fresh_party(resident, ghost)) {
                self.ghosts[index].turn_into(fresh);
            }
            return;
        }
        self.ghosts[ghost].errand = None;

        self.begin_phase(ghost, 0, house, events);

        self.ghosts[ghost].begin(Phase::Emerging, DOUBLE_TAKE_SECONDS);
    }

    /// Sends a busy resident to the front of a thing.
    pub(super) fn lure(&mut self, resident: usize, thing: usize, seconds: f32) {
        let Some(ghost) = self.ghost_of(resident).filter(|&ghost| self.ghosts[ghost].phase == Phase::Busy)
        else {
            return;
        };
        let place = self.thing_in(thing, self.ghosts[ghost].room).footprint;
        let spot = place.spot(Vec2::y() * (place.half_size.y + 0.75));
        self.ghosts[ghost].errand = Some(Errand { spot, yaw: yaw_of(place.centre - spot), seconds });
    }

    pub(super) fn win_resident(&mut self, ghost: usize, events: &mut Vec<Event>) {
        self.ghosts[ghost].timer = PARTING_SECONDS;
        self.story.residents_won.insert(self.name_of(ghost).into());
        self.player.charge_battery(self.tuning.rewards.warden_charge);
        self.hazards.clear();
        events.push(Event::ResidentWon { ghost });
    }

    pub(super) fn seat(&mut self, ghost: usize, resident: usize) {
        let (seat, ghost) = (self.level.residents[resident].seat, &mut self.ghosts[ghost]);
        ghost.put_at(seat.room, seat.place + Vec3::y() * self.tuning.haunting.float_height);
        (ghost.phase, ghost.yaw) = (Phase::Waiting, seat.yaw);
    }

    /// Whether a resident is too high above their room to count as company, as on a ledge.
    pub fn is_aloft(&self, ghost: &Ghost) -> bool {
        ghost.position.y - self.level.rooms[ghost.room].floor_height > super::STOREY
    }

    /// Whether a busy resident has stopped where they mean to be.
    pub(super) fn is_at_rest(&self, ghost: &Ghost) -> bool {
        let post = ghost.resident().map(|resident| self.level.residents[resident].post.place.xz());
        ghost.errand.map(|errand| errand.spot).or(post).is_none_or(|spot| (spot - ghost.spot()).norm() < 0.05)
            || ghost.phase != Phase::Busy
    }

    pub(super) fn run_residents(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        for index in 0..self.ghosts.len() {
            let Some(resident) = self.ghosts[index].resident() else { continue };
            let habitual =
                self.habitual_place(&self.ghosts[index], self.level.residents[resident].post.place.xz());
            let (Resident { name, thing, post, .. }, ghost) =
                (&self.level.residents[resident], &mut self.ghosts[index]);
            let state = &mut self.happened.things[*thing];
            (state.is_shown, state.offset) = (
                ghost.phase.is_peaceful(),
                ghost.position - post.place - Vec3::y() * self.tuning.haunting.float_height,
            );
            let is_called = self.story.residents_won.contains(name) && self.player.room == Some(post.room);
            match ghost.phase {
                Phase::Banished if ghost.timer <= STEP => self.seat(index, resident),
                Phase::Banished => ghost.timer -= STEP,
                // At a second sitting there is no puzzle left to solve.
                Phase::Busy if is_called && self.player.seconds_in_room > 2.0 * DOUBLE_TAKE_SECONDS => {
                    self.rouse(resident, house, events)
                }
                Phase::Busy => {
                    ghost.errand.take_if(|errand| count_down(&mut errand.seconds));
                    let (spot, yaw) = ghost
                        .errand
                        .map(|errand| (errand.spot, errand.yaw))
                        .or(habitual)
                        .unwrap_or((post.place.xz(), post.yaw));
                    let (way, speed) =
                        (spot - ghost.spot(), if habitual.is_some() { DASH_SPEED } else { ERRAND_SPEED });
                    ghost.position += raised(way.cap_magnitude(speed * STEP), 0.0);
                    ghost.yaw = turned_towards(
                        ghost.yaw,
                        if way.norm() > 0.3 { yaw_of(way) } else { yaw },
                        TURN_SPEED * STEP,
                    );
                }
                _ => {}
            }
        }
    }
}
