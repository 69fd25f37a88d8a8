//! The patterns that a designer draws. A pattern names its colours by their role, and each use of it assigns
//! real colours to those roles.

use super::{Colour, Primary, Thing, What};
use crate::{choice::choice, dice::Dice};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use serde::Deserialize;
use strum::VariantArray;

/// The most items in one pattern. The solver tracks them in a 64-bit mask.
pub const MOST_ITEMS: usize = 48;

/// What the rules know of a level.
#[derive(Clone, Debug, Default)]
pub struct Dungeon {
    /// The corridor's width, in metres.
    pub width: f32,
    /// The runner's starting position across the corridor.
    pub start: f32,
    pub patterns: Vec<Pattern>,
    /// The tutorial, in order.
    pub lessons: Vec<Pattern>,
}

/// The stretch from one full block to the next, which is its last item.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    /// The name of its prefab's root, by which a descent's depths list it.
    pub name: String,
    /// The pattern can appear from this many seconds into the run.
    pub from_time: f32,
    pub weight: u32,
    /// The pattern's items, nearest first.
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug)]
pub struct Item {
    /// The position across the corridor as a fraction of its width, from -0.5 to 0.5.
    pub across: f32,
    /// Metres from the last full block.
    pub along: f32,
    pub role: Role,
    pub motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Role {
    Pickup(Dose),
    Block(Span, Paint),
    Beam(Paint),
    Feature(FeatureKind, Span),
}

choice! {
    /// What a block does on its way to the runner.
    Motion: Visit = "8f7d8100-f1ec-56f2-9f15-e02c29669818" {
        /// It stays as it is.
        Still,
        /// It slides from side to side, as far as the nearer wall.
        Slides,
        /// It shows its own colour and another by turns, and settles on its own when it is near.
        Changes,
    }
}

choice! {
    /// A thing of a pattern that has no colour.
    FeatureKind: Visit = "c21c3bcc-218e-5caa-bb27-9aa7f09a41a8" {
        /// Points, and in a descent a share of a heart.
        Coin,
        /// Water, which washes the marked slot to the other's colour.
        Pool,
        /// Lets each slot match by itself too, until the next pickup or full block.
        Prism,
        /// A low wall along the corridor, which turns the runner aside.
        Divider,
    }
}

choice! {
    /// How much of the corridor's width a block covers.
    Span: Visit = "8f4b1c77-2d63-4e1a-9b0c-5a7e3d21f6c4" {
        Quarter,
        Half,
        Full,
    }
}

choice! {
    /// A pickup's colour.
    Dose: Visit = "d1a96e30-64f8-4b57-8e2d-7c0b9f35a118" {
        /// The first of the two primaries that mix to the `Goal` colour.
        First,
        /// The second of the two primaries that mix to the `Goal` colour.
        Second,
        /// A primary that the `Goal` has none of.
        Spare,
        Red,
        Yellow,
        Blue,
    }
}

choice! {
    /// A block's or a beam's colour.
    Paint: Visit = "52e7c9ab-0f14-4c86-a3d9-e68b41027d5f" {
        /// `First` mixed with `Second`.
        Goal,
        /// The last pattern's `Goal`, which the runner arrives in.
        Entry,
        /// `Spare` mixed with `First`.
        Detour,
        /// A colour other than `Goal`, `Entry` and `Detour`.
        Stranger,
        Omni,
        Red,
        Yellow,
        Blue,
        Orange,
        Green,
        Purple,
        /// `First` by itself.
        First,
        /// `Second` by itself.
        Second,
    }
}

impl Span {
    pub fn share(self) -> f32 {
        match self {
            Self::Quarter => 0.25,
            Self::Half => 0.5,
            Self::Full => 1.0,
        }
    }
}

/// The colours of one use of a pattern.
#[derive(Clone, Copy, Debug)]
pub(super) struct Deal {
    pub entry: Colour,
    pub first: Primary,
    pub second: Primary,
    pub spare: Primary,
    pub stranger: Colour,
}

impl Deal {
    /// Returns every colour assignment that can follow a full block of `entry`. The goal is never `entry`.
    pub fn all(entry: Colour) -> impl Iterator<Item = Self> + Clone {
        let pairs = super::Slots::all()
            .map(|slots| slots.held)
            .filter(move |pair| pair[0].mixed_with(pair[1]) != entry);
        pairs.flat_map(move |[first, second]| {
            let spares = Primary::VARIANTS.iter().filter(move |spare| ![first, second].contains(spare));
            spares.flat_map(move |&spare| {
                let taken = [entry, first.mixed_with(second), spare.mixed_with(first), Colour::Omni];
                let strangers = Colour::VARIANTS.iter().filter(move |colour| !taken.contains(colour));
                strangers.map(move |&stranger| Self { entry, first, second, spare, stranger })
            })
        })
    }

