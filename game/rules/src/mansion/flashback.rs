//! Flashbacks: scenes of the wedding day, which actors play for the Memory lens.

use super::{Event, House, Lens, Mansion, Photo, Shot, ThingState, Vantage};
use crate::{
    choice::choice,
    count_down,
    ground::{forward, raised, turn_between, yaw_of, Vec2, Vec3},
};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};
use serde::{Deserialize, Serialize};

/// Metres a second, for a walk that is given no time.
const WALKING_SPEED: f32 = 2.0;
/// Metres between the points of a walk at which the floor's height is taken.
const STRIDE: f32 = 0.4;
/// Degrees that an actor may be turned away and still count as facing the lens.
const FACE_ON: f32 = 65.0;
/// Where a carried thing is: metres ahead of the actor, and the share of their height.
const GRIP: [f32; 2] = [0.4, 0.5];

choice! {
    /// What an actor is doing. Scenes store one by its position, so new ones go last.
    Gesture: Visit = "9d3b6c18-72e4-4f05-b1a9-5e80c4d7f263" {
        /// Nothing in particular. An event that asks for it takes any.
        Stand,
        Laugh,
        Cheer,
        Wave,
        Point,
        Bow,
        Dance,
        Gasp,
        Weep,
        Scold,
        Think,
        Shrug,
        Whisper,
        Sneak,
        Crouch,
        Peer,
        Take,
        Offer,
        Throw,
        Eat,
        Work,
        Read,
        Conduct,
        Pose,
        Kneel,
        Sit,
        Sleep,
        Sneeze,
        Trip,
        Faint,
        Hug,
    }
}

/// The state of a thing that a flashback has brought on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Acting {
    pub room: Option<usize>,
    pub yaw: f32,
    pub gesture: Gesture,
    /// Seconds until the gesture ends. With 0 it lasts until the next.
    seconds: f32,
    /// The actor who carries it.
    pub holder: Option<usize>,
}

/// An actor in a photograph.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub thing: usize,
    pub is_facing: bool,
}

/// Why a photograph that has all its actors in it is not the one that an event wants.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Miscue {
    WrongMoment,
    TurnedAway,
    NotSingledOut,
}

