//! The state of a Ricochet run, and how one step advances it.

use super::{
    bumper::freed,
    monster::EnemyStep,
    name_lookup::NameLookup,
    projectile::Flight,
    spawner::{SpawnContext, Spawner},
    Belt, Bumper, Event, Growth, Monster, PlayerPreset, Projectile, Reward, RicochetTuning, Spit, Stat,
    Trial, ViewBounds,
};
use crate::{
    dice::Dice,
    ground::{forward, from_screen, yaw_of, Vec2},
    horde::{Horde, Pool},
    saved_state::saved_fields,
    ticks_in, Actions, Outcome, RunOptions, STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

const MOST_PROJECTILES: usize = 600;
const MOST_SPITS: usize = 200;
const MOST_DROPS: usize = 16;
/// Metres from the player's edge at which a power-up is taken.
const PICKUP_REACH: f32 = 1.0;
/// Seconds of safety after a revive.
const REVIVAL_GRACE: f32 = 2.0;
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Mage {
    /// The position stays within half a tile of the origin. `tiles` counts the whole tiles travelled.
    pub position: Vec2,
    pub tiles: [i32; 2],
    pub velocity: Vec2,
    pub health: f32,
    /// Steps of safety left.
    pub grace: u32,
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
    pub mage: Mage,
    pub belt: Belt,
    pub growth: Growth,
    pub horde: Horde<Monster>,
    pub projectiles: Pool<Projectile>,
    pub spits: Pool<Spit>,
    pub drops: Pool<PowerUpDrop>,
    pub trial: Trial,
    pub(super) spawner: Spawner,
    pub(super) dice: Dice,
    /// The copies of the field's bumpers that are in view or near it.
    #[serde(skip)]
    pub bumpers: Vec<Bumper>,
    #[serde(skip)]
    links: NameLookup,
    /// Reusable buffers, so that a step does not allocate.
    #[serde(skip)]
    scratch: (Pool<Projectile>, Pool<usize>),
}

impl Ricochet {
    saved_fields! {
        saved: outcome, ticks, clock, tally, mage, belt, growth, horde, projectiles, spits, drops, trial, spawner, dice;
        rebuilt: field, tuning, bumpers, links, scratch;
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
        let mut growth = Growth::new(&tuning);
        links.starting_tomes.iter().for_each(|&tome| growth.tomes[tome] += 1);
        Ok(Self {
            bumpers: Vec::with_capacity(9 * field.bumpers.len()),
            trial: Trial::default(),
            outcome: Outcome::Running,
            ticks: 0,
            clock: 0,
            tally: Tally::default(),
            mage: Mage {
                position: field.start,
                tiles: [0; 2],
                velocity: Vec2::zeros(),
                health: tuning.players[links.player].health * (1.0 + growth.gain(Stat::Health, &tuning)),
                grace: 0,
            },
            belt,
            growth,
            horde: Horde::new(capacity, USUAL_RADIUS),
            projectiles: Pool::new(MOST_PROJECTILES),
            spits: Pool::new(MOST_SPITS),
            drops: Pool::new(MOST_DROPS),
            spawner: Spawner {
                scaling: crate::Scaling::of(options.difficulty, tuning.easy, tuning.hard),
                stress: options.stress,
                owed: 0.0,
            },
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

    /// The pillar or mirror that bolts are fired at.
    pub fn target(&self) -> Option<&Bumper> {
        let (reach, gap) =
            (self.tuning.trials.as_ref()?.aim_reach, |own: &Bumper| own.gap_to(self.mage.position));
        self.bumpers
            .iter()
            .filter(|own| own.bounces > 0 && gap(own) < reach)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    pub fn step(&mut self, actions: Actions, events: &mut Vec<Event>) {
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
        let boss_blow = if has_waves { self.run_wave(events) } else { 0.0 };
        if self.trial.respite.is_none() {
            self.spawns(|spawner, spawns| spawner.step(spawns, events));
        }
        self.tally.peak_enemies = self.tally.peak_enemies.max(self.horde.enemies.len() as u32);
        let blow = self.march(events).max(boss_blow);
        self.shoot(events);
        self.remove_dead(events);
        self.gather(events);
        self.gather_coins(events);
        self.suffer(blow, events);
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
        let missing = self.full_health() - self.mage.health;
        let Some(&reward) = card.and_then(|card| self.growth.offer.get(card)) else { return };
        self.gain_reward(reward);
        self.mage.health =
            self.full_health() - (missing - self.full_health() * self.tuning.growth.mending).max(0.0);
        self.growth.offer.clear();
        events.push(Event::Rewarded);
        self.deal(events);
    }

    pub(super) fn gain_reward(&mut self, reward: Reward) {
        match reward {
            Reward::Tome(tome) => self.growth.tomes[tome] += 1,
            Reward::Weapon(weapon) => self.belt.add(weapon),
        }
    }

    fn revive(&mut self, events: &mut Vec<Event>) {
        (self.outcome, self.mage.health, self.mage.grace) =
            (Outcome::Running, self.full_health(), ticks_in(REVIVAL_GRACE));
        self.tally.revives += 1;
        let figures = &self.tuning.growth;
        self.horde.blow_away(self.mage.position, figures.shock_distance, figures.shock_reach);
        events.push(Event::Revived);
    }

    fn walk(&mut self, actions: Actions, events: &mut Vec<Event>) {
        self.mage.velocity = from_screen(actions.movement()) * self.move_speed();
        self.mage.position += self.mage.velocity * STEP;
        let tiles = (self.mage.position / self.field.tile).map(f32::round);
        if tiles != Vec2::zeros() {
            let by = -tiles * self.field.tile;
            self.mage.tiles = [self.mage.tiles[0] + tiles.x as i32, self.mage.tiles[1] + tiles.y as i32];
            self.mage.position += by;
            self.horde.shift(by);
            self.projectiles.iter_mut().for_each(|bolt| bolt.position += by);
            self.spits.iter_mut().for_each(|spit| spit.position += by);
            self.drops.iter_mut().for_each(|pickup| pickup.position += by);
            self.trial.dropped.iter_mut().for_each(|coin| coin.position += by);
            self.trial.duel.iter_mut().for_each(|duel| duel.shift(by));
            events.push(Event::Recentred { by });
        }
        self.find_bumpers();
        let wanted = self.mage.position;
        self.mage.position = freed(wanted, self.player().radius, &self.bumpers);
        self.mage.velocity += (self.mage.position - wanted) / STEP;
    }

    /// Every third pillar of a tile is lit, and the light moves on.
    fn find_bumpers(&mut self) {
        let (Field { frame, tile, bumpers, .. }, spot) = (&self.field, self.mage.position);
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
        let Self { tuning, field, horde, dice, spawner, .. } = self;
        let preset = &tuning.spawners[self.links.spawner];
        work(
            spawner,
            &mut SpawnContext {
                tuning,
                preset,
                frame: &field.frame,
                player: self.mage.position,
                clock,
                horde,
                dice,
            },
        );
    }

    /// Returns the hardest blow that lands on the player.
    fn march(&mut self, events: &mut Vec<Event>) -> f32 {
        let (player, player_radius) = (self.mage.position, self.player().radius);
        let mut enemy_step = EnemyStep { player, player_radius, blow: 0.0, spits: &mut self.spits, events };
        let held = self.trial.duel.as_ref().map(|duel| (duel.id, duel.velocity()));
        self.horde.march(player, |enemy| {
            let wanted = enemy_step.steer(enemy, &self.tuning.enemies[enemy.state.kind]);
            match held.filter(|boss| boss.0 == enemy.id) {
                Some((_, velocity)) => velocity.unwrap_or(wanted),
                None => {
                    enemy.position = freed(enemy.position, enemy.radius, &self.bumpers);
                    wanted
                }
            }
        });
        let mut blow = enemy_step.blow;
        self.spits.retain(|spit| {
            (spit.position, spit.steps_left) = (spit.position + spit.velocity * STEP, spit.steps_left - 1);
            let lands = (spit.position - player).norm() < player_radius + Spit::RADIUS;
            blow = blow.max(spit.damage * f32::from(lands));
            !lands && spit.steps_left > 0
        });
        blow
    }

    fn shoot(&mut self, events: &mut Vec<Event>) {
        let [haste, speed, lifetime, damage] =
            [Stat::AttackSpeed, Stat::ProjectileSpeed, Stat::Lifetime, Stat::Damage]
                .map(|stat| 1.0 + self.gain(stat));
        let (attack_speed, assist) =
            (self.player().attack_speed * haste, self.player().assist + self.gain(Stat::Assist));
        let extra_shots = (self.gain(Stat::BurstCount) as u32).min(100);
        let (trials, pierce) = (self.tuning.trials.as_ref(), self.gain(Stat::Pierce) as u32);
        let growth =
            trials.map(|trials| (trials.bounce_gain + self.gain(Stat::BounceGain), trials.most_bounces));
        let target = self.target().map(|bumper| {
            let way = -bumper.offset(self.mage.position);
            (yaw_of(way), 0.8 * bumper.radius / way.norm().max(bumper.radius))
        });
        self.belt.step(&self.tuning.weapons, attack_speed, extra_shots, |weapon, tier| {
            let yaws = target.map_or([0.0, TAU], |(yaw, spread)| [yaw - spread, yaw + spread]);
            let merged = trials.map_or(1.0, |trials| (0..tier).map(|_| trials.merge_power).product());
            let kind = self.links.projectiles[weapon];
            let figures = &self.tuning.projectiles[kind];
            let bolt = Projectile {
                kind,
                position: self.mage.position,
                heading: forward(self.dice.between(yaws[0], yaws[1])),
                leg: 0.0,
                speed: figures.speed * speed,
                radius: figures.radius,
                damage: figures.damage * damage * merged,
                pierce: figures.pierce + pierce + tier,
                steps_left: ticks_in(figures.lifetime * lifetime),
                bounces: 0,
                struck: Default::default(),
            };
            events.extend(self.projectiles.add(bolt).then_some(Event::Cast { kind }));
        });
        let (first_new, (twins, caught)) = (events.len(), &mut self.scratch);
        let (frame, reports_candidates) = (&self.field.frame, self.tuning.debug_lines);
        let mut flight = Flight {
            frame,
            player: self.mage.position,
            velocity: self.mage.velocity,
            growth,
            bumpers: &self.bumpers,
            enemies: &self.tuning.enemies,
            assist,
            reports_candidates,
            horde: &mut self.horde,
            twins,
            caught,
            events,
        };
        self.projectiles.retain(|bolt| flight.fly(bolt, &self.tuning.projectiles[bolt.kind]));
        while let Some(twin) = twins.pop() {
            self.projectiles.add(twin);
        }
        for event in &events[first_new..] {
            if let Event::Bounced { count, .. } = *event {
                (self.tally.bounces, self.tally.best_bounces) =
                    (self.tally.bounces + 1, self.tally.best_bounces.max(count));
            }
        }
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

    fn gather(&mut self, events: &mut Vec<Event>) {
        let (reach, missing) = (self.player().radius + PICKUP_REACH, self.full_health() - self.mage.health);
        events.extend(self.growth.power_ups.contains(&1).then_some(Event::PowerUpEnded));
        self.growth.power_ups.iter_mut().for_each(|left| *left = left.saturating_sub(1));
        self.drops.retain(|pickup| {
            let is_taken = (pickup.position - self.mage.position).norm() < reach;
            if is_taken {
                self.growth.power_ups[pickup.kind] = ticks_in(self.tuning.power_ups[pickup.kind].duration);
                events.push(Event::PoweredUp { kind: pickup.kind });
            }
            pickup.steps_left -= 1;
            !is_taken && pickup.steps_left > 0
        });
        // Extra health from a power-up is taken back when it ends, but this never kills the player.
        let missing = (missing - self.gain(Stat::Regeneration) * STEP).max(missing.min(0.0));
        self.mage.health = (self.full_health() - missing).max(self.mage.health.min(1.0));
    }

    fn suffer(&mut self, blow: f32, events: &mut Vec<Event>) {
        self.mage.grace = self.mage.grace.saturating_sub(1);
        let damage = blow * (1.0 - self.gain(Stat::Ward));
        events.extend((blow > 0.0 && damage <= 0.0).then_some(Event::Warded));
        if damage <= 0.0 || self.mage.grace > 0 || self.spawner.stress > 0 {
            return;
        }
        (self.mage.health, self.mage.grace) =
            ((self.mage.health - damage).max(0.0), ticks_in(self.player().grace_time));
        events.push(Event::Hurt { damage });
        if self.mage.health == 0.0 {
            (self.outcome, self.mage.velocity) = (Outcome::Lost, Vec2::zeros());
            self.projectiles.clear();
            self.spits.clear();
            events.push(Event::Fell);
        }
    }
}
