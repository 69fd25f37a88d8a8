//! What a ghost can be besides a lodger of the furniture: the owner, a warden, a guest, or one that hides again.

use super::{Ghost, Phase};
use crate::{
    ground::Vec2,
    mansion::{GhostKind, MansionTuning, Reign},
};

impl Ghost {
    /// Not an offspring, a guest, a warden or the owner.
    pub fn is_dealt(&self) -> bool {
        self.parent.is_none() && self.reign.is_none()
    }

    pub fn is_owner(&self) -> bool {
        self.reign.is_some() && !self.is_warden()
    }

    pub fn is_warden(&self) -> bool {
        self.reign.is_some_and(|reign| reign.warden.is_some())
    }

    /// The type that it is drawn as, or `None` for the owner. His `kind`, and a warden's, is only the trick in use.
    pub fn look(&self) -> Option<GhostKind> {
        self.reign.map_or(Some(self.kind), |reign| reign.warden)
    }

    /// That of its look, or `Owner`.
    pub fn name(&self) -> &str {
        let look = self.reign.as_ref().map_or(Some(&self.kind), |reign| reign.warden.as_ref());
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

    pub(in crate::mansion) fn take_up(&mut self, reign: Reign, tuning: &MansionTuning) {
        let phase = reign.tuning(tuning);
        (self.reign, self.kind, self.health, self.lowest_health) =
            (Some(reign), phase.tricks[0], phase.health, phase.health);
    }

    pub(super) fn take_next_trick(&mut self, tuning: &MansionTuning) {
        if let Some(reign) = &mut self.reign {
            reign.turn += 1;
            let tricks = &reign.tuning(tuning).tricks;
            self.kind = tricks[reign.turn % tricks.len()];
        }
    }

    pub(in crate::mansion) fn into_guest_of(mut self, owner: usize, tuning: &MansionTuning) -> Self {
        (self.parent, self.has_split) = (Some(owner), true);
        self.health = self.full_health(tuning);
        self.lowest_health = self.health;
        self
    }

    /// Health that has been scored for once never scores again.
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
