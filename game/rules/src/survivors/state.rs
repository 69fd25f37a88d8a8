//! The state of a Last Survivors run, and how one step advances it.

use super::{
    spell_casting,
    sword::Weapons,
    waves::{SpawnContext, Waves},
    BossFight, Character, Curse, EnemyState, Event, Growth, Hero, Loot, OpenSite, Orb, Pattern, RelicKind,
    RunStats, SpellEffect, SurvivorsTuning, Sword, Telegraph, FIRST_STAGE,
};
use crate::{
    dice::Dice,
    ground::Vec2,
    horde::{Enemy, FlowField, Horde, Pool, Terrain, ViewBounds},
    saved_state::saved_fields,
    seconds_in, ticks_in, together, AllActions, Difficulty, Outcome, RunOptions, SavedState, Scaling,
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
    /// One for each player. `weapons` and `flows` are in the same order.
    pub heroes: Vec<Hero>,
    pub growth: Growth,
    pub horde: Horde<EnemyState>,
    pub orbs: Pool<Orb>,
    pub loot: Loot,
    pub(super) weapons: Vec<Weapons>,
    pub(super) waves: Waves,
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
    pub(super) flows: Vec<FlowField>,
    #[serde(skip)]
    pub(super) caught: Pool<usize>,
}

impl Survivors {
    saved_fields! {
        saved: outcome, ticks, clock, tally, heroes, growth, horde, orbs, loot, weapons, waves, dice,
            spell_effects, boss_fight, run_stats, sites, rewound;
        rebuilt: stage, tuning, terrain, stage_name, difficulty, flows, caught, is_endless, curse;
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
        self.terrain.follow(self.middle());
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
        let (mut growth, mut dice, players) =
            (Growth::new(&tuning, options.locked), Dice::new(seed), options.players());
        terrain.follow(stage.start);
        let none = Curse { numbers: 1.0, pace: 1.0, damage: 1.0, reward: 1.0 };
        let curse =
            options.curse.checked_sub(1).map_or(Some(&none), |level| tuning.curses.get(level as usize));
        let curse = curse.ok_or(format!("`curses` has no level {}, which this run is for", options.curse))?;
        let Scaling { numbers, pace } = Scaling::of(options.difficulty, tuning.easy, tuning.hard);
        let [crowd, toughness] = tuning.together.factors(players);
        let mut waves = Waves::new(
            Scaling { numbers: numbers * curse.numbers * crowd, pace: pace * curse.pace },
            options.stress,
            tuning.links()?,
        );
        (waves.ferocity, waves.toughness) = (curse.damage, toughness);
        let first = (growth.clone(), dice.clone());
        let heroes = Vec::from_iter((0..players).map(|player| {
            let character = options.character_of(player, tuning.characters.len());
            let mut stats =
                tuning.characters.get(character).map_or(tuning.hero, |own| own.stats(tuning.hero));
            for (boon, level) in tuning.boons.iter().zip(options.boons.levels()) {
                (0..level.min(boon.levels)).for_each(|_| stats.add(&boon.gain));
            }
            if options.late_build {
                (growth, dice) = first.clone();
                growth.skip_to_level(LATE_LEVEL, &tuning, &mut stats, &mut dice);
            }
            stats.blood *= curse.reward;
            let start = together::start_spot(stage.start, player, players);
            Hero::new(player, character, stats, terrain.freed(start, tuning.combat.hero_radius))
        }));
        growth.spells.iter_mut().enumerate().for_each(|(place, known)| known.caster = place % players);
        let mut game = Self {
            stage,
            outcome: Outcome::Running,
            ticks: 0,
            clock: 0,
            tally: Tally::default(),
            heroes,
            growth,
            horde: Horde::new(capacity, USUAL_RADIUS),
            orbs: Pool::new(MOST_ORBS),
            loot: Loot::new(&tuning.loot),
            weapons: (0..players).map(|_| Weapons::new()).collect(),
            waves,
            sites: Pool::new(MOST_SITES),
            rewound: 0,
            is_endless: options.mode == ENDLESS_MODE,
            curse: options.curse,
            dice,
            spell_effects: spell_casting::new_spell_effects(),
            boss_fight: None,
            run_stats: RunStats::new(&tuning),
            flows: (0..players).map(|_| FlowField::new(&terrain)).collect(),
            terrain,
            stage_name: if field.timeline.is_empty() { FIRST_STAGE.into() } else { field.timeline },
            difficulty: options.difficulty,
            caught: Pool::new(capacity as usize),
            tuning,
        };
        game.promote(&mut Vec::new());
        Ok(game)
    }

    /// Returns a hero's character, or `None` if the preset has no characters.
    pub fn character(&self, hero: usize) -> Option<&Character> {
        self.tuning.characters.get(self.heroes[hero].character)
    }

    /// Where the view is centred.
    pub fn middle(&self) -> Vec2 {
        together::middle(self.heroes.iter().map(|hero| hero.position))
    }

