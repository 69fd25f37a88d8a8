//! Plays through a player's actions, from what the torch and the HUD show.
//!
//! A bot plans a second or two ahead. What ends its run is what ends a person's: now and then its
//! attention lapses, and the faster the corridor comes, the less a lapse is forgiven.

use super::{
    lookahead::{self, Lookahead, Trial, EIGHT_WAYS, SIDEWAYS},
    pair_bot, Colour, PathLight, RunnerTuning, Runners, Slots, Thing, What,
};
use crate::{dice::Dice, seconds_in, ticks_in, Actions, AllActions, Skill};
use serde::{Deserialize, Serialize};
use std::iter::repeat_n;

/// The extra distance that the bot keeps from a block, in metres.
const MARGIN: f32 = 0.15;
/// The bot prefers to run this many metres ahead of the rear limit, to have room to back away.
pub(super) const HOME: f32 = 1.8;
/// A plan's penalty for each pickup that is still needed to match the next full block.
pub(super) const SHORTFALL: f32 = 1000.0;

pub struct Sight {
    things: Vec<Thing>,
    pub(super) next: Colour,
    pub(super) runners: Runners,
    pub(super) slots: Slots,
    scrolled: f64,
    speed: f32,
    width: f32,
    figures: RunnerTuning,
    /// In a descent, the number of relics on offer.
    cards: Option<usize>,
}

impl Sight {
    pub fn of(game: &PathLight) -> Self {
        let reach = game.torch_reach();
        let lit = game.things.iter().filter(|thing| {
            !thing.is_spent
                && !game.is_disguised(thing)
                && thing.distance_from(game.runners.middle(), game.scrolled) < reach
        });
        Self {
            things: lit.copied().collect(),
            next: game.next_full_block().map_or(Colour::Omni, Thing::colour),
            runners: game.runners,
            slots: game.slots,
            scrolled: game.scrolled,
            speed: game.speed_in(0),
            width: game.dungeon.width,
            figures: game.runner_figures(),
            cards: game.depth().map(|_| game.descent.offer.len()),
        }
    }

