//! The state of a Shell Shot run, and how one step advances it.

use super::{
    body::Body, crab, distance_field::DistanceField, spawner::Spawner, Arena, Charms, Crab, Event, Gait,
    Growth, Habit, Pearl, Power, ShellShotTuning, Upgrade, Voyage,
};
use crate::{
    dice::Dice,
    ground::{forward, turn_between, unit, yaw_of, Vec2},
    saved_state::saved_fields,
    seconds_in, ticks_in, Actions, Button, Difficulty, Outcome, RunOptions, SavedState, Scaling, STEP,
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
    /// Steps for which a ready pearl has been held, and steps until the moons are back.
    pub held: u32,
    pub moon_rest: u32,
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

/// A creature's shot.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bubble {
    pub position: Vec2,
    pub velocity: Vec2,
}

impl Bubble {
    pub const RADIUS: f32 = 0.3;
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub bosses_killed: u32,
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
    pub charms: Charms,
    pub voyage: Voyage,
    pub pearls: Vec<Pearl>,
    pub mines: Vec<Vec2>,
    pub bubbles: Vec<Bubble>,
    /// The living crabs, sorted by id.
    pub crabs: Vec<Crab>,
    pub drops: Vec<DroppedShell>,
    /// The cards that a voyage has dealt for the choice that is due.
    dealt: Option<[Upgrade; 3]>,
    pub(super) scaling: Scaling,
    spawners: Vec<Spawner>,
    before: Actions,
    pub(super) dice: Dice,
    #[serde(skip)]
    arenas: Vec<Arena>,
    #[serde(skip)]
    body: Body,
    #[serde(skip)]
    distance_field: DistanceField,
}

impl ShellShot {
    saved_fields! {
        saved: outcome, ticks, clock, score, tally, oyster, growth, charms, voyage, pearls, mines, bubbles,
            crabs, drops, dealt, scaling, spawners, before, dice;
        rebuilt: arena, arenas, tuning, body, distance_field;
    }

    pub fn restore(&mut self, saved: &SavedState) -> Result<(), String> {
        self.restore_fields(saved)?;
        self.enter_arena();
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
                held: 0,
                moon_rest: 0,
            },
            growth: Growth::new(&tuning),
            charms: Charms::new(tuning.voyage.as_ref().map_or(0, |voyage| voyage.charms.len()), 0),
            voyage: Voyage::default(),
            pearls: Vec::new(),
            mines: Vec::new(),
            bubbles: Vec::new(),
            dealt: None,
            arenas: Vec::new(),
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

    /// Starts a run in a level of several arenas, of which there must be at least one.
    pub fn across(arenas: Vec<Arena>, tuning: ShellShotTuning, options: RunOptions, seed: u64) -> Self {
        let mut game = Self::new(arenas[0].clone(), tuning, options.difficulty, seed);
        game.arenas = arenas;
        if let Some(voyage) = &game.tuning.voyage {
            let first = (options.chapter.saturating_sub(1) as usize).min(voyage.dives.len() - 1);
            game.tuning.oyster.shells +=
                voyage.easy_shells * u32::from(options.difficulty == Difficulty::Easy);
            game.oyster.shells = game.tuning.oyster.shells;
            game.charms = Charms::new(voyage.charms.len(), options.locked);
            // A later start makes up most of the cards that the dives before it would have given.
            game.growth.choices_due = first as u32 * 3 / 2;
            game.begin_dive(first);
            game.deal();
        }
        game
    }

    /// Moves to the arena of the dive under way. Returns whether that is another one.
    pub(super) fn enter_arena(&mut self) -> bool {
        let named = self.dive().and_then(|dive| self.arenas.iter().find(|arena| arena.name == dive.arena));
        let Some(arena) = named.filter(|arena| arena.name != self.arena.name).cloned() else { return false };
        self.body = Body::new(&arena, self.tuning.oyster.radius);
        self.distance_field = DistanceField::new(&arena, self.tuning.widest_crab());
        self.arena = arena;
        true
    }

    /// The upgrades to choose from. While there are any, only a choice moves the run on.
    pub fn offer(&self) -> Option<[Upgrade; 3]> {
        let first = if self.oyster.shells < self.most_shells() { Upgrade::Mend } else { Upgrade::Speed };
        (self.growth.choices_due > 0 && self.outcome == Outcome::Running).then_some(self.dealt.unwrap_or([
            first,
            Upgrade::Cooldown,
            Upgrade::Pierce,
        ]))
    }

    fn deal(&mut self) {
        if let Some(voyage) = self.tuning.voyage.as_ref().filter(|_| self.growth.choices_due > 0) {
            self.dealt = Some(self.charms.deal(
                &voyage.charms,
                self.oyster.shells < self.most_shells(),
                &mut self.dice,
            ));
        }
    }

    pub fn most_shells(&self) -> u32 {
        self.tuning.oyster.shells + self.charms.count(Power::Carapace)
    }

    /// On a voyage, a pearl that charms keep flying does not hold up the next.
    pub fn has_pearl(&self) -> bool {
        self.oyster.reload.0 == 0 && (self.pearls.is_empty() || self.tuning.voyage.is_some())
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
        // A dive sets the tide, which a restored run must have before the oyster moves.
        if self.tuning.voyage.is_some() {
            self.sail(events);
        }
        self.swim(actions, events);
        if self.tuning.voyage.is_none() {
            self.spawn(events);
        }
        let first_new = events.len();
        for crab in &mut self.crabs {
            crab.step(
                &self.tuning.crabs[crab.kind],
                self.oyster.position,
                &self.arena,
                &mut self.distance_field,
                events,
            );
        }
        self.bubbles.extend(events[first_new..].iter().filter_map(|event| match *event {
            Event::Spat { from, velocity } => {
                Some(Bubble { position: from, velocity: velocity * self.scaling.pace })
            }
            _ => None,
        }));
        crab::spread(&mut self.crabs, &self.tuning.crabs, &self.arena);
        self.gather_shells(events);
        self.shoot(actions.presses(Button::Fire, before), events);
        self.suffer_pinches(events);
        self.clock += 1;
        self.deal();
    }