    /// How a hero's weapon attacks at its present rank.
    pub fn pattern(&self, hero: usize) -> Pattern {
        self.character(hero).map_or_else(Pattern::default, |own| {
            own.ranks[..self.heroes[hero].rank].last().map_or(own.pattern, |rank| rank.pattern)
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

    pub fn swords(&self, hero: usize) -> &[Sword] {
        &self.weapons[hero].swords
    }

    /// Returns the steps until the clock runs out.
    pub fn steps_left(&self) -> u32 {
        ticks_in(self.tuning.duration).saturating_sub(self.timeline())
    }

    /// Steps into the stage's timeline.
    pub(super) fn timeline(&self) -> u32 {
        self.clock - self.rewound
    }

    /// Returns the enemy speed multiplier, which is 1 until the clock runs out.
    pub fn frenzy(&self) -> f32 {
        if self.steps_left() == 0 {
            self.tuning.spawning.frenzy
        } else {
            1.0
        }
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
        if !self.growth.offer.is_empty() {
            return self.choose(actions.choice(), events);
        }
        let first_event = events.len();
        self.walk(actions);
        self.spawns(events);
        let mut blows = self.march(events);
        (0..self.heroes.len()).for_each(|hero| self.attack(hero, actions.0[hero], events));
        let (clock, middle, velocity) = (self.timeline(), self.middle(), self.velocity());
        if let Self { boss_fight: Some(boss_fight), tuning, stage, heroes, horde, dice, .. } = self {
            let spawns = &mut SpawnContext {
                tuning,
                frame: &stage.frame,
                heroes,
                middle,
                velocity,
                clock,
                horde,
                dice,
            };
            boss_fight.step(&self.waves, spawns, &mut self.orbs, &mut blows, events);
        }
        self.remove_dead(events);
        let worth = self.loot.gather(&mut self.heroes, &self.tuning.loot, events);
        let [crowd, _] = self.tuning.together.factors(self.heroes.len());
        self.growth.experience += worth as f32 * self.heroes[0].stats.experience / 100.0 / crowd;
        self.clock += 1;
        if self.waves.stress == 0 {
            self.growth.gifts[1] += events[first_event..]
                .iter()
                .filter(|event| matches!(event, Event::RelicTaken { kind: RelicKind::Chest, .. }))
                .count() as u32;
            self.visit_sites(events);
            self.suffer(blows, events);
            self.judge(events);
        }
        self.run_stats.note(&events[first_event..]);
    }

    fn walk(&mut self, actions: AllActions) {
        let Self { heroes, tuning, terrain, stage, .. } = self;
        for player in 0..heroes.len() {
            let hero = &mut heroes[player];
            let wanted = hero.steer(
                actions.0[player].movement() * hero.teammate.pace(&tuning.together),
                &tuning.combat,
                terrain,
            );
            let allowed = together::kept_in_view(heroes, player, wanted, stage.frame.span());
            heroes[player].arrive(terrain.freed(allowed, tuning.combat.hero_radius));
        }
        self.terrain.follow(self.middle());
        self.flows
            .iter_mut()
            .zip(&self.heroes)
            .for_each(|(flow, hero)| flow.follow(hero.position, &self.terrain));
    }

    fn velocity(&self) -> Vec2 {
        self.heroes.iter().map(|hero| hero.velocity).sum::<Vec2>() / self.heroes.len() as f32
    }

    pub(super) fn with_spawns<T>(&mut self, work: impl FnOnce(&mut Waves, &mut SpawnContext) -> T) -> T {
        let (clock, middle, velocity) = (self.timeline(), self.middle(), self.velocity());
        let Self { tuning, stage, heroes, horde, dice, waves, .. } = self;
        work(
            waves,
            &mut SpawnContext { tuning, frame: &stage.frame, heroes, middle, velocity, clock, horde, dice },
        )
    }

    fn spawns(&mut self, events: &mut Vec<Event>) {
        self.with_spawns(|waves, spawns| waves.step(spawns, events));
        if self.steps_left() == 1 && self.waves.stress == 0 {
            self.boss_fight = self.with_spawns(|waves, spawns| waves.send_boss(spawns));
            events.extend(self.boss_fight.is_some().then_some(Event::BossCame));
        }
        self.tally.peak_enemies = self.tally.peak_enemies.max(self.horde.enemies.len() as u32);
    }

    fn judge(&mut self, events: &mut Vec<Event>) {
        events.extend((self.timeline() == ticks_in(self.tuning.duration)).then_some(Event::ClockEnded));
        if self.heroes.iter().all(|hero| hero.health <= 0.0) {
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
            halved(loot.clean_score, self.tally.hits_taken as f32 / (20 * self.heroes.len()) as f32),
        );
        let reward = self.curse.checked_sub(1).map_or(1.0, |level| self.tuning.curses[level as usize].reward);
        let earned = self.tally.score.saturating_add(loot.victory_score + speed + clean);
        let cursed = (earned.saturating_sub(self.tally.rewarded) as f32 * (reward - 1.0)) as u32;
        (self.tally.score, self.tally.bonuses) = (earned.saturating_add(cursed), [speed, clean, cursed]);
        self.tally.rewarded = self.tally.score;
        self.tally.blood += loot.victory_blood as f32 * reward;
    }
}
