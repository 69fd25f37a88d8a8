//! The card that slides in after a photograph, with its grade and the reasons for it.

use super::{show_stars, HudContext};
use crate::{fx::easing::come_and_go, game_api::prelude::*};
use rules::mansion::{Event, Flaw, Lens, Mansion, Miscue, Photo, Pose, Role, Trigger, Vantage};

pub const WIDGETS: &[&str] =
    &["Grade", "GradeStars", "Verdict", "Framing", "Facing", "Remark", "Points", "Feats", "Print", "Flaws"];
/// The card's height with no lines, the height of each line, and that of the print.
const HEIGHTS: [f32; 3] = [520.0, 66.0, 350.0];
const SHOWN_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct Grade {
    /// The photograph, and the seconds since it was taken.
    latest: Option<(Photo, f32)>,
    /// The text key that explains why the photo shows no ghost, if it shows none.
    miss_reason: &'static str,
    /// The text key that says what the photo lacks for the goal, if it was a try at that.
    goal_flaw: Option<&'static str>,
    has_smashed: bool,
    /// The photograph was the one that an event was waiting for.
    has_solved: bool,
}

impl Grade {
    pub fn show(&mut self, hud: &HudContext) {
        let mansion = hud.draw.mansion;
        for event in hud.draw.events {
            if let Event::Flashed(photo) = event {
                (self.latest, self.miss_reason) = (Some((photo.clone(), 0.0)), miss_reason(mansion));
                self.has_solved = hud.draw.events.iter().any(|event| {
                    matches!(*event, Event::Achieved { event } if {
   let event = &mansion.level.events[event];
   event.role != Role::Aside && matches!(event.trigger, Trigger::Photographed(_)) })
                });
                self.has_smashed = hud.draw.events.iter().any(|event| matches!(event, Event::Broke { .. }));
                self.goal_flaw = goal_flaw(photo, mansion).filter(|_| !self.has_solved && !self.has_smashed);
                // A camera that was set down only as a weight has missed nothing.
                let is_idle = photo.subjects.is_empty()
                    && photo.things.is_empty()
                    && self.goal_flaw.is_none()
                    && !mansion.is_fighting();
                self.latest.take_if(|_| photo.lens == Lens::Timer && is_idle && !photo.has_player);
            }
        }
        self.latest.take_if(|_| mansion.camera.tripod.is_some());
        let card = hud.widget("Grade");
        let Some((photo, seconds)) = self.latest.as_mut().filter(|latest| latest.1 < SHOWN_SECONDS) else {
            card.show(false);
            return;
        };
        *seconds += hud.draw.frame.dt;
        card.fade(come_and_go(*seconds, SHOWN_SECONDS))
            .shift(Vector2::new(400.0 * (1.0 - ease_out(*seconds / 0.25)), 0.0));

        let (strings, best) = (hud.strings, photo.best());
        let stars =
            if self.has_solved && photo.points() == 0 { 3 } else { best.map_or(0, |subject| subject.stars) };
        show_stars(card.child("GradeStars").show(stars > 0).scale(pop(*seconds - 0.1)), stars);
        let has_subject =
            best.is_some() || !photo.actors.is_empty() || !photo.things.is_empty() || self.has_smashed;
        card.child("Verdict").text(strings.get(&if self.goal_flaw.is_some() || flaw_of(photo).is_some() {
            "grade.nearly".into()
        } else if self.has_solved && photo.points() == 0 {
            "grade.solved".into()
        } else if best.is_none() && has_subject && !self.has_smashed && is_a_puzzle_open(mansion) {
            "grade.nearly".into()
        } else if best.is_none() && has_subject {
            "grade.thing".into()
        } else {
            format!("grade.{stars}")
        }));
        card.child("Points")
            .show(photo.points() > 0)
            .text(&format!("+{:.0}", photo.points() as f32 * ease_out(*seconds / 0.5)));
        let flaws = best.into_iter().flat_map(|best| {
            let figures = &mansion.tuning.charge;
            let guard = 1.0
                - figures.guard * f32::from(best.is_guarding) * if photo.charge < 1.0 { 1.0 } else { 0.5 };
            let lens = format!("lens.{}", photo.lens.as_ref());
            [
                (
                    "grade.weak".into(),
                    if mansion.own_habit_of(&mansion.ghosts[best.ghost]).falls_to_a_snap() {
                        1.0
                    } else {
                        figures.power(photo.charge)
                    },
                ),
                ("grade.stale".into(), best.freshness),
                ("grade.guarded".into(), guard),
                (lens, best.lens_factor),
            ]
        });
        let flaws = Vec::<(String, f32)>::from_iter(flaws.filter(|flaw| (flaw.1 - 1.0).abs() > 0.04));
        // The reasons explain the damage, and a group cannot all be in the middle.
        let is_scored = best.is_some_and(|best| best.damage > 0);
        let flaws = if is_scored { flaws } else { Vec::new() };
        let lines = photo.feats.len() + flaws.len() + 2 * usize::from(is_scored);
        // A bot's photographs are not developed.
        card.height(HEIGHTS[0] + HEIGHTS[1] * lines as f32 + HEIGHTS[2] * f32::from(hud.draw.frame.is_live));
        let print = hud.draw.frame.print;
        card.child("Print")
            .show(hud.draw.frame.is_live)
            .child("Picture")
            .show(print.is_some())
            .picture(print);
        for (row, (flaw, factor)) in card.child("Flaws").filled_with(&flaws) {
            row.child("Label").text(strings.get(flaw)).tint(if *factor < 1.0 {
                style::GOLD
            } else {
                style::MINT
            });
            row.child("Figure").text(&format!("\u{d7}{factor:.1}"));
        }
        for (row, (feat, points)) in card.child("Feats").filled_with(&photo.feats) {
            row.child("Label").text(strings.get(&format!("feat.{}", feat.as_ref()))).tint(style::MINT);
            row.child("Figure").text(&format!("+{points}"));
        }
        let (framing, facing) = (card.child("Framing").show(is_scored), card.child("Facing").show(is_scored));
        let Some(subject) = best else {
            let reason = self.goal_flaw.or((!has_subject).then_some(self.miss_reason));
            card.child("Remark").text(reason.map_or("", |reason| strings.get(reason)));
            return;
        };

        let entry = match subject.centring {
            centring if centring > 0.9 => "grade.dead_centre",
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
            _ if let Some(flaw) = flaw_of(photo) => strings.get(&flaw_text(flaw, photo.lens)).into(),
            _ if self.goal_flaw.is_some() => strings.get(self.goal_flaw.unwrap_or_default()).into(),
            _ if subject.damage == 0
                && !self.has_solved
                && mansion.ghosts[subject.ghost].phase.is_active()
                && subject.pose == Pose::Startled =>
            {
                strings.get("grade.startled").into()
            }
            _ if subject.points < subject.damage => strings.get("grade.regained").into(),
            1 => hud.name_of(subject.ghost),
            count => strings.fill("grade.group", count),
        });
    }
}

