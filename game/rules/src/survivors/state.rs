//! A run, and its step.

use super::{
    attack::Attack,
    foe::Assault,
    hero::Blow,
    sorcery,
    sword::Armoury,
    waves::{Muster, Waves},
    Character, Charm, Event, Foe, Growth, Hero, Ledger, Loot, Omen, Orb, Pattern, Pick, Relic, RelicKind,
    Showdown, SurvivorsTuning, Sword, FIRST_STAGE,
};
use crate::{
    dice::Dice,
    ground::{from_screen, Vec2},
    horde::{Enemy, Flow, Frame, Horde, Pool, Terrain},
    seconds_in, ticks_in, Actions, Button, Difficulty, Outcome, Scaling, Terms,
};
use serde::Serialize;

/// The level of a late build.
const LATE_LEVEL: u32 = 60;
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

/// What a level adds to its [`Stage`]. The default is open ground, and the preset's first timeline.
#[derive(Clone, Default)]
pub struct Field {
    pub timeline: String,
    pub terrain: Terrain,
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
    #[serde(skip_serializing_if = "<[Charm]>::is_empty")]
    pub charms: Pool<Charm>,
    /// From the moment that the boss comes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub showdown: Option<Showdown>,
    #[serde(skip)]
    pub ledger: Ledger,
    #[serde(skip)]
    pub terrain: Terrain,
    #[serde(skip)]
    pub stage_name: String,
    #[serde(skip)]
    pub difficulty: Difficulty,
    #[serde(skip)]
    character: usize,
    #[serde(skip)]
    pub(super) flow: Flow,
    #[serde(skip)]
    caught: Pool<usize>,
}

impl Survivors {
    /// On open ground. The error is that of [`SurvivorsTuning::check`].
    pub fn new(stage: Stage, tuning: SurvivorsTuning, terms: Terms, seed: u64) -> Result<Self, String> {
        Self::on(stage, Field::default(), tuning, terms, seed)
    }

    pub fn on(
        stage: Stage,
        field: Field,
        tuning: SurvivorsTuning,
        terms: Terms,
        seed: u64,
    ) -> Result<Self, String> {
        let (tuning, mut terrain, character) =
            (tuning.on_stage(&field.timeline)?, field.terrain, terms.character as usize);
        if character >= tuning.characters.len().max(1) {
            return Err(format!("`characters` has no entry {character}, which this run is for"));
        }
        let capacity = if terms.stress > 0 { terms.stress } else { tuning.spawning.most_alive };
        let mut stats = tuning.characters.get(character).map_or(tuning.hero, |own| own.stats(tuning.hero));
        for (boon, level) in tuning.boons.iter().zip(terms.boons.levels()) {
            (0..level.min(boon.levels)).for_each(|_| stats.add(&boon.gain));
        }
        let (mut growth, mut dice) = (Growth::new(&tuning, terms.locked_spells), Dice::new(seed));
        if terms.late_build {
            growth.leap_to(LATE_LEVEL, &tuning, &mut stats, &mut dice);
        }
        terrain.follow(stage.start);
        let mut game = Self {
            stage,
            outcome: Outcome::Running,
            ticks: 0,
            clock: 0,
            tally: Tally::default(),
            hero: Hero::new(stats, terrain.freed(stage.start, tuning.combat.hero_radius)),
            growth,
            horde: Horde::new(capacity, USUAL_RADIUS),
            orbs: Pool::new(MOST_ORBS),
            loot: Loot::new(&tuning.loot),
            armoury: Armoury::new(),
            waves: Waves::new(
                Scaling::of(terms.difficulty, tuning.easy, tuning.hard),
                terms.stress,
                tuning.links()?,
            ),
            dice,
            charms: sorcery::new_charms(),
            showdown: None,
            ledger: Ledger::new(&tuning),
            flow: Flow::new(&terrain),
            terrain,
            stage_name: if field.timeline.is_empty() { FIRST_STAGE.into() } else { field.timeline },
            difficulty: terms.difficulty,
            character,
            caught: Pool::new(capacity as usize),
            tuning,
        };
        game.promote(&mut Vec::new());
        Ok(game)
    }

    /// `None` with a preset that has no characters.
    pub fn character(&self) -> Option<&Character> {
        self.tuning.characters.get(self.character)
    }

    /// How the weapon attacks at its present rank.
    pub fn pattern(&self) -> Pattern {
        self.character().map_or_else(Pattern::default, |own| {
            own.ranks[..self.growth.rank].last().map_or(own.pattern, |rank| rank.pattern)
        })
    }

    /// While it lives.
    pub fn boss(&self) -> Option<&Enemy<Foe>> {
        let id = self.showdown.as_ref()?.id;
        self.horde.enemies.iter().find(|enemy| enemy.id == id)
    }

