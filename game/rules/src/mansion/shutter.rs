//! The flash: when it fires, and what it does to all that is in the frame.

use super::{Event, Ghost, House, Lens, Mansion, Phase, Photo, Shape, Vantage};
use crate::{
    count_down,
    ground::{unit, Vec3},
    Actions, Button, STEP,
};

/// A press this many seconds before the flash is ready fires as soon as it is.
const SHUTTER_BUFFER: f32 = 0.2;
/// The least charge that staggers a ghost in its last instant, or stops a chair.
pub const FIRM_CHARGE: f32 = 0.5;
const ECHO_SECONDS: f32 = 0.8;

impl Mansion {
    pub(super) fn work_shutter(
        &mut self,
        actions: Actions,
        before: Actions,
        house: &dyn House,
        events: &mut Vec<Event>,
    ) {
        if self.player.recharge > 0.0 && count_down(&mut self.player.recharge) {
            events.push(Event::FlashReady);
        }
        self.sound_echoes(house, events);
        let pressed = actions.presses(Button::Fire, before);
        if let Some((_, seconds)) = &mut self.camera.tripod {
            if count_down(seconds) {
                self.flash(1.0, house, events);
                self.camera.tripod = None;
            }
        } else if self.camera.lens == Lens::Timer {
            self.camera.charge = 0.0;
            if pressed && self.player.recharge == 0.0 {
                let seconds = self.tuning.lenses.timer_time;
                self.camera.tripod = Some((self.vantage(), seconds));
                self.player.decoy = Some((self.player.spot(), seconds));
                events.push(Event::SetCameraDown);
            }
        } else if self.tuning.charge.time > 0.0 {
            self.wind_flash(actions.holds(Button::Fire), before.holds(Button::Fire), house, events);
        } else {
            events.extend((pressed && self.player.recharge > SHUTTER_BUFFER).then_some(Event::FlashNotReady));
            self.shutter_armed |= pressed && self.player.recharge <= SHUTTER_BUFFER;
            if self.player.recharge == 0.0 && std::mem::take(&mut self.shutter_armed) {
                self.flash(1.0, house, events);
            }
        }
    }

    fn wind_flash(&mut self, is_held: bool, was_held: bool, house: &dyn House, events: &mut Vec<Event>) {
        let (figures, charge) = (&self.tuning.charge, self.camera.charge);
        if is_held && self.player.recharge == 0.0 {
            let has_dodged = self.player.dodge == self.tuning.player.dodge_time;
            self.camera.charge =
                (charge + STEP / figures.time + figures.dodge_gain * f32::from(has_dodged)).min(1.0);
            events.extend((charge == 0.0).then_some(Event::BeganCharging));
            events.extend((charge < 1.0 && self.camera.is_full()).then_some(Event::Charged));
        } else if charge > 0.0 {
            self.flash(charge, house, events);
            self.camera.charge = 0.0;
        } else if was_held && !is_held {
            events.push(Event::FlashNotReady);
        }
    }

    fn flash(&mut self, charge: f32, house: &dyn House, events: &mut Vec<Event>) {
        self.player.recharge = self.tuning.camera.recharge_time;
        self.photos += 1;
        let (vantage, mut photo) = (self.vantage(), self.picture(self.camera.lens, charge, house));
        let caught = Vec::from_iter(
            photo
                .subjects
                .iter()
                .filter(|subject| subject.flaw.is_none())
                .map(|subject| subject.ghost)
                .filter(|&ghost| self.ghosts[ghost].can_be_hurt()),
        );
        let parried = Vec::from_iter(
            caught.iter().copied().filter(|&ghost| charge >= FIRM_CHARGE && self.is_open_to_stagger(ghost)),
        );
        for subject in &mut photo.subjects {
            self.poses.insert((self.name_of(subject.ghost).into(), subject.pose));
            if caught.contains(&subject.ghost) {
                let ghost = &mut self.ghosts[subject.ghost];
                ghost.note_view(vantage.eye.xz());
                ghost.is_flipped ^= true;
                // A sliver of health looks like none, and is not worth another photograph.
                if ghost.health < subject.damage as f32 * (1.0 + self.tuning.camera.finishing) {
                    subject.damage = subject.damage.max(ghost.health.ceil() as u32);
                }
                subject.points = ghost.take_damage(subject.damage);
            }
        }
        self.award_feats(&mut photo, &parried, events);
        self.score.photos = self.score.photos.saturating_add(photo.points());
        events.push(Event::Flashed(photo.clone()));
        self.work_guards_and_powders(&photo, events);
        self.answer_flaws(&photo, events);
        for ghost in caught {
            if !self.settle_defeat(ghost, house, events) && self.ghosts[ghost].phase != Phase::Banished {
                self.flinch(ghost, house, events);
            }
        }
        if photo.lens == Lens::Memory {
            self.recall_the_unseen(vantage, house, events);
        }
        let blows_all = charge >= 1.0 && self.tuning.charge.blast > 0.0;
        self.hazards.retain(|hazard| {
            let is_frail = match hazard.shape {
                Shape::Chair { .. } => charge >= FIRM_CHARGE,
                Shape::Thrown { missile, .. } => {
                    matches!(missile, super::Missile::Shard | super::Missile::Pearl)
                }
                shape => matches!(shape, Shape::Plate { .. } | Shape::Soot { .. } | Shape::Sheet { .. }),
            };
            let at = hazard.position();
            // A chair that is nearly upon the player has its middle below the frame, and only its back in it.
            let top = at
                + Vec3::y() * f32::from(matches!(hazard.shape, Shape::Chair { .. })) * (vantage.eye.y - at.y);
            let is_caught = |point| vantage.catches(point, &self.tuning.camera, house).is_some();
            let breaks =
                (blows_all && !hazard.outlasts_a_blast()) || (is_frail && (is_caught(at) || is_caught(top)));
            events.extend(breaks.then_some(Event::Broke { shape: hazard.shape, at }));
            !breaks
        });
    }

