//! The state of a Shell Shot run, and how one step advances it.

use super::{
    body::Body, crab, distance_field::DistanceField, spawner::Spawner, Arena, Charms, Crab, Event, Gait,
    Growth, Habit, Oyster, Pearl, Power, ShellShotTuning, Upgrade, Versus, Voyage,
};
use crate::{
    dice::Dice,
    ground::{yaw_of, Vec2},
    saved_state::saved_fields,
    seconds_in, ticks_in,
    together::{nearest_standing, standing},
    AllActions, Difficulty, Outcome, RunOptions, SavedState, Scaling,
};
use serde::{Deserialize, Serialize};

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
    /// One for each player. They share the upgrades and charms. `bodies` and `distance_fields` are in the same order.
    pub oysters: Vec<Oyster>,
    pub versus: Versus,
    pub growth: Growth,
    pub charms: Charms,
    pub voyage: Voyage,
    pub pearls: Vec<Pearl>,
    /// Each mine, and the oyster that laid it.
    pub mines: Vec<(Vec2, usize)>,
    pub bubbles: Vec<Bubble>,
    /// The living crabs, sorted by id.
    pub crabs: Vec<Crab>,
    pub drops: Vec<DroppedShell>,
    /// The cards that a voyage has dealt for the choice that is due.
    dealt: Option<[Upgrade; 3]>,
    pub(super) scaling: Scaling,
    pub(super) spawners: Vec<Spawner>,
    pub(super) dice: Dice,
    #[serde(skip)]
    arenas: Vec<Arena>,
    #[serde(skip)]
    pub(super) bodies: Vec<Body>,
    #[serde(skip)]
    distance_fields: Vec<DistanceField>,
}

