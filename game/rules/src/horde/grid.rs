//! A spatial grid of enemies, sorted row by row so that adjacent cells are contiguous in memory.
//!
//! The grid covers only where the enemies are, up to a maximum size around a focus. Enemies further out share
//! the border cells, which is slower but still correct.

use super::{
    circles::{Circles, LANES},
    pairs::Pairs,
    Enemy,
};
use crate::ground::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::ops::Range;

/// A column or a row fits in a byte.
const MOST_CELLS_ACROSS: usize = 256;
/// One step's work budget: an amount per enemy, plus a fixed amount. Testing one pair costs 1.
const BUDGET: [usize; 2] = [400, 5_000_000];
/// The extra cost of a pair that overlaps.
const TOUCH_COST: usize = 24;
/// A smaller horde is not worth waking another thread for.
const LEAST_SHARED: usize = 16_000;
/// Once the budget is spent, an enemy tests only this many neighbours in each run of cells.
const LAST_FEW: usize = 2;

/// A compact copy of the enemy fields that the inner loops need.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub x: f32,
    pub y: f32,
    pub radius: f32,
    pub facing: [f32; 2],
    pub index: u32,
    /// Its column and row.
    cell: [u8; 2],
}

pub(super) struct Grid {
    cell: f32,
    origin: Vec2,
    columns: usize,
    rows: usize,
    largest_radius: f32,
    /// Where each cell's entries start, and one more for where the last cell's end.
    starts: Vec<u32>,
    entries: Vec<Entry>,
    /// The entries again, laid out for testing several at once.
    circles: Circles,
    /// Each enemy's cell, between the two passes of the sort.
    cells: Vec<[u8; 2]>,
}

/// Only the cell size is saved, since every `Horde::march` rebuilds the grid.
impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.cell.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        f32::deserialize(source).map(|cell| Self::new(0, cell))
    }
}

