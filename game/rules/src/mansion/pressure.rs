//! Three options that make a run harder, and each raise its score.

use super::{Event, Ghost, Haunt, House, Mansion, Phase};
use crate::STEP;
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};
use strum_macros::{AsRefStr, EnumString, VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum PressureOption {
    /// The run is lost when its time is up.
    Deadline,
    /// Ghosts that are not beaten in time hide again at full strength, and nothing heals.
    Relapse,
    /// Ghosts come out by themselves.
    Ambush,
}

/// The pressure options that are switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pressure {
    deadline: bool,
    relapse: bool,
    ambush: bool,
}

impl Pressure {
    pub fn has(mut self, option: PressureOption) -> bool {
        *self.switch(option)
    }

    pub fn with(mut self, option: PressureOption, is_on: bool) -> Self {
        *self.switch(option) = is_on;
        self
    }

    fn switch(&mut self, option: PressureOption) -> &mut bool {
        match option {
            PressureOption::Deadline => &mut self.deadline,
            PressureOption::Relapse => &mut self.relapse,
            PressureOption::Ambush => &mut self.ambush,
        }
    }
}

impl FromIterator<PressureOption> for Pressure {
    fn from_iter<Options: IntoIterator<Item = PressureOption>>(options: Options) -> Self {
        options.into_iter().fold(Self::default(), |pressure, option| pressure.with(option, true))
    }
}

/// The three pressure options.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PressureTuning {
    /// Seconds of the time limit that are for searching the house.
    #[reflect(min_value = 0.0, max_value = 7200.0)]
    pub seconds_to_search: f32,
    /// Seconds added for each ghost and warden, and for each of the owner's phases.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub seconds_per_ghost: f32,
    /// Seconds that a ghost stays out before it hides again.
    #[reflect(min_value = 3.0, max_value = 600.0)]
    pub patience: f32,
    /// Seconds in a room from one ghost coming out by itself to the next.
    #[reflect(min_value = 0.5, max_value = 120.0)]
    pub ambush_delay: f32,
    /// Percent that the time limit adds to the score.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub deadline_bonus: u32,
    /// Percent that the option of ghosts hiding again adds to the score.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub relapse_bonus: u32,
    /// Percent that the ambush option adds to the score.
    #[reflect(min_value = 0.0, max_value = 200.0)]
    pub ambush_bonus: u32,
}

impl Default for PressureTuning {
    fn default() -> Self {
        Self {
            seconds_to_search: 450.0,
            seconds_per_ghost: 25.0,
            patience: 30.0,
            ambush_delay: 7.0,
            deadline_bonus: 20,
            relapse_bonus: 30,
            ambush_bonus: 20,
        }
    }
}

impl PressureTuning {
    /// Returns the total score bonus of the active options, in percent.
    pub fn bonus(&self, pressure: Pressure) -> u32 {
        let bonuses = [
            (pressure.deadline, self.deadline_bonus),
            (pressure.relapse, self.relapse_bonus),
            (pressure.ambush, self.ambush_bonus),
        ];
        bonuses.into_iter().map(|(is_on, bonus)| bonus * u32::from(is_on)).sum()
    }
}

impl Mansion {
    /// Returns the seconds left of the time limit, or `None` if there is no limit.
    pub fn seconds_left(&self) -> Option<f32> {
        self.pressure.deadline.then(|| {
            let fights = self.ghosts.iter().filter(|ghost| ghost.is_dealt() || ghost.is_warden()).count()
                + self.owner().map_or(0, |_| self.tuning.owner.phases.len());
            (self.tuning.pressure.seconds_to_search + fights as f32 * self.tuning.pressure.seconds_per_ghost
                - self.seconds())
            .max(0.0)
        })
    }

    /// Returns the fraction of its time that a ghost has left before it hides again, if it will.
    pub fn patience(&self, ghost: usize) -> Option<f32> {
        let head = &self.ghosts[self.ghosts[ghost].parent.unwrap_or(ghost)];
        (self.pressure.relapse && head.is_dealt())
            .then(|| 1.0 - head.seconds_out / self.tuning.pressure.patience)
    }

    pub(super) fn apply_pressure(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        if self.pressure.ambush {
            self.ambush(house, events);
        }
        if self.pressure.relapse {
            (0..self.haunts.len()).for_each(|ghost| self.relapse(ghost, events));
        }
    }

    fn ambush(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        self.since_ambush = (self.since_ambush + STEP).min(self.player.seconds_in_room);
        if self.since_ambush >= self.tuning.pressure.ambush_delay {
            self.since_ambush = 0.0;
            let hiding = self
                .dealt()
                .position(|ghost| ghost.phase == Phase::Hidden && self.player.room == Some(ghost.room));
            hiding.into_iter().for_each(|ghost| self.release(ghost, house, events));
        }
    }

    /// Sends a ghost back into its furniture when its time is up. A splitter's halves go back as one.
    fn relapse(&mut self, head: usize, events: &mut Vec<Event>) {
        let is_kin = |index: usize, ghost: &Ghost| index == head || ghost.parent == Some(head);
        if !self
            .ghosts
            .iter()
            .enumerate()
            .any(|(index, ghost)| is_kin(index, ghost) && ghost.phase.is_active())
        {
            return;
        }
        self.ghosts[head].seconds_out += STEP;
        if self.ghosts[head].seconds_out < self.tuning.pressure.patience {
            return;
        }
        self.hide_again(head, events);
    }

    pub(super) fn hide_again(&mut self, head: usize, events: &mut Vec<Event>) {
        let is_kin = |index: usize, ghost: &Ghost| index == head || ghost.parent == Some(head);
        let haunt @ Haunt { piece, .. } = self.haunts[head];
        for (index, ghost) in
            self.ghosts.iter_mut().enumerate().filter(|(index, ghost)| is_kin(*index, ghost))
        {
            events
                .extend(ghost.phase.is_active().then_some(Event::Hid { ghost: index, from: ghost.position }));
            ghost.hide_again(Ghost::hiding(&haunt, &self.level, &self.tuning));
        }
        self.examined[piece] = false;
    }
}
