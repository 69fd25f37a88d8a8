//! The figures of the habits.

use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// The figures of the residents' habits.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HabitTuning {
    /// The radius in metres of a bashful resident's dance.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub dance_radius: f32,
    /// Metres behind the player that a bashful resident keeps in their duel.
    #[reflect(min_value = 1.5, max_value = 8.0)]
    pub distance_behind: f32,
    /// Degrees by which a leaning resident leans.
    #[reflect(min_value = 5.0, max_value = 40.0)]
    pub lean: f32,
    /// Degrees within which they count as upright.
    #[reflect(min_value = 1.0, max_value = 40.0)]
    pub upright: f32,
    /// Degrees that the horizon tips for each metre along the plank.
    #[reflect(min_value = 1.0, max_value = 45.0)]
    pub plank_slope: f32,
    /// The same for the whole room, in their duel.
    #[reflect(min_value = 1.0, max_value = 45.0)]
    pub room_slope: f32,
    /// Seconds for which a busy conductor's band plays.
    #[reflect(min_value = 1.0, max_value = 12.0)]
    pub phrase_time: f32,
    /// Seconds for which it then rests.
    #[reflect(min_value = 0.5, max_value = 12.0)]
    pub rest_time: f32,
    /// Metres from a vain resident to their sheet, in their duel.
    #[reflect(min_value = 0.5, max_value = 3.0)]
    pub sheet_distance: f32,
    /// Battery percentage that a direct flash at them costs.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub dazzle: f32,
    /// Seconds after the first half of a double exposure until the film winds on.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub winding_time: f32,
    /// The radius in metres of the ring that a resident and their doubles go round.
    #[reflect(min_value = 0.5, max_value = 5.0)]
    pub ring_radius: f32,
    /// Metres within which a twofold resident overlaps their double.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub overlap: f32,
    /// Degrees a second at which a resident goes round that ring, or round the player.
    #[reflect(min_value = 10.0, max_value = 180.0)]
    pub circling_speed: f32,
    /// Degrees within which a bolting resident seems to stand on their prop.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub alignment: f32,
    /// Seconds out of sight after which a posing resident drops the pose.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub unwatched_time: f32,
    /// Seconds in sight that it takes them to strike it again.
    #[reflect(min_value = 0.3, max_value = 10.0)]
    pub off_guard_time: f32,
}

impl Default for HabitTuning {
    fn default() -> Self {
        Self {
            dance_radius: 1.0,
            distance_behind: 3.2,
            lean: 20.0,
            upright: 9.0,
            plank_slope: 14.0,
            room_slope: 9.0,
            phrase_time: 6.0,
            rest_time: 3.0,
            sheet_distance: 1.15,
            dazzle: 5.0,
            winding_time: 8.0,
            ring_radius: 1.7,
            overlap: 0.95,
            circling_speed: 45.0,
            alignment: 5.0,
            unwatched_time: 1.2,
            off_guard_time: 1.7,
        }
    }
}
