//! Proves a stretch of corridor fair by finding the moves that get through it.
//!
//! It searches depth first over eight-way moves, each held for a tenth of a second, with the game's
//! own movement and touching. So a way that it finds can be played as it is.

use super::{
    field::side_room,
    lookahead::{self, Lookahead, Trial, EIGHT_WAYS, SIDEWAYS},
    pair_solver,
    pattern::Deal,
    Colour, PathLight, PathLightTuning, Pattern, Primary, Runners, Slots, What,
};
use crate::{ground::Vec2, AllActions, Difficulty, STEP};
use std::{collections::HashSet, iter::repeat_n};
use strum::VariantArray;

/// Steps for which each move is held.
const STRIDE: usize = 6;
/// A search that needs more trials than this counts as failed.
const MOST_TRIALS: usize = 200_000;

/// A way of entering a pattern from which there is no way through it.
#[derive(Clone, Copy, Debug)]
pub struct Trap {
    pub slots: Slots,
    /// Metres to the right of the corridor's middle.
    pub across: f32,
    pub wall: Colour,
}

/// The actions that take a run through its next full block, one for each step.
pub fn way_through(game: &PathLight) -> Option<Vec<AllActions>> {
    let wall = game.next_full_block()?;
    let steps = steps_for(wall.ahead(game.scrolled), game.speed_in(0));
    let things = game.things.iter().copied().take_while(|thing| thing.along <= wall.along);
    let speeds = (0..steps).map(|step| game.speed_in(step as u32));
    let lookahead = Lookahead::new(things, game.scrolled, speeds, game.dungeon.width, game.runner_figures());
    let ways = solve(&lookahead, Trial::new(game.runners, game.slots))?;
    Some(
        ways.into_iter()
            .flat_map(|ways| repeat_n(ways.into_iter().map(lookahead::actions).collect(), STRIDE))
            .collect(),
    )
}

/// Tries a pattern at a difficulty's top speed: with whatever the slots hold, from either wall and
/// the middle, and from the rearmost place, where the runner cannot back away.
///
/// Unless it is to be `thorough`, it tries one deal of colours of each kind and not all of them.
pub fn find_trap(
    pattern: &Pattern,
    width: f32,
    tuning: &PathLightTuning,
    difficulty: Difficulty,
    thorough: bool,
) -> Option<Trap> {
    let starts = [-1.0, 0.0, 1.0].map(|side| Runners::one(Vec2::x() * side * side_room(width)));
    find_trap_from(&starts, pattern, width, tuning, (difficulty, thorough))
}

/// As [`find_trap`], for two runners: side by side at either wall and in the middle, and at opposite walls.
pub fn find_trap_for_two(
    pattern: &Pattern,
    width: f32,
    tuning: &PathLightTuning,
    difficulty: Difficulty,
    thorough: bool,
) -> Option<Trap> {
    let starts = [[-1.0, -0.8], [-0.1, 0.1], [1.0, 0.8], [-1.0, 1.0], [1.0, -1.0]];
    let starts = starts.map(|sides| Runners::two(sides.map(|side| Vec2::x() * side * side_room(width))));
    find_trap_from(&starts, pattern, width, tuning, (difficulty, thorough))
}

fn find_trap_from(
    starts: &[Runners],
    pattern: &Pattern,
    width: f32,
    tuning: &PathLightTuning,
    (difficulty, thorough): (Difficulty, bool),
) -> Option<Trap> {
    let speed = tuning.scroll.top_speed * tuning.scroll.factor(difficulty);
    let stretch = tuning.scroll.stretch_at(speed);
    let mut deals: Vec<Deal> = Colour::VARIANTS
        .iter()
        .filter(|&&entry| entry != Colour::Omni)
        .flat_map(|&entry| Deal::all(entry))
        .collect();
    if !thorough {
        deals = [true, false]
            .iter()
            .filter_map(|&pure| deals.iter().copied().find(|deal| (deal.first == deal.second) == pure))
            .collect();
    }
    deals.into_iter().find_map(|deal| {
        let steps = steps_for(pattern.items.last()?.along * stretch, speed);
        let things = pattern.laid_out(deal, 0.0, width, stretch);
        let lookahead = Lookahead::new(things, 0.0, repeat_n(speed, steps), width, tuning.runner);
        let wall = lookahead.things.last()?.colour();
        let mut entries =
            Slots::all().flat_map(|slots| starts.iter().map(move |&runners| Trial::new(runners, slots)));
        let trapped = entries.find(|&entry| solve(&lookahead, entry).is_none())?;
        Some(Trap { slots: trapped.slots, across: trapped.runners[0].x, wall })
    })
}

