//! Things: what a level's events watch, show, hide or move, and the notes that can be read.

use super::{Action, Event, House, Mansion, Passage, Piece, Trigger};
use crate::{
    ground::{raised, Footprint, Vec2, Vec3},
    STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// A solid thing within this many metres of a doorway's middle shuts it.
const BLOCKING_DISTANCE: f32 = 0.7;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Thing {
    pub footprint: Footprint,
    /// The heights of its bottom and its top.
    pub heights: [f32; 2],
    /// The rooms that it can be examined from. A panel in a wall has two.
    pub rooms: Vec<usize>,
    /// The piece of furniture that it also is, if any.
    pub piece: Option<usize>,
    /// True if it stands in the way, and events change where or whether it does.
    pub is_movable_obstacle: bool,
    pub starts_shown: bool,
    pub is_note: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ThingState {
    pub is_shown: bool,
    /// How far it is from where the designer put it.
    pub offset: Vec3,
    /// The offsets that it has yet to pass through, and its speed.
    pub(super) path: Vec<Vec3>,
    pub(super) speed: f32,
}

impl Thing {
    pub fn footprint_at(&self, offset: Vec3) -> Footprint {
        Footprint { centre: self.footprint.centre + offset.xz(), ..self.footprint }
    }

    pub fn middle_at(&self, offset: Vec3) -> Vec3 {
        raised(self.footprint.centre, (self.heights[0] + self.heights[1]) / 2.0) + offset
    }

    pub fn blocks(&self, passage: &Passage, offset: Vec3) -> bool {
        self.is_movable_obstacle
            && (self.heights[0] + offset.y - passage.floor_height).abs() < 1.5
            && self.footprint_at(offset).distance_to(passage.middle) < BLOCKING_DISTANCE
    }
}

impl ThingState {
    pub fn is_moving(&self) -> bool {
        !self.path.is_empty()
    }

    pub(super) fn set_out(&mut self, path: &[Vec3], seconds: f32) {
        let starts = [&self.offset].into_iter().chain(path);
        self.speed = starts.zip(path).map(|(from, to)| (to - from).norm()).sum::<f32>() / seconds.max(STEP);
        self.path = path.into();
    }

    pub(super) fn step(&mut self) {
        let mut stride = self.speed * STEP;
        while let Some(&next) = self.path.first() {
            let ahead = next - self.offset;
            if ahead.norm() > stride {
                return self.offset += ahead.cap_magnitude(stride);
            }
            (self.offset, stride) = (self.path.remove(0), stride - ahead.norm());
        }
    }
}

impl Mansion {
    /// Whether examining a thing would do anything now.
    pub fn is_examinable(&self, thing: usize) -> bool {
        let is_awaited = || self.awaited_triggers().any(|trigger| *trigger == Trigger::Examined(thing));
        self.happened.things[thing].is_shown && (self.level.things[thing].is_note || is_awaited())
    }

    /// Where a thing is now, facing into this room.
    pub fn thing_in(&self, thing: usize, room: usize) -> Piece {
        let mut footprint = self.level.things[thing].footprint_at(self.happened.things[thing].offset);
        if !self.level.rooms[room].contains(footprint.spot(Vec2::y() * (footprint.half_size.y + 0.5))) {
            footprint.yaw += PI;
        }
        Piece { room, footprint, emergences: Vec::new() }
    }

    pub fn middle_of(&self, thing: usize) -> Vec3 {
        self.level.things[thing].middle_at(self.happened.things[thing].offset)
    }

    pub fn is_in_frame(&self, thing: usize, house: &dyn House) -> bool {
        let (middle, eye) = (self.middle_of(thing), self.player.eye);
        let near_side = (middle - eye).norm() - self.level.things[thing].footprint.half_size.norm() - 0.1;
        self.happened.things[thing].is_shown
            && self.player.lens().frame(middle, &self.tuning.camera).is_some()
            && house.obstacle(eye, middle).is_none_or(|distance| distance >= near_side)
    }

    /// The things in the player's room that an event is waiting for a photograph of.
    pub fn wanted_in_a_photograph(&self) -> impl Iterator<Item = usize> + '_ {
        let wanted = self.awaited_triggers().flat_map(|trigger| match trigger {
            Trigger::Photographed(things) => &things[..],
            _ => &[],
        });
        wanted.copied().filter(|&thing| {
            self.happened.things[thing].is_shown
                && self.player.room.is_some_and(|room| self.level.things[thing].rooms.contains(&room))
        })
    }

    /// Finds the thing that a press would examine, if no furniture would take that press.
    pub(super) fn thing_in_reach(&self, house: &dyn House) -> Option<usize> {
        let room = self.player.room.filter(|_| self.in_reach.is_none())?;
        let is_here =
            |&thing: &usize| self.level.things[thing].rooms.contains(&room) && self.is_examinable(thing);
        let things = Vec::from_iter((0..self.level.things.len()).filter(is_here));
        let places = Vec::from_iter(things.iter().map(|&thing| self.thing_in(thing, room)));
        self.nearest_in_reach(&places, |_| true, house).map(|place| things[place])
    }

    /// Reports that a piece of furniture which is also a thing has been examined.
    pub(super) fn examine_as_thing(&self, piece: usize, events: &mut Vec<Event>) {
        let thing = self.level.things.iter().position(|thing| thing.piece == Some(piece));
        events.extend(thing.map(|thing| Event::ExaminedThing { thing }));
    }
}

impl Action {
    /// The thing that this shows, hides or moves.
    pub fn displaced_thing(&self) -> Option<usize> {
        match *self {
            Self::Show(thing) | Self::Hide(thing) | Self::Move { thing, .. } => Some(thing),
            _ => None,
        }
    }
}
