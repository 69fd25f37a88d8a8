//! Wardens: bosses that guard a key and appear once its room's other ghosts are gone. Each has one phase.

use super::{
    BossState, Emergence, Event, Ghost, Habit, House, Level, Mansion, MansionTuning, OwnerPhase, Phase,
};
use crate::{dice::Dice, ground::raised};

/// A warden appears after its room has been quiet for this many seconds.
const SUSPENSE: f32 = 2.0;

pub(super) fn default_wardens() -> Vec<OwnerPhase> {
    vec![OwnerPhase::default()]
}

impl MansionTuning {
    /// Draws a resident for each warden, who keeps that warden's health and guests. Returns their names.
    pub(super) fn cast_wardens(&mut self, level: &Level, dice: &mut Dice) -> Vec<String> {
        let residents = level.residents.iter().filter(|resident| self.warden_cast.contains(&resident.name));
        let mut cast = Vec::from_iter(residents.filter_map(|resident| {
            Some((resident, self.duels.iter().find(|duel| duel.name == resident.name)?))
        }));
        // These habits mean nothing away from their prop.
        cast.retain(|(resident, _)| !matches!(resident.habit, Habit::Leaning | Habit::Vain));
        let mut names = Vec::new();
        for warden in &mut self.wardens {
            let Some((resident, duel)) = (!cast.is_empty()).then(|| dice.draw(&mut cast)).flatten() else {
                break;
            };
            let phase = &duel.phases[0];
            (warden.tricks, warden.pause) = (phase.tricks.clone(), phase.pause);
            warden.habit = if phase.habit == Habit::Ordinary { resident.habit } else { phase.habit };
            names.push(resident.name.clone());
        }
        names
    }
}

impl Mansion {
    /// The name of the resident who stands for a warden.
    pub fn warden_name(&self, ghost: &Ghost) -> Option<&str> {
        Some(self.level.warden_names.get(ghost.boss_state.filter(|_| ghost.is_warden())?.phase)?)
    }

    /// Returns the key that this warden guards.
    pub fn key_guarded_by(&self, warden: &Ghost) -> Option<usize> {
        let kept = |key: &super::Key| key.has_warden && key.room == warden.room;
        self.level.keys.iter().position(kept).filter(|_| warden.is_warden())
    }

    /// Adds each hidden warden to `ghosts`, followed by its guests.
    pub(super) fn add_hidden_wardens(&mut self) {
        let mut keys = Vec::from_iter(self.level.keys.iter().filter(|key| key.has_warden));
        keys.sort_by_key(|key| self.level.route.iter().position(|wing| *wing == key.opens));
        for (place, key) in keys.into_iter().enumerate() {
            let phase = place.min(self.tuning.wardens.len() - 1);
            let figures = &self.tuning.wardens[phase];
            let position =
                raised(key.spot, self.level.rooms[key.room].floor_height + self.tuning.haunting.float_height);
            let waiting =
                |kind| Ghost::waiting(Emergence { kind, position, yaw: 0.0 }, key.room, &self.tuning);
            let warden = self.ghosts.len();
            self.ghosts.push(waiting(figures.tricks[0]));
            self.ghosts[warden].take_up(
                BossState { phase, turn: 0, warden: Some(figures.tricks[0]), resident: None },
                &self.tuning,
            );
            self.ghosts
                .extend(figures.guests.iter().map(|&kind| waiting(kind).into_guest_of(warden, &self.tuning)));
        }
    }

    pub(super) fn await_wardens(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        let Some(room) =
            self.player.room.filter(|_| self.quiet_seconds.min(self.player.seconds_in_room) >= SUSPENSE)
        else {
            return;
        };
        let waits = |ghost: &Ghost| ghost.is_warden() && ghost.phase == Phase::Hidden;
        let Some(warden) = self.ghosts.iter().position(|ghost| ghost.room == room && waits(ghost)) else {
            return;
        };
        if self.remaining().all(|ghost| ghost.room != room || waits(ghost)) {
            events.push(Event::WardenRose { ghost: warden });
            for ghost in warden..self.ghosts.len() {
                if ghost == warden || self.ghosts[ghost].parent == Some(warden) {
                    self.with_ghost(ghost, house, events, Ghost::rise);
                }
            }
        }
    }
}
