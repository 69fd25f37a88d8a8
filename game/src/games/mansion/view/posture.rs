//! How a ghost acts in each phase: body language that announces what it is about to do.

use crate::fx::easing::{approach, ease_out};
use rules::mansion::{Ghost, GhostKind, Habit, Phase};
use std::f32::consts::PI;

#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Idle,
    Attack,
    Hurt,
    Spent,
    Busy,
}

/// A ghost's posture. Angles are in radians.
#[derive(Clone, Copy, Default)]
pub struct Posture {
    /// How far the ghost leans forward.
    pub lean: f32,
    pub tilt: f32,
    /// How far it is turned from the way that it faces.
    pub turn: f32,
    /// Metres above the ghost's usual floating height.
    pub lift: f32,
    /// Positive values make the ghost taller and thinner, and negative ones squash it.
    pub stretch: f32,
    /// How far the arms are raised sideways.
    pub arms_out: f32,
    /// How far the arms are raised forwards.
    pub arms_ahead: f32,
}

impl Posture {
    pub fn of(ghost: &Ghost, habit: Habit, is_conducting: bool, seconds: f32) -> (Self, Face) {
        let progress = ghost.progress();
        let afloat = Self {
            lean: 0.08,
            tilt: (seconds * 1.7).sin() * 0.07,
            lift: (seconds * 2.4).sin() * 0.06,
            stretch: (seconds * 4.8).sin() * if ghost.kind == GhostKind::Splitter { 0.08 } else { 0.02 },
            arms_out: (seconds * 2.4).cos() * 0.16,
            arms_ahead: 0.0,
            turn: 0.0,
        };
        let tension = ease_out(progress);
        let quiver = (seconds * 40.0).sin() * 0.04 * progress;
        let beat = (seconds * 7.0).sin();
        match (ghost.phase, ghost.kind) {
            _ if ghost.is_guarding() => {
                (Self { lean: -0.15, stretch: -0.06, arms_ahead: 1.7, arms_out: -0.5, ..afloat }, Face::Idle)
            }
            (Phase::Busy | Phase::Lunging, _) if is_conducting => (
                Self {
                    tilt: beat * 0.15,
                    lean: 0.2,
                    lift: beat.abs() * 0.1,
                    arms_out: 0.7 + beat * 0.7,
                    arms_ahead: 1.3 + (seconds * 14.0).sin() * 0.5,
                    ..afloat
                },
                if ghost.phase == Phase::Busy { Face::Busy } else { Face::Attack },
            ),
            // The rest is held with the baton in the air.
            (Phase::Busy | Phase::Recovering, GhostKind::Conductor) => (
                Self { lean: -0.12, stretch: 0.1, arms_out: 0.5, arms_ahead: 2.0, ..Self::default() },
                Face::Idle,
            ),
            (Phase::Busy, _) if habit == Habit::Bashful => (
                Self {
                    tilt: (seconds * 3.0).sin() * 0.25,
                    lean: -0.15,
                    lift: (seconds * 3.0).sin().abs() * 0.15,
                    arms_out: 0.5,
                    arms_ahead: 0.7,
                    ..afloat
                },
                Face::Busy,
            ),
            (Phase::Busy, _) if habit == Habit::Bolting => (
                Self {
                    tilt: (seconds * 30.0).sin() * 0.03,
                    lean: -0.15,
                    stretch: 0.08,
                    arms_out: 1.3,
                    ..Self::default()
                },
                Face::Busy,
            ),
            _ if habit == Habit::Posing && ghost.phase != Phase::Emerging && !ghost.phase.is_attacking() => {
                match ghost.habit_state.open > 0.0 {
                    true => (
                        Self { lean: 0.35, lift: -0.2, stretch: -0.12, arms_out: -0.3, ..afloat },
                        Face::Spent,
                    ),
                    false => {
                        (Self { lean: -0.12, stretch: 0.08, arms_ahead: 0.6, ..Self::default() }, Face::Busy)
                    }
                }
            }
            (Phase::Busy, _) if habit == Habit::Veiled => {
                (Self { lean: -0.05, arms_ahead: 0.5, ..afloat }, Face::Busy)
            }
            (Phase::Lunging, GhostKind::Bolter) => (
                Self { lean: 0.4, lift: beat.abs() * 0.2, arms_ahead: 1.4 + beat * 0.8, ..afloat },
                Face::Hurt,
            ),
            (Phase::Roaming | Phase::Stalking, GhostKind::Crasher) => {
                (Self { tilt: 0.25, arms_out: 0.9, arms_ahead: 0.9, ..afloat }, Face::Idle)
            }
            (
                Phase::Recovering,
                GhostKind::Flinger
                | GhostKind::Roller
                | GhostKind::Faceless
                | GhostKind::Stringer
                | GhostKind::Tumbler
                | GhostKind::Orbiter
                | GhostKind::Lobber
                | GhostKind::Framer,
            ) => (Self { lean: 0.15, arms_out: 0.6, ..afloat }, Face::Idle),
            (Phase::Dancing, _) => (
                Self {
                    tilt: beat * 0.3,
                    lift: beat.abs() * 0.22,
                    stretch: beat.abs() * 0.12,
                    arms_out: 1.0 + beat * 0.6,
                    arms_ahead: 0.4,
                    ..afloat
                },
                Face::Idle,
            ),
            (Phase::Busy, _) if ghost.errand.is_some() => {
                (Self { lean: 0.3, arms_ahead: 0.9 + (seconds * 16.0).sin() * 0.3, ..afloat }, Face::Busy)
            }
            (Phase::Busy, _) => (
                Self { lean: 0.12 + (seconds * 2.0).sin() * 0.06, arms_ahead: 0.5 + beat * 0.25, ..afloat },
                Face::Busy,
            ),
            // A double take: a start, and then the temper rises.
            (Phase::Emerging, _) if ghost.resident().is_some() && progress < 0.45 => {
                (Self { lean: -0.3, lift: 0.25, stretch: 0.2, arms_out: 1.2, ..afloat }, Face::Hurt)
            }
            (Phase::Emerging, _) if ghost.resident().is_some() => {
                (Self { lean: 0.25, tilt: quiver, arms_out: 0.6, ..afloat }, Face::Attack)
            }
            (Phase::Recovering, GhostKind::Sweeper) if progress < 0.7 => {
                (Self { tilt: 0.25, lean: 0.15, arms_out: 1.4, ..afloat }, Face::Attack)
            }
            (Phase::Emerging, _) => {
                (Self { arms_out: 0.9, stretch: 0.35 * (1.0 - tension), ..afloat }, Face::Attack)
            }
            (Phase::Stalking, _) => (Self { lean: 0.28, arms_ahead: 0.5, ..afloat }, Face::Idle),
            (Phase::WindingUp, GhostKind::Slammer) => (
                Self {
                    lean: -0.3 * tension,
                    lift: 0.55 * tension,
                    arms_ahead: 2.2 * tension,
                    tilt: quiver,
                    ..afloat
                },
                Face::Attack,
            ),
            (Phase::WindingUp, GhostKind::Splitter) => (
                Self { stretch: -0.38 * tension, lift: -0.35 * tension, tilt: quiver, ..afloat },
                Face::Attack,
            ),
            (Phase::WindingUp, GhostKind::Charger) => (
                Self {
                    lean: 0.3 * tension,
                    stretch: -0.12 * tension,
                    arms_ahead: -0.7 * tension,
                    tilt: quiver,
                    ..afloat
                },
                Face::Attack,
            ),
            (Phase::WindingUp, _) => (
                Self {
                    lean: -0.28 * tension,
                    stretch: 0.16 * tension,
                    arms_out: 1.1 * tension,
                    tilt: quiver,
                    ..afloat
                },
                Face::Attack,
            ),
            (Phase::Lunging, GhostKind::Splitter) => (
                Self { lift: (progress * PI).sin() * 0.9, stretch: 0.3, arms_out: 1.0, ..afloat },
                Face::Attack,
            ),
            (Phase::Lunging, _) => (Self { lean: 0.8, arms_ahead: -0.6, ..afloat }, Face::Attack),
            (Phase::Recovering, GhostKind::Slammer) => {
                (Self { lean: 0.45, lift: -0.4, arms_ahead: 0.5, ..afloat }, Face::Spent)
            }
            (Phase::Recovering, GhostKind::Blinker) => {
                (Self { lean: 0.5 * (progress * PI).sin(), arms_out: 0.8, ..afloat }, Face::Idle)
            }
            (Phase::Recovering, GhostKind::Thrower) => {
                (Self { lean: 0.35, arms_ahead: 1.0, ..afloat }, Face::Attack)
            }
            (Phase::Recovering, _) => {
                let (sin, cos) = (seconds * 7.0).sin_cos();
                (
                    Self { lean: sin * 0.16, tilt: cos * 0.16, lift: -0.12, arms_out: -0.35, ..afloat },
                    Face::Spent,
                )
            }
            (Phase::Banished, _) if ghost.resident().is_some() => (
                Self { lean: 0.35 * (ghost.timer * 1.5).sin().max(0.0), arms_out: 0.7, ..afloat },
                Face::Idle,
            ),
            (Phase::Banished, _) => (Self { stretch: 0.5, lift: 0.5, arms_out: 1.4, ..afloat }, Face::Hurt),
            _ => (afloat, Face::Idle),
        }
    }

