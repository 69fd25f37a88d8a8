//! What a habit remembers from step to step, and how it takes a photograph that it has spoilt.

use super::{Flaw, Habit};
use crate::{
    count_down,
    ground::{raised, right, turn_between, yaw_of},
    mansion::{shutter::FIRM_CHARGE, Event, Mansion, Phase, Photo},
    STEP,
};
use serde::{Deserialize, Serialize};

/// Radians from the line of sight beyond which a ghost knows that it is not being watched.
const OUT_OF_SIGHT: f32 = 1.3;
/// Metres a second at which a vain resident whisks their sheet about.
const SHEET_SPEED: f32 = 7.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HabitState {
    /// Seconds for which a pose stays dropped, or the first half of a double exposure stays on the film.
    pub open: f32,
    /// Where that first half is across the frame, from -1 to 1.
    pub side: f32,
    unwatched: f32,
    /// A circling ghost's yaw from what it circles, or the way that a bolting one runs.
    pub(in crate::mansion) angle: f32,
}

impl Mansion {
    pub(in crate::mansion) fn run_habits(&mut self) {
        for index in 0..self.ghosts.len() {
            if self.ghosts[index].boss_state.is_none() {
                continue;
            }
            let (habit, figures) = (self.habit_of(&self.ghosts[index]), &self.tuning.habits);
            let ghost = &mut self.ghosts[index];
            let bearing = yaw_of(ghost.spot() - self.player.spot());
            let state = &mut ghost.habit_state;
            count_down(&mut state.open);
            match habit {
                // The whine of the flash is as good as a look.
                Habit::Posing if self.camera.charge >= FIRM_CHARGE => {
                    (state.open, state.unwatched) = (0.0, 0.0)
                }
                Habit::Posing if turn_between(self.player.yaw, bearing).abs() < OUT_OF_SIGHT => {
                    state.unwatched = 0.0
                }
                Habit::Posing => {
                    state.unwatched += STEP;
                    if state.unwatched > figures.unwatched_time {
                        state.open = figures.off_guard_time;
                    }
                }
                Habit::Vain => self.whisk_sheet(index, bearing),
                _ => {}
            }
        }
    }

    fn whisk_sheet(&mut self, ghost: usize, bearing: f32) {
        let ghost = &self.ghosts[ghost];
        let Some(sheet) = ghost.resident().and_then(|resident| self.level.residents[resident].prop) else {
            return;
        };
        let (home, room) = (self.level.things[sheet].footprint.centre, &self.level.rooms[ghost.room]);
        let aside =
            right(bearing) * self.tuning.habits.sheet_distance * if ghost.is_flipped { -1.0 } else { 1.0 };
        let beside = ghost.spot() + if room.contains(ghost.spot() + aside * 1.4) { aside } else { -aside };
        let (wanted, offset) = (
            if ghost.phase.is_active() { beside } else { home } - home,
            &mut self.happened.things[sheet].offset,
        );
        *offset += (raised(wanted, 0.0) - *offset).cap_magnitude(SHEET_SPEED * STEP);
    }

    pub(in crate::mansion) fn answer_flaws(&mut self, photo: &Photo, events: &mut Vec<Event>) {
        for subject in &photo.subjects {
            let ghost = &mut self.ghosts[subject.ghost];
            match subject.flaw {
                Some(Flaw::OnlyOne) => {
                    (ghost.habit_state.open, ghost.habit_state.side) =
                        (self.tuning.habits.winding_time, subject.in_frame.x)
                }
                Some(Flaw::Harsh) if ghost.phase != Phase::Busy => {
                    self.player.hurt(self.tuning.habits.dazzle, ghost.spot(), &self.tuning.player, events);
                }
                None => ghost.habit_state.open = 0.0,
                Some(_) => {}
            }
        }
    }
}
