//! Sifts a long run of circles for the few that may overlap another, by a rough copy of each in three bytes.
//!
//! A corner cell of the grid holds all that lies beyond it, so most of its circles are far from each other.

use super::grid::Entry;
use std::ops::Range;
use wide::u8x16;

const LANES: usize = 16;
/// The circles that are sifted for each branch.
const BATCH: usize = 4 * LANES;
/// Positions wrap round after 256 units, which only lets a few more through.
const UNITS_A_METRE: f32 = 5.0;

/// The x, y and radius of each circle. Each list is padded, so that a whole batch can be read at its end.
pub(super) struct Sieve([Vec<u8>; 3]);

/// Rounding the radius up makes up for the rounding of the position.
fn rough([x, y, radius]: [f32; 3]) -> [u8; 3] {
    [(x * UNITS_A_METRE) as i32 as u8, (y * UNITS_A_METRE) as i32 as u8, (radius * UNITS_A_METRE + 1.0) as u8]
}

impl Sieve {
    pub fn new(capacity: usize) -> Self {
        Self(std::array::from_fn(|_| Vec::with_capacity(capacity + BATCH)))
    }

    pub fn copy(&mut self, entries: &[Entry], wanted: impl Iterator<Item = usize>) {
        self.0.iter_mut().for_each(|list| list.resize(entries.len() + BATCH, 0));
        let [xs, ys, radii] = &mut self.0;
        wanted.for_each(|index| {
            let Entry { x, y, radius, .. } = entries[index];
            [xs[index], ys[index], radii[index]] = rough([x, y, radius]);
        });
    }

    /// Calls `found`, in order, with each of `others` that overlaps `own`, and with some that do not.
    #[inline(always)]
    pub fn for_each_near(&self, own: [f32; 3], mut others: Range<usize>, mut found: impl FnMut(usize)) {
        let [xs, ys, radii] = &self.0;
        let [x, y, radius] = rough(own).map(u8x16::splat);
        while !others.is_empty() {
            let batch = others.start..others.start + BATCH;
            let lanes = |list| <[u8]>::as_chunks::<LANES>(list).0.iter().map(|&lanes| u8x16::new(lanes));
            let batch = lanes(&xs[batch.clone()]).zip(lanes(&ys[batch.clone()])).zip(lanes(&radii[batch]));
            let mut hits = 0;
            for (place, ((xs, ys), radii)) in batch.enumerate() {
                let gap = (xs - x).min(x - xs).max((ys - y).min(y - ys));
                hits |=
                    (gap.min(radii.saturating_add(radius)).cmp_eq(gap).move_mask() as u64) << (place * LANES);
            }
            hits &= u64::MAX >> (u64::BITS as usize - others.len().min(BATCH));
            while hits != 0 {
                found(others.start + hits.trailing_zeros() as usize);
                hits &= hits - 1;
            }
            others.start += BATCH;
        }
    }
}