fn steps_for(metres: f32, speed: f32) -> usize {
    (metres / (speed * STEP)) as usize + 2 * STRIDE
}

/// Returns the direction for each runner to hold in each stride. The lookahead's last thing must be the full block.
fn solve(lookahead: &Lookahead, start: Trial) -> Option<Vec<[usize; 2]>> {
    // Most stretches need only left and right, which is a far smaller search.
    [SIDEWAYS, EIGHT_WAYS].into_iter().find_map(|ways| match start.runners.len() {
        1 => search(lookahead, start, [ways, 1], |trial| Some([aim(lookahead, trial)?, 0.0])),
        _ => search(lookahead, start, [ways; 2], |trial| pair_solver::aims(lookahead, trial)),
    })
}

/// `ways` is how many directions each runner tries. `aims` says where across each should try first, or that all is lost.
fn search(
    lookahead: &Lookahead,
    start: Trial,
    ways: [usize; 2],
    aims: impl Fn(&Trial) -> Option<[f32; 2]>,
) -> Option<Vec<[usize; 2]>> {
    let wall = lookahead.things.len().checked_sub(1)?;
    let (mut seen, mut path) = (HashSet::new(), Vec::new());
    let mut waiting = vec![(start, [0; 2])];
    while let Some((trial, way)) = waiting.pop().filter(|_| seen.len() < MOST_TRIALS) {
        if let Some(earlier) = (trial.steps / STRIDE).checked_sub(1) {
            path.truncate(earlier);
            path.push(way);
        }
        if trial.has_spent(wall) {
            return Some(path);
        }
        let Some(aims) = aims(&trial) else { continue };
        let first_new = waiting.len();
        let moves = (0..ways[1]).flat_map(|second| (0..ways[0]).map(move |first| [first, second]));
        let next = moves.filter_map(|way| Some((lookahead.advance_both(trial, way, STRIDE)?, way)));
        waiting.extend(next.filter(|(next, _)| seen.insert((next.steps, next.dedup_key()))));
        let miss = |next: &Trial| {
            next.runners
                .iter()
                .zip(aims)
                .map(|(runner, aim)| (runner.x - aim).abs() + 0.3 * runner.y)
                .sum::<f32>()
        };
        waiting[first_new..].sort_by(|a, b| miss(&b.0).total_cmp(&miss(&a.0)));
    }
    None
}

/// Returns the position across to try first, or `None` if no remaining pickups make the wall's colour.
fn aim(lookahead: &Lookahead, trial: &Trial) -> Option<f32> {
    let wall = lookahead.things.last()?.colour();
    if wall.admits(trial.slots.colour()) {
        return Some(trial.runners[0].x);
    }
    let left = lookahead.things.iter().enumerate().filter_map(|(index, thing)| match thing.what {
        What::Pickup(primary)
            if !trial.has_spent(index)
                && thing.ahead(lookahead.scrolled[trial.steps]) > -lookahead.figures.pickup_radius =>
        {
            Some((index, primary, thing.across))
        }
        _ => None,
    });
    // Water and prisms change what the slots match, so with one of them ahead no pickup is ruled out.
    let mut ahead = lookahead.things.iter().enumerate().filter(|&(index, _)| !trial.has_spent(index));
    if trial.slots.is_split
        || ahead.any(|(_, thing)| {
            matches!(thing.what, What::Pool | What::Prism)
                && thing.ahead(lookahead.scrolled[trial.steps]) > -1.0
        })
    {
        return Some(left.clone().next().map_or(trial.runners[0].x, |(.., across)| across));
    }
    let completes = |first: Primary, second: Primary| first.mixed_with(second) == wall;
    let useful = left.clone().find(|&(index, primary, _)| {
        completes(trial.slots.kept(), primary)
            || left.clone().any(|other| other.0 != index && completes(primary, other.1))
    });
    useful.map(|(.., across)| across)
}
