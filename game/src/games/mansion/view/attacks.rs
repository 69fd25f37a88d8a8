//! Draws floor marks that show exactly where an attack will hurt, and the attacks' shock waves.

use super::{ghosts::Ghosts, DrawContext};
use crate::game_api::prelude::*;
use rules::{
    ground::{forward, right, unit, yaw_of},
    mansion::{Event, Ghost, GhostKind, Hazard, Phase, Shape, Zone},
};
use std::f32::consts::TAU;

/// Marks are drawn this many metres above the floor, so that rugs do not hide them.
const MARK_HEIGHT: f32 = 0.05;
const FENCE_HEIGHT: f32 = 1.5;
const WAVE_HEIGHT: f32 = 1.1;
const GAP_MARK: f32 = 2.5;
const WAVE_SEGMENTS: u32 = 40;
const BLAST: Burst =
    Burst { mark: Mark::Star, count: 40, speed: 3.0, radius: 0.16, seconds: 0.7, lift: 7.0, strength: 1.0 };

pub fn show(draw: &mut DrawContext, ghosts: &Ghosts) {
    let mansion = draw.mansion;
    let floor = |room: usize, spot| mansion.level.rooms[room].floor_at(spot) + MARK_HEIGHT;
    for (ghost, puppet) in mansion.ghosts.iter().zip(&ghosts.0).filter(|(ghost, _)| {
        ghost.phase.is_attacking()
            && !matches!(
                (ghost.phase, ghost.kind),
                (Phase::Lunging, GhostKind::Conductor | GhostKind::Bolter)
            )
    }) {
        mark(ghost, puppet.position.xz(), floor(ghost.room, ghost.aim), draw);
    }
    for event in draw.events {
        let &Event::Attacked { ghost: index } = event else { continue };
        let ghost = &mansion.ghosts[index];
        let spot = match ghost.kind {
            GhostKind::Blinker => ghost.aim,
            GhostKind::Slammer => ghost.spot(),
            _ => continue,
        };
        draw.sparks.burst(BLAST, raised(spot, floor(ghost.room, spot) + 0.3), *ghosts.0[index].script.colour);
    }
    for hazard in mansion.hazards.iter().filter(|hazard| matches!(hazard.shape, Shape::Beam { .. })) {
        let on_floor = |spot| raised(spot, floor(hazard.room, hazard.origin.xz()));
        // The beam leaves a wake, which shows the way that it turns.
        for wake in 0..5u8 {
            let ends =
                [hazard.origin.xz(), hazard.tip(-STEP * (1.0 - draw.frame.blend + 2.0 * f32::from(wake)))]
                    .map(on_floor);
            Fence { height: 2.2, colour: style::ALARM, strength: 0.9 / f32::from(1 + wake * wake) }
                .between(ends, draw);
            draw.glow.strip(Mark::Solid, ends, hazard.radius / 2.0, style::ALARM, 0.6 / f32::from(1 + wake));
        }
    }
    for hazard in mansion
        .hazards
        .iter()
        .filter(|hazard| matches!(hazard.shape, Shape::Stave { .. }) && hazard.travelled > 0.0)
    {
        stave(hazard, floor(hazard.room, hazard.origin.xz()), draw);
    }
    // A barrel comes low and from the side, so its way stays marked until it has passed.
    for hazard in &mansion.hazards {
        let Shape::Barrel { direction } = hazard.shape else { continue };
        let ends =
            [hazard.travelled.max(0.0), hazard.reach].map(|along| hazard.origin.xz() + direction * along);
        let fence = Fence { height: FENCE_HEIGHT, colour: style::ALARM, strength: 0.4 };
        lane(ends, hazard.radius, floor(hazard.room, ends[0]), 1.0, &fence, draw);
    }
    for hazard in mansion.hazards.iter().filter(|hazard| hazard.shape.lands()) {
        let (spot, fall) = (hazard.origin.xz(), hazard.travelled / hazard.reach);
        Fence { height: FENCE_HEIGHT * fall, colour: style::ALARM, strength: 0.5 * fall }.around(
            raised(spot, floor(hazard.room, spot)),
            hazard.radius,
            draw,
        );
    }
    for hazard in mansion.hazards.iter().filter(|hazard| hazard.shape == Shape::Wave) {
        let radius = hazard.travelled - (1.0 - draw.frame.blend) * hazard.speed * STEP;
        let colour = hazard.ghost.map_or(style::ALARM, |ghost| *ghosts.0[ghost].script.colour);
        let strength = ((hazard.reach - radius) * 2.0).min(1.0);
        Fence { height: WAVE_HEIGHT, colour, strength }.around(
            raised(hazard.origin.xz(), floor(hazard.room, hazard.origin.xz())),
            radius,
            draw,
        );
    }
}

