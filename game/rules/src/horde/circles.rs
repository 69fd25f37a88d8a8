//! Finds which of a run of circles overlap another, several at once.
//!
//! Most of a crowd's neighbours do not touch, and a branch for each would mostly be mispredicted.

use super::grid::Entry;
use std::ops::Range;
use wide::{f32x8, CmpLt};

const LANES: usize = 8;

/// The x, y and radius of each circle. Each list is padded, so that a whole set of lanes can be read at its end.
pub(super) struct Circles([Vec<f32>; 3]);

impl Circles {
    pub fn new(capacity: usize) -> Self {
        Self(std::array::from_fn(|_| Vec::with_capacity(capacity + LANES)))
    }

    pub fn copy(&mut self, entries: &[Entry]) {
        self.0.iter_mut().for_each(|list| list.resize(entries.len() + LANES, 0.0));
        let [xs, ys, radii] = &mut self.0;
        for (((x, y), radius), entry) in xs.iter_mut().zip(ys).zip(radii).zip(entries) {
            (*x, *y, *radius) = (entry.x, entry.y, entry.radius);
        }
    }

    /// Calls `found` with each of `others` that overlaps `own`, in order.
    #[inline(always)]
    pub fn for_each_overlapping(&self, own: usize, mut others: Range<usize>, mut found: impl FnMut(usize)) {
        let [xs, ys, radii] = &self.0;
        while !others.is_empty() {
            let lanes = |list: &[f32]| f32x8::from(&list[others.start..others.start + LANES]);
            let (x, y, reach) = (lanes(xs) - xs[own], lanes(ys) - ys[own], lanes(radii) + radii[own]);
            let mut hits =
                (x * x + y * y).cmp_lt(reach * reach).move_mask() & ((1 << others.len().min(LANES)) - 1);
            while hits != 0 {
                found(others.start + hits.trailing_zeros() as usize);
                hits &= hits - 1;
            }
            others.start += LANES;
        }
    }
}
