//! The card that slides in after a photograph, with its grade and the reasons for it.

use super::{show_stars, HudContext};
use crate::{fx::easing::come_and_go, game_api::prelude::*};
use rules::mansion::{Event, Mansion, Photo};

pub const WIDGETS: &[&str] =
    &["Grade", "GradeStars", "Verdict", "Framing", "Facing", "Remark", "Points", "Feats"];
/// The card's height with no skill shots, then the height that each skill shot adds.
const HEIGHTS: [f32; 2] = [700.0, 73.0];
const SHOWN_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Grade {
    /// The photograph, and the seconds since it was taken.
    latest: Option<(Photo, f32)>,
    /// The text key that explains why the photo shows no ghost, if it shows none.
    miss_reason: &'static str,
}

impl Grade {
    pub fn show(&mut self, hud: &HudContext) {
        let mansion = hud.draw.mansion;
        for event in hud.draw.events {
            if let Event::Flashed(photo) = event {
                (self.latest, self.miss_reason) = (Some((photo.clone(), 0.0)), miss_reason(mansion));
            }
        }
        let card = hud.widget("Grade");
        let Some((photo, seconds)) = self.latest.as_mut().filter(|latest| latest.1 < SHOWN_SECONDS) else {
            card.show(false);
            return;
        };
        *seconds += hud.draw.frame.dt;
        card.fade(come_and_go(*seconds, SHOWN_SECONDS))
            .shift(Vector2::new(400.0 * (1.0 - ease_out(*seconds / 0.25)), 0.0));

        let (strings, best) = (hud.strings, photo.best());
        let stars = best.map_or(0, |subject| subject.stars);
        show_stars(card.child("GradeStars").scale(pop(*seconds - 0.1)), stars);
        card.child("Verdict").text(strings.get(&format!("grade.{stars}")));
        card.child("Points").text(&format!("+{:.0}", photo.points() as f32 * ease_out(*seconds / 0.5)));
        card.height(HEIGHTS[0] + HEIGHTS[1] * photo.feats.len() as f32);
        for (row, (feat, points)) in card.child("Feats").filled_with(&photo.feats) {
            row.child("Label").text(strings.get(&format!("feat.{}", feat.as_ref()))).tint(style::MINT);
            row.child("Figure").text(&format!("+{points}"));
        }
        let (framing, facing) =
            (card.child("Framing").show(best.is_some()), card.child("Facing").show(best.is_some()));
        let Some(subject) = best else {
            card.child("Remark").text(strings.get(self.miss_reason));
            return;
        };

        let entry = match subject.centring {
            centring if centring > 0.8 => "grade.dead_centre",
            centring if centring > 0.45 => "grade.off_centre",
            _ => "grade.at_the_edge",
        };
        let pose = match subject.facing_multiplier {
            multiplier if multiplier >= 2.0 => "grade.face_to_face",
            multiplier if multiplier > 1.0 => "grade.three_quarters",
            1.0 => "grade.in_profile",
            _ => "grade.turned_away",
        };
        for (row, reason, factor) in
            [(framing, entry, subject.centre_factor), (facing, pose, subject.facing_multiplier)]
        {
            row.child("Label").text(strings.get(reason));
            row.child("Figure").text(&format!("\u{d7}{factor:.1}"));
        }
        card.child("Remark").text(&match photo.subjects.len() {
            _ if subject.points < subject.damage => strings.get("grade.regained").into(),
            1 => hud.name_of(&mansion.ghosts[subject.ghost]),
            count => strings.fill("grade.group", count),
        });
    }
}

/// Returns the text key for why a photo missed, judged by the ghost that came closest to being in it.
fn miss_reason(mansion: &Mansion) -> &'static str {
    let (lens, camera) = (mansion.player.lens(), &mansion.tuning.camera);
    let reasons = mansion.ghosts.iter().filter(|ghost| ghost.phase.is_active()).map(|ghost| {
        let within_reach = lens.eye + (ghost.position - lens.eye).cap_magnitude(camera.range * 0.99);
        match [within_reach, ghost.position].map(|point| lens.frame(point, camera).is_some()) {
            [false, _] => (1, "grade.out_of_frame"),
            [true, false] => (2, "grade.too_far"),
            _ if !ghost.phase.is_visible() => (3, "grade.unseen"),
            _ => (4, "grade.blocked"),
        }
    });
    reasons.max().map_or("grade.none_out", |reason| reason.1)
}
