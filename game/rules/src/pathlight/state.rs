//! The state of a PathLight run, and how one step advances it.

use super::{
    course::Course,
    field::{self, Contact},
    Colour, Descent, Dungeon, Event, Gift, PathLightTuning, Primary, RunnerTuning, Runners, Slots, Thing,
    What,
};
use crate::{
    dice::Dice, ground::Vec2, saved_state::saved_fields, seconds_in, ticks_in, AllActions, Button,
    Difficulty, Outcome, RunOptions, SavedState, STEP, TICKS_PER_SECOND,
};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Metres beyond the torch to which the course is laid out.
const LAID_AHEAD: f32 = 16.0;
/// A thing is removed once it is this many metres behind the runner's rear limit.
const KEPT_BEHIND: f32 = 8.0;
/// A pattern is spaced for the speed this many seconds after it is laid, when the runner reaches it.
const SPACED_FOR: f32 = 15.0;
/// Metres of empty corridor before the first pattern.
const RUN_UP: f64 = 7.0;

/// One line of the score breakdown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Earnings {
    pub count: u32,
    pub points: u32,
}

impl Earnings {
    pub(super) fn add(&mut self, points: u32) {
        self.count += 1;
        self.points = self.points.saturating_add(points);
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub pickups: Earnings,
    pub blocks: Earnings,
    pub beams: Earnings,
    pub coins: Earnings,
    /// The depths of a descent, and the points for the hearts left after each.
    pub depths: Earnings,
    /// The chain bonuses. The count is the length of the longest chain.
    pub chains: Earnings,
    /// The survival bonus. The count is whole seconds, and stays 0 until the run ends.
    pub survival: Earnings,
}

#[derive(Clone, Serialize)]
pub struct PathLight {
    #[serde(skip)]
    pub dungeon: Dungeon,
    #[serde(skip)]
    pub tuning: PathLightTuning,
    pub difficulty: Difficulty,
    pub outcome: Outcome,
    /// `ticks` counts every step, and `clock` only the steps since the lessons ended.
    pub ticks: u32,
    pub clock: u32,
    pub tally: Tally,
    pub runners: Runners,
    pub slots: Slots,
    pub chain: u32,
    /// Steps until the chain resets.
    pub chain_left: u32,
    /// How far the corridor has scrolled, in metres.
    pub scrolled: f64,
    /// The pickups, blocks and beams in the corridor, nearest first.
    pub things: Vec<Thing>,
    /// The lesson being taught, and the slots that it began with.
    pub lesson: Option<(usize, Slots)>,
    pub descent: Descent,
    pub(super) course: Course,
    pub(super) dice: Dice,
}

impl PathLight {
    saved_fields! {
        saved: difficulty, outcome, ticks, clock, tally, runners, slots, chain, chain_left, scrolled, things,
            lesson, descent, course, dice;
        rebuilt: dungeon, tuning;
    }

    pub fn restore(&mut self, saved: &SavedState) -> Result<(), String> {
        self.restore_fields(saved)?;
        // The level may have lost patterns or lessons.
        self.course.last_pattern.take_if(|pattern| *pattern >= self.dungeon.patterns.len());
        if self.lesson.is_some_and(|(lesson, _)| lesson >= self.dungeon.lessons.len()) {
            self.graduate(&mut Vec::new());
        }
        Ok(())
    }

    /// The dungeon must have a pattern, and each must end with its only full block.
    pub fn new(dungeon: Dungeon, tuning: PathLightTuning, options: RunOptions, seed: u64) -> Self {
        let slots = Slots::both(Primary::Red);
        let start = |aside: f32| {
            field::moved(
                Vec2::new(dungeon.start + aside, tuning.runner.lead / 4.0),
                Vec2::zeros(),
                dungeon.width,
                &tuning.runner,
            )
        };
        let mut game = Self {
            difficulty: options.difficulty,
            outcome: Outcome::Running,
            ticks: 0,
            clock: 0,
            tally: Tally::default(),
            runners: if options.friends > 0 {
                Runners::two([start(-1.0), start(1.0)])
            } else {
                Runners::one(start(0.0))
            },
            slots,
            chain: 0,
            chain_left: 0,
            scrolled: 0.0,
            things: Vec::new(),
            lesson: None,
            descent: Descent::default(),
            course: Course::new(0.0, slots.colour()),
            dice: Dice::new(seed),
            dungeon,
            tuning,
        };
        if let Some(descent) = &game.tuning.descent {
            // A later start comes with the relics that the depths before it would have given.
            game.descent.choices_due = options.chapter.saturating_sub(1).min(descent.depths.len() as u32 - 1);
            (game.descent.depth, game.descent.hearts) =
                (game.descent.choices_due as usize, game.most_hearts());
        }
        // The lessons teach the marked slot, which two runners do not have.
        match options.tutorial && options.friends == 0 && !game.dungeon.lessons.is_empty() {
            true => game.teach(0),
            false => game.begin(),
        }
        game
    }

