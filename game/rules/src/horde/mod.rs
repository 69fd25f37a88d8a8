//! Tens of thousands of enemies as plain arrays: they seek, keep apart, and answer queries.
//!
//! A game says where each enemy wants to go, and keeps what else it needs in the enemy's `state`.
//! Nothing here allocates after [`Horde::new`], except to share a large horde with another thread. The result depends only on the order of spawning.

mod circles;
mod contacts;
mod evasion;
mod flow_field;
mod grid;
mod pairs;
mod pool;
mod sieve;
mod terrain;
#[cfg(test)]
mod tests;
mod view_bounds;

pub(crate) use evasion::{danger, peril, Threat, WAYS};
pub use flow_field::FlowField;
pub use pool::Pool;
pub use terrain::{deal, Marsh, Plot, Terrain};
pub use view_bounds::ViewBounds;

use crate::{
    ground::{unit, Vec2},
    STEP,
};
use grid::Grid;
use serde::{Deserialize, Serialize};

/// The largest horde that any game may ask for.
pub const MOST_ENEMIES: u32 = 50_000;
/// An enemy stops pressing on when it overlaps those ahead by this share of its radius. Otherwise
/// each rank would add its weight to the next, and the middle of a large crowd would be crushed.
const PATIENCE: f32 = 0.16;
/// The fraction of a knockback that remains after each step.
const SHOVE_LEFT: f32 = 0.88;
const TURNING: f32 = 0.18;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Enemy<State> {
    /// A stable id that counts up through the run. An enemy's index changes as others are removed.
    pub id: u32,
    pub position: Vec2,
    /// The position one step ago, for the views.
    pub previous: Vec2,
    /// The smoothed direction in which it last wanted to move. The vector is shorter during a turn.
    pub facing: Vec2,
    pub radius: f32,
    pub state: State,
    /// The knockback that has yet to be applied, in metres.
    shove: Vec2,
    /// The push from neighbours in the last step, in metres. `blocked` is the overlap with those ahead.
    jostle: Vec2,
    blocked: f32,
}

impl<State> Enemy<State> {
    /// Knocks the enemy back by this many metres, over about half a second.
    pub fn shove(&mut self, by: Vec2) {
        self.shove += by;
    }

    /// Teleports the enemy to `spot`.
    pub fn place(&mut self, spot: Vec2) {
        (self.position, self.previous) = (spot, spot);
    }
}

#[derive(Serialize, Deserialize)]
pub struct Horde<State> {
    pub enemies: Pool<Enemy<State>>,
    spawned: u32,
    grid: Grid,
    #[serde(skip)]
    pushes: Vec<contacts::Push>,
    #[serde(skip)]
    listed_pairs: Vec<[u32; 2]>,
}

impl<State> Horde<State> {
    /// Creates an empty horde. It is fastest if most enemies are no larger than `usual_radius`.
    pub fn new(capacity: u32, usual_radius: f32) -> Self {
        let capacity = capacity.min(MOST_ENEMIES) as usize;
        Self {
            enemies: Pool::new(capacity),
            spawned: 0,
            grid: Grid::new(capacity, 2.0 * usual_radius),
            pushes: Vec::with_capacity(capacity),
            listed_pairs: Vec::new(),
        }
    }

    /// Returns false if the horde is full. Queries find it after the next march.
    pub fn spawn(&mut self, position: Vec2, radius: f32, state: State) -> bool {
        let (id, still) = (self.spawned, Vec2::zeros());
        let enemy = Enemy {
            id,
            position,
            previous: position,
            facing: Vec2::y(),
            radius,
            state,
            shove: still,
            jostle: still,
            blocked: 0.0,
        };
        let has_room = self.enemies.add(enemy);
        self.spawned = id.wrapping_add(u32::from(has_room));
        has_room
    }

    /// Removes the enemies for which `keeps` is false. Queries find nothing until the next march.
    pub fn retain(&mut self, keeps: impl FnMut(&mut Enemy<State>) -> bool) {
        self.enemies.retain(keeps);
        self.grid.clear();
    }

