//! The state of a Shell Shot run, and how one step advances it.

use super::{
    body::Body, crab, distance_field::DistanceField, spawner::Spawner, Arena, Crab, Event, Gait, Growth,
    Pearl, ShellShotTuning, Upgrade,
};
use crate::{
    dice::Dice,
    ground::{forward, turn_between, unit, yaw_of, Vec2},
    saved_state::saved_fields,
    seconds_in, ticks_in, Actions, Button, Difficulty, Outcome, SavedState, Scaling, STEP,
};
use serde::{Deserialize, Serialize};

/// Metres a second that a step must lose to count as a bump.
const LEAST_BUMP: f32 = 1.5;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Oyster {
    pub position: Vec2,
    pub velocity: Vec2,
    pub yaw: f32,
    /// The share of its thrust that it used in the last step.
    pub effort: f32,
    pub shells: u32,
    /// Steps of invulnerability left.
    pub grace: u32,
    /// Steps until the next pearl is ready, and the full length of that cooldown.
    pub reload: (u32, u32),
}

impl Oyster {
    /// How full the pearl's gauge is, from 0 to 1.
    pub fn gauge(&self) -> f32 {
        1.0 - self.reload.0 as f32 / self.reload.1.max(1) as f32
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DroppedShell {
    pub position: Vec2,
    /// Steps since the shell dropped.
    pub age: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub crabs_spawned: u32,
    pub crabs_destroyed: u32,
    pub pearls_fired: u32,
    /// The most crabs that one pearl destroyed.
    pub best_streak: u32,
    pub hits_taken: u32,
    pub shells_collected: u32,
}

#[derive(Serialize)]
pub struct ShellShot {
    #[serde(skip)]
    pub arena: Arena,
    #[serde(skip)]
    pub tuning: ShellShotTuning,
    pub outcome: Outcome,
    /// `ticks` counts every step, and `clock` only those in which the world moved. A level-up pauses it.
    pub ticks: u32,
    pub clock: u32,
    pub score: u32,
    pub tally: Tally,
    pub oyster: Oyster,
    pub growth: Growth,
    pub pearl: Option<Pearl>,
    /// The living crabs, sorted by id.
    pub crabs: Vec<Crab>,
    pub drops: Vec<DroppedShell>,
    scaling: Scaling,
    spawners: Vec<Spawner>,
    before: Actions,
    dice: Dice,
    #[serde(skip)]
    body: Body,
    #[serde(skip)]
    distance_field: DistanceField,
}

impl ShellShot {
    saved_fields! {
        saved: outcome, ticks, clock, score, tally, oyster, growth, pearl, crabs, drops, scaling, spawners,
            before, dice;
        rebuilt: arena, tuning, body, distance_field;
    }

    pub fn restore(&mut self, saved: &SavedState) -> Result<(), String> {
        self.restore_fields(saved)?;
        // The level may have gained or lost spawners.
        self.spawners.resize(self.arena.spawners.len(), Spawner::new(&self.tuning.spawning));
        Ok(())
    }

    /// The tuning must have passed its check.
    pub fn new(arena: Arena, tuning: ShellShotTuning, difficulty: Difficulty, seed: u64) -> Self {
        Self {
            outcome: Outcome::Running,
            ticks: 0,
            clock: 0,
            score: 0,
            tally: Tally::default(),
            oyster: Oyster {
                position: arena.start,
                velocity: Vec2::zeros(),
                yaw: arena.start_yaw,
                effort: 0.0,
                shells: tuning.oyster.shells,
                grace: 0,
                reload: (0, 0),
            },
            growth: Growth::new(&tuning),
            pearl: None,
            crabs: Vec::new(),
            drops: Vec::new(),
            scaling: Scaling::of(difficulty, tuning.easy, tuning.hard),
            spawners: vec![Spawner::new(&tuning.spawning); arena.spawners.len()],
            before: Actions::default(),
            dice: Dice::new(seed),
            body: Body::new(&arena, tuning.oyster.radius),
            distance_field: DistanceField::new(&arena, tuning.widest_crab()),
            arena,
            tuning,
        }
    }

    /// The upgrades to choose from. While there are any, only a choice moves the run on.
    pub fn offer(&self) -> Option<[Upgrade; 3]> {
        let first =
            if self.oyster.shells < self.tuning.oyster.shells { Upgrade::Mend } else { Upgrade::Speed };
        (self.growth.choices_due > 0 && self.outcome == Outcome::Running).then_some([
            first,
            Upgrade::Cooldown,
            Upgrade::Pierce,
        ])
    }

    pub fn has_pearl(&self) -> bool {
        self.oyster.reload.0 == 0 && self.pearl.is_none()
    }

    pub fn is_blinking(&self, shell: &DroppedShell) -> bool {
        shell.age >= ticks_in(self.tuning.drops.stay_time)
    }

    pub fn step(&mut self, actions: Actions, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Running {
            return;
        }
        self.ticks += 1;
        let before = std::mem::replace(&mut self.before, actions);
        if let Some(offer) = self.offer() {
            if let Some(&upgrade) = actions.choice().and_then(|card| offer.get(card)) {
                self.take(upgrade, events);
            }
            return;
        }
        self.swim(actions, events);
        self.spawn(events);
        for crab in &mut self.crabs {
            crab.step(
                &self.tuning.crabs[crab.kind],
                self.oyster.position,
                &self.arena,
                &mut self.distance_field,
                events,
            );
        }
        crab::spread(&mut self.crabs, &self.tuning.crabs, &self.arena);
        self.gather_shells(events);
        self.shoot(actions.presses(Button::Fire, before), events);
        self.suffer_pinches(events);
        self.clock += 1;
    }

    fn take(&mut self, upgrade: Upgrade, events: &mut Vec<Event>) {
        self.growth = self.growth.with(upgrade, &self.tuning.growth);
        self.growth.choices_due -= 1;
        self.oyster.shells += u32::from(upgrade == Upgrade::Mend);
        events.push(Event::Upgraded(upgrade));
    }

    fn swim(&mut self, actions: Actions, events: &mut Vec<Event>) {
        let (oyster, figures, damping) = (&mut self.oyster, &self.tuning.oyster, self.growth.damping);
        let turn = actions.look().x.clamp(-1.0, 1.0) * figures.turn_rate.to_radians() * STEP;
        oyster.yaw = turn_between(0.0, oyster.yaw - turn);
        oyster.effort = actions.movement().y.max(figures.creep);
        let thrust = self.growth.thrust.min(figures.top_speed * damping) * oyster.effort;
        // Damping pulls towards rest, and this turns that into a pull towards the water's own velocity.
        let force = forward(oyster.yaw) * thrust + self.arena.flow_at(oyster.position) * damping;
        let unhindered = (oyster.velocity + force * STEP) / (1.0 + damping * STEP);
        let [position, velocity] = self.body.step([oyster.position, oyster.velocity], force, damping);
        oyster.position = self.arena.confined(position, figures.radius * 0.9);
        oyster.velocity = velocity.cap_magnitude(figures.top_speed);
        let force = (velocity - unhindered).norm();
        events.extend((force > LEAST_BUMP).then_some(Event::Bumped { force }));
    }

    fn spawn(&mut self, events: &mut Vec<Event>) {
        let (figures, kinds) = (&self.tuning.spawning, &self.tuning.crabs);
        for (spawner, &at) in self.spawners.iter_mut().zip(&self.arena.spawners) {
            if !spawner.step(figures, self.scaling.numbers) || self.crabs.len() >= figures.most_crabs as usize
            {
                continue;
            }
            let due = kinds.iter().enumerate().filter(|(_, kind)| seconds_in(self.clock) >= kind.from_time);
            let kind = self.dice.weighted(due.map(|(index, kind)| (index, kind.weight))).unwrap_or(0);
            self.crabs.push(Crab {
                id: self.tally.crabs_spawned,
                kind,
                position: at,
                velocity: Vec2::zeros(),
                yaw: yaw_of(self.oyster.position - at),
                speed: self.dice.between(kinds[kind].min_speed, kinds[kind].max_speed) * self.scaling.pace,
                toughness: kinds[kind].toughness,
                gait: Gait::Digging,
                timer: ticks_in(figures.dig_time),
            });
            self.tally.crabs_spawned += 1;
            events.push(Event::Spawned { at });
        }
    }

    fn shoot(&mut self, fires: bool, events: &mut Vec<Event>) {
        let had_pearl = self.has_pearl();
        self.oyster.reload.0 = self.oyster.reload.0.saturating_sub(1);
        if fires && self.has_pearl() {
            let (oyster, steps) = (&mut self.oyster, ticks_in(self.growth.cooldown).max(1));
            oyster.reload = (steps, steps);
            self.pearl = Some(Pearl::new(
                oyster.position,
                forward(oyster.yaw),
                self.growth.pierce,
                &self.arena,
                &self.tuning,
            ));
            self.tally.pearls_fired += 1;
            events.push(Event::Fired);
        } else if fires {
            events.push(Event::Puffed);
        }
        let first_new = events.len();
        self.pearl.take_if(|pearl| !pearl.fly(&mut self.crabs, &self.tuning, events));
        for index in first_new..events.len() {
            if let Event::Destroyed { at, kind, points, streak, .. } = events[index] {
                self.score = self.score.saturating_add(points);
                self.tally.crabs_destroyed += 1;
                self.tally.best_streak = self.tally.best_streak.max(streak);
                if self.dice.percent(self.tuning.drops.chance_at(self.clock)) {
                    self.drops.push(DroppedShell { position: at, age: 0 });
                    events.push(Event::Dropped { at });
                }
                if self.growth.earn(self.tuning.crabs[kind].experience, &self.tuning.growth) {
                    events.push(Event::LevelledUp);
                }
            }
        }
        events.extend((self.has_pearl() && !had_pearl).then_some(Event::PearlReady));
    }

    fn gather_shells(&mut self, events: &mut Vec<Event>) {
        let (oyster, figures) = (&mut self.oyster, &self.tuning.drops);
        self.drops.retain_mut(|shell| {
            shell.age += 1;
            let is_reached =
                (shell.position - oyster.position).norm() < figures.reach + self.tuning.oyster.radius;
            if is_reached {
                let mended = oyster.shells < self.tuning.oyster.shells;
                oyster.shells += u32::from(mended);
                self.score = self.score.saturating_add(figures.points);
                self.tally.shells_collected += 1;
                events.push(Event::Collected { at: shell.position, points: figures.points, mended });
            }
            !is_reached && shell.age < ticks_in(figures.stay_time + figures.blink_time)
        });
    }

    fn suffer_pinches(&mut self, events: &mut Vec<Event>) {
        let (oyster, figures) = (&mut self.oyster, &self.tuning.oyster);
        oyster.grace = oyster.grace.saturating_sub(1);
        for crab in self.crabs.iter_mut().filter(|crab| crab.can_pinch()) {
            let away = oyster.position - crab.position;
            if away.norm() >= figures.radius + self.tuning.crabs[crab.kind].radius {
                continue;
            }
            crab.begin(Gait::Stopped, self.tuning.spawning.stop_time);
            if oyster.grace > 0 {
                continue;
            }
            self.tally.hits_taken += 1;
            oyster.grace = ticks_in(figures.grace_time);
            oyster.velocity =
                (oyster.velocity + unit(away) * figures.knockback).cap_magnitude(figures.top_speed);
            events.push(Event::Hit { from: crab.position });
            match oyster.shells.checked_sub(1) {
                Some(shells) => oyster.shells = shells,
                None => {
                    self.outcome = Outcome::Lost;
                    events.push(Event::Lost);
                }
            }
        }
    }
}
