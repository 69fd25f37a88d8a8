//! Firing, and all that follows from a shot: shards, sparks, blasts and the rewards of each kill.

use super::{pearl::Water, DroppedShell, Event, Habit, Pearl, Power, ShellShot};
use crate::{
    ground::{forward, unit, yaw_of, Vec2},
    seconds_in, ticks_in,
};
use std::f32::consts::TAU;

const MOST_PEARLS: usize = 64;
/// In metres: the reach of a jellyfish's shock and of a spark, and the radius of a puffer's and of a mine's blast.
const SHOCK: f32 = 3.6;
pub const PUFFER_BLAST: f32 = 2.9;
const MINE_BLAST: f32 = 1.8;
const MOON_ORBIT: f32 = 2.0;
/// Seconds for which the moons are gone after one has struck.
const MOON_REST: f32 = 2.5;
/// Seconds in which a held pearl gains one pierce.
const RIPENING: f32 = 0.2;

impl ShellShot {
    /// The pierce of a pearl fired now.
    pub fn pierce(&self) -> u32 {
        let ripeness =
            ((seconds_in(self.oyster.held) / RIPENING) as u32).min(self.charms.count(Power::Ripening));
        self.growth.pierce.saturating_add(ripeness + self.charms.count(Power::Cannonball))
    }

