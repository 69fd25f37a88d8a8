//! How an actor holds themselves for each gesture.

use crate::fx::easing::{approach, ease_out};
use rules::mansion::Gesture;
use std::f32::consts::PI;

/// The parts of an actor's model of which one shows at a time.
pub const FACES: [&str; 6] = ["FaceCalm", "FaceGlad", "FaceShock", "FaceSad", "FaceCross", "FaceSly"];

#[derive(Clone, Copy)]
pub enum Mood {
    Calm,
    Glad,
    Shock,
    Sad,
    Cross,
    Sly,
}

/// Angles are in radians. Each pair is the left limb and then the right.
#[derive(Clone, Copy, Default)]
pub struct Stance {
    /// How far the whole figure has fallen forwards, and how far it is turned.
    pub topple: f32,
    pub turn: f32,
    /// As a share of the hips' height.
    pub lift: f32,
    pub lean: f32,
    pub tilt: f32,
    pub nod: f32,
    pub glance: f32,
    pub arms_ahead: [f32; 2],
    pub arms_out: [f32; 2],
    pub legs_ahead: [f32; 2],
}

impl Stance {
    /// `seconds` count from the start of the gesture.
    pub fn of(gesture: Gesture, seconds: f32) -> (Self, Mood) {
        let wave = |rate: f32| (seconds * rate).sin();
        let (slow, beat, quick) = (wave(2.0), wave(7.0), wave(15.0));
        let arms =
            |arms_ahead, arms_out| Self { arms_ahead, arms_out, lean: 0.015 * slow, ..Self::default() };
        let seated = Self { lift: -0.4, legs_ahead: [1.2, 1.1], ..arms([0.6; 2], [-0.1; 2]) };
        let sudden = ease_out(seconds / 0.35);
        match gesture {
            Gesture::Stand => {
                (Self { glance: 0.15 * wave(0.8), ..arms([0.05 * slow; 2], [0.04; 2]) }, Mood::Calm)
            }
            Gesture::Laugh => (
                Self {
                    lean: -0.22 + 0.06 * quick,
                    nod: -0.35,
                    lift: 0.02 * quick.abs(),
                    ..arms([0.7; 2], [-0.3; 2])
                },
                Mood::Glad,
            ),
            Gesture::Cheer => (
                Self { lift: 0.3 * beat.abs(), nod: -0.25, ..arms([0.2; 2], [2.5 + 0.2 * beat; 2]) },
                Mood::Glad,
            ),
            Gesture::Wave => {
                (Self { tilt: -0.08, ..arms([0.0, 0.3], [0.05, 2.4 + 0.35 * wave(10.0)]) }, Mood::Glad)
            }
            Gesture::Point => (Self { lean: 0.15, ..arms([-0.4, 1.65], [0.2, 0.0]) }, Mood::Cross),
            Gesture::Bow => (
                Self { lean: 0.9, nod: 0.2, legs_ahead: [0.0, -0.25], ..arms([0.2, 1.3], [0.9, -0.7]) },
                Mood::Glad,
            ),
            Gesture::Dance => (
                Self {
                    turn: seconds * 3.5,
                    tilt: 0.18 * beat,
                    lift: 0.12 * beat.abs(),
                    legs_ahead: [0.35 * beat, -0.35 * beat],
                    ..arms([0.4; 2], [1.6 + 0.5 * beat, 1.6 - 0.5 * beat])
                },
                Mood::Glad,
            ),
            Gesture::Gasp => (
                Self {
                    lean: -0.3,
                    lift: 0.3 * (PI * sudden).sin(),
                    ..arms([1.4; 2], [1.2 + 0.05 * wave(30.0); 2])
                },
                Mood::Shock,
            ),
            Gesture::Weep => {
                (Self { lean: 0.25 + 0.04 * quick, nod: 0.3, ..arms([2.2; 2], [-0.1; 2]) }, Mood::Sad)
            }
            Gesture::Scold => (
                Self { lean: 0.25 + 0.05 * quick, ..arms([-0.5, 2.0 + 0.35 * quick], [0.6, 0.1]) },
                Mood::Cross,
            ),
            Gesture::Think => (
                Self { nod: -0.2, tilt: 0.08, glance: 0.35 * slow, ..arms([0.7, 2.1], [-0.6, -0.55]) },
                Mood::Sad,
            ),
            Gesture::Shrug => {
                (Self { lean: -0.1, tilt: 0.12, lift: 0.03, ..arms([0.6; 2], [1.1; 2]) }, Mood::Sly)
            }
            Gesture::Whisper => (
                Self { lean: 0.35, tilt: 0.18, glance: 0.3 * wave(3.0), ..arms([-0.4, 2.3], [0.2, -0.2]) },
                Mood::Sly,
            ),
            Gesture::Sneak => (
                Self {
                    lean: 0.45,
                    nod: -0.35,
                    lift: -0.05,
                    glance: 0.6 * wave(3.0),
                    ..arms([1.6, 1.4], [0.15; 2])
                },
                Mood::Sly,
            ),
            Gesture::Crouch => (
                Self { lean: 0.6, nod: -0.4, lift: -0.5, legs_ahead: [1.1; 2], ..arms([2.6; 2], [0.1; 2]) },
                Mood::Shock,
            ),
            Gesture::Peer => (
                Self { lean: 0.5, nod: -0.45, turn: 0.4 * slow, ..arms([-0.3, 2.7], [0.3, -0.3]) },
                Mood::Calm,
            ),
            Gesture::Take => (
                Self {
                    lean: 0.55,
                    nod: -0.2,
                    legs_ahead: [-0.6, 0.1],
                    glance: 0.5 * wave(5.0),
                    ..arms([-0.6, 2.0], [0.5, 0.0])
                },
                Mood::Sly,
            ),
            Gesture::Offer => (Self { lean: 0.2, ..arms([1.6; 2], [-0.2; 2]) }, Mood::Glad),
            Gesture::Throw => {
                let swing = ease_out((seconds - 0.5) / 0.3);
                (
                    Self {
                        lean: -0.3 + 0.7 * swing,
                        legs_ahead: [0.35, -0.35],
                        ..arms([0.9 - 1.4 * swing, 3.5 - 1.6 * swing], [0.4, 0.3])
                    },
                    Mood::Cross,
                )
            }
            Gesture::Eat => (
                Self {
                    lean: -0.15,
                    nod: -0.25 + 0.1 * quick,
                    ..arms([0.5, 2.1 + 0.35 * beat], [-0.3, -0.4])
                },
                Mood::Glad,
            ),
            Gesture::Work => (
                Self {
                    lean: 0.4,
                    turn: 0.15 * beat,
                    nod: 0.15,
                    ..arms([1.2 + 0.4 * beat, 1.2 - 0.4 * beat], [-0.15; 2])
                },
                Mood::Calm,
            ),
            Gesture::Read => {
                (Self { nod: 0.3, glance: 0.15 * wave(4.0), ..arms([1.35; 2], [-0.35; 2]) }, Mood::Calm)
            }
            Gesture::Conduct => (
                Self {
                    tilt: 0.14 * beat,
                    lift: 0.05 * beat.abs(),
                    ..arms([1.7 + 0.5 * quick; 2], [0.7 + 0.6 * beat; 2])
                },
                Mood::Cross,
            ),
            Gesture::Pose => (
                Self {
                    lean: -0.15,
                    nod: -0.25,
                    glance: 0.35,
                    legs_ahead: [0.25, 0.0],
                    ..arms([0.9, 0.3], [-0.7, 2.0])
                },
                Mood::Sly,
            ),
            Gesture::Kneel => {
                (Self { lift: -0.42, legs_ahead: [1.0, -1.1], ..arms([1.2; 2], [0.35; 2]) }, Mood::Sad)
            }
            Gesture::Sit => (seated, Mood::Calm),
            Gesture::Sleep => (Self { lean: 0.3 + 0.06 * slow, tilt: 0.2, nod: 0.7, ..seated }, Mood::Calm),
            Gesture::Sneeze if seconds < 0.7 => {
                (Self { lean: -0.6 * seconds, nod: -0.6, ..arms([0.5; 2], [0.7; 2]) }, Mood::Shock)
            }
            Gesture::Sneeze => {
                (Self { lean: 0.8, nod: 0.2, lift: 0.1, ..arms([-0.7; 2], [0.9; 2]) }, Mood::Cross)
            }
            Gesture::Trip => (
                Self {
                    topple: 0.75 * sudden + 0.08 * beat,
                    lift: 0.15,
                    nod: -0.7,
                    legs_ahead: [0.5, -0.8],
                    ..arms([2.2 + 0.9 * quick, 2.2 - 0.9 * quick], [0.6; 2])
                },
                Mood::Shock,
            ),
            Gesture::Faint => (
                Self {
                    topple: -1.4 * (seconds / 0.7).min(1.0).powi(2),
                    lift: 0.15,
                    ..arms([0.2, 2.6], [1.2, -0.2])
                },
                Mood::Shock,
            ),
            Gesture::Hug => {
                (Self { lean: 0.18, tilt: 0.1 * slow, glance: 0.4, ..arms([1.5; 2], [0.2; 2]) }, Mood::Glad)
            }
        }
    }

