//! Chairs that gallop at the player in rows, from a thing that an event has set off.

use super::{Hazard, House, Mansion, Shape};
use crate::ground::{forward, raised, right, yaw_of};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// Metres before the thing at which a row forms.
const HEAD_START: f32 = 1.5;
/// A player who is nearer than this to where they form has got past them, since no row could be seen coming.
const WARNING_DISTANCE: f32 = 3.5;
const SEAT_HEIGHT: f32 = 0.9;
const LONGEST_RUN: f32 = 40.0;

/// The chairs of a stampede. Each row leaves one lane free.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StampedeTuning {
    /// Seconds from one row to the next.
    #[reflect(min_value = 0.5, max_value = 20.0)]
    pub interval: f32,
    /// The number of lanes side by side.
    #[reflect(min_value = 2.0, max_value = 6.0)]
    pub lanes: u32,
    /// The width of a lane in metres.
    #[reflect(min_value = 0.5, max_value = 4.0)]
    pub lane_width: f32,
    /// Metres a second.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub speed: f32,
    /// Battery percentage that a chair costs.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub damage: f32,
}

impl Default for StampedeTuning {
    fn default() -> Self {
        Self { interval: 2.0, lanes: 3, lane_width: 1.35, speed: 4.2, damage: 6.0 }
    }
}

impl Mansion {
    /// Returns whether a row has set out.
    pub(super) fn send_chairs(&mut self, thing: usize, room: usize, house: &dyn House) -> bool {
        let figures = self.tuning.stampede.clone();
        let place = self.level.things[thing].footprint_at(self.happened.things[thing].offset);
        let ahead = (self.player.spot() - place.centre).dot(&forward(place.yaw));
        if ahead.abs() < HEAD_START + WARNING_DISTANCE {
            return false;
        }
        let (direction, floor) = (forward(place.yaw) * ahead.signum(), self.level.rooms[room].floor_height);
        let mut lanes = Vec::from_iter(0..figures.lanes);
        self.dice.draw(&mut lanes);
        for lane in lanes {
            let aside = (lane as f32 - (figures.lanes - 1) as f32 / 2.0) * figures.lane_width;
            let spot = place.centre + direction * HEAD_START + right(yaw_of(direction)) * aside;
            let origin = raised(spot, floor + SEAT_HEIGHT);
            let reach =
                house.obstacle(origin, origin + raised(direction * LONGEST_RUN, 0.0)).unwrap_or(LONGEST_RUN);
            self.hazards.push(Hazard {
                speed: figures.speed,
                radius: figures.lane_width * 0.5,
                damage: figures.damage,
                ..Hazard::new(Shape::Chair { direction }, room, origin, reach, &self.tuning.charger)
            });
        }
        true
    }
}
