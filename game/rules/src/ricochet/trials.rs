//! The trials' progress: each wave's crowd and boss, the lit pillars, and the coins.

use super::{Event, Monster, Ricochet, Shop, Spit, Stat, Wave};
use crate::{
    boss::{Act, Duel, Telegraph, RAY},
    ground::{unit, Vec2},
    horde::Enemy,
    ticks_in,
    together::nearest_standing,
    Outcome, MOST_PLAYERS, STEP,
};
use serde::{Deserialize, Serialize};

/// Seconds from the end of a wave to the shop, in which the coins left in view fly to the player.
const RESPITE: f32 = 1.6;
const MOST_COINS: usize = 200;
/// Coins fly to the player from this many metres, at `COIN_SPEED` metres per second.
const COIN_REACH: f32 = 2.6;
const COIN_SPEED: f32 = 16.0;
/// A boss further away than this many metres hurries, so that the fight stays in view.
const LEASH: f32 = 9.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Coin {
    pub position: Vec2,
    pub value: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Trial {
    /// The index of the wave under way, or of the one before the shop.
    pub wave: usize,
    /// Steps since it began.
    pub clock: u32,
    pub waves_cleared: u32,
    pub coins: u32,
    pub dropped: Vec<Coin>,
    pub shop: Shop,
    pub duel: Option<Duel>,
    /// Steps until the shop opens, once the wave has ended.
    pub respite: Option<u32>,
    /// The spawner's clock as the wave began.
    pub(super) start: u32,
    /// The coins that the next kill drops.
    owed: f32,
}

impl Ricochet {
    pub fn wave(&self) -> Option<&Wave> {
        self.tuning.trials.as_ref()?.waves.get(self.trial.wave)
    }

    pub fn boss(&self) -> Option<&Enemy<Monster>> {
        let id = self.trial.duel.as_ref()?.id;
        self.horde.enemies.iter().find(|enemy| enemy.id == id)
    }

    /// All that is marked on the ground: the boss's patterns, and the lanes of those about to charge.
    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> + '_ {
        let lanes = self
            .horde
            .enemies
            .iter()
            .filter_map(|enemy| enemy.charge_lane(&self.tuning.enemies[enemy.state.kind]));
        self.trial.duel.iter().flat_map(Duel::telegraphs).chain(lanes)
    }

    pub(super) fn begin_wave(&mut self, wave: usize) {
        let before = self.tuning.trials.iter().flat_map(|trials| trials.waves.iter().take(wave));
        self.trial.start = before.map(|wave| ticks_in(wave.seconds)).sum();
        (self.trial.wave, self.trial.clock, self.trial.respite, self.trial.shop.is_open) =
            (wave, 0, None, false);
        self.heal_all();
    }

    /// Opens or ends the wave when it is time, and returns the hardest blow of its boss on each mage.
    pub(super) fn run_wave(&mut self, events: &mut Vec<Event>) -> [f32; MOST_PLAYERS] {
        if let Some(left) = self.trial.respite {
            self.trial.respite = Some(left.saturating_sub(1));
            match self.tuning.trials.as_ref().is_some_and(|trials| self.trial.wave + 1 < trials.waves.len()) {
                _ if left > 0 => {}
                true => self.open_shop(),
                false => {
                    self.outcome = Outcome::Won;
                    events.push(Event::Won);
                }
            }
            return Default::default();
        }
        if self.trial.clock == 0 {
            self.open_wave(events);
        }
        self.trial.clock += 1;
        self.trial.owed += self
            .tuning
            .trials
            .as_ref()
            .map_or(0.0, |trials| trials.coin_rate * (1.0 + 0.2 * self.trial.wave as f32))
            * STEP;
        let is_time_up = self.wave().is_some_and(|wave| self.trial.clock >= ticks_in(wave.seconds));
        // Dragging a boss fight out earns nothing.
        self.trial.owed *= f32::from(!is_time_up);
        if self.boss().is_none() && (is_time_up || self.trial.duel.is_some()) {
            self.end_wave(events);
        }
        self.fight_boss(events)
    }

    fn open_wave(&mut self, events: &mut Vec<Event>) {
        let Some(Wave { enemy, count, boss, .. }) = self.wave().cloned() else { return };
        if let Some(kind) = boss.and_then(|boss| self.tuning.kind_of(&boss.enemy)) {
            self.spawns(|spawner, spawns| {
                spawner.spawn_at(spawns, kind, spawns.middle - Vec2::y() * 6.5, false)
            });
            let health =
                self.tuning.enemies[kind].health * self.spawner.scaling.numbers * self.spawner.toughness;
            self.trial.duel = self.horde.enemies.last_mut().map(|boss| {
                (boss.state.health, boss.state.full_health) = (health, health);
                Duel::new(boss.id)
            });
        }
        let kind = self.tuning.kind_of(&enemy).unwrap_or(0);
        self.spawns(|spawner, spawns| {
            for _ in 0..(count as f32 * spawner.scaling.numbers).ceil() as u32 {
                let spot = spawns.middle + spawns.frame.spawn_point(spawns.preset.spawn_margin, spawns.dice);
                spawner.spawn_at(spawns, kind, spot, false);
            }
        });
        events.push(Event::WaveBegan);
    }

    fn end_wave(&mut self, events: &mut Vec<Event>) {
        let bonus = self.tuning.trials.as_ref().map_or(0, |trials| trials.wave_score) as f32
            * (self.mages.iter().map(|mage| mage.health).sum::<f32>() / self.mages.len() as f32)
            / self.full_health();
        self.tally.score += bonus as u32;
        self.tally.bosses_killed += u32::from(self.trial.duel.take().is_some());
        (self.trial.waves_cleared, self.trial.respite) =
            (self.trial.waves_cleared + 1, Some(ticks_in(RESPITE)));
        self.horde.retain(|enemy| {
            events.push(Event::Killed {
                at: enemy.position,
                facing: enemy.facing,
                kind: enemy.state.kind,
                is_elite: false,
            });
            false
        });
        self.spits.clear();
        // Every other coin that is still on the ground is lost, so collecting them is worth the risk.
        let mut is_kept = false;
        self.trial.dropped.retain(|_| {
            is_kept ^= true;
            is_kept
        });
        events.push(Event::WaveEnded);
    }

    fn fight_boss(&mut self, events: &mut Vec<Event>) -> [f32; MOST_PLAYERS] {
        let mut blows = [0.0; MOST_PLAYERS];
        let Self { trial, tuning, horde, dice, mages, .. } = self;
        let boss = tuning.trials.as_ref().and_then(|trials| trials.waves.get(trial.wave)?.boss.as_ref());
        let Some((duel, boss)) = trial.duel.as_mut().zip(boss) else { return blows };
        let Some(enemy) = horde.enemies.iter_mut().find(|enemy| enemy.id == duel.id) else { return blows };
        let mage = &mages[nearest_standing(mages, enemy.position)];
        let (monster, first_new) = (enemy.state, events.len());
        let body = ((enemy.position, enemy.radius), monster.health / monster.full_health);
        duel.step(
            boss,
            body,
            mage.position,
            |name| tuning.kind_of(name),
            dice,
            |act| events.push(Event::Boss(act)),
        );
        let hurry = if (enemy.position - mage.position).norm() > LEASH { 3.0 } else { 1.0 };
        enemy.state.speed = tuning.enemies[monster.kind].speed * hurry;
        for &event in &events[first_new..] {
            match event {
                Event::Boss(Act::Shot { from, velocity }) => {
                    self.spits.add(Spit {
                        position: from,
                        velocity,
                        damage: monster.damage / 2.0,
                        steps_left: ticks_in(RAY / velocity.norm()),
                    });
                }
                Event::Boss(Act::Struck(Telegraph { brings: Some(kind), from, .. })) => {
                    self.spawns(|spawner, spawns| spawner.spawn_at(spawns, kind, from, false))
                }
                Event::Boss(Act::Struck(mark)) => {
                    let struck = self
                        .mages
                        .iter()
                        .zip(&mut blows)
                        .filter(|(mage, _)| mark.gap_to(mage.position) < self.player().radius / 2.0);
                    struck.for_each(|(_, blow)| *blow = monster.damage)
                }
                _ => {}
            }
        }
        blows
    }

    /// Coins go by time rather than by kills, since kills are many times as frequent in the late waves.
    pub(super) fn drop_coin(&mut self, position: Vec2) {
        if self.trial.owed >= 1.0 && self.trial.dropped.len() < MOST_COINS {
            let position = super::bumper::freed(position, 0.3, &self.bumpers);
            self.trial.dropped.push(Coin { position, value: self.trial.owed as u32 });
            self.trial.owed = self.trial.owed.fract();
        }
    }

    pub(super) fn gather_coins(&mut self, events: &mut Vec<Event>) {
        let reach =
            if self.trial.respite.is_some() { f32::MAX } else { COIN_REACH + self.gain(Stat::Magnet) };
        let Trial { dropped, coins, respite, .. } = &mut self.trial;
        dropped.retain_mut(|coin| {
            let way = self.mages[nearest_standing(&self.mages, coin.position)].position - coin.position;
            coin.position += unit(way) * COIN_SPEED * STEP * f32::from(way.norm() < reach);
            let is_taken = way.norm() < 0.6 || *respite == Some(1);
            *coins += coin.value * u32::from(is_taken);
            events.extend(is_taken.then_some(Event::CoinTaken));
            !is_taken
        });
    }
}
