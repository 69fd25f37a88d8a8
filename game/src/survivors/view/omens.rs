//! Marked ground. It is the one thing in the game that is dark red with a bright edge, and no crowd hides that edge.

use super::{Moment, Ripples, Shot, OVER_HEADS, SPARKS};
use crate::effects::{Burst, Mark};
use fyrox::core::{algebra::Vector3, color::Color};
use rules::{
    ground::{raised, unit, Vec2},
    survivors::{Event, Omen},
};

const DANGER: Color = Color::opaque(0xff, 0x30, 0x28);
const STAIN: Color = Color::opaque(0x78, 0x00, 0x08);
const SUMMONING: Color = Color::opaque(0xc0, 0x60, 0xff);
const ERUPTION: Burst =
    Burst { mark: Mark::Blob, count: 4, radius: 0.9, speed: 6.0, seconds: 0.5, lift: 14.0, strength: 0.7 };

/// `colour` is that of the boss's magic.
pub fn show(moment: Moment, colour: Color, ripples: &mut Ripples, shot: &mut Shot) {
    moment.game.omens().for_each(|omen| draw(omen, shot));
    for event in shot.events {
        let Event::OmenFell { from, to, radius } = *event else { continue };
        let strides = ((to - from).norm() / 2.5) as u32;
        for spot in (0..=strides)
            .map(|stride| from + unit(to - from) * stride as f32 * 2.5)
            .filter(|&spot| moment.sees(spot))
        {
            let count = if strides == 0 { (radius * 4.0) as u32 } else { 1 };
            shot.sparks.burst(Burst { count, speed: 3.0 * radius, ..ERUPTION }, raised(spot, 0.6), colour);
            shot.sparks.burst(Burst { count, lift: 8.0, ..SPARKS }, raised(spot, 0.6), Color::WHITE);
        }
        ripples.add(from, radius, colour, 1.5);
        shot.jolt((0.12 * radius).min(0.8));
    }
}

fn draw(mut omen: Omen, shot: &mut Shot) {
    // What rushes along a lane also strikes around its end.
    omen.to += unit(omen.to - omen.from) * omen.radius;
    let (eye, share) = (shot.lens.eye, 1.0 - omen.steps_left as f32 / omen.steps.max(1) as f32);
    let (over, radius) =
        (|spot: Vec2| raised(spot, 0.1).lerp(&eye, OVER_HEADS), omen.radius * (1.0 - OVER_HEADS));
    let (from, to, ground) = (over(omen.from), over(omen.to), raised(omen.from, 0.3));
    if omen.brings.is_some() {
        shot.glow.spot(Mark::Ring(share), ground, omen.radius, SUMMONING, 1.5);
    } else if omen.from == omen.to {
        shot.glow.spot(Mark::Dot, ground, omen.radius * 1.1, STAIN, 0.35 + 0.25 * share);
        shot.glow.spot(Mark::Arc(1.0), from, radius / 0.97, DANGER, 1.0);
        shot.glow.spot(Mark::Ring(share), ground, omen.radius, DANGER, 1.2);
    } else {
        // Over the hero's own spells, which may be as red.
        let along = (to - from) / 2.0;
        let across = along.cross(&Vector3::y()).normalize();
        shot.glow.quad(Mark::Bar(share), from + along, [along, across * radius], STAIN, 0.5);
        shot.glow.strip(Mark::Lane(share), [from, to], radius, DANGER, 0.7);
        // Clear of whoever makes it, who would be lost behind the edges of many.
        let from = from.lerp(&to, 0.08);
        for edge in [across * radius, -across * radius] {
            for (width, colour) in [(0.17, Color::BLACK), (0.09, DANGER), (0.03, Color::WHITE)] {
                shot.glow.strip(Mark::Bar(1.0), [from + edge, to + edge], width, colour, 1.0);
            }
        }
    }
}