impl Grid {
    pub fn new(capacity: usize, cell: f32) -> Self {
        let starts = Vec::with_capacity(MOST_CELLS_ACROSS * MOST_CELLS_ACROSS + 2);
        let (entries, cells) = (Vec::with_capacity(capacity), Vec::with_capacity(capacity));
        let circles = Circles::new(capacity);
        Self {
            cell,
            origin: Vec2::zeros(),
            columns: 1,
            rows: 1,
            largest_radius: 0.0,
            starts,
            entries,
            circles,
            cells,
        }
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn clear(&mut self) {
        self.entries.clear();
    }

    /// A counting sort, which keeps the enemies' own order within a cell.
    pub fn sort<State>(&mut self, focus: Vec2, enemies: &[Enemy<State>]) {
        let (mut min, mut max, mut largest) = ([focus.x, focus.y], [focus.x, focus.y], 0.0f32);
        for &Enemy { position, radius, .. } in enemies {
            min = [min[0].min(position.x), min[1].min(position.y)];
            max = [max[0].max(position.x), max[1].max(position.y)];
            largest = largest.max(radius);
        }
        let reach = self.cell * MOST_CELLS_ACROSS as f32 / 2.0;
        self.origin = Vec2::from(min).sup(&focus.add_scalar(-reach));
        let counts = ((Vec2::from(max) - self.origin) / self.cell)
            .map(|cells| (cells as usize).min(MOST_CELLS_ACROSS - 1) + 1);
        (self.columns, self.rows, self.largest_radius) = (counts.x, counts.y, largest);

        // Counts are stored two slots later, so that filling the cells leaves each start in its own slot.
        self.starts.clear();
        self.starts.resize(self.columns * self.rows + 2, 0);
        self.cells.clear();
        for enemy in enemies {
            let (column, row) = self.place(enemy.position.x, enemy.position.y);
            self.cells.push([column as u8, row as u8]);
            self.starts[row * self.columns + column + 2] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += *start;
            *start = total;
        }
        self.entries.resize(enemies.len(), Entry::default());
        for ((index, enemy), &cell) in (0..).zip(enemies).zip(&self.cells) {
            let (next, Enemy { position, radius, facing, .. }) =
                (&mut self.starts[usize::from(cell[1]) * self.columns + usize::from(cell[0]) + 1], enemy);
            self.entries[*next as usize] = Entry {
                x: position.x,
                y: position.y,
                radius: *radius,
                facing: [facing.x, facing.y],
                index,
                cell,
            };
            *next += 1;
        }
        // Only the corner cells hold many enemies that are far apart.
        let corners = [self.run(0, 0, self.columns - 1).end, self.run(self.rows - 1, 0, 0).start];
        self.circles.copy(&self.entries, (counts.max() == MOST_CELLS_ACROSS).then_some(corners));
    }

    /// Visits every entry that may overlap a box, including some that do not.
    pub fn for_each_near(&self, min: Vec2, max: Vec2, mut visit: impl FnMut(&Entry)) {
        let [(left, top), (right, bottom)] =
            [min.add_scalar(-self.largest_radius), max.add_scalar(self.largest_radius)]
                .map(|corner| self.place(corner.x, corner.y));
        for row in (top..=bottom).filter(|_| !self.entries.is_empty()) {
            self.entries[self.run(row, left, right)].iter().for_each(&mut visit);
        }
    }

    /// Visits each overlapping pair once. In a very dense pile it skips some, to avoid quadratic cost.
    ///
    /// In a large horde another thread meanwhile lists the last pairs in `listed`. They are visited in the same order
    /// as without it, so the result is the same on every machine.
    pub fn for_each_touching(&self, listed: &mut Vec<[u32; 2]>, mut touch: impl FnMut(usize, usize)) {
        let (count, whole) = (self.entries.len(), BUDGET[0] * self.entries.len() + BUDGET[1]);
        if count < LEAST_SHARED {
            self.search(0..count, whole, &mut touch);
            return;
        }
        // The helper's share is small, so that it is done in time even if it is slow to wake.
        let (split, mut helper_left) = (count - count / 4, 0);
        listed.clear();
        let left = rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                helper_left = self.search(split..count, whole, |a, b| listed.push([a as u32, b as u32]))
            });
            self.search(0..split, whole, &mut touch)
        });
        if whole - helper_left < left {
            listed.iter().for_each(|&[first, second]| touch(first as usize, second as usize));
        } else {
            // The budget runs out within the helper's share, which it could not know.
            self.search(split..count, left, &mut touch);
        }
    }

    /// Visits the pairs that these entries find. Returns what is left of the budget.
    fn search(&self, firsts: Range<usize>, mut left: usize, touch: impl FnMut(usize, usize)) -> usize {
        let (budget, mut pairs) = (&mut left, Pairs::new(touch));
        for (first, own) in firsts.clone().zip(&self.entries[firsts]) {
            let [column, row] = own.cell.map(usize::from);
            let (left, right) = (column.saturating_sub(1), (column + 1).min(self.columns - 1));
            // Test later entries in this cell and the next, and the three cells below, so no pair repeats.
            let below = if row + 1 < self.rows { self.run(row + 1, left, right) } else { 0..0 };
            for others in [first + 1..self.run(row, column, right).end, below] {
                let others = afford(others, budget);
                // Even an empty run is tested, which is cheaper than guessing whether it is.
                let mut count = pairs.add(first, others.start, self.circles.overlapping(first, &others));
                self.circles.for_each_overlapping(first, others.start + LANES..others.end, |other| {
                    count += pairs.add(first, other, 1)
                });
                *budget = budget.saturating_sub(TOUCH_COST * count);
            }
            if own.radius * 2.0 > self.cell {
                self.touch_beyond_neighbours(first, budget, &mut |first, other| {
                    _ = pairs.add(first, other, 1)
                });
            }
        }
        pairs.flush();
        left
    }

    /// Visits the pairs that are more than a cell apart. The larger enemy of each pair finds it.
    #[inline]
    fn touch_beyond_neighbours(
        &self,
        first: usize,
        budget: &mut usize,
        touch: &mut impl FnMut(usize, usize),
    ) {
        let own = &self.entries[first];
        let [column, row] = own.cell.map(usize::from);
        let (left, top) = self.place(own.x - 2.0 * own.radius, own.y - 2.0 * own.radius);
        let (right, bottom) = self.place(own.x + 2.0 * own.radius, own.y + 2.0 * own.radius);
        for other_row in top..=bottom {
            let whole = self.run(other_row, left, right);
            let near = match other_row.abs_diff(row) {
                0 | 1 => self.run(other_row, column.saturating_sub(1).max(left), (column + 1).min(right)),
                _ => whole.end..whole.end,
            };
            for others in [afford(whole.start..near.start, budget), afford(near.end..whole.end, budget)] {
                self.circles.for_each_overlapping(first, others, |other| {
                    if (self.entries[other].radius, self.entries[other].index) < (own.radius, own.index) {
                        *budget = budget.saturating_sub(TOUCH_COST);
                        touch(first, other);
                    }
                });
            }
        }
    }

    #[inline(always)]
    fn place(&self, x: f32, y: f32) -> (usize, usize) {
        // Limited as a float, which takes no branch. One would be mispredicted for every enemy beyond the border.
        let along =
            |metres: f32, count: usize| usize::from((metres / self.cell).min((count - 1) as f32) as u8);
        (along(x - self.origin.x, self.columns), along(y - self.origin.y, self.rows))
    }

    /// Returns the range of entries in columns `left..=right` of a row.
    #[inline]
    fn run(&self, row: usize, left: usize, right: usize) -> Range<usize> {
        self.starts[row * self.columns + left] as usize..self.starts[row * self.columns + right + 1] as usize
    }
}

