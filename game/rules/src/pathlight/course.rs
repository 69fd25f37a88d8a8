//! Joins patterns into a course, ahead of the torch's light.

use super::{pattern::Deal, Colour, Dungeon, Paint, Pattern, Role, Thing};
use crate::dice::Dice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Course {
    /// Where along the corridor the next pattern starts.
    pub end: f64,
    /// The colour that the runner will have when the next pattern starts.
    entry: Colour,
    pub last_pattern: Option<usize>,
}

impl Course {
    pub fn new(start: f64, entry: Colour) -> Self {
        Self { end: start, entry, last_pattern: None }
    }

    /// Appends a random pattern from those available by now, avoiding the same one twice in a row.
    pub fn extend(
        &mut self,
        dungeon: &Dungeon,
        seconds: f32,
        stretch: f32,
        dice: &mut Dice,
        things: &mut Vec<Thing>,
    ) {
        let patterns = dungeon.patterns.iter().enumerate();
        let due = patterns
            .filter(|&(index, pattern)| seconds >= pattern.from_time && Some(index) != self.last_pattern);
        let drawn = dice.weighted(due.map(|(index, pattern)| (index, pattern.weight)));
        self.append(drawn.or(self.last_pattern).unwrap_or(0), dungeon, stretch, dice, things);
    }

    /// Appends this pattern, mirrored or not.
    pub fn append(
        &mut self,
        index: usize,
        dungeon: &Dungeon,
        stretch: f32,
        dice: &mut Dice,
        things: &mut Vec<Thing>,
    ) {
        self.last_pattern = Some(index);
        let width = if dice.percent(50) { dungeon.width } else { -dungeon.width };
        self.lay(&dungeon.patterns[index], width, stretch, dice, things);
    }

    pub fn lay(
        &mut self,
        pattern: &Pattern,
        width: f32,
        stretch: f32,
        dice: &mut Dice,
        things: &mut Vec<Thing>,
    ) {
        let Some(deal) = Deal::draw(self.entry, dice) else { return };
        things.extend(pattern.laid_out(deal, self.end, width, stretch));
        if let Some(wall) = things.last() {
            self.end = wall.along;
            self.entry = match wall.colour() {
                Colour::Omni if pattern.items.iter().any(|item| matches!(item.role, Role::Pickup(_))) => {
                    deal.colour(Paint::Goal)
                }
                Colour::Omni => self.entry,
                colour => colour,
            };
        }
    }
}
