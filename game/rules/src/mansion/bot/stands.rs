//! Where to stand for a photograph that not every spot will do for.

use super::chores::Sitting;
use crate::{
    ground::{forward, raised, right, unit, yaw_of, Vec2},
    mansion::{Ghost, Habit, House, Mansion, Mirror, Trigger, Vantage},
};

/// Metres between the spots that are tried, and by which the bot may miss the one that it picks.
const GRID: f32 = 0.6;
const SLACK: f32 = 0.45;
/// Radians by which a mat may miss the aim.
const AIMING_SLACK: f32 = 0.1;

/// Open floor in front of a mirror, at the first of these distances that has any.
pub fn before_mirror(mansion: &Mansion, mirror: &Mirror, distances: &[f32]) -> Option<Vec2> {
    let spots = distances
        .iter()
        .map(|&metres| mirror.middle.xz() + (forward(mirror.yaw) - right(mirror.yaw) * 0.1) * metres);
    spots.into_iter().find(|&spot| mansion.level.rooms[mirror.room].area.contains(spot))
}

pub fn in_a_fight(mansion: &Mansion, ghost: &Ghost) -> Option<Vec2> {
    let (room, here) = (&mansion.level.rooms[ghost.room], mansion.player.spot());
    match mansion.habit_of(ghost) {
        Habit::Backward => before_mirror(mansion, mansion.mirror_of(ghost)?, &[4.2, 3.6, 3.0]),
        Habit::Twofold | Habit::Veiled => {
            let (outward, clear) = (
                here - room.bounds.centre,
                mansion.tuning.habits.ring_radius * mansion.habit_of(ghost).ring_size() + 0.7,
            );
            let spots = (0..12u8).map(|step| {
                room.bounds.centre + forward(yaw_of(unit(outward)) + 0.5 * f32::from(step)) * (clear + 0.7)
            });
            spots.into_iter().find(|&spot| outward.norm() < clear && room.area.contains(spot))
        }
        _ => mansion.spot_that_rights(ghost),
    }
}

/// The nearest spot in the player's room that gives the picture, preferring one that need not be hit exactly.
pub fn search(mansion: &Mansion, sitting: &Sitting, house: &dyn House) -> Option<Vec2> {
    let (room, event) = (&mansion.level.rooms[sitting.place.room], &mansion.level.events[sitting.event]);
    let Trigger::Photographed(things) = &event.trigger else { return None };
    let usual = mansion.vantage_with(sitting.lens, 1.0);
    let gives_it = |spot: Vec2, turn: f32| {
        let eye = raised(spot, room.floor_height + mansion.level.eye_height);
        let way = sitting.middle - eye;
        let vantage = Vantage {
            eye,
            yaw: yaw_of(way.xz()) + turn,
            pitch: libm::atan2f(way.y, way.xz().norm()),
            ..usual
        };
        let photo = mansion.picture_from(vantage, sitting.lens, 1.0, house);
        let is_spoilt = |flaw| flaw != crate::mansion::Flaw::Misbehaving;
        things.iter().all(|thing| photo.things.contains(thing))
            && mansion.miscue(&photo, things, &event.shot).is_none()
            && things.iter().filter_map(|&thing| mansion.ghost_of(mansion.level.things[thing].resident?)).all(
                |ghost| {
                    photo.subjects.iter().any(|subject| {
                        subject.ghost == ghost
                            && !subject.flaw.is_some_and(is_spoilt)
                            && subject.stars >= event.shot.least_stars
                            && (!event.shot.is_face_on || subject.off_axis < 25.0)
                    })
                },
            )
    };
    let steps = (room.bounds.half_size / GRID).map(|steps| steps as i16);
    let grid = (-steps.x..=steps.x)
        .flat_map(|x| (-steps.y..=steps.y).map(move |y| Vec2::new(x.into(), y.into()) * GRID));
    let good = grid
        .map(|offset| room.bounds.spot(offset))
        .filter(|&spot| room.area.contains(spot) && gives_it(spot, 0.0));
    let merit = |spot: Vec2| {
        let around = [Vec2::x(), -Vec2::x(), Vec2::y(), -Vec2::y()]
            .into_iter()
            .filter(|way| gives_it(spot + way * SLACK, 0.0));
        let askew = [AIMING_SLACK, -AIMING_SLACK]
            .into_iter()
            .filter(|&turn| gives_it(spot.lerp(&sitting.middle.xz(), 0.07), turn));
        100.0 * (around.count() + askew.count()) as f32 - (spot - mansion.player.spot()).norm()
    };
    good.map(|spot| (spot, merit(spot))).max_by(|a, b| a.1.total_cmp(&b.1)).map(|best| best.0)
}
