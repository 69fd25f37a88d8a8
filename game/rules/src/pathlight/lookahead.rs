//! Tries moves out ahead of time, for the solver and the bots.

use super::{
    field::{self, Contact},
    RunnerTuning, Slots, Thing,
};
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
    pub runner: Vec2,
    pub slots: Slots,
    pub steps: usize,
    /// Bit masks of the things that this trial has used up, and of those that it matched.
    pub spent: u64,
    pub matched: u64,
}

impl Trial {
    pub fn new(runner: Vec2, slots: Slots) -> Self {
        Self { runner, slots, steps: 0, spent: 0, matched: 0 }
    }

    pub fn has_spent(&self, thing: usize) -> bool {
        self.spent >> thing & 1 == 1
    }

    /// Returns a key that is equal for nearly identical trials at one step, so duplicates can be dropped.
    pub fn dedup_key(&self) -> u32 {
        let (column, row) = ((self.runner.x * 2.5 + 128.0) as u32, (self.runner.y * 1.5) as u32);
        (column << 10) | (row << 5) | self.slots.number()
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

    /// Holds one direction for `steps` steps. Returns `None` on a crash or past the end of the lookahead.
    pub fn advance(&self, mut trial: Trial, way: usize, steps: usize) -> Option<Trial> {
        for &scrolled in self.scrolled.get(trial.steps + 1..=trial.steps + steps)? {
            trial.runner = field::moved(trial.runner, self.movements[way], self.width, &self.figures);
            for (index, thing) in self.things.iter().enumerate() {
                let gap = thing.ahead(scrolled) - trial.runner.y;
                if gap > OUT_OF_TOUCH {
                    break;
                }
                if gap < -OUT_OF_TOUCH || trial.has_spent(index) {
                    continue;
                }
                trial.runner = thing.deflected(trial.runner, scrolled);
                let Some(contact) = thing.contact(trial.runner, scrolled, trial.slots, &self.figures) else {
                    continue;
                };
                match contact {
                    Contact::Crash => return None,
                    Contact::Match => trial.slots.pass(thing.what),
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
