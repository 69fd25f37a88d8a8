//! The accessibility settings that views need, the shared limiter of large flashes, and rumble.

use crate::settings::Settings;
use std::collections::VecDeque;

const FLASHES_A_SECOND: usize = 3;

#[derive(Default)]
pub struct Accessibility {
    /// The strength of camera shake, from 0 to 1. `head_bob` has the same range.
    pub shake: f32,
    pub head_bob: f32,
    own_effects: f32,
    /// The size factor for text that is drawn in the scene.
    pub text_size: f32,
    /// The vertical field of view of a first-person camera, in radians.
    pub field_of_view: f32,
    allows_flashes: bool,
    /// The age in seconds of each flash in the last second.
    flash_ages: VecDeque<f32>,
    rumble_factor: f32,
    rumble: Option<(f32, f32)>,
}

impl Accessibility {
    pub fn follow(&mut self, settings: &Settings) {
        self.shake = settings.shake.factor();
        self.own_effects = settings.own_effects.factor();
        self.head_bob = settings.head_bob.factor();
        self.field_of_view = (settings.field_of_view.0 as f32).to_radians();
        self.text_size = settings.text_size.factor();
        self.allows_flashes = settings.flashes;
        self.rumble_factor = settings.rumble.factor();
    }

    /// The strength of each of the player's own effects, when there are `crowding` times as many as read well.
    pub fn dimming(&self, crowding: f32) -> f32 {
        self.own_effects * crowding.sqrt().recip().clamp(0.25, 1.0)
    }

    pub fn advance(&mut self, dt: f32) {
        self.flash_ages.iter_mut().for_each(|age| *age += dt);
        self.flash_ages.retain(|&age| age < 1.0);
    }

    /// Returns whether a flash is allowed now. Call it before lighting up much of the screen at once.
    pub fn may_flash(&mut self) -> bool {
        let allowed = self.allows_flashes && self.flash_ages.len() < FLASHES_A_SECOND;
        self.flash_ages.extend(allowed.then_some(0.0));
        allowed
    }

    /// Requests a rumble with `strength` from 0 to 1. Only the strongest request in a frame is played.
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
        let (mut accessibility, mut settings) = (Accessibility::default(), Settings::default());
        settings.flashes = flashes;
        accessibility.follow(&settings);
        let allowed = (0..640).filter(|_| {
            accessibility.advance(1.0 / 64.0);
            accessibility.may_flash()
        });
        allowed.count()
    }

    #[test]
    fn a_flash_asked_for_every_frame_comes_three_times_a_second_or_never() {
        assert_eq!((flashes_in_ten_seconds(true), flashes_in_ten_seconds(false)), (30, 0));
    }
}
