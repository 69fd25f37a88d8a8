//! Damage numbers that float up. They are quads of the one glowing mesh, not widgets.

use super::{DrawContext, FrameState, OVER_HEADS};
use crate::game_api::prelude::*;
use rules::survivors::Event;

/// The most numbers shown at once, since more would hide the horde. The oldest is dropped first.
const MOST: usize = 40;
const SECONDS: f32 = 0.6;
/// A hit within this many metres of a recent number is added to it, instead of covering it.
const SUMMING_REACH: f32 = 1.7;
/// `SUMMING_REACH` grows by this much per number shown, so heavy fighting shows a few large sums.
const REACH_PER_NUMBER: f32 = 0.22;
/// The numbers' colours. None is bright enough for its bloom to cover its outline.
const PLAIN: Color = Color::opaque(0xd8, 0xd8, 0xd8);
const CRITICAL: Color = Color::opaque(0xff, 0xc4, 0x30);
const BLUNTED: Color = Color::opaque(0x88, 0x88, 0x98);

struct Number {
    at: Vec2,
    value: f32,
    colour: Color,
    size: f32,
    age: f32,
}

#[derive(Default)]
pub struct Numbers(Vec<Number>);

impl Numbers {
    pub fn show(&mut self, moment: FrameState, draw: &mut DrawContext) {
        for event in draw.events {
            match *event {
                Event::Struck { at, damage, is_blunted: true, .. } => self.add(at, damage, BLUNTED, 0.24),
                Event::Struck { at, damage, is_critical: true, .. } => self.add(at, damage, CRITICAL, 0.38),
                Event::Struck { at, damage, .. } => self.add(at, damage, PLAIN, 0.28),
                Event::Hurt { damage, hero } => self.add(moment.hero(hero), damage, style::ALARM, 0.55),
                _ => {}
            }
        }
        self.0.retain_mut(|number| {
            number.age += draw.frame.dt / SECONDS;

            let place =
                raised(number.at, 1.8 + 1.6 * ease_out(number.age)).lerp(&draw.camera.eye, OVER_HEADS);
            let (size, opacity) = (
                number.size * draw.accessibility.text_size * pop(number.age * SECONDS),
                (4.0 * (1.0 - number.age)).min(1.0),
            );
            draw.glow.number(number.value.round().max(1.0) as u32, place, size, number.colour, opacity);
            number.age < 1.0
        });
    }

    fn add(&mut self, at: Vec2, value: f32, colour: Color, size: f32) {
        let reach = SUMMING_REACH + REACH_PER_NUMBER * self.0.len() as f32;
        let is_hurt = |colour| colour == style::ALARM;
        let near = self.0.iter_mut().find(|other| {
            other.age < 0.5 && is_hurt(other.colour) == is_hurt(colour) && (other.at - at).norm() < reach
        });
        if let Some(near) = near {
            near.value += value;
            if size > near.size {
                (near.colour, near.size) = (colour, size);
            }
            return;
        }
        if self.0.len() == MOST {
            self.0.remove(0);
        }
        self.0.push(Number { at, value, colour, size, age: 0.0 });
    }
}
