//! What a photograph would hold if it were taken now, and what it would be worth.

use super::{CameraTuning, Flaw, Ghost, Habit, House, Lens, Mansion, Phase, Photo, Pose, Subject, Vantage};
use crate::ground::Vec3;

/// Metres from a resident's middle up to their face.
const FACE_HEIGHT: f32 = 0.9;

/// A shot is judged by the nearest point from a ghost's middle to its face.
fn aim_point(ghost: &Ghost, vantage: Vantage, camera: &CameraTuning) -> Vec3 {
    let offset = ghost.position - vantage.eye;
    let rise = offset.xz().norm() * libm::tanf(vantage.pitch) - offset.y;
    ghost.position
        + Vec3::y() * rise.clamp(0.0, ghost.resident().map_or(camera.ghost_height, |_| FACE_HEIGHT))
}

impl Mansion {
    pub fn viewfinder(&self, house: &dyn House) -> Photo {
        let charge = if self.tuning.charge.time > 0.0 { self.camera.charge } else { 1.0 };
        self.picture(self.camera.lens, charge, house)
    }

    pub(super) fn picture(&self, lens: Lens, charge: f32, house: &dyn House) -> Photo {
        self.picture_from(self.vantage_with(lens, charge), lens, charge, house)
    }

    pub(super) fn picture_from(&self, vantage: Vantage, lens: Lens, charge: f32, house: &dyn House) -> Photo {
        let camera = &self.tuning.camera;
        let direct = if lens == Lens::Mirror { Vantage { reach: 1.0, ..vantage } } else { vantage };
        // A resident who looks on at a flashback is no part of its picture.
        let is_of_the_past = lens == Lens::Memory && self.is_in_a_flashback();
        let showing = self
            .ghosts
            .iter()
            .enumerate()
            .filter(|(_, ghost)| ghost.can_be_photographed(&self.player) && !self.is_ducking(ghost))
            .filter(|(_, ghost)| !(is_of_the_past && ghost.phase.is_peaceful()));
        let subjects = showing.filter_map(|(index, ghost)| {
            let position = aim_point(ghost, vantage, camera);
            let images = self.mirrors_in_use(lens).filter_map(|mirror| {
                vantage.judge_in(mirror, index, (ghost.position, ghost.yaw), camera, house)
            });
            let views = direct.judge(index, position, ghost.yaw, camera, house).into_iter().chain(images);
            views
                .map(|subject| self.weigh(subject, ghost, (lens, charge), vantage))
                .max_by_key(|subject| subject.damage)
        });
        let mut subjects = Vec::from_iter(subjects);
        if subjects.iter().any(|subject| subject.flaw == Some(Flaw::Gatecrashed)) {
            for subject in &mut subjects {
                (subject.flaw, subject.damage, subject.points, subject.stars) =
                    (Some(Flaw::Gatecrashed), 0, 0, 1);
            }
        }
        let mut things = Vec::from_iter(self.awaited_shots().flat_map(|(things, _)| things).copied());
        things.sort_unstable();
        things.dedup();
        things.retain(|&thing| self.is_in_frame(thing, lens, vantage, house));
        Photo {
            subjects,
            is_swung: self.camera.is_swung() && self.camera.tripod.is_none(),
            feats: Vec::new(),
            lens,
            charge,
            things,
            actors: self.sightings(vantage, lens, house),
            has_player: self.camera.tripod.is_some()
                && vantage.catches(self.player.eye, camera, house).is_some(),
        }
    }

    /// Adds the charge, the lens, the guard and the freshness of the view to a ghost's framing and facing.
    fn weigh(
        &self,
        subject: Subject,
        ghost: &Ghost,
        (lens, charge): (Lens, f32),
        vantage: Vantage,
    ) -> Subject {
        let (figures, lenses, pose) = (&self.tuning.charge, &self.tuning.lenses, ghost.pose());
        let is_far = (ghost.position - vantage.eye).norm() > lenses.long_distance;
        let is_trick = subject.is_in_mirror || lens == Lens::Timer || (lens == Lens::Long && is_far);
        let lens_factor = match lens {
            Lens::Memory => lenses.memory_damage,
            _ if is_trick => lenses.trick_damage,
            _ => 1.0,
        };
        // A habit leaves little choice of where to stand.
        let habit = self.habit_of(ghost);
        let has_a_choice = habit == Habit::Ordinary;
        // These are framed by a rule of their own, which keeps them from the middle.
        let centre_factor =
            if matches!(habit, Habit::Vain | Habit::Bolting) { 1.0 } else { subject.centre_factor };
        let power = if habit.falls_to_a_snap() { 1.0 } else { figures.power(charge) };
        let freshness = figures
            .freshness(ghost.times_taken(vantage.eye.xz(), figures.same_place) * usize::from(has_a_choice));
        let is_guarding = ghost.is_guarding() && subject.off_axis < 90.0;
        let guard = 1.0 - figures.guard * f32::from(is_guarding) * if charge < 1.0 { 1.0 } else { 0.5 };
        let quality = centre_factor * subject.facing_multiplier * power * freshness * guard;
        let is_dramatic = self.is_open_to_stagger(subject.ghost)
            || matches!(ghost.phase, Phase::Lunging | Phase::Dancing)
            || subject.is_in_mirror
            || (lens == Lens::Timer && vantage.frame(self.player.eye, &self.tuning.camera).is_some());
        let stars = self.tuning.camera.stars(quality * (1.0 + figures.drama * f32::from(is_dramatic)));
        let damage = (self.tuning.camera.damage * quality * lens_factor).round() as u32;
        let flaw = self.flaw_in(&subject, (lens, charge), vantage);
        let pose = if flaw == Some(Flaw::Misbehaving) { Pose::Dancing } else { pose };
        let (damage, stars) =
            if flaw.is_some() { (0, 1) } else { (damage * u32::from(ghost.can_be_hurt()), stars) };
        Subject {
            damage,
            points: damage,
            stars,
            pose,
            freshness,
            lens_factor,
            is_guarding,
            flaw,
            centre_factor,
            ..subject
        }
    }
}
