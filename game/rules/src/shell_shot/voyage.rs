//! A voyage's progress: each dive's waves, tide and boss, and the stars that it earns.

use super::{formation::ELBOW_ROOM, Dive, Event, Gait, Habit, ShellShot};
use crate::{
    boss::{Act, Duel, Telegraph},
    ground::{unit, yaw_of, Vec2},
    seconds_in, ticks_in,
    together::{nearest_standing, standing},
    Outcome, STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// Seconds of calm after a dive, in which its stars are shown.
pub const INTERLUDE: f32 = 3.0;
/// Seconds for which a tide runs one way.
const TIDE: f32 = 7.0;

#[derive(Default, Serialize, Deserialize)]
pub struct Voyage {
    /// The index of the dive under way.
    pub dive: usize,
    /// Steps since it began.
    pub clock: u32,
    pub waves_sent: usize,
    pub was_hit: bool,
    /// The index of each dive that this run has finished, and its stars.
    pub stars: Vec<(usize, u32)>,
    /// Steps of calm left, once the dive has ended.
    pub interlude: Option<u32>,
    pub duel: Option<Duel>,
    since_wave: u32,
}

impl Voyage {
    /// Whether the dive is finished, unhurt and within par, each of which is a star.
    pub fn feats(&self, dive: &Dive) -> [bool; 3] {
        [true, !self.was_hit, seconds_in(self.clock) <= dive.par]
    }

    pub fn total_stars(&self) -> u32 {
        self.stars.iter().map(|earned| earned.1).sum()
    }
}

impl ShellShot {
    pub fn dive(&self) -> Option<&Dive> {
        self.tuning.voyage.as_ref()?.dives.get(self.voyage.dive)
    }

    pub fn boss(&self) -> Option<&super::Crab> {
        let id = self.voyage.duel.as_ref()?.id;
        self.crabs.iter().find(|crab| crab.id == id)
    }

    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> + '_ {
        self.voyage.duel.iter().flat_map(Duel::telegraphs)
    }

    pub(super) fn begin_dive(&mut self, index: usize) {
        self.voyage =
            Voyage { dive: index, stars: std::mem::take(&mut self.voyage.stars), ..Voyage::default() };
        if self.enter_arena() {
            self.line_up();
            self.drops.clear();
            self.mines.clear();
            self.pearls.clear();
        }
    }

    /// Sends waves and moves the water, or ends the dive.
    pub(super) fn sail(&mut self, events: &mut Vec<Event>) {
        let Some(dive) = self.dive().cloned() else { return };
        if let Some(left) = self.voyage.interlude {
            return self.rest(left, events);
        }
        if self.voyage.clock == 0 {
            events.push(Event::DiveBegan);
            self.send_boss(&dive, events);
        }
        let is_clear = self.crabs.iter().all(|crab| self.tuning.crabs[crab.kind].habit == Habit::Bounces);
        let has_boss_fallen = dive.boss.is_some() && self.boss().is_none();
        if has_boss_fallen || (is_clear && self.voyage.waves_sent >= dive.waves.len()) {
            return self.end_dive(&dive, events);
        }
        self.send_waves(&dive, is_clear, events);
        let swell = libm::sinf(PI * seconds_in(self.voyage.clock) / TIDE);
        (self.arena.tide, self.arena.whirl) =
            (Vec2::x() * dive.tide * (2.5 * swell).clamp(-1.0, 1.0), dive.whirl);
        events.extend(
            (dive.tide > 0.0 && self.voyage.clock.is_multiple_of(ticks_in(TIDE)))
                .then_some(Event::TideTurned),
        );
        self.fight_boss(&dive, events);
        (self.voyage.clock, self.voyage.since_wave) = (self.voyage.clock + 1, self.voyage.since_wave + 1);
    }

    fn send_waves(&mut self, dive: &Dive, mut is_clear: bool, events: &mut Vec<Event>) {
        while let Some(wave) = dive
            .waves
            .get(self.voyage.waves_sent)
            .filter(|wave| is_clear || self.voyage.since_wave >= ticks_in(wave.wait / self.scaling.pace))
        {
            (self.voyage.waves_sent, self.voyage.since_wave, is_clear) =
                (self.voyage.waves_sent + 1, 0, false);
            let kind = self.tuning.kind_of(&wave.kind).unwrap_or(0);
            let (count, radius) =
                ((wave.count as f32 * self.scaling.numbers).ceil() as u32, self.tuning.crabs[kind].radius);
            // The waves are aimed at each oyster in turn, and nothing digs out under another.
            let aimed_at =
                standing(&self.oysters).cycle().nth(self.voyage.waves_sent).map_or(0, |found| found.0);
            for mut spot in wave.formation.spots(
                count,
                radius,
                self.oysters[aimed_at].position,
                &self.arena,
                &mut self.dice,
            ) {
                for (_, friend) in standing(&self.oysters).filter(|friend| friend.0 != aimed_at) {
                    let away = spot - friend.position;
                    spot = self
                        .arena
                        .pushed_clear(spot + unit(away) * (ELBOW_ROOM - away.norm()).max(0.0), radius);
                }
                self.add_crab(kind, spot, events);
            }
        }
    }

    fn send_boss(&mut self, dive: &Dive, events: &mut Vec<Event>) {
        let Some(kind) = dive.boss.as_ref().and_then(|boss| self.tuning.kind_of(&boss.enemy)) else { return };
        let side = if self.oysters[0].position.x > self.arena.middle().x { -1.0 } else { 1.0 };
        self.voyage.duel = Some(Duel::new(self.tally.crabs_spawned));
        self.add_crab(
            kind,
            self.arena.middle() + Vec2::x() * side * 0.25 * (self.arena.max.x - self.arena.min.x),
            events,
        );
    }

    fn fight_boss(&mut self, dive: &Dive, events: &mut Vec<Event>) {
        let Some((duel, boss)) = self.voyage.duel.as_mut().zip(dive.boss.as_ref()) else { return };
        let Some(crab) = self.crabs.iter_mut().find(|crab| crab.id == duel.id && crab.gait != Gait::Digging)
        else {
            return;
        };
        let (kind, mut acts) = (&self.tuning.crabs[crab.kind], Vec::new());
        let body = ((crab.position, kind.radius), crab.toughness as f32 / crab.full_toughness as f32);
        duel.step(
            boss,
            body,
            self.oysters[nearest_standing(&self.oysters, crab.position)].position,
            |name| self.tuning.kind_of(name),
            &mut self.dice,
            |act| acts.push(act),
        );
        // The boss walks as a crab does, unless a move holds it or hurls it.
        crab.speed = if duel.velocity().is_some() { 0.0 } else { kind.max_speed * self.scaling.pace };
        if let Some(velocity) = duel.velocity().filter(|velocity| velocity.norm() > 0.0) {
            (crab.position, crab.yaw) =
                (self.arena.confined(crab.position + velocity * STEP, kind.radius), yaw_of(velocity));
        }
        for act in acts {
            match act {
                Act::Shot { from, velocity } => self
                    .bubbles
                    .push(super::Bubble { position: from, velocity: velocity * self.scaling.pace }),
                Act::Struck(Telegraph { brings: Some(kind), from, .. }) => {
                    self.add_crab(kind, self.arena.pushed_clear(from, self.tuning.crabs[kind].radius), events)
                }
                Act::Struck(mark) => {
                    let reach = self.tuning.oyster.radius / 2.0;
                    self.suffer_where(mark.from, |oyster| mark.gap_to(oyster) < reach, events)
                }
                _ => {}
            }
            events.push(Event::Boss(act));
        }
    }

    fn end_dive(&mut self, dive: &Dive, events: &mut Vec<Event>) {
        let Some(figures) = &self.tuning.voyage else { return };
        let stars = self.voyage.feats(dive).into_iter().map(u32::from).sum::<u32>();
        let spare = (dive.par - seconds_in(self.voyage.clock)).max(0.0);
        self.score = self
            .score
            .saturating_add(stars * figures.star_score + (spare * figures.time_score as f32) as u32);
        self.voyage.stars.push((self.voyage.dive, stars));
        if self.voyage.duel.take().is_some() {
            self.tally.bosses_killed += 1;
            self.mend_all(1);
        }
        while let Some(fallen) = self
            .oysters
            .iter()
            .position(|oyster| oyster.teammate.is_down() && self.outcome == Outcome::Running)
        {
            self.get_up(fallen, events);
        }
        events.extend(self.crabs.drain(..).map(|crab| Event::Spawned { at: crab.position }));
        self.bubbles.clear();
        (self.arena.tide, self.arena.whirl, self.voyage.interlude) =
            (Vec2::zeros(), 0.0, Some(ticks_in(INTERLUDE)));
        events.push(Event::DiveEnded);
    }

    fn rest(&mut self, steps_left: u32, events: &mut Vec<Event>) {
        let next = self.voyage.dive + 1;
        if steps_left > 0 {
            self.voyage.interlude = Some(steps_left - 1);
        } else if self.tuning.voyage.as_ref().is_some_and(|voyage| next < voyage.dives.len()) {
            self.growth.choices_due += 1;
            self.begin_dive(next);
        } else {
            self.outcome = Outcome::Won;
            events.push(Event::Won);
        }
    }
}
