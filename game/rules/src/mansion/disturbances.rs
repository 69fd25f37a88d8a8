//! The set pieces that an event starts at a thing, and that go on until another calms it.

use super::{Event, Ghost, Hazard, House, Mansion, Missile, Phase, Shape};
use crate::{
    count_down,
    ground::{raised, turn_between, yaw_of, Vec2, Vec3},
    STEP,
};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Radians from the line of sight within which creeping furniture is on the screen, and so keeps still.
const IN_SIGHT: f32 = 0.95;
/// Metres behind the player at which it gathers itself to pounce.
const AT_THE_SHOULDER: f32 = 2.0;
const TIPTOE: f32 = 0.7;
const BOLT_RADIUS: f32 = 1.1;
/// Each ring of a waltz: its radius, which is negative for the other way round, and its couples.
const RINGS: [(f32, u8); 2] = [(2.4, 3), (-4.8, 7)];
const COUPLE_RADIUS: f32 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Disturbance {
    Stampede,
    Creep,
    Storm,
    Waltz,
    Mischief,
}

impl Disturbance {
    /// Seconds before the first beat. A storm leaves time to read about it.
    pub(super) fn first_wait(self) -> f32 {
        if self == Self::Storm {
            3.0
        } else {
            0.0
        }
    }
}

/// The set pieces other than the stampede.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DisturbanceTuning {
    /// Battery percentage that a pounce, a bolt or a couple costs.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub damage: f32,
    /// Metres a second at which furniture creeps while nobody looks.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub creep_speed: f32,
    /// Seconds for which it stands behind the player before it pounces.
    #[reflect(min_value = 0.5, max_value = 30.0)]
    pub pounce_time: f32,
    /// Seconds from one bolt of lightning to the next.
    #[reflect(min_value = 0.5, max_value = 30.0)]
    pub bolt_interval: f32,
    /// Seconds for which the ground is marked before it strikes.
    #[reflect(min_value = 0.3, max_value = 10.0)]
    pub bolt_warning: f32,
    /// Metres a second at which couples waltz.
    #[reflect(min_value = 0.5, max_value = 10.0)]
    pub waltz_speed: f32,
    /// Seconds that a misbehaving party takes to settle, one after another.
    #[reflect(min_value = 1.0, max_value = 60.0)]
    pub settling_time: f32,
    /// Seconds for which they then all hold still.
    #[reflect(min_value = 0.5, max_value = 60.0)]
    pub still_time: f32,
}

impl Default for DisturbanceTuning {
    fn default() -> Self {
        Self {
            damage: 6.0,
            creep_speed: 1.1,
            pounce_time: 3.5,
            bolt_interval: 2.4,
            bolt_warning: 1.4,
            waltz_speed: 2.4,
            settling_time: 10.0,
            still_time: 2.2,
        }
    }
}

