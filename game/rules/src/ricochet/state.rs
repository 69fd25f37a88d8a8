//! The state of a Ricochet run, and how one step advances it.

use super::{
    bumper::freed,
    monster::EnemyStep,
    name_lookup::NameLookup,
    spawner::{SpawnContext, Spawner},
    Belt, Bumper, Event, Growth, Mage, Monster, PlayerPreset, Projectile, Reward, RicochetTuning, Spit, Stat,
    Trial, ViewBounds,
};
use crate::{
    dice::Dice,
    ground::Vec2,
    horde::{Horde, Pool},
    saved_state::saved_fields,
    ticks_in,
    together::{self, nearest_standing},
    AllActions, Outcome, RunOptions, MOST_PLAYERS, STEP,
};
use serde::{Deserialize, Serialize};

const MOST_PROJECTILES: usize = 600;
const MOST_SPITS: usize = 200;
const MOST_DROPS: usize = 16;
const USUAL_RADIUS: f32 = 0.5;

/// What the rules know of a level.
#[derive(Clone, Debug)]
pub struct Field {
    pub frame: ViewBounds,
    pub start: Vec2,
    /// Metres after which the ground repeats.
    pub tile: f32,
    /// Those of one tile.
    pub bumpers: Vec<Bumper>,
}

/// A power-up on the ground.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PowerUpDrop {
    pub kind: usize,
    pub position: Vec2,
    pub steps_left: u32,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub kills: u32,
    /// The kills before the first revive, which are what a record counts.
    pub score: u32,
    pub bounces: u32,
    pub peak_enemies: u32,
    pub revives: u32,
    pub bosses_killed: u32,
    /// The most bounces that one bolt has been credited with.
    pub best_bounces: u32,
}

#[derive(Serialize)]
pub struct Ricochet {
    #[serde(skip)]
    pub field: Field,
    #[serde(skip)]
    pub tuning: RicochetTuning,
    /// A lost run goes on if its next action is a choice, which revives.
    pub outcome: Outcome,
    /// `ticks` counts every step, and `clock` only the steps in which the world moved.
    pub ticks: u32,
    pub clock: u32,
    pub tally: Tally,
    /// One for each player. They all fire the one belt, and share the tomes and power-ups.
    pub mages: Vec<Mage>,
    /// The middle of the view stays within half a tile of the origin. This counts the whole tiles travelled.
    pub tiles: [i32; 2],
    pub belt: Belt,
    pub growth: Growth,
    pub horde: Horde<Monster>,
    pub projectiles: Pool<Projectile>,
    pub spits: Pool<Spit>,
    pub drops: Pool<PowerUpDrop>,
    pub trial: Trial,
    pub(super) spawner: Spawner,
    pub(super) dice: Dice,
    /// The copies of the field's bumpers that are in view or near it. They are saved, since a bot looks before the first step.
    #[serde(skip)]
    pub bumpers: Vec<Bumper>,
    #[serde(skip)]
    pub(super) links: NameLookup,
    /// Reusable buffers, so that a step does not allocate.
    #[serde(skip)]
    pub(super) scratch: (Pool<Projectile>, Pool<usize>),
}

impl Ricochet {
    saved_fields! {
        saved: outcome, ticks, clock, tally, mages, tiles, belt, growth, horde, projectiles, spits, drops, trial, spawner, dice,
            bumpers;
        rebuilt: field, tuning, links, scratch;
    }

    /// Starts a run. Any error is one that [`RicochetTuning::check`] also reports.
    pub fn new(
        field: Field,
        mut tuning: RicochetTuning,
        options: RunOptions,
        seed: u64,
    ) -> Result<Self, String> {
        if options.character > 0 {
            let chosen = tuning.players.get(options.character as usize);
            tuning.player = chosen
                .ok_or(format!("`players` has no entry {}, which this run is for", options.character))?
                .name
                .clone();
        }
        let links = tuning.links()?;
        if let (Some(trials), crate::Difficulty::Easy) = (&tuning.trials, options.difficulty) {
            tuning.players[links.player].health *= trials.easy_health;
        }
        let capacity =
            if options.stress > 0 { options.stress } else { tuning.spawners[links.spawner].most_alive };
        let mut belt = Belt::with_room_for(links.starting_weapons.len() + tuning.weapons.len());
        links.starting_weapons.iter().for_each(|&weapon| belt.add(weapon));
        let (players, mut growth) = (options.players(), Growth::new(&tuning, options.players()));
        links.starting_tomes.iter().for_each(|&tome| growth.tomes[tome] += 1);
        let health = tuning.players[links.player].health * (1.0 + growth.gain(Stat::Health, &tuning));
        let (mut scaling, [crowd, toughness]) = (
            crate::Scaling::of(options.difficulty, tuning.easy, tuning.hard),
            tuning.together.factors(players),
        );
        scaling.numbers *= crowd;
        Ok(Self {
            tiles: [0; 2],
            bumpers: Vec::with_capacity(9 * field.bumpers.len()),
            trial: Trial::default(),
            outcome: Outcome::Running,
            ticks: 0,
            clock: 0,
            tally: Tally::default(),
            mages: (0..players)
                .map(|player| Mage::new(together::start_spot(field.start, player, players), health))
                .collect(),
            belt,
            growth,
            horde: Horde::new(capacity, USUAL_RADIUS),
            projectiles: Pool::new(MOST_PROJECTILES * players),
            spits: Pool::new(MOST_SPITS),
            drops: Pool::new(MOST_DROPS),
            spawner: Spawner { scaling, toughness, stress: options.stress, owed: 0.0 },
            dice: Dice::new(seed),
            links,
            scratch: (Pool::new(MOST_PROJECTILES), Pool::new(capacity as usize)),
            tuning,
            field,
        })
    }

