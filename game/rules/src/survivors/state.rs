//! The state of a Last Survivors run, and how one step advances it.

use super::{
    attack::Attack,
    enemy::EnemyStep,
    hero::Blow,
    spell_casting,
    sword::Weapons,
    waves::{SpawnContext, Waves},
    Answer, BossFight, Character, Curse, EnemyState, Event, Growth, Hero, Loot, OpenSite, Orb, Pattern, Pick,
    Relic, RelicKind, RunStats, SpellEffect, SurvivorsTuning, Sword, Telegraph, FIRST_STAGE,
};
use crate::{
    dice::Dice,
    ground::{from_screen, Vec2},
    horde::{Enemy, FlowField, Horde, Pool, Terrain, ViewBounds},
    saved_state::saved_fields,
    seconds_in, ticks_in, Actions, Button, Difficulty, Outcome, RunOptions, SavedState, Scaling,
};
use serde::{Deserialize, Serialize};

/// The hero's starting level when `RunOptions::late_build` is on.
const LATE_LEVEL: u32 = 60;
/// The place of Endless among the game's modes.
pub const ENDLESS_MODE: u32 = 1;
/// Each further round of an endless run starts this far through the timeline.
const LAP_START: f32 = 0.7;
const MOST_SITES: usize = 4;
const MOST_ORBS: usize = 300;
const USUAL_RADIUS: f32 = 0.4;
/// The knockback of a revive's shock wave, and the distance at which it fades out, in metres.
const RISING_SHOCK: [f32; 2] = [7.0, 12.0];

/// What the rules know of a level.
#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub frame: ViewBounds,
    pub start: Vec2,
}

/// What a level adds to its [`Stage`]. The default is open ground, and the preset's first timeline.
#[derive(Clone, Default)]
pub struct Field {
    pub timeline: String,
    pub terrain: Terrain,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Tally {
    pub kills: u32,
    pub bosses_killed: u32,
    pub score: u32,
    /// The currency earned. It is fractional, since a goblin is worth less than one.
    pub blood: f32,
    pub peak_enemies: u32,
    pub hits_taken: u32,
    pub sites_used: u32,
    /// The rounds of an endless run that have been finished.
    pub laps: u32,
    /// What a win added to the score for speed, for few hits, and for the curse.
    pub bonuses: [u32; 3],
    /// The score after the last win. A curse multiplies only what has been earned since.
    rewarded: u32,
}

#[derive(Serialize)]
pub struct Survivors {
    #[serde(skip)]
    pub stage: Stage,
    #[serde(skip)]
    pub tuning: SurvivorsTuning,
    pub outcome: Outcome,
    /// `ticks` counts every step, and `clock` only the steps in which the world moved.
    pub ticks: u32,
    pub clock: u32,
    pub tally: Tally,
    pub hero: Hero,
    pub growth: Growth,
    pub horde: Horde<EnemyState>,
    pub orbs: Pool<Orb>,
    pub loot: Loot,
    weapons: Weapons,
    waves: Waves,
    pub(super) dice: Dice,
    pub sites: Pool<OpenSite>,
    /// The steps by which an endless run has wound the timeline back.
    rewound: u32,
    #[serde(skip)]
    pub is_endless: bool,
    /// The level of curse. 0 for none.
    #[serde(skip)]
    pub curse: u32,
    pub spell_effects: Pool<SpellEffect>,
    /// The boss fight, which is `None` until the boss appears.
    pub boss_fight: Option<BossFight>,
    pub run_stats: RunStats,
    #[serde(skip)]
    pub terrain: Terrain,
    #[serde(skip)]
    pub stage_name: String,
    #[serde(skip)]
    pub difficulty: Difficulty,
    #[serde(skip)]
    character: usize,
    #[serde(skip)]
    pub(super) flow: FlowField,
    #[serde(skip)]
    caught: Pool<usize>,
}

impl Survivors {
    saved_fields! {
        saved: outcome, ticks, clock, tally, hero, growth, horde, orbs, loot, weapons, waves, dice,
            spell_effects, boss_fight, run_stats, sites, rewound;
        rebuilt: stage, tuning, terrain, stage_name, difficulty, character, flow, caught, is_endless, curse;
    }

    pub fn save(&self) -> SavedState {
        let mut saved = self.save_fields();
        saved.put("stage", &self.stage_name);
        saved
    }

