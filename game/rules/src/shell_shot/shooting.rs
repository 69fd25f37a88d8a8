//! Firing, and all that follows from a shot: shards, sparks, blasts and the rewards of each kill.

use super::{pearl::Water, DroppedShell, Event, Habit, Pearl, Power, ShellShot};
use crate::{
    ground::{forward, unit, yaw_of, Vec2},
    seconds_in, ticks_in, MOST_PLAYERS,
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
    pub fn pierce(&self, player: usize) -> u32 {
        let ripeness = ((seconds_in(self.oysters[player].held) / RIPENING) as u32)
            .min(self.charms.count(Power::Ripening));
        self.growth.pierce.saturating_add(ripeness + self.charms.count(Power::Cannonball))
    }

    pub fn moons(&self, player: usize) -> impl Iterator<Item = Vec2> + '_ {
        let oyster = &self.oysters[player];
        let count =
            self.charms.count(Power::Moon) * u32::from(oyster.moon_rest == 0 && !oyster.teammate.is_down());
        let turn = move |index: u32| 3.5 * seconds_in(self.clock) + TAU * index as f32 / count as f32;
        (0..count).map(move |index| oyster.position + forward(turn(index)) * MOON_ORBIT)
    }

    pub(super) fn shoot(&mut self, events: &mut Vec<Event>) {
        let had_pearl: [_; MOST_PLAYERS] =
            std::array::from_fn(|player| player < self.oysters.len() && self.has_pearl(player));
        for (player, &had_pearl) in had_pearl.iter().enumerate().take(self.oysters.len()) {
            self.shoot_for(player, had_pearl, events);
            events.extend(
                (self.has_pearl(player) && !had_pearl).then_some(Event::PearlReady { oyster: player }),
            );
        }
    }

    /// One oyster's shot, its pearls and traps, and all that they set off, for which it gets the points.
    fn shoot_for(&mut self, player: usize, had_pearl: bool, events: &mut Vec<Event>) {
        let (first_new, oyster) = (events.len(), &mut self.oysters[player]);
        oyster.reload.0 = oyster.reload.0.saturating_sub(1);
        oyster.held = if had_pearl { oyster.held + 1 } else { 0 };
        match oyster.fires() {
            true if self.has_pearl(player) => self.fire(player, events),
            true => events.push(Event::Puffed { oyster: player }),
            false => {}
        }
        for mut pearl in Vec::from_iter(self.pearls.extract_if(.., |pearl| pearl.owner == player)) {
            let (streak, from, Self { arena, tuning, charms, crabs, oysters, .. }) =
                (pearl.streak, pearl.position, &mut *self);
            let flies_on = pearl.fly(&mut Water {
                arena,
                tuning,
                charms,
                oyster: oysters[player].position,
                crabs,
                events,
            }) & !self.strike_rival(&pearl, from, events);
            if pearl.is_whole {
                self.follow_up(&pearl, streak, flies_on, events);
            }
            self.pearls.extend(flies_on.then_some(pearl));
        }
        self.spring_traps(player, events);
        while let Some(index) = self.crabs.iter().position(|crab| crab.toughness == 0) {
            events.push(self.crabs.remove(index).destroyed(1, Vec2::zeros(), &self.tuning));
        }
        // A kill may set off more, so the list grows as it is read.
        let mut next = first_new;
        while let Some(event) = events.get(next) {
            if let Event::Destroyed { at, kind, points, streak, .. } = *event {
                self.credit(player, points);
                self.reward(at, kind, streak, events);
                self.break_open(at, kind, streak, events);
            }
            next += 1;
        }
    }

    pub(super) fn credit(&mut self, player: usize, points: u32) {
        for score in [&mut self.score, &mut self.oysters[player].teammate.score] {
            *score = score.saturating_add(points);
        }
    }

    fn pearl_towards(&self, owner: usize, from: Vec2, yaw: f32, pierce: u32) -> Pearl {
        let mut pearl = Pearl::new(from, forward(yaw), pierce, &self.arena, &self.tuning);
        pearl.owner = owner;
        pearl
    }

    pub(super) fn scatter_shards(
        &mut self,
        owner: usize,
        from: Vec2,
        yaws: impl IntoIterator<Item = f32>,
        pierce: u32,
    ) {
        for yaw in yaws.into_iter().take((MOST_PEARLS * self.oysters.len()).saturating_sub(self.pearls.len()))
        {
            self.pearls.push(self.pearl_towards(owner, from, yaw, pierce).shard());
        }
    }

    fn fire(&mut self, player: usize, events: &mut Vec<Event>) {
        let (from, yaw, steps) =
            (self.oysters[player].position, self.oysters[player].yaw, ticks_in(self.growth.cooldown).max(1));
        let mut pearl = self.pearl_towards(player, from, yaw, self.pierce(player));
        if self.charms.count(Power::Cannonball) > 0 {
            (pearl.speed, pearl.radius) = (pearl.speed * 0.6, pearl.radius * 1.5);
        }
        self.pearls.push(pearl);
        let sides = (1..=self.charms.count(Power::Twins))
            .flat_map(|pair| [-0.3, 0.3].map(|turn| yaw + turn * pair as f32));
        self.scatter_shards(player, from, sides, 1);
        let stern = self.charms.count(Power::Stern);
        self.scatter_shards(
            player,
            from,
            [-0.2, 0.2].map(|turn| yaw + TAU / 2.0 + turn).into_iter().filter(|_| stern > 0),
            stern,
        );
        self.mines.push((from, player));
        let laid = self.mines.iter().filter(|mine| mine.1 == player).count();
        self.mines
            .extract_if(.., |mine| mine.1 == player)
            .take(laid.saturating_sub(self.charms.count(Power::Seed) as usize))
            .for_each(drop);
        (self.oysters[player].reload, self.oysters[player].held) = ((steps, steps), 0);
        self.tally.pearls_fired += 1;
        events.push(Event::Fired { oyster: player });
    }

    /// Works the charms that answer a whole pearl's kills and its end. `before` is its streak before this step.
    fn follow_up(&mut self, pearl: &Pearl, before: u32, flies_on: bool, events: &mut Vec<Event>) {
        if before == 0 && pearl.streak > 0 {
            let (count, yaw) = (self.charms.count(Power::Shatter), yaw_of(pearl.heading));
            self.scatter_shards(
                pearl.owner,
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
        let reload = &mut self.oysters[pearl.owner].reload.0;
        *reload = reload.saturating_sub(ticks_in(encores * self.charms.strength(Power::Encore)));
        let radius = self.charms.strength(Power::DepthCharge);
        if !flies_on && radius > 0.0 {
            events.push(Event::Blast { at: pearl.position, radius });
            self.hurt_all(pearl.position, radius, 1, pearl.streak, events);
        }
    }

    fn spring_traps(&mut self, player: usize, events: &mut Vec<Event>) {
        self.oysters[player].moon_rest = self.oysters[player].moon_rest.saturating_sub(1);
        let struck = self.moons(player).find_map(|moon| self.prey_within(moon, 0.5).next());
        if let Some(index) = struck {
            self.oysters[player].moon_rest = ticks_in(MOON_REST / self.charms.strength(Power::Moon));
            self.hurt(index, 1, 1, self.oysters[player].position, events);
        }
        while let Some(sprung) = self
            .mines
            .iter()
            .position(|&(mine, owner)| owner == player && self.prey_within(mine, 0.5).next().is_some())
        {
            let (at, _) = self.mines.remove(sprung);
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

    fn reward(&mut self, at: Vec2, kind: usize, streak: u32, events: &mut Vec<Event>) {
        self.tally.crabs_destroyed += 1;
        self.tally.best_streak = self.tally.best_streak.max(streak);
        if self.dice.percent(self.tuning.drops.chance_at(self.clock)) {
            self.drops.push(DroppedShell { position: at, age: 0 });
            events.push(Event::Dropped { at });
        }
        if !self.is_versus() && self.growth.earn(self.tuning.crabs[kind].experience, &self.tuning.growth) {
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
                self.suffer_where(at, |oyster| (oyster - at).norm() < PUFFER_BLAST, events);
            }
            Habit::Hatches => {
                let Some(young) = self.tuning.kind_of(&self.tuning.crabs[kind].offspring) else { return };
                (0..3).for_each(|index| self.add_crab(young, at + forward(2.1 * index as f32) * 0.7, events));
            }
            _ => {}
        }
    }
}
