//! Plans for two runners. Each finds their best answer to what the other has said they will do, as two people on a sofa would.

use super::{
    bot::{BotProfile, Sight, HOME, SHORTFALL},
    lookahead::{Lookahead, Trial, EIGHT_WAYS, SIDEWAYS},
    pair_solver::pickups_short_of,
    Thing,
};

/// The most strides that a plan holds.
const LONGEST: usize = 16;

#[derive(Clone, Copy)]
struct Plan {
    trial: Trial,
    ways: [u8; LONGEST],
    toil: f32,
}

/// Returns each runner's next move, and leaves the rest of their plans in `intentions`.
pub(super) fn plan(sight: &Sight, manner: &BotProfile, intentions: &mut [Vec<usize>; 2]) -> [usize; 2] {
    let lookahead = sight.lookahead(manner);
    for runner in 0..2 {
        intentions[runner] = best_answer(runner, &intentions[1 - runner], &lookahead, sight, manner);
    }
    intentions.each_mut().map(|ways| ways.remove(0))
}

fn best_answer(
    runner: usize,
    other: &[usize],
    lookahead: &Lookahead,
    sight: &Sight,
    manner: &BotProfile,
) -> Vec<usize> {
    let (walls, prizes) = (lookahead.bits(Thing::is_full_block), lookahead.bits(Thing::is_prize));
    let worth = |Plan { trial, toil, .. }: &Plan| {
        let short = if trial.matched & walls == 0 { pickups_short_of(trial.slots, sight.next) } else { 0 };
        manner.greed * (trial.matched & prizes).count_ones() as f32 - SHORTFALL * short as f32 - toil
    };
    let mut plans =
        vec![Plan { trial: Trial::new(sight.runners, sight.slots), ways: [0; LONGEST], toil: 0.0 }];
    for stride in 0..manner.strides.min(LONGEST) {
        let mut further = Vec::new();
        for (plan, way) in plans
            .iter()
            .flat_map(|plan| (0..if stride == 0 { EIGHT_WAYS } else { SIDEWAYS }).map(move |way| (plan, way)))
        {
            let mut ways = [other.get(stride).copied().unwrap_or(0); 2];
            ways[runner] = way;
            let Some(trial) = lookahead.advance_both(plan.trial, ways, manner.stride) else { continue };
            let (own, gap) = (trial.runners[runner], (trial.runners[0] - trial.runners[1]).norm());
            // Staying well inside the link leaves room for a lapse.
            let toil = f32::from(way != 0) * (0.1 + 0.06 * stride as f32)
                + 0.03 * (own.y - HOME).abs()
                + 0.006 * own.x.abs()
                + 0.15 * (gap - 0.5 * lookahead.figures.link).max(0.0);
            let mut plan = Plan { trial, toil: plan.toil + toil, ..*plan };
            plan.ways[stride] = way as u8;
            further.push((trial.dedup_key(), worth(&plan), plan));
        }
        if further.is_empty() {
            break;
        }
        further.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        further.dedup_by_key(|plan| plan.0);
        plans = further.into_iter().map(|(.., plan)| plan).collect();
    }
    let best = plans.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)));
    best.map_or([0; LONGEST], |best| best.ways).map(usize::from).into()
}
