//! A run, and its step.

use super::{
    foe::Assault,
    hero::Blow,
    sword::{Armoury, Attack},
    waves::{Muster, Waves},
    Event, Foe, Growth, Hero, Loot, Orb, Relic, RelicKind, SurvivorsTuning, Sword,
};
use crate::{
    dice::Dice,
    ground::{from_screen, Vec2},
    horde::{Frame, Horde, Pool},
    seconds_in, ticks_in, Actions, Outcome, Scaling, Terms,
};
use serde::Serialize;

const MOST_ORBS: usize = 300;
const USUAL_RADIUS: f32 = 0.4;
/// Metres that rising again throws the nearest enemies, and at which that has died away.
const RISING_SHOCK: [f32; 2] = [7.0, 12.0];

/// What the rules know of a level.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub frame: Frame,
    pub start: Vec2,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
    pub kills: u32,
    pub bosses_killed: u32,
    pub score: u32,
    /// A goblin is worth only part of a drop.
    pub blood: f32,
    pub peak_enemies: u32,
    pub hits_taken: u32,
}

#[derive(Serialize)]
pub struct Survivors {
    #[serde(skip)]
    pub stage: Stage,
    #[serde(skip)]
    pub tuning: SurvivorsTuning,
    pub outcome: Outcome,
    /// Every step, and those in which the world moved.
    pub ticks: u32,
    pub clock: u32,
    pub tally: Tally,
    pub hero: Hero,
    pub growth: Growth,
    pub horde: Horde<Foe>,
    pub orbs: Pool<Orb>,
    pub loot: Loot,
    armoury: Armoury,
    waves: Waves,
    dice: Dice,
}

impl Survivors {
    /// The error is that of [`SurvivorsTuning::check`].
    pub fn new(stage: Stage, tuning: SurvivorsTuning, terms: Terms, seed: u64) -> Result<Self, String> {
        let capacity = if terms.stress > 0 { terms.stress } else { tuning.spawning.most_alive };
        let mut stats = tuning.hero;
        for (boon, level) in tuning.boons.iter().zip(terms.boons.levels()) {
            (0..level.min(boon.levels)).for_each(|_| stats.add(&boon.gain));
        }
        Ok(Self {
            stage,
            outcome: Outcome::Running,
            ticks: 0,
            clock: 0,
            tally: Tally::default(),
            hero: Hero::new(stats, stage.start),
            growth: Growth::new(&tuning),
            horde: Horde::new(capacity, USUAL_RADIUS),
            orbs: Pool::new(MOST_ORBS),
            loot: Loot::new(&tuning.loot),
            armoury: Armoury::new(capacity),
            waves: Waves::new(
                Scaling::of(terms.difficulty, tuning.easy, tuning.hard),
                terms.stress,
                tuning.links()?,
            ),
            dice: Dice::new(seed),
            tuning,
        })
    }

    pub fn swords(&self) -> &[Sword] {
        &self.armoury.swords
    }

    /// On the clock.
    pub fn steps_left(&self) -> u32 {
        ticks_in(self.tuning.duration).saturating_sub(self.clock)
    }

    /// What multiplies the speed of enemies just now.
    pub fn frenzy(&self) -> f32 {
        if self.steps_left() == 0 {
            self.tuning.spawning.frenzy
        } else {
            1.0
        }
    }

    pub fn step(&mut self, actions: Actions, events: &mut Vec<Event>) {
        if self.outcome != Outcome::Running {
            return;
        }
        self.ticks += 1;
        if !self.growth.offer.is_empty() {
            return self.choose(actions.choice(), events);
        }
        self.hero.walk(actions, &self.tuning.combat);
        let Self { tuning, stage, hero, horde, dice, .. } = self;
        self.waves
            .step(&mut Muster { tuning, frame: &stage.frame, hero, clock: self.clock, horde, dice }, events);
        self.tally.peak_enemies = self.tally.peak_enemies.max(self.horde.enemies.len() as u32);
        let blow = self.march(events);
        let Self { tuning, stage, hero, horde, dice, .. } = self;
        self.armoury.step(
            actions.aim().map(from_screen),
            &mut Attack { hero, frame: &stage.frame, tuning, horde, dice, events },
        );
        self.bury(events);
        let worth = self.loot.gather(&mut self.hero, &self.tuning.loot, events);
        self.growth.experience += worth as f32 * self.hero.stats.experience / 100.0;
        self.clock += 1;
        if self.waves.stress == 0 {
            self.suffer(blow, events);
            self.judge(events);
        }
    }