    pub fn moons(&self) -> impl Iterator<Item = Vec2> + '_ {
        let count = self.charms.count(Power::Moon) * u32::from(self.oyster.moon_rest == 0);
        let turn = move |index: u32| 3.5 * seconds_in(self.clock) + TAU * index as f32 / count as f32;
        (0..count).map(move |index| self.oyster.position + forward(turn(index)) * MOON_ORBIT)
    }

    pub(super) fn shoot(&mut self, fires: bool, events: &mut Vec<Event>) {
        let (had_pearl, first_new) = (self.has_pearl(), events.len());
        self.oyster.reload.0 = self.oyster.reload.0.saturating_sub(1);
        self.oyster.held = if had_pearl { self.oyster.held + 1 } else { 0 };
        if fires && self.has_pearl() {
            self.fire(events);
        } else if fires {
            events.push(Event::Puffed);
        }
        for mut pearl in std::mem::take(&mut self.pearls) {
            let (streak, Self { arena, tuning, charms, crabs, oyster, .. }) = (pearl.streak, &mut *self);
            let flies_on =
                pearl.fly(&mut Water { arena, tuning, charms, oyster: oyster.position, crabs, events });
            if pearl.is_whole {
                self.follow_up(&pearl, streak, flies_on, events);
            }
            self.pearls.extend(flies_on.then_some(pearl));
        }
        self.spring_traps(events);
        while let Some(index) = self.crabs.iter().position(|crab| crab.toughness == 0) {
            events.push(self.crabs.remove(index).destroyed(1, Vec2::zeros(), &self.tuning));
        }
        // A kill may set off more, so the list grows as it is read.
        let mut next = first_new;
        while let Some(event) = events.get(next) {
            if let Event::Destroyed { at, kind, points, streak, .. } = *event {
                self.reward(at, kind, points, streak, events);
                self.break_open(at, kind, streak, events);
            }
            next += 1;
        }
        events.extend((self.has_pearl() && !had_pearl).then_some(Event::PearlReady));
    }

    fn pearl_towards(&self, from: Vec2, yaw: f32, pierce: u32) -> Pearl {
        Pearl::new(from, forward(yaw), pierce, &self.arena, &self.tuning)
    }

    pub(super) fn scatter_shards(&mut self, from: Vec2, yaws: impl IntoIterator<Item = f32>, pierce: u32) {
        for yaw in yaws.into_iter().take(MOST_PEARLS.saturating_sub(self.pearls.len())) {
            self.pearls.push(self.pearl_towards(from, yaw, pierce).shard());
        }
    }

    fn fire(&mut self, events: &mut Vec<Event>) {
        let (from, yaw, steps) =
            (self.oyster.position, self.oyster.yaw, ticks_in(self.growth.cooldown).max(1));
        let mut pearl = self.pearl_towards(from, yaw, self.pierce());
        if self.charms.count(Power::Cannonball) > 0 {
            (pearl.speed, pearl.radius) = (pearl.speed * 0.6, pearl.radius * 1.5);
        }
        self.pearls.push(pearl);
        let sides = (1..=self.charms.count(Power::Twins))
            .flat_map(|pair| [-0.3, 0.3].map(|turn| yaw + turn * pair as f32));
        self.scatter_shards(from, sides, 1);
        let stern = self.charms.count(Power::Stern);
        self.scatter_shards(
            from,
            [-0.2, 0.2].map(|turn| yaw + TAU / 2.0 + turn).into_iter().filter(|_| stern > 0),
            stern,
        );
        self.mines.push(from);
        self.mines.drain(..self.mines.len().saturating_sub(self.charms.count(Power::Seed) as usize));
        (self.oyster.reload, self.oyster.held) = ((steps, steps), 0);
        self.tally.pearls_fired += 1;
        events.push(Event::Fired);
    }

    /// Works the charms that answer a whole pearl's kills and its end. `before` is its streak before this step.
    fn follow_up(&mut self, pearl: &Pearl, before: u32, flies_on: bool, events: &mut Vec<Event>) {
        if before == 0 && pearl.streak > 0 {
            let (count, yaw) = (self.charms.count(Power::Shatter), yaw_of(pearl.heading));
            self.scatter_shards(
                pearl.position,
                (0..count).map(|shard| yaw + TAU * (shard as f32 + 0.5) / count as f32),
                1,
            );
            let mut from = pearl.position;
            for leap in 1..=self.charms.count(Power::Spark) {
                let gap = |index: usize| (self.crabs[index].position - from).norm();
                let nearest = self.prey_within(from, SHOCK).min_by(|&a, &b| gap(a).total_cmp(&gap(b)));
                let Some(index) = nearest else { break };
                let to = self.crabs[index].position;
                events.push(Event::Spark { from: std::mem::replace(&mut from, to), to });
                self.hurt(index, 1, pearl.streak + leap, to, events);
            }
        }
        let encores = pearl.streak.saturating_sub(before.max(1)) as f32;
        self.oyster.reload.0 =
            self.oyster.reload.0.saturating_sub(ticks_in(encores * self.charms.strength(Power::Encore)));
        let radius = self.charms.strength(Power::DepthCharge);
        if !flies_on && radius > 0.0 {
            events.push(Event::Blast { at: pearl.position, radius });
            self.hurt_all(pearl.position, radius, 1, pearl.streak, events);
        }
    }

    fn spring_traps(&mut self, events: &mut Vec<Event>) {
        self.oyster.moon_rest = self.oyster.moon_rest.saturating_sub(1);
        let struck = self.moons().find_map(|moon| self.prey_within(moon, 0.5).next());
        if let Some(index) = struck {
            self.oyster.moon_rest = ticks_in(MOON_REST / self.charms.strength(Power::Moon));
            self.hurt(index, 1, 1, self.oyster.position, events);
        }
        while let Some(sprung) =
            self.mines.iter().position(|&mine| self.prey_within(mine, 0.5).next().is_some())
        {
            let at = self.mines.remove(sprung);
            events.push(Event::Blast { at, radius: MINE_BLAST });
            self.hurt_all(at, MINE_BLAST, 1, 0, events);
        }
    }

    fn prey_within(&self, at: Vec2, radius: f32) -> impl Iterator<Item = usize> + '_ {
        (0..self.crabs.len()).filter(move |&index| {
            let (crab, kind) = (&self.crabs[index], &self.tuning.crabs[self.crabs[index].kind]);
            crab.is_prey(kind) && (crab.position - at).norm() < radius + kind.radius
        })
    }

    fn hurt(&mut self, index: usize, damage: u32, streak: u32, from: Vec2, events: &mut Vec<Event>) {
        let crab = &mut self.crabs[index];
        crab.toughness = crab.toughness.saturating_sub(damage);
        let (dented, heading) =
            (Event::Dented { crab: crab.id, at: crab.position }, unit(crab.position - from));
        events.push(if crab.toughness > 0 {
            dented
        } else {
            self.crabs.remove(index).destroyed(streak, heading, &self.tuning)
        });
    }

    fn hurt_all(&mut self, at: Vec2, radius: f32, damage: u32, streak: u32, events: &mut Vec<Event>) {
        for index in Vec::from_iter(self.prey_within(at, radius)).into_iter().rev() {
            self.hurt(index, damage, streak + 1, at, events);
        }
    }

    fn reward(&mut self, at: Vec2, kind: usize, points: u32, streak: u32, events: &mut Vec<Event>) {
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

    /// Carries out what a kind of creature does as it breaks.
    fn break_open(&mut self, at: Vec2, kind: usize, streak: u32, events: &mut Vec<Event>) {
        match self.tuning.crabs[kind].habit {
            Habit::Chains => {
                events.extend(
                    self.prey_within(at, SHOCK)
                        .map(|index| Event::Spark { from: at, to: self.crabs[index].position }),
                );
                self.hurt_all(at, SHOCK, 1, streak, events);
            }
            Habit::Explodes => {
                events.push(Event::Blast { at, radius: PUFFER_BLAST });
                self.hurt_all(at, PUFFER_BLAST, 3, streak, events);
                if (self.oyster.position - at).norm() < PUFFER_BLAST {
                    self.suffer(at, events);
                }
            }
            Habit::Hatches => {
                let Some(young) = self.tuning.kind_of(&self.tuning.crabs[kind].offspring) else { return };
                (0..3).for_each(|index| self.add_crab(young, at + forward(2.1 * index as f32) * 0.7, events));
            }
            _ => {}
        }
    }
}