    /// All that is marked on the ground: the boss's patterns, and the lanes of those about to rush.
    pub fn omens(&self) -> impl Iterator<Item = Omen> + '_ {
        let patterns = self.showdown.iter().flat_map(|showdown| showdown.omens.iter().copied());
        patterns.chain(self.horde.enemies.iter().filter_map(Enemy::lane))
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
        let first_event = events.len();
        self.hero.walk(actions, &self.tuning.combat, &self.terrain);
        self.terrain.follow(self.hero.position);
        self.flow.follow(self.hero.position, &self.terrain);
        self.muster(events);
        let mut blow = self.march(events);
        self.attack(actions, events);
        if let Self { showdown: Some(showdown), tuning, stage, hero, horde, dice, .. } = self {
            let muster = &mut Muster { tuning, frame: &stage.frame, hero, clock: self.clock, horde, dice };
            showdown.step(&self.waves, muster, &mut self.orbs, &mut blow, events);
        }
        self.bury(events);
        let worth = self.loot.gather(&mut self.hero, &self.tuning.loot, events);
        self.growth.experience += worth as f32 * self.hero.stats.experience / 100.0;
        self.clock += 1;
        if self.waves.stress == 0 {
            self.suffer(blow, events);
            self.judge(events);
        }
        self.ledger.note(&events[first_event..]);
    }

    fn choose(&mut self, card: Option<usize>, events: &mut Vec<Event>) {
        let before = self.hero.stats.health;
        let Some(pick) = card.and_then(|card| self.growth.take(card, &self.tuning, &mut self.hero.stats))
        else {
            return;
        };
        self.hero.mend((self.hero.stats.health - before).max(0.0));
        events.push(match pick {
            Pick::Branch { spell, branch } if self.tuning.spells[spell].tree[branch].evolves => {
                Event::Evolved { spell }
            }
            _ => Event::Upgraded,
        });
        // After the card, so that it is not announced behind the cards.
        self.promote(events);
        self.deal(events);
    }

    fn deal(&mut self, events: &mut Vec<Event>) {
        let is_due = self.growth.deal(seconds_in(self.clock), &self.tuning, &mut self.dice);
        match is_due {
            true => events.push(Event::UpgradesOffered),
            false => self.promote(events),
        }
    }

    /// Gives the weapon the ranks that the hero's level has earned.
    fn promote(&mut self, events: &mut Vec<Event>) {
        let ranks = self.tuning.characters.get(self.character).map_or(&[][..], |own| &own.ranks);
        while let Some(rank) = ranks.get(self.growth.rank).filter(|rank| rank.level <= self.growth.level) {
            rank.gains.iter().for_each(|gain| self.hero.stats.add(gain));
            events.push(Event::RankGained { rank: self.growth.rank });
            self.growth.rank += 1;
        }
    }

    fn muster(&mut self, events: &mut Vec<Event>) {
        let Self { tuning, stage, hero, horde, dice, .. } = self;
        let muster = &mut Muster { tuning, frame: &stage.frame, hero, clock: self.clock, horde, dice };
        self.waves.step(muster, events);
        if self.clock + 1 == ticks_in(tuning.duration) && self.waves.stress == 0 {
            self.showdown = self.waves.send_boss(muster);
            events.extend(self.showdown.is_some().then_some(Event::BossCame));
        }
        self.tally.peak_enemies = self.tally.peak_enemies.max(self.horde.enemies.len() as u32);
    }

    fn march(&mut self, events: &mut Vec<Event>) -> Blow {
        let (hero, combat, frenzy) = (&self.hero, &self.tuning.combat, self.frenzy());
        let mut assault = Assault {
            hero,
            hero_speed: hero.speed(combat),
            frenzy,
            frame: &self.stage.frame,
            combat,
            flow: &self.flow,
            blow: Blow::default(),
            ledger: &mut self.ledger,
            orbs: &mut self.orbs,
            events,
        };
        self.horde.march(hero.position, |enemy| {
            let figures = &self.tuning.enemies[enemy.state.kind];
            let wanted = assault.steer(enemy, figures);
            match self.terrain.is_open() || figures.ignores_terrain {
                true => wanted,
                false => self.flow.guide(enemy, wanted, enemy.state.rush.is_none(), &self.terrain),
            }
        });
        assault.finish()
    }

    fn attack(&mut self, actions: Actions, events: &mut Vec<Event>) {
        let pattern = self.pattern();
        let Self { tuning, stage, hero, horde, dice, ledger, caught, .. } = self;
        events.extend((hero.cooldown == 1).then_some(Event::AbilityReady));
        hero.cooldown = hero.cooldown.saturating_sub(1);
        let is_wanted = hero.cooldown == 0 && actions.holds(Button::Dodge);
        events.extend((!is_wanted && actions.holds(Button::Dodge)).then_some(Event::AbilityRefused));
        let attack = &mut Attack { hero, frame: &stage.frame, tuning, horde, dice, ledger, events, caught };
        if let Some(character) = tuning.characters.get(self.character).filter(|_| is_wanted) {
            character.ability.work(from_screen(actions.movement()), &self.terrain, &mut self.orbs, attack);
        }
        self.armoury.step(actions.aim().map(from_screen), pattern, attack);
        sorcery::step(&mut self.growth.spells, self.growth.level, &mut self.charms, attack);
    }

    fn bury(&mut self, events: &mut Vec<Event>) {
        let Self { tuning, tally, hero, loot, dice, armoury, terrain, showdown, .. } = self;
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
            loot.drop_due(terrain.freed(at, 0.5), hero.position, &tuning.loot, dice);
            if figures.is_boss {
                tally.bosses_killed += 1;
                loot.drop_relic(
                    Relic { kind: RelicKind::Flask, position: terrain.freed(at + enemy.facing, 0.5) },
                    hero.position,
                );
            }
            events.extend(
                showdown.as_ref().filter(|showdown| showdown.id == enemy.id).map(|_| Event::BossFell),
            );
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