    pub fn restore(&mut self, saved: &SavedState) -> Result<(), String> {
        let mut stage = String::new();
        saved.take("stage", &mut stage)?;
        if stage != self.stage_name {
            return Err(format!(
                "it is a run of the stage \"{stage}\", and the level is one of \"{}\"",
                self.stage_name
            ));
        }
        self.restore_fields(saved)?;
        self.terrain.follow(self.hero.position);
        Ok(())
    }

    /// Starts a run on open ground. Any error is one that [`SurvivorsTuning::check`] also reports.
    pub fn new(
        stage: Stage,
        tuning: SurvivorsTuning,
        options: RunOptions,
        seed: u64,
    ) -> Result<Self, String> {
        Self::on(stage, Field::default(), tuning, options, seed)
    }

    pub fn on(
        stage: Stage,
        field: Field,
        tuning: SurvivorsTuning,
        options: RunOptions,
        seed: u64,
    ) -> Result<Self, String> {
        let (tuning, mut terrain, character) =
            (tuning.on_stage(&field.timeline)?, field.terrain, options.character as usize);
        if character >= tuning.characters.len().max(1) {
            return Err(format!("`characters` has no entry {character}, which this run is for"));
        }
        let capacity = if options.stress > 0 { options.stress } else { tuning.spawning.most_alive };
        let mut stats = tuning.characters.get(character).map_or(tuning.hero, |own| own.stats(tuning.hero));
        for (boon, level) in tuning.boons.iter().zip(options.boons.levels()) {
            (0..level.min(boon.levels)).for_each(|_| stats.add(&boon.gain));
        }
        let (mut growth, mut dice) = (Growth::new(&tuning, options.locked), Dice::new(seed));
        if options.late_build {
            growth.skip_to_level(LATE_LEVEL, &tuning, &mut stats, &mut dice);
        }
        terrain.follow(stage.start);
        let none = Curse { numbers: 1.0, pace: 1.0, damage: 1.0, reward: 1.0 };
        let curse =
            options.curse.checked_sub(1).map_or(Some(&none), |level| tuning.curses.get(level as usize));
        let curse = curse.ok_or(format!("`curses` has no level {}, which this run is for", options.curse))?;
        let Scaling { numbers, pace } = Scaling::of(options.difficulty, tuning.easy, tuning.hard);
        let mut waves = Waves::new(
            Scaling { numbers: numbers * curse.numbers, pace: pace * curse.pace },
            options.stress,
            tuning.links()?,
        );
        (waves.ferocity, stats.blood) = (curse.damage, stats.blood * curse.reward);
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
            weapons: Weapons::new(),
            waves,
            sites: Pool::new(MOST_SITES),
            rewound: 0,
            is_endless: options.mode == ENDLESS_MODE,
            curse: options.curse,
            dice,
            spell_effects: spell_casting::new_spell_effects(),
            boss_fight: None,
            run_stats: RunStats::new(&tuning),
            flow: FlowField::new(&terrain),
            terrain,
            stage_name: if field.timeline.is_empty() { FIRST_STAGE.into() } else { field.timeline },
            difficulty: options.difficulty,
            character,
            caught: Pool::new(capacity as usize),
            tuning,
        };
        game.promote(&mut Vec::new());
        Ok(game)
    }

    /// Returns the character being played, or `None` if the preset has no characters.
    pub fn character(&self) -> Option<&Character> {
        self.tuning.characters.get(self.character)
    }

    /// How the weapon attacks at its present rank.
    pub fn pattern(&self) -> Pattern {
        self.character().map_or_else(Pattern::default, |own| {
            own.ranks[..self.growth.rank].last().map_or(own.pattern, |rank| rank.pattern)
        })
    }

    /// Returns the boss while it is alive.
    pub fn boss(&self) -> Option<&Enemy<EnemyState>> {
        let id = self.boss_fight.as_ref()?.id;
        self.horde.enemies.iter().find(|enemy| enemy.id == id)
    }

