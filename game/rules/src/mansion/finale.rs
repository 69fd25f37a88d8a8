//! The house's owner: the last ghost, who fights in phases with the tricks of all the others.

use super::{Emergence, Event, Ghost, GhostKind, House, Mansion, MansionTuning, Phase, Strain};
use crate::{ground::raised, limits};
use fyrox_core::{reflect::prelude::*, uuid_provider};
use serde::{Deserialize, Serialize};

/// Seconds in the owner's room before he comes.
const ENTRANCE_DELAY: f32 = 1.5;

/// The last ghost of a level that has a Finale node.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnerTuning {
    /// He goes through these in order.
    pub phases: Vec<OwnerPhase>,
    /// If the player stands on his spot, he comes elsewhere. Presets before version 3 lack it, as do their replays.
    #[serde(default)]
    pub gives_way: bool,
}

/// One phase of the owner's fight, or the whole of a warden's.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnerPhase {
    /// Damage that ends it.
    #[reflect(min_value = 1.0, max_value = 1000000.0)]
    pub health: f32,
    /// He moves and attacks as each of these types in turn. Those that the difficulty lacks are left out.
    pub tricks: Vec<GhostKind>,
    /// About how many seconds he waits between attacks.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub pause: f32,
    /// Small ghosts of half strength that he calls as it begins.
    pub guests: Vec<GhostKind>,
}

uuid_provider!(OwnerPhase = "a4f92e18-6c07-4d3b-b5e1-38d0c7a9f642");

impl Default for OwnerPhase {
    fn default() -> Self {
        Self {
            health: 2000.0,
            tricks: vec![GhostKind::Charger, GhostKind::Thrower],
            pause: 1.2,
            guests: Vec::new(),
        }
    }
}

impl Default for OwnerTuning {
    fn default() -> Self {
        Self { phases: vec![OwnerPhase::default()], gives_way: false }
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

    /// It uses no trick that the player has had no chance to learn.
    pub(super) fn keep_to(&mut self, types: &[GhostKind]) {
        self.guests.retain(|kind| types.contains(kind));
        self.tricks.retain(|kind| types.contains(kind));
        if self.tricks.is_empty() {
            self.tricks = types.into();
        }
    }
}

/// How far the owner has got, or which warden this is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Reign {
    pub phase: usize,
    /// Attacks made in it.
    pub(super) turn: usize,
    /// What a warden looks like, whichever trick it is using.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub warden: Option<GhostKind>,
}

impl Reign {
    pub(super) fn tuning(self, tuning: &MansionTuning) -> &OwnerPhase {
        &(if self.warden.is_some() { &tuning.wardens } else { &tuning.owner.phases })[self.phase]
    }
}

impl Mansion {
    pub fn owner(&self) -> Option<usize> {
        self.ghosts.iter().position(Ghost::is_owner)
    }

    /// He is all that is left, and has not come yet.
    pub fn is_owner_due(&self) -> bool {
        self.remaining().all(|ghost| ghost.is_owner() && ghost.phase == Phase::Hidden)
            && self.remaining().next().is_some()
    }

    /// Puts him into the pool, and after him the guests of each phase in order.
    pub(super) fn pool_owner(&mut self) {
        let Some(throne) = self.level.throne else { return };
        let height = self.level.rooms[throne.room].floor_height + self.tuning.haunting.float_height;
        let waiting = |kind| {
            Ghost::waiting(
                Emergence { kind, position: raised(throne.spot, height), yaw: throne.yaw },
                throne.room,
                &self.tuning,
            )
        };
        let owner = self.ghosts.len();
        self.ghosts.push(waiting(GhostKind::default()));
        self.ghosts[owner].take_up(Reign::default(), &self.tuning);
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

    /// For a ghost whose health has run out. True if it is the owner, and he fights on.
    pub(super) fn rallies(&mut self, ghost: usize, house: &dyn House, events: &mut Vec<Event>) -> bool {
        let Some(Reign { phase, .. }) = self.ghosts[ghost].reign else { return false };
        let fights_on = self.ghosts[ghost].is_owner() && phase + 1 < self.tuning.owner.phases.len();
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
        if self.ghosts[ghost].is_warden() && !self.pressure.has(Strain::Relapse) {
            self.player.battery = (self.player.battery + self.tuning.rewards.warden_charge).min(100.0);
        }
        fights_on
    }

    fn begin_phase(&mut self, owner: usize, phase: usize, house: &dyn House, events: &mut Vec<Event>) {
        self.ghosts[owner].take_up(Reign { phase, ..Reign::default() }, &self.tuning);
        events.push(Event::OwnerRose { ghost: owner, phase });
        let guests = |phases: usize| {
            owner
                + 1
                + self.tuning.owner.phases[..phases].iter().map(|phase| phase.guests.len()).sum::<usize>()
        };
        // In a later phase he is in view already.
        let come = if phase == 0 && self.tuning.owner.gives_way { Ghost::rise } else { Ghost::wake };
        for ghost in [owner].into_iter().chain(guests(phase)..guests(phase + 1)) {
            self.ghosts[ghost].position = self.ghosts[owner].position;
            self.with_ghost(ghost, house, events, come);
        }
    }
}