    pub fn score(&self) -> u32 {
        let Tally { pickups, blocks, beams, coins, depths, chains, survival } = self.tally;
        [pickups, blocks, beams, coins, depths, chains, survival]
            .iter()
            .fold(0, |sum: u32, line| sum.saturating_add(line.points))
    }

    /// Returns the scroll speed `steps` steps from now, in metres per second.
    pub fn speed_in(&self, steps: u32) -> f32 {
        match (self.lesson, self.depth()) {
            (Some(_), _) => self.tuning.scroll.lesson_speed,
            (_, Some(depth)) => {
                depth.speed
                    * self.tuning.scroll.factor(self.difficulty)
                    * (1.0 - self.gift(Gift::Slowness)).max(0.3)
            }
            _ => self.tuning.scroll.speed_at(self.clock + steps, self.difficulty),
        }
    }

    /// Metres from the runner at which things come into view.
    pub fn torch_reach(&self) -> f32 {
        let torch = &self.tuning.torch;
        let grown = torch.first_reach
            + torch.growth * seconds_in(self.clock)
            + torch.pickup_growth * self.tally.pickups.count as f32;
        grown.min(torch.most_reach).max(self.speed_in(0) * torch.warning_time) + self.gift(Gift::Lantern)
    }

    /// The runner's figures, with what relics add.
    pub fn runner_figures(&self) -> RunnerTuning {
        RunnerTuning {
            speed: self.tuning.runner.speed * (1.0 + self.gift(Gift::Haste)),
            ..self.tuning.runner
        }
    }

    /// Clamps `spot` to the area that the runner can move in.
    pub fn within_reach(&self, spot: Vec2) -> Vec2 {
        field::moved(spot, Vec2::zeros(), self.dungeon.width, &self.tuning.runner)
    }

    /// The slots that count for a runner just now.
    pub fn slots_of(&self, runner: usize) -> Slots {
        self.runners.slots_of(runner, self.slots, &self.tuning.runner)
    }