    /// Moves the horde by one step. `steer` returns each enemy's wanted velocity, allowing for obstacles,
    /// slow ground and boss moves; it may also move the enemy, such as out of a wall. Separation is exact
    /// everywhere, and fast for about a hundred metres around `focus`.
    pub fn march(&mut self, focus: Vec2, mut steer: impl FnMut(&mut Enemy<State>) -> Vec2) {
        for enemy in self.enemies.iter_mut() {
            enemy.previous = enemy.position;
            let wanted = steer(enemy);
            let speed = (wanted.x * wanted.x + wanted.y * wanted.y).sqrt();
            if speed > 0.0 {
                enemy.facing += (wanted / speed - enemy.facing) * TURNING;
            }
            let freedom = (1.0 - enemy.blocked / (PATIENCE * enemy.radius)).max(0.0);
            enemy.position += wanted * (freedom * STEP) + enemy.jostle + enemy.shove * (1.0 - SHOVE_LEFT);
            // Cut off before it shrinks to the subnormal numbers, which are a hundred times slower.
            enemy.shove *= if enemy.shove.x.abs() + enemy.shove.y.abs() > 1e-3 { SHOVE_LEFT } else { 0.0 };
        }
        self.grid.sort(focus, &self.enemies);
        contacts::find(&self.grid, &mut self.listed_pairs, &mut self.pushes);
        for (entry, push) in self.grid.entries().iter().zip(&self.pushes) {
            let enemy = &mut self.enemies[entry.index as usize];
            (enemy.jostle, enemy.blocked) =
                (Vec2::from(push.jostle).cap_magnitude(entry.radius / 2.0), push.blocked);
        }
    }

    /// Calls `found` with the index of each enemy that overlaps a circle.
    pub fn within(&self, centre: Vec2, radius: f32, mut found: impl FnMut(usize)) {
        self.grid.for_each_near(centre.add_scalar(-radius), centre.add_scalar(radius), |entry| {
            let (x, y, reach) = (entry.x - centre.x, entry.y - centre.y, radius + entry.radius);
            if x * x + y * y < reach * reach {
                found(entry.index as usize);
            }
        });
    }

    /// Sweeps a circle along the unit `heading`, and returns the index of and the distance to the first enemy
    /// that it hits. Enemies for which `counts` is false are ignored.
    pub fn first_hit(
        &self,
        from: Vec2,
        heading: Vec2,
        length: f32,
        radius: f32,
        counts: impl Fn(&Enemy<State>) -> bool,
    ) -> Option<(usize, f32)> {
        let (to, mut first) = (from + heading * length, None::<(f32, usize)>);
        self.grid.for_each_near(
            from.inf(&to).add_scalar(-radius),
            from.sup(&to).add_scalar(radius),
            |entry| {
                let met = crate::ground::distance_to_circle(
                    from,
                    heading,
                    Vec2::new(entry.x, entry.y),
                    radius + entry.radius,
                );
                let hit = met
                    .filter(|&distance| distance <= length)
                    .map(|distance| (distance, entry.index as usize));
                if hit
                    .is_some_and(|hit| first.is_none_or(|first| hit < first) && counts(&self.enemies[hit.1]))
                {
                    first = hit;
                }
            },
        );
        first.map(|(distance, index)| (index, distance))
    }

    /// Knocks enemies away from `centre`, by `distance` at the centre and fading to nothing at `reach`.
    pub fn blow_away(&mut self, centre: Vec2, distance: f32, reach: f32) {
        for enemy in self.enemies.iter_mut() {
            let away = enemy.position - centre;
            enemy.shove(unit(away) * distance * (1.0 - (away.norm() / reach).powi(2)).max(0.0));
        }
    }

    /// Moves every enemy, to keep the player near the origin. Queries find nothing until the next march.
    pub fn shift(&mut self, by: Vec2) {
        self.retain(|enemy| {
            (enemy.position, enemy.previous) = (enemy.position + by, enemy.previous + by);
            true
        });
    }
}

/// The velocity of a walk straight at `target` that stops `short` metres before it.
pub fn seek(from: Vec2, target: Vec2, speed: f32, short: f32) -> Vec2 {
    let (x, y) = (target.x - from.x, target.y - from.y);
    let distance = (x * x + y * y).sqrt().max(1e-3);
    // The speed never quite reaches zero, so that the enemy keeps facing the target.
    let pace = ((distance - short) / STEP).clamp(1e-3, speed.max(1e-3)) / distance;
    Vec2::new(x * pace, y * pace)
}
