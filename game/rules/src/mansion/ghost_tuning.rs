//! The figures of one type of ghost or attack.

use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// One type of ghost.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GhostTuning {
    /// The damage needed to banish the ghost.
    #[reflect(min_value = 1.0, max_value = 1000000.0)]
    pub health: f32,
    /// The movement speed, in metres per second.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub speed: f32,
    /// The turning speed, in degrees per second.
    #[reflect(min_value = 10.0, max_value = 2000.0)]
    pub turn_speed: f32,
    /// About how many seconds it stays invisible.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub invisible_time: f32,
    /// About how many seconds it stays visible. It finishes an attack first.
    #[reflect(min_value = 0.5, max_value = 120.0)]
    pub visible_time: f32,
    /// About how many seconds it wanders between attacks.
    #[reflect(min_value = 0.1, max_value = 60.0)]
    pub roam_time: f32,
    /// Metres from which it starts an attack.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub attack_range: f32,
    /// Seconds of warning before the attack.
    #[reflect(min_value = 0.2, max_value = 5.0)]
    pub wind_up: f32,
    /// Metres a second of its charge, leap, plates or wave.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub attack_speed: f32,
    /// Metres that the attack travels.
    #[reflect(min_value = 0.5, max_value = 20.0)]
    pub attack_reach: f32,
    /// Metres around the attack within which it hurts.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub attack_radius: f32,
    /// Battery percentage that a hit costs.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub damage: f32,
    /// Seconds that it is open to a photograph after attacking.
    #[reflect(min_value = 0.1, max_value = 10.0)]
    pub recovery: f32,
}

/// The figures of the types that a preset need not list.
impl GhostTuning {
    fn of(figures: [f32; 13]) -> Self {
        let [health, speed, turn_speed, invisible_time, visible_time, roam_time, attack_range, wind_up, attack_speed, attack_reach, attack_radius, damage, recovery] =
            figures;
        Self {
            health,
            speed,
            turn_speed,
            invisible_time,
            visible_time,
            roam_time,
            attack_range,
            wind_up,
            attack_speed,
            attack_reach,
            attack_radius,
            damage,
            recovery,
        }
    }

    pub(super) fn guarder() -> Self {
        Self::of([650.0, 1.5, 240.0, 2.5, 11.0, 1.8, 5.0, 1.0, 6.5, 6.0, 0.6, 14.0, 1.8])
    }

    pub(super) fn snuffer() -> Self {
        Self::of([650.0, 2.4, 420.0, 2.2, 9.0, 1.6, 6.0, 0.9, 2.9, 11.0, 0.7, 14.0, 1.3])
    }

    pub(super) fn sweeper() -> Self {
        Self::of([1000.0, 1.8, 260.0, 1.5, 30.0, 1.6, 4.0, 1.2, 15.0, 5.0, 0.35, 14.0, 3.6])
    }

    pub(super) fn bouncer() -> Self {
        Self::of([1000.0, 2.8, 420.0, 1.5, 30.0, 1.3, 7.0, 1.0, 5.5, 20.0, 0.55, 11.0, 1.6])
    }

    pub(super) fn flinger() -> Self {
        Self::of([1000.0, 5.0, 500.0, 1.0, 60.0, 2.0, 9.0, 1.0, 3.6, 8.0, 1.0, 10.0, 1.5])
    }

    pub(super) fn roller() -> Self {
        Self::of([1000.0, 1.0, 200.0, 1.0, 60.0, 2.0, 14.0, 1.3, 3.2, 4.5, 0.65, 12.0, 2.5])
    }

    pub(super) fn conductor() -> Self {
        Self::of([1000.0, 1.4, 240.0, 1.0, 60.0, 1.0, 9.0, 1.0, 3.2, 8.0, 0.28, 10.0, 2.4])
    }

    pub(super) fn pelter() -> Self {
        Self::of([1000.0, 1.5, 200.0, 1.5, 30.0, 1.5, 9.0, 1.1, 5.0, 9.0, 1.0, 13.0, 2.4])
    }

    pub(super) fn faceless() -> Self {
        Self::of([1000.0, 3.4, 500.0, 1.5, 30.0, 2.2, 14.0, 1.0, 5.5, 12.0, 0.45, 12.0, 2.0])
    }

    pub(super) fn guster() -> Self {
        Self::of([1000.0, 3.0, 400.0, 1.5, 30.0, 2.4, 20.0, 1.2, 6.0, 18.0, 0.9, 12.0, 2.6])
    }

    pub(super) fn crasher() -> Self {
        Self::of([1000.0, 2.4, 500.0, 1.5, 20.0, 2.6, 7.0, 0.9, 9.0, 10.0, 0.45, 12.0, 1.8])
    }

    pub(super) fn stringer() -> Self {
        Self::of([1000.0, 1.3, 300.0, 1.0, 60.0, 1.5, 8.0, 1.1, 5.0, 10.0, 0.3, 9.0, 3.0])
    }

    pub(super) fn tumbler() -> Self {
        Self::of([1000.0, 4.0, 500.0, 1.0, 60.0, 1.5, 12.0, 1.0, 4.2, 10.0, 0.4, 9.0, 2.2])
    }

    pub(super) fn orbiter() -> Self {
        Self::of([1000.0, 8.0, 500.0, 1.0, 60.0, 1.5, 12.0, 0.9, 3.0, 5.0, 0.9, 11.0, 3.2])
    }

    pub(super) fn bolter() -> Self {
        Self::of([1000.0, 3.0, 500.0, 1.0, 60.0, 1.0, 5.0, 0.9, 2.6, 9.0, 0.9, 11.0, 0.6])
    }

    pub(super) fn lobber() -> Self {
        Self::of([1000.0, 4.0, 500.0, 1.0, 60.0, 1.5, 14.0, 1.0, 3.5, 4.0, 0.85, 10.0, 3.0])
    }

    pub(super) fn framer() -> Self {
        Self::of([1000.0, 3.2, 400.0, 1.0, 60.0, 1.5, 20.0, 1.2, 3.4, 16.0, 0.62, 12.0, 3.4])
    }
}
