//! The special roles of a ghost: the owner, a warden, a summoned guest, or one that hides again.

use super::{Ghost, Phase};
use crate::{
    ground::Vec2,
    mansion::{BossState, GhostKind, MansionTuning},
};

impl Ghost {
    /// Returns whether this is an ordinary ghost: not an offspring, a guest, a warden or the owner.
    pub fn is_dealt(&self) -> bool {
        self.parent.is_none() && self.boss_state.is_none()
    }

    pub fn is_owner(&self) -> bool {
        self.boss_state.is_some() && !self.is_warden() && self.resident().is_none()
    }

    /// Its place among the level's residents, if it is one.
    pub fn resident(&self) -> Option<usize> {
        Some(self.boss_state?.resident?.0)
    }

    pub fn is_warden(&self) -> bool {
        self.boss_state.is_some_and(|boss_state| boss_state.warden.is_some())
    }

    /// Returns the type that it is drawn as, or `None` for the owner or a resident. A boss's `kind` is only its attack.
    pub fn look(&self) -> Option<GhostKind> {
        self.boss_state.map_or(Some(self.kind), |boss_state| boss_state.warden)
    }

    /// Returns the name of the type that the ghost is drawn as, or `Owner`.
    pub(in crate::mansion) fn name(&self) -> &str {
        let look = self.boss_state.as_ref().map_or(Some(&self.kind), |boss_state| boss_state.warden.as_ref());
        look.map_or(Self::OWNER, AsRef::as_ref)
    }

    pub const OWNER: &str = "Owner";

    /// Where it is, or where it will land if it is still coming out.
    pub(in crate::mansion) fn destination(&self) -> Vec2 {
        if self.phase == Phase::Emerging {
            self.aim
        } else {
            self.spot()
        }
    }

    pub(in crate::mansion) fn take_up(&mut self, boss_state: BossState, tuning: &MansionTuning) {
        let phase = boss_state.tuning(tuning);
        (self.boss_state, self.kind, self.health, self.lowest_health) =
            (Some(boss_state), phase.tricks[0], phase.health, phase.health);
        self.views.clear();
    }

    pub(super) fn take_next_trick(&mut self, tuning: &MansionTuning) {
        if let Some(boss_state) = &mut self.boss_state {
            boss_state.turn += 1;
            let tricks = &boss_state.tuning(tuning).tricks;
            self.kind = tricks[boss_state.turn % tricks.len()];
        }
    }

    pub(in crate::mansion) fn into_guest_of(mut self, owner: usize, tuning: &MansionTuning) -> Self {
        (self.parent, self.has_split) = (Some(owner), true);
        self.health = self.full_health(tuning);
        self.lowest_health = self.health;
        self
    }

    /// Becomes `other` but keeps the lowest health reached, so that the same health never scores twice.
    pub(in crate::mansion) fn turn_into(&mut self, other: Self) {
        *self = Self { lowest_health: self.lowest_health.min(other.lowest_health), ..other };
    }

    pub(in crate::mansion) fn hide_again(&mut self, fresh: Self) {
        self.turn_into(Self { parent: self.parent, post: self.post, ..fresh });
    }

    pub(in crate::mansion) fn stagger(&mut self, seconds: f32) {
        self.begin(Phase::Recovering, seconds);
    }
}
