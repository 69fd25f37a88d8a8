//! A fixed pool of short-lived particles.

use super::{Glow, Mark};
use fyrox::core::{algebra::Vector3, color::Color};
use rules::dice::Dice;

const CAPACITY: usize = 700;
const DRAG: f32 = 2.5;

/// Describes a burst of particles. Each particle varies these values by about a third.
#[derive(Clone, Copy)]
pub struct Burst {
    pub mark: Mark,
    pub count: u32,
    pub speed: f32,
    pub radius: f32,
    pub seconds: f32,
    /// Upward acceleration; negative falls.
    pub lift: f32,
    pub strength: f32,
}

struct Particle {
    look: Burst,
    colour: Color,
    position: Vector3<f32>,
    velocity: Vector3<f32>,
    age: f32,
}

pub struct Sparks {
    particles: Vec<Particle>,
    dice: Dice,
}

impl Default for Sparks {
    fn default() -> Self {
        Self { particles: Vec::with_capacity(CAPACITY), dice: Dice::new(0) }
    }
}

impl Sparks {
    pub fn burst(&mut self, burst: Burst, position: Vector3<f32>, colour: Color) {
        let dice = &mut self.dice;
        for _ in 0..(burst.count as usize).min(CAPACITY - self.particles.len()) {
            let direction = Vector3::from_fn(|_, _| dice.between(-1.0, 1.0)).cap_magnitude(1.0);
            self.particles.push(Particle {
                look: Burst {
                    radius: dice.around(burst.radius),
                    seconds: dice.around(burst.seconds),
                    ..burst
                },
                colour,
                position: position + direction * burst.radius,
                velocity: direction * dice.around(burst.speed),
                age: 0.0,
            });
        }
    }

    /// Bursts at random, `per_second` times a second on average.
    pub fn trickle(&mut self, burst: Burst, position: Vector3<f32>, colour: Color, per_second: f32, dt: f32) {
        if self.dice.between(0.0, 1.0) < per_second * dt {
            self.burst(burst, position, colour);
        }
    }

    /// Moves every particle by the same amount, to follow ground that has moved.
    pub fn shift(&mut self, by: Vector3<f32>) {
        self.particles.iter_mut().for_each(|particle| particle.position += by);
    }

    pub fn show(&mut self, glow: &mut Glow, dt: f32) {
        self.particles.retain_mut(|particle| {
            let look = particle.look;
            particle.age += dt / look.seconds;
            particle.velocity = (particle.velocity + Vector3::y() * look.lift * dt) * (-DRAG * dt).exp();
            particle.position += particle.velocity * dt;
            let strength = look.strength * (1.0 - particle.age * particle.age);
            glow.billboard(look.mark, particle.position, look.radius, particle.colour, strength);
            particle.age < 1.0
        });
    }
}