impl Mansion {
    /// The actors who are in a flashback now, in any room.
    pub fn actors_on_stage(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.level.things.len())
            .filter(|&thing| self.level.things[thing].is_actor && !self.happened.things[thing].is_gone)
    }

    pub fn is_in_a_flashback(&self) -> bool {
        let is_here = |thing| self.player.room.is_some_and(|room| self.rooms_of(thing).contains(&room));
        self.actors_on_stage().any(is_here)
    }

    /// The point that a thing stands on.
    pub fn foot_of(&self, thing: usize) -> Vec3 {
        self.level.things[thing].origin + self.happened.things[thing].offset
    }

    pub fn yaw_of_thing(&self, thing: usize) -> f32 {
        self.happened.things[thing].acting.map_or(self.level.things[thing].footprint.yaw, |acting| acting.yaw)
    }

    pub fn gesture_of(&self, thing: usize) -> Gesture {
        self.happened.things[thing].acting.unwrap_or_default().gesture
    }

    fn acting(&mut self, thing: usize) -> &mut Acting {
        let (yaw, room) = (self.yaw_of_thing(thing), self.level.room_at(self.foot_of(thing)));
        self.happened.things[thing].acting.get_or_insert(Acting { room, yaw, ..Acting::default() })
    }

    pub(super) fn enter_stage(&mut self, thing: usize, foot: Vec3, yaw: f32) {
        let state = &mut self.happened.things[thing];
        let (offset, is_shown) = (foot - self.level.things[thing].origin, state.is_shown);
        *state = ThingState { is_shown, offset, ..ThingState::default() };
        self.acting(thing).yaw = yaw;
    }

    /// Sends an actor through some points, round the furniture and up or down the stairs.
    pub(super) fn walk(&mut self, thing: usize, points: &[Vec3], seconds: f32, house: &dyn House) {
        let (mut foot, mut path, mut length) = (self.foot_of(thing), Vec::new(), 0.0);
        for &point in points {
            // The past has no locked doors, so where no route is open the way is straight.
            for corner in house.route(foot, point).into_iter().chain([point.xz()]) {
                while (corner - foot.xz()).norm() > 0.01 {
                    let stride = (corner - foot.xz()).cap_magnitude(STRIDE);
                    let next = foot + raised(stride, 0.0);
                    let floor =
                        self.level.room_at(next + Vec3::y()).map(|room| self.level.rooms[room].floor_height);
                    foot = raised(next.xz(), self.level.steps_under(next).or(floor).unwrap_or(next.y));
                    length += stride.norm();
                    path.push(foot - self.level.things[thing].origin);
                }
            }
            foot = point;
            path.push(foot - self.level.things[thing].origin);
        }
        self.acting(thing);
        let seconds = if seconds > 0.0 { seconds } else { length / WALKING_SPEED };
        self.happened.things[thing].set_out(&path, seconds);
    }

    pub(super) fn make_gesture(
        &mut self,
        thing: usize,
        gesture: Gesture,
        seconds: f32,
        facing: Option<usize>,
    ) {
        let way = facing.map(|other| (self.middle_of(other) - self.middle_of(thing)).xz());
        let acting = self.acting(thing);
        *acting = Acting { gesture, seconds, yaw: way.map_or(acting.yaw, yaw_of), ..*acting };
    }

    pub(super) fn carry(&mut self, actor: usize, thing: usize) {
        self.happened.things[thing].is_gone = false;
        self.acting(thing).holder = Some(actor);
    }

    /// Takes off all that flashbacks have brought on, but for what has been brought back to the present.
    pub(super) fn drop_curtain(&mut self) {
        for (thing, state) in self.level.things.iter().zip(&mut self.happened.things) {
            if thing.starts_gone && !state.is_shown {
                *state = ThingState { is_gone: true, ..ThingState::default() };
            }
        }
    }

    /// Puts the Memory lens away once the last actor has left, unless the next goal needs it.
    pub(super) fn close_flashback(&mut self, events: &mut Vec<Event>) {
        let is_needed = self.goal().is_some_and(|goal| self.level.events[goal].shot.lens == Lens::Memory);
        if self.actors_on_stage().next().is_none() && !is_needed && self.camera.lens == Lens::Memory {
            self.camera.lens = Lens::Plain;
            events.push(Event::ChangedLens);
        }
    }

    pub(super) fn move_things(&mut self) {
        for thing in 0..self.level.things.len() {
            let state = &mut self.happened.things[thing];
            let before = state.offset;
            state.step();
            let Some(mut acting) = state.acting.filter(|_| !state.is_gone) else { continue };
            let stride = (state.offset - before).xz();
            if stride.norm() > 1e-4 {
                acting.yaw = yaw_of(stride);
            }
            if acting.seconds > 0.0 && count_down(&mut acting.seconds) {
                acting.gesture = Gesture::Stand;
            }
            if let Some(holder) = acting.holder {
                let [bottom, top] = self.level.things[holder].heights;
                acting.yaw = self.yaw_of_thing(holder);
                let grip =
                    self.foot_of(holder) + raised(forward(acting.yaw) * GRIP[0], (top - bottom) * GRIP[1]);
                let is_gone = self.happened.things[holder].is_gone;
                let state = &mut self.happened.things[thing];
                (state.offset, state.is_gone) = (grip - self.level.things[thing].origin, is_gone);
            }
            acting.room = self.level.room_at(self.foot_of(acting.holder.unwrap_or(thing))).or(acting.room);
            self.happened.things[thing].acting = Some(acting);
        }
    }

    /// Whether a thing stands still in the viewfinder.
    pub(super) fn is_watched(&self, thing: usize, house: &dyn House) -> bool {
        !self.happened.things[thing].is_moving()
            && !self.is_fighting()
            && self.player.room.is_some_and(|room| self.rooms_of(thing).contains(&room))
            && self.is_in_frame(thing, self.camera.lens, self.vantage(), house)
    }

    /// The actors in a picture, the one nearest to its middle first.
    pub(super) fn sightings(&self, vantage: Vantage, lens: Lens, house: &dyn House) -> Vec<Sighting> {
        if lens != Lens::Memory {
            return Vec::new();
        }
        let way = |thing: usize| -> Vec2 { (self.middle_of(thing) - vantage.eye).xz() };
        let off_centre = |thing: usize| turn_between(vantage.yaw, yaw_of(way(thing))).abs();
        let mut actors = Vec::from_iter(
            self.actors_on_stage().filter(|&thing| self.is_in_frame(thing, lens, vantage, house)),
        );
        actors.sort_by(|&a, &b| off_centre(a).total_cmp(&off_centre(b)));
        let is_facing =
            |thing| turn_between(self.yaw_of_thing(thing), yaw_of(-way(thing))).abs().to_degrees() < FACE_ON;
        actors.into_iter().map(|thing| Sighting { thing, is_facing: is_facing(thing) }).collect()
    }

    /// Judges the first of an event's subjects, if that is an actor.
    pub fn miscue(&self, photo: &Photo, things: &[usize], shot: &Shot) -> Option<Miscue> {
        let lead = *things.first().filter(|&&thing| self.level.things[thing].is_actor)?;
        let place = photo.actors.iter().position(|actor| actor.thing == lead)?;
        let miscues = [
            (Miscue::NotSingledOut, shot.is_singled_out && place > 0),
            (Miscue::WrongMoment, ![Gesture::Stand, self.gesture_of(lead)].contains(&shot.gesture)),
            (Miscue::TurnedAway, shot.is_face_on && !photo.actors[place].is_facing),
        ];
        miscues.into_iter().find_map(|(miscue, applies)| applies.then_some(miscue))
    }
}