    /// Adds a walk. `stride` is its phase, and `pace` runs from 0 to 1.
    pub fn walking(mut self, stride: f32, pace: f32, swings_arms: bool) -> Self {
        let swing = stride.sin() * (0.35 + 0.3 * pace);
        self.legs_ahead = [swing, -swing];
        self.lift = self.lift.max(-0.1) + stride.cos().abs() * (0.03 + 0.07 * pace);
        self.lean += 0.25 * pace;
        self.tilt += 0.05 * stride.sin();
        if swings_arms {
            self.arms_ahead = [-swing, swing];
        }
        self
    }

    /// Adds the nods of speech, and a hand to go with them if it is free.
    pub fn talking(mut self, seconds: f32, has_a_hand: bool) -> Self {
        self.nod += 0.09 * (seconds * 11.0).sin();
        if has_a_hand {
            (self.arms_ahead[0], self.arms_out[0]) = (0.9 + 0.3 * (seconds * 5.0).sin(), 0.35);
        }
        self
    }

    fn angles(&mut self) -> impl Iterator<Item = &mut f32> {
        let own = [
            &mut self.topple,
            &mut self.lift,
            &mut self.lean,
            &mut self.tilt,
            &mut self.nod,
            &mut self.glance,
        ];
        own.into_iter().chain(&mut self.arms_ahead).chain(&mut self.arms_out).chain(&mut self.legs_ahead)
    }

    pub fn ease_towards(&mut self, mut target: Self, dt: f32) {
        self.angles().zip(target.angles()).for_each(|(angle, target)| _ = approach(angle, *target, 16.0, dt));
    }
}
