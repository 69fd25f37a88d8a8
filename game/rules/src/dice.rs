//! The seeded generator. ChaCha gives the same numbers on every platform.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Serialize, Serializer};

#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A number between the two, in whichever order they come.
    pub fn between(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.0.gen::<f32>()
    }

    /// `middle`, give or take a third.
    pub fn around(&mut self, middle: f32) -> f32 {
        middle * self.between(0.67, 1.33)
    }

    /// True so many times in a hundred.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.0.gen_range(0..100) < chance
    }

    /// One item, as likely as its share of the weights. `None` if they are all zero.
    pub fn weighted<T>(&mut self, items: impl Iterator<Item = (T, u32)> + Clone) -> Option<T> {
        let total = items.clone().fold(0u32, |total, (_, weight)| total.saturating_add(weight));
        let mut left = self.index(total as usize)? as u32;
        items.into_iter().find_map(|(item, weight)| match left.checked_sub(weight) {
            Some(rest) => {
                left = rest;
                None
            }
            None => Some(item),
        })
    }

    /// Removes one item at random.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        self.index(items.len()).map(|index| items.swap_remove(index))
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        self.index(items.len()).map(|index| &items[index])
    }

    fn index(&mut self, count: usize) -> Option<usize> {
        // `usize` ranges draw differently on 32-bit targets.
        (count > 0).then(|| self.0.gen_range(0..count as u32) as usize)
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.0.get_seed(), self.0.get_word_pos() as u64).serialize(serializer)
    }
}

#[cfg(test)]
pub(crate) fn seeded_cases() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
