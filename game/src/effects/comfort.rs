//! The access settings as views meet them, the one limiter of large flashes, and rumble.

use crate::settings::Settings;
use std::collections::VecDeque;

const FLASHES_A_SECOND: usize = 3;

#[derive(Default)]
pub struct Comfort {
    /// Factors from 0 to 1.
    pub shake: f32,
    pub head_bob: f32,
    /// For lettering that is drawn in the scene.
    pub text_size: f32,
    /// Radians from the top of a first-person view to the bottom.
    pub field_of_view: f32,
    allows_flashes: bool,
    /// How long ago each flash of the last second was.
    flash_ages: VecDeque<f32>,
    rumble_factor: f32,
    rumble: Option<(f32, f32)>,
}

impl Comfort {
    pub fn follow(&mut self, settings: &Settings) {
        self.shake = settings.shake.factor();
        self.head_bob = settings.head_bob.factor();
        self.field_of_view = (settings.field_of_view.0 as f32).to_radians();
        self.text_size = settings.text_size.factor();
        self.allows_flashes = settings.flashes;
        self.rumble_factor = settings.rumble.factor();
    }

    pub fn advance(&mut self, dt: f32) {
        self.flash_ages.iter_mut().for_each(|age| *age += dt);
        self.flash_ages.retain(|&age| age < 1.0);
    }

    /// Whatever lights up much of the screen at once asks here first.
    pub fn may_flash(&mut self) -> bool {
        let allowed = self.allows_flashes && self.flash_ages.len() < FLASHES_A_SECOND;
        self.flash_ages.extend(allowed.then_some(0.0));
        allowed
    }

    /// The strongest of a frame's wins. `strength` is from 0 to 1.
    pub fn rumble(&mut self, strength: f32, seconds: f32) {
        let strength = strength * self.rumble_factor;
        if strength > self.rumble.map_or(0.0, |(other, _)| other) {
            self.rumble = Some((strength, seconds));
        }
    }

    pub fn take_rumble(&mut self) -> Option<(f32, f32)> {
        self.rumble.take()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn flashes_in_ten_seconds(flashes: bool) -> usize {
        let (mut comfort, mut settings) = (Comfort::default(), Settings::default());
        settings.flashes = flashes;
        comfort.follow(&settings);
        let allowed = (0..640).filter(|_| {
            comfort.advance(1.0 / 64.0);
            comfort.may_flash()
        });
        allowed.count()
    }

    #[test]
    fn a_flash_asked_for_every_frame_comes_three_times_a_second_or_never() {
        assert_eq!((flashes_in_ten_seconds(true), flashes_in_ten_seconds(false)), (30, 0));
    }
}
