//! One runner, who has both colour slots, or two, who have one each and mix only while they are close.

use super::{
    field::{self, Contact},
    RunnerTuning, Slots, Thing,
};
use crate::ground::Vec2;
use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};

/// Each runner's position in metres: x across the corridor, and y ahead of the rear limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Runners {
    spots: [Vec2; 2],
    are_two: bool,
}

impl Deref for Runners {
    type Target = [Vec2];

    fn deref(&self) -> &[Vec2] {
        &self.spots[..1 + usize::from(self.are_two)]
    }
}

impl DerefMut for Runners {
    fn deref_mut(&mut self) -> &mut [Vec2] {
        &mut self.spots[..1 + usize::from(self.are_two)]
    }
}

impl Runners {
    pub fn one(spot: Vec2) -> Self {
        Self { spots: [spot; 2], are_two: false }
    }

    pub fn two(spots: [Vec2; 2]) -> Self {
        Self { spots, are_two: true }
    }

    pub fn middle(&self) -> Vec2 {
        self.iter().sum::<Vec2>() / self.len() as f32
    }

    /// How far the foremost is ahead of the rear limit.
    pub fn front(&self) -> f32 {
        self.spots[0].y.max(self[self.len() - 1].y)
    }

    /// Whether their colours mix.
    pub fn are_linked(&self, figures: &RunnerTuning) -> bool {
        !self.are_two || (self.spots[0] - self.spots[1]).norm() < figures.link
    }

    /// The slots that count for one runner: both, or twice their own.
    pub fn slots_of(&self, runner: usize, slots: Slots, figures: &RunnerTuning) -> Slots {
        if self.are_linked(figures) {
            slots
        } else {
            Slots::both(slots.held[runner])
        }
    }

    pub(super) fn step(&mut self, movements: [Vec2; 2], width: f32, figures: &RunnerTuning) {
        self.iter_mut()
            .zip(movements)
            .for_each(|(spot, movement)| *spot = field::moved(*spot, movement, width, figures));
    }

    pub(super) fn turn_aside(&mut self, thing: &Thing, scrolled: f64) {
        self.iter_mut().for_each(|spot| *spot = thing.deflected(*spot, scrolled));
    }

    /// What comes of this thing, and by which runner. A match by either beats a crash of the other.
    #[inline]
    pub(super) fn contact(
        &self,
        thing: &Thing,
        scrolled: f64,
        slots: Slots,
        figures: &RunnerTuning,
    ) -> Option<(Contact, usize)> {
        if !self.are_two {
            return Some((thing.contact(self.spots[0], scrolled, slots, figures)?, 0));
        }
        // A beam is judged as the second runner crosses it, so that either colour has had its chance.
        let contacts = [0, 1].map(|runner| {
            thing.contact(self.spots[runner], scrolled, self.slots_of(runner, slots, figures), figures)
        });
        let gap = |runner: usize| thing.distance_from(self.spots[runner], scrolled);
        match contacts {
            [Some(Contact::Match), Some(Contact::Match)] => {
                Some((Contact::Match, usize::from(gap(1) < gap(0))))
            }
            [Some(Contact::Miss), None] | [None, Some(Contact::Miss)] => None,
            [_, Some(contact @ Contact::Match)] | [None, Some(contact)] => Some((contact, 1)),
            [contact, _] => Some((contact?, 0)),
        }
    }

    /// Changes the slots as a thing does that this runner has matched. With two, it goes into their own.
    pub(super) fn pass(&self, runner: usize, thing: &Thing, slots: &mut Slots) {
        if self.are_two {
            slots.marked = runner;
        }
        slots.pass(thing.what);
        slots.marked *= usize::from(!self.are_two);
    }
}
