//! Dead enemies in a horde game: each flashes, falls over backwards and shrinks away.

use crate::{fx::Pose, game_api::prelude::*};

const MOST: usize = 160;

pub fn turned_to(facing: Vec2) -> UnitQuaternion<f32> {
    UnitQuaternion::from_axis_angle(&Vector3::y_axis(), facing.x.atan2(facing.y))
}

pub struct Corpses {
    /// Each corpse's model index, its pose at death, and the progress of its fall from 0 to 1.
    bodies: Vec<(usize, Pose, f32)>,
    seconds: f32,
}

impl Corpses {
    pub fn new(seconds: f32) -> Self {
        Self { bodies: Vec::with_capacity(MOST), seconds }
    }

    pub fn add(&mut self, look: usize, pose: Pose) {
        if self.bodies.len() < MOST {
            self.bodies.push((look, pose, 0.0));
        }
    }

    /// Moves every corpse by the same amount, to follow ground that has moved.
    pub fn shift(&mut self, by: Vector3<f32>) {
        self.bodies.iter_mut().for_each(|(_, pose, _)| pose.position += by);
    }

    pub fn show(&mut self, dt: f32, mut draw: impl FnMut(usize, Pose)) {
        self.bodies.retain_mut(|(look, pose, age)| {
            *age += dt / self.seconds;
            let rotation =
                pose.rotation * UnitQuaternion::from_euler_angles(-1.4 * ease_out(*age * 1.5), 0.0, 0.0);
            let (scale, flash) =
                (pose.scale * 1.1 * (1.0 - age.powi(3)).max(0.0), (1.0 - *age * 3.0).max(-0.5));
            draw(*look, Pose { rotation, scale, flash, ..*pose });
            *age < 1.0
        });
    }
}
