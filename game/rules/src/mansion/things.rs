//! Things: what a level's events watch, show, hide or move, and the notes that can be read.

use super::{Action, Event, House, Lens, Mansion, Passage, Phase, Piece, Trigger, Vantage};
use crate::{
    ground::{raised, Footprint, Vec2, Vec3},
    STEP,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// A solid thing within this many metres of a doorway's middle shuts it.
const BLOCKING_DISTANCE: f32 = 0.7;
/// Metres from a thing within which the player or the camera stands on it.
const FOOTHOLD: f32 = 0.3;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Thing {
    /// The place of its node.
    pub origin: Vec3,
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
    /// True if the Memory lens sees it while it is not shown.
    pub is_past: bool,
    pub is_actor: bool,
    /// True if it is not there until a flashback brings it on.
    pub starts_gone: bool,
    /// The resident that it stands for, if any.
    pub resident: Option<usize>,
    /// If it is a staircase, its passage. That is shut for as long as it is not shown.
    pub stairs: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ThingState {
    pub is_shown: bool,
    /// True once it has been hidden from the past too.
    #[serde(default)]
    pub is_gone: bool,
    /// The set piece that is going on at it, and the seconds until its next beat.
    #[serde(default)]
    pub disturbance: Option<(super::Disturbance, f32)>,
    /// How far it is from where the designer put it.
    pub offset: Vec3,
    #[serde(default)]
    pub acting: Option<super::Acting>,
    /// The offsets that it has yet to pass through, and its speed.
    pub(super) path: Vec<Vec3>,
    pub speed: f32,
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
// The exact distance is dear, and is wanted for every door in every step.
&& (self.footprint.centre + offset.xz() - passage.middle).amax() < self.footprint.half_size.sum() + BLOCKING_DISTANCE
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
        let is_awaited = || {
            let mut events = self.level.events.iter().enumerate();
            events.any(|(index, event)| {
                matches!(event.trigger, Trigger::Examined(own) if own == thing) && self.is_armed(index)
            })
        };
        let guest = self.level.things[thing].resident.and_then(|resident| self.ghost_of(resident));
        self.happened.things[thing].is_shown
            && guest.map_or_else(
                || self.level.things[thing].is_note || is_awaited(),
                |ghost| self.ghosts[ghost].phase == Phase::Waiting,
            )
    }

    /// The rooms that a thing can be examined from now.
    pub fn rooms_of(&self, thing: usize) -> &[usize] {
        if let Some(acting) = &self.happened.things[thing].acting {
            return acting.room.as_slice();
        }
        let thing = &self.level.things[thing];
        let ghost = thing.resident.and_then(|resident| self.ghost_of(resident));
        ghost.map_or(&thing.rooms, |ghost| std::slice::from_ref(&self.ghosts[ghost].room))
    }

    /// Whether a thing is only to be seen through the Memory lens.
    pub fn is_a_memory(&self, thing: usize) -> bool {
        let state = &self.happened.things[thing];
        self.level.things[thing].is_past && !state.is_shown && !state.is_gone
    }

    pub(super) fn is_weighted(&self, thing: usize) -> bool {
        let place = self.level.things[thing].footprint_at(self.happened.things[thing].offset);
        let mut weights = [self.player.eye].into_iter().chain(self.camera.tripod.map(|tripod| tripod.0.eye));
        weights.any(|eye| {
            place.distance_to(eye.xz()) < FOOTHOLD
                && (self.level.feet_below(eye).y - self.middle_of(thing).y).abs() < 1.0
        })
    }

    /// Where a thing is now, facing into this room.
    pub fn thing_in(&self, thing: usize, room: usize) -> Piece {
        let mut footprint = self.level.things[thing].footprint_at(self.happened.things[thing].offset);
        if let Some(ghost) = self.level.things[thing].resident.and_then(|resident| self.ghost_of(resident)) {
            footprint.yaw = self.ghosts[ghost].yaw;
        } else if let Some(acting) = self.happened.things[thing].acting {
            footprint.yaw = acting.yaw;
        } else if !self.level.rooms[room].contains(footprint.spot(Vec2::y() * (footprint.half_size.y + 0.5)))
        {
            footprint.yaw += PI;
        }
        Piece { room, footprint, ..Piece::default() }
    }

    pub fn middle_of(&self, thing: usize) -> Vec3 {
        self.level.things[thing].middle_at(self.happened.things[thing].offset)
    }

    pub(super) fn is_in_frame(&self, thing: usize, lens: Lens, vantage: Vantage, house: &dyn House) -> bool {
        let (middle, camera) = (self.middle_of(thing), &self.tuning.camera);
        let depth = self.level.things[thing].footprint.half_size.norm() + 0.1;
        let is_seen = match lens {
            // For anything else the Mirror lens is as good as the plain one.
            Lens::Mirror if self.wanted_anywhere().any(|wanted| wanted == (thing, lens)) => {
                self.mirrors_in_use(lens).any(|mirror| {
                    vantage.frame(mirror.image_of(middle), camera).is_some()
                        && mirror.bounce(vantage.eye, middle, depth, house).is_some()
                })
            }
            _ => {
                // Something as large as a staircase can fill the frame with its middle outside it.
                let offset = middle - vantage.eye;
                let on_axis =
                    crate::ground::raised(crate::ground::forward(vantage.yaw), libm::tanf(vantage.pitch))
                        .normalize()
                        * offset.norm();
                let nearest = middle + (on_axis - offset).cap_magnitude(depth / 2.0);
                [middle, nearest].iter().any(|&point| vantage.frame(point, camera).is_some())
                    && house
                        .obstacle(vantage.eye, middle)
                        .is_none_or(|distance| distance >= (middle - vantage.eye).norm() - depth)
            }
        };
        is_seen && (self.happened.things[thing].is_shown || (lens == Lens::Memory && self.is_a_memory(thing)))
    }

    /// The things that an event is waiting for a photograph of, each with the lens that it takes.
    pub fn wanted_anywhere(&self) -> impl Iterator<Item = (usize, Lens)> + '_ {
        let wanted =
            self.awaited_shots().flat_map(|(things, shot)| things.iter().map(|&thing| (thing, shot.lens)));
        wanted.filter_map(|(thing, lens)| match self.is_a_memory(thing) {
            true => Some((thing, Lens::Memory)),
            false => self.happened.things[thing].is_shown.then_some((thing, lens)),
        })
    }

    /// Those of them that are in the player's room.
    pub fn wanted_in_a_photograph(&self) -> impl Iterator<Item = (usize, Lens)> + '_ {
        self.wanted_anywhere()
            .filter(|&(thing, _)| self.player.room.is_some_and(|room| self.rooms_of(thing).contains(&room)))
    }

    /// Finds the thing that a press would examine, if no furniture would take that press.
    pub(super) fn thing_in_reach(&self, house: &dyn House) -> Option<usize> {
        let room = self.player.room.filter(|_| self.in_reach.is_none())?;
        let is_here = |&thing: &usize| self.rooms_of(thing).contains(&room) && self.is_examinable(thing);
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
            Self::Show(thing) | Self::Hide(thing) | Self::Move { thing, .. } | Self::Enter { thing, .. } => {
                Some(thing)
            }
            _ => None,
        }
    }
}
