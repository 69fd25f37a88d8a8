//! How a bot keeps clear of a horde.

use crate::ground::Vec2;

/// Standing still, and the eight ways of keys or a mat. Up the screen is +y here, as in actions.
pub const WAYS: [Vec2; 9] = {
    const fn way(x: i8, y: i8) -> Vec2 {
        Vec2::new(x as f32, y as f32)
    }
    [way(0, 0), way(1, 0), way(1, 1), way(0, 1), way(-1, 1), way(-1, 0), way(-1, -1), way(0, -1), way(1, -1)]
};

/// Something to keep clear of. Its place is relative to the player.
pub struct Threat {
    pub spot: Vec2,
    pub radius: f32,
    /// It chases at `speed`, or flies on at `velocity`.
    pub speed: f32,
    pub velocity: Vec2,
}

/// How near the threats come in the next second to a player of this radius who moves so.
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