impl Mansion {
    /// The things in the player's room at which this is going on, each with the seconds to its next beat.
    pub fn disturbed(&self, kind: Disturbance) -> impl Iterator<Item = (usize, f32)> + '_ {
        self.happened.things.iter().enumerate().filter_map(move |(thing, state)| {
            let (_, wait) = state.disturbance.filter(|own| own.0 == kind)?;
            self.level.things[thing].rooms.contains(&self.player.room?).then_some((thing, wait))
        })
    }

    pub(super) fn run_disturbances(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        let Some(room) = self.player.room else { return };
        for thing in 0..self.level.things.len() {
            let state = &self.happened.things[thing];
            let Some((kind, mut wait)) = state.disturbance else { continue };
            if state.is_moving() || !self.level.things[thing].rooms.contains(&room) {
                continue;
            }
            let has_beat = match kind {
                Disturbance::Creep => self.creep(thing, &mut wait, events),
                Disturbance::Waltz => self.fill_floor(thing, room),
                _ if !count_down(&mut wait) => false,
                Disturbance::Stampede => {
                    wait = self.tuning.stampede.interval;
                    self.send_chairs(thing, room, house)
                }
                Disturbance::Storm => {
                    wait = self.tuning.disturbances.bolt_interval;
                    self.aim_bolts(room)
                }
                Disturbance::Mischief => {
                    wait = self.tuning.disturbances.settling_time + self.tuning.disturbances.still_time;
                    true
                }
            };
            self.happened.things[thing].disturbance = Some((kind, wait));
            events.extend(has_beat.then_some(Event::Disturbed { thing, kind }));
        }
    }

    pub fn is_unwatched(&self, thing: usize) -> bool {
        turn_between(self.player.yaw, yaw_of(self.middle_of(thing).xz() - self.player.spot())).abs()
            > IN_SIGHT
    }

    /// Returns whether it has taken a step.
    fn creep(&mut self, thing: usize, wait: &mut f32, events: &mut Vec<Event>) -> bool {
        let (figures, spot) = (&self.tuning.disturbances, self.middle_of(thing).xz());
        let way = self.player.spot() - spot;
        if !self.is_unwatched(thing) {
            return false;
        }
        let state = &mut self.happened.things[thing];
        if way.norm() > AT_THE_SHOULDER {
            *wait = figures.pounce_time;
            let before = state.offset.norm();
            state.offset += raised(way.cap_magnitude(figures.creep_speed * STEP), 0.0);
            return (before / TIPTOE).floor() != (state.offset.norm() / TIPTOE).floor();
        }
        if count_down(wait) {
            *wait = figures.pounce_time;
            state.set_out(&[state.offset + raised(way * 0.7, 0.0), Vec3::zeros()], 0.9);
            self.player.hurt(figures.damage, spot, &self.tuning.player, events);
            events.push(Event::Pounced { thing });
        }
        false
    }

    /// One bolt is for the player, or for the camera that they have set down, and another falls anywhere.
    fn aim_bolts(&mut self, room: usize) -> bool {
        let stray = self.level.rooms[room].area.random_spot(&mut self.dice);
        let (shape, figures) = (
            Shape::Lobbed { missile: Missile::Lightning, from: Vec2::zeros(), curl: 0.0 },
            &self.tuning.disturbances,
        );
        for (spot, is_stray) in
            [(self.player.apparent_spot(), false)].into_iter().chain(stray.map(|spot| (spot, true)))
        {
            let is_awaited = |trigger: &super::Trigger| matches!(*trigger, super::Trigger::Struck(thing) if self.is_struck(thing, spot));
            // A stray bolt must not solve the puzzle.
            if !is_stray || !self.awaited_triggers().any(is_awaited) {
                let reach = 3.0 * (figures.bolt_warning + 0.7 * f32::from(is_stray));
                self.hazards.push(self.scenery_hazard(shape, room, spot, [3.0, BOLT_RADIUS, reach]));
            }
        }
        true
    }

    pub(super) fn is_struck(&self, thing: usize, spot: Vec2) -> bool {
        self.level.things[thing].footprint.distance_to(spot) < BOLT_RADIUS / 2.0
    }

    fn fill_floor(&mut self, thing: usize, room: usize) -> bool {
        let is_empty = !self.hazards.iter().any(|hazard| matches!(hazard.shape, Shape::Couple { .. }));
        let figures = [self.tuning.disturbances.waltz_speed, COUPLE_RADIUS, f32::MAX];
        for (radius, couples) in RINGS.into_iter().filter(|_| is_empty) {
            for couple in 0..couples {
                let shape = Shape::Couple { yaw: TAU * f32::from(couple) / f32::from(couples), radius };
                self.hazards.push(self.scenery_hazard(shape, room, self.middle_of(thing).xz(), figures));
            }
        }
        is_empty
    }

    fn scenery_hazard(
        &self,
        shape: Shape,
        room: usize,
        spot: Vec2,
        [speed, radius, reach]: [f32; 3],
    ) -> Hazard {
        let origin = self.level.rooms[room].on_floor(spot);
        Hazard {
            speed,
            radius,
            damage: self.tuning.disturbances.damage,
            ..Hazard::new(shape, room, origin, reach, &self.tuning.charger)
        }
    }

    /// The party settle one by one, the first in the level's list last of all.
    pub fn is_misbehaving(&self, ghost: &Ghost) -> bool {
        let Some(resident) = ghost.resident().filter(|_| ghost.phase == Phase::Waiting) else { return false };
        let figures = &self.tuning.disturbances;
        let still_for =
            figures.still_time + figures.settling_time * resident as f32 / self.level.residents.len() as f32;
        self.disturbed(Disturbance::Mischief).any(|(_, wait)| wait > still_for)
    }
}
