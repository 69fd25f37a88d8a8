//! How a ghost sits for the camera: its pose, its guard, and the views that have been taken of it.

use super::{Ghost, GhostKind, Phase, Surroundings};
use crate::{choice::choice, ground::Vec2, mansion::Room};
use fyrox_core::{reflect::prelude::*, visitor::prelude::*};

const VIEWS_REMEMBERED: usize = 6;

choice! {
    /// What a ghost is doing in a photograph. Scenes store a pose by its position, so new ones go last.
    Pose: Visit = "c7a30e91-64d2-4b58-9f17-e2b8d5046a3c" {
        /// In an event, any pose will do.
        Any,
        Prowling,
        Attacking,
        Dazed,
        Dancing,
        /// A resident is at their own business.
        Busy,
        /// A resident has been lured away from it, or has just looked up.
        Startled,
        /// A resident waits with the wedding party.
        Waiting,
    }
}

impl Pose {
    /// The poses that the lexicon has a slot for.
    pub const OF_A_GHOST: &[Self] = &[Self::Prowling, Self::Attacking, Self::Dazed, Self::Dancing];
    pub const OF_A_RESIDENT: &[Self] = &[Self::Busy, Self::Startled, Self::Attacking];
}

impl Ghost {
    pub fn pose(&self) -> Pose {
        match self.phase {
            Phase::WindingUp | Phase::Lunging => Pose::Attacking,
            Phase::Recovering => Pose::Dazed,
            Phase::Dancing => Pose::Dancing,
            Phase::Busy if self.errand.is_none() => Pose::Busy,
            Phase::Busy | Phase::Emerging if self.resident().is_some() => Pose::Startled,
            Phase::Waiting => Pose::Waiting,
            _ => Pose::Prowling,
        }
    }

    pub fn is_guarding(&self) -> bool {
        self.guard > 0.0 && matches!(self.phase, Phase::Roaming | Phase::Stalking)
    }

    /// A born guarder has its guard up from coming out, and again after each attack, until it is broken.
    pub(super) fn raise_guard(&mut self, around: &Surroundings) {
        let duel = self.boss_state.and_then(|boss| boss.duel(around.tuning));
        if duel.map_or(self.kind == GhostKind::Guarder, |duel| duel.guards) {
            self.guard = f32::MAX;
        }
    }

    /// How many photographs of its present pose were taken from within `radius` of a spot.
    pub fn times_taken(&self, from: Vec2, radius: f32) -> usize {
        self.views
            .iter()
            .filter(|&&(pose, spot)| pose == self.pose() && (spot - from).norm() < radius)
            .count()
    }

    pub(in crate::mansion) fn note_view(&mut self, from: Vec2) {
        self.views.push((self.pose(), from));
        self.views.drain(..self.views.len().saturating_sub(VIEWS_REMEMBERED));
    }

    pub(in crate::mansion) fn stay_visible(&mut self, seconds: f32) {
        self.showing = self.showing.max(seconds);
    }

    pub(in crate::mansion) fn throw_back(&mut self, way: Vec2, metres: f32, room: &Room) {
        self.move_to(self.spot() + way * room.area.clear_run(self.spot(), way, metres));
        self.route.clear();
    }
}