fn is_a_puzzle_open(mansion: &Mansion) -> bool {
    mansion.goal().is_some_and(|goal| matches!(mansion.level.events[goal].trigger, Trigger::Photographed(_)))
}

/// What spoils a photograph. One sitter is enough to spoil a group.
pub fn flaw_of(photo: &Photo) -> Option<Flaw> {
    photo
        .best()?
        .flaw
        .or(photo.subjects.iter().find_map(|subject| {
            subject.flaw.filter(|&flaw| flaw == Flaw::Misbehaving && photo.points() == 0)
        }))
}

pub fn flaw_text(flaw: Flaw, lens: Lens) -> String {
    format!(
        "flaw.{}{}",
        flaw.as_ref(),
        if (flaw, lens) == (Flaw::NoFace, Lens::Mirror) { ".Mirror" } else { "" }
    )
}

pub fn miscue_text(miscue: Miscue) -> &'static str {
    match miscue {
        Miscue::WrongMoment => "grade.wrong_moment",
        Miscue::TurnedAway => "grade.not_face_on",
        Miscue::NotSingledOut => "grade.somebody_else",
    }
}

pub fn goal_flaw(photo: &Photo, mansion: &Mansion) -> Option<&'static str> {
    let goal = &mansion.level.events[mansion.goal().filter(|_| photo.points() == 0)?];
    let Trigger::Photographed(things) = &goal.trigger else { return None };
    let found = things.iter().filter(|thing| photo.things.contains(thing)).count();
    if (goal.shot.lens, photo.lens) == (Lens::Mirror, Lens::Mirror) {
        return (found > 0).then_some(if found < things.len() {
            "grade.not_all_mirrored"
        } else {
            "grade.not_face_on"
        });
    }
    let (vantage, camera) = (mansion.vantage_with(photo.lens, photo.charge), &mansion.tuning.camera);
    let sitters = things.iter().filter_map(|&thing| mansion.ghost_of(mansion.level.things[thing].resident?));
    if sitters
        .map(|ghost| &mansion.ghosts[ghost])
        .any(|ghost| mansion.is_ducking(ghost) && mansion.player.room == Some(ghost.room))
    {
        return Some("grade.hiding");
    }
    let framed = |reach| {
        let vantage = Vantage { reach, ..vantage };
        things.iter().filter(|&&thing| vantage.frame(mansion.middle_of(thing), camera).is_some()).count()
    };
    let is_here = mansion.wanted_in_a_photograph().any(|(thing, _)| things.contains(&thing));
    Some(match () {
        () if !is_here || framed(f32::INFINITY) == 0 => return None,
        () if ![Lens::Plain, photo.lens].contains(&goal.shot.lens) => "grade.other_lens",
        () if framed(f32::INFINITY) < things.len() => "grade.not_all",
        () if framed(vantage.reach) < things.len() => "grade.too_far",
        () if !things.iter().all(|thing| photo.things.contains(thing)) => "grade.blocked",
        () if let Some(miscue) = mansion.miscue(photo, things, &goal.shot) => miscue_text(miscue),
        () if goal.shot.has_player && !photo.has_player => "grade.not_you",
        () if goal.shot.is_full_flash && photo.charge < 1.0 => "grade.weak",
        () if goal.shot.is_swung && !photo.is_swung => "grade.not_swung",
        () if goal.shot.is_face_on => "grade.not_face_on",
        () => return None,
    })
}

/// Returns the text key for why a photo missed, judged by the ghost that came closest to being in it.
pub fn miss_reason(mansion: &Mansion) -> &'static str {
    let (vantage, camera) = (mansion.vantage_with(mansion.camera.lens, 1.0), &mansion.tuning.camera);
    let reasons = mansion.ghosts.iter().filter(|ghost| ghost.phase.is_active()).map(|ghost| {
        let within_reach =
            vantage.eye + (ghost.position - vantage.eye).cap_magnitude(camera.range * vantage.reach * 0.99);
        match [within_reach, ghost.position].map(|point| vantage.frame(point, camera).is_some()) {
            [false, _] => (1, "grade.out_of_frame"),
            [true, false] => (2, "grade.too_far"),
            _ if !ghost.phase.is_visible() => (3, "grade.unseen"),
            _ => (4, "grade.blocked"),
        }
    });
    reasons.max().map_or("grade.none_out", |reason| reason.1)
}
