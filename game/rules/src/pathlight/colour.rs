//! Colours mix as paint does.

use super::{Span, What};
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
pub enum Primary {
    Red,
    Yellow,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Red,
    Yellow,
    Blue,
    Orange,
    Green,
    Purple,
    /// This colour matches every other.
    Omni,
}

impl Primary {
    pub fn mixed_with(self, other: Self) -> Colour {
        use Primary::*;
        match (self, other) {
            (Red, Red) => Colour::Red,
            (Yellow, Yellow) => Colour::Yellow,
            (Blue, Blue) => Colour::Blue,
            (Red, Yellow) | (Yellow, Red) => Colour::Orange,
            (Yellow, Blue) | (Blue, Yellow) => Colour::Green,
            (Red, Blue) | (Blue, Red) => Colour::Purple,
        }
    }

    pub fn colour(self) -> Colour {
        self.mixed_with(self)
    }
}

impl Colour {
    pub fn admits(self, runner: Self) -> bool {
        self == runner || self == Self::Omni
    }

    /// Returns the two primaries that mix to this colour, or `None` for omni.
    pub fn recipe(self) -> Option<[Primary; 2]> {
        Slots::all().map(|slots| slots.held).find(|[first, second]| first.mixed_with(*second) == self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slots {
    pub held: [Primary; 2],
    /// The slot that takes the next pickup.
    pub marked: usize,
    /// True from a prism to the next pickup or full block. Each slot then matches by itself too.
    pub is_split: bool,
}

impl Slots {
    pub fn both(primary: Primary) -> Self {
        Self { held: [primary; 2], marked: 0, is_split: false }
    }

    /// Returns the nine distinct slot states. Marking the other slot gives the same nine, mirrored.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let primaries = <Primary as strum::VariantArray>::VARIANTS;
        primaries.iter().flat_map(|&first| {
            primaries.iter().map(move |&second| Self { held: [first, second], marked: 0, is_split: false })
        })
    }

    pub fn colour(self) -> Colour {
        self.held[0].mixed_with(self.held[1])
    }

    pub fn matches(self, colour: Colour) -> bool {
        colour.admits(self.colour()) || (self.is_split && self.held.iter().any(|own| own.colour() == colour))
    }

    /// What the next pickup will be mixed with.
    pub fn kept(self) -> Primary {
        self.held[1 - self.marked]
    }

    pub fn take(&mut self, pickup: Primary) {
        self.held[self.marked] = pickup;
        (self.marked, self.is_split) = (1 - self.marked, false);
    }

    /// The fewest pickups that could make this colour.
    pub fn pickups_short_of(self, colour: Colour) -> u32 {
        match colour.recipe() {
            _ if colour.admits(self.colour()) => 0,
            Some(recipe) if recipe.contains(&self.kept()) => 1,
            _ => 2,
        }
    }

    /// Changes the slots as a thing does that the runner has matched.
    pub(super) fn pass(&mut self, what: What) {
        match what {
            What::Pickup(primary) => self.take(primary),
            What::Pool => self.take(self.kept()),
            What::Prism => self.is_split = true,
            What::Block(Span::Full, _) => self.is_split = false,
            _ => {}
        }
    }

    /// Returns a number from 0 to 17 that is equal for slot states that play alike.
    pub(super) fn number(self) -> u32 {
        self.kept() as u32 * 3 + self.held[self.marked] as u32 + 9 * u32::from(self.is_split)
    }
}