    fn take(&mut self, upgrade: Upgrade, events: &mut Vec<Event>) {
        self.growth = self.growth.with(upgrade, &self.tuning.growth);
        self.growth.choices_due -= 1;
        let most_before = self.most_shells();
        if let (Upgrade::Charm(index), Some(voyage)) = (upgrade, &self.tuning.voyage) {
            self.charms.take(index, &voyage.charms[index]);
        }
        self.oyster.shells += u32::from(upgrade == Upgrade::Mend) + self.most_shells() - most_before;
        self.deal();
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
        for index in 0..self.spawners.len() {
            let is_due = self.spawners[index].step(&self.tuning.spawning, self.scaling.numbers);
            if is_due && self.crabs.len() < self.tuning.spawning.most_crabs as usize {
                let due = self
                    .tuning
                    .crabs
                    .iter()
                    .enumerate()
                    .filter(|(_, kind)| seconds_in(self.clock) >= kind.from_time);
                let kind = self.dice.weighted(due.map(|(index, kind)| (index, kind.weight))).unwrap_or(0);
                self.add_crab(kind, self.arena.spawners[index], events);
            }
        }
    }

    pub(super) fn add_crab(&mut self, kind: usize, at: Vec2, events: &mut Vec<Event>) {
        let figures = &self.tuning.crabs[kind];
        let toughness = match figures.habit {
            Habit::Boss => (figures.toughness as f32 * self.scaling.numbers).ceil() as u32,
            _ if self.crabs.len() >= self.tuning.spawning.most_crabs as usize => return,
            _ => figures.toughness,
        };
        self.crabs.push(Crab {
            id: self.tally.crabs_spawned,
            kind,
            position: at,
            velocity: Vec2::zeros(),
            yaw: yaw_of(self.oyster.position - at),
            speed: self.dice.between(figures.min_speed, figures.max_speed) * self.scaling.pace,
            toughness,
            full_toughness: toughness,
            gait: Gait::Digging,
            timer: ticks_in(self.tuning.spawning.dig_time),
        });
        self.tally.crabs_spawned += 1;
        events.push(Event::Spawned { at });
    }

    fn gather_shells(&mut self, events: &mut Vec<Event>) {
        let (most, oyster, figures) = (self.most_shells(), &mut self.oyster, &self.tuning.drops);
        self.drops.retain_mut(|shell| {
            shell.age += 1;
            let is_reached =
                (shell.position - oyster.position).norm() < figures.reach + self.tuning.oyster.radius;
            if is_reached {
                let mended = oyster.shells < most;
                oyster.shells += u32::from(mended);
                self.score = self.score.saturating_add(figures.points);
                self.tally.shells_collected += 1;
                events.push(Event::Collected { at: shell.position, points: figures.points, mended });
            }
            !is_reached && shell.age < ticks_in(figures.stay_time + figures.blink_time)
        });
    }

    fn suffer_pinches(&mut self, events: &mut Vec<Event>) {
        self.oyster.grace = self.oyster.grace.saturating_sub(1);
        let (oyster, radius, mut first) = (self.oyster.position, self.tuning.oyster.radius, None);
        for crab in &mut self.crabs {
            let kind = &self.tuning.crabs[crab.kind];
            if crab.can_pinch(kind) && (oyster - crab.position).norm() < radius + kind.radius {
                if kind.habit != Habit::Boss {
                    crab.begin(Gait::Stopped, self.tuning.spawning.stop_time);
                }
                first = first.or(Some(crab.position));
            }
        }
        self.bubbles.retain_mut(|bubble| {
            bubble.position += bubble.velocity * STEP;
            let lands = (oyster - bubble.position).norm() < radius * 0.7 + Bubble::RADIUS;
            first = first.or(lands.then_some(bubble.position));
            !lands && self.arena.clearance(bubble.position) > 0.0
        });
        first.into_iter().for_each(|from| self.suffer(from, events));
    }

    /// Costs the oyster a shell, unless it is still safe from the last hit.
    pub(super) fn suffer(&mut self, from: Vec2, events: &mut Vec<Event>) {
        let (oyster, figures) = (&mut self.oyster, &self.tuning.oyster);
        if oyster.grace > 0 {
            return;
        }
        self.tally.hits_taken += 1;
        self.voyage.was_hit = true;
        oyster.grace = ticks_in(figures.grace_time);
        oyster.velocity = (oyster.velocity + unit(oyster.position - from) * figures.knockback)
            .cap_magnitude(figures.top_speed);
        events.push(Event::Hit { from });
        match oyster.shells.checked_sub(1) {
            Some(shells) => oyster.shells = shells,
            None => {
                self.outcome = Outcome::Lost;
                events.push(Event::Lost);
            }
        }
        if self.charms.count(Power::Carapace) > 0 {
            self.scatter_shards(
                self.oyster.position,
                (0..10).map(|shard| shard as f32 * std::f32::consts::TAU / 10.0),
                2,
            );
        }
    }
}
