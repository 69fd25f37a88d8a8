//! Draws attack telegraphs. Nothing else is dark red with a bright edge, and no crowd hides that edge.

use super::{DrawContext, FrameState, Ripples, OVER_HEADS, SPARKS};
use crate::game_api::prelude::*;
use rules::{
    ground::unit,
    survivors::{Event, Telegraph},
};

const DANGER: Color = Color::opaque(0xff, 0x30, 0x28);
const STAIN: Color = Color::opaque(0x78, 0x00, 0x08);
const SUMMONING: Color = Color::opaque(0xc0, 0x60, 0xff);
const ERUPTION: Burst =
    Burst { mark: Mark::Blob, count: 4, radius: 0.9, speed: 6.0, seconds: 0.5, lift: 14.0, strength: 0.7 };

/// Draws the telegraphs and their impacts. `colour` is the colour of the boss's magic.
pub fn show(moment: FrameState, colour: Color, ripples: &mut Ripples, draw: &mut DrawContext) {
    moment.game.telegraphs().for_each(|telegraph| mark(telegraph, draw));
    for event in draw.events {
        let Event::TelegraphStruck { from, to, radius } = *event else { continue };
        let strides = ((to - from).norm() / 2.5) as u32;
        for spot in (0..=strides)
            .map(|stride| from + unit(to - from) * stride as f32 * 2.5)
            .filter(|&spot| moment.sees(spot))
        {
            let count = if strides == 0 { (radius * 4.0) as u32 } else { 1 };
            draw.sparks.burst(Burst { count, speed: 3.0 * radius, ..ERUPTION }, raised(spot, 0.6), colour);
            draw.sparks.burst(Burst { count, lift: 8.0, ..SPARKS }, raised(spot, 0.6), Color::WHITE);
        }
        ripples.add(from, radius, colour, 1.5);
        draw.jolt((0.12 * radius).min(0.8));
    }
}

fn mark(mut telegraph: Telegraph, draw: &mut DrawContext) {
    // A charge along a lane also hits around its end, so the lane is drawn longer.
    telegraph.to += unit(telegraph.to - telegraph.from) * telegraph.radius;
    let (eye, share) = (draw.camera.eye, 1.0 - telegraph.steps_left as f32 / telegraph.steps.max(1) as f32);
    let (over, radius) =
        (|spot: Vec2| raised(spot, 0.1).lerp(&eye, OVER_HEADS), telegraph.radius * (1.0 - OVER_HEADS));
    let (from, to, ground) = (over(telegraph.from), over(telegraph.to), raised(telegraph.from, 0.3));
    if telegraph.brings.is_some() {
        draw.glow.spot(Mark::Ring(share), ground, telegraph.radius, SUMMONING, 1.5);
    } else if telegraph.from == telegraph.to {
        draw.glow.spot(Mark::Dot, ground, telegraph.radius * 1.1, STAIN, 0.35 + 0.25 * share);
        draw.glow.spot(Mark::Arc(1.0), from, radius / 0.97, DANGER, 1.0);
        draw.glow.spot(Mark::Ring(share), ground, telegraph.radius, DANGER, 1.2);
    } else {
        // Lanes are drawn over the hero's own spells, which may be just as red.
        let along = (to - from) / 2.0;
        let across = along.cross(&Vector3::y()).normalize();
        draw.glow.quad(Mark::Bar(share), from + along, [along, across * radius], STAIN, 0.5);
        draw.glow.strip(Mark::Lane(share), [from, to], radius, DANGER, 0.7);
        // The edges start a little way out, or many lanes together would hide the attacker.
        let from = from.lerp(&to, 0.08);
        for edge in [across * radius, -across * radius] {
            for (width, colour) in [(0.17, Color::BLACK), (0.09, DANGER), (0.03, Color::WHITE)] {
                draw.glow.strip(Mark::Bar(1.0), [from + edge, to + edge], width, colour, 1.0);
            }
        }
    }
}