    fn choose(&mut self, card: Option<usize>, events: &mut Vec<Event>) {
        let before = self.hero.stats.health;
        if card.is_some_and(|card| self.growth.take(card, &self.tuning, &mut self.hero.stats)) {
            self.hero.mend((self.hero.stats.health - before).max(0.0));
            events.push(Event::Upgraded);
            self.deal(events);
        }
    }

    fn deal(&mut self, events: &mut Vec<Event>) {
        let is_due = self.growth.deal(seconds_in(self.clock), &self.tuning, &mut self.dice);
        events.extend(is_due.then_some(Event::UpgradesOffered));
    }

    fn march(&mut self, events: &mut Vec<Event>) -> Blow {
        let (hero, combat, frenzy) = (&self.hero, &self.tuning.combat, self.frenzy());
        let mut assault = Assault {
            hero,
            hero_speed: hero.speed(combat),
            frenzy,
            frame: &self.stage.frame,
            combat,
            blow: Blow::default(),
            orbs: &mut self.orbs,
            events,
        };
        self.horde.march(hero.position, |enemy| assault.steer(enemy, &self.tuning.enemies[enemy.state.kind]));
        assault.finish()
    }

    fn bury(&mut self, events: &mut Vec<Event>) {
        let Self { tuning, tally, hero, loot, dice, armoury, .. } = self;
        self.horde.retain(|enemy| {
            if enemy.state.health > 0.0 {
                return true;
            }
            let (at, kind) = (enemy.position, enemy.state.kind);
            let figures = &tuning.enemies[kind];
            events.push(Event::Killed { at, facing: enemy.facing, kind });
            (tally.kills, tally.score) = (tally.kills + 1, tally.score.saturating_add(figures.experience));
            tally.blood += figures.blood * hero.stats.blood / 100.0;
            hero.mend(hero.stats.life_steal / 100.0);
            loot.drop_crystal(at, figures.experience, hero.position, &tuning.loot);
            loot.drop_due(at, hero.position, &tuning.loot, dice);
            if figures.is_boss {
                tally.bosses_killed += 1;
                loot.drop_relic(Relic { kind: RelicKind::Flask, position: at + enemy.facing }, hero.position);
            }
            if dice.between(0.0, 100.0) < hero.stats.blast {
                armoury.light_fuse(at);
            }
            false
        });
    }

    fn suffer(&mut self, blow: Blow, events: &mut Vec<Event>) {
        let event = self.hero.suffer(blow, &self.tuning.combat, &mut self.dice);
        self.tally.hits_taken += u32::from(matches!(event, Some(Event::Hurt { .. })));
        events.extend(event);
        if self.hero.health <= 0.0 && self.hero.rise() {
            self.horde.blow_away(self.hero.position, RISING_SHOCK[0], RISING_SHOCK[1]);
            self.orbs.clear();
            events.push(Event::Risen);
        }
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        events.extend((self.clock == ticks_in(self.tuning.duration)).then_some(Event::ClockEnded));
        if self.hero.health <= 0.0 {
            self.outcome = Outcome::Lost;
            events.push(Event::Fell);
        } else if self.steps_left() == 0 && self.horde.enemies.is_empty() {
            self.outcome = Outcome::Won;
            self.tally.blood += self.tuning.loot.victory_blood as f32;
            self.tally.score = self.tally.score.saturating_add(self.tuning.loot.victory_score);
            events.push(Event::Won);
        } else {
            self.deal(events);
        }
    }
}
