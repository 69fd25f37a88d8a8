//! Puts the player's photographs into the album.

use crate::{
    game_api::{PendingPhoto, ProgressReport, RunEvent},
    profile::{Album, AlbumPhoto, PhotoSubject},
};
use rules::mansion::{Event, Mansion, Photo, Pose, Role, Trigger};

const WEDDING_PARTY: usize = 12;

/// Builds a photo's album entry. `events` are those of its step. Returns `None` if it shows neither a ghost nor the
/// moment that a flashback asked for, since such photos are not kept.
pub fn for_album(photo: &Photo, events: &[Event], mansion: &Mansion) -> Option<AlbumPhoto> {
    let is_a_moment = |event: &Event| {
        matches!(*event, Event::Achieved { event } if {
let event = &mansion.level.events[event];
event.role != Role::Aside && matches!(event.trigger, Trigger::Photographed(_)) })
    };
    if photo.subjects.is_empty() && !photo.actors.is_empty() && events.iter().any(is_a_moment) {
        return Some(AlbumPhoto {
            room: mansion.level.rooms[mansion.player.room?].name.clone(),
            stars: 3,
            feats: vec![("Flashback".into(), 0)],
            ..AlbumPhoto::default()
        });
    }
    let (best, mut subjects) = (photo.best()?, photo.subjects.clone());
    subjects.sort_by_key(|subject| std::cmp::Reverse(subject.damage));
    let subjects = subjects.iter().map(|subject| PhotoSubject {
        ghost: mansion.name_of(subject.ghost).into(),
        pose: subject.pose.as_ref().into(),
        centring: subject.centre_factor,
        facing: subject.facing_multiplier,
        points: subject.points,
    });
    Some(AlbumPhoto {
        // The album never lets a favourite go.
        is_favourite: photo.subjects.iter().filter(|subject| subject.pose == Pose::Waiting).count()
            >= WEDDING_PARTY,
        room: mansion.level.rooms[mansion.ghosts[best.ghost].room].name.clone(),
        stars: best.stars,
        // A ghost has one fight, so the first of them in the picture stands for it.
        fight: photo.subjects[0].ghost as u32 + 1,
        subjects: subjects.collect(),
        feats: photo.feats.iter().map(|(feat, points)| (feat.as_ref().into(), *points)).collect(),
        ..AlbumPhoto::default()
    })
}

/// Offers a photo to the album. Returns whether it shows a pose of a ghost that no earlier photo does.
pub fn keep(mut pending: PendingPhoto, report: &mut ProgressReport) -> bool {
    let (album, mut is_discovery) = (&mut report.saves.album, false);
    if let Some(photo) = &mut pending.photo {
        (photo.id, photo.run_id, photo.is_unofficial) =
            (album.next_id(), report.run_id, !report.has_shipped_preset);
        is_discovery = photo
            .subjects
            .iter()
            .any(|subject| album.best_in_pose(&subject.ghost, Some(&subject.pose)).is_none());
    }
    pending.photo.take_if(|photo| !album.would_take(photo));
    pending.photo.clone().into_iter().for_each(|photo| album.change(move |album| _ = album.add(&photo)));
    report.events.push(RunEvent::Photographed(pending));
    is_discovery
}

/// The latest print of the whole wedding party in which everybody holds still.
pub fn wedding_photograph(album: &Album) -> Option<&AlbumPhoto> {
    let waiting = |photo: &AlbumPhoto| {
        photo.subjects.iter().filter(|subject| subject.pose == Pose::Waiting.as_ref()).count()
    };
    album.photos.iter().rfind(|photo| waiting(photo) >= WEDDING_PARTY)
}
