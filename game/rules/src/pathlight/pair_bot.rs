//! Plans for two runners. Each finds their best answer to what the other has said they will do, as two people on a sofa would.

use super::{
    bot::{BotProfile, Sight, HOME, SHORTFALL},
    lookahead::{Lookahead, Trial, EIGHT_WAYS, SIDEWAYS},
    pair_solver::pickups_short_of,
    Thing,
};

/// The most strides that a plan holds.
const LONGEST: usize = 16;

type Ways = [[u8; 2]; LONGEST];

#[derive(Clone, Copy)]
struct Plan {
    trial: Trial,
    ways: Ways,
    toil: f32,
}

/// The best plan that a search found: the strides that it survives, its worth, and its moves.
type Found = (usize, f32, Ways);

/// Returns each runner's next move, and leaves the rest of their plans in `intentions`.
pub(super) fn plan(sight: &Sight, manner: &BotProfile, intentions: &mut Vec<[u8; 2]>) -> [usize; 2] {
    let lookahead = sight.lookahead(manner);
    let search = |movers: &[usize], ways| search(movers, ways, &lookahead, sight, manner);
    let answer_in_turn = |first: usize, ways| search(&[1 - first], search(&[first], ways).2);
    let intended = std::array::from_fn(|stride| intentions.get(stride).copied().unwrap_or_default());
    // Neither can cross the corridor alone without breaking the link, so they also try it side by side.
    let in_step = search(&[0, 1], intended).2;
    let options = [
        answer_in_turn(0, intended),
        answer_in_turn(1, intended),
        answer_in_turn(0, in_step),
        answer_in_turn(1, in_step),
    ];
    let best = options
        .into_iter()
        .max_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))
        .map_or(intended, |best| best.2);
    *intentions = best[1..].into();
    best[0].map(usize::from)
}

/// Finds the best moves for the `movers`, who all move alike, while any other runner keeps to `fixed`.
fn search(movers: &[usize], fixed: Ways, lookahead: &Lookahead, sight: &Sight, manner: &BotProfile) -> Found {
    let (walls, prizes) = (lookahead.bits(Thing::is_full_block), lookahead.bits(Thing::is_prize));
    let worth = |Plan { trial, toil, .. }: &Plan| {
        let short = if trial.matched & walls == 0 { pickups_short_of(trial.slots, sight.next) } else { 0 };
        manner.greed * (trial.matched & prizes).count_ones() as f32 - SHORTFALL * short as f32 - toil
    };
    let mut plans = vec![Plan { trial: Trial::new(sight.runners, sight.slots), ways: fixed, toil: 0.0 }];
    let mut survived = 0;
    for (stride, &agreed) in fixed.iter().enumerate().take(manner.strides) {
        let mut further = Vec::new();
        for (plan, way) in plans
            .iter()
            .flat_map(|plan| (0..if stride == 0 { EIGHT_WAYS } else { SIDEWAYS }).map(move |way| (plan, way)))
        {
            let mut ways = agreed;
            movers.iter().for_each(|&runner| ways[runner] = way as u8);
            let Some(trial) = lookahead.advance_both(plan.trial, ways.map(usize::from), manner.stride) else {
                continue;
            };
            let (middle, gap) = (trial.runners.middle(), (trial.runners[0] - trial.runners[1]).norm());
            // Staying well inside the link leaves room for a lapse.
            let toil = ways.iter().filter(|&&way| way != 0).count() as f32 * (0.1 + 0.06 * stride as f32)
                + 0.03 * trial.runners.iter().map(|own| (own.y - HOME).abs()).sum::<f32>()
                + 0.006 * middle.x.abs()
                + 0.15 * (gap - 0.5 * lookahead.figures.link).max(0.0);
            let mut plan = Plan { trial, toil: plan.toil + toil, ..*plan };
            plan.ways[stride] = ways;
            further.push((trial.dedup_key(), worth(&plan), plan));
        }
        if further.is_empty() {
            break;
        }
        further.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        further.dedup_by_key(|plan| plan.0);
        survived += 1;
        plans = further.into_iter().map(|(.., plan)| plan).collect();
    }
    let best = plans.iter().max_by(|a, b| worth(a).total_cmp(&worth(b)));
    best.map_or((0, 0.0, fixed), |best| (survived, worth(best), best.ways))
}