    /// What a resident does to spoil the group photograph: look round, jump, wave, doze, topple or sulk.
    pub fn misbehaving(resident: usize, seconds: f32) -> (Self, Face) {
        let (beat, still) = ((seconds * (5.0 + resident as f32 * 0.3)).sin(), Self::default());
        match resident % 6 {
            0 => {
                (Self { turn: PI + beat * 0.4, lean: 0.3, arms_ahead: 1.0 + beat * 0.4, ..still }, Face::Busy)
            }
            1 => (
                Self { lift: beat.abs() * 0.6, stretch: beat.abs() * 0.2, arms_out: 1.3, ..still },
                Face::Attack,
            ),
            2 => (Self { lean: 0.6 + beat * 0.1, lift: -0.2, arms_out: -0.3, ..still }, Face::Spent),
            3 => (Self { turn: beat * 1.2, arms_out: 1.5 + beat * 0.6, ..still }, Face::Hurt),
            4 => (Self { tilt: 0.55 + beat * 0.15, arms_out: 1.0, ..still }, Face::Hurt),
            _ => (Self { turn: 1.6, lean: 0.3, arms_ahead: 1.5 + beat * 0.6, ..still }, Face::Attack),
        }
    }

    /// Returns this pose thrown back by a flash. `shock` runs from 0 (no recoil) to 1 (full recoil).
    pub fn recoiling(self, shock: f32) -> Self {
        Self {
            lean: self.lean - 0.7 * shock,
            stretch: self.stretch - 0.25 * shock,
            arms_out: self.arms_out + 1.2 * shock,
            ..self
        }
    }

    pub fn ease_towards(&mut self, target: &Self, dt: f32) {
        let pairs = [
            (&mut self.lean, target.lean),
            (&mut self.tilt, target.tilt),
            (&mut self.turn, target.turn),
            (&mut self.lift, target.lift),
            (&mut self.stretch, target.stretch),
            (&mut self.arms_out, target.arms_out),
            (&mut self.arms_ahead, target.arms_ahead),
        ];
        for (value, target) in pairs {
            approach(value, target, 18.0, dt);
        }
    }
}
