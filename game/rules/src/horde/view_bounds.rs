//! The edges of the view on the ground, which move with the player. A tilted camera makes them a trapezoid.

use crate::{
    dice::Dice,
    ground::{unit, Vec2},
};

/// Metres from an edge within which a bolt counts as on it. So a corner is one contact, not two.
const CORNER: f32 = 0.3;

/// Metres that each of several players keeps from the edges.
const PLAYER_MARGIN: f32 = 2.0;

/// The square metres per enemy in a stress test, which is a little looser than a packed crowd.
const STRESS_ROOM: f32 = 1.3;

/// The visible part of the ground. All positions are relative to the player.
#[derive(Clone, Copy, Debug)]
pub struct ViewBounds {
    /// The corners in order around the view. Edge `n` runs from corner `n` to the next.
    pub corners: [Vec2; 4],
    outward: [Vec2; 4],
}

impl ViewBounds {
    /// The corners must make a convex shape around the origin.
    pub fn new(corners: [Vec2; 4]) -> Self {
        let outward = std::array::from_fn(|edge| {
            let along = unit(corners[(edge + 1) % 4] - corners[edge]);
            let normal = Vec2::new(along.y, -along.x);
            normal * normal.dot(&corners[edge]).signum()
        });
        Self { corners, outward }
    }

    pub(crate) fn inward(&self, edge: usize) -> Vec2 {
        -self.outward[edge]
    }

    fn beyond_edge(&self, edge: usize, spot: Vec2) -> f32 {
        (spot - self.corners[edge]).dot(&self.outward[edge])
    }

    /// Returns how many metres `spot` is outside the view's edges. It is negative inside the view.
    pub fn beyond(&self, spot: Vec2) -> f32 {
        (0..4).map(|edge| self.beyond_edge(edge, spot)).fold(f32::MIN, f32::max)
    }

    /// Returns the distance from the player to the furthest corner.
    pub fn reach(&self) -> f32 {
        self.corners.iter().map(|corner| corner.norm()).fold(0.0, f32::max)
    }

    /// How far apart players can be, across and along the view, and all stay in it.
    pub(crate) fn span(&self) -> Vec2 {
        let nearest =
            self.corners.iter().fold(Vec2::repeat(f32::MAX), |nearest, corner| nearest.inf(&corner.abs()));
        nearest.map(|metres| 2.0 * (metres - PLAYER_MARGIN).max(1.0))
    }

    /// Returns the point `margin` metres outside the view on the ray from the player through `spot`.
    pub(crate) fn towards(&self, spot: Vec2, margin: f32) -> Vec2 {
        let shares = (0..4).filter(|&edge| spot.dot(&self.outward[edge]) > 0.0);
        let share = shares.map(|edge| {
            (self.corners[edge].dot(&self.outward[edge]) + margin) / spot.dot(&self.outward[edge])
        });
        spot * share.fold(f32::MAX, f32::min)
    }

    /// Pushes `spot` back into the view, so that a moving edge carries it along.
    pub(crate) fn carried(&self, spot: Vec2) -> Vec2 {
        let pushed =
            (0..4).fold(spot, |spot, edge| spot - self.outward[edge] * self.beyond_edge(edge, spot).max(0.0));
        // In a sharp corner, one edge may have pushed it out through the other.
        if self.beyond(pushed) > 1e-4 {
            self.towards(pushed, 0.0)
        } else {
            pushed
        }
    }

    /// The edge that the unit `heading` leads to, and the metres to it.
    pub(crate) fn exit(&self, spot: Vec2, heading: Vec2) -> (usize, f32) {
        let facing = (0..4).filter(|&edge| heading.dot(&self.outward[edge]) > 1e-6);
        let exits = facing
            .map(|edge| (edge, (-self.beyond_edge(edge, spot)).max(0.0) / heading.dot(&self.outward[edge])));
        exits.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, f32::MAX))
    }

    /// Reflects `heading` off every edge that `spot` is on.
    pub(crate) fn mirrored(&self, spot: Vec2, mut heading: Vec2) -> Vec2 {
        // A sharp corner can send it from one edge to the other and back.
        for edge in (0..12).map(|edge| edge % 4).filter(|&edge| self.beyond_edge(edge, spot) > -CORNER) {
            heading -= self.outward[edge] * 2.0 * heading.dot(&self.outward[edge]).max(0.0);
        }
        unit(heading)
    }

    /// Returns whether `heading` leads into the view, and not out through an edge that `spot` is on.
    pub(crate) fn leads_in(&self, spot: Vec2, heading: Vec2) -> bool {
        (0..4).all(|edge| self.beyond_edge(edge, spot) <= -CORNER || heading.dot(&self.outward[edge]) <= 0.0)
    }

    /// Returns how far out of view to spawn one of a stress test's `count` enemies, which need more room than
    /// the usual margins give. The first ones fill a disc, and later ones join at its rim.
    pub(crate) fn stress_margin(&self, count: u32, is_first: bool, dice: &mut Dice) -> f32 {
        let radius = (count as f32 * STRESS_ROOM / std::f32::consts::PI).sqrt();
        let depth = if is_first { dice.between(0.0, 1.0).sqrt() } else { 1.0 };
        (radius * depth - self.reach() / 2.0).max(0.0) + dice.between(0.5, 3.0)
    }

    /// Picks a random point around the view, `margin` metres outside it.
    pub(crate) fn spawn_point(&self, margin: f32, dice: &mut Dice) -> Vec2 {
        let ends = |edge: usize| (self.corners[edge], self.corners[(edge + 1) % 4]);
        let lengths = (0..4).map(|edge| (edge, ((ends(edge).1 - ends(edge).0).norm() * 100.0) as u32));
        let (from, to) = ends(dice.weighted(lengths).unwrap_or(0));
        self.towards(from.lerp(&to, dice.between(0.0, 1.0)), margin)
    }
}
