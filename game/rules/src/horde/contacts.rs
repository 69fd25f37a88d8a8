//! How enemies that overlap push each other apart.

use super::grid::{Entry, Grid};
use crate::ground::Vec2;
use std::sync::Mutex;

/// The fraction of the overlap between two enemies that is resolved in one step.
const FIRMNESS: f32 = 0.7;
/// A larger horde is shared between threads, in bands of this many enemies. Each enemy's pushes add up in the same
/// order whatever its band, so the result does not depend on the machine.
const BAND: usize = 12_500;

/// What an enemy's neighbours do to it in one step, in metres. `blocked` is its overlap with those ahead.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Push {
    pub jostle: [f32; 2],
    pub blocked: f32,
}

/// Fills `pushes` in the order of the grid's entries.
pub(super) fn find(grid: &Grid, pushes: &mut Vec<Push>) {
    pushes.clear();
    pushes.resize(grid.entries().len(), Push::default());
    let count = pushes.len().div_ceil(BAND);
    let bands = Mutex::new(pushes.chunks_mut(BAND).enumerate());
    let work = || {
        let next = || bands.lock().ok()?.next();
        while let Some((index, band)) = next() {
            add_up(grid, index * BAND, band);
        }
    };
    if count < 2 {
        return work();
    }
    // This thread takes bands too, so that a helper that is slow to wake holds nothing up.
    rayon::in_place_scope(|scope| {
        (1..count.min(rayon::current_num_threads())).for_each(|_| scope.spawn(|_| work()));
        work();
    });
}

fn add_up(grid: &Grid, start: usize, band: &mut [Push]) {
    let entries = grid.entries();
    grid.for_each_touching(start..start + band.len(), |first, second| {
        let [a, b] = between(&entries[first], &entries[second]);
        let mut add = |index: usize, push: Push| {
            if let Some(sum) = band.get_mut(index.wrapping_sub(start)) {
                sum.jostle = [sum.jostle[0] + push.jostle[0], sum.jostle[1] + push.jostle[1]];
                sum.blocked += push.blocked;
            }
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

#[cfg(test)]
mod tests {
    use super::{super::Horde, *};
    use crate::dice::Dice;

    #[test]
    fn bands_on_several_threads_give_exactly_what_one_pass_does() {
        let (mut horde, mut dice) = (Horde::new(40_000, 0.4), Dice::new(1));
        for index in 0..40_000 {
            let spot = Vec2::new(dice.between(-110.0, 110.0), dice.between(-110.0, 110.0));
            horde.spawn(spot, dice.between(0.3, if index % 20 == 0 { 1.8 } else { 0.5 }), ());
        }
        horde.march(Vec2::zeros(), |enemy| -enemy.position);
        let mut whole = vec![Push::default(); 40_000];
        add_up(&horde.grid, 0, &mut whole);
        assert!(horde.pushes == whole && whole.iter().filter(|push| push.blocked > 0.0).count() > 10_000);
    }
}
