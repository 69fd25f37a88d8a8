//! Tens of thousands of enemies as plain arrays: they seek, keep apart, and answer queries.
//!
//! A game says where each enemy wants to go, and keeps what else it needs in the enemy's `state`.
//! Nothing here allocates after [`Horde::new`], and the result depends only on the order of spawning.

mod evasion;
mod flow;
mod frame;
mod grid;
mod pool;
mod terrain;
#[cfg(test)]
mod tests;

pub(crate) use evasion::{danger, Threat, WAYS};
pub use flow::Flow;
pub use frame::Frame;
pub use pool::Pool;
pub use terrain::{deal, Footing, Marsh, Plot, Terrain};

use crate::{
    ground::{unit, Vec2},
    STEP,
};
use grid::{Entry, Grid};
use serde::Serialize;

/// The most that any game may ask for.
pub const MOST_ENEMIES: u32 = 50_000;
/// The share of an overlap that two enemies give up in one step.
const FIRMNESS: f32 = 0.7;
/// An enemy stops pressing on when it overlaps those ahead by this share of its radius. Otherwise
/// each rank would add its weight to the next, and the middle of a large crowd would be crushed.
const PATIENCE: f32 = 0.16;
/// The share of a shove that is left after a step.
const SHOVE_LEFT: f32 = 0.88;
const TURNING: f32 = 0.18;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Enemy<State> {
    /// Counts up through the run. An enemy's index changes as others are removed, and this does not.
    pub id: u32,
    pub position: Vec2,
    /// Where it was a step ago, for views.
    pub previous: Vec2,
    /// Towards where it last wanted to go, eased. It is shorter while it turns.
    pub facing: Vec2,
    pub radius: f32,
    pub state: State,
    /// Metres that it has yet to be thrown.
    shove: Vec2,
    /// What its neighbours made of it in the last step: metres to move, and how far it overlaps those ahead.
    jostle: Vec2,
    blocked: f32,
}

impl<State> Enemy<State> {
    /// Throws it by this many metres, over about half a second.
    pub fn shove(&mut self, by: Vec2) {
        self.shove += by;
    }

    /// Somewhere else at once.
    pub fn place(&mut self, spot: Vec2) {
        (self.position, self.previous) = (spot, spot);
    }
}

#[derive(Serialize)]
pub struct Horde<State> {
    pub enemies: Pool<Enemy<State>>,
    spawned: u32,
    #[serde(skip)]
    grid: Grid,
}

impl<State> Horde<State> {
    /// It is quickest when most enemies have about `usual_radius`, or less. Any may be larger.
    pub fn new(capacity: u32, usual_radius: f32) -> Self {
        let capacity = capacity.min(MOST_ENEMIES) as usize;
        Self { enemies: Pool::new(capacity), spawned: 0, grid: Grid::new(capacity, 2.0 * usual_radius) }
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

    /// Removes those that `keeps` refuses. Queries find nothing until the next march.
    pub fn retain(&mut self, keeps: impl FnMut(&mut Enemy<State>) -> bool) {
        self.enemies.retain(keeps);
        self.grid.clear();
    }

    /// One step. `steer` gives the velocity that each wants, which is where obstacles, slow ground
    /// and a boss's moves come in; it may also move an enemy, such as out of a wall. Separation is
    /// exact everywhere, and quick for about a hundred metres around `focus`.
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
        self.grid.for_each_touching(jostle);
        for entry in self.grid.entries() {
            let enemy = &mut self.enemies[entry.index as usize];
            (enemy.jostle, enemy.blocked) =
                (Vec2::from(entry.jostle).cap_magnitude(entry.radius / 2.0), entry.blocked);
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

    /// The first enemy, of those that `counts`, that a circle meets on its way along the unit
    /// `heading`: its index, and the metres to it.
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

    /// Throws those at `centre` outward by `distance`, and those further out less, up to `reach`.
    pub fn blow_away(&mut self, centre: Vec2, distance: f32, reach: f32) {
        for enemy in self.enemies.iter_mut() {
            let away = enemy.position - centre;
            enemy.shove(unit(away) * distance * (1.0 - (away.norm() / reach).powi(2)).max(0.0));
        }
    }

    /// Moves them all, for a game that keeps its player near the origin. Queries find nothing until the next march.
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
    // Never quite still, so that it keeps facing the target.
    let pace = ((distance - short) / STEP).clamp(1e-3, speed.max(1e-3)) / distance;
    Vec2::new(x * pace, y * pace)
}

fn jostle(a: &mut Entry, b: &mut Entry) {
    let (x, y) = (b.x - a.x, b.y - a.y);
    let distance = (x * x + y * y).sqrt();
    let (x, y) = match distance > 1e-4 {
        true => (x / distance, y / distance),
        // Two on one spot part in a way of their own, so that a pile spreads out and not into a line.
        false => {
            Vec2::new((a.index % 7) as f32 - 2.5, (b.index % 5) as f32 - 1.5).normalize().data.0[0].into()
        }
    };
    let overlap = a.radius + b.radius - distance;
    // The smaller gives way more.
    let (weight_a, weight_b) = (a.radius * a.radius, b.radius * b.radius);
    let push = FIRMNESS * overlap / (weight_a + weight_b);
    a.jostle = [a.jostle[0] - x * push * weight_b, a.jostle[1] - y * push * weight_b];
    b.jostle = [b.jostle[0] + x * push * weight_a, b.jostle[1] + y * push * weight_a];
    a.blocked += overlap * (x * a.facing[0] + y * a.facing[1]).max(0.0);
    b.blocked += overlap * (-x * b.facing[0] - y * b.facing[1]).max(0.0);
}
