//! Experience, levels, and the upgrades that they offer.

use super::{GrowthTuning, Stat, Stats, SurvivorsTuning, Upgrade};
use crate::dice::Dice;
use serde::Serialize;

const CARDS: usize = 3;
/// Seconds before the first armoured enemy at which a hero who has earned no offer is given one.
const LAST_CALL: f32 = 5.0;

#[derive(Clone, Debug, Serialize)]
pub struct Growth {
    pub level: u32,
    /// Towards the next level.
    pub experience: f32,
    /// How often each of the preset's upgrades has been taken.
    pub taken: Vec<u32>,
    /// The run stands still while this holds any upgrades.
    pub offer: Vec<usize>,
    /// When armoured enemies come, until armour damage has been offered for them.
    armour_time: Option<f32>,
}

impl Upgrade {
    pub fn strips_armour(&self) -> bool {
        self.gains.iter().any(|gain| gain.stat == Stat::ArmourDamage && gain.amount > 0.0)
    }
}

impl Growth {
    pub(super) fn new(tuning: &SurvivorsTuning) -> Self {
        Self {
            level: 1,
            experience: 0.0,
            taken: vec![0; tuning.upgrades.len()],
            offer: Vec::with_capacity(CARDS),
            armour_time: tuning.first_armour_time(),
        }
    }

    /// The experience that the next level costs.
    pub fn needed(&self, figures: &GrowthTuning) -> f32 {
        let steps = (self.level - 1) as f32;
        figures.first_level + steps * (figures.level_step + figures.step_growth * (steps - 1.0) / 2.0)
    }

    /// Makes an offer if one is due, and says whether it did.
    pub(super) fn deal(&mut self, seconds: f32, tuning: &SurvivorsTuning, dice: &mut Dice) -> bool {
        let is_within = |notice: f32| self.armour_time.is_some_and(|time| seconds >= time - notice);
        let (wants_armour_damage, is_last_call) =
            (is_within(tuning.growth.armour_warning), is_within(LAST_CALL));
        let needed = self.needed(&tuning.growth);
        if self.experience >= needed {
            (self.experience, self.level) = (self.experience - needed, self.level + 1);
        } else if !is_last_call {
            return false;
        }
        if wants_armour_damage {
            self.armour_time = None;
            self.draw(tuning, dice, Upgrade::strips_armour);
        }
        (self.offer.len()..CARDS).for_each(|_| self.draw(tuning, dice, |_| true));
        !self.offer.is_empty()
    }

    fn draw(&mut self, tuning: &SurvivorsTuning, dice: &mut Dice, suits: fn(&Upgrade) -> bool) {
        let open = tuning.upgrades.iter().enumerate().filter(|&(index, upgrade)| {
            self.taken[index] < upgrade.most && !self.offer.contains(&index) && suits(upgrade)
        });
        let drawn = dice.weighted(open.map(|(index, upgrade)| (index, upgrade.weight)));
        self.offer.extend(drawn);
    }

    /// False if there is no such card.
    pub(super) fn take(&mut self, card: usize, tuning: &SurvivorsTuning, stats: &mut Stats) -> bool {
        let Some(&upgrade) = self.offer.get(card) else { return false };
        self.taken[upgrade] += 1;
        tuning.upgrades[upgrade].gains.iter().for_each(|gain| stats.add(gain));
        self.offer.clear();
        true
    }
}
