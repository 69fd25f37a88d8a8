//! Rings that spread and fade: every explosion's mark on the ground.

use super::DrawContext;
use crate::game_api::prelude::*;

const MOST: usize = 48;
const SECONDS: f32 = 0.4;
/// Ripples are dimmed by this factor, because their light adds up and must never outshine a threat.
const FAINT: f32 = 0.55;

struct Ripple {
    at: Vec2,
    radius: f32,
    colour: Color,
    strength: f32,
    age: f32,
}

#[derive(Default)]
pub struct Ripples(Vec<Ripple>);

impl Ripples {
    pub fn add(&mut self, at: Vec2, radius: f32, colour: Color, strength: f32) {
        if self.0.len() < MOST {
            self.0.push(Ripple { at, radius, colour, strength, age: 0.0 });
        }
    }

    pub fn show(&mut self, draw: &mut DrawContext) {
        let crowding = (10.0 / self.0.len() as f32).clamp(0.4, 1.0);
        self.0.retain_mut(|Ripple { at, radius, colour, strength, age }| {
            *age += draw.frame.dt / SECONDS;
            draw.glow.spot(
                Mark::Ring(*age),
                raised(*at, 0.5),
                *radius * ease_out(*age * 1.4),
                *colour,
                crowding * *strength * (1.0 - *age) * FAINT / radius.sqrt().max(1.0),
            );
            *age < 1.0
        });
    }
}
