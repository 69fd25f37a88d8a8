//! Picks the bot's heading by simulating each candidate for about a second.

use super::sight::{SeenCrab, Sight};
use crate::{
    ground::{distance_to_circle, forward, turn_between, turned_towards, unit, yaw_of, Vec2},
    seconds_in,
    shell_shot::Pearl,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

const HEADINGS: u32 = 12;
/// The time step of that simulation, in seconds.
const STRIDE: f32 = 0.1;
/// The speed assumed for a crab that is standing still, in metres per second.
const GUESSED_SPEED: f32 = 2.0;
const TARGETS_WEIGHED: usize = 16;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct Course {
    pub yaw: f32,
    pub thrusts: bool,
}

/// Counts the crabs that a pearl fired along `yaw` would hit. `care` multiplies their width.
pub(super) fn hits(sight: &Sight, yaw: f32, care: f32) -> u32 {
    let (from, heading, pearl) = (sight.oyster.position, forward(yaw), &sight.tuning.pearl);
    let range = Pearl::range(from, heading, sight.arena, sight.tuning);
    let open = sight
        .crabs
        .iter()
        .filter(|crab| crab.is_prey && crab.shield.is_none_or(|shield| shield.dot(&heading) >= -0.45));
    let met = open.filter(|crab| {
        distance_to_circle(from, heading, led(sight, crab), (crab.radius + pearl.radius) * care)
            .is_some_and(|distance| distance < range)
    });
    (met.count() as u32).min(sight.growth.pierce)
}

/// Where a crab will be when a pearl gets to it.
fn led(sight: &Sight, crab: &SeenCrab) -> Vec2 {
    crab.position + crab.velocity * (crab.position - sight.oyster.position).norm() / sight.tuning.pearl.speed
}

/// The yaw of the best shot, and how many crabs it would break.
pub(super) fn best_shot(sight: &Sight) -> Option<(f32, u32)> {
    let mut ways: Vec<Vec2> =
        sight.crabs.iter().map(|crab| led(sight, crab) - sight.oyster.position).collect();
    ways.sort_by(|a, b| a.norm_squared().total_cmp(&b.norm_squared()));
    let shots =
        ways.into_iter().take(TARGETS_WEIGHED).map(|way| (yaw_of(way), hits(sight, yaw_of(way), 0.85)));
    let worth = |&(yaw, hits): &(f32, u32)| hits as f32 - 0.3 * turn_between(sight.oyster.yaw, yaw).abs();
    shots.filter(|shot| shot.1 > 0).max_by(|a, b| worth(a).total_cmp(&worth(b)))
}

pub(super) fn choose(sight: &Sight, foresight: f32) -> Course {
    let is_nearly_ready = seconds_in(sight.oyster.reload.0) < 0.7;
    let shot = best_shot(sight).filter(|_| is_nearly_ready).into_iter();
    let aims = shot.flat_map(|(yaw, hits)| {
        [true, false].map(|thrusts| (Course { yaw, thrusts }, 5.0 + 6.0 * hits as f32))
    });
    let headings = (0..HEADINGS).map(|index| sight.oyster.yaw + TAU * index as f32 / HEADINGS as f32);
    let moves = headings.flat_map(|yaw| [true, false].map(|thrusts| (Course { yaw, thrusts }, 0.0)));
    // A dive ends only when all are gone, so there it counts on its shot. Otherwise it would flee a pursuer for ever.
    let counts_on = |reward: f32| reward > 0.0 && sight.is_hunting;
    let costs = moves
        .chain(aims)
        .map(|(course, reward)| (course, cost(sight, course, foresight, counts_on(reward)) - reward));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map_or_else(Course::default, |best| best.0)
}

fn cost(sight: &Sight, course: Course, foresight: f32, mut shoots: bool) -> f32 {
    let (figures, growth) = (&sight.tuning.oyster, sight.growth);
    let (mut spot, mut velocity, mut yaw) = (sight.oyster.position, sight.oyster.velocity, sight.oyster.yaw);
    let mut crabs = sight.crabs.clone();
    let mut cost = 0.15 * turn_between(yaw, course.yaw).abs();
    let strides = (foresight / STRIDE) as u32;
    for stride in 1..=strides {
        let seconds = stride as f32 * STRIDE;
        yaw = turned_towards(yaw, course.yaw, 0.85 * figures.turn_rate.to_radians() * STRIDE);
        let effort = if course.thrusts && is_lined_up(yaw, course.yaw) { 1.0 } else { figures.creep };
        let force = forward(yaw) * growth.thrust * effort + sight.arena.flow_at(spot) * growth.damping;
        velocity =
            ((velocity + force * STRIDE) / (1.0 + growth.damping * STRIDE)).cap_magnitude(figures.top_speed);
        let moved = sight.arena.pushed_clear(spot + velocity * STRIDE, figures.radius);
        (velocity, spot) = ((moved - spot) / STRIDE, moved);

        if shoots
            && turn_between(yaw, course.yaw).abs() < 0.1
            && seconds > seconds_in(sight.oyster.reload.0) + STRIDE
        {
            let is_struck = |crab: &SeenCrab| {
                crab.is_frail
                    && distance_to_circle(
                        spot,
                        forward(yaw),
                        crab.position,
                        crab.radius + sight.tuning.pearl.radius,
                    )
                    .is_some()
            };
            crabs.extract_if(.., |crab| is_struck(crab)).take(growth.pierce as usize).for_each(drop);
            shoots = false;
        }

        let urgency = 1.0 - 0.7 * stride as f32 / strides as f32;
        let is_safe = seconds < seconds_in(sight.oyster.grace);
        let struck = sight.telegraphs.iter().filter(|mark| {
            let lands = seconds_in(mark.steps_left);
            seconds > lands.min(foresight) - 0.25
                && seconds < lands + 0.35
                && mark.gap_to(spot) < figures.radius + 0.3
        });
        let shot = sight.bubbles.iter().filter(|bubble| {
            (bubble.position + bubble.velocity * seconds - spot).norm() < figures.radius + 0.55
        });
        cost += urgency * 50.0 * (struck.count() + shot.count()) as f32 * f32::from(!is_safe);
        for crab in &mut crabs {
            if seconds > crab.still_for {
                let speed = if crab.still_for > 0.0 { GUESSED_SPEED } else { crab.velocity.norm() };
                crab.position += crab.dash.unwrap_or(unit(spot - crab.position) * speed) * STRIDE;
            }
            let gap = (crab.position - spot).norm() - crab.radius - figures.radius;
            let is_touched = gap < 0.15 && !is_safe && seconds > crab.still_for;
            cost += urgency * (60.0 * f32::from(is_touched) + 1.2 / (gap.max(0.0) + 0.6).powi(2));
        }
    }
    // Open water leaves a way out, and a corner does not.
    let to_bounds = (spot - sight.arena.min).inf(&(sight.arena.max - spot));
    cost += to_bounds.iter().map(|gap| 0.25 * (3.5 - gap).max(0.0).powi(2)).sum::<f32>();
    cost += stalking(sight, spot)
        + sight.friend.map_or(0.0, |friend| 2.5 * ((friend - spot).norm() - 1.5).max(0.0));
    let craving = if sight.oyster.shells < figures.shells { 1.5 } else { 0.6 };
    cost + craving * sight.shells.iter().map(|shell| (shell - spot).norm()).reduce(f32::min).unwrap_or(0.0)
}

/// On a voyage or in a duel, the cost of being where no shot can be had: far from all prey, or in front of its shield.
fn stalking(sight: &Sight, spot: Vec2) -> f32 {
    let detours = sight.crabs.iter().filter(|crab| crab.is_prey && sight.is_hunting).map(|crab| {
        let (way, distance) = (unit(crab.position - spot), (crab.position - spot).norm());
        let is_hidden = sight.arena.clear_run(spot, way, 0.0) < distance - crab.radius;
        0.5 * (distance - 8.0).max(0.0)
            + 2.0 * f32::from(is_hidden)
            + crab.shield.map_or(0.0, |shield| 3.0 * (1.0 - shield.dot(&way)))
    });
    detours.reduce(f32::min).unwrap_or(0.0)
}

/// Whether thrust would push roughly the wanted way.
pub(super) fn is_lined_up(yaw: f32, wanted: f32) -> bool {
    turn_between(yaw, wanted).abs() < 1.1
}
