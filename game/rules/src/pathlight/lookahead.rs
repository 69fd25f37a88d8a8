//! Tries moves out ahead of time, for the solver and the bots.

use super::{field::Contact, RunnerTuning, Runners, Slots, Thing};
use crate::{ground::Vec2, Actions, STEP};

/// The move directions: standing still, left, right, and then the other six.
const WAYS: [(f32, f32); 9] =
    [(0., 0.), (-1., 0.), (1., 0.), (0., -1.), (-1., -1.), (1., -1.), (0., 1.), (-1., 1.), (1., 1.)];
pub(super) const SIDEWAYS: usize = 3;
pub(super) const EIGHT_WAYS: usize = WAYS.len();
/// Metres along the corridor beyond which nothing can be touched.
const OUT_OF_TOUCH: f32 = 2.2;

pub(super) fn actions(way: usize) -> Actions {
    Actions::default().moving(Vec2::new(WAYS[way].0, WAYS[way].1))
}

pub(super) struct Lookahead {
    /// The things ahead, nearest first. There are at most 64, so that a `u64` has a bit for each.
    pub things: Vec<Thing>,
    /// How far the corridor has scrolled now, and after each step to come.
    pub scrolled: Vec<f64>,
    pub width: f32,
    pub figures: RunnerTuning,
    movements: [Vec2; EIGHT_WAYS],
}

#[derive(Clone, Copy)]
pub(super) struct Trial {
    pub runners: Runners,
    pub slots: Slots,
    pub steps: usize,
    /// Bit masks of the things that this trial has used up, and of those that it matched.
    pub spent: u64,
    pub matched: u64,
}

impl Trial {
    pub fn new(runners: Runners, slots: Slots) -> Self {
        Self { runners, slots, steps: 0, spent: 0, matched: 0 }
    }

    pub fn has_spent(&self, thing: usize) -> bool {
        self.spent >> thing & 1 == 1
    }

    /// Returns a key that is equal for nearly identical trials at one step, so duplicates can be dropped.
    pub fn dedup_key(&self) -> u64 {
        let cell = |runner: &Vec2| (((runner.x * 2.5 + 128.0) as u64) << 5) | (runner.y * 1.5) as u64;
        (self.runners.iter().fold(0, |key, runner| (key << 20) | cell(runner)) << 5)
            | u64::from(self.slots.number())
    }
}

impl Lookahead {
    /// `speeds` has the scroll speed of each step to come.
    pub fn new(
        things: impl Iterator<Item = Thing>,
        from: f64,
        speeds: impl Iterator<Item = f32>,
        width: f32,
        figures: RunnerTuning,
    ) -> Self {
        let later = speeds.scan(from, |scrolled, speed| {
            *scrolled += f64::from(speed * STEP);
            Some(*scrolled)
        });
        Self {
            things: things.filter(|thing| !thing.is_spent).take(64).collect(),
            scrolled: std::iter::once(from).chain(later).collect(),
            width,
            figures,
            movements: std::array::from_fn(|way| actions(way).movement()),
        }
    }

    /// A mask with the bit of each thing that is `wanted`.
    pub fn bits(&self, wanted: fn(&Thing) -> bool) -> u64 {
        self.things
            .iter()
            .enumerate()
            .fold(0, |bits, (index, thing)| bits | u64::from(wanted(thing)) << index)
    }

    /// Holds one direction for `steps` steps. Returns `None` on a crash or past the end of the lookahead.
    pub fn advance(&self, trial: Trial, way: usize, steps: usize) -> Option<Trial> {
        self.advance_both(trial, [way, 0], steps)
    }

    /// As [`Self::advance`], with a direction for each runner.
    pub fn advance_both(&self, mut trial: Trial, ways: [usize; 2], steps: usize) -> Option<Trial> {
        let movements = [self.movements[ways[0]], self.movements[ways[1]]];
        for &scrolled in self.scrolled.get(trial.steps + 1..=trial.steps + steps)? {
            trial.runners.step(movements, self.width, &self.figures);
            let (front, back) = (
                trial.runners.front(),
                trial.runners.iter().fold(f32::MAX, |back, runner| back.min(runner.y)),
            );
            for (index, thing) in self.things.iter().enumerate() {
                let ahead = thing.ahead(scrolled);
                if ahead - front > OUT_OF_TOUCH {
                    break;
                }
                if ahead - back < -OUT_OF_TOUCH || trial.has_spent(index) {
                    continue;
                }
                trial.runners.turn_aside(thing, scrolled);
                let Some((contact, runner)) =
                    trial.runners.contact(thing, scrolled, trial.slots, &self.figures)
                else {
                    continue;
                };
                match contact {
                    Contact::Crash => return None,
                    Contact::Match => trial.runners.pass(runner, thing, &mut trial.slots),
                    Contact::Miss => {}
                }
                trial.spent |= 1 << index;
                trial.matched |= u64::from(contact == Contact::Match) << index;
            }
        }
        trial.steps += steps;
        Some(trial)
    }
}
