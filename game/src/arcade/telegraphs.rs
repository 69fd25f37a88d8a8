//! Draws what warns of an attack. Nothing else is dark red with a bright edge, and no crowd hides that edge.

use super::DrawContext;
use crate::game_api::prelude::*;
use rules::{boss::Telegraph, ground::unit};
use strum::VariantArray;

/// Things that the crowd must not hide are drawn this fraction of the way to the camera, and that much
/// smaller. They look the same, but are in front of every enemy.
pub const OVER_HEADS: f32 = 0.14;
const DANGER: Color = Color::opaque(0xff, 0x30, 0x28);
const STAIN: Color = Color::opaque(0x78, 0x00, 0x08);
const SUMMONING: Color = Color::opaque(0xc0, 0x60, 0xff);
const ERUPTION: Burst =
    Burst { mark: Mark::Blob, count: 4, radius: 0.9, speed: 6.0, seconds: 0.5, lift: 14.0, strength: 0.7 };

/// `boss` is its position and radius. Its spokes start at its rim, or together they would hide it.
pub fn mark<Event, Cue>(
    mut telegraph: Telegraph,
    boss: Option<(Vec2, f32)>,
    draw: &mut DrawContext<Event, Cue>,
) {
    let body =
        boss.filter(|&(at, radius)| telegraph.radius < radius && (telegraph.from - at).norm() < radius);
    telegraph.from += unit(telegraph.to - telegraph.from) * body.map_or(0.0, |body| body.1);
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
        // Lanes are drawn over the player's own effects, which may be just as red.
        let along = (to - from) / 2.0;
        let across = along.cross(&Vector3::y()).normalize();
        draw.glow.quad(Mark::Bar(share), from + along, [along, across * radius], STAIN, 0.5);
        draw.glow.strip(Mark::Lane(share), [from, to], radius, DANGER, 0.7);
        for edge in [across * radius, -across * radius] {
            for (width, colour) in [(0.17, Color::BLACK), (0.09, DANGER), (0.03, Color::WHITE)] {
                draw.glow.strip(Mark::Bar(1.0), [from + edge, to + edge], width, colour, 1.0);
            }
        }
    }
}

/// Shows a telegraph striking the ground between two points.
pub fn erupt<Event, Cue: VariantArray + AsRef<str> + Copy + PartialEq>(
    [from, to]: [Vec2; 2],
    radius: f32,
    colour: Color,
    draw: &mut DrawContext<Event, Cue>,
) {
    let strides = (((to - from).norm() / 2.5) as u32).min(8);
    let count = if strides == 0 { (radius * 4.0) as u32 } else { 1 };
    for spot in (0..=strides).map(|stride| raised(from + unit(to - from) * stride as f32 * 2.5, 0.6)) {
        draw.sparks.burst(Burst { count, speed: 3.0 * radius, ..ERUPTION }, spot, colour);
        draw.sparks.burst(
            Burst { mark: Mark::Star, count, radius: 0.3, lift: 8.0, ..ERUPTION },
            spot,
            Color::WHITE,
        );
    }
    draw.jolt((0.12 * radius).min(0.8));
}

/// Draws an enemy's shot as a dot that shows on any ground.
pub fn shot<Event, Cue>(place: Vec3, radius: f32, colour: Color, draw: &mut DrawContext<Event, Cue>) {
    for (share, colour) in [(1.75, Color::BLACK), (1.4, colour), (0.6, Color::WHITE)] {
        draw.glow.billboard(Mark::Dot, place.lerp(&draw.camera.eye, OVER_HEADS), radius * share, colour, 1.0);
    }
}
