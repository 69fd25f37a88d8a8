//! A preset's characters, spells, stages and achievements. The Inspector shows the doc comments as help.

mod achievement;
mod character;
mod checks;
mod dead_ends;
mod spell;
mod stage;

pub use achievement::{Achievement, Measure};
pub use character::{Ability, Character, Flight, Impact, Pattern, Rank, Throw, Trick};
pub use spell::{Branch, Element, Figures, Shape, Spell, SpellGain, SpellStat, Spellbook};
pub use stage::{Boss, BossPhase, Lunge, Move, MoveKind, StagePreset, FIRST_STAGE};
