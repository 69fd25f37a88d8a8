//! A preset's characters, spells, stages and achievements. The Inspector shows the doc comments as help.

mod achievement;
mod cards;
mod character;
mod checks;
mod dead_ends;
mod site;
mod spell;
mod stage;

pub use achievement::{Achievement, Measure};
pub use cards::{CardTuning, Need, Rarity};
pub use character::{Ability, Character, Flight, Impact, Pattern, Rank, Throw, Trick};
pub use site::{Curse, Site, SiteKind};
pub use spell::{Branch, Element, Figures, Shape, Spell, SpellGain, SpellStat, Spellbook};
pub use stage::{Lunge, StagePreset, FIRST_STAGE};