    /// All that is marked on the ground: the boss's patterns, and the lanes of those about to rush.
    pub fn telegraphs(&self) -> impl Iterator<Item = Telegraph> + '_ {
        let patterns = self.boss_fight.iter().flat_map(|boss_fight| boss_fight.telegraphs.iter().copied());
        patterns.chain(self.horde.enemies.iter().filter_map(Enemy::lane))
    }

    pub fn swords(&self) -> &[Sword] {
        &self.weapons.swords
    }

    /// Returns the steps until the clock runs out.
    pub fn steps_left(&self) -> u32 {
        ticks_in(self.tuning.duration).saturating_sub(self.timeline())
    }

    /// Steps into the stage's timeline.
    pub(super) fn timeline(&self) -> u32 {
        self.clock - self.rewound
    }

    /// Whether the player can answer the offer in this way.
    pub fn allows(&self, answer: Answer) -> bool {
        let stats = &self.hero.stats;
        match answer {
            Answer::Take(card) => card < self.growth.offer.len(),
            Answer::Reroll => stats.rerolls >= 1.0,
            Answer::Skip => stats.skips >= 1.0,
            Answer::Banish(card) => stats.banishes >= 1.0 && self.growth.can_banish(card, &self.tuning),
        }
    }

    /// Returns the enemy speed multiplier, which is 1 until the clock runs out.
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
        self.spawns(events);
        let mut blow = self.march(events);
        self.attack(actions, events);
        let clock = self.timeline();
        if let Self { boss_fight: Some(boss_fight), tuning, stage, hero, horde, dice, .. } = self {
            let spawns = &mut SpawnContext { tuning, frame: &stage.frame, hero, clock, horde, dice };
            boss_fight.step(&self.waves, spawns, &mut self.orbs, &mut blow, events);
        }
        self.remove_dead(events);
        let worth = self.loot.gather(&mut self.hero, &self.tuning.loot, events);
        self.growth.experience += worth as f32 * self.hero.stats.experience / 100.0;
        self.clock += 1;
        if self.waves.stress == 0 {
            self.growth.gifts[1] += events[first_event..]
                .iter()
                .filter(|&&event| event == Event::RelicTaken(RelicKind::Chest))
                .count() as u32;
            self.visit_sites(events);
            self.suffer(blow, events);
            self.judge(events);
        }
        self.run_stats.note(&events[first_event..]);
    }

    fn choose(&mut self, number: Option<usize>, events: &mut Vec<Event>) {
        let Some(answer) =
            number.and_then(|number| Answer::all().nth(number)).filter(|&answer| self.allows(answer))
        else {
            return;
        };
        let Self { growth, hero, tuning, dice, .. } = self;
        match answer {
            Answer::Take(card) => {
                let before = hero.stats.health;
                let pick = growth.take(card, tuning, &mut hero.stats);
                hero.mend((hero.stats.health - before).max(0.0));
                events.push(match pick {
                    Some(Pick::Branch { spell, branch }) if tuning.spells[spell].tree[branch].evolves => {
                        Event::Evolved { spell }
                    }
                    Some(Pick::Spell(spell)) if !tuning.spells[spell].fuses.is_empty() => {
                        Event::Fused { spell }
                    }
                    _ => Event::Upgraded,
                });
            }
            Answer::Reroll => {
                hero.stats.rerolls -= 1.0;
                growth.reroll(hero.stats.luck, tuning, dice);
            }
            Answer::Skip => {
                hero.stats.skips -= 1.0;
                hero.mend(hero.stats.health * tuning.cards.skip_share);
                growth.experience += growth.needed(&tuning.growth) * tuning.cards.skip_share;
                growth.offer.clear();
            }
            Answer::Banish(card) => {
                hero.stats.banishes -= 1.0;
                growth.banish(card, hero.stats.luck, tuning, dice);
            }
        }
        if !growth.offer.is_empty() {
            return;
        }
        // Ranks are granted after the choice, so that the cards do not hide the announcement.
        self.promote(events);
        self.deal(events);
    }

    fn deal(&mut self, events: &mut Vec<Event>) {
        let is_due =
            self.growth.deal(seconds_in(self.clock), self.hero.stats.luck, &self.tuning, &mut self.dice);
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

    pub(super) fn with_spawns<T>(&mut self, work: impl FnOnce(&mut Waves, &mut SpawnContext) -> T) -> T {
        let (clock, Self { tuning, stage, hero, horde, dice, waves, .. }) = (self.timeline(), self);
        work(waves, &mut SpawnContext { tuning, frame: &stage.frame, hero, clock, horde, dice })
    }

    fn spawns(&mut self, events: &mut Vec<Event>) {
        self.with_spawns(|waves, spawns| waves.step(spawns, events));
        if self.steps_left() == 1 && self.waves.stress == 0 {
            self.boss_fight = self.with_spawns(|waves, spawns| waves.send_boss(spawns));
            events.extend(self.boss_fight.is_some().then_some(Event::BossCame));
        }
        self.tally.peak_enemies = self.tally.peak_enemies.max(self.horde.enemies.len() as u32);
    }

    fn march(&mut self, events: &mut Vec<Event>) -> Blow {
        let (hero, combat, frenzy) = (&self.hero, &self.tuning.combat, self.frenzy());
        let mut enemy_step = EnemyStep {
            hero,
            hero_speed: hero.speed(combat),
            frenzy,
            frame: &self.stage.frame,
            combat,
            flow: &self.flow,
            blow: Blow::default(),
            run_stats: &mut self.run_stats,
            orbs: &mut self.orbs,
            events,
        };
        self.horde.march(hero.position, |enemy| {
            let figures = &self.tuning.enemies[enemy.state.kind];
            let wanted = enemy_step.steer(enemy, figures);
            match self.terrain.is_open() || figures.ignores_terrain {
                true => wanted,
                false => self.flow.guide(enemy, wanted, enemy.state.rush.is_none(), &self.terrain),
            }
        });
        enemy_step.finish()
    }

    fn attack(&mut self, actions: Actions, events: &mut Vec<Event>) {
        let pattern = self.pattern();
        let Self { tuning, stage, hero, horde, dice, run_stats, caught, .. } = self;
        events.extend((hero.cooldown == 1).then_some(Event::AbilityReady));
        hero.cooldown = hero.cooldown.saturating_sub(1);
        let is_wanted = hero.cooldown == 0 && actions.holds(Button::Dodge);
        events.extend((!is_wanted && actions.holds(Button::Dodge)).then_some(Event::AbilityRefused));
        let attack =
            &mut Attack { hero, frame: &stage.frame, tuning, horde, dice, run_stats, events, caught };
        if let Some(character) = tuning.characters.get(self.character).filter(|_| is_wanted) {
            character.ability.work(from_screen(actions.movement()), &self.terrain, &mut self.orbs, attack);
        }
        self.weapons.step(actions.aim().map(from_screen), pattern, attack);
        spell_casting::step(&mut self.growth.spells, self.growth.level, &mut self.spell_effects, attack);
    }

    fn remove_dead(&mut self, events: &mut Vec<Event>) {
        let Self { tuning, tally, hero, loot, dice, weapons, terrain, boss_fight, .. } = self;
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
                if tuning.loot.drops_chests {
                    loot.drop_relic(
                        Relic { kind: RelicKind::Chest, position: terrain.freed(at - enemy.facing, 0.8) },
                        hero.position,
                    );
                }
            }
            events.extend(
                boss_fight.as_ref().filter(|boss_fight| boss_fight.id == enemy.id).map(|_| Event::BossFell),
            );
            if dice.between(0.0, 100.0) < hero.stats.blast {
                weapons.light_fuse(at);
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
        events.extend((self.timeline() == ticks_in(self.tuning.duration)).then_some(Event::ClockEnded));
        if self.hero.health <= 0.0 {
            self.outcome = Outcome::Lost;
            events.push(Event::Fell);
        } else if self.steps_left() == 0 && self.is_endless && self.boss().is_none() {
            self.reward_win();
            self.rewound = self.clock - ticks_in(self.tuning.duration * LAP_START);
            (self.tally.laps, self.boss_fight) = (self.tally.laps + 1, None);
            self.waves.toughness *= 1.0 + self.tuning.spawning.lap_toughness;
            self.waves.ferocity *= 1.25;
            events.push(Event::LapBegan);
        } else if self.steps_left() == 0 && self.horde.enemies.is_empty() {
            self.outcome = Outcome::Won;
            self.reward_win();
            events.push(Event::Won);
        } else {
            self.deal(events);
        }
    }

    fn reward_win(&mut self) {
        let (loot, minutes) =
            (&self.tuning.loot, (seconds_in(self.timeline()) - self.tuning.duration) / 60.0);
        let halved = |points: u32, times: f32| (points as f32 * libm::exp2f(-times)) as u32;
        let (speed, clean) = (
            halved(loot.speed_score, minutes),
            halved(loot.clean_score, self.tally.hits_taken as f32 / 20.0),
        );
        let reward = self.curse.checked_sub(1).map_or(1.0, |level| self.tuning.curses[level as usize].reward);
        let earned = self.tally.score.saturating_add(loot.victory_score + speed + clean);
        let cursed = (earned.saturating_sub(self.tally.rewarded) as f32 * (reward - 1.0)) as u32;
        (self.tally.score, self.tally.bonuses) = (earned.saturating_add(cursed), [speed, clean, cursed]);
        self.tally.rewarded = self.tally.score;
        self.tally.blood += loot.victory_blood as f32 * reward;
    }
}
