//! How enemies that overlap push each other apart.

use super::grid::{Entry, Grid};
use crate::ground::Vec2;

/// The fraction of the overlap between two enemies that is resolved in one step.
const FIRMNESS: f32 = 0.7;

/// What an enemy's neighbours do to it in one step, in metres. `blocked` is its overlap with those ahead.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Push {
    pub jostle: [f32; 2],
    pub blocked: f32,
}

/// Fills `pushes` in the order of the grid's entries.
pub(super) fn find(grid: &Grid, listed: &mut Vec<[u32; 2]>, pushes: &mut Vec<Push>) {
    pushes.clear();
    pushes.resize(grid.entries().len(), Push::default());
    let (entries, pushes) = (grid.entries(), &mut pushes[..]);
    grid.for_each_touching(listed, |first, second| {
        let [a, b] = between(&entries[first], &entries[second]);
        let mut add = |index: usize, push: Push| {
            let sum = &mut pushes[index];
            sum.jostle = [sum.jostle[0] + push.jostle[0], sum.jostle[1] + push.jostle[1]];
            sum.blocked += push.blocked;
        };
        add(first, a);
        add(second, b);
    });
}

#[inline(always)]
fn between(a: &Entry, b: &Entry) -> [Push; 2] {
    let (x, y) = (b.x - a.x, b.y - a.y);
    let distance = (x * x + y * y).sqrt();
    let (x, y) = match distance > 1e-4 {
        true => (x / distance, y / distance),
        // Enemies on the same spot separate in varied directions, so that a pile does not become a line.
        false => {
            Vec2::new((a.index % 7) as f32 - 2.5, (b.index % 5) as f32 - 1.5).normalize().data.0[0].into()
        }
    };
    let overlap = a.radius + b.radius - distance;
    // The smaller enemy is pushed further.
    let (weight_a, weight_b) = (a.radius * a.radius, b.radius * b.radius);
    let push = FIRMNESS * overlap / (weight_a + weight_b);
    [
        Push {
            jostle: [-x * push * weight_b, -y * push * weight_b],
            blocked: overlap * (x * a.facing[0] + y * a.facing[1]).max(0.0),
        },
        Push {
            jostle: [x * push * weight_a, y * push * weight_a],
            blocked: overlap * (-x * b.facing[0] - y * b.facing[1]).max(0.0),
        },
    ]
}
