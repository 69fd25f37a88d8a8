//! Keeps the mix from clipping, however many sounds pile up.

/// The peak level: 1 dB under full scale, which leaves room for overshoot when the system resamples.
pub const CEILING: f32 = 0.89;
/// Gain recovered per audio frame, enough to go from 0.5 to 1 in a quarter of a second.
const RELEASE: f32 = 0.5 / 11_000.0;

/// A look-ahead limiter. It delays the sound by one block, so the gain is already down when a peak arrives.
pub struct Limiter {
    held: Vec<f32>,
    gain: f32,
}

impl Limiter {
    /// `samples` is the number of interleaved stereo samples in each block.
    pub fn new(samples: usize) -> Self {
        Self { held: vec![0.0; samples], gain: 1.0 }
    }

    /// Stores `block`, and overwrites it with the previous block after limiting.
    pub fn process(&mut self, block: &mut [f32]) {
        block.iter_mut().filter(|sample| !sample.is_finite()).for_each(|sample| *sample = 0.0);
        block.swap_with_slice(&mut self.held);
        let frames = block.len() as f32 / 2.0;
        let peak = block.iter().chain(&self.held).fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let (from, to) = (self.gain, (CEILING / peak).min(self.gain + RELEASE * frames));
        for (index, frame) in block.chunks_mut(2).enumerate() {
            let gain = from + (to - from) * index as f32 / frames;
            frame.iter_mut().for_each(|sample| *sample *= gain);
        }
        self.gain = to;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rules::dice::Dice;

    const BLOCK: usize = 256;

    fn limited(mut samples: Vec<f32>) -> Vec<f32> {
        let mut limiter = Limiter::new(BLOCK);
        samples.chunks_mut(BLOCK).for_each(|block| limiter.process(block));
        samples.split_off(BLOCK)
    }

    #[test]
    fn no_burst_passes_the_ceiling() {
        let mut dice = Dice::new(1);
        let mut bursts = Vec::new();
        while bursts.len() < 400 * BLOCK {
            let (level, length) = (dice.between(0.0, 3.0).powi(3), dice.between(1.0, 3000.0) as usize);
            bursts.extend((0..length).map(|_| dice.between(-1.0, 1.0) * level));
        }
        bursts.truncate(400 * BLOCK);
        (bursts[900], bursts[1900]) = (f32::NAN, f32::INFINITY);
        assert!(limited(bursts).iter().all(|sample| sample.abs() <= CEILING + 1e-4));
    }

    #[test]
    fn a_quiet_mix_is_untouched_before_a_peak_and_soon_after() {
        let mut tone = Vec::from_iter((0..200 * BLOCK).map(|index| 0.8 * (index as f32 * 0.03).sin()));
        tone[20 * BLOCK] = 1.7;
        let heard = limited(tone.clone());
        assert_eq!(heard[..19 * BLOCK], tone[..19 * BLOCK]);
        assert_eq!(heard[150 * BLOCK..], tone[150 * BLOCK..199 * BLOCK]);
    }
}
