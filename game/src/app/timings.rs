//! How long ticks or frames take, in memory that does not grow with their number.

use serde::{Deserialize, Serialize};
use std::time::Duration;

/// Each bucket is this much wider than the last, from a microsecond to over ten minutes.
const GROWTH: f64 = 1.01;
const BUCKETS: usize = 2048;

/// In milliseconds, to within 1%.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Percentiles {
    pub p50: f64,
    pub p99: f64,
    #[serde(default)]
    pub max: f64,
}

pub struct Timings(Vec<u32>);

impl Default for Timings {
    fn default() -> Self {
        Self(vec![0; BUCKETS])
    }
}

impl Timings {
    pub fn add(&mut self, time: Duration) {
        let bucket = (time.as_secs_f64() * 1e6).log(GROWTH).round() as usize;
        self.0[bucket.min(BUCKETS - 1)] += 1;
    }

    pub fn percentiles(&self) -> Percentiles {
        let count: u64 = self.0.iter().copied().map(u64::from).sum();
        let at = |rank: u64| {
            let mut passed = 0;
            let bucket = self.0.iter().position(|&held| {
                passed += u64::from(held);
                passed > rank
            });
            bucket.map_or(0.0, |bucket| GROWTH.powi(bucket as i32).round() / 1000.0)
        };
        Percentiles { p50: at(count / 2), p99: at(count * 99 / 100), max: at(count.saturating_sub(1)) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn percentiles_are_within_a_hundredth_of_the_true_ones() {
        let mut timings = Timings::default();
        assert_eq!(timings.percentiles().max, 0.0);
        (1..=1000).for_each(|tenths| timings.add(Duration::from_micros(100 * tenths)));
        let Percentiles { p50, p99, max } = timings.percentiles();
        for (found, exact) in [(p50, 50.1), (p99, 99.1), (max, 100.0)] {
            assert!((found / exact - 1.0).abs() < 0.01, "{found} is not {exact}");
        }
    }
}
