//! The house's owner: the final boss, who fights in phases with the attacks of the other ghost types.

use super::{Emergence, Event, Ghost, GhostKind, House, Mansion, MansionTuning, Phase, PressureOption};
use crate::{ground::raised, limits};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// The owner appears after the player has been in his room for this many seconds.
const ENTRANCE_DELAY: f32 = 1.5;

/// The last ghost of a level that has a Finale node.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnerTuning {
    /// The phases of the owner's fight, in order.
    pub phases: Vec<OwnerPhase>,
}

/// One phase of the owner's fight, or the whole of a warden's.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnerPhase {
    /// The damage needed to end this phase.
    #[reflect(min_value = 1.0, max_value = 1000000.0)]
    pub health: f32,
    /// The boss moves and attacks as each of these types in turn, skipping any that the difficulty lacks.
    pub tricks: Vec<GhostKind>,
    /// About how many seconds the boss waits between attacks.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub pause: f32,
    /// Small ghosts with half health that the boss summons as the phase begins.
    pub guests: Vec<GhostKind>,
    /// In a resident's duel, a habit that takes the place of their own for this phase.
    #[serde(default)]
    pub habit: super::Habit,
}

uuid_provider!(OwnerPhase = "a4f92e18-6c07-4d3b-b5e1-38d0c7a9f642");

impl Default for OwnerPhase {
    fn default() -> Self {
        Self {
            health: 2000.0,
            tricks: vec![GhostKind::Charger, GhostKind::Thrower],
            pause: 1.2,
            guests: Vec::new(),
            habit: super::Habit::Ordinary,
        }
    }
}

impl Default for OwnerTuning {
    fn default() -> Self {
        Self { phases: vec![OwnerPhase::default()] }
    }
}

impl OwnerPhase {
    pub(super) fn check_all(list: &str, phases: &[Self]) -> Result<(), String> {
        limits::check_length(list, phases.len(), 1..=8)?;
        phases.iter().enumerate().try_for_each(|(index, phase)| {
            limits::check_length(&format!("{list}[{index}].tricks"), phase.tricks.len(), 1..=16)?;
            limits::check_length(&format!("{list}[{index}].guests"), phase.guests.len(), 0..=5)
        })
    }

    /// Removes the ghost types not in `types`, so the boss uses no attack that the player cannot have met.
    pub(super) fn keep_to(&mut self, types: &[GhostKind]) {
        self.guests.retain(|kind| types.contains(kind));
        self.tricks.retain(|kind| types.contains(kind));
        if self.tricks.is_empty() {
            self.tricks = types.into();
        }
    }
}

/// The owner's current phase, or for a warden its index in the tuning's `wardens`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct BossState {
    pub phase: usize,
    /// The number of attacks made in this phase.
    pub(super) turn: usize,
    /// The ghost type that a warden is drawn as, whichever attack it uses. It is `None` for the owner.
    pub warden: Option<GhostKind>,
    /// For a resident: their place among the level's residents, and that of their duel in the preset.
    #[serde(default)]
    pub(super) resident: Option<(usize, usize)>,
}

impl BossState {
    pub(super) fn tuning(self, tuning: &MansionTuning) -> &OwnerPhase {
        &(if self.warden.is_some() { &tuning.wardens } else { self.phases(tuning) })[self.phase]
    }

    pub(super) fn duel(self, tuning: &MansionTuning) -> Option<&super::Duel> {
        Some(&tuning.duels[self.resident?.1])
    }

    /// All the phases of the owner or of a resident.
    pub fn phases(self, tuning: &MansionTuning) -> &[OwnerPhase] {
        self.duel(tuning).map_or(&tuning.owner.phases, |duel| &duel.phases)
    }
}

impl Mansion {
    pub fn owner(&self) -> Option<usize> {
        self.ghosts.iter().position(Ghost::is_owner)
    }

    /// Returns whether the owner is the only ghost left and has not appeared yet.
    pub fn is_owner_due(&self) -> bool {
        self.remaining().all(|ghost| ghost.is_owner() && ghost.phase == Phase::Hidden)
            && self.remaining().next().is_some()
    }

    /// Adds the hidden owner to `ghosts`, followed by the guests of each phase in order.
    pub(super) fn add_hidden_owner(&mut self) {
        let Some(owner_spot) = self.level.owner_spot else { return };
        let height = self.level.rooms[owner_spot.room].floor_height + self.tuning.haunting.float_height;
        let waiting = |kind| {
            Ghost::waiting(
                Emergence { kind, position: raised(owner_spot.spot, height), yaw: owner_spot.yaw },
                owner_spot.room,
                &self.tuning,
            )
        };
        let owner = self.ghosts.len();
        self.ghosts.push(waiting(GhostKind::default()));
        self.ghosts[owner].take_up(BossState::default(), &self.tuning);
        for &kind in self.tuning.owner.phases.iter().flat_map(|phase| &phase.guests) {
            self.ghosts.push(waiting(kind).into_guest_of(owner, &self.tuning));
        }
    }

    pub(super) fn await_owner(&mut self, house: &dyn House, events: &mut Vec<Event>) {
        let has_audience = |&owner: &usize| {
            self.player.room == Some(self.ghosts[owner].room) && self.player.seconds_in_room >= ENTRANCE_DELAY
        };
        if let Some(owner) = self.owner().filter(has_audience).filter(|_| self.is_owner_due()) {
            self.begin_phase(owner, 0, house, events);
        }
    }

    /// Handles a ghost whose health has run out. Returns true if it has another phase.
    pub(super) fn handle_defeat(&mut self, ghost: usize, house: &dyn House, events: &mut Vec<Event>) -> bool {
        let Some(boss @ BossState { phase, .. }) = self.ghosts[ghost].boss_state else { return false };
        let fights_on = boss.warden.is_none() && phase + 1 < boss.phases(&self.tuning).len();
        if boss.resident.is_some() && !fights_on {
            self.win_resident(ghost, events);
        }
        if fights_on {
            self.begin_phase(ghost, phase + 1, house, events);
        } else {
            for (index, guest) in self
                .ghosts
                .iter_mut()
                .enumerate()
                .filter(|(_, guest)| guest.parent == Some(ghost) && guest.phase.is_active())
            {
                guest.phase = Phase::Banished;
                events.push(Event::Banished { ghost: index });
            }
        }
        if self.ghosts[ghost].is_warden() && !self.pressure.has(PressureOption::Relapse) {
            self.player.battery = (self.player.battery + self.tuning.rewards.warden_charge).min(100.0);
        }
        fights_on
    }

    pub(super) fn begin_phase(
        &mut self,
        owner: usize,
        phase: usize,
        house: &dyn House,
        events: &mut Vec<Event>,
    ) {
        let boss = BossState { phase, turn: 0, ..self.ghosts[owner].boss_state.unwrap_or_default() };
        self.ghosts[owner].take_up(boss, &self.tuning);
        events.push(match boss.resident {
            Some(_) => Event::ResidentRose { ghost: owner, phase },
            None => Event::OwnerRose { ghost: owner, phase },
        });
        let guests = |phases: usize| {
            owner
                + 1
                + boss.phases(&self.tuning)[..phases].iter().map(|phase| phase.guests.len()).sum::<usize>()
        };
        // In a later phase the owner is already visible.
        let come = if phase == 0 { Ghost::rise } else { Ghost::wake };
        for ghost in [owner].into_iter().chain(guests(phase)..guests(phase + 1)) {
            self.ghosts[ghost].position = self.ghosts[owner].position;
            self.with_ghost(ghost, house, events, come);
        }
    }
}
