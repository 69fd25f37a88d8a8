//! A flow field: one search outward from the player gives nearby enemies their way round obstacles.

use super::{terrain::floor, Enemy, Terrain};
use crate::ground::Vec2;
use std::{cmp::Reverse, collections::BinaryHeap};

/// The width of the field in one-metre cells. The player is in the middle.
const ACROSS: i32 = 64;
/// A cell is solid if its middle is nearer than this to an obstacle.
const LEAST_GAP: f32 = 0.45;
/// The costs of a straight step, a diagonal step and a step into a solid cell. An enemy climbs a wall only if
/// there is no reasonable way round, so the player is never out of reach.
const COSTS: [u32; 3] = [5, 7, 400];
/// Within this many metres, no wall can be between an enemy and the player.
const AT_HAND: f32 = 1.7;
/// Larger enemies squeeze through as if they had this radius.
const MOST_GIRTH: f32 = 0.9;
const STEPS: [[i32; 2]; 8] = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]];

#[derive(Clone, Copy, Default)]
struct Cell {
    cost: u32,
    /// The index in `STEPS` of the step by which the search reached this cell.
    came_by: u8,
    is_solid: bool,
    /// True if the next cell towards the player is solid.
    climbs: bool,
    /// True if no obstacle lengthens the path from here to the player.
    is_clear: bool,
}

#[derive(Default)]
pub struct FlowField {
    player: Vec2,
    corner: Option<[i32; 2]>,
    cells: Vec<Cell>,
    frontier: BinaryHeap<Reverse<(u32, i32)>>,
}

impl FlowField {
    pub fn new(terrain: &Terrain) -> Self {
        let count = if terrain.is_open() { 0 } else { (ACROSS * ACROSS) as usize };
        Self {
            cells: vec![Cell::default(); count],
            frontier: BinaryHeap::with_capacity(count * STEPS.len()),
            ..Self::default()
        }
    }

    /// Searches again if the player has come to another cell.
    pub fn follow(&mut self, player: Vec2, terrain: &Terrain) {
        // The goal is moved clear of any wall that the player touches, so the search starts outside it.
        let goal = terrain.freed(player, 1.2);
        let corner = [goal.x, goal.y].map(|metres| floor(metres).saturating_sub(ACROSS / 2));
        self.player = player;
        if self.cells.is_empty() || self.corner.replace(corner) == Some(corner) {
            return;
        }
        for (index, cell) in (0..).zip(&mut self.cells) {
            let middle = Vec2::new((corner[0] + index % ACROSS) as f32, (corner[1] + index / ACROSS) as f32)
                .add_scalar(0.5);
            *cell =
                Cell { cost: u32::MAX, is_solid: terrain.footing(middle).gap < LEAST_GAP, ..Cell::default() };
        }
        self.search();
    }

    fn search(&mut self) {
        let start = ACROSS / 2 * (ACROSS + 1);
        self.cells[start as usize] = Cell::default();
        self.frontier.push(Reverse((0, start)));
        while let Some(Reverse((cost, index))) = self.frontier.pop() {
            let (column, row, here) = (index % ACROSS, index / ACROSS, self.cells[index as usize]);
            if cost > here.cost {
                continue;
            }
            let [x, y] = [column, row].map(|place| place.abs_diff(ACROSS / 2));
            self.cells[index as usize].is_clear = cost == COSTS[0] * x.abs_diff(y) + COSTS[1] * x.min(y);
            for (step, [x, y]) in (0..).zip(STEPS) {
                if !(0..ACROSS).contains(&(column + x)) || !(0..ACROSS).contains(&(row + y)) {
                    continue;
                }
                let is_solid = |x: i32, y: i32| self.cells[(index + y * ACROSS + x) as usize].is_solid;
                let is_diagonal = x != 0 && y != 0;
                if is_diagonal && (is_solid(x, 0) || is_solid(0, y)) {
                    continue;
                }
                let (cost, next) = (
                    cost + COSTS[if is_solid(x, y) { 2 } else { usize::from(is_diagonal) }],
                    index + y * ACROSS + x,
                );
                let cell = &mut self.cells[next as usize];
                if cost < cell.cost {
                    (cell.cost, cell.came_by, cell.climbs) = (cost, step, here.is_solid);
                    self.frontier.push(Reverse((cost, next)));
                }
            }
        }
    }

    /// Returns the cell to steer by, or `None` if the path is straight or `spot` is outside the field.
    fn detour(&self, spot: Vec2) -> Option<&Cell> {
        let corner = self.corner?;
        let [column, row] =
            [floor(spot.x).saturating_sub(corner[0]), floor(spot.y).saturating_sub(corner[1])];
        let is_inside = (0..ACROSS).contains(&column) && (0..ACROSS).contains(&row);
        let cell = is_inside.then(|| &self.cells[(row * ACROSS + column) as usize])?;
        (!cell.is_clear && (spot - self.player).norm_squared() > AT_HAND * AT_HAND).then_some(cell)
    }

    pub fn is_clear(&self, spot: Vec2) -> bool {
        self.detour(spot).is_none()
    }

    /// Pushes an enemy out of obstacles and returns its wanted velocity, reduced on slow ground. If it
    /// `chases`, the velocity is also turned along the field.
    pub fn guide<State>(
        &self,
        enemy: &mut Enemy<State>,
        wanted: Vec2,
        chases: bool,
        terrain: &Terrain,
    ) -> Vec2 {
        let (footing, detour) =
            (terrain.footing(enemy.position), self.detour(enemy.position).filter(|_| chases));
        if let Some(push) =
            footing.push(enemy.radius.min(MOST_GIRTH)).filter(|_| !detour.is_some_and(|cell| cell.climbs))
        {
            enemy.position += push;
        }
        let turned = detour.map_or(wanted, |cell| {
            let [x, y] = STEPS[usize::from(cell.came_by)].map(|step| -step as f32);
            Vec2::new(x, y) * (wanted.norm_squared() / (x * x + y * y)).sqrt()
        });
        turned * footing.pace
    }
}
