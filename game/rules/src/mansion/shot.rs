//! What an event asks of a photograph, judged from what is really in the frame.

use super::{Lens, Mansion, Photo, Pose, Subject, Trigger};
use serde::Serialize;

/// Degrees that a face may be turned away and still count as looking at the lens.
const FACE_ON: f32 = 50.0;
/// Metres that the camera must be from a face for that.
const PORTRAIT_DISTANCE: f32 = 1.2;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Shot {
    pub lens: Lens,
    /// The ghosts that must be in it, by name. An empty name stands for any ghost.
    pub sitters: Vec<(String, Pose)>,
    pub least_stars: u8,
    pub is_full_flash: bool,
    /// The residents among the things must stand still and face the lens.
    pub is_face_on: bool,
    pub has_player: bool,
    pub is_swung: bool,
    /// What the first thing, an actor, must be doing, and whether they must be the nearest to the middle.
    pub gesture: super::Gesture,
    pub is_singled_out: bool,
}

impl Mansion {
    /// The photographs that events are waiting for: the things in each, and what else it needs.
    pub(super) fn awaited_shots(&self) -> impl Iterator<Item = (&[usize], &Shot)> {
        self.level.events.iter().enumerate().filter_map(|(index, event)| match &event.trigger {
            Trigger::Photographed(things) if self.is_armed(index) => Some((&things[..], &event.shot)),
            _ => None,
        })
    }

    pub fn has_all_things_of_a_shot(&self, photo: &Photo) -> bool {
        self.awaited_shots().any(|(things, shot)| {
            !things.is_empty()
                && things.iter().all(|thing| photo.things.contains(thing))
                && self
                    .miscue(photo, things, shot)
                    .is_none_or(|miscue| miscue == super::Miscue::NotSingledOut)
        })
    }

    pub(super) fn fulfils(&self, photo: &Photo, things: &[usize], shot: &Shot) -> bool {
        let is_good = |subject: &&Subject| {
            subject.flaw.is_none()
                && subject.stars >= shot.least_stars
                && (shot.lens != Lens::Mirror || subject.is_in_mirror)
        };
        let mut subjects = Vec::from_iter(photo.subjects.iter().filter(is_good));
        let faces = |&thing: &usize| {
            let Some(resident) = self.level.things[thing].resident else { return true };
            subjects.iter().any(|subject| {
                let ghost = &self.ghosts[subject.ghost];
                let is_clear = (ghost.spot() - self.player.spot()).norm() > PORTRAIT_DISTANCE;
                ghost.resident() == Some(resident)
                    && (!shot.is_face_on
                        || (subject.off_axis <= FACE_ON && is_clear && self.is_at_rest(ghost)))
            })
        };
        let has_things = things.iter().all(|thing| photo.things.contains(thing) && faces(thing));
        // The most particular sitters choose first, so that "any ghost" cannot take the one that they need.
        let mut sitters = Vec::from_iter(&shot.sitters);
        sitters.sort_by_key(|(name, pose)| (name.is_empty(), *pose == Pose::Any));
        let has_sitters = sitters.into_iter().all(|(name, pose)| {
            let fits = |subject: &&Subject| {
                (name.is_empty() || self.name_of(subject.ghost) == name)
                    && [Pose::Any, subject.pose].contains(pose)
            };
            subjects.iter().position(fits).map(|found| subjects.remove(found)).is_some()
        });
        has_things
            && has_sitters
            && self.miscue(photo, things, shot).is_none()
            && [Lens::Plain, photo.lens].contains(&shot.lens)
            && (!shot.is_full_flash || photo.charge >= 1.0)
            && (!shot.has_player || photo.has_player)
            && (!shot.is_swung || photo.is_swung)
    }
}
