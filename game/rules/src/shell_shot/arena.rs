//! What the rules know of a level.

use crate::ground::{distance_to_circle, forward, unit, Footprint, Vec2};

#[derive(Clone, Debug, Default)]
pub struct Arena {
    /// The name of its Bounds node.
    pub name: String,
    /// The corners of the playfield, which is square to the world's axes.
    pub min: Vec2,
    pub max: Vec2,
    pub start: Vec2,
    pub start_yaw: f32,
    pub spawners: Vec<Vec2>,
    pub rocks: Vec<Rock>,
    pub currents: Vec<Current>,
    /// The velocity of all the water, and the speed at which it circles the middle. A dive sets both.
    pub tide: Vec2,
    pub whirl: f32,
}

/// A solid obstacle, modelled as a circle.
#[derive(Clone, Copy, Debug)]
pub struct Rock {
    pub centre: Vec2,
    pub radius: f32,
}

/// Water that flows the way its area faces.
#[derive(Clone, Copy, Debug)]
pub struct Current {
    pub area: Footprint,
    /// The water's speed, in metres per second.
    pub speed: f32,
}

impl Arena {
    pub fn middle(&self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The direction away from the rock or bound that is nearest to `spot`.
    pub fn normal_at(&self, spot: Vec2) -> Vec2 {
        let (low, high) = (spot - self.min, self.max - spot);
        let bounds = [(low.x, Vec2::x()), (high.x, -Vec2::x()), (low.y, Vec2::y()), (high.y, -Vec2::y())];
        let rocks = self
            .rocks
            .iter()
            .map(|rock| ((spot - rock.centre).norm() - rock.radius, unit(spot - rock.centre)));
        rocks.chain(bounds).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::x(), |nearest| nearest.1)
    }

    /// The nearest place within the bounds for a circle of this radius.
    pub fn confined(&self, spot: Vec2, radius: f32) -> Vec2 {
        spot.sup(&self.min.add_scalar(radius)).inf(&self.max.add_scalar(-radius))
    }

    /// Like [`Self::confined`], but also pushes the circle out of any rock.
    pub fn pushed_clear(&self, spot: Vec2, radius: f32) -> Vec2 {
        let outside = self.rocks.iter().fold(spot, |spot, rock| {
            let (away, reach) = (spot - rock.centre, rock.radius + radius);
            match away.norm() < reach {
                true => rock.centre + away.try_normalize(1e-6).unwrap_or(Vec2::x()) * reach,
                false => spot,
            }
        });
        self.confined(outside, radius)
    }

    /// Metres to the nearest rock or bound. Negative inside a rock or beyond the bounds.
    pub fn clearance(&self, spot: Vec2) -> f32 {
        let to_bounds = (spot - self.min).inf(&(self.max - spot)).min();
        self.rocks.iter().map(|rock| (spot - rock.centre).norm() - rock.radius).fold(to_bounds, f32::min)
    }

    /// How far a circle gets along the unit `direction` before it meets a rock or a bound.
    pub fn clear_run(&self, start: Vec2, direction: Vec2, radius: f32) -> f32 {
        let to_bounds = (0..2).filter(|&axis| direction[axis] != 0.0).map(|axis| {
            let wall = if direction[axis] > 0.0 { self.max[axis] } else { self.min[axis] };
            ((wall - start[axis]) / direction[axis]).max(0.0)
        });
        // Rocks behind are ignored, so that a circle which touches one can still move away.
        let ahead = self.rocks.iter().filter(|rock| (rock.centre - start).dot(&direction) > 0.0);
        let to_rocks =
            ahead.filter_map(|rock| distance_to_circle(start, direction, rock.centre, rock.radius + radius));
        to_bounds.chain(to_rocks).fold(f32::MAX, f32::min)
    }

    /// The water's velocity.
    pub fn flow_at(&self, spot: Vec2) -> Vec2 {
        let here = self.currents.iter().filter(|current| current.area.contains(spot));
        let out = ((spot - self.middle()) / 3.0).cap_magnitude(1.0);
        here.map(|current| forward(current.area.yaw) * current.speed).sum::<Vec2>()
            + self.tide
            + Vec2::new(-out.y, out.x) * self.whirl
    }
}
