//! Plays through a player's actions, from what a player can see.

mod course;
mod sight;

pub use sight::Sight;

use super::{steering, Steering, Upgrade};
use crate::{dice::Dice, ground::turn_between, ticks_in, Actions, Skill, STEP};
use course::Course;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct BotProfile {
    /// Steps between decisions.
    reaction: u32,
    /// Seconds that it looks ahead.
    foresight: f32,
    /// Multiplies how wide the bot believes a target is. Above 1 it fires shots that miss.
    care: f32,
    /// Steps for which it holds a ready pearl in the hope of a better shot.
    patience: u32,
}

/// Steps that a foot stays on a panel, or off it.
const FOOTFALL: u32 = 4;
/// The mean seconds between the skilled bot's lapses of attention on a voyage.
const LAPSE_INTERVAL: f32 = 2.8;

#[derive(Serialize, Deserialize)]
pub struct Bot {
    skill: Skill,
    manner: BotProfile,
    course: Course,
    steps: u32,
    steps_ready: u32,
    /// Steps for which it keeps its course, whatever comes.
    #[serde(default)]
    lapse: u32,
    steering: Steering,
    /// Which mat panels are held: left, right, up and down.
    panels: [bool; 4],
    fired: bool,
    dice: Dice,
}

impl Bot {
    /// `seed` decides which cards it picks, where it picks at random.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let manner = match skill {
            Skill::Skilled | Skill::Thorough => {
                BotProfile { reaction: 5, foresight: 1.4, care: 0.9, patience: 40 }
            }
            Skill::Mat => BotProfile { reaction: 16, foresight: 1.4, care: 0.85, patience: 0 },
            Skill::Novice | Skill::Masher | Skill::Idle => {
                BotProfile { reaction: 32, foresight: 0.7, care: 1.35, patience: 0 }
            }
        };
        Self {
            skill,
            manner,
            course: Course::default(),
            steps: 0,
            steps_ready: 0,
            lapse: 0,
            steering: Steering::default(),
            panels: [false; 4],
            fired: false,
            dice: Dice::new(!seed),
        }
    }

    pub fn act(&mut self, sight: &Sight) -> Actions {
        if let Some(offer) = sight.offer {
            return if sight.has_turn {
                Actions::default().choosing(self.pick(offer, sight))
            } else {
                Actions::default()
            };
        }
        if self.skill == Skill::Idle {
            return Actions::default();
        }
        // The other bots have a person's limits already. Without lapses, this one would dodge better than anyone can.
        let can_lapse = self.skill == Skill::Skilled && sight.tuning.voyage.is_some();
        if can_lapse && self.dice.between(0.0, 1.0) < STEP / LAPSE_INTERVAL {
            self.lapse = ticks_in(self.dice.between(0.4, 0.9));
        }
        self.lapse = self.lapse.saturating_sub(1);
        if self.steps.is_multiple_of(self.manner.reaction) && self.lapse == 0 {
            self.course = course::choose(sight, self.manner.foresight);
        }
        self.steps += 1;
        self.steps_ready = if sight.has_pearl { self.steps_ready + 1 } else { 0 };

        let to_the_right = -turn_between(sight.oyster.yaw, self.course.yaw);
        let thrusts = self.course.thrusts && course::is_lined_up(sight.oyster.yaw, self.course.yaw);
        let fires = !self.fired && self.likes_the_shot(sight);
        let actions = match self.skill {
            Skill::Mat => self.dance(to_the_right, thrusts, fires),
            // It stops turning as it fires, so that the pearl goes where it looked.
            _ if fires => steering(0.0, f32::from(thrusts), true),
            _ => steering(
                to_the_right / (sight.tuning.oyster.turn_rate.to_radians() * STEP),
                f32::from(thrusts),
                false,
            ),
        };
        self.fired = actions.holds(crate::Button::Fire);
        actions
    }

    fn likes_the_shot(&self, sight: &Sight) -> bool {
        let hits = if sight.has_pearl { course::hits(sight, sight.oyster.yaw, self.manner.care) } else { 0 };
        hits > 0
            && (self.steps_ready > self.manner.patience
                || course::best_shot(sight).is_none_or(|best| best.1 <= hits))
    }

    /// Plays with two feet on four arrows, through the same steering as a real mat.
    fn dance(&mut self, to_the_right: f32, thrusts: bool, fires: bool) -> Actions {
        if self.steps.is_multiple_of(FOOTFALL) {
            // One foot turns, and the other thrusts or fires.
            self.panels = [to_the_right < -0.1, to_the_right > 0.1, thrusts && !fires, fires];
        }
        let [left, right, up, down] = self.panels;
        steering(self.steering.turn(left, right), f32::from(up), down)
    }

    fn pick(&mut self, offer: [Upgrade; 3], sight: &Sight) -> usize {
        let is_careless = matches!(self.skill, Skill::Novice | Skill::Idle);
        // No bot knows which charms are best, so that its runs try them all.
        if is_careless
            || (sight.tuning.voyage.is_some() && (offer[0] != Upgrade::Mend || sight.oyster.shells > 1))
        {
            return self.dice.pick(&[0, 1, 2]).copied().unwrap_or(0);
        }
        let (growth, figures) = (sight.growth, &sight.tuning.growth);
        let wanted = match offer[0] {
            Upgrade::Mend if sight.oyster.shells < 2 => Upgrade::Mend,
            _ if growth.pierce < 3 => Upgrade::Pierce,
            Upgrade::Speed if growth.thrust < sight.tuning.oyster.thrust * 1.5 => Upgrade::Speed,
            _ if figures.cooldown_factor < 0.95 && growth.level % 2 == 0 => Upgrade::Cooldown,
            Upgrade::Mend => Upgrade::Mend,
            _ => Upgrade::Pierce,
        };
        offer.iter().position(|&upgrade| upgrade == wanted).unwrap_or(0)
    }
}