    /// Picks a random colour assignment, with every possible goal colour equally likely.
    pub fn draw(entry: Colour, dice: &mut Dice) -> Option<Self> {
        let goals: Vec<_> =
            Colour::VARIANTS.iter().filter(|goal| ![entry, Colour::Omni].contains(goal)).collect();
        let goal = **dice.pick(&goals)?;
        dice.pick(&Vec::from_iter(Self::all(entry).filter(|deal| deal.colour(Paint::Goal) == goal))).copied()
    }

    fn primary(&self, dose: Dose) -> Primary {
        match dose {
            Dose::First => self.first,
            Dose::Second => self.second,
            Dose::Spare => self.spare,
            Dose::Red => Primary::Red,
            Dose::Yellow => Primary::Yellow,
            Dose::Blue => Primary::Blue,
        }
    }

    pub fn colour(&self, paint: Paint) -> Colour {
        match paint {
            Paint::Goal => self.first.mixed_with(self.second),
            Paint::Entry => self.entry,
            Paint::Detour => self.spare.mixed_with(self.first),
            Paint::Stranger => self.stranger,
            Paint::Omni => Colour::Omni,
            Paint::Red => Colour::Red,
            Paint::Yellow => Colour::Yellow,
            Paint::Blue => Colour::Blue,
            Paint::Orange => Colour::Orange,
            Paint::Green => Colour::Green,
            Paint::Purple => Colour::Purple,
            Paint::First => self.first.colour(),
            Paint::Second => self.second.colour(),
        }
    }
}

impl Pattern {
    /// Places the pattern's items from `start` metres along the corridor. A negative `width` mirrors it.
    pub(super) fn laid_out(
        &self,
        deal: Deal,
        start: f64,
        width: f32,
        stretch: f32,
    ) -> impl Iterator<Item = Thing> + '_ {
        self.items.iter().map(move |item| {
            let (what, share) = match item.role {
                Role::Pickup(dose) => (What::Pickup(deal.primary(dose)), 0.0),
                Role::Block(span, paint) => (What::Block(span, deal.colour(paint)), span.share()),
                Role::Beam(paint) => (What::Beam(deal.colour(paint)), 1.0),
                Role::Feature(FeatureKind::Pool, span) => (What::Pool, span.share()),
                Role::Feature(FeatureKind::Coin, _) => (What::Coin, 0.0),
                Role::Feature(FeatureKind::Prism, _) => (What::Prism, 0.0),
                Role::Feature(FeatureKind::Divider, _) => (What::Divider, 0.0),
            };
            // Clamping keeps the item within the walls, wherever the designer put it.
            let room = (1.0 - share) / 2.0;
            let across = item.across.clamp(-room, room);
            let disguise = if matches!(item.role, Role::Block(_, Paint::Stranger)) {
                Paint::Entry
            } else {
                Paint::Stranger
            };
            Thing {
                what,
                across: across * width,
                slide: if item.motion == Motion::Slides { (room - across.abs()) * width } else { 0.0 },
                disguise: (item.motion == Motion::Changes).then(|| deal.colour(disguise)),
                along: start + f64::from(item.along * stretch),
                half_width: share * width.abs() / 2.0,
                is_spent: false,
            }
        })
    }
}
