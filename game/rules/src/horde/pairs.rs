//! Collects overlapping pairs without a branch for each, and hands them on in batches.
//!
//! A processor learns the branches of a small crowd by heart, but not those of a large one.

use super::circles::LANES;
use wide::u32x8;

const BATCH: usize = 256;

/// For each byte, the places of its set bits and their number.
static SET_BITS: [([u32; LANES], usize); 256] = {
    let (mut table, mut index) = ([([0; LANES], 0); 256], 0);
    while index < 256 * LANES {
        let (byte, bit) = (index / LANES, index % LANES);
        if byte >> bit & 1 == 1 {
            table[byte].0[table[byte].1] = bit as u32;
            table[byte].1 += 1;
        }
        index += 1;
    }
    table
};

pub(super) struct Pairs<Visit> {
    firsts: [u32; BATCH + LANES],
    seconds: [u32; BATCH + LANES],
    count: usize,
    visit: Visit,
}

impl<Visit: FnMut(usize, usize)> Pairs<Visit> {
    pub fn new(visit: Visit) -> Self {
        Self { firsts: [0; BATCH + LANES], seconds: [0; BATCH + LANES], count: 0, visit }
    }

    /// Pairs `first` with the entry at `start` plus each set bit of `hits`. Returns how many that are.
    #[inline(always)]
    pub fn add(&mut self, first: usize, start: usize, hits: u8) -> usize {
        let (at, (bits, count)) = (self.count % BATCH, SET_BITS[usize::from(hits)]);
        self.firsts[at..at + LANES].copy_from_slice(&[first as u32; LANES]);
        self.seconds[at..at + LANES]
            .copy_from_slice(&(u32x8::new(bits) + u32x8::splat(start as u32)).to_array());
        self.count = at + count;
        if self.count >= BATCH {
            self.flush();
        }
        count
    }

    /// Visits the pairs so far, in the order in which they were added.
    #[inline(never)]
    pub fn flush(&mut self) {
        for (&first, &second) in self.firsts.iter().zip(&self.seconds).take(std::mem::take(&mut self.count)) {
            (self.visit)(first as usize, second as usize);
        }
    }
}
