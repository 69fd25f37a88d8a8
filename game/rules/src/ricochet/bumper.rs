//! Pillars, mirrors and wells: what stands on the endless ground, once in every tile.

use crate::ground::{distance_to_circle, unit, Vec2};

/// Solid ground within `radius` of a line, which for a pillar has no length.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Bumper {
    pub ends: [Vec2; 2],
    pub radius: f32,
    /// The bounces that a bolt is credited with. At 0 bolts fly over it.
    pub bounces: u32,
    pub is_lit: bool,
}

impl Bumper {
    pub fn middle(&self) -> Vec2 {
        (self.ends[0] + self.ends[1]) / 2.0
    }

    /// Its copy in the tile that is nearest to `spot`, and `tiles` further on.
    pub(super) fn near(&self, spot: Vec2, tile: f32, tiles: Vec2) -> Self {
        let shift = (((spot - self.middle()) / tile).map(f32::round) + tiles) * tile;
        Self { ends: self.ends.map(|end| end + shift), ..*self }
    }

    /// The way from its line to `spot`.
    pub fn offset(&self, spot: Vec2) -> Vec2 {
        let [from, to] = self.ends;
        spot - from.lerp(
            &to,
            ((spot - from).dot(&(to - from)) / (to - from).norm_squared().max(1e-9)).clamp(0.0, 1.0),
        )
    }

    pub fn gap_to(&self, spot: Vec2) -> f32 {
        self.offset(spot).norm() - self.radius
    }

    /// Metres along the unit `heading` at which a bolt meets it. One that is moving away never does.
    pub(super) fn met_from(&self, spot: Vec2, heading: Vec2) -> Option<f32> {
        if self.bounces == 0 || self.offset(spot).dot(&heading) >= 0.0 {
            return None;
        }
        let [from, to] = self.ends;
        let across = unit(Vec2::new(from.y - to.y, to.x - from.x));
        let (height, approach) = ((spot - from).dot(&across), heading.dot(&across));
        let face =
            (height * approach < 0.0).then(|| ((height.abs() - self.radius) / approach.abs()).max(0.0));
        let face = face.filter(|&metres| self.gap_to(spot + heading * metres) < 1e-3);
        let caps =
            self.ends.into_iter().filter_map(|end| distance_to_circle(spot, heading, end, self.radius));
        caps.chain(face).reduce(f32::min)
    }
}

/// The spot, moved out of every bumper that a body of this radius would overlap there.
pub(super) fn freed(spot: Vec2, radius: f32, bumpers: &[Bumper]) -> Vec2 {
    bumpers.iter().fold(spot, |spot, bumper| {
        let (away, reach) = (bumper.offset(spot), bumper.radius + radius);
        match away.norm_squared() < reach * reach {
            true => spot - away + away.try_normalize(1e-6).unwrap_or(Vec2::x()) * reach,
            false => spot,
        }
    })
}
