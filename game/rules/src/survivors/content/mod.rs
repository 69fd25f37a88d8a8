//! The parts of a preset that make the full game. The doc comments are the help that the Inspector shows.

mod achievement;
mod character;
mod checks;
mod dead_ends;
mod spell;
mod stage;

pub use achievement::{Achievement, Measure};
pub use character::{Ability, Character, Flight, Impact, Pattern, Rank, Throw, Trick};
pub use spell::{Branch, Element, Figure, Figures, Shape, Spell, SpellGain, Spellbook};
pub use stage::{Boss, BossPhase, Lunge, Move, MoveKind, StagePreset, FIRST_STAGE};
