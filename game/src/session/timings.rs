//! How long ticks or frames take, in memory that does not grow with their number.

use hdrhistogram::Histogram;
use serde::{Deserialize, Serialize};
use std::time::Duration;

const LONGEST_MICROSECONDS: u64 = 3_600_000_000;

/// Timing percentiles in milliseconds, accurate to 1%.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Percentiles {
    pub p50: f64,
    pub p99: f64,
    #[serde(default)]
    pub max: f64,
}

pub struct Timings(Histogram<u32>);

impl Default for Timings {
    fn default() -> Self {
        Self(Histogram::new_with_max(LONGEST_MICROSECONDS, 2).expect("the bounds are valid"))
    }
}

impl Timings {
    pub fn add(&mut self, time: Duration) {
        self.0.saturating_record(time.as_micros() as u64);
    }

    pub fn percentiles(&self) -> Percentiles {
        let at = |quantile| self.0.value_at_quantile(quantile) as f64 / 1000.0;
        Percentiles { p50: at(0.5), p99: at(0.99), max: at(1.0) }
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
        for (found, exact) in [(p50, 50.0), (p99, 99.0), (max, 100.0)] {
            assert!((found / exact - 1.0).abs() < 0.01, "{found} is not {exact}");
        }
    }
}
