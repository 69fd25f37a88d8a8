//! Where and when enemies come, and how strong.

use super::{Event, Monster, Pressure, RicochetTuning, SpawnerPreset, ViewBounds};
use crate::{dice::Dice, ground::Vec2, horde::Horde, seconds_in, ticks_in, Scaling, STEP};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct Spawner {
    pub scaling: Scaling,
    /// Multiplies the health of all that spawns.
    pub toughness: f32,
    /// In a stress test, the number of enemies to keep alive in place of the preset's. Otherwise 0.
    pub stress: u32,
    /// The fraction of an enemy that is carried over to the next step.
    pub owed: f32,
}

/// What a spawner works on in one step.
pub(super) struct SpawnContext<'a> {
    pub tuning: &'a RicochetTuning,
    pub preset: &'a SpawnerPreset,
    pub frame: &'a ViewBounds,
    /// Where the view is centred.
    pub middle: Vec2,
    pub clock: u32,
    pub horde: &'a mut Horde<Monster>,
    pub dice: &'a mut Dice,
}

impl SpawnerPreset {
    pub fn pressure_at(&self, time: f32) -> Pressure {
        let next = self
            .curve
            .iter()
            .position(|point| point.time > time)
            .unwrap_or(self.curve.len().saturating_sub(1));
        match (self.curve.get(next.wrapping_sub(1)), self.curve.get(next)) {
            (Some(from), Some(to)) => {
                let between = |from_figure: f32, to_figure: f32| {
                    from_figure + (to_figure - from_figure) * (time - from.time) / (to.time - from.time)
                };
                Pressure {
                    time,
                    numbers: between(from.numbers, to.numbers).max(0.0),
                    health: between(from.health, to.health).max(0.01),
                }
            }
            (_, only) => only.cloned().unwrap_or_default(),
        }
    }
}

impl Spawner {
    pub fn step(&mut self, spawns: &mut SpawnContext, events: &mut Vec<Event>) {
        let (preset, clock) = (spawns.preset, spawns.clock);
        if self.stress > 0 {
            return self.top_up(spawns);
        }
        let surges = clock > 0 && clock.is_multiple_of(ticks_in(preset.surge_interval));
        events.extend(surges.then_some(Event::Surged));
        let seconds = STEP + preset.surge_size * f32::from(surges);
        self.owed += preset.per_second
            * preset.pressure_at(seconds_in(clock)).numbers
            * self.scaling.numbers
            * seconds;
        let count = self.owed as u32 + if clock == 0 { preset.starting_count } else { 0 };
        self.owed = self.owed.fract();
        let room = preset.most_alive.saturating_sub(spawns.horde.enemies.len() as u32);
        (0..count.min(room)).for_each(|_| self.spawn(spawns, preset.spawn_margin, false));
        if clock > 0 && clock.is_multiple_of(ticks_in(preset.elite_interval)) {
            self.spawn(spawns, preset.spawn_margin, true);
            events.push(Event::EliteCame);
        }
        if clock.is_multiple_of(ticks_in(preset.check_interval)) {
            let (frame, middle) = (spawns.frame, spawns.middle);
            for enemy in spawns
                .horde
                .enemies
                .iter_mut()
                .filter(|enemy| frame.beyond(enemy.position - middle) > preset.respawn_margin)
            {
                enemy.place(middle + frame.spawn_point(preset.spawn_margin, spawns.dice));
            }
        }
    }

    fn top_up(&self, spawns: &mut SpawnContext) {
        for _ in spawns.horde.enemies.len() as u32..self.stress {
            let margin = spawns.frame.stress_margin(self.stress, spawns.clock == 0, spawns.dice);
            self.spawn(spawns, margin, false);
        }
    }

    fn spawn(&self, spawns: &mut SpawnContext, margin: f32, is_elite: bool) {
        let is_due = |from_time| self.stress > 0 || seconds_in(spawns.clock) >= from_time;
        let due = spawns.tuning.enemies.iter().enumerate().filter(|(_, enemy)| is_due(enemy.from_time));
        let kind = spawns.dice.weighted(due.map(|(index, enemy)| (index, enemy.weight))).unwrap_or(0);
        let spot = spawns.middle + spawns.frame.spawn_point(margin, spawns.dice);
        self.spawn_at(spawns, kind, spot, is_elite);
    }

    pub fn spawn_at(&self, spawns: &mut SpawnContext, kind: usize, spot: Vec2, is_elite: bool) {
        let (figures, elites) = (&spawns.tuning.enemies[kind], &spawns.tuning.elites);
        let [toughness, size, ferocity] =
            if is_elite { [elites.health, elites.size, elites.damage] } else { [1.0; 3] };
        let health = figures.health
            * toughness
            * spawns.preset.pressure_at(seconds_in(spawns.clock)).health
            * self.toughness;
        let monster = Monster {
            kind,
            health,
            full_health: health,
            // Speeds vary a little, so that a crowd does not move as one block.
            speed: figures.speed * self.scaling.pace * spawns.dice.between(0.9, 1.1),
            damage: figures.damage * ferocity,
            is_elite,
            reload: 0,
            steps_since_hit: u32::MAX,
            aim: Vec2::zeros(),
        };
        spawns.horde.spawn(spot, figures.radius * size, monster);
    }
}