    pub(super) fn lookahead(&self, manner: &BotProfile) -> Lookahead {
        let figures = RunnerTuning { body_radius: self.figures.body_radius + MARGIN, ..self.figures };
        let speeds = repeat_n(self.speed, manner.stride * manner.strides);
        Lookahead::new(self.things.iter().copied(), self.scrolled, speeds, self.width, figures)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct BotProfile {
    /// The steps for which each move is held. `strides` is the number of moves planned ahead.
    pub stride: usize,
    pub strides: usize,
    /// How much the bot values an optional match.
    pub greed: f32,
    /// Seconds before lapses start. `tires_over` seconds later, half of all decisions lapse.
    fresh_for: f32,
    tires_over: f32,
    /// The share of decisions that lapse in a descent, whose pauses keep a player from tiring. The skilled bot and
    /// the mat bot both lapse about every two seconds.
    slips: f32,
}

#[derive(Clone, Copy)]
struct Plan {
    trial: Trial,
    first_way: usize,
    /// The movement penalty that the plan has built up so far.
    toil: f32,
}

#[derive(Serialize, Deserialize)]
pub struct Bot {
    manner: Option<BotProfile>,
    ways: [usize; 2],
    /// With two runners, the moves that each has told the other of.
    intentions: Vec<[u8; 2]>,
    steps: u32,
    steps_to_hold: u32,
    dice: Dice,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let manner = match skill {
            Skill::Skilled | Skill::Thorough => Some(BotProfile {
                stride: 6,
                strides: 16,
                greed: 30.0,
                fresh_for: 200.0,
                tires_over: 2500.0,
                slips: 0.05,
            }),
            // Feet are slower than fingers. Two of them hold a diagonal, and never opposite arrows.
            Skill::Mat => Some(BotProfile {
                stride: 9,
                strides: 11,
                greed: 12.0,
                fresh_for: 170.0,
                tires_over: 1500.0,
                slips: 0.075,
            }),
            Skill::Novice | Skill::Masher => Some(BotProfile {
                stride: 10,
                strides: 9,
                greed: 2.0,
                fresh_for: 10.0,
                tires_over: 250.0,
                slips: 0.15,
            }),
            Skill::Idle => None,
        };
        Self {
            manner,
            ways: [0; 2],
            intentions: Default::default(),
            steps: 0,
            steps_to_hold: 0,
            dice: Dice::new(!seed),
        }
    }

    /// Two runners have to agree on who takes what, so one bot plays both.
    pub fn act(&mut self, sight: &Sight) -> AllActions {
        if let Some(card) = self.dice.weighted((0..sight.cards.unwrap_or(0)).map(|card| (card, 1))) {
            return Actions::default().choosing(card).into();
        }
        let Some(manner) = &self.manner else { return AllActions::default() };
        if self.steps_to_hold == 0 {
            let weariness = sight
                .cards
                .map_or((seconds_in(self.steps) - manner.fresh_for) / manner.tires_over / 2.0, |_| {
                    manner.slips
                });
            (self.ways, self.steps_to_hold) = match self.dice.between(0.0, 1.0) < weariness {
                true => (self.ways, ticks_in(self.dice.between(0.15, 0.45))),
                false if sight.runners.len() > 1 => {
                    (pair_bot::plan(sight, manner, &mut self.intentions), manner.stride as u32)
                }
                false => ([plan(sight, manner), 0], manner.stride as u32),
            };
        }
        self.steps += 1;
        self.steps_to_hold -= 1;
        self.ways.into_iter().map(lookahead::actions).collect()
    }
}

/// Returns the first move of the best plan, or of the one that survives longest.
fn plan(sight: &Sight, manner: &BotProfile) -> usize {
    let lookahead = sight.lookahead(manner);
    let (walls, prizes) = (lookahead.bits(Thing::is_full_block), lookahead.bits(Thing::is_prize));
    let flooded = lookahead.bits(|thing| thing.what == What::Pool);
    let worth = |plan: &Plan| {
        let Trial { slots, matched, spent, .. } = plan.trial;
        let mut washed = slots;
        (0..(flooded & !spent).count_ones()).for_each(|_| washed.pass(What::Pool));
        let short = if matched & walls == 0 {
            slots.pickups_short_of(sight.next).min(washed.pickups_short_of(sight.next))
        } else {
            0
        };
        manner.greed * (matched & prizes).count_ones() as f32 - SHORTFALL * short as f32 - plan.toil
    };

    let mut plans = vec![Plan { trial: Trial::new(sight.runners, sight.slots), first_way: 0, toil: 0.0 }];
    for stride in 0..manner.strides {
        let mut further = Vec::new();
        for (plan, way) in plans
            .iter()
            .flat_map(|plan| (0..if stride == 0 { EIGHT_WAYS } else { SIDEWAYS }).map(move |way| (plan, way)))
        {
            let Some(trial) = lookahead.advance(plan.trial, way, manner.stride) else { continue };
            // Moving costs more the later it is, so that nothing is left to the last moment.
            let toil = f32::from(way != 0) * (0.1 + 0.06 * stride as f32)
                + 0.03 * (trial.runners[0].y - HOME).abs()
                + 0.006 * trial.runners[0].x.abs();
            let plan = Plan {
                trial,
                first_way: if stride == 0 { way } else { plan.first_way },
                toil: plan.toil + toil,
            };
            further.push((trial.dedup_key(), worth(&plan), plan));
        }
        if further.is_empty() {
            break;
        }
        further.sort_by(|a, b| a.0.cmp(&b.0).then(b.1.total_cmp(&a.1)));
        further.dedup_by_key(|plan| plan.0);
        plans = further.into_iter().map(|(.., plan)| plan).collect();
    }
    plans.iter().max_by(|a, b| worth(a).total_cmp(&worth(b))).map_or(0, |best| best.first_way)
}
