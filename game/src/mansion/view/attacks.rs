//! Marks on the floor that show exactly where an attack will hurt, and the waves that do.

use super::{ghosts::Ghosts, Shot};
use crate::{
    effects::{Burst, Mark},
    widgets::theme,
};
use fyrox::core::{algebra::Vector3, color::Color};
use rules::{
    ground::{forward, raised, unit, Vec2},
    mansion::{Event, Ghost, GhostKind, Phase, Shape},
    STEP,
};
use std::f32::consts::TAU;

/// Clear of the rugs.
const MARK_HEIGHT: f32 = 0.05;
const WAVE_SEGMENTS: u32 = 40;
const BLAST: Burst =
    Burst { mark: Mark::Star, count: 40, speed: 3.0, radius: 0.16, seconds: 0.7, lift: 7.0, strength: 1.0 };

pub fn show(shot: &mut Shot, ghosts: &Ghosts) {
    let mansion = shot.mansion;
    let floor = |room: usize| mansion.level.rooms[room].floor_height + MARK_HEIGHT;
    for (ghost, puppet) in
        mansion.ghosts.iter().zip(&ghosts.0).filter(|(ghost, _)| ghost.phase.is_attacking())
    {
        mark(ghost, puppet.position.xz(), floor(ghost.room), shot);
    }
    for event in shot.events {
        let &Event::Attacked { ghost: index } = event else { continue };
        let ghost = &mansion.ghosts[index];
        let spot = match ghost.kind {
            GhostKind::Blinker => ghost.aim,
            GhostKind::Slammer => ghost.spot(),
            _ => continue,
        };
        shot.sparks.burst(BLAST, raised(spot, floor(ghost.room) + 0.3), *ghosts.0[index].script.colour);
    }
    for hazard in mansion.hazards.iter().filter(|hazard| hazard.shape == Shape::Wave) {
        let radius = hazard.travelled
            - (1.0 - shot.frame.blend) * mansion.tuning.ghost(hazard.source).attack_speed * STEP;
        let source = ghosts.0.iter().find(|puppet| *puppet.script.kind == hazard.source);
        let colour = source.map_or(theme::ALARM, |puppet| *puppet.script.colour);
        let strength = ((hazard.reach - radius) * 2.0).min(1.0);
        wave(raised(hazard.origin.xz(), floor(hazard.room)), radius, colour, strength, shot);
    }
}

fn mark(ghost: &Ghost, spot: Vec2, floor: f32, shot: &mut Shot) {
    let attack = shot.mansion.tuning.ghost(ghost.kind);
    let fill = if ghost.phase == Phase::WindingUp { ghost.progress() } else { 1.0 };
    let strength = 0.35 + 0.5 * fill;
    let mut ring = |middle: Vec2, radius: f32| {
        let axes = [Vector3::x() * radius, Vector3::z() * radius];
        shot.glow.quad(Mark::Ring(fill), raised(middle, floor), axes, theme::ALARM, strength);
    };
    match ghost.kind {
        GhostKind::Blinker | GhostKind::Splitter => ring(ghost.aim, attack.attack_radius),
        GhostKind::Shy | GhostKind::Slammer => ring(spot, attack.attack_reach),
        GhostKind::Charger | GhostKind::Thrower => {
            let beyond = unit(ghost.aim - spot) * attack.attack_radius;
            let ends = [spot, ghost.aim + beyond].map(|end| raised(end, floor));
            shot.glow.strip(Mark::Lane(fill), ends, attack.attack_radius, theme::ALARM, strength);
        }
    }
}

fn wave(middle: Vector3<f32>, radius: f32, colour: Color, strength: f32, shot: &mut Shot) {
    const HALF_HEIGHT: f32 = 0.45;
    let rim = |segment: u32| {
        middle + raised(forward(segment as f32 / WAVE_SEGMENTS as f32 * TAU) * radius, HALF_HEIGHT)
    };
    for segment in 0..WAVE_SEGMENTS {
        let (from, to) = (rim(segment), rim(segment + 1));
        shot.glow.quad(
            Mark::Curtain,
            (from + to) / 2.0,
            [(to - from) / 2.0, Vector3::y() * HALF_HEIGHT],
            colour,
            strength,
        );
    }
}
