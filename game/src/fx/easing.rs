//! Curves for motion that does not depend on the frame rate.

/// Eases from 0 to 1, fast at first. `progress` is clamped to that range.
pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Goes from 0 to 1 and bounces past the end, like a door that is flung open.
pub fn spring(seconds: f32) -> f32 {
    1.0 - (-7.0 * seconds).exp() * (11.0 * seconds).cos()
}

/// A scale that jumps at 0 seconds and settles back to 1.
pub fn pop(seconds: f32) -> f32 {
    if seconds < 0.0 {
        return 1.0;
    }
    1.0 + 0.35 * (1.0 - ease_out(seconds / 0.3))
}

/// The opacity of something that fades in at 0 seconds and has faded out by `length`.
pub fn come_and_go(seconds: f32, length: f32) -> f32 {
    (seconds / 0.12).min((length - seconds) / 0.35).clamp(0.0, 1.0)
}

/// Closes in on `target`, covering about two thirds of the way in `1 / rate` seconds.
pub fn approach(value: &mut f32, target: f32, rate: f32, dt: f32) -> f32 {
    *value += (target - *value) * (1.0 - (-rate * dt).exp());
    if (target - *value).abs() < 0.002 {
        *value = target;
    }
    *value
}
