//! The flash: when it fires, and what it does to all that is in the frame.

use super::{Event, Ghost, House, Mansion, Phase, Photo, Shape};
use crate::count_down;

/// A press this many seconds before the flash is ready fires as soon as it is.
const SHUTTER_BUFFER: f32 = 0.2;

impl Mansion {
    /// What a flash would catch right now.
    pub fn viewfinder(&self, house: &dyn House) -> Photo {
        let lens = self.player.lens();
        let showing =
            self.ghosts.iter().enumerate().filter(|(_, ghost)| ghost.can_be_photographed(&self.player));
        let judged = showing.filter_map(|(index, ghost)| {
            lens.judge(index, ghost.position, ghost.yaw, &self.tuning.camera, house)
        });
        Photo { subjects: judged.collect(), feats: Vec::new() }
    }

    pub(super) fn work_shutter(&mut self, pressed: bool, house: &dyn House, events: &mut Vec<Event>) {
        if self.player.recharge > 0.0 && count_down(&mut self.player.recharge) {
            events.push(Event::FlashReady);
        }
        if pressed && self.player.recharge > SHUTTER_BUFFER {
            events.push(Event::FlashNotReady);
        } else {
            self.shutter_armed |= pressed;
        }
        if self.shutter_armed && self.player.recharge == 0.0 {
            self.shutter_armed = false;
            self.flash(house, events);
        }
    }

    fn flash(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        self.player.recharge = self.tuning.camera.recharge_time;
        self.photos += 1;
        let mut photo = self.viewfinder(house);
        let caught = Vec::from_iter(photo.subjects.iter().map(|subject| subject.ghost));
        let parried = Vec::from_iter(caught.iter().copied().filter(|&ghost| self.is_open_to_stagger(ghost)));
        for subject in &mut photo.subjects {
            subject.points = self.ghosts[subject.ghost].take_damage(subject.damage);
        }
        self.award_feats(&mut photo, &parried, events);
        self.score.photos = self.score.photos.saturating_add(photo.points());
        events.push(Event::Flashed(photo));

        for ghost in caught {
            if self.ghosts[ghost].health == 0.0 {
                if !self.handle_defeat(ghost, house, events) {
                    events.push(Event::Banished { ghost });
                }
            } else if self.ghosts[ghost].phase != Phase::Banished {
                self.flinch(ghost, house, events);
            }
        }

        let lens = self.player.lens();
        self.hazards.retain(|hazard| {
            let at = hazard.position();
            let shattered =
                hazard.shape != Shape::Wave && lens.catches(at, &self.tuning.camera, house).is_some();
            if shattered {
                events.push(Event::PlateBroke { at });
            }
            !shattered
        });
    }

    fn flinch(&mut self, ghost: usize, house: &dyn House, events: &mut Vec<Event>) {
        let Some(half) = self.with_ghost(ghost, house, events, Ghost::flinch) else { return };
        if let Some(offspring) = self.ghosts.iter().position(|other| other.parent == Some(ghost)) {
            self.ghosts[offspring].turn_into(half);
            events.push(Event::Split { ghost, offspring });
        }
    }
}
