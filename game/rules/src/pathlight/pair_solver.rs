//! What the solver and the bots know of sharing the pickups between two runners.

use super::{
    lookahead::{Lookahead, Trial},
    Colour, Primary, Slots, What,
};

/// The two ways of sharing a colour's primaries between the runners. There are none for omni.
pub(super) fn shares_of(colour: Colour) -> impl Iterator<Item = [Primary; 2]> {
    colour.recipe().into_iter().flat_map(|[first, second]| [[first, second], [second, first]])
}

/// The fewest pickups with which two runners could make this colour.
pub(super) fn pickups_short_of(slots: Slots, colour: Colour) -> u32 {
    let lacking =
        |share: [Primary; 2]| u32::from(share[0] != slots.held[0]) + u32::from(share[1] != slots.held[1]);
    shares_of(colour).map(lacking).min().unwrap_or(0)
}

/// Returns where across each runner should try first, or `None` if no remaining pickups get them through the wall.
pub(super) fn aims(lookahead: &Lookahead, trial: &Trial) -> Option<[f32; 2]> {
    let (wall, held) = (lookahead.things.last()?.colour(), trial.slots.held);
    let ahead = lookahead.things.iter().enumerate().filter(|&(index, thing)| {
        !trial.has_spent(index)
            && thing.ahead(lookahead.scrolled[trial.steps]) > -lookahead.figures.pickup_radius
    });
    let ahead = ahead.map(|(_, thing)| thing);
    let errands = |share: [Primary; 2]| {
        let errand = |runner: usize| match held[runner] == share[runner] {
            true => Some(None),
            false => ahead
                .clone()
                .find(|thing| thing.what == What::Pickup(share[runner]))
                .map(|thing| Some(thing.across)),
        };
        Some([errand(0)?, errand(1)?])
    };
    let toil = |errands: &[Option<f32>; 2]| {
        errands
            .iter()
            .zip(trial.runners.iter())
            .filter_map(|(aim, runner)| Some(100.0 + ((*aim)? - runner.x).abs()))
            .sum::<f32>()
    };
    let best = shares_of(wall).filter_map(errands).min_by(|a, b| toil(a).total_cmp(&toil(b)));
    // One runner who stands apart is enough for a primary, and water and prisms change what the slots match.
    let has_other_ways = wall == Colour::Omni
        || trial.slots.is_split
        || ahead.clone().any(|thing| {
            matches!(thing.what, What::Pool | What::Prism)
                || matches!(thing.what, What::Pickup(own) if own.colour() == wall)
        })
        || held.iter().any(|own| own.colour() == wall);
    let best = best.or(has_other_ways.then_some([None; 2]))?;
    Some(best.map(|aim| aim.unwrap_or(trial.runners.middle().x)))
}
