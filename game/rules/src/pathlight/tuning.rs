//! PathLight's tuning values. The doc comments are the help that the Inspector shows.

use super::{DescentTuning, Span};
use crate::{limits, seconds_in, ticks_in, Difficulty};
use fyrox_core::reflect::prelude::*;
use serde::{Deserialize, Serialize};

/// All the tuning values of PathLight's rules.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PathLightTuning {
    /// How the player moves, and what they touch.
    pub runner: RunnerTuning,
    /// How fast the corridor scrolls.
    pub scroll: ScrollTuning,
    /// How far the light reaches.
    pub torch: TorchTuning,
    /// The points for pickups, blocks, beams and survival.
    pub score: ScoreTuning,
    /// Makes a run a series of depths with an end, and gives the runner hearts.
    #[serde(default)]
    pub descent: Option<DescentTuning>,
}

fn usual_link() -> f32 {
    3.0
}

/// How the player moves, and what they touch.
#[derive(Clone, Copy, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunnerTuning {
    /// Metres within which two runners show the mix of their colours.
    #[serde(default = "usual_link")]
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub link: f32,
    /// The runner's speed in metres per second, which is the same on every input device.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub speed: f32,
    /// How far the runner can move forward from the rear limit, in metres.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    pub lead: f32,
    /// Metres at which a block of another colour ends the run.
    #[reflect(min_value = 0.05, max_value = 1.5)]
    pub body_radius: f32,
    /// Metres at which a matching block breaks.
    #[reflect(min_value = 0.05, max_value = 1.5)]
    pub smash_radius: f32,
    /// Metres at which a pickup is taken.
    #[reflect(min_value = 0.6, max_value = 2.0)]
    pub pickup_radius: f32,
}

/// How fast the corridor scrolls.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScrollTuning {
    /// The scroll speed at the start on medium, in metres per second.
    #[reflect(min_value = 2.0, max_value = 24.0)]
    pub first_speed: f32,
    /// The speed that each speed-up adds, in metres per second.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    pub rise: f32,
    /// Seconds between speed-ups.
    #[reflect(min_value = 1.0, max_value = 600.0)]
    pub rise_interval: f32,
    /// Seconds over which a speed-up eases in.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub ease_time: f32,
    /// The highest scroll speed on medium, in metres per second.
    #[reflect(min_value = 2.0, max_value = 24.0)]
    pub top_speed: f32,
    /// Multiplies the speed on easy.
    #[reflect(min_value = 0.25, max_value = 2.0)]
    pub easy: f32,
    /// Multiplies the speed on hard.
    #[reflect(min_value = 0.25, max_value = 2.0)]
    pub hard: f32,
    /// The scroll speed during the lessons, in metres per second.
    #[reflect(min_value = 2.0, max_value = 24.0)]
    pub lesson_speed: f32,
    /// How much patterns lengthen with the speed: not at all at 0, and in proportion at 1.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub stretch: f32,
}

/// How far the light reaches.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TorchTuning {
    /// The torch's reach at the start, in metres.
    #[reflect(min_value = 2.0, max_value = 30.0)]
    pub first_reach: f32,
    /// The reach gained each second, in metres.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub growth: f32,
    /// The reach gained with each pickup, in metres.
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub pickup_growth: f32,
    /// The reach at which the torch stops growing, in metres.
    #[reflect(min_value = 2.0, max_value = 30.0)]
    pub most_reach: f32,
    /// The torch always shows at least this many seconds ahead, whatever the other values say.
    #[reflect(min_value = 0.1, max_value = 5.0)]
    pub warning_time: f32,
}

/// The points for pickups, blocks, beams and survival.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreTuning {
    /// Points for each pickup.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub pickup: u32,
    /// Points for a block of the runner's colour.
    pub blocks: BlockScores,
    /// Points for an omni block, which any colour matches.
    pub omni: BlockScores,
    /// Points for a beam of the runner's colour.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub beam: u32,
    /// Percent of a block's score that each earlier match of the chain adds, rounded up.
    #[reflect(min_value = 0.0, max_value = 1000.0)]
    pub chain_percent: u32,
    /// Seconds without a match after which the chain resets.
    #[reflect(min_value = 0.1, max_value = 600.0)]
    pub chain_time: f32,
    /// Points for each second survived, which are added when the run ends.
    #[reflect(min_value = 0.0, max_value = 10000.0)]
    pub survival_rate: u32,
}

/// Points for a block, by how much of the corridor's width it spans.
#[derive(Clone, Debug, PartialEq, Reflect, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockScores {
    /// Points for a block as wide as the corridor.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub full: u32,
    /// Points for a block half as wide as the corridor.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub half: u32,
    /// Points for a block a quarter as wide as the corridor.
    #[reflect(min_value = 0.0, max_value = 100000.0)]
    pub quarter: u32,
}

impl PathLightTuning {
    pub fn check(&self) -> Result<(), String> {
        limits::check(self)?;
        self.descent.as_ref().map_or(Ok(()), |descent| descent.check(self))?;
        limits::check_order(
            ("scroll.first_speed", self.scroll.first_speed),
            ("top_speed", self.scroll.top_speed),
        )?;
        limits::check_order(
            ("torch.first_reach", self.torch.first_reach),
            ("most_reach", self.torch.most_reach),
        )
    }
}

impl BlockScores {
    pub fn of(&self, span: Span) -> u32 {
        match span {
            Span::Full => self.full,
            Span::Half => self.half,
            Span::Quarter => self.quarter,
        }
    }
}

impl ScoreTuning {
    /// Uses integers, since 50 x 0.1 x 3 is just over 15 in floating point and would round up to 16.
    pub fn chain_bonus(&self, block_score: u32, chain: u32) -> u32 {
        let hundredths = u64::from(block_score) * u64::from(self.chain_percent) * u64::from(chain);
        u32::try_from(hundredths.div_ceil(100)).unwrap_or(u32::MAX)
    }
}

impl ScrollTuning {
    /// Returns the scroll speed `ticks` steps into the run, in metres per second.
    pub fn speed_at(&self, ticks: u32, difficulty: Difficulty) -> f32 {
        let interval = ticks_in(self.rise_interval);
        let progress = (seconds_in(ticks % interval) / self.ease_time.min(self.rise_interval)).min(1.0);
        let rises = ((ticks / interval) as f32 - 1.0 + progress * progress * (3.0 - 2.0 * progress)).max(0.0);
        (self.first_speed + self.rise * rises).min(self.top_speed) * self.factor(difficulty)
    }

    pub fn factor(&self, difficulty: Difficulty) -> f32 {
        match difficulty {
            Difficulty::Easy => self.easy,
            Difficulty::Medium => 1.0,
            Difficulty::Hard => self.hard,
        }
    }

    /// Returns the factor by which patterns are lengthened at this speed.
    pub fn stretch_at(&self, speed: f32) -> f32 {
        libm::powf((speed / self.first_speed).max(1.0), self.stretch)
    }
}
