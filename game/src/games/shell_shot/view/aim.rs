//! A voyage's aim guide: a ring on each creature that the pearl would reach, and where it would bounce.

use super::{DrawContext, DANGER, DEEP};
use crate::game_api::prelude::*;
use rules::{
    ground::{distance_to_circle, forward, reflected, unit},
    shell_shot::{prey_ahead, Habit, Pearl, Power, ShellShot},
};

pub fn show(game: &ShellShot, player: usize, draw: &mut DrawContext) {
    if game.dive().is_none() || game.outcome != Outcome::Running {
        return;
    }
    let (from, heading, kinds) =
        (game.oysters[player].position, forward(game.oysters[player].yaw), &game.tuning.crabs);
    let (range, strength) = (
        Pearl::range(from, heading, &game.arena, &game.tuning),
        if game.has_pearl(player) { 1.0 } else { 0.35 },
    );
    let mut met = Vec::from_iter(
        game.crabs.iter().filter(|crab| !crab.is_buried(&kinds[crab.kind])).filter_map(|crab| {
            let distance = distance_to_circle(
                from,
                heading,
                crab.position,
                kinds[crab.kind].radius + game.tuning.pearl.radius,
            )?;
            (distance < range).then_some((distance, crab))
        }),
    );
    met.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut pierce = game.pierce(player);
    for (distance, crab) in met {
        let (kind, touch) = (&kinds[crab.kind], from + heading * distance);
        if kind.habit == Habit::Bounces {
            let mirror = reflected(heading, unit(touch - crab.position));
            return onward(
                touch,
                prey_ahead(touch, mirror, -0.3, &game.crabs, kinds).unwrap_or(mirror),
                strength,
                draw,
            );
        }
        let is_blocked = crab.blocks(kind, heading) && game.charms.count(Power::Cannonball) == 0;
        for (share, colour) in [(1.08, DEEP), (1.0, if is_blocked { DANGER } else { style::GOLD })] {
            draw.glow.spot(
                Mark::Arc(1.0),
                raised(crab.position, 0.5),
                (kind.radius + 0.5) * share,
                colour,
                strength,
            );
        }
        pierce = pierce.saturating_sub(crab.toughness);
        if is_blocked || pierce == 0 {
            return;
        }
    }
    if range < game.tuning.pearl.range && game.charms.count(Power::Rebound) > 0 {
        let touch = from + heading * range;
        onward(touch, reflected(heading, game.arena.normal_at(touch)), strength, draw);
    }
}

fn onward(from: Vec2, heading: Vec2, strength: f32, draw: &mut DrawContext) {
    for dot in 1..8 {
        for (radius, colour) in [(0.16, DEEP), (0.1, style::MINT)] {
            draw.glow.billboard(
                Mark::Dot,
                raised(from + heading * 0.7 * dot as f32, 0.3),
                radius,
                colour,
                strength,
            );
        }
    }
}
