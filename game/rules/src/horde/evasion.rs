//! How a bot keeps clear of a horde.

use crate::{boss::Telegraph, ground::Vec2, seconds_in};

/// Standing still and the eight directions of keys or a mat. As in `Actions`, +y is up the screen.
pub const WAYS: [Vec2; 9] = {
    const fn way(x: i8, y: i8) -> Vec2 {
        Vec2::new(x as f32, y as f32)
    }
    [way(0, 0), way(1, 0), way(1, 1), way(0, 1), way(-1, 1), way(-1, 0), way(-1, -1), way(0, -1), way(1, -1)]
};

/// Something that a bot avoids. Its position is relative to the player.
pub struct Threat {
    pub spot: Vec2,
    pub radius: f32,
    /// A threat either chases the player at `speed` or flies straight at `velocity`.
    pub speed: f32,
    pub velocity: Vec2,
}

/// Scores how close the threats get in the next second to a player who moves at `velocity`.
pub fn danger(velocity: Vec2, radius: f32, threats: &[Threat]) -> f32 {
    let moments = [0.15, 0.35, 0.6, 1.0].into_iter().map(|seconds| {
        let spot = velocity * seconds;
        let nearness = threats.iter().map(|threat| {
            let gap = (threat.spot + threat.velocity * seconds - spot).norm()
                - threat.speed * seconds
                - threat.radius
                - radius;
            1.0 / (gap.max(0.0) + 0.35).powi(3)
        });
        nearness.sum::<f32>() * (1.2 - seconds)
    });
    moments.sum()
}

/// Scores how deep inside the telegraphs a walk at `velocity` would be when they strike.
pub fn peril(player: Vec2, velocity: Vec2, telegraphs: &[Telegraph]) -> f32 {
    let depths = telegraphs.iter().map(|telegraph| {
        0.9 - telegraph.gap_to(player + velocity * seconds_in(telegraph.steps_left).min(1.0))
    });
    depths.filter(|&depth| depth > 0.0).map(|depth| 12.0 + 8.0 * depth).sum()
}
