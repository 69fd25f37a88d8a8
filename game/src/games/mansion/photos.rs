//! Puts the player's photographs into the album.

use crate::{
    game_api::{PendingPhoto, ProgressReport, RunEvent},
    profile::{AlbumPhoto, PhotoSubject},
};
use rules::mansion::{Mansion, Photo};

/// Builds a photo's album entry. Returns `None` if it shows no ghost, since such photos are not kept.
pub fn for_album(photo: &Photo, mansion: &Mansion) -> Option<AlbumPhoto> {
    let (best, mut subjects) = (photo.best()?, photo.subjects.clone());
    subjects.sort_by_key(|subject| std::cmp::Reverse(subject.damage));
    let subjects = subjects.iter().map(|subject| PhotoSubject {
        ghost: mansion.ghosts[subject.ghost].name().into(),
        centring: subject.centre_factor,
        facing: subject.facing_multiplier,
        points: subject.points,
    });
    Some(AlbumPhoto {
        room: mansion.level.rooms[mansion.ghosts[best.ghost].room].name.clone(),
        stars: best.stars,
        subjects: subjects.collect(),
        feats: photo.feats.iter().map(|(feat, points)| (feat.as_ref().into(), *points)).collect(),
        ..AlbumPhoto::default()
    })
}

/// Adds a photo to the album. Returns whether it shows a type of ghost that no earlier photo does.
pub fn keep(mut pending: PendingPhoto, report: &mut ProgressReport) -> bool {
    let (album, photo) = (&mut report.saves.album, &mut pending.photo);
    (photo.id, photo.run_id, photo.is_unofficial) =
        (album.next_id(), report.run_id, !report.has_shipped_preset);
    let is_discovery = photo.subjects.iter().any(|subject| album.best_of(&subject.ghost).is_none());
    let photo = photo.clone();
    album.change(move |album| _ = album.add(&photo));
    report.events.push(RunEvent::Photographed(pending));
    is_discovery
}