    pub fn next_full_block(&self) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.is_full_block() && !thing.is_spent)
    }

    /// How much of its time the chain has left, from 0 to 1.
    pub fn chain_share(&self) -> f32 {
        self.chain_left as f32 / ticks_in(self.tuning.score.chain_time) as f32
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
        if !self.descent.offer.is_empty() {
            return self.choose(actions.choice(), events);
        }
        events.extend(
            (self.clock == 0 && self.depth().is_some() && self.descent.depth == 0)
                .then_some(Event::DepthBegan),
        );
        if self.lesson.is_some() && actions.0[0].holds(Button::Interact) {
            self.graduate(events);
        }
        let figures = self.runner_figures();
        self.runners.step([0, 1].map(|runner| actions.0[runner].movement()), self.dungeon.width, &figures);
        self.scrolled += f64::from(self.speed_in(0) * STEP);
        if self.lesson.is_none() {
            self.clock += 1;
            let interval = ticks_in(self.tuning.scroll.rise_interval);
            let quickens = self.clock.is_multiple_of(interval) && self.speed_in(interval) > self.speed_in(0);
            events.extend(quickens.then_some(Event::Quickened));
        }
        // A chain outlasts the empty corridor between two depths.
        self.chain_left = self.chain_left.saturating_sub(u32::from(self.descent.landing.is_none()));
        if self.chain_left == 0 && self.chain > 0 {
            events.push(Event::ChainEnded { length: std::mem::take(&mut self.chain) });
        }
        self.touch(events);
        let passed = self.things.iter().take_while(|thing| thing.ahead(self.scrolled) < -KEPT_BEHIND).count();
        self.things.drain(..passed);
        match self.lesson {
            Some((lesson, _)) if self.next_full_block().is_none() => {
                events.push(Event::LessonPassed);
                match lesson + 1 < self.dungeon.lessons.len() {
                    true => self.teach(lesson + 1),
                    false => self.graduate(events),
                }
            }
            Some(_) => {}
            None if self.outcome == Outcome::Running => {
                self.descend(events);
                self.lay_ahead();
            }
            None => {}
        }
    }

    fn touch(&mut self, events: &mut Vec<Event>) {
        let figures = self.tuning.runner;
        for index in 0..self.things.len() {
            let thing = self.things[index];
            if thing.ahead(self.scrolled) > self.runners.front() + field::BLOCK_DEPTH + 2.0 {
                break;
            }
            self.runners.turn_aside(&thing, self.scrolled);
            let pickup_radius =
                figures.pickup_radius + if thing.what == What::Coin { self.gift(Gift::Magnet) } else { 0.0 };
            let contact = self.runners.contact(
                &thing,
                self.scrolled,
                self.slots,
                &RunnerTuning { pickup_radius, ..figures },
            );
            let Some((contact, runner)) = contact.filter(|_| !thing.is_spent) else { continue };
            match contact {
                Contact::Match => {
                    events.push(self.earn(runner, thing));
                    self.count_match(thing, events);
                }
                Contact::Miss => events.push(Event::Missed),
                Contact::Crash if self.depth().is_none() => {
                    events.push(Event::Crashed { runner, thing });
                    return self.crash();
                }
                Contact::Crash if !self.stumble(runner, thing, events) => return self.crash(),
                Contact::Crash => {}
            }
            self.things[index].is_spent = true;
        }
    }

    fn earn(&mut self, runner: usize, thing: Thing) -> Event {
        let (scores, stakes) = (&self.tuning.score, 1.0 + self.gift(Gift::Wager));
        let staked = |points: u32| (points as f32 * stakes) as u32;
        self.runners.pass(runner, &thing, &mut self.slots);
        let (points, bonus) = match thing.what {
            What::Pool | What::Prism | What::Divider => return Event::Picked { runner, thing, points: 0 },
            What::Coin => {
                let points = self.tuning.descent.as_ref().map_or(scores.pickup, |own| own.coin_score)
                    * (1 + self.gift(Gift::Greed) as u32);
                self.tally.coins.add(points);
                return Event::Picked { runner, thing, points };
            }
            What::Pickup(_) => {
                self.tally.pickups.add(scores.pickup);
                return Event::Picked { runner, thing, points: scores.pickup };
            }
            What::Block(span, colour) => {
                let points =
                    staked(if colour == Colour::Omni { &scores.omni } else { &scores.blocks }.of(span));
                self.tally.blocks.add(points);
                (points, scores.chain_bonus(points, self.chain))
            }
            What::Beam(_) => {
                self.tally.beams.add(staked(scores.beam));
                (staked(scores.beam), 0)
            }
        };
        self.chain += 1;
        self.chain_left = ticks_in(scores.chain_time);
        let chains = self.tally.chains;
        self.tally.chains =
            Earnings { count: chains.count.max(self.chain), points: chains.points.saturating_add(bonus) };
        Event::Matched { thing, points, bonus, chain: self.chain }
    }

    fn crash(&mut self) {
        if let Some((lesson, slots)) = self.lesson {
            (self.slots, self.chain, self.chain_left) = (slots, 0, 0);
            return self.teach(lesson);
        }
        self.finish(Outcome::Lost);
    }

    pub(super) fn finish(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        let seconds = self.clock / TICKS_PER_SECOND;
        self.tally.survival =
            Earnings { count: seconds, points: self.tuning.score.survival_rate.saturating_mul(seconds) };
    }

    fn clear_the_way(&mut self) {
        self.things.clear();
        self.course =
            Course::new(self.scrolled + f64::from(self.runners.front()) + RUN_UP, self.slots.colour());
    }

    /// Lets the next pattern start this many seconds ahead of the runner.
    pub(super) fn resume_course(&mut self, seconds: f32) {
        self.course = Course::new(
            self.scrolled + f64::from(self.runners.front() + self.speed_in(0) * seconds),
            self.slots.colour(),
        );
    }

    fn teach(&mut self, lesson: usize) {
        self.lesson = Some((lesson, self.slots));
        self.clear_the_way();
        self.course.lay(
            &self.dungeon.lessons[lesson],
            self.dungeon.width,
            1.0,
            &mut self.dice,
            &mut self.things,
        );
    }

    /// Ends the lessons and resets the score, so that runs with and without them compare fairly.
    fn graduate(&mut self, events: &mut Vec<Event>) {
        (self.lesson, self.tally, self.chain, self.chain_left) = (None, Tally::default(), 0, 0);
        self.begin();
        events.push(Event::Graduated);
    }

    fn begin(&mut self) {
        self.slots = Slots::both(self.dice.pick(Primary::VARIANTS).copied().unwrap_or(Primary::Red));
        self.clear_the_way();
        self.offer_relics(&mut Vec::new());
        self.lay_ahead();
    }

    fn lay_ahead(&mut self) {
        while self.course.end
            < self.scrolled + f64::from(self.tuning.runner.lead + self.torch_reach() + LAID_AHEAD)
        {
            if self.tuning.descent.is_some() {
                match self.lay_in_depth() {
                    true => continue,
                    false => break,
                }
            }
            let stretch = self.tuning.scroll.stretch_at(self.speed_in(ticks_in(SPACED_FOR)));
            self.course.extend(
                &self.dungeon,
                seconds_in(self.clock),
                stretch,
                &mut self.dice,
                &mut self.things,
            );
        }
    }
}
