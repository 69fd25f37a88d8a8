//! The seeded generator. ChaCha gives the same numbers on every platform.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// Returns a random number between the two bounds, which may come in either order.
    pub fn between(&mut self, from: f32, to: f32) -> f32 {
        from + (to - from) * self.0.gen::<f32>()
    }

    /// Returns a random number within a third of `middle`.
    pub fn around(&mut self, middle: f32) -> f32 {
        middle * self.between(0.67, 1.33)
    }

    /// Returns true with a probability of `chance` percent.
    pub fn percent(&mut self, chance: u32) -> bool {
        self.0.gen_range(0..100) < chance
    }

    /// Picks an item with a probability proportional to its weight, or `None` if all weights are zero.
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

impl<'de> Deserialize<'de> for Dice {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let (seed, position) = <([u8; 32], u64)>::deserialize(source)?;
        let mut generator = ChaCha8Rng::from_seed(seed);
        generator.set_word_pos(position.into());
        Ok(Self(generator))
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
