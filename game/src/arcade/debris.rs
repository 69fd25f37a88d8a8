//! Solid bits that fly from whatever breaks, tumble, bounce and shrink away.

use crate::{
    fx::{Crowd, Pose},
    game_api::prelude::*,
};
use rules::dice::Dice;

const CAPACITY: usize = 250;
const BOUNCE: f32 = 0.4;

struct Bit {
    pose: Pose,
    velocity: Vector3<f32>,
    spin: Vector3<f32>,
    seconds_left: f32,
}

pub struct Debris {
    crowd: Crowd,
    bits: Vec<Bit>,
    gravity: f32,
    drag: f32,
    size: f32,
    dice: Dice,
}

impl Debris {
    /// `drag` is roughly the share of speed that a bit loses each second. `size` scales the bits.
    pub fn new(crowd: Crowd, gravity: f32, drag: f32, size: f32) -> Self {
        Self { crowd, bits: Vec::with_capacity(CAPACITY), gravity, drag, size, dice: Dice::new(1) }
    }

    /// Spawns bits at random places in a box, moving at `push` plus a random velocity.
    pub fn scatter(
        &mut self,
        count: u32,
        [middle, half_size]: [Vector3<f32>; 2],
        push: Vector3<f32>,
        tint: Color,
        glow: f32,
    ) {
        let dice = &mut self.dice;
        for _ in 0..(count as usize).min(CAPACITY - self.bits.len()) {
            let [place, way, spin] = [(); 3].map(|()| Vector3::from_fn(|_, _| dice.between(-1.0, 1.0)));
            let scale = Vector3::repeat(self.size * dice.between(0.6, 1.5));
            self.bits.push(Bit {
                pose: Pose { scale, tint, glow, ..Pose::at(middle + place.component_mul(&half_size)) },
                velocity: push * dice.around(1.0) + way * 4.5 + Vector3::y() * 4.0,
                spin: spin * 12.0,
                seconds_left: dice.around(1.3),
            });
        }
    }

    /// Moves every bit by the same amount, to follow ground that has moved.
    pub fn shift(&mut self, by: Vector3<f32>) {
        self.bits.iter_mut().for_each(|bit| bit.pose.position += by);
    }

    pub fn show(&mut self, graph: &mut Graph, dt: f32) -> GameResult {
        self.bits.retain_mut(|Bit { pose, velocity, spin, seconds_left }| {
            *velocity = (*velocity - Vector3::y() * self.gravity * dt) * (-self.drag * dt).exp();
            pose.position += *velocity * dt;
            if pose.position.y < 0.1 && velocity.y < 0.0 {
                (pose.position.y, velocity.y) = (0.1, -velocity.y);
                (*velocity, *spin) = (*velocity * BOUNCE, *spin * BOUNCE);
            }
            pose.rotation = UnitQuaternion::from_scaled_axis(*spin * dt) * pose.rotation;
            *seconds_left -= dt;
            self.crowd.add(Pose { scale: pose.scale * (*seconds_left / 0.4).clamp(0.0, 1.0), ..*pose });
            *seconds_left > 0.0
        });
        self.crowd.present(graph)
    }
}