/// A ring of five lines with notes on them, which stop short of the gap.
fn stave(hazard: &Hazard, floor: f32, draw: &mut DrawContext) {
    let radius = hazard.travelled - (1.0 - draw.frame.blend) * hazard.speed * STEP;
    let rim =
        |segment: u32| hazard.origin.xz() + forward(segment as f32 / WAVE_SEGMENTS as f32 * TAU) * radius;
    let (fading, middle) = (((hazard.reach - radius) * 2.0).min(1.0), hazard.origin.xz());
    if let Shape::Stave { gap } = hazard.shape {
        // The way through is marked ahead of the ring, so that there is time to get there.
        let way = [radius, radius + GAP_MARK].map(|along| raised(middle + forward(gap) * along, floor));
        draw.glow.strip(Mark::Solid, way, 0.25 * radius, style::MINT, 0.25 * fading);
        let posts = [-0.3, 0.3].map(|aside| raised(middle + forward(gap + aside) * radius, floor));
        Fence { height: FENCE_HEIGHT, colour: style::MINT, strength: 0.7 * fading }.between(posts, draw);
    }
    for segment in
        (0..WAVE_SEGMENTS).filter(|&segment| !hazard.is_in_the_gap((rim(segment) + rim(segment + 1)) / 2.0))
    {
        let [from, to] = [segment, segment + 1].map(|end| raised(rim(end), floor));
        // The far side would show through the gap.
        let strength = fading
            * (0.45 + 0.55 * unit(from.xz() - middle).dot(&unit(draw.vantage.eye.xz() - middle))).max(0.1);
        let line = |number: u32| (from + to) / 2.0 + Vec3::y() * (0.6 + 0.2 * number as f32);
        Fence { height: 0.6, colour: style::ALARM, strength: 0.5 * strength }.between([from, to], draw);
        for number in 0..5 {
            draw.glow.quad(
                Mark::Solid,
                line(number),
                [(to - from) / 2.0, Vec3::y() * 0.012],
                style::ALARM,
                strength,
            );
        }
        if segment % 2 == 0 {
            let note = line(segment * 7 % 5);
            draw.glow.billboard(Mark::Dot, note, 0.09, style::GOLD, strength);
            draw.glow.quad(
                Mark::Solid,
                note + Vec3::y() * 0.2,
                [(to - from).normalize() * 0.012, Vec3::y() * 0.2],
                style::GOLD,
                strength,
            );
        }
    }
}

fn mark(ghost: &Ghost, spot: Vec2, floor: f32, draw: &mut DrawContext) {
    let attack = draw.mansion.tuning.ghost(ghost.kind);
    let fill = if ghost.phase == Phase::WindingUp { ghost.progress() } else { 1.0 };
    let strength = 0.35 + 0.5 * fill;
    // The player cannot see a mark under their own feet, so each mark also has a rising fence of light.
    let fence =
        Fence { height: FENCE_HEIGHT * (0.4 + 0.6 * fill), colour: style::ALARM, strength: strength * 0.6 };
    match Zone::of(ghost.kind, spot, ghost.aim, attack) {
        Zone::Circle { middle, radius } => {
            let axes = [Vector3::x() * radius, Vector3::z() * radius];
            draw.glow.quad(Mark::Ring(fill), raised(middle, floor), axes, style::ALARM, strength);
            fence.around(raised(middle, floor), radius, draw);
        }
        Zone::Lane { from, to, half_width } => lane([from, to], half_width, floor, fill, &fence, draw),
    }
}

fn lane(
    [from, to]: [Vec2; 2],
    half_width: f32,
    floor: f32,
    fill: f32,
    fence: &Fence,
    draw: &mut DrawContext,
) {
    let ends = [from, to + unit(to - from) * half_width].map(|end| raised(end, floor));
    draw.glow.strip(Mark::Lane(fill), ends, half_width, style::ALARM, 0.35 + 0.5 * fill);
    let aside = raised(right(yaw_of(to - from)) * half_width, 0.0);
    [aside, -aside].into_iter().for_each(|aside| fence.between(ends.map(|end| end + aside), draw));
}

/// A curtain of light that stands on the floor.
struct Fence {
    height: f32,
    colour: Color,
    strength: f32,
}

impl Fence {
    fn around(&self, middle: Vector3<f32>, radius: f32, draw: &mut DrawContext) {
        let rim = |segment: u32| {
            middle + raised(forward(segment as f32 / WAVE_SEGMENTS as f32 * TAU) * radius, 0.0)
        };
        (0..WAVE_SEGMENTS).for_each(|segment| self.between([rim(segment), rim(segment + 1)], draw));
    }

    fn between(&self, [from, to]: [Vector3<f32>; 2], draw: &mut DrawContext) {
        let up = Vector3::y() * self.height / 2.0;
        draw.glow.quad(
            Mark::Curtain,
            (from + to) / 2.0 + up,
            [(to - from) / 2.0, up],
            self.colour,
            self.strength,
        );
    }
}
