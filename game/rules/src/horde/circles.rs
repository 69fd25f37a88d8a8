//! Finds which of a run of circles overlap another, several at once.
//!
//! Most of a crowd's neighbours do not touch, and a branch for each would mostly be mispredicted.

use super::{grid::Entry, sieve::Sieve};
use std::ops::Range;
use wide::{f32x8, CmpLt};

pub(super) const LANES: usize = 8;
/// A longer run is sifted first.
const SHORT_RUN: usize = 12 * LANES;

pub(super) struct Circles {
    /// The x, y and radius of each circle. Each list is padded, so that a whole set of lanes can be read at its end.
    lists: [Vec<f32>; 3],
    sieve: Sieve,
    /// The sieve has the entries before the first of these, and those from the second on.
    sifted: [usize; 2],
}

impl Circles {
    pub fn new(capacity: usize) -> Self {
        let lists = std::array::from_fn(|_| Vec::with_capacity(capacity + LANES));
        Self { lists, sieve: Sieve::new(capacity), sifted: [0, usize::MAX] }
    }

    /// `sifted` is as the field of that name. Sifting pays only where runs are long and thinly spread.
    pub fn copy(&mut self, entries: &[Entry], sifted: Option<[usize; 2]>) {
        self.sifted = sifted.unwrap_or([0, usize::MAX]);
        sifted
            .into_iter()
            .for_each(|[head, tail]| self.sieve.copy(entries, (0..head).chain(tail..entries.len())));
        self.lists.iter_mut().for_each(|list| list.resize(entries.len() + LANES, 0.0));
        let [xs, ys, radii] = &mut self.lists;
        for (((x, y), radius), entry) in xs.iter_mut().zip(ys).zip(radii).zip(entries) {
            (*x, *y, *radius) = (entry.x, entry.y, entry.radius);
        }
    }

    /// A bit for each of the first eight of `others` that overlaps `own`.
    #[inline(always)]
    pub fn overlapping(&self, own: usize, others: &Range<usize>) -> u8 {
        let [xs, ys, radii] = &self.lists;
        let lanes = |list: &[f32]| f32x8::from(&list[others.start..others.start + LANES]);
        let (x, y, reach) = (lanes(xs) - xs[own], lanes(ys) - ys[own], lanes(radii) + radii[own]);
        ((x * x + y * y).cmp_lt(reach * reach).move_mask() & ((1 << others.len().min(LANES)) - 1)) as u8
    }

    /// Calls `found` with each of `others` that overlaps `own`, in order.
    #[inline(always)]
    pub fn for_each_overlapping(&self, own: usize, mut others: Range<usize>, mut found: impl FnMut(usize)) {
        if others.len() > SHORT_RUN && (others.end <= self.sifted[0] || others.start >= self.sifted[1]) {
            return self.sift(own, others, &mut found);
        }
        while !others.is_empty() {
            let mut hits = self.overlapping(own, &others);
            while hits != 0 {
                found(others.start + hits.trailing_zeros() as usize);
                hits &= hits - 1;
            }
            others.start += LANES;
        }
    }

    #[inline(never)]
    fn sift(&self, own: usize, others: Range<usize>, found: &mut impl FnMut(usize)) {
        self.sieve.for_each_near(self.lists.each_ref().map(|list| list[own]), others, |other| {
            if self.overlapping(own, &(other..other + 1)) != 0 {
                found(other);
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;

    #[test]
    fn sifting_loses_no_overlap() {
        let mut dice = Dice::new(1);
        for (middle, spread, largest) in [(0.0, 12.0, 0.5), (-140.0, 70.0, 3.0), (90_000.0, 200.0, 60.0)] {
            let entries = Vec::from_iter((0..700).map(|_| {
                let mut entry = Entry::default();
                [entry.x, entry.y] = [(); 2].map(|()| middle + dice.between(-spread, spread));
                entry.radius = dice.between(0.05, largest);
                entry
            }));
            let [plain, sifted] = [false, true].map(|is_sifting| {
                let (mut circles, mut pairs) = (Circles::new(0), Vec::new());
                circles.copy(&entries, is_sifting.then_some([entries.len(); 2]));
                for own in 0..entries.len() {
                    circles
                        .for_each_overlapping(own, own + 1..entries.len(), |other| pairs.push((own, other)));
                }
                pairs
            });
            assert!(plain == sifted && plain.len() > 200, "{} against {}", sifted.len(), plain.len());
        }
    }
}
