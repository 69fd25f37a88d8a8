//! The next thing to do for a level's events, as a returning player would know it.

use crate::{
    ground::{forward, raised, unit, Vec2, Vec3},
    mansion::{Disturbance, Gesture, Habit, House, Lens, Mansion, Piece, Role, Task, Trigger},
};

/// Metres from a door at which the bot sets the camera down before it leaves, and at which it waits outside.
const BY_THE_DOOR: f32 = 1.3;
/// Metres in front of the camera at which it poses.
const POSING_DISTANCE: f32 = 1.8;
/// More subjects than this fit in the frame from few spots.
const SMALL_GROUP: usize = 6;

pub enum Chore {
    Visit(usize),
    Stand(Vec3),
    Examine {
        place: Piece,
        is_in_reach: bool,
    },
    Photograph(Sitting),
    /// Set the camera down, and then go somewhere else.
    Timed(Timed),
}

pub struct Sitting {
    pub event: usize,
    /// The first of the subjects.
    pub place: Piece,
    /// The point between all of them, and the metres from there to the furthest.
    pub middle: Vec3,
    pub spread: f32,
    /// The spot to take it from, if only one will do.
    pub stand: Option<Vec2>,
    pub lens: Lens,
    pub is_in_frame: bool,
    pub manner: Manner,
}

/// What a photograph takes besides facing its subjects.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    Plain,
    /// Few spots will do, so one has to be worked out.
    Particular,
    /// The subjects are actors, and it may be a while until they give the picture.
    Flashback {
        is_the_moment: bool,
    },
    /// Nothing is wanted but to look that way.
    Spectating,
    /// The subject is only to be looked at.
    Watching,
    /// The subject is this many radians to the side of the aim, and the picture is wanted even if it solves nothing yet.
    Aside(f32),
    Swung,
    Snap {
        is_off_guard: bool,
    },
}

pub struct Timed {
    pub camera: Vec3,
    /// What the camera must face, if anything.
    pub subject: Option<Vec3>,
    pub then: Vec3,
    /// Whether this is the moment to start the timer.
    pub is_due: bool,
}

impl Chore {
    pub fn next(mansion: &Mansion, open: &[bool], house: &dyn House) -> Option<Self> {
        match mansion.next_task(open) {
            Some((room, task)) => Self::of(room, task, mansion, house),
            None => Self::spectate(mansion, house),
        }
    }

    /// While a flashback plays and asks for nothing, the bot watches its actors.
    fn spectate(mansion: &Mansion, house: &dyn House) -> Option<Self> {
        let room = mansion.player.room?;
        let actors = Vec::from_iter(
            mansion.actors_on_stage().filter(|&actor| mansion.rooms_of(actor).contains(&room)),
        );
        let Self::Photograph(sitting) = Self::of(room, Task::Watch(*actors.first()?), mansion, house)? else {
            return None;
        };
        let middle = actors.iter().map(|&actor| mansion.middle_of(actor)).sum::<Vec3>() / actors.len() as f32;
        Some(Self::Photograph(Sitting { middle, manner: Manner::Spectating, ..sitting }))
    }

    pub fn of(room: usize, task: Task, mansion: &Mansion, house: &dyn House) -> Option<Self> {
        let subjects = |event: usize| match &mansion.level.events[event].trigger {
            Trigger::Photographed(things) | Trigger::Weighted(things) => &things[..],
            _ => &[],
        };
        Some(match task {
            Task::Visit => Self::Visit(room),
            Task::Examine(thing) => Self::Examine {
                place: mansion.thing_in(thing, room),
                is_in_reach: mansion.at_thing == Some(thing)
                    || (mansion.in_reach.is_some() && mansion.in_reach == mansion.level.things[thing].piece),
            },
            Task::Weigh(event) => {
                let (first, last) = subjects(event).first().zip(subjects(event).last())?;
                Self::Timed(Timed {
                    camera: mansion.middle_of(*first),
                    subject: None,
                    then: mansion.middle_of(*last),
                    is_due: first != last,
                })
            }
            Task::StandOn(thing) => {
                Self::Stand(mansion.level.rooms[room].on_floor(mansion.middle_of(thing).xz()))
            }
            Task::Photograph(event) => photograph(mansion, event, subjects(event), room, house),
            Task::Watch(thing) => Self::Photograph(Sitting {
                event: usize::MAX,
                place: mansion.thing_in(thing, room),
                middle: mansion.middle_of(thing),
                spread: 0.0,
                stand: None,
                lens: if mansion.is_a_memory(thing) { Lens::Memory } else { Lens::Plain },
                is_in_frame: false,
                manner: Manner::Watching,
            }),
            Task::Peep(event, door) => {
                let Self::Photograph(sitting) = photograph(mansion, event, subjects(event), room, house)
                else {
                    return None;
                };
                let (middle, through) =
                    (mansion.level.passages[door].middle, mansion.level.passages[door].through?);
                let outward =
                    if mansion.level.rooms[room].contains(middle + through) { through } else { -through };
                Self::Photograph(Sitting { stand: Some(middle + outward * 0.8), ..sitting })
            }
        })
    }
}