    pub fn player(&self) -> &PlayerPreset {
        &self.tuning.players[self.links.player]
    }

    pub fn gain(&self, stat: Stat) -> f32 {
        self.growth.gain(stat, &self.tuning)
    }

    pub fn full_health(&self) -> f32 {
        self.player().health * (1.0 + self.gain(Stat::Health))
    }

    pub fn move_speed(&self) -> f32 {
        (self.player().move_speed * (1.0 + self.gain(Stat::MoveSpeed))).min(60.0)
    }

    /// The trials have no second chance.
    pub fn can_revive(&self) -> bool {
        self.outcome == Outcome::Lost && self.tuning.trials.is_none()
    }

    pub fn is_choosing(&self) -> bool {
        self.trial.shop.is_open || !self.growth.offer.is_empty()
    }

    /// The mage whose player picks the next card or ware.
    pub fn chooser(&self) -> usize {
        self.growth.turns % self.mages.len()
    }

    /// Where the view is centred.
    pub fn middle(&self) -> Vec2 {
        together::middle(self.mages.iter().map(|mage| mage.position))
    }

    pub fn step(&mut self, actions: impl Into<AllActions>, events: &mut Vec<Event>) {
        self.advance(actions.into(), events);
    }

    /// Apart from `step`, so that it is compiled here, with this crate's optimisation.
    fn advance(&mut self, actions: AllActions, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Running && !(self.can_revive() && actions.choice().is_some()) {
            return;
        }
        self.ticks += 1;
        if self.outcome != Outcome::Running {
            return self.revive(events);
        } else if !self.growth.offer.is_empty() {
            return self.choose(actions.choice(), events);
        } else if self.trial.shop.is_open {
            return self.serve(actions.choice(), events);
        }
        self.walk(actions, events);
        let has_waves = self.tuning.trials.is_some() && self.spawner.stress == 0;
        let boss_blows = if has_waves { self.run_wave(events) } else { Default::default() };
        if self.trial.respite.is_none() {
            self.spawns(|spawner, spawns| spawner.step(spawns, events));
        }
        self.tally.peak_enemies = self.tally.peak_enemies.max(self.horde.enemies.len() as u32);
        let blows = self.march(boss_blows, events);
        self.shoot(events);
        self.remove_dead(events);
        self.gather(events);
        self.gather_coins(events);
        self.suffer(blows, events);
        self.clock += 1;
        if self.outcome == Outcome::Running && self.spawner.stress == 0 && !has_waves {
            self.deal(events);
        }
    }

    fn deal(&mut self, events: &mut Vec<Event>) {
        let is_due = self.growth.deal(self.tally.kills, &self.belt, &self.tuning, &mut self.dice);
        events.extend(is_due.then_some(Event::MilestoneReached));
    }

    fn choose(&mut self, card: Option<usize>, events: &mut Vec<Event>) {
        let before = self.full_health();
        let Some(&reward) = card.and_then(|card| self.growth.offer.get(card)) else { return };
        self.gain_reward(reward);
        let full = self.full_health();
        for mage in self.mages.iter_mut().filter(|mage| !mage.teammate.is_down()) {
            mage.health = full - (before - mage.health - full * self.tuning.growth.mending).max(0.0);
        }
        self.growth.offer.clear();
        events.push(Event::Rewarded);
        self.deal(events);
    }

    pub(super) fn gain_reward(&mut self, reward: Reward) {
        self.growth.turns += 1;
        match reward {
            Reward::Tome(tome) => self.growth.tomes[tome] += 1,
            Reward::Weapon(weapon) => self.belt.add(weapon),
        }
    }