/// Shortens a range of entries to what the budget still allows, and charges for it.
#[inline]
fn afford(others: Range<usize>, budget: &mut usize) -> Range<usize> {
    let count = others.len().min((*budget).max(LAST_FEW));
    *budget = budget.saturating_sub(count);
    others.start..others.start + count
}

#[cfg(test)]
mod tests {
    use super::super::Horde;
    use crate::{dice::Dice, ground::Vec2};

    #[test]
    fn a_helper_thread_changes_neither_the_pairs_nor_their_order_even_if_the_budget_runs_out() {
        for spread in [110.0, 18.0, 14.0, 10.0, 3.0] {
            let (mut horde, mut dice) = (Horde::new(20_000, 0.4), Dice::new(1));
            for index in 0..20_000 {
                let spot = Vec2::new(dice.between(-spread, spread), dice.between(-spread, spread));
                horde.spawn(spot, dice.between(0.3, if index % 20 == 0 { 1.8 } else { 0.5 }), ());
            }
            horde.march(Vec2::zeros(), |_| Vec2::zeros());
            let (mut shared, mut alone) = (Vec::new(), Vec::new());
            horde.grid.for_each_touching(&mut Vec::new(), |a, b| shared.push((a, b)));
            horde
                .grid
                .search(0..20_000, super::BUDGET[0] * 20_000 + super::BUDGET[1], |a, b| alone.push((a, b)));
            assert!(shared == alone && alone.len() > 5_000, "{spread}");
        }
    }

    #[test]
    fn a_pile_costs_in_proportion_to_its_size() {
        for (count, usual_radius) in [(5_000, 2.0), (20_000, 2.0), (20_000, 0.2)] {
            let (mut horde, mut dice) = (Horde::new(count, usual_radius), Dice::new(1));
            for _ in 0..count {
                horde.spawn(Vec2::new(dice.between(-3.0, 3.0), dice.between(-3.0, 3.0)), 2.0, ());
            }
            horde.march(Vec2::zeros(), |_| Vec2::zeros());
            let mut pairs = 0;
            horde.grid.for_each_touching(&mut Vec::new(), |_, _| pairs += 1);
            assert!((count..500_000 + 130 * count).contains(&pairs), "{pairs} among {count}");
        }
    }
}