    /// Returns whether the ghost's health had run out.
    fn settle_defeat(&mut self, ghost: usize, house: &dyn House, events: &mut Vec<Event>) -> bool {
        let is_spent = self.ghosts[ghost].health == 0.0;
        if is_spent && !self.handle_defeat(ghost, house, events) {
            events.push(Event::Banished { ghost });
        }
        is_spent
    }

    fn work_guards_and_powders(&mut self, photo: &Photo, events: &mut Vec<Event>) {
        let (figures, is_full) = (&self.tuning.charge, photo.charge >= 1.0);
        if photo.subjects.iter().any(|subject| subject.stars == 3 && subject.points > 0)
            && !self.pressure.has(super::PressureOption::Relapse)
        {
            self.player.charge_battery(figures.leech);
        }
        let never_guards =
            Vec::from_iter(self.ghosts.iter().map(|ghost| self.habit_of(ghost).falls_to_a_snap()));
        for (index, ghost) in self.ghosts.iter_mut().enumerate().filter(|(_, ghost)| ghost.can_be_hurt()) {
            let Some(subject) =
                photo.subjects.iter().find(|subject| subject.ghost == index && subject.flaw.is_none())
            else {
                if is_full && figures.sneeze > 0.0 && ghost.phase == Phase::WindingUp {
                    ghost.stagger(figures.sneeze);
                    events.push(Event::Staggered { ghost: index });
                }
                continue;
            };
            ghost.stay_visible(figures.glue);
            if !is_full {
                ghost.guard = ghost.guard.max(figures.guard_time * f32::from(!never_guards[index]));
                events.extend(subject.is_guarding.then_some(Event::Blocked { ghost: index }));
                continue;
            }
            if subject.is_guarding {
                ghost.guard = 0.0;
                ghost.stagger(figures.break_time);
                events.push(Event::GuardBroken { ghost: index });
            }
            if figures.blast > 0.0 && !matches!(ghost.phase, Phase::Emerging | Phase::Lunging) {
                ghost.throw_back(
                    unit(ghost.spot() - self.player.spot()),
                    figures.blast,
                    &self.level.rooms[ghost.room],
                );
            }
            let echo = (subject.damage as f32 * figures.echo) as u32;
            self.camera.echoes.extend((echo > 0).then_some((index, echo, ECHO_SECONDS)));
        }
    }

    fn sound_echoes(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        for (ghost, damage, _) in
            Vec::from_iter(self.camera.echoes.extract_if(.., |echo| count_down(&mut echo.2)))
        {
            if self.ghosts[ghost].can_be_hurt() {
                self.score.photos = self.score.photos.saturating_add(self.ghosts[ghost].take_damage(damage));
                events.push(Event::Echoed { ghost });
                self.settle_defeat(ghost, house, events);
            }
        }
    }

    /// The invisible ghosts that the Memory lens would pull back into sight.
    pub fn unseen_in_frame(&self, vantage: Vantage, house: &dyn House) -> Vec<usize> {
        let is_caught = |ghost: &Ghost| {
            ghost.phase == Phase::Lurking
                && self.player.room == Some(ghost.room)
                && (ghost.spot() - self.player.spot()).norm() >= self.tuning.haunting.personal_space
                && vantage.catches(ghost.position, &self.tuning.camera, house).is_some()
        };
        (0..self.ghosts.len()).filter(|&ghost| is_caught(&self.ghosts[ghost])).collect()
    }

    fn recall_the_unseen(&mut self, vantage: Vantage, house: &dyn House, events: &mut Vec<Event>) {
        for ghost in self.unseen_in_frame(vantage, house) {
            self.with_ghost(ghost, house, events, Ghost::show);
            self.ghosts[ghost].stagger(self.tuning.charge.break_time);
            events.push(Event::Staggered { ghost });
        }
    }

    fn flinch(&mut self, ghost: usize, house: &dyn House, events: &mut Vec<Event>) {
        let Some(half) = self.with_ghost(ghost, house, events, Ghost::flinch) else { return };
        if let Some(offspring) = self.ghosts.iter().position(|other| other.parent == Some(ghost)) {
            self.ghosts[offspring].turn_into(half);
            events.push(Event::Split { ghost, offspring });
        }
    }
}