fn photograph(mansion: &Mansion, index: usize, things: &[usize], room: usize, house: &dyn House) -> Chore {
    let event = &mansion.level.events[index];
    let middle = things.iter().map(|&thing| mansion.middle_of(thing)).sum::<Vec3>() / things.len() as f32;
    let spread =
        things.iter().map(|&thing| (mansion.middle_of(thing) - middle).xz().norm()).fold(0.0, f32::max);
    let (place, floor) = (mansion.thing_in(things[0], room), &mansion.level.rooms[room]);
    let resident = mansion.level.things[things[0]].resident;
    let sitter = resident.and_then(|resident| mansion.ghost_of(resident)).map(|ghost| &mansion.ghosts[ghost]);
    let (habit, prop) =
        (sitter.map(|ghost| mansion.habit_of(ghost)), sitter.and_then(|ghost| mansion.prop_of(ghost)));
    let timed = |camera, subject, then, is_due| {
        Chore::Timed(Timed {
            camera: floor.on_floor(camera),
            subject: Some(subject),
            then: floor.on_floor(then),
            is_due,
        })
    };
    let mut doors = mansion
        .level
        .passages
        .iter()
        .enumerate()
        .filter(|(index, door)| door.sides.contains(&room) && mansion.is_passable(*index));
    let mirrors =
        mansion.level.mirrors.iter().filter(|mirror| mirror.room == room && event.shot.lens == Lens::Mirror);
    let mirror = mirrors.min_by(|a, b| (a.middle - middle).norm().total_cmp(&(b.middle - middle).norm()));
    let is_creeping = mansion.disturbed(Disturbance::Creep).next().is_some();
    let target = match (sitter.filter(|_| habit == Some(Habit::Vain)), mirror) {
        (Some(ghost), _) => mansion.target_for(ghost),
        (_, Some(mirror)) if is_creeping => {
            raised(mansion.player.spot() - forward(mirror.yaw) * 5.0, mansion.player.eye.y)
        }
        (_, Some(mirror)) => mirror.image_of(middle),
        _ => middle,
    };
    let state = sitter.map(|ghost| ghost.habit_state).unwrap_or_default();
    let manner = match habit {
        _ if event.shot.is_swung => Manner::Swung,
        _ if mansion.level.things[things[0]].is_actor => Manner::Flashback {
            is_the_moment: [Gesture::Stand, mansion.gesture_of(things[0])].contains(&event.shot.gesture),
        },
        Some(Habit::Twofold) => {
            Manner::Aside(if state.open > 0.0 { -0.3 * state.side.signum() } else { 0.3 })
        }
        Some(Habit::Posing) => Manner::Snap { is_off_guard: state.open > 0.0 },
        _ if habit == Some(Habit::Bolting)
            || event.role != Role::Step
            || (mirror.is_some() && !is_creeping)
            || things.len() > SMALL_GROUP =>
        {
            Manner::Particular
        }
        _ => Manner::Plain,
    };
    match (habit, prop, resident, doors.find_map(|(_, door)| Some((door.middle, door.through?)))) {
        (Some(Habit::Bashful), _, Some(resident), Some((door, through))) => {
            let inward = if floor.contains(door + through) { through } else { -through } * BY_THE_DOOR;
            let post = raised(mansion.level.residents[resident].post.place.xz(), middle.y);
            timed(door + inward, post, door - inward, true)
        }
        (Some(Habit::Conducting), Some(seat), ..) => {
            let (rest, timer) = (mansion.until_the_rest(), mansion.tuning.lenses.timer_time);
            let is_due = (0.7..mansion.tuning.habits.rest_time - 0.7).contains(&(timer - rest));
            timed(
                seat.centre + unit(seat.centre - middle.xz()) * POSING_DISTANCE,
                middle,
                seat.centre,
                is_due,
            )
        }
        _ if event.shot.has_player => {
            let before = |metres| middle.xz() + forward(place.footprint.yaw) * metres;
            timed(
                before(f32::max(2.5 * POSING_DISTANCE, 2.0 * spread)),
                middle,
                before(POSING_DISTANCE),
                true,
            )
        }
        _ => Chore::Photograph(Sitting {
            event: index,
            place,
            middle: target,
            spread,
            manner,
            stand: match mirror.filter(|_| is_creeping) {
                Some(mirror) => super::stands::before_mirror(mansion, mirror, &[1.0, 1.4]),
                None => sitter.and_then(|ghost| mansion.spot_that_rights(ghost)),
            },
            lens: if things.iter().any(|&thing| mansion.is_a_memory(thing)) {
                Lens::Memory
            } else {
                event.shot.lens
            },
            is_in_frame: mansion.fulfils(
                &mansion.picture(mansion.camera.lens, 1.0, house),
                things,
                &event.shot,
            ),
        }),
    }
}