    /// Every third pillar of a tile is lit, and the light moves on.
    pub(super) fn find_bumpers(&mut self) {
        let (Field { frame, tile, bumpers, .. }, spot) = (&self.field, self.middle());
        let turn =
            self.tuning.trials.as_ref().map(|trials| (self.clock / ticks_in(trials.lit_time)) as usize);
        self.bumpers.clear();
        for (index, bumper) in bumpers.iter().enumerate() {
            let is_lit = bumper.bounces == 1 && turn.is_some_and(|turn| (index + turn).is_multiple_of(3));
            let copies = (0..9).map(|copy| {
                bumper.near(spot, *tile, Vec2::new((copy % 3 - 1) as f32, (copy / 3 - 1) as f32))
            });
            self.bumpers.extend(
                copies
                    .filter(|copy| frame.beyond(copy.middle() - spot) < 5.0)
                    .map(|copy| Bumper { is_lit, ..copy }),
            );
        }
    }

    pub(super) fn spawns(&mut self, work: impl FnOnce(&mut Spawner, &mut SpawnContext)) {
        let clock = if self.trial.clock > 0 || self.trial.start > 0 {
            // A boss fight that runs over its time does not bring the next wave's enemies.
            self.trial.start
                + self
                    .trial
                    .clock
                    .min(self.wave().map_or(0, |wave| ticks_in(wave.seconds - 1.0)))
                    .saturating_sub(1)
        } else {
            self.clock
        };
        let (middle, Self { tuning, field, horde, dice, spawner, links, .. }) = (self.middle(), &mut *self);
        let preset = &tuning.spawners[links.spawner];
        work(spawner, &mut SpawnContext { tuning, preset, frame: &field.frame, middle, clock, horde, dice });
    }

    /// Returns the hardest blow that lands on each mage, counting the `blows` so far.
    fn march(&mut self, blows: [f32; MOST_PLAYERS], events: &mut Vec<Event>) -> [f32; MOST_PLAYERS] {
        let (middle, player_radius) = (self.middle(), self.player().radius);
        let mut enemy_step =
            EnemyStep { mages: &self.mages, player_radius, blows, spits: &mut self.spits, events };
        let held = self.trial.duel.as_ref().map(|duel| (duel.id, duel.velocity()));
        self.horde.march(middle, |enemy| {
            let wanted = enemy_step.steer(enemy, &self.tuning.enemies[enemy.state.kind]);
            match held.filter(|boss| boss.0 == enemy.id) {
                Some((_, velocity)) => velocity.unwrap_or(wanted),
                None => {
                    enemy.position = freed(enemy.position, enemy.radius, &self.bumpers);
                    wanted
                }
            }
        });
        let mut blows = enemy_step.blows;
        self.spits.retain(|spit| {
            (spit.position, spit.steps_left) = (spit.position + spit.velocity * STEP, spit.steps_left - 1);
            let target = nearest_standing(&self.mages, spit.position);
            let lands = (spit.position - self.mages[target].position).norm() < player_radius + Spit::RADIUS;
            blows[target] = blows[target].max(spit.damage * f32::from(lands));
            !lands && spit.steps_left > 0
        });
        blows
    }

    fn remove_dead(&mut self, events: &mut Vec<Event>) {
        let first_new = events.len();
        self.horde.retain(|enemy| {
            let Monster { kind, is_elite, health, .. } = enemy.state;
            events.extend((health <= 0.0).then_some(Event::Killed {
                at: enemy.position,
                facing: enemy.facing,
                kind,
                is_elite,
            }));
            health > 0.0
        });
        for &event in &events[first_new..] {
            let Event::Killed { at, facing, kind, is_elite } = event else { continue };
            self.tally.kills += 1;
            self.drop_coin(at);
            self.tally.score += u32::from(self.tally.revives == 0);
            if let Some(child) = self.links.offspring[kind] {
                let aside = Vec2::new(facing.y, -facing.x) * 0.3;
                self.spawns(|spawner, spawns| {
                    [at + aside, at - aside]
                        .into_iter()
                        .for_each(|spot| spawner.spawn_at(spawns, child, spot, false))
                });
            }
            if let Some(kind) = is_elite
                .then(|| self.dice.weighted((0..self.tuning.power_ups.len()).map(|kind| (kind, 1))))
                .flatten()
            {
                self.drops.add(PowerUpDrop {
                    kind,
                    position: at,
                    steps_left: ticks_in(self.tuning.elites.drop_time),
                });
            }
        }
    }
}
