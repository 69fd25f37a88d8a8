//! A distance field to the oyster, around the rocks. Crabs follow it downhill when they cannot walk straight,
//! so no arrangement of rocks can trap them.

use super::Arena;
use crate::ground::{unit, Vec2};
use std::{cmp::Reverse, collections::BinaryHeap};

const CELL: f32 = 0.4;
/// The steps to the neighbours, with their lengths in tenths of a cell.
const STEPS: [(i32, i32, u32); 8] =
    [(1, 0, 10), (-1, 0, 10), (0, 1, 10), (0, -1, 10), (1, 1, 14), (1, -1, 14), (-1, 1, 14), (-1, -1, 14)];
/// Multiplies the length of a step where a crab does not fit. Such cells are costly rather than blocked, so
/// that the field still leads out of them, and to an oyster that hides in one.
const SQUEEZE: u32 = 10_000;

pub(super) struct DistanceField {
    origin: Vec2,
    columns: i32,
    rows: i32,
    is_tight: Vec<bool>,
    lengths: Vec<u32>,
    goal: Option<usize>,
    /// Each entry has a path length in the high 32 bits and a cell in the low. The search runs on demand.
    frontier: BinaryHeap<Reverse<u64>>,
}

impl DistanceField {
    pub fn new(arena: &Arena, crab_radius: f32) -> Self {
        let cells = ((arena.max - arena.min) / CELL).map(|count| count.ceil().max(1.0) as i32);
        let mut distance_field = Self {
            origin: arena.min,
            columns: cells.x,
            rows: cells.y,
            is_tight: Vec::new(),
            lengths: vec![0; (cells.x * cells.y) as usize],
            goal: None,
            frontier: BinaryHeap::new(),
        };
        distance_field.is_tight = (0..distance_field.lengths.len())
            .map(|cell| arena.clearance(distance_field.middle(cell)) < crab_radius)
            .collect();
        distance_field
    }

    pub fn lead_to(&mut self, spot: Vec2) {
        let goal = self.cell_at(spot);
        if self.goal.replace(goal) == Some(goal) {
            return;
        }
        self.lengths.fill(u32::MAX);
        self.lengths[goal] = 0;
        self.frontier.clear();
        self.frontier.push(Reverse(goal as u64));
    }

    /// Continues the search until the lengths of this cell and of all cells nearer the goal are final.
    fn search_to(&mut self, wanted: usize) {
        while let Some(&Reverse(nearest)) = self.frontier.peek() {
            let (length, cell) = ((nearest >> 32) as u32, nearest as u32 as usize);
            if length >= self.lengths[wanted] {
                return;
            }
            self.frontier.pop();
            if length > self.lengths[cell] {
                continue;
            }
            for (next, step) in self.neighbours(cell) {
                let further = length.saturating_add(step * if self.is_tight[next] { SQUEEZE } else { 1 });
                if further < self.lengths[next] {
                    self.lengths[next] = further;
                    self.frontier.push(Reverse(u64::from(further) << 32 | next as u64));
                }
            }
        }
    }

    pub fn direction_from(&mut self, spot: Vec2) -> Vec2 {
        self.search_to(self.cell_at(spot));
        // Aiming two cells ahead smooths the grid's corners.
        let downhill = |cell| self.downhill(cell).unwrap_or(cell);
        unit(self.middle(downhill(downhill(self.cell_at(spot)))) - spot)
    }

    fn downhill(&self, cell: usize) -> Option<usize> {
        let lower = self.neighbours(cell).filter(|&(next, _)| self.lengths[next] < self.lengths[cell]);
        lower.min_by_key(|&(next, step)| self.lengths[next].saturating_add(step)).map(|(next, _)| next)
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = (usize, u32)> {
        let (columns, rows) = (self.columns, self.rows);
        STEPS.into_iter().filter_map(move |(across, along, length)| {
            let (column, row) = (cell as i32 % columns + across, cell as i32 / columns + along);
            ((0..columns).contains(&column) && (0..rows).contains(&row))
                .then_some(((row * columns + column) as usize, length))
        })
    }

    fn cell_at(&self, spot: Vec2) -> usize {
        let place = ((spot - self.origin) / CELL).map(|cells| cells as i32);
        (place.y.clamp(0, self.rows - 1) * self.columns + place.x.clamp(0, self.columns - 1)) as usize
    }

    fn middle(&self, cell: usize) -> Vec2 {
        let place = Vec2::new((cell as i32 % self.columns) as f32, (cell as i32 / self.columns) as f32);
        self.origin + place.add_scalar(0.5) * CELL
    }
}

/// The first spawner from which a crab of this radius cannot walk to the start.
pub fn stranded_spawner(arena: &Arena, crab_radius: f32) -> Option<usize> {
    let mut distance_field = DistanceField::new(arena, crab_radius);
    distance_field.lead_to(arena.start);
    arena.spawners.iter().position(|&spawner| {
        distance_field.search_to(distance_field.cell_at(spawner));
        let way = std::iter::successors(Some(distance_field.cell_at(spawner)), |&cell| {
            distance_field.downhill(cell)
        });
        // Either end may be close beside a rock or a bound.
        let is_between = |&cell: &usize| {
            [spawner, arena.start]
                .iter()
                .all(|end| (distance_field.middle(cell) - end).norm() > crab_radius + CELL)
        };
        way.filter(is_between).any(|cell| distance_field.is_tight[cell])
    })
}