impl ShellShot {
    saved_fields! {
        saved: outcome, ticks, clock, score, tally, oysters, versus, growth, charms, voyage, pearls, mines, bubbles,
            crabs, drops, dealt, scaling, spawners, dice;
        rebuilt: arena, arenas, tuning, bodies, distance_fields;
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
            oysters: vec![Oyster::new(&arena, tuning.oyster.shells)],
            versus: Versus::default(),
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
            dice: Dice::new(seed),
            bodies: vec![Body::new(&arena, tuning.oyster.radius)],
            distance_fields: vec![DistanceField::new(&arena, tuning.widest_crab())],
            arena,
            tuning,
        }
    }

    /// Starts a run in a level of several arenas, of which there must be at least one.
    pub fn across(arenas: Vec<Arena>, tuning: ShellShotTuning, options: RunOptions, seed: u64) -> Self {
        let mut game = Self::new(arenas[0].clone(), tuning, options.difficulty, seed);
        game.arenas = arenas;
        if options.friends > 0 {
            game.seat(options.players());
        }
        if let Some(voyage) = &game.tuning.voyage {
            let first = (options.chapter.saturating_sub(1) as usize).min(voyage.dives.len() - 1);
            game.tuning.oyster.shells +=
                voyage.easy_shells * u32::from(options.difficulty == Difficulty::Easy);
            game.oysters.iter_mut().for_each(|oyster| oyster.shells = game.tuning.oyster.shells);
            game.charms = Charms::new(voyage.charms.len(), options.locked);
            // A later start makes up most of the cards that the dives before it would have given.
            game.growth.choices_due = first as u32 * 3 / 2;
            game.begin_dive(first);
            game.deal();
        }
        game
    }

    fn seat(&mut self, players: usize) {
        let [crowd, _] = self.tuning.together.factors(players);
        (self.scaling.numbers, self.growth.need) = (self.scaling.numbers * crowd, self.growth.need * crowd);
        self.oysters.resize(players, self.oysters[0].clone());
        self.fit_to_arena();
        self.line_up();
    }

    fn fit_to_arena(&mut self) {
        self.bodies =
            self.oysters.iter().map(|_| Body::new(&self.arena, self.tuning.oyster.radius)).collect();
        self.distance_fields =
            self.oysters.iter().map(|_| DistanceField::new(&self.arena, self.tuning.widest_crab())).collect();
    }

    /// Moves to the arena of the dive under way. Returns whether that is another one.
    pub(super) fn enter_arena(&mut self) -> bool {
        let named = self.dive().and_then(|dive| self.arenas.iter().find(|arena| arena.name == dive.arena));
        let Some(arena) = named.filter(|arena| arena.name != self.arena.name).cloned() else { return false };
        self.arena = arena;
        self.fit_to_arena();
        true
    }

    /// The upgrades to choose from. While there are any, only a choice moves the run on.
    pub fn offer(&self) -> Option<[Upgrade; 3]> {
        let first = if self.needs_mending() { Upgrade::Mend } else { Upgrade::Speed };
        (self.growth.choices_due > 0 && self.outcome == Outcome::Running).then_some(self.dealt.unwrap_or([
            first,
            Upgrade::Cooldown,
            Upgrade::Pierce,
        ]))
    }

    fn deal(&mut self) {
        if let Some(voyage) = self.tuning.voyage.as_ref().filter(|_| self.growth.choices_due > 0) {
            self.dealt = Some(self.charms.deal(&voyage.charms, self.needs_mending(), &mut self.dice));
        }
    }

    fn needs_mending(&self) -> bool {
        standing(&self.oysters).any(|(_, oyster)| oyster.shells < self.most_shells())
    }

    /// The oyster whose player picks the next upgrade.
    pub fn chooser(&self) -> usize {
        self.growth.turns % self.oysters.len()
    }

    pub fn most_shells(&self) -> u32 {
        self.tuning.oyster.shells + self.charms.count(Power::Carapace)
    }

    /// On a voyage, a pearl that charms keep flying does not hold up the next.
    pub fn has_pearl(&self, player: usize) -> bool {
        let (oyster, is_home) =
            (&self.oysters[player], self.pearls.iter().all(|pearl| pearl.owner != player));
        oyster.reload.0 == 0 && !oyster.teammate.is_down() && (is_home || self.tuning.voyage.is_some())
    }

    pub fn is_blinking(&self, shell: &DroppedShell) -> bool {
        shell.age >= ticks_in(self.tuning.drops.stay_time)
    }

    pub fn step(&mut self, actions: impl Into<AllActions>, events: &mut Vec<Event>) {
        self.advance(actions.into(), events);
    }

    /// Apart from `step`, so that it is compiled here, with this crate's optimisation.
    fn advance(&mut self, actions: AllActions, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Running {
            return;
        }
        self.ticks += 1;
        self.oysters.iter_mut().zip(actions.0).for_each(|(oyster, actions)| oyster.note_trigger(actions));
        if let Some(offer) = self.offer() {
            if let Some(&upgrade) = actions.choice().and_then(|card| offer.get(card)) {
                self.take(upgrade, events);
            }
            return;
        }
        if self.versus.countdown > 0 {
            return self.count_down(actions, events);
        }
        // A dive sets the tide, which a restored run must have before the oyster moves.
        if self.tuning.voyage.is_some() {
            self.sail(events);
        }
        (0..self.oysters.len()).for_each(|player| self.swim(player, actions.0[player], events));
        self.part_oysters();
        if self.tuning.voyage.is_none() {
            self.spawn(events);
        }
        let first_new = events.len();
        for crab in &mut self.crabs {
            let target = nearest_standing(&self.oysters, crab.position);
            crab.step(
                &self.tuning.crabs[crab.kind],
                self.oysters[target].position,
                &self.arena,
                &mut self.distance_fields[target],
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
        self.shoot(events);
        self.suffer_pinches(events);
        match self.is_versus() {
            true => self.judge_round(events),
            false => self.raise_friends(events),
        }
        self.clock += 1;
        self.deal();
    }

    fn take(&mut self, upgrade: Upgrade, events: &mut Vec<Event>) {
        self.growth = self.growth.with(upgrade, &self.tuning.growth);
        (self.growth.choices_due, self.growth.turns) = (self.growth.choices_due - 1, self.growth.turns + 1);
        let most_before = self.most_shells();
        if let (Upgrade::Charm(index), Some(voyage)) = (upgrade, &self.tuning.voyage) {
            self.charms.take(index, &voyage.charms[index]);
        }
        self.mend_all(u32::from(upgrade == Upgrade::Mend) + self.most_shells() - most_before);
        self.deal();
        events.push(Event::Upgraded(upgrade));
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
        let [_, sturdiness] = self.tuning.together.factors(self.oysters.len());
        let toughness = match figures.habit {
            Habit::Boss => (figures.toughness as f32 * self.scaling.numbers * sturdiness).ceil() as u32,
            _ if self.crabs.len() >= self.tuning.spawning.most_crabs as usize => return,
            _ => figures.toughness,
        };
        self.crabs.push(Crab {
            id: self.tally.crabs_spawned,
            kind,
            position: at,
            velocity: Vec2::zeros(),
            yaw: yaw_of(self.oysters[nearest_standing(&self.oysters, at)].position - at),
            speed: self.dice.between(figures.min_speed, figures.max_speed) * self.scaling.pace,
            toughness,
            full_toughness: toughness,
            gait: Gait::Digging,
            timer: ticks_in(self.tuning.spawning.dig_time),
        });
        self.tally.crabs_spawned += 1;
        events.push(Event::Spawned { at });
    }
}
